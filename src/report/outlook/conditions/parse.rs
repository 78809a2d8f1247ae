//! Reads conditions as models and people write them, in English or Chinese. Every word must be read.

use super::clause::{Bound, Clause, Kind, Relation};
use crate::{
    lexicon::glossary,
    report::{unit_labels::UnitLabels, variable::Variable},
    text::{self, number},
    units::Unit,
};

/// Past this, a bare visibility was meant in metres.
const MOST_VISIBILITY: f64 = 100.0;
/// What a number with no variable is of: the first that its unit fits.
const UNNAMED: [Variable; 4] =
    [Variable::Temperature, Variable::Wind, Variable::Precipitation, Variable::Pressure];

/// The clauses of `written`, or the piece that was not understood. A bare number is in `units`.
pub(crate) fn clauses(written: &str, units: &UnitLabels) -> Result<Vec<Clause>, String> {
    let (clauses, _) = with_names::<()>(written, units, |_| None)?;
    Ok(clauses)
}

/// As [`clauses`], beside the things that `name` finds at the start of a text, with what follows them.
pub(crate) fn with_names<T>(
    written: &str,
    units: &UnitLabels,
    name: impl Fn(&str) -> Option<(T, &str)>,
) -> Result<(Vec<Clause>, Vec<T>), String> {
    let folded = text::fold(written).replace('_', " ");
    let mut cursor = Cursor { rest: &folded, units, last: None };
    let (mut clauses, mut names) = (Vec::<Clause>::new(), Vec::new());
    while !cursor.rest.trim().is_empty() {
        let piece = folded.matches([',', ';']).count() - cursor.rest.matches([',', ';']).count();
        let unread = || {
            let piece = written.split([',', ';', '，', '；']).nth(piece);
            piece.unwrap_or(written).trim().to_owned()
        };
        cursor.last = clauses.iter().rev().find_map(|it| it.bounds().pop());
        let mut ahead = cursor;
        let read = ahead.attempt(Cursor::denial).or_else(|| Some(vec![ahead.clause()?]));
        let length = read.as_ref().map_or(usize::MAX, |_| ahead.rest.len());
        if let Some((found, rest)) = name(cursor.rest.trim_start()).filter(|it| it.1.len() < length)
        {
            names.push(found);
            cursor.rest = rest;
        } else if let Some(read) = read {
            read.into_iter().try_for_each(|it| add(&mut clauses, it)).ok_or_else(unread)?;
            cursor = ahead;
        } else if !cursor.eat("joins") {
            return Err(unread());
        }
    }
    match clauses.is_empty() && names.is_empty() {
        true => Err(written.to_owned()),
        false => Ok((clauses, names)),
    }
}

/// "After 10pm, before 6am" is one span. Any other two times of day would mean "or", which no clause says.
fn add(clauses: &mut Vec<Clause>, new: Clause) -> Option<()> {
    use Clause::Clock;
    match (clauses.iter_mut().find(|it| matches!(it, Clock(..))), new) {
        (Some(old), Clock(..)) => match (*old, new) {
            (Clock(from, 24), Clock(0, to)) | (Clock(0, to), Clock(from, 24)) if from != to => {
                *old = Clock(from, to);
            }
            _ => return None,
        },
        _ => clauses.push(new),
    }
    Some(())
}

#[derive(Clone, Copy)]
struct Cursor<'a> {
    rest: &'a str,
    units: &'a UnitLabels,
    /// The limit before, which lends its variable or unit: "temp>60F and <80".
    last: Option<Bound>,
}

/// A number, and its unit if one is named.
#[derive(Clone, Copy)]
struct Amount {
    value: f64,
    unit: Option<Unit>,
    /// It is in degrees, of whichever scale.
    is_degrees: bool,
}

impl Cursor<'_> {
    /// Moves past a word that has this tag in the glossary.
    fn eat(&mut self, tag: &str) -> bool {
        self.pick::<String>(tag).is_some()
    }

    fn pick<T: std::str::FromStr>(&mut self, tag: &str) -> Option<T> {
        let (value, rest) = glossary::leading(self.rest, tag)?;
        self.rest = rest;
        value.replace('_', " ").parse().ok()
    }

    /// Moves on only if `read` succeeds.
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    fn clause(&mut self) -> Option<Clause> {
        self.attempt(Self::clock)
            .or_else(|| self.attempt(Self::chain))
            .or_else(|| self.attempt(Self::limit))
            .or_else(|| self.attempt(Self::kind))
    }

    fn kind(&mut self) -> Option<Clause> {
        // "Wind<20°" is a limit that went wrong, and not "windy".
        let mut ahead = *self;
        if ahead.variable().and_then(|_| ahead.pick::<Relation>("relation")).is_some() {
            return None;
        }
        let kind = self.pick("kind")?;
        // "Wind 20" lacks its sign, and is not "windy".
        number::signed(self.rest.trim_start())
            .is_none_or(|_| self.rest.contains(':'))
            .then_some(Clause::Is(kind))
    }

    /// `not too hot`, `no rain, snow or fog`
    fn denial(&mut self) -> Option<Vec<Clause>> {
        let takes_nouns = !{ *self }.eat("not");
        self.eat("denies").then_some(())?;
        self.eat("too");
        let mut denied = vec![self.kind()?];
        let next = |it: &mut Self| {
            it.eat("comma");
            let is_or = it.eat("or");
            it.eat("and");
            let mut noun = *it;
            noun.eat("noun");
            let clause = it.clause().filter(|clause| matches!(clause, Clause::Is(_)))?;
            (is_or || (takes_nouns && noun.rest == it.rest)).then_some(clause)
        };
        while let Some(clause) = self.attempt(next) {
            denied.push(clause);
        }
        let deny = |clause| match clause {
            Clause::Is(Kind::Wet) => Clause::Is(Kind::Dry),
            Clause::Is(Kind::Dry) => Clause::Is(Kind::Wet),
            Clause::Is(kind) => Clause::Not(kind),
            other => other,
        };
        Some(denied.into_iter().map(deny).collect())
    }

    /// `09:00-17:00`, `after 5pm`, `in the morning`, 晚上7點到9點
    fn clock(&mut self) -> Option<Clause> {
        self.eat("before-clock");
        let (from, to) = self
            .attempt(Self::hours)
            .or_else(|| self.pick("six-hours-from").map(|from| (from, from + 6)))?;
        (from < 24 && from != to).then_some(Clause::Clock(from, if to == 0 { 24 } else { to }))
    }

    fn hours(&mut self) -> Option<(u32, u32)> {
        let side = self.pick("onward");
        let (from, _, is_24_hour) = self.hour()?;
        match side.or_else(|| self.pick("then-onward")) {
            Some(true) => return Some((from, 24)),
            Some(false) => return Some((0, from)),
            None => self.eat("to").then_some(())?,
        }
        Some(match self.hour()? {
            // "9:00-5:00" ends at the next five o'clock.
            (to, false, false) if !is_24_hour => (from, (from + 1 + (to + 35 - from) % 12) % 24),
            (to, ..) => (from, to),
        })
    }

    /// The hour, whether a word gave its half of the day, and whether its digits did.
    fn hour(&mut self) -> Option<(u32, bool, bool)> {
        let (half, text) = (self.pick("half"), self.rest.trim_start());
        let (hour, length) = number::whole(text)?;
        self.rest = text.get(length..)?;
        let is_marked = self.eat("o-clock");
        match self.pick::<u32>("meridiem").or(half.filter(|_| is_marked && hour <= 12)) {
            Some(first) => {
                (hour <= 12).then(|| ((first + (hour + 24 - first) % 12) % 24, true, false))
            }
            None => (is_marked && hour <= 24).then_some((
                hour,
                false,
                hour > 12 || text.starts_with('0'),
            )),
        }
    }

    /// `10<=temp<=25`
    fn chain(&mut self) -> Option<Clause> {
        let low = self.amount()?;
        self.eat("up-to").then_some(())?;
        let variable = self.variable()?;
        self.eat("up-to").then_some(())?;
        let high = self.amount()?;
        self.between(Some(variable), low, high)
    }

    /// `wind<20`, `temp 10..25`, `below freezing`, `under 1 mm of rain`, 風速每秒5公尺以下
    fn limit(&mut self) -> Option<Clause> {
        let mut variable = self.variable();
        while variable.is_some()
            && { *self }.pick::<Relation>("relation").is_none()
            && self.eat("links")
        {}
        let relation = self.pick::<Relation>("relation").or_else(|| {
            self.attempt(|it| {
                it.eat("denies").then(|| it.pick::<Relation>("relation"))?.map(Relation::denied)
            })
        });
        self.eat("before-range");
        let amount = self.amount()?;
        if relation.is_none()
            && let Some(high) = self.attempt(|it| it.eat("to").then(|| it.amount())?)
        {
            self.eat("after-range");
            return self.between(variable, amount, high);
        }
        let relation = relation.or_else(|| self.pick::<Relation>("trailing"))?;
        // It is this clause's variable only if it begins no other.
        let ends = |it: &mut Self| it.rest.trim().is_empty() || { *it }.eat("joins");
        variable = variable.or_else(|| {
            self.attempt(|it| {
                let is_of = it.eat("of");
                it.variable().filter(|_| is_of || ends(it))
            })
        });
        let is_bare = amount.unit.is_none() && !amount.is_degrees;
        let (variable, unit) =
            self.measure(variable.or(self.last.map(|it| it.variable).filter(|_| is_bare)), amount)?;
        Some(Clause::Bound(Bound { variable, relation, value: amount.value, unit }))
    }

    fn between(&self, variable: Option<Variable>, low: Amount, high: Amount) -> Option<Clause> {
        let both = Amount {
            unit: high.unit.or(low.unit),
            is_degrees: high.is_degrees || low.is_degrees,
            ..high
        };
        let (variable, unit) = self.measure(variable, both)?;
        let is_sound = low.unit.is_none_or(|it| it == unit);
        let (low, high) = (low.value.min(high.value), low.value.max(high.value));
        is_sound.then_some(Clause::Between { variable, low, high, unit })
    }

    /// The variable and the unit, if the one can be in the other.
    fn measure(&self, variable: Option<Variable>, amount: Amount) -> Option<(Variable, Unit)> {
        let fit = |variable: Variable| {
            let (variable, unit) = match (variable, amount.unit) {
                (Variable::Precipitation, Some(Unit::Percent)) => (Variable::Chance, Unit::Percent),
                // 風速低於38公里
                (Variable::Wind | Variable::Gusts, Some(Unit::Km)) => (variable, Unit::KMH),
                (_, Some(unit)) => (variable, unit),
                (_, None) => (variable, self.bare_unit(variable, amount.value)?),
            };
            let takes_degrees = matches!(variable.metric(), Unit::Celsius | Unit::Bearing);
            variable.metric().convert(0.0, unit).filter(|_| takes_degrees || !amount.is_degrees)?;
            Some((variable, unit))
        };
        match (variable, amount.unit) {
            (Some(variable), _) => fit(variable),
            (None, None) => amount.is_degrees.then(|| fit(Variable::Temperature))?,
            (None, Some(unit)) => {
                let is_own = |it: &Variable| {
                    it.metric() == unit || it.imperial() == unit || matches!(unit, Unit::Wind(_))
                };
                UNNAMED.into_iter().filter(is_own).find_map(fit)
            }
        }
    }

    /// That of the limit before, or else the asker's. `None` if the number was plainly meant in another.
    fn bare_unit(&self, variable: Variable, value: f64) -> Option<Unit> {
        let lent = self.last.filter(|it| it.variable.metric() == variable.metric());
        let unit = lent.map_or(self.units.of(variable), |it| it.unit);
        let is_share = unit == Unit::Percent && value > 0.0 && value < 1.0;
        let is_metres = variable == Variable::Visibility && value > MOST_VISIBILITY;
        (!is_share && !is_metres).then_some(unit)
    }

    fn variable(&mut self) -> Option<Variable> {
        let (variable, rest) = Variable::leading(self.rest)?;
        self.rest = rest;
        if variable.metric() == Unit::Celsius {
            self.eat("temperature");
        }
        Some(variable)
    }

    fn amount(&mut self) -> Option<Amount> {
        if self.eat("freezing") {
            let unit = self.units.of(Variable::Temperature);
            return Some(Amount {
                value: Unit::Celsius.convert(0.0, unit)?,
                unit: Some(unit),
                is_degrees: true,
            });
        }
        let (prefix, text) = (
            self.pick::<String>("prefix").and_then(|it| Unit::leading(&it)?.0),
            self.rest.trim_start(),
        );
        // The dots of a range are no decimal point.
        let number = number::signed(text.split("..").next()?).filter(|it| it.value == it.up_to)?;
        self.rest = text.get(number.len..)?;
        if self.eat("tenths") {
            return Some(Amount {
                value: number.value * 10.0,
                unit: Some(Unit::Percent),
                is_degrees: false,
            });
        }
        let named = Unit::leading(self.rest.trim_start());
        self.rest = named.map_or(self.rest, |it| it.1);
        let unit = prefix.or(named.and_then(|it| it.0));
        Some(Amount {
            value: number.value,
            unit,
            is_degrees: named.is_some_and(|it| it.0.is_none()),
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{super::clause::listed, *};
    use crate::{lang::Lang, units::Units};

    fn read(text: &str) -> Option<String> {
        clauses(text, &Units::Metric.into()).ok().map(|all| listed(&all))
    }

    #[test]
    fn reads_conditions_as_models_and_people_write_them() {
        let rows = "high>35 = temp_max>35°C
             Temp_Max ≥ ９５ °F = temp_max>=95°F
            max temperature above 30 degrees = temp_max>30°C
            temperature max > 30 = temp_max>30°C
            高溫超過三十五度 = temp_max>35°C
            rain >= 0.5 inches = precipitation>=0.5in
            rain>2\" = precipitation>2in
            wind over 10 m/s = wind_speed_max>10m/s
            gusts>=8 bft = wind_gusts_max>=8Bft
            uv at most 2 = uv_index_max<=2
            Rainy days = wet
            no rain = dry
            dry, wind<20, temp 10..25, daylight = dry, wind_speed_max<20km/h, temperature 10..25°C, daylight
            high>30 and rain<1 = temp_max>30°C, precipitation<1mm
            not thunder; no snow && not too hot = not thunder, not snowy, not hot
            temperature between -5 and 5.5 C = temperature -5..5.5°C
            temp 10-25, humidity below 70% = temperature 10..25°C, humidity<70%
            10 <= temp <= 25 = temperature 10..25°C
            50-75°F = temperature 50..75°F
            temp>10 and <25 = temperature>10°C, temperature<25°C
            below freezing = temperature<0°C
            dry calm = dry, calm
            under 15 knots = wind_speed_max<15kn
            wind not above force 4 = wind_speed_max<=4Bft
            less than 1 mm of rain = precipitation<1mm
            rain<30% = precipitation_probability<30%
            chance of rain 20% or less = precipitation_probability<=20%
            feels like is under 30 = feels_like<30°C
            waves<3 ft, water temp>20, AQI<50, PM2.5<15 = wave_height<3ft, sea_temperature>20°C, aqi<50, pm2_5<15μg/m³
            visibility>5 miles, dew point<15, pressure>=29.9 inHg = visibility>5mi, dew_point<15°C, pressure>=29.9inHg
            dry in the morning = dry, 06:00-12:00
            dry 09:00-17:00 = dry, 09:00-17:00
            dry, between 10pm and 6am = dry, 22:00-06:00
            after 5pm = 17:00-24:00
            after 10pm, before 6am = 22:00-06:00
            9:00-5:00 = 09:00-17:00
            晚上7點到9點 = 19:00-21:00
            晚上10点到凌晨2点 = 22:00-02:00
            上午9點到中午12點 = 09:00-12:00
            晚上8點到12點 = 20:00-24:00
            下午3点以后 = 15:00-24:00
            no rain, snow or fog = dry, not snowy, not fog
            no rain and wind, sunny = dry, not windy, sunny
            no rain, wind<20, windy = dry, wind_speed_max<20km/h, windy
            neither hot nor cold = not hot, not cold
            沒有風雨 = not windy, dry
            无雨、雪，风小 = dry, not snowy, calm
            無雷、有霧 = not thunder, fog
            temp>60F, feels<80 = temperature>60°F, feels_like<80°F
            气温-5~-10 = temperature -10..-5°C
            降雨機率低於三成，濕度百分之七十以下 = precipitation_probability<30%, humidity<=70%
            沒下雨而且風速低於每小時38公里 = dry, wind_speed_max<38km/h
            不下雨，氣溫在１５到２５度之間，濕度70%以下 = dry, temperature 15..25°C, humidity<=70%
            无雨、风力不超过3级、白天 = dry, wind_speed_max<=3Bft, daylight
            低於零下5度 = temperature<-5°C
            風速每秒5公尺以下且沒有雷雨 = wind_speed_max<=5m/s, not thunder";
        for (written, standard) in rows.lines().filter_map(|row| row.rsplit_once(" = ")) {
            assert_eq!(
                [read(written), read(standard)],
                [(); 2].map(|()| Some(standard.to_owned())),
                "{written}"
            );
        }
    }

    #[test]
    fn refuses_what_it_cannot_read_in_full() {
        let unclear = "|,|nice|>35|high=35|high>35mm|rain>|wind 20|dry or sunny|晴天或多雲|morning, evening|visibility>5000|humidity<0.6|no wind over 20 km/h|\
            wind<20°|under 50%|dry except Monday|humidity<70 mph|not|09:30-17:00|temp 10°C..70°F";
        for text in unclear.split('|') {
            assert_eq!(read(text), None, "{text}");
        }
        let quoted = clauses("無雨，東北風比較好，dry", &Units::Metric.into());
        assert_eq!(quoted, Err("東北風比較好".to_owned()));
    }

    #[test]
    fn reads_back_every_clause_in_every_language() {
        let bounds = Variable::ALL.iter().flat_map(|&variable| {
            let unit = variable.imperial();
            let bound = Bound { variable, relation: Relation::AtMost, value: 2.5, unit };
            [Clause::Bound(bound), Clause::Between { variable, low: 1.0, high: 2.5, unit }]
        });
        let kinds = <Kind as strum::IntoEnumIterator>::iter()
            .flat_map(|it| [Clause::Is(it), Clause::Not(it)]);
        let mut misread = Vec::new();
        for clause in
            bounds.chain(kinds).filter(|it| !matches!(it, Clause::Not(Kind::Wet | Kind::Dry)))
        {
            let texts = [Lang::En, Lang::ZhTw, Lang::ZhCn].map(|lang| clause.words(lang));
            let texts = texts.into_iter().chain([clause.to_string()]);
            misread.extend(texts.filter(|text| read(text) != Some(clause.to_string())));
        }
        assert!(misread.is_empty(), "{misread:?}");
    }

    #[test]
    fn whatever_it_reads_reads_back_the_same() {
        let scraps = "dry|not |wind|temp|rain|<|>=|..|-|1|20|0.5|°|°F|mm|%| |,| and |低於|度|到|以下|不|雨|:00|pm|é";
        let scraps = prop::sample::select(scraps.split('|').collect::<Vec<_>>());
        proptest!(crate::testing::seeded(), |(parts in prop::collection::vec(scraps, 0..8))| {
            if let Some(standard) = read(&parts.concat()) {
                prop_assert_eq!(read(&standard), Some(standard));
            }
        });
    }
}

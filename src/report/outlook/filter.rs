//! A condition that weather meets or does not: the argument `days_with`, and the bound in a question.

use std::fmt;

use super::{judge::is_wet_day, levels::Sky};
use crate::{
    report::{figures::Figures, unit_labels::UnitLabels, variable::Variable, verdict::Verdict},
    text::{self, number},
    units::Unit,
};

/// It displays as text that [`read`](Self::read) reads back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Filter {
    Bound { variable: Variable, relation: Relation, value: f64, unit: Unit },
    Wet,
    Dry,
    Sunny,
    Frosty,
    Snowy,
    Thundery,
    Foggy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relation {
    Above,
    AtLeast,
    Below,
    AtMost,
}

/// The first spelling is the standard one.
const KINDS: [(Filter, &str); 7] = [
    (Filter::Wet, "wet rain rainy raining precipitation 雨 雨天 下雨 有雨 雨日"),
    (Filter::Dry, "dry norain 干燥 无雨 没下雨 不下雨"),
    (Filter::Sunny, "sunny sun clear 晴 晴天"),
    (Filter::Frosty, "frosty frost freezing 霜 结霜"),
    (Filter::Snowy, "snowy snow 雪 下雪"),
    (Filter::Thundery, "thunder thundery thunderstorm 雷雨"),
    (Filter::Foggy, "fog foggy 雾"),
];
/// A spelling comes before any that it holds.
const RELATIONS: [(Relation, &[&str]); 4] = [
    (Relation::AtLeast, &[">=", "=>", "≥", "at least", "达到", "至少"]),
    (Relation::AtMost, &["<=", "=<", "≤", "at most", "不超过", "至多"]),
    (Relation::Above, &[">", "above", "over", "more than", "greater than", "超过", "高于", "大于"]),
    (Relation::Below, &["<", "below", "under", "less than", "低于", "小于", "不到"]),
];

impl Filter {
    /// `dry`, `high>35`, `temp_max >= 95°F`, `rain over 2 in`, 高溫超過35度. A bare number is in `units`.
    pub fn read(written: &str, units: &UnitLabels) -> Option<Self> {
        let folded = text::fold(written);
        let bare = folded.trim_end_matches("days").trim_end_matches("day").replace([' ', '_'], "");
        if let Some((kind, _)) =
            KINDS.iter().find(|(_, names)| names.split(' ').any(|name| name == bare))
        {
            return Some(*kind);
        }
        let (relation, (name, rest)) = RELATIONS.iter().find_map(|(relation, spellings)| {
            Some((*relation, spellings.iter().find_map(|sign| folded.split_once(sign))?))
        })?;
        let number = number::signed(rest.trim_start()).filter(|each| each.value == each.up_to)?;
        let rises = matches!(relation, Relation::Above | Relation::AtLeast);
        let alone = |name: &str| {
            Variable::named(name.replace("temperature", "").replace("temp", "").trim())
        };
        let variable = match Variable::named(name).or_else(|| alone(name))? {
            Variable::Temperature => {
                if rises {
                    Variable::High
                } else {
                    Variable::Low
                }
            }
            Variable::FeelsLike => {
                if rises {
                    Variable::FeelsHigh
                } else {
                    Variable::FeelsLow
                }
            }
            Variable::Direction | Variable::Swing => return None,
            variable => variable,
        };
        let unit = match rest.trim_start().get(number.len..)?.trim() {
            "" => None,
            name => Unit::leading(name).filter(|it| it.1.is_empty())?.0,
        };
        let unit = unit.unwrap_or(units.of(variable));
        let bound = Self::Bound { variable, relation, value: number.value, unit };
        variable.metric().convert(0.0, unit).map(|_| bound)
    }

    /// The variable that shows how well a day meets it.
    pub fn variable(self) -> Variable {
        match self {
            Self::Bound { variable, .. } => variable,
            Self::Wet | Self::Dry | Self::Thundery => Variable::Precipitation,
            Self::Sunny => Variable::High,
            Self::Frosty | Self::Foggy => Variable::Low,
            Self::Snowy => Variable::Snowfall,
        }
    }

    /// Whether figures in `units` meet it; `None` if they cannot tell.
    pub fn holds(self, figures: &Figures, units: &UnitLabels) -> Option<bool> {
        let metric = |variable| units.in_metric(variable, figures.get(variable));
        let told = |verdict| (verdict != Verdict::CannotTell).then_some(verdict == Verdict::Yes);
        Some(match self {
            Self::Bound { variable, relation, value, unit } => {
                // As it would be shown, so that the verdict agrees with the figure.
                let own = unit.rounded(units.of(variable).convert(figures.get(variable)?, unit)?);
                match relation {
                    Relation::Above => own > value,
                    Relation::AtLeast => own >= value,
                    Relation::Below => own < value,
                    Relation::AtMost => own <= value,
                }
            }
            Self::Wet => is_wet_day(metric(Variable::Precipitation)?),
            // A day to come is dry only if its verdict is.
            Self::Dry => {
                let falls = figures.outlook.rain.max(figures.outlook.snow);
                !is_wet_day(metric(Variable::Precipitation)?)
                    && (figures.outlook.is_over || told(falls).is_some() && falls == Verdict::No)
            }
            Self::Sunny => figures.outlook.sky? == Sky::Sunny,
            Self::Frosty => metric(Variable::Low)? < 0.0,
            Self::Snowy => figures.snowfall? > 0.0,
            Self::Thundery => told(figures.outlook.thunder)?,
            Self::Foggy => told(figures.outlook.fog)?,
        })
    }
}

impl fmt::Display for Filter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Bound { variable, relation, value, unit } = *self else {
            let names = KINDS.iter().find(|(kind, _)| kind == self).map_or("", |(_, names)| names);
            return f.write_str(names.split(' ').next().unwrap_or_default());
        };
        let signs = RELATIONS.iter().find(|(each, _)| *each == relation).map(|(_, signs)| signs[0]);
        write!(f, "{}{}{value}{}", variable.key(), signs.unwrap_or_default(), unit.symbol())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::units::Units;

    #[test]
    fn reads_a_condition_as_models_write_it_and_its_own_text() {
        let read = |text: &str| Filter::read(text, &Units::Metric.into()).map(|it| it.to_string());
        for (written, standard) in [
            ("high>35", "temp_max>35°C"),
            (" Temp_Max ≥ ９５ °F", "temp_max>=95°F"),
            ("max temperature above 30 degrees", "temp_max>30°C"),
            ("temperature<-5", "temp_min<-5°C"),
            ("高溫超過三十五度", "temp_max>35°C"),
            ("rain >= 0.5 inches", "precipitation>=0.5in"),
            ("wind over 10 m/s", "wind_speed_max>10m/s"),
            ("gusts>=8 bft", "wind_gusts_max>=8Bft"),
            ("uv at most 2", "uv_index_max<=2"),
            ("Rainy days", "wet"),
            ("no rain", "dry"),
        ] {
            assert_eq!(
                [read(written), read(standard)],
                [(); 2].map(|()| Some(standard.to_owned()))
            );
        }
        for unclear in ["", "nice", ">35", "high=35", "high>35mm", "high>35 and dry", "rain>"] {
            assert_eq!(read(unclear), None, "{unclear}");
        }
    }
}

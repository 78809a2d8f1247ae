//! A scene from each kind of result.

use chrono::NaiveDate;

use super::{
    estimate,
    scene::{Origin, Scene, View},
    voice::{Instant, Period, Voice},
};
use crate::{
    lang::Lang,
    places::place::Place,
    question::ask::{Ask, Tense},
    report::{
        air::{AirReading, CityAir},
        climate::CityClimate,
        confidence::Confidence,
        figures::Figures,
        outlook::judge,
        sea::{CitySea, SeaReading},
        stats,
        survey::Survey,
        variable::Variable,
        weather::{CityWeather, Part, Source},
    },
    units::Units,
};

impl<'a> Scene<'a> {
    fn new(place: &'a Place, origin: Origin<'a>, ask: &'a Ask, now: Instant, lang: Lang) -> Self {
        let today = now.date_naive();
        Self {
            voice: Voice::new(lang, today),
            ask,
            place,
            origin,
            units: Units::Metric.into(),
            now,
            start: today,
            end: today,
            part: None,
            view: View::Typical,
            figures: Figures::default(),
            current: None,
            days: Vec::new(),
            spells: Vec::new(),
            readings: Vec::new(),
            survey_hours: Vec::new(),
            gaps: Vec::new(),
            age_minutes: None,
            sure_as: None,
            when: Period::Now,
            says_place: true,
            says_time: true,
        }
    }

    pub fn of_weather(city: &'a CityWeather, ask: &'a Ask, lang: Lang) -> Self {
        let weather = &city.weather;
        let spells = weather.days.iter().flat_map(|day| day.wet_spells.clone());
        let mut scene = Self {
            units: weather.units.clone(),
            figures: weather.figures().cloned().unwrap_or_default(),
            current: weather.current.as_ref().map(|hour| judge::moment(hour, &weather.units)),
            days: weather.days.iter().map(|day| (day.date, day.figures.clone())).collect(),
            spells: weather
                .part
                .as_ref()
                .map_or_else(|| spells.collect(), |part| part.wet_spells.clone()),
            gaps: gaps(
                weather
                    .days
                    .iter()
                    .filter(|_| weather.part.is_none())
                    .map(|day| (day.date, day.missing_hours)),
            ),
            age_minutes: weather.age_minutes,
            ..Self::new(&city.geocoding, Origin::Weather(weather), ask, weather.local_time, lang)
        }
        .during(
            weather.start,
            weather.end,
            weather.part.as_ref().map(|part| (part.from, part.to)),
        );
        scene.gaps.extend(estimate::unmeasured_days(&scene));
        scene.gaps.sort();
        scene.gaps.dedup();
        scene.spells.retain(|it| {
            Confidence::of(it.from.date_naive(), scene.voice.today) != Some(Confidence::Low)
        });
        if weather.sources() == [Source::Typical] {
            scene.view = View::Typical;
        }
        match &weather.so_far {
            Some(so_far) if ask.tense == Tense::Past => scene.so_far(so_far),
            _ => scene,
        }
    }

    pub fn of_climate(city: &'a CityClimate, ask: &'a Ask, lang: Lang) -> Self {
        let climate = &city.climate;
        let scene =
            Self::new(&city.geocoding, Origin::Climate(climate), ask, climate.local_time, lang);
        let totals = climate.period.as_ref().map(|period| &period.normal);
        let totals = totals.or(climate.year.as_ref().map(|year| &year.totals));
        let (start, end) =
            climate.period.as_ref().map_or((NaiveDate::MIN, NaiveDate::MAX), |p| (p.start, p.end));
        Self {
            units: climate.units.clone(),
            figures: totals.map(|totals| totals.mean_day()).unwrap_or_default(),
            age_minutes: climate.age_minutes,
            when: if climate.period.is_some() {
                Period::Yearly(start, end)
            } else {
                Period::AnyYear
            },
            start,
            end,
            ..scene
        }
    }

    pub fn of_air(city: &'a CityAir, ask: &'a Ask, lang: Lang) -> Self {
        let figures = |air: &AirReading| {
            let own = [
                (Variable::Aqi, air.aqi),
                (Variable::Pm25, air.pm2_5),
                (Variable::Pm10, air.pm10),
                (Variable::Ozone, air.ozone),
            ];
            Figures {
                details: air.pollen.clone().into_iter().chain(own).collect(),
                ..Figures::default()
            }
        };
        let air = &city.air;
        let parts = air.part.iter().chain(&air.hours).map(|it| &it.reading);
        let all = air.days.iter().map(|it| &it.reading).chain(&air.current).chain(parts);
        let scene = Self::new(&city.geocoding, Origin::Air, ask, air.local_time, lang);
        let readings = all.map(|it| (figures(it), it)).collect();
        Self { readings, ..scene }.surveyed(air, figures, |it| {
            it.local.as_ref().map_or(it.aqi, |local| local.value.or(Some(f64::MAX)))
        })
    }

    pub fn of_sea(city: &'a CitySea, ask: &'a Ask, lang: Lang) -> Self {
        let figures =
            |sea: &SeaReading| Figures { details: sea.values.clone(), ..Figures::default() };
        let scene = Self::new(&city.geocoding, Origin::Sea, ask, city.sea.local_time, lang);
        Self { units: city.sea.legend.units.clone(), ..scene }
            .surveyed(&city.sea, figures, |it| *it.values.get(&Variable::WaveHeight)?)
    }

    /// Several days are told by the one that is highest in `worst`.
    fn surveyed<R, L>(
        self,
        survey: &Survey<R, L>,
        figures: impl Fn(&R) -> Figures,
        worst: fn(&R) -> Option<f64>,
    ) -> Self {
        let days: Vec<_> =
            survey.days.iter().map(|day| (day.date, figures(&day.reading))).collect();
        let worst = stats::rank(survey.days.iter().map(|day| worst(&day.reading)));
        let is_over = survey.hours.iter().all(|hour| hour.to <= self.now);
        let hours = survey.hours.iter().filter(|hour| is_over || hour.to > self.now);
        let day = days.get(worst.first().copied().unwrap_or(0)).map(|day| day.1.clone());
        Self {
            figures: survey
                .part
                .as_ref()
                .map(|part| figures(&part.reading))
                .or(day)
                .unwrap_or_default(),
            survey_hours: hours.map(|hour| (hour.from, figures(&hour.reading))).collect(),
            current: survey.current.as_ref().map(&figures),
            gaps: gaps(survey.days.iter().map(|day| (day.date, day.missing_hours))),
            age_minutes: survey.age_minutes,
            days,
            ..self
        }
        .during(
            survey.start,
            survey.end,
            survey.part.as_ref().map(|part| (part.from, part.to)),
        )
    }

    fn so_far(mut self, so_far: &Part) -> Self {
        let (today, start) = (self.voice.today, self.start);
        self.days.retain(|day| day.0 <= today);
        let part = self.part.map(|_| (so_far.from, so_far.to));
        let mut scene =
            Self { figures: so_far.figures.clone(), spells: so_far.wet_spells.clone(), ..self }
                .during(start, today, part);
        if start == today && part.is_none() {
            scene.when = Period::SoFarToday;
        }
        Self { view: View::Past, current: None, ..scene }
    }
}

fn gaps(missing_hours: impl Iterator<Item = (NaiveDate, u32)>) -> Vec<NaiveDate> {
    missing_hours.filter(|day| day.1 > judge::MAX_MISSING_HOURS).map(|day| day.0).collect()
}

//! From the tools' results to an answer: what was asked, then a little context, then what the
//! reader must know about the data. A sentence whose figure is missing is `None`, and is left out.

mod air;
mod compare;
mod days;
mod outdoors;
mod phrase;
mod scene;
mod warmth;
mod wet;

use self::scene::{Scene, View};
use crate::{
    lang::Lang,
    places::place::Place,
    question::query::{Form, Query, Topic},
    report::{
        any::Report,
        comparison::Comparison,
        weather::{CityWeather, Source, Weather},
    },
    wording::say,
};

/// Empty if no call succeeded.
pub(super) fn write(
    query: &Query,
    results: &[Result<std::sync::Arc<Report>, crate::error::Error>],
    lang: Lang,
) -> String {
    let (mut lines, mut notes, mut airs) = (Vec::new(), Vec::new(), Vec::new());
    for result in results {
        match result.as_deref() {
            Ok(Report::City(city)) => {
                lines.extend(of_city(city, query, lang));
                notes.extend(notes_on(city, query, lang));
            }
            Ok(Report::Comparison(all)) => {
                lines.extend(of_several(all, query, lang));
                notes.extend(all.items.iter().flat_map(|city| notes_on(city, query, lang)));
                notes.extend(all.failures.iter().map(|failure| failure.error.clone()));
            }
            Ok(Report::Air(city)) => {
                airs.push(city);
                notes.extend(stand_in(&city.geocoding, lang));
                notes.extend(age(city.air.age_minutes, lang));
            }
            Ok(_) => {}
            Err(error) => notes.push(error.to_string()),
        }
    }
    let at = if query.topics.first().is_some_and(|topic| topic.is_air()) { 0 } else { lines.len() };
    lines.splice(at..at, air::write(&airs, query, lang));
    if !lines.is_empty() {
        for note in notes {
            if !lines.contains(&note) {
                lines.push(note);
            }
        }
    }
    lines.join("\n")
}

fn of_several(all: &Comparison, query: &Query, lang: Lang) -> Vec<String> {
    let is_ranked = matches!(query.form, Form::Which | Form::Than);
    is_ranked.then(|| compare::write(all, query, lang)).flatten().unwrap_or_else(|| {
        let scenes = all.items.iter().map(|city| Scene::new(city, query, lang));
        scenes.map(|scene| phrase::paragraph(&sentences(&scene), lang)).collect()
    })
}

fn of_city(city: &CityWeather, query: &Query, lang: Lang) -> Vec<String> {
    let scene = Scene::new(city, query, lang);
    let topic = query.topics.first().copied();
    let lists_days = matches!(query.form, Form::Open | Form::Than)
        && query.bound.is_none()
        && matches!(
            topic,
            None | Some(Topic::Temperature | Topic::Wind | Topic::Humidity | Topic::Uv)
        );
    let mut lines = vec![phrase::paragraph(&sentences(&scene), lang)];
    if lists_days {
        lines.extend(days::lines(&scene, topic));
    }
    lines
}

fn sentences(scene: &Scene) -> Vec<String> {
    let topics: Vec<_> =
        scene.query.topics.iter().copied().filter(|topic| !topic.is_air()).collect();
    if let Some(sentence) = one_time(scene, topics.first().copied()) {
        return vec![sentence];
    }
    let mut writer = Writer { scene: scene.clone(), sentences: Vec::new(), said: Vec::new() };
    for &topic in &topics {
        writer.answer(topic);
    }
    writer.add_context(&topics);
    if writer.sentences.is_empty() { vec![scene.no_data()] } else { writer.sentences }
}

/// The answer to "when" or "which day", which stands alone.
fn one_time(scene: &Scene, topic: Option<Topic>) -> Option<String> {
    match (scene.query.form, topic) {
        (Form::Until, Some(topic @ (Topic::Rain | Topic::Snow))) => wet::until(scene, topic),
        _ if !scene.is_range() => None,
        (Form::When, Some(topic @ (Topic::Rain | Topic::Snow))) => wet::next(scene, topic),
        (Form::Days, Some(topic @ (Topic::Rain | Topic::Snow))) => wet::each_day(scene, topic),
        (form, _) if outdoors::picks_a_day(topic, form) => days::pick(scene, topic),
        _ => None,
    }
}

/// Names the place and the time once, and says nothing twice.
struct Writer<'a> {
    /// How the next sentence is to speak of it.
    scene: Scene<'a>,
    sentences: Vec<String>,
    said: Vec<Topic>,
}

impl Writer<'_> {
    fn answer(&mut self, topic: Topic) {
        use Topic::*;
        let is_answered = match topic {
            Warning | DayOff => self.say(topic, |scene| Some(outdoors::warning(scene, topic))),
            High | Low => self.say(topic, |scene| warmth::extreme(scene, topic, scene.query.bound)),
            Temperature | Hot | Warm | Cool | Cold | Frost if self.scene.query.bound.is_some() => {
                self.say(High, |scene| warmth::extreme(scene, topic, scene.query.bound))
            }
            Rain | Dry => self.now_and_today(Rain, wet::rain),
            Snow => self.now_and_today(topic, wet::snow),
            Temperature => self.now_and_today(topic, warmth::overview),
            Hot | Warm | Cool | Cold | Frost => {
                self.now(|scene| warmth::feeling(scene, topic))
                    || self.say(Temperature, |scene| warmth::feeling(scene, topic))
            }
            Sunny | Cloudy | Fog | Storm => {
                let said = if matches!(topic, Sunny | Cloudy) && !self.scene.is_range() {
                    Sunny
                } else {
                    topic
                };
                self.now(|scene| outdoors::sky(scene, topic))
                    || self.say(said, |scene| outdoors::sky(scene, topic))
            }
            Wind => self.now(outdoors::wind) || self.say(topic, outdoors::wind),
            Humidity => self.now(outdoors::humidity) || self.say(topic, outdoors::humidity),
            Uv => self.now_and_today(topic, |scene| outdoors::uv(scene, topic)),
            Sunscreen => self.say(topic, |scene| outdoors::uv(scene, topic)),
            Sunrise | Sunset | Daylight => self.say(Daylight, |scene| outdoors::sun(scene, topic)),
            // Advice names no place; the reasons that follow do.
            Clothing | Coat | Shorts => {
                return self.sentences.extend(warmth::clothes(&self.scene, topic));
            }
            Umbrella | Laundry | CarWash | Outdoors => {
                self.sentences.extend(outdoors::advice(&self.scene, topic));
                topic == Outdoors || self.say(Rain, wet::rain)
            }
            Unmeasured | Air | Mask => {
                let clause = say!(self.scene.lang, "planner-unmeasured");
                return self.sentences.push(self.scene.sentence([Some(clause)]));
            }
        };
        if !is_answered {
            self.say(topic, |scene| Some(scene.no_data()));
        }
    }

    fn add_context(&mut self, topics: &[Topic]) {
        use Topic::*;
        if topics.iter().any(|topic| matches!(topic, Warning | DayOff))
            || topics.first().is_some_and(|topic| topic.is_sun())
        {
            return;
        }
        if topics.is_empty() {
            self.now(warmth::overview);
        }
        let has_sky = self.said.contains(&Sunny);
        self.say(Temperature, if has_sky { warmth::temperature } else { warmth::overview });
        let fall = wet::Fall::of(&self.scene);
        let is_general = topics.iter().all(|&topic| topic == Outdoors);
        let is_wet = fall.as_ref().is_some_and(|fall| fall.outlook != wet::Outlook::Dry);
        let is_told = self.said.contains(&Snow) && fall.is_some_and(|fall| fall.is_snow);
        if (is_general || is_wet) && !is_told {
            self.say(Rain, wet::rain);
        }
        if is_general && outdoors::is_windy(&self.scene) && self.scene.view != View::Typical {
            self.say(Wind, outdoors::wind);
        }
    }

    /// Whether `topic` has now been spoken of.
    fn say(&mut self, topic: Topic, word: impl Fn(&Scene) -> Option<String>) -> bool {
        if !self.said.contains(&topic) {
            let Some(sentence) = word(&self.scene) else { return false };
            self.sentences.push(sentence);
            self.said.push(topic);
            self.scene = self.scene.unnamed();
        }
        true
    }

    /// Speaks of this moment, if the question is about it.
    fn now(&mut self, word: impl Fn(&Scene) -> Option<String>) -> bool {
        let moment = self.scene.moment().filter(|_| self.said.is_empty());
        let is_first = self.scene.at.contains(self.scene.place);
        let moment = moment.map(|moment| if is_first { moment } else { moment.unnamed() });
        let Some(sentence) = moment.as_ref().and_then(word) else { return false };
        self.sentences.push(sentence);
        self.scene = self.scene.timed();
        true
    }

    fn now_and_today(&mut self, topic: Topic, word: impl Fn(&Scene) -> Option<String>) -> bool {
        self.now(&word) | self.say(topic, word)
    }
}

fn notes_on(city: &CityWeather, query: &Query, lang: Lang) -> impl Iterator<Item = String> {
    let weather = &city.weather;
    let typical = match weather.sources().as_slice() {
        // The sun keeps its times.
        _ if query.topics.first().is_some_and(|topic| topic.is_sun()) => None,
        [Source::Typical] => Some("planner-typical"),
        [.., Source::Typical] => Some("planner-partly-typical"),
        _ => None,
    };
    let keys = typical.into_iter().chain(has_gaps(weather).then_some("planner-gaps-in-data"));
    let notes = keys.map(move |key| phrase::sentence([Some(say!(lang, key))], lang));
    notes.chain(stand_in(&city.geocoding, lang)).chain(age(weather.age_minutes, lang))
}

fn has_gaps(weather: &Weather) -> bool {
    weather.days.iter().any(|day| day.missing_hours > 0)
        || weather.summary.as_ref().is_some_and(|summary| summary.incomplete_days > 0)
}

fn stand_in(place: &Place, lang: Lang) -> Option<String> {
    let whole = place.capital_of.as_ref().filter(|&whole| *whole != place.name)?;
    let clause = say!(lang, "planner-stands-in", place = &place.name, whole = whole);
    Some(phrase::sentence([Some(clause)], lang))
}

fn age(minutes: Option<i64>, lang: Lang) -> Option<String> {
    let (count, unit) = match minutes? {
        minutes @ ..120 => (minutes, "minute"),
        minutes @ ..2880 => (minutes / 60, "hour"),
        minutes => (minutes / 1440, "day"),
    };
    Some(phrase::sentence([Some(say!(lang, "planner-stale", count = count, unit = unit))], lang))
}

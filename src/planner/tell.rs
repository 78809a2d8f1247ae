//! The plain answer for one place and time: what was asked, then a little context.

use super::{
    advice, air,
    draft::{Line, Statement},
    figure, measure, night, rows,
    scene::{Origin, Scene, View},
    tendency,
    voice::Period,
    wet,
};
use crate::{
    question::{
        ask::{Form, Tense},
        topic::Topic::{self, *},
    },
    report::{
        outlook::levels::{Breeze, Warmth},
        variable::Variable,
        verdict::Verdict,
    },
};

pub(super) fn lines(scene: &Scene, topics: &[Topic]) -> Vec<Line> {
    // Of a week under way, only the days that are left, unless a total is wanted.
    let is_total =
        topics.iter().any(|topic| matches!(topic, Rainfall | Sunshine | HeatingDays | CoolingDays))
            && scene.ask.tense != Tense::Future;
    let scene = &if scene.is_range() && scene.start < scene.voice.today && !is_total {
        scene.rest()
    } else {
        scene.clone()
    };
    let mut speaker = Speaker { scene, statements: Vec::new(), said: Vec::new(), last_time: None };
    match scene.ask.form.limit() {
        Some(limit) => {
            let coming =
                if scene.ask.tense == Tense::Future { scene.rest() } else { scene.clone() };
            if !speaker
                .say(&scene.moment().unwrap_or(coming), High, |scene| figure::bounded(scene, limit))
            {
                speaker.say(scene, High, |scene| Some(scene.no_data()));
            }
            let is_other = |topic: &&Topic| !measure::tells_of(limit.bound.variable, **topic);
            topics.iter().filter(is_other).for_each(|&topic| speaker.answer(topic));
        }
        None => {
            topics.iter().for_each(|&topic| speaker.answer(topic));
            speaker.add_context(topics);
        }
    }
    let mut statements = speaker.statements;
    // Among several, each paragraph opens with its place.
    if scene.ask.legs.len() > 1
        && topics.first().is_some_and(|topic| topic.is_advice())
        && statements.len() > 1
        && scene.view != View::Past
    {
        let advice = statements.remove(0);
        statements.first_mut().into_iter().for_each(|first| first.verdict = advice.verdict);
        statements.push(advice);
    }
    statements.extend(statements.is_empty().then(|| scene.no_data()));
    let is_listed = |topic: &Topic| {
        !topic.is_advice()
            && !matches!(
                topic,
                Rain | Rainfall | Dry | Snow | Thunder | Hail | Fog | Warning | DayOff
            )
            && !scene.is_astronomy()
            && *topic != Confidence
    };
    let rows = match scene.ask.form {
        Form::Hourly if !scene.is_range() => rows::hours(&scene.rest()),
        _ if scene.ask.legs.len() < 2
            && topics.first().is_none_or(is_listed)
            && scene.ask.form.limit().is_none() =>
        {
            rows::days(scene)
        }
        _ => Vec::new(),
    };
    [Line::Prose(statements)].into_iter().chain(rows).collect()
}

/// Names the place once and a time once, and says nothing twice.
struct Speaker<'s, 'a> {
    scene: &'s Scene<'a>,
    statements: Vec<Statement>,
    said: Vec<Topic>,
    last_time: Option<Period>,
}

impl Speaker<'_, '_> {
    fn answer(&mut self, topic: Topic) {
        let (whole, rest) = (self.scene, &self.scene.rest());
        let feeling = |warmth| move |scene: &Scene| figure::feeling(scene, warmth);
        let is_answered = match topic {
            Warning | DayOff => return self.statements.extend(advice::warning(rest)),
            Rain | Dry => {
                self.now(|scene| wet::fall(scene, topic))
                    | self.say(rest, Rain, |scene| wet::fall(scene, topic))
            }
            Snow => {
                self.now(|scene| wet::fall(scene, topic))
                    | self.say(rest, topic, |scene| wet::fall(scene, topic))
            }
            Rainfall => self.say(whole, Rain, wet::amount),
            Hail => self.say(whole, topic, |scene| Some(wet::unrecorded(scene, topic))),
            // "Is a storm coming" is about later too.
            Thunder | Fog => self.say(rest, topic, |scene| wet::sky(scene, topic)),
            Sunny | Cloudy => self.now_or(Sunny, |scene| wet::sky(scene, topic)),
            Temperature => {
                let is_now = self.now(|scene| figure::overview(scene, true));
                is_now
                    | self.say(whole, topic, |scene| {
                        if is_now { figure::range(scene) } else { figure::overview(scene, true) }
                    })
            }
            High => self.say(whole, topic, |scene| figure::extreme(scene, Variable::High)),
            Low => self.say(whole, topic, |scene| figure::extreme(scene, Variable::Low)),
            Swing => self.say(whole, Temperature, figure::swing),
            FeelsLike => self.now_or(Temperature, figure::feels_like),
            Hot => self.now_or(Temperature, feeling(Warmth::Hot)),
            Warm => self.now_or(Temperature, feeling(Warmth::Warm)),
            Cool => self.now_or(Temperature, feeling(Warmth::Cool)),
            Cold => self.now_or(Temperature, feeling(Warmth::Cold)),
            Frost => self.now_or(Temperature, feeling(Warmth::Freezing)),
            Wind | Calm | Gusts | Direction => {
                self.now_or(topic, |scene| figure::wind(scene, topic))
            }
            Humidity => self.now_or(topic, figure::humidity),
            Uv => self.now(figure::uv) | self.say(whole, topic, figure::uv),
            Sunrise | Sunset | Daylight => {
                self.say(whole, Daylight, |scene| figure::sun(scene, topic))
            }
            Clothing | Coat | Shorts | Outdoors => return self.advise(topic),
            Sunscreen => {
                self.advise(topic);
                self.say(rest, Uv, figure::uv)
            }
            Umbrella | Laundry | CarWash | Watering => {
                self.advise(topic);
                self.say(rest, Rain, |scene| wet::fall(scene, Rain))
            }
            Mask => {
                self.advise(topic);
                self.now_or(Air, air::quality)
            }
            Air => self.now_or(topic, air::quality),
            Pollen => self.say(whole, topic, |scene| Some(air::pollen(scene))),
            Moon | Twilight => self.say(whole, topic, |scene| night::statement(scene, topic)),
            Confidence => return self.statements.extend(tendency::confidence(whole)),
            HeatingDays | CoolingDays => {
                self.say(whole, topic, |scene| figure::any(scene, topic.variable()?))
            }
            Sunshine => self.say(whole, topic, |scene| figure::any(scene, Variable::Sunshine)),
            _ => self.now_or(topic, |scene| figure::any(scene, topic.variable()?)),
        };
        if !is_answered {
            self.say(whole, topic, |scene| Some(scene.no_data()));
        }
    }

    fn add_context(&mut self, topics: &[Topic]) {
        let (whole, rest) = (self.scene, &self.scene.rest());
        let shown = &whole.moment().unwrap_or_else(|| whole.clone());
        let is_alone = whole.ask.legs.len() < 2;
        match whole.origin {
            Origin::Air if topics.is_empty() || self.said.contains(&Air) => {
                self.now_or(Air, air::quality);
                self.statements
                    .extend(advice::on(shown, Air).filter(|_| is_alone && !topics.contains(&Mask)));
                self.statements.extend(
                    figure::list(shown, [Variable::Pm25, Variable::Pm10, Variable::Ozone])
                        .filter(|_| !whole.is_range()),
                );
            }
            Origin::Sea => {
                let asked: Vec<_> = topics.iter().filter_map(|&topic| topic.variable()).collect();
                if asked.is_empty() {
                    self.answer(Waves);
                }
                let all = [
                    Variable::WaveHeight,
                    Variable::SwellHeight,
                    Variable::SwellPeriod,
                    Variable::SeaTemperature,
                ];
                let others = all
                    .into_iter()
                    .skip(usize::from(asked.is_empty()))
                    .filter(|each| !asked.contains(each));
                self.statements.extend(figure::list(shown, others).filter(|_| !whole.is_range()));
            }
            Origin::Weather(_) if topics.iter().all(|&topic| wants_context(topic)) => {
                let is_now = topics.is_empty() && self.now(|scene| figure::overview(scene, true));
                let has_sky = !self.said.contains(&Sunny);
                let is_advice = topics.iter().any(|topic| topic.is_advice());
                self.say(
                    if is_advice || self.said.contains(&Rain) { rest } else { whole },
                    Temperature,
                    |scene| {
                        if is_now { figure::range(scene) } else { figure::overview(scene, has_sky) }
                    },
                );
                let is_general = topics.iter().all(|&topic| topic == Outdoors);
                let outlook = &rest.figures.outlook;
                let falls = outlook.rain >= Verdict::Maybe
                    || outlook.snow >= Verdict::Maybe && !self.said.contains(&Snow);
                if is_general || falls {
                    self.say(rest, Rain, |scene| wet::fall(scene, Rain));
                }
                if is_general && outlook.thunder >= Verdict::Maybe {
                    self.say(rest, Thunder, |scene| wet::sky(scene, Thunder));
                }
                if is_general
                    && figure::breeze(rest) >= Some(Breeze::Strong)
                    && whole.view != View::Typical
                {
                    self.say(rest, Wind, |scene| figure::wind(scene, Wind));
                }
            }
            _ => {}
        }
    }

    fn advise(&mut self, topic: Topic) {
        let scene =
            self.scene.moment().filter(|_| topic == Mask).unwrap_or_else(|| self.scene.rest());
        self.statements.extend(advice::on(&scene, topic));
    }

    /// Whether `topic` has now been spoken of.
    fn say(
        &mut self,
        scene: &Scene,
        topic: Topic,
        word: impl Fn(&Scene) -> Option<Statement>,
    ) -> bool {
        let is_said = self.said.contains(&topic) || self.speak(scene, word);
        self.said.extend(is_said.then_some(topic));
        is_said
    }

    fn speak(&mut self, scene: &Scene, word: impl Fn(&Scene) -> Option<Statement>) -> bool {
        let is_new_time = self.last_time != Some(scene.when);
        let mut scene = scene.naming(self.last_time.is_none(), is_new_time);
        let (time, is_day) = (scene.when, !scene.is_range() && scene.part.is_none());
        if is_day && self.last_time == Some(self.scene.when) && scene.view == View::Future {
            scene.when = Period::Later;
        }
        let Some(statement) = word(&scene) else {
            return false;
        };
        self.statements.push(statement);
        self.last_time = Some(time);
        true
    }

    /// Speaks of this moment, if the question is about it.
    fn now(&mut self, word: impl Fn(&Scene) -> Option<Statement>) -> bool {
        self.scene.moment().is_some_and(|moment| self.speak(&moment, word))
    }

    fn now_or(&mut self, topic: Topic, word: impl Fn(&Scene) -> Option<Statement>) -> bool {
        let moment = self.scene.moment();
        moment.is_some_and(|moment| self.say(&moment, topic, &word))
            || self.say(self.scene, topic, word)
    }
}

/// Who asks for a figure wants no more.
fn wants_context(topic: Topic) -> bool {
    topic.is_advice() && topic != Sunscreen
        || matches!(
            topic,
            Rain | Dry
                | Snow
                | Thunder
                | Hail
                | Fog
                | Sunny
                | Cloudy
                | Temperature
                | Hot
                | Warm
                | Cool
                | Cold
                | Frost
        )
}

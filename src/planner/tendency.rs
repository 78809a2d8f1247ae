//! How sure an answer is, and what is said of rain when it is only a tendency.

use chrono::NaiveDate;

use super::{
    draft::Statement,
    figure::level,
    scene::{Scene, View, tell},
};
use crate::{
    lang::Lang,
    question::{
        ask::{Form, Sought},
        topic::Topic,
    },
    report::{confidence::Confidence, variable::Variable, verdict::Verdict, windows::CityWindows},
    wording::say,
};

impl Scene<'_> {
    pub fn is_tendency(&self) -> bool {
        let days = self.sure_as.map_or((self.start, self.end), |day| (day, day));
        self.view != View::Typical && Confidence::is_tendency(days, self.voice.today)
    }

    /// Whether no amount of `variable` may be given.
    pub fn withholds(&self, variable: Variable) -> bool {
        matches!(variable, Variable::Precipitation | Variable::Snowfall) && self.is_tendency()
    }

    /// The same, as sure as one of its days.
    pub fn on(&self, date: NaiveDate) -> Self {
        Self { sure_as: Some(date), ..self.clone() }
    }

    /// Says that it is too early for an amount.
    pub fn no_amount(&self) -> Statement {
        Statement::new(tell!(self, "outlook-no-amount")).judged(Verdict::CannotTell)
    }

    /// Whether what is asked does not depend on a forecast.
    pub fn is_astronomy(&self) -> bool {
        self.ask
            .topic()
            .is_some_and(|it| it.is_sun() || matches!(it, Topic::Moon | Topic::Twilight))
    }
}

/// In place of "rain is expected".
pub(super) fn fall(scene: &Scene, topic: Topic, verdict: Verdict) -> String {
    tell!(scene, "outlook-tendency", verdict = level(verdict), what = level(topic))
}

/// The answer to "is this forecast right?".
pub(super) fn confidence(scene: &Scene) -> Vec<Statement> {
    let (lang, today) = (scene.voice.lang, scene.voice.today);
    // Of several days, it is the last ones that are the least sure.
    let (lowest, from) = Confidence::doubt((scene.start, scene.end), today)
        .unwrap_or((Confidence::High, scene.start));
    let told = if from > scene.start {
        scene.clone().during(from, scene.end, None)
    } else {
        scene.clone()
    };
    let own = match scene.view {
        View::Past | View::Typical => tell!(scene, "outlook-confidence", level = level(scene.view)),
        _ => tell!(told, "outlook-confidence", level = lowest as u8),
    };
    [own, say!(lang, "outlook-confidence-rule")].map(Statement::new).to_vec()
}

/// One note for the whole answer, on the least sure of the days that it speaks of.
pub(super) fn note(
    scenes: &[Scene],
    searches: &[&CityWindows],
    picked: Option<NaiveDate>,
    lang: Lang,
) -> Option<String> {
    let of = |scene: &Scene| {
        let doubt = scene.weather()?.doubt().filter(|_| scene.view != View::Past);
        let doubt = doubt
            .filter(|_| !scene.is_astronomy() && !scene.ask.topics.contains(&Topic::Confidence))?;
        match (&scene.ask.form, picked) {
            // The days after the one that was found play no part.
            (Form::Search(Sought::Next | Sought::First, _) | Form::Turn { .. }, Some(day)) => {
                Confidence::doubt((day, day), scene.voice.today)
            }
            (Form::Search(Sought::Next, _), None)
                if scene
                    .spells
                    .iter()
                    .any(|it| it.to > scene.now && it.from.date_naive() == scene.voice.today) =>
            {
                None
            }
            _ => Some(doubt),
        }
    };
    let (lowest, _) =
        scenes.iter().filter_map(of).chain(searches.iter().filter_map(|it| it.doubt())).min()?;
    Some(say!(lang, "outlook-doubt", level = lowest as u8))
}

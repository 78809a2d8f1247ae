//! A conversation's replies to what is no question: names for places, units, a greeting, a reminder.

use super::{
    answer::{Answer, Keep, Status},
    conversation::Conversation,
    wish::{self, Wish},
};
use crate::{
    error::{Error, Result},
    lang::Lang,
    places,
    tools::{geocode::GeocodeCity, tool::ToolArguments},
    wording::say,
};

impl Conversation {
    /// `None` if `message` is to be answered as a question.
    pub(super) async fn grant(&mut self, message: &str, lang: Lang) -> Option<Result<Answer>> {
        let has_home = self.home().is_some();
        let done = |text, keep| Ok(Answer { keep, ..Answer::plain(text, Status::Answered, lang) });
        let reply = match wish::read(message)? {
            Wish::Brief if has_home || !self.asker.places.0.is_empty() => self.brief(lang).await,
            Wish::Units(units) => {
                self.set_units(units);
                self.unless_asked_again(message)?;
                done(say!(lang, "personal-units", units = units.to_string()), None)
            }
            Wish::Wind(unit) => {
                self.set_wind_unit(Some(unit));
                self.unless_asked_again(message)?;
                done(say!(lang, "personal-wind", unit = unit.to_string()), None)
            }
            // With no home, "my office is in Leeds" is the best guess at one.
            Wish::Name { name, place, is_kept } if is_kept || has_home => {
                self.name(name, place, is_kept, lang).await
            }
            Wish::Forget(name) => {
                let (name, _) = self.asker.places.entry(&name)?.clone();
                self.asker.places.0.retain(|it| it.0 != name);
                done(say!(lang, "personal-forgotten", name = &name), Some(Keep::Forget(name)))
            }
            Wish::Watch { is_plain }
                if self.plan(&wish::condition(message).0).is_about_weather() =>
            {
                match self.watch(message).await {
                    Ok((watch, reading)) => {
                        let text = format!("{reading}\n{}", say!(lang, "personal-not-watched"));
                        done(text, Some(Keep::Watch { watch, reading }))
                    }
                    Err(Error::BadQuestion(_)) if !is_plain => return None,
                    Err(error) => Err(error),
                }
            }
            Wish::Brief | Wish::Name { .. } | Wish::Watch { .. } => return None,
        };
        Some(reply.or_else(|error| match error {
            Error::BadQuestion(_) | Error::Settings(_) => Ok(Answer::refusal(error, lang)),
            _ if error.is_unanswerable() => Ok(Answer::refusal(error, lang)),
            _ => Err(error),
        }))
    }

    /// After a question, "in Fahrenheit" asks it again.
    fn unless_asked_again(&self, message: &str) -> Option<()> {
        (!self.plan(message).is_fully_read()).then_some(())
    }

    async fn name(
        &mut self,
        name: Option<String>,
        place: String,
        is_kept: bool,
        lang: Lang,
    ) -> Result<Answer> {
        let place = self.asker.places.resolve(&place).to_owned();
        let request = GeocodeCity { city: place.clone() }.request();
        let found = self.agent.client().call(request, &self.asker_in(lang)).await?.report;
        let point = found.place().map(|it| it.coord);
        let found = found.place().map_or(place.clone(), |it| it.display_name.clone());
        // With its region, it stays the same place under another home or locale.
        let is_same = places::lookup(&found, lang).found().map(|it| it.coord) == point;
        let (typed, place) =
            (&place, if is_same { found.replace('，', ", ") } else { place.clone() });
        // "The office" moves what was saved as "work".
        let name = name.map(|name| self.asker.places.entry(&name).map_or(name, |it| it.0.clone()));
        let text = match &name {
            Some(name) => {
                self.asker.places.set(name, &place, lang)?;
                let key = if is_kept { "personal-named" } else { "personal-named-in-passing" };
                say!(lang, key, name = name, place = &found, typed = typed)
            }
            None => {
                self.set_location(Some(place.clone()));
                say!(lang, "planner-home", place = &found)
            }
        };
        let keep = is_kept.then_some(Keep::Place { name, place, found });
        Ok(Answer { keep, ..Answer::plain(text, Status::Answered, lang) })
    }

    /// Gives a place a name, such as `work`, by which questions can then ask about it.
    pub fn set_place(&mut self, name: &str, place: &str) -> Result<()> {
        let lang = self.asker.lang.unwrap_or(self.agent.locale);
        self.asker.places.set(name, place, lang)
    }

    /// Each name with its place.
    pub fn places(&self) -> &[(String, String)] {
        &self.asker.places.0
    }
}

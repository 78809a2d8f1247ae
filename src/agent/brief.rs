//! The briefing: today at home and at each named place.

use futures::future::{join, join_all};

use super::{
    answer::{Answer, Status},
    conversation::Conversation,
    outcome::distinct,
};
use crate::{
    error::{Error, Result},
    lang::Lang,
    planner::brief,
    report::any::Report,
    tools::{
        tool::ToolArguments,
        weather::{GetCityWeather, Wanted},
    },
    wording::say,
};

impl Conversation {
    /// A line for home and for each named place, led by what matters today. Warnings come first. No model is
    /// called. If only some places could be looked up, `cause` says why.
    pub async fn brief(&self, lang: Lang) -> Result<Answer> {
        let home = self.home().map(|place| (say!(lang, "personal-home"), place));
        let places: Vec<_> = home.into_iter().chain(self.places().iter().cloned()).collect();
        let days = places.iter().map(|(_, place)| {
            join(self.day(place, None, lang), self.day(place, Some("yesterday"), lang))
        });
        let (mut warnings, mut lines, mut sources, mut cause) = (vec![], vec![], vec![], None);
        for ((name, _), (today, yesterday)) in places.iter().zip(join_all(days).await) {
            match today {
                Ok(today) => {
                    warnings.extend(today.warning_lines(lang));
                    lines.extend(brief::line(name, &today, yesterday.ok().as_ref(), lang));
                    sources.extend(today.source_lines(lang));
                }
                Err(error) => {
                    lines.push(say!(lang, "personal-no-brief", name = name, cause = error.cause()));
                    warnings.extend(error.warning_lines());
                    cause = Some(error);
                }
            }
        }
        if sources.is_empty() {
            return Err(cause.unwrap_or_else(|| Error::NoPlace(say!(lang, "personal-no-places"))));
        }
        let text =
            distinct(warnings.into_iter()).into_iter().chain(lines).collect::<Vec<_>>().join("\n");
        let answer = Answer::plain(text, Status::Answered, lang);
        Ok(Answer { sources: distinct(sources.into_iter()), cause, ..answer })
    }

    pub(crate) async fn day(&self, place: &str, date: Option<&str>, lang: Lang) -> Result<Report> {
        let wanted = Wanted { target_date: date.map(str::to_owned), ..Wanted::default() };
        let request = GetCityWeather { city: Some(place.to_owned()), wanted }.request();
        Ok(self.agent.client().call(request, &self.asker_in(lang)).await?.report)
    }
}

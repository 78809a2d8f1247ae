//! What a message asks to have set or kept. It is read by rule from the user's own words, so that neither a
//! model nor a tool's text can save anything.

use crate::{
    dates,
    named::{self, Marked},
    places,
    text::Folded,
    units::{Units, WindUnit},
};

/// Longer messages are questions.
const LONGEST: usize = 200;

#[derive(Debug, PartialEq)]
pub(super) enum Wish {
    Brief,
    Units(Units),
    Wind(WindUnit),
    /// With no `name`, it is home. `is_kept`: they said "remember".
    Name {
        name: Option<String>,
        place: String,
        is_kept: bool,
    },
    Forget(String),
    /// Unless `is_plain`, the words may as well ask for an answer now: "tell me…".
    Watch {
        is_plain: bool,
    },
}

pub(super) fn read(message: &str) -> Option<Wish> {
    if message.chars().nth(LONGEST).is_some() {
        return None;
    }
    let words = without(message, "Polite");
    if Marked::opening(&words, "Brief").is_some_and(|it| it.after.is_empty()) {
        return Some(Wish::Brief);
    }
    let watch = || reminder(&words).map(|(_, is_plain)| Wish::Watch { is_plain });
    units(&words).or_else(watch).or_else(|| forget(&words)).or_else(|| name(&words))
}

/// `text` without such words at its ends.
fn without(text: &str, tag: &str) -> String {
    let opened = Marked::opening(text, tag).map(|it| it.after);
    let rest = opened.or_else(|| Marked::closing(text, tag).map(|it| it.before));
    rest.map_or_else(|| named::trimmed(text).to_owned(), |rest| without(&rest, tag))
}

fn units(words: &str) -> Option<Wish> {
    let unit = without(&Marked::opening(words, "Use")?.after, "Scale");
    unit.parse().map(Wish::Units).or_else(|_| unit.parse().map(Wish::Wind)).ok()
}

fn forget(words: &str) -> Option<Wish> {
    let name = Marked::opening(words, "Forget")?.after;
    Some(Wish::Forget(named::bare(&without(&name, "Lies"))))
}

fn name(words: &str) -> Option<Wish> {
    let keep = Marked::opening(words, "Keep").or_else(|| Marked::closing(words, "Keep"));
    let keep = keep.map(|it| it.value);
    let statement = without(&without(words, "Keep"), "Polite");
    let Marked { before, value: link, after } =
        Marked::all(&statement, "Lies").into_iter().next()?;
    // "Save Leeds as work", but 把公司設為內湖.
    let is_reversed = link == "as" && named::kind(&before).is_none();
    let (name, place) = if is_reversed { (after, before) } else { (before, after) };
    let (name, place) = match Marked::closing(&place, "Toil") {
        Some(toil) if named::bare(&name).is_empty() => (toil.value.to_owned(), toil.before),
        _ => (named::bare(&name), place),
    };
    let kind = if name.is_empty() { Some("home") } else { named::kind(&name) };
    let is_meant = match (keep, link) {
        (Some("any"), "in") | (Some(_), "as") => true,
        (Some(_), _) => kind.is_some(),
        (None, _) => link == "in" && kind.is_some_and(|it| it != "home"),
    };
    let is_name = !is_asking(&name) && name.split_whitespace().count() <= 3;
    let name = Some(name).filter(|_| kind != Some("home"));
    (is_meant && is_name && !place.is_empty() && !is_asking(&place)).then_some(Wish::Name {
        name,
        place,
        is_kept: keep.is_some(),
    })
}

/// Whether it holds more than a name.
fn is_asking(words: &str) -> bool {
    let has = |tag| !Marked::all(words, tag).is_empty();
    has("Asks") || (has("topic") || is_dated(words)) && !places::is_known(words)
}

fn is_dated(words: &str) -> bool {
    !dates::find(&Folded::new(words)).is_empty()
}

/// The condition of "remind me if…", and whether those words can mean nothing else.
fn reminder(words: &str) -> Option<(String, bool)> {
    let Marked { before, value, after } = Marked::all(words, "Remind").into_iter().next()?;
    let condition = without(&format!("{before} {after}"), "Polite");
    let has = |tag| without(&condition, tag) != condition;
    let is_meant = match value {
        "before" => has("Soon"),
        "last" => after.is_empty() && (has("Soon") || has("If")),
        "if" => has("Soon") || has("If"),
        // 老闆叫我明天去上海 tells of somebody else.
        _ => after.is_empty() || Marked::closing(&before, "plain").is_none(),
    };
    is_meant.then_some((condition, matches!(value, "if" | "any")))
}

/// What a watch's words ask about, and whether they ask to hear of it as it comes: they name no time of their own.
pub(super) fn condition(words: &str) -> (String, bool) {
    let words = without(words, "Polite");
    let asked = reminder(&words).map(|it| it.0);
    let condition = without(&without(asked.as_ref().unwrap_or(&words), "If"), "Polite");
    match Marked::all(&condition, "Soon").into_iter().next() {
        // The "before" of "rain before noon" is part of its time.
        _ if is_dated(&condition) => (without(&condition, "Soon"), false),
        Some(soon) => (format!("{} {}", soon.before, soon.after).trim().to_owned(), true),
        None => (condition, asked.is_some()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_a_name_and_its_place() {
        for (message, name, place) in [
            ("記住我公司在內湖", Some("公司"), "內湖"),
            ("請幫我記住，我媽媽家住在台南。", Some("媽媽"), "台南"),
            ("记住我在浦东上班", Some("公司"), "浦东"),
            ("把內湖設為公司", Some("公司"), "內湖"),
            ("我老家在嘉義，記住", Some("老家"), "嘉義"),
            ("記住我家在板橋", None, "板橋"),
            (
                "Remember that my Mum’s house is in St Ives, Cornwall.",
                Some("Mum"),
                "St Ives, Cornwall",
            ),
            ("remember I work in Leeds", Some("work"), "Leeds"),
            ("save -33.9,151.2 as the boat please", Some("boat"), "-33.9,151.2"),
            ("remember I live in Denver", None, "Denver"),
        ] {
            let (name, place) = (name.map(str::to_owned), place.to_owned());
            assert_eq!(read(message), Some(Wish::Name { name, place, is_kept: true }), "{message}");
        }
    }

    #[test]
    fn a_passing_remark_or_a_question_is_no_wish() {
        for message in [
            "I'm in Denver",
            "我在東京",
            "remember my name is Paris",
            "remember it rains in Oslo",
            "記住我在東京，明天會下雨嗎",
            "tell me if it will rain tomorrow",
            "告訴我明天會不會下雨",
            "remind me what the weather is",
            "good morning, will it rain?",
            "use an umbrella",
            "告訴我現在幾度了",
        ] {
            assert_eq!(read(message), None, "{message}");
        }
    }
}

//! A message as a row of pieces, each a run of words with its tags.

use std::ops::Range;

use strum::IntoStaticStr;

use super::topic::Topic;
use crate::lexicon::notation::Tag;

/// The tags and facts that code reads. The lexicon and the tables in `rules/` have more, for themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub(super) enum Role {
    // Places. A `Guess` is not in our table, and a `Reply` is one only if a place was asked for. `AlsoWord`: a reading as
    // an ordinary word is as good.
    Place, Guess, Reply, AlsoWord, Here, Home, Whereabouts, TheOne, Corrects, From, There, Summit,
    // Times. `Undated` stands for one that we cannot read, and a `Length` is in days.
    Time, Undated, Occasion, ThatDay, Shift, Years, Side, Inclusive, Until, Between, Depart, Then, Outward, Homeward, Evening,
    Length, Nights, Bare, Ahead, Hours, Span,
    // What it is about.
    Topic, Weather, Outside, WeatherOnly, Both, Beyond, Activity, Doing, Thing, Errand, Command, Halt, Heavy, Clear, Figure,
    // Conditions and logic.
    Limit, Need, Denied, Throughout, Trend, Degree, Unit, Legs, Days, All, Except, Relation, Gap, NoVerdict,
    // Ways of asking.
    Whether, Past, Future, Than, Compare, More, Most, Less, Which, Where, Per, Mean, Usual, Unusual, Can,
    Chance, Last, What, How,
    // Small words.
    And, Or, In, For, On, To, Of, The, Purpose, Reason, Again, Please, Greeting, Frame, Particle, Comma, Break,
    // What nothing has read. A `Vague` word may be a place.
    Unknown, Vague, Number,
}

impl Role {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Piece {
    pub tags: Vec<Tag>,
    /// As typed, with any space before it.
    pub text: String,
    pub is_han: bool,
    /// Which clause it stands in.
    pub clause: usize,
    /// That clause asks nothing: it may be the reason for asking.
    pub is_aside: bool,
}

impl Piece {
    pub fn is(&self, any_of: &[Role]) -> bool {
        any_of.iter().any(|&role| self.value(role).is_some())
    }

    pub fn value(&self, role: Role) -> Option<&str> {
        self.tags.iter().find(|tag| tag.name == role.name()).map(|tag| tag.value.as_str())
    }

    pub fn topics(&self) -> impl Iterator<Item = Topic> {
        self.tags
            .iter()
            .filter(|tag| tag.name == Role::Topic.name())
            .filter_map(|tag| tag.value.parse().ok())
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Pieces(pub Vec<Piece>);

impl Pieces {
    pub fn all(&self) -> Range<usize> {
        0..self.0.len()
    }

    /// Beyond either end there is a `Break`.
    pub fn is(&self, at: usize, any_of: &[Role]) -> bool {
        self.0.get(at).map_or(any_of.contains(&Role::Break), |piece| piece.is(any_of))
    }

    pub fn follows(&self, at: usize, any_of: &[Role]) -> bool {
        self.is(at.wrapping_sub(1), any_of)
    }

    pub fn value(&self, at: usize, role: Role) -> Option<&str> {
        self.0.get(at)?.value(role)
    }

    pub fn number(&self, at: usize, role: Role) -> Option<f64> {
        self.value(at, role)?.parse().ok()
    }

    pub fn is_aside(&self, at: usize) -> bool {
        self.0.get(at).is_some_and(|piece| piece.is_aside)
    }

    pub fn is_han(&self, at: usize) -> bool {
        self.0.get(at).is_some_and(|piece| piece.is_han)
    }

    /// Those outside asides.
    pub fn asking(&self) -> impl DoubleEndedIterator<Item = &Piece> + Clone {
        self.0.iter().filter(|piece| !piece.is_aside)
    }

    pub fn each(&self, any_of: &[Role]) -> impl DoubleEndedIterator<Item = usize> {
        self.all().filter(|&at| self.is(at, any_of))
    }

    /// The first outside asides.
    pub fn find(&self, any_of: &[Role]) -> Option<usize> {
        self.each(any_of).find(|&at| !self.is_aside(at))
    }

    /// Whether the question proper has such a piece.
    pub fn has(&self, any_of: &[Role]) -> bool {
        self.find(any_of).is_some()
    }

    /// Whether it or an aside has.
    pub fn mentions(&self, any_of: &[Role]) -> bool {
        self.each(any_of).next().is_some()
    }

    /// Where these pieces are common words, what was not understood is the phrase that they make with a topic.
    pub fn phrase(&self, known: Vec<usize>) -> Vec<usize> {
        let (Some(&first), Some(&last)) = (known.iter().min(), known.iter().max()) else {
            return known;
        };
        let is_near = |at: &usize| (first.saturating_sub(2)..=last + 1).contains(at);
        let is_common =
            |&at: &usize| !self.is(at, &[Role::Unknown, Role::Number, Role::Limit, Role::Except]);
        match self.each(&[Role::Topic]).find(is_near).filter(|_| known.iter().all(is_common)) {
            Some(topic) => (first.min(topic)..=last.max(topic)).collect(),
            None => known,
        }
    }

    /// The words of these pieces as typed, with neighbours joined.
    pub fn quoted(&self, mut chosen: Vec<usize>) -> Vec<String> {
        chosen.sort_unstable();
        chosen.dedup();
        let text = |run: &[usize]| {
            run.iter().filter_map(|&at| Some(self.0.get(at)?.text.as_str())).collect::<String>()
        };
        chosen.chunk_by(|a, b| a + 1 == *b).map(|run| text(run).trim().to_owned()).collect()
    }

    /// `will[future] rain[topic=rain sure] (oops[again])`, with asides in brackets.
    pub fn trace(&self) -> String {
        let tag = |tag: &Tag| [tag.name, &tag.value].join("=").trim_end_matches('=').to_owned();
        let each = |piece: &Piece| {
            let tags: Vec<_> = piece.tags.iter().map(tag).collect();
            let text = format!("{}[{}]", piece.text.trim(), tags.join(" "));
            if piece.is_aside { format!("({text})") } else { text }
        };
        self.0.iter().map(each).collect::<Vec<_>>().join(" ")
    }
}

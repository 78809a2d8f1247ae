//! The best cover of a question by patterns: the one that takes all of it in the fewest pieces.

use std::ops::Range;

use super::{lattice::Lattice, sense::Sense};

/// What a piece does in a question. Each is a name in the patterns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Place,
    Time,
    /// It asks for a yes or a no.
    Whether,
    /// Conditions.
    Is,
    /// Conditions that the asker sets.
    Need,
    /// They must hold all the time.
    Throughout,
    Places,
    Days,
    /// Of whichever there are several.
    All,
    Or,
    Except,
    /// One leg against another.
    Relation,
    When,
    CountHours,
    WhichDays,
    /// In hours. Without a meaning, it is the `Count` before it: "three dry hours".
    Length,
    Count,
    Activity,
    /// Something to do that is no known activity.
    Purpose,
    Can,
    /// A turn of the weather, or a spell of it.
    Turn,
    /// It asks how long something goes on.
    Lasts,
    /// It changes nothing.
    Frame,
    /// A word of an aside, passed over.
    Unread,
}

/// Of two pieces that are as good, the earlier here wins.
#[rustfmt::skip]
const ROLES: [(Role, &str); 23] = [
    (Role::Place, "place"), (Role::Time, "time"), (Role::Whether, "whether"), (Role::Need, "need"),
    (Role::Is, "is"), (Role::Throughout, "throughout"), (Role::Places, "places"), (Role::Days, "days"),
    (Role::All, "all"), (Role::Or, "or"), (Role::Except, "except"), (Role::Relation, "relation"),
    (Role::When, "when"), (Role::CountHours, "count-hours"), (Role::WhichDays, "which-days"),
    (Role::Length, "length"), (Role::Activity, "activity"), (Role::Can, "can"), (Role::Turn, "turn"), (Role::Lasts, "lasts"),
    (Role::Frame, "frame"), (Role::Purpose, "purpose"), (Role::Count, "number"),
];
/// In pieces. Reading a word beats passing over it.
const PASSING_OVER: usize = 4;

#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub role: Role,
    pub meaning: String,
    pub bytes: Range<usize>,
}

/// `None` if some word is in no pattern. Only the words of an aside, numbers apart, may be passed over.
pub(super) fn best(lattice: &Lattice) -> Option<Vec<Piece>> {
    // For each byte, the cheapest way to reach it, and its last piece.
    let length = lattice.text().len();
    let mut ways: Vec<Option<(usize, Option<Piece>)>> = vec![None; length + 1];
    *ways.first_mut()? = Some((0, None));
    for start in 0..length {
        let Some(cost) = ways.get(start)?.as_ref().map(|way| way.0) else { continue };
        for (piece, own) in pieces(lattice, start) {
            let way = ways.get_mut(piece.bytes.end)?;
            // Of equals, the one whose last piece is the shorter: 會不會 + 下雨, and not 會 + 不會下雨.
            let is_better = |old: &(usize, Option<Piece>)| {
                cost + own < old.0
                    || cost + own == old.0
                        && old.1.as_ref().is_some_and(|it| it.bytes.start < start)
            };
            if way.as_ref().is_none_or(is_better) {
                *way = Some((cost + own, Some(piece)));
            }
        }
    }
    let last = |end: usize| ways.get(end)?.as_ref()?.1.clone();
    let mut cover: Vec<_> =
        std::iter::successors(last(length), |it| last(it.bytes.start)).collect();
    cover.reverse();
    (!cover.is_empty()).then_some(cover)
}

/// Each with its cost.
fn pieces(lattice: &Lattice, start: usize) -> Vec<(Piece, usize)> {
    let (at, sentence) = (lattice.skip_space(start), lattice.sentence);
    let mut all = Vec::new();
    for (role, name) in ROLES {
        let cost = if matches!(role, Role::Purpose | Role::Count) { PASSING_OVER } else { 1 };
        let spans = lattice.spans(name, at);
        all.extend(
            spans.iter().map(|it| {
                (Piece { role, meaning: it.meaning.clone(), bytes: start..it.end }, cost)
            }),
        );
    }
    let aside = lattice.token(at).filter(|&(index, _)| {
        sentence.token(index, |token| token.is_aside) && !sentence.is(index, &[Sense::Number])
    });
    let passed = |end| Piece { role: Role::Unread, meaning: String::new(), bytes: start..end };
    all.extend(aside.map(|(_, bytes)| (passed(bytes.end), PASSING_OVER)));
    all
}

/// Whether a pattern of one of these roles matches anywhere in `bytes`.
pub(super) fn occurs(lattice: &Lattice, roles: &[Role], bytes: Range<usize>) -> bool {
    let text = lattice.text();
    let is_start = |&at: &usize| {
        text.get(..at).is_some_and(|before| {
            !before.ends_with(|c: char| c.is_ascii_alphabetic())
                || !text.as_bytes().get(at).is_some_and(u8::is_ascii)
        })
    };
    let names = || ROLES.iter().filter(|it| roles.contains(&it.0));
    bytes.filter(is_start).any(|at| names().any(|it| !lattice.spans(it.1, at).is_empty()))
}

//! The best cover of a message: the likeliest row of spans that takes all of it.

use super::{
    cues::{self, Cues},
    pieces::{Piece, Pieces, Role, Role::*},
    spans::Finder,
};
use crate::{
    lexicon::{
        lattice::{Lattice, Span},
        notation::Tag,
    },
    named::NamedPlaces,
    text::{Folded, folding::is_han},
};

/// What each piece costs, so that one pattern beats its own words.
const PIECE: i32 = 100;
/// What a piece adds that nothing has read.
const UNREAD: [(Role, i32); 2] = [(Unknown, 130), (Number, 50)];
/// A time keeps these of the words inside it: "so far this week", 明天整天.
const INSIDE_TIMES: [Role; 3] = [Past, Throughout, All];

/// No piece has the tag `ruled_out`.
pub(super) fn best(typed: &str, ruled_out: Option<Role>, own: &NamedPlaces) -> Pieces {
    let text = Folded::new(&close_gaps(typed));
    let finder = Finder::new(&text, own);
    let lattice = Lattice::new(&text, |at, words| finder.spans(at, words));
    let is_allowed = |span: &Span| span.is_whole() && ruled_out.is_none_or(|it| !has(span, it));
    // For each byte, the cheapest way to reach it, and its last span.
    let mut ways: Vec<Option<(i32, usize, &Span)>> = vec![None; text.text().len() + 1];
    for from in 0..text.text().len() {
        let Some(so_far) =
            ways.get(from).copied().flatten().map(|it| it.0).or((from == 0).then_some(0))
        else {
            continue;
        };
        for span in lattice.from(from).iter().filter(|it| is_allowed(it)) {
            let unread: i32 = UNREAD.iter().filter(|it| has(span, it.0)).map(|it| it.1).sum();
            let cost = so_far + PIECE + span.cost + unread - i32::from(has(span, Guess));
            // Of equals, the one whose last piece is the shorter: 會不會 + 下雨, and not 會 + 不會下雨.
            let way = ways
                .get_mut(span.bytes.end)
                .filter(|it| it.is_none_or(|old| (cost, old.1) < (old.0, from)));
            way.into_iter().for_each(|way| *way = Some((cost, from, span)));
        }
    }
    let last = |end: usize| ways.get(end).copied().flatten();
    let piece = |(_, from, span): (i32, usize, &Span)| {
        let inside = span.bytes.clone().filter(|_| has(span, Time)).flat_map(|at| lattice.from(at));
        let kept = inside.filter(|it| it.bytes.end <= span.bytes.end).flat_map(|it| &it.tags);
        let kept = kept.filter(|tag| INSIDE_TIMES.iter().any(|it| it.name() == tag.name));
        let mut tags: Vec<_> =
            span.tags.iter().filter(|tag| !tag.is_helper()).chain(kept).cloned().collect();
        let is_rival = |it: &Span| {
            it.bytes == span.bytes && it.is_whole() && !has(it, Place) && it.cost == span.cost
        };
        tags.extend(
            (has(span, Guess) && lattice.from(from).iter().any(is_rival))
                .then(|| Tag::new(AlsoWord.name(), "")),
        );
        tags.dedup();
        let space = if from < span.bytes.start { " " } else { "" };
        let words = text.original(span.bytes.clone());
        Piece {
            tags,
            text: [space, words].concat(),
            is_han: words.contains(is_han),
            ..Piece::default()
        }
    };
    let mut pieces: Vec<_> =
        std::iter::successors(last(text.text().len()), |way| last(way.1)).map(piece).collect();
    pieces.reverse();
    in_clauses(without_weak_guesses(Pieces(pieces)))
}

fn has(span: &Span, role: Role) -> bool {
    span.tags.iter().any(|tag| tag.name == role.name())
}

/// Keyboards and speech recognisers put spaces between Chinese words, and people put them between clauses.
fn close_gaps(typed: &str) -> String {
    /// In characters.
    const SHORTEST_CLAUSE: usize = 4;
    let is_initial = |word: &str| matches!(word.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z', b'.']);
    let (mut closed, mut before) = (String::with_capacity(typed.len()), "");
    for word in typed.split_whitespace() {
        let joins = |a: char, b: char| is_han(a) && (is_han(b) || b.is_numeric());
        let lengths = [before, word].map(|it| it.chars().count());
        match before.chars().next_back().zip(word.chars().next()) {
            // "l. a."
            Some(_) if is_initial(before) && is_initial(word) => drop(closed.pop()),
            Some((a, b))
                if is_han(a)
                    && is_han(b)
                    && lengths.iter().any(|&it| it >= SHORTEST_CLAUSE)
                    && !lengths.contains(&1) =>
            {
                closed.push(',');
            }
            Some((a, b)) if !joins(a, b) && !joins(b, a) => closed.push(' '),
            _ => {}
        }
        // A full stop ends a name, unlike the dot of "St. Louis" or "Sept. 5".
        let is_whole = |it: &&str| {
            it.len() > 3
                && it.bytes().all(|b| b.is_ascii_alphabetic())
                && !it.eq_ignore_ascii_case("sept")
                || before == "at" && it.parse::<u8>().is_ok()
        };
        match word.strip_suffix('.').filter(is_whole) {
            Some(whole) => closed.extend([whole, ";"]),
            None => closed.push_str(word),
        }
        before = word;
    }
    closed
}

/// Beside a surer place, a guess counts only as another item of a list or stop of a trip.
fn without_weak_guesses(pieces: Pieces) -> Pieces {
    let surest = pieces.each(&[Place]).min_by_key(|&at| pieces.is(at, &[Guess]));
    let is_beside = |at, roles| pieces.follows(at, roles) || pieces.is(at + 1, roles);
    let is_weak = |at| {
        let is_stop = is_beside(at, &[Time, Length]) && pieces.each(&[Time, Length]).count() > 1
            || pieces.follows(at, &[For]) && surest.is_some_and(|it| pieces.follows(it, &[From]));
        pieces.is(at, &[Guess])
            && Some(at) != surest
            && !is_beside(at, &[And, Or, Than])
            && !is_stop
            && !pieces.mentions(&[Relation, Than, Compare])
    };
    let doubt = |(at, piece): (usize, &Piece)| match is_weak(at) {
        true => Piece { tags: vec![Tag::new(Unknown.name(), "")], ..piece.clone() },
        false => piece.clone(),
    };
    Pieces(pieces.0.iter().enumerate().map(doubt).collect())
}

/// Numbers the clauses, and marks as asides those that ask nothing.
fn in_clauses(pieces: Pieces) -> Pieces {
    let goes_on = |a: &Piece, b: &Piece| {
        b.is(&[Break, Comma])
            || !(a.is(&[Break, Comma, Particle]) && !b.is(&[Particle]) || b.is(&[Reason]))
    };
    let clauses: Vec<_> = pieces.0.chunk_by(goes_on).map(|it| (it, describe(it))).collect();
    let asks_weather = |cues: &Cues| cues.has("asks") && cues.has("subject");
    let is_asked = clauses.iter().any(|it| asks_weather(&it.1));
    let is_dated = clauses.iter().any(|it| asks_weather(&it.1) && it.1.fit("time/when"));
    let looks_ahead = clauses.iter().any(|it| asks_weather(&it.1) && it.1.has(Future));
    let is_aside = |cues: &Cues| {
        (cues.has("remark") || cues.has("story") && (is_dated || looks_ahead && cues.has(Past)))
            && (is_asked || !cues.has("subject"))
    };
    let has_question =
        clauses.iter().any(|(_, it)| !is_aside(it) && (it.has("asks") || it.has("subject")));
    let marked = clauses.iter().enumerate().flat_map(|(clause, (own, cues))| {
        let is_aside = has_question && is_aside(cues);
        own.iter().map(move |piece| Piece { clause, is_aside, ..piece.clone() })
    });
    Pieces(marked.collect())
}

/// What `rules/clause.txt` makes of a clause.
pub(super) fn describe(clause: &[Piece]) -> Cues {
    let after =
        |skipped| clause.iter().find(|it| !it.is(skipped)).into_iter().flat_map(|it| &it.tags);
    let opening = after(&[]).chain(after(&[Frame, Again, Please, Greeting, And, Time, Place, In]));
    let mut cues = Cues::of(clause);
    cues.extend(opening.map(|tag| Tag::new("opener", tag.name)));
    cues.extend(after(&[Frame, Again, Please, And]).map(|tag| Tag::new("verb", tag.name)));
    cues.derived(&cues::CLAUSE)
}

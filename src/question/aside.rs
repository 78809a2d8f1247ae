//! The clauses that ask nothing: small talk, and the reasons that people give for asking.

use std::ops::Range;

use super::{
    sense::Sense::{self, *},
    sentence::Sentence,
};

const OPEN: &[Sense] = &[What, How, When, Which, Where, Count, Amount, Suits, Compare, Since];
/// What a clause of the asker's own life has.
const PERSONAL: &[Sense] =
    &[Me, Plain, Unknown, Errand, Thing, Occasion, It, Purpose, Live, Good, Aspect];

pub(super) fn mark(sentence: &mut Sentence) {
    let clauses = clauses(sentence);
    let has = |clause: &Range<usize>, senses| clause.clone().any(|at| sentence.is(at, senses));
    // "In Fahrenheit, please" is a whole request.
    let wants_unit = |clause: &Range<usize>| {
        clause.clone().any(|at| sentence.unit(at).is_some())
            && !has(clause, &[Number, Plain, Unknown, Errand, Thing, Not])
            && !sentence.all().any(|at| sentence.is_subject(at))
    };
    let has_subject = |clause: &Range<usize>| {
        clause.clone().any(|at| sentence.is_subject(at) || sentence.is(at, &[Beyond]))
            || wants_unit(clause)
    };
    let asks = |clause: &Range<usize>| {
        // "My friend is here" asks nothing.
        let opener =
            sentence.next(clause.start, &[Filler, Again, Please, Greeting, And, Time, Place, In]);
        let is_asking = |at| at == opener || sentence.token(at, |token| token.is_han);
        has(clause, OPEN)
            || clause.clone().any(|at| sentence.is(at, &[Whether]) && is_asking(at))
            || sentence.is(opener, &[Past, Future])
            || sentence.word(clause.end - 1) == "?"
    };
    let is_asked = clauses.iter().any(|clause| asks(clause) && has_subject(clause));
    let is_dated =
        clauses.iter().any(|clause| asks(clause) && has_subject(clause) && has(clause, &[Time]));
    let is_aside = |clause: &&Range<usize>| {
        let adds = sentence.is(clause.start, &[And, Than, On, Odd])
            || has(clause, &[Again]) && has_subject(clause);
        (has(clause, PERSONAL) || is_dated && has_subject(clause) && has(clause, &[Time]))
            && !adds
            && !asks(clause)
            && (is_asked || !has_subject(clause))
    };
    let asides: Vec<_> = clauses.iter().filter(is_aside).cloned().collect();
    let is_weather =
        |clause: &Range<usize>| !asides.contains(clause) && (asks(clause) || has_subject(clause));
    if clauses.iter().any(is_weather) {
        for at in asides.into_iter().flatten() {
            sentence.tokens.get_mut(at).into_iter().for_each(|token| token.is_aside = true);
        }
    }
}

/// Each with its closing mark.
pub(super) fn clauses(sentence: &Sentence) -> Vec<Range<usize>> {
    // Spaces part clauses, unless they part every word.
    let gaps = sentence.tokens.iter().filter(|token| token.after_gap).count();
    let heeds_gaps = gaps * 3 <= sentence.tokens.len();
    let ends = |&at: &usize| {
        let is_marked =
            sentence.is(at, &[Break, Comma, Particle]) && !sentence.is(at + 1, &[Particle]);
        let is_parted = heeds_gaps && sentence.token(at + 1, |next| next.after_gap);
        let is_last = at + 1 == sentence.tokens.len();
        is_last
            || (is_marked || is_parted || sentence.is(at + 1, &[Reason]))
                && !sentence.is(at + 1, &[Break, Comma])
    };
    let mut start = 0;
    sentence.all().filter(ends).map(|end| std::mem::replace(&mut start, end + 1)..end + 1).collect()
}

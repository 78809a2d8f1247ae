//! What holds of any text, and of all the rules.

use proptest::prelude::*;

use super::question;
use crate::{lexicon, question::cues};

proptest! {
    #![proptest_config(crate::testing::seeded())]

    #[test]
    fn reads_any_text(text in "\\PC{0,60}|[a-zA-Z0-9 ',.°天度在的-]{0,60}") {
        is_sound(&text);
    }

    #[test]
    fn reads_its_own_words_in_any_order(words in prop::collection::vec(any_word(), 0..14)) {
        is_sound(&words.join(" "));
        is_sound(&words.concat());
    }
}

fn any_word() -> impl Strategy<Value = String> {
    let others = "東京 安徽 Paris Texas OK St. Zorb 咕嚕 明天 下午 Friday now Winter 2024 30 五 三天 , . 's - of";
    let known: Vec<_> =
        lexicon::tests::telling_words().map(|word| word.replace('_', " ")).collect();
    let others: Vec<_> = others.split(' ').map(str::to_owned).collect();
    prop_oneof![prop::sample::select(known), prop::sample::select(others)]
}

/// With no leg there is no call, and an empty place would be taken for the asker's location.
fn is_sound(text: &str) {
    for question in [question(text), question(&format!("rain in Oslo tomorrow >> {text}"))]
        .into_iter()
        .flatten()
    {
        assert!((1..=10).contains(&question.legs.len()), "{question:?}");
        assert!(question.legs.iter().all(|leg| leg.place.as_deref() != Some("")), "{question:?}");
        assert!(question.is_fully_read() || !question.is_yes_no, "{question:?}");
    }
}

#[test]
fn every_tag_that_a_rule_asks_for_is_given_somewhere() {
    let tables = [&*cues::CLAUSE, &cues::MESSAGE, &cues::FORMS];
    let rows = || tables.iter().flat_map(|table| &table.rows);
    let sources = [
        include_str!("../spans.rs"),
        include_str!("../cover.rs"),
        include_str!("../cues.rs"),
        include_str!("../read.rs"),
        include_str!("../asking.rs"),
        include_str!("../form.rs"),
        include_str!("../conditions.rs"),
    ]
    .concat();
    let by_code = sources.split('"').skip(1).step_by(2).flat_map(|text| text.split(' '));
    let heads =
        lexicon::tests::heads().chain(rows().map(|row| row.0)).flat_map(str::split_whitespace);
    let groups = tables.iter().flat_map(|table| &table.groups).map(|group| group.0);
    let given: Vec<_> =
        heads.filter_map(|it| it.split('=').next()).chain(groups).chain(by_code).collect();
    let in_rows = rows().flat_map(|row| lexicon::notation::elements(row.1));
    let asked = lexicon::tests::slots().chain(in_rows).flat_map(|it| it.names());
    assert_eq!(asked.filter(|name| !given.contains(name)).collect::<Vec<_>>(), [""; 0]);
}

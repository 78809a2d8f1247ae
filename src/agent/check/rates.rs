//! Measures the check on the answers in tests/data/check.

use super::{Evidence, fixtures, unbacked};
use crate::units::Units;

const FILES: [&str; 5] = [
    include_str!("../../../tests/data/check/answers-1.txt"),
    include_str!("../../../tests/data/check/answers-2.txt"),
    include_str!("../../../tests/data/check/answers-3.txt"),
    include_str!("../../../tests/data/check/answers-4.txt"),
    include_str!("../../../tests/data/check/answers-5.txt"),
];

/// `marked` with every figure true, except the one at index `moved`.
fn fill(marked: &str, moved: Option<usize>) -> String {
    let mut parts = marked.split('{');
    let mut answer = parts.next().unwrap().to_owned();
    for (index, part) in parts.enumerate() {
        let (mark, rest) = part.split_once('}').unwrap();
        let (right, wrong) = mark.split_once('|').unwrap();
        answer.extend([if moved == Some(index) { wrong } else { right }, rest]);
    }
    answer
}

#[test]
fn raises_few_false_alarms_and_catches_moved_figures() {
    let (mut answers, mut false_alarms, mut moves, mut misses) = (0, 0, 0, 0);
    for case in FILES.iter().flat_map(|file| file.split("\n=== ").skip(1)) {
        let (head, marked) = case.split_once('\n').unwrap();
        let (names, question) = head.split_once(" ? ").unwrap_or((head, ""));
        let reports: Vec<_> = names.split_whitespace().map(fixtures::report).collect();
        let reports: Vec<_> = reports.iter().collect();
        let evidence = Evidence { reports: &reports, questions: &[question], units: Units::Metric };

        answers += 1;
        let alarms = unbacked(&fill(marked, None), &evidence);
        if !alarms.is_empty() {
            false_alarms += 1;
            println!("false alarm on {alarms:?}: {}", fill(marked, None));
        }
        assert!(marked.contains('{'), "no figure is marked in {marked}");
        for moved in 0..marked.matches('{').count() {
            moves += 1;
            let answer = fill(marked, Some(moved));
            // A false alarm is no catch.
            if unbacked(&answer, &evidence).iter().all(|figure| alarms.contains(figure)) {
                misses += 1;
                println!("missed mark {moved}: {answer}");
            }
        }
    }
    println!("{false_alarms} false alarms in {answers}; {} caught of {moves}", moves - misses);
    assert!(answers >= 280);
    assert!(false_alarms * 100 <= answers * 2);
    assert!(misses * 100 <= moves * 5);
}

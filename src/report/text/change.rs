//! The text of when the weather turns.

use chrono::NaiveDate;

use super::{heading::short_day, writer::Writer};
use crate::{
    lang::Lang,
    report::{
        change::{Change, Spell, Turn},
        fact::{Claim, Stretch},
        variable::Variable::{High, Low, Temperature},
    },
    wording::say,
};

impl Change {
    /// A few words on each turn and spell, or that there is none. `degrees` is the unit's symbol.
    pub fn words(&self, degrees: &str, lang: Lang) -> Vec<String> {
        let turn = |Turn { date, by, .. }: &Turn| {
            let key = if *by < 0.0 { "report-turns-colder" } else { "report-turns-warmer" };
            say!(lang, key, date = short_day(*date, lang), by = format!("{}{degrees}", by.abs()))
        };
        let spell = |Spell { kind, ends }: &Spell| match ends {
            Some(date) => say!(lang, "report-spell-ends", kind, date = short_day(*date, lang)),
            None => say!(lang, "report-spell-lasts", kind),
        };
        let mut words: Vec<_> =
            self.spells.iter().map(spell).chain(self.turns.iter().map(turn)).collect();
        words.extend(words.is_empty().then(|| say!(lang, "report-no-change")));
        words
    }
}

impl Writer<'_> {
    /// `last_row` is the last day whose figures are printed already.
    pub(super) fn change(&mut self, change: &Change, last_row: NaiveDate) {
        let label =
            say!(self.lang, "report-change", date = change.until.format("%m-%d").to_string());
        let words = change.words(&self.units.temperature, self.lang);
        let (spells, turns) = words.split_at(words.len() - change.turns.len());
        self.line(&label, self.span, |line| {
            spells.iter().for_each(|words| line.phrase(words.clone()));
            for (turn, words) in change.turns.iter().zip(turns) {
                line.span = Stretch::days(turn.date, turn.date);
                line.number(Claim::Gap, Temperature, turn.by);
                line.phrase(words.clone());
                if turn.date > last_row
                    && let Some(range) =
                        line.range(Claim::Figure, [(Low, turn.temp_min), (High, turn.temp_max)])
                {
                    line.aside(&range);
                }
            }
        });
    }
}

//! The table of a 5e creature's six abilities.
//!
//! 2014 puts six names above six scores, and 2024 puts each name before its score, modifier and
//! save. So the table is read as runs of names, each followed by as many scores. Where the counts
//! differ, nothing says which score is whose, and none is taken.

use super::ability_tokens::{Token, tokens};
use crate::formats::stat_block::fifth::creature::Ability;
use crate::formats::stat_block::fifth::ruling::modifier;
use crate::notation::Named;

/// A table with every name and number on a line of its own has fewer than this.
const MOST_LINES: usize = 50;

#[derive(Default)]
pub struct AbilityTable {
    runs: Vec<Run>,
    /// Its lines, for the notes.
    pub source: Vec<String>,
}

#[derive(Default)]
struct Run {
    names: Vec<Ability>,
    cells: Vec<Cell>,
    has_numbers: bool,
}

struct Cell {
    score: Option<i32>,
    /// Its modifier, and then its save.
    bonuses: Vec<i32>,
}

impl AbilityTable {
    /// Whether the line was part of the table.
    pub fn take(&mut self, line: &str, follows_detail: bool) -> bool {
        let Some(tokens) = tokens(line) else {
            // It may be a damaged row, so later numbers are not surely for the names above it.
            if self.runs.last().is_some_and(|run| run.cells.len() < run.names.len()) {
                self.runs.push(Run::default());
            }
            return false;
        };
        let has_names = tokens.iter().any(|token| matches!(token, Token::Name(_)));
        let has_scores = tokens.iter().any(|token| matches!(token, Token::Score(_)));
        // `Wis +4` and `18` may each be the end of a detail that a PDF has broken.
        let continues_detail = if has_names {
            follows_detail && !has_scores && line.contains(['+', '-'])
        } else {
            !tokens.is_empty() && (follows_detail || self.runs.is_empty())
        };
        let is_full = self.cells().count() >= Ability::ALL.len();
        if continues_detail || (is_full && has_names) || self.source.len() == MOST_LINES {
            return false;
        }
        self.source.push(line.into());
        for token in tokens {
            self.add(token);
        }
        true
    }

    fn add(&mut self, token: Token) {
        if matches!(token, Token::Name(_)) && self.runs.last().is_none_or(|run| run.has_numbers) {
            self.runs.push(Run::default());
        }
        let Some(run) = self.runs.last_mut() else { return };
        run.has_numbers |= !matches!(token, Token::Name(_));
        match token {
            Token::Name(ability) => run.names.push(ability),
            Token::Score(score) => run.cells.push(Cell { score, bonuses: Vec::new() }),
            Token::Bonus { bonus, is_bracketed } => {
                let Some(cell) = run.cells.last_mut() else { return };
                // The -14 of `12-14` is no modifier, so 12 is not the score.
                let is_far_off =
                    cell.score.is_some_and(|score| (modifier(score) - bonus).abs() > 1);
                if cell.bonuses.is_empty() && !is_bracketed && is_far_off {
                    cell.score = None;
                }
                cell.bonuses.push(bonus);
            }
        }
    }

    /// The cells that surely belong to an ability.
    fn cells(&self) -> impl Iterator<Item = (Ability, &Cell)> {
        let clear_runs = self.runs.iter().filter(|run| run.is_clear());
        clear_runs.flat_map(|run| run.names.iter().copied().zip(&run.cells))
    }

    pub fn scores(&self) -> [Option<i32>; 6] {
        let mut scores = [None; 6];
        let mut is_seen = [false; 6];
        for (ability, cell) in self.cells() {
            let place = ability as usize;
            scores[place] = if is_seen[place] { None } else { cell.score };
            is_seen[place] = true;
        }
        scores
    }

    /// The saves that are more than the ability's modifier, as 2014 lists them.
    pub fn trained_saves(&self) -> String {
        let mut saves = Vec::new();
        for wanted in Ability::ALL {
            if let Some((ability, cell)) = self.cells().find(|(ability, _)| ability == wanted)
                && let [modifier, save, ..] = cell.bonuses[..]
                && save != modifier
            {
                saves.push(ability.with_bonus(save.into()));
            }
        }
        saves.join(", ")
    }
}

impl Run {
    fn is_clear(&self) -> bool {
        match (&self.names[..], &self.cells[..]) {
            // A modifier or a save may have lost its sign, as in `Con 16 3 3` or `Con 16 +3 5`.
            ([_], [Cell { score: Some(score), bonuses }, next, ..]) => {
                !bonuses.is_empty() || next.score == Some(modifier(*score).abs())
            }
            (names, cells) => names.len() == cells.len(),
        }
    }
}

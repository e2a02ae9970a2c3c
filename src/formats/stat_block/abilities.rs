//! The table of a 5e creature's six abilities.
//!
//! 2014 puts the names above the scores, and 2024 puts each name before its score, modifier and
//! save. In both, a number with no sign is the score of the first name that is still waiting.

use std::collections::VecDeque;

use super::creature::Ability;
use super::ruling::modifier;
use crate::notation::{Named, is_among};

#[derive(Default)]
pub struct AbilityTable {
    pub scores: [Option<i32>; 6],
    waiting: VecDeque<Ability>,
    /// The ability last scored, and how many signed numbers have followed it.
    last: Option<(Ability, usize)>,
    saves: [Option<i32>; 6],
}

enum Token {
    Name(Ability),
    Score(i32),
    Signed(i32),
}

/// `None` unless the line holds nothing but parts of the table.
fn tokens(line: &str) -> Option<Vec<Token>> {
    let (mut tokens, mut rest, mut is_signed) = (Vec::new(), line, None);
    while let Some(first) = rest.chars().next() {
        let is_alike = |c: char| c.is_alphabetic() == first.is_alphabetic() && c.is_alphanumeric();
        let length = if first.is_alphanumeric() {
            rest.find(|c| !is_alike(c)).unwrap_or(rest.len())
        } else {
            first.len_utf8()
        };
        let piece;
        (piece, rest) = rest.split_at(length);
        match first {
            '+' | '(' => is_signed = Some(1),
            '-' | '—' => is_signed = Some(-1),
            ' ' | ')' | ':' | ',' | ';' | '/' => {}
            '0'..='9' => {
                let number = i32::from(piece.parse::<u8>().ok()?);
                tokens.push(
                    is_signed
                        .take()
                        .map_or(Token::Score(number), |sign| Token::Signed(sign * number)),
                );
            }
            _ if is_among(piece, "mod save ability score") => {}
            _ => {
                is_signed = None;
                tokens.push(Token::Name(piece.parse().ok()?));
            }
        }
    }
    Some(tokens)
}

impl AbilityTable {
    /// Whether the line was part of the table.
    pub fn take(&mut self, line: &str) -> bool {
        let Some(tokens) = tokens(line) else { return false };
        // `Wis +4` and `18` may be the end of a line that a PDF has broken.
        let has_names = tokens.iter().any(|token| matches!(token, Token::Name(_)));
        let is_full = self.scores.iter().all(Option::is_some);
        let has_begun = self.last.is_some() || !self.waiting.is_empty();
        let has_scores = tokens.iter().any(|token| matches!(token, Token::Score(_)));
        if (is_full && (has_names || has_scores))
            || (!has_begun && !has_names && !tokens.is_empty())
        {
            return false;
        }
        for token in tokens {
            match (token, &mut self.last) {
                (Token::Name(ability), _) => self.waiting.push_back(ability),
                (Token::Score(score), _) => {
                    let Some(ability) = self.waiting.pop_front() else { continue };
                    self.scores[ability as usize] = Some(score);
                    self.last = Some((ability, 0));
                }
                (Token::Signed(number), Some((ability, count))) => {
                    *count += 1;
                    if *count == 2 {
                        self.saves[*ability as usize] = Some(number);
                    }
                }
                (Token::Signed(_), None) => {}
            }
        }
        true
    }

    /// The saves that are more than the ability's modifier, as 2014 lists them.
    pub fn trained_saves(&self) -> String {
        let trained = Ability::ALL.iter().filter_map(|ability| {
            let (score, save) = (self.scores[*ability as usize]?, self.saves[*ability as usize]?);
            (save != modifier(score)).then(|| format!("{} {save:+}", &ability.spelled()[..3]))
        });
        trained.collect::<Vec<_>>().join(", ")
    }
}

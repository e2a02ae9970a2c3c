//! What real dice showed, as people type it.
//!
//! ```text
//! roll  = term ("," term)*
//! term  = sum | face (("+" | " ") face)+
//! ```
//!
//! In a list of faces, 0 on a ten-sided die is 10.

use super::scanner::Scanner;
use super::words::counted;
use super::{Dice, InputError, Problem, Term};

/// Enough terms for an example to show the pattern.
const TERMS_IN_EXAMPLE: usize = 8;

impl Dice {
    /// Reads a sum for each term, separated by commas.
    pub(crate) fn read_sums(&self, text: &str) -> Result<Vec<i64>, InputError> {
        let checked = read_lists(text).and_then(|lists| {
            if lists.len() != self.terms.len() {
                let wanted = counted(self.terms.len(), "sum");
                return Err(Problem::not_allowed(format!("These dice need {wanted}")));
            }
            self.terms.iter().zip(lists).map(|(term, list)| term.sum_of(&list)).collect()
        });
        checked.map_err(|problem| {
            let terms = self.terms.iter().take(TERMS_IN_EXAMPLE);
            let example: Vec<String> = terms.map(|term| term.middling().to_string()).collect();
            problem.suggest(if example.is_empty() {
                "leaving it empty".into()
            } else {
                example.join(",")
            })
        })
    }
}

impl Term {
    /// Reads one term from a field of its own. A phone's keypad has only a point or a comma, so
    /// either may separate faces, and a lone die's 0 is its face.
    pub fn read_sum(self, text: &str) -> Result<i64, InputError> {
        let faces = text.replace(['.', ','], " ");
        let checked = read_lists(&faces).and_then(|lists| match lists[0][..] {
            [face] if self.count == 1 => self.sum_of_faces(&[face]),
            _ => self.sum_of(&lists[0]),
        });
        checked.map_err(|problem| {
            problem.suggest(format!("the sum, such as {}, or each face", self.middling()))
        })
    }

    fn middling(self) -> i64 {
        self.count * (self.sides + 1) / 2
    }

    fn sum_of(self, numbers: &[i128]) -> Result<i64, Problem> {
        let [sum] = *numbers else { return self.sum_of_faces(numbers) };
        let least = self.count;
        let most = self.count * self.sides;
        let possible = i64::try_from(sum).ok().filter(|sum| (least..=most).contains(sum));
        possible
            .ok_or_else(|| Problem::not_allowed(format!("{} shows {least} to {most}", self.bare())))
    }

    fn sum_of_faces(self, faces: &[i128]) -> Result<i64, Problem> {
        if faces.len() as i64 != self.count {
            let wanted = counted(self.count, "face");
            return Err(Problem::not_allowed(format!("{} shows {wanted}", self.bare())));
        }
        let value = |face: &i128| match i64::try_from(*face) {
            Ok(0) if self.sides == 10 => Ok(10),
            Ok(face) if (1..=self.sides).contains(&face) => Ok(face),
            _ => Err(Problem::not_allowed(format!("One die shows 1 to {}", self.sides))),
        };
        faces.iter().map(value).sum()
    }
}

/// Never empty, and nor is any list in it.
fn read_lists(text: &str) -> Result<Vec<Vec<i128>>, Problem> {
    let mut scanner = Scanner::new(text);
    let mut lists = Vec::new();
    let mut list = Vec::new();
    loop {
        list.push(scanner.whole()?.ok_or_else(|| scanner.unexpected())?);
        if scanner.eat("+") || scanner.is_at("0123456789") {
            continue;
        }
        lists.push(std::mem::take(&mut list));
        if !scanner.eat(",") {
            return scanner.finish().map(|()| lists);
        }
    }
}

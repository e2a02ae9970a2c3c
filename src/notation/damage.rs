//! Dice as people type them, with the words that they put around them.
//!
//! ```text
//! damage = sign? part words? (sign part words? | plus words)*
//! part   = term | whole? "(" sign? term (sign term)* ")" ("x" whole)?
//! sign   = plus | "-" | "+-"
//! plus   = "+" | "plus"
//! term   = whole | (whole | "½")? ("D" | "W") whole? ("/" whole)? ("x" whole)?
//! ```
//!
//! The number before bracketed dice is their average, and is passed over.

use std::str::FromStr;

use super::scanner::{DASHES, Scanner, is_among};
use super::{Dice, InputError, Problem, Term};

const MOST_DICE: i128 = 1000;
const MOST_SIDES: i128 = 100;
const LARGEST_TOTAL: i128 = 10_000_000_000;
const TIMES: &str = "xX×*";
/// Passing over one of these would give a wrong total.
const ARITHMETIC: &str = "or per each every times half halved double doubled twice triple max \
    maximum min minimum minus less divided multiplied die dice exploding reroll drop keep highest \
    lowest level levels rank bonus mod modifier prof pb str dex log wil con int wis cha strength \
    dexterity logic willpower constitution intelligence wisdom charisma one two three four five \
    six seven eight nine ten dozen hundred thousand million";

/// Dice, and the words that came with them: `2d10 cut` is `2D` and `cut`.
#[derive(Clone, Debug, PartialEq)]
pub struct Damage {
    pub dice: Dice,
    /// Kinds of damage or effects, between commas.
    pub words: String,
}

impl FromStr for Damage {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        read(text).map_err(|problem| problem.suggest("2D+3, 1D/2 or 2Dx10"))
    }
}

fn too_large() -> Problem {
    Problem::limit("a total of ten billion")
}

fn read(text: &str) -> Result<Damage, Problem> {
    let mut scanner = Scanner::new(text);
    let mut dice = Dice::flat(0);
    let mut phrases = Vec::new();
    scanner.eat("+");
    loop {
        let sign = if scanner.eat(DASHES) { -1 } else { 1 };
        let part = read_part(&mut scanner)?;
        add(&mut dice, part, sign)?;
        if scanner.is_at_space() {
            phrases.extend(read_words(&mut scanner)?);
        }
        let mut continues = eat_plus(&mut scanner);
        while continues && is_at_word(scanner) {
            phrases.push(read_words(&mut scanner)?.ok_or_else(|| scanner.unexpected())?);
            continues = eat_plus(&mut scanner);
        }
        if !continues && !scanner.is_at(DASHES) {
            break;
        }
    }
    scanner.finish()?;
    let in_range = |total: i128| (-LARGEST_TOTAL..=LARGEST_TOTAL).contains(&total);
    if !(in_range(dice.flat) && in_range(dice.min()) && in_range(dice.max())) {
        return Err(too_large());
    }
    phrases.retain(|phrase| !phrase.is_empty());
    Ok(Damage { dice, words: phrases.join(", ") })
}

fn eat_plus(scanner: &mut Scanner) -> bool {
    scanner.eat("+") || scanner.eat_word("plus")
}

/// Whether a word comes next, and not the letters of `D` or `Dx10`.
fn is_at_word(scanner: Scanner) -> bool {
    let word = scanner.peek_word();
    word.chars().nth(1).is_some() && !is_among(word, "dx wx")
}

/// The words up to the next sign, less `damage`, which says nothing.
fn read_words(scanner: &mut Scanner) -> Result<Option<String>, Problem> {
    let mut phrase = None;
    let mut joint = " ";
    while is_at_word(*scanner) && !is_among(scanner.peek_word(), "plus") {
        let word = scanner.word();
        if is_among(word, ARITHMETIC) {
            return Err(Problem::not_allowed(format!("“{word}” could change the number")));
        }
        let phrase: &mut String = phrase.get_or_insert_default();
        if !is_among(word, "damage dmg") {
            if !phrase.is_empty() {
                phrase.push_str(joint);
            }
            phrase.push_str(word);
        }
        let mut ahead = *scanner;
        joint = " ";
        if ahead.eat_adjacent("-") && !ahead.is_at_space() && is_at_word(ahead) {
            *scanner = ahead;
            joint = "-";
        }
    }
    Ok(phrase)
}

/// Adds `part` times `factor`.
fn add(dice: &mut Dice, part: Dice, factor: i128) -> Result<(), Problem> {
    let flat = part.flat.checked_mul(factor).and_then(|flat| dice.flat.checked_add(flat));
    dice.flat = flat.ok_or_else(too_large)?;
    for term in part.terms {
        let factor = i128::from(term.factor) * factor;
        if factor.abs() > LARGEST_TOTAL {
            return Err(too_large());
        }
        dice.terms.push(Term { factor: factor as i64, ..term });
    }
    if i128::from(dice.count()) > MOST_DICE { Err(Problem::limit("1,000 dice")) } else { Ok(()) }
}

fn read_part(scanner: &mut Scanner) -> Result<Dice, Problem> {
    let mut ahead = *scanner;
    let average = ahead.whole()?;
    let bracket = ahead;
    if !ahead.eat("(") {
        return read_term(scanner);
    }
    let mut sum = Dice::flat(0);
    loop {
        let sign = if ahead.eat(DASHES) { -1 } else { 1 };
        add(&mut sum, read_term(&mut ahead)?, sign)?;
        if !ahead.eat("+") && !ahead.is_at(DASHES) {
            break;
        }
    }
    if !ahead.eat(")") {
        return Err(ahead.unexpected());
    }
    if average.is_some() && sum.terms.is_empty() {
        return Err(bracket.unexpected());
    }
    let mut product = Dice::flat(0);
    add(&mut product, sum, read_factor(&mut ahead)?.into())?;
    *scanner = ahead;
    Ok(product)
}

fn read_term(scanner: &mut Scanner) -> Result<Dice, Problem> {
    let mut ahead = *scanner;
    let halved = ahead.eat("½");
    let number = if halved { None } else { ahead.whole()? };
    if is_at_word(ahead) || !ahead.eat("dDwW") {
        let flat = number.ok_or_else(|| ahead.unexpected())?;
        *scanner = ahead;
        return Ok(Dice::flat(flat));
    }
    *scanner = ahead;
    // Spaces with no sides after them are left, as they set a word apart.
    let mut sides = 10;
    if let Some(typed) = ahead.whole()? {
        sides = typed;
        *scanner = ahead;
    }
    let divisor = if halved { 2 } else { read_after(scanner, "/÷")? };
    let term = Term {
        count: within(number.unwrap_or(1), "The number of dice", MOST_DICE, "1,000 dice")?,
        sides: within(sides, "The number of sides", MOST_SIDES, "100 sides")?,
        divisor: within(divisor, "A divisor", LARGEST_TOTAL, "a divisor of ten billion")?,
        factor: read_factor(scanner)?,
    };
    Ok(Dice { terms: vec![term], flat: 0 })
}

fn read_factor(scanner: &mut Scanner) -> Result<i64, Problem> {
    let factor = if is_at_word(*scanner) { 1 } else { read_after(scanner, TIMES)? };
    within(factor, "A factor", LARGEST_TOTAL, "a total of ten billion")
}

/// The number after one of `marks`, or 1 where there is no mark.
fn read_after(scanner: &mut Scanner, marks: &str) -> Result<i128, Problem> {
    if scanner.eat(marks) { scanner.whole()?.ok_or_else(|| scanner.unexpected()) } else { Ok(1) }
}

fn within(
    number: i128,
    what: &'static str,
    most: i128,
    limit: &'static str,
) -> Result<i64, Problem> {
    match number {
        0 => Err(Problem::NotPositive(what)),
        _ if number > most => Err(Problem::limit(limit)),
        _ => Ok(number as i64),
    }
}

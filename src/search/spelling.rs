//! The ways that one word may be spelled: with accents or punctuation, in the plural, or with a slip.

const APOSTROPHES: [char; 5] = ['\'', '’', '‘', 'ʻ', '`'];

const ACCENTED: [(&str, char); 9] = [
    ("àáâãäåā", 'a'),
    ("çč", 'c'),
    ("èéêëē", 'e'),
    ("ìíîïī", 'i'),
    ("ñ", 'n'),
    ("òóôõöøō", 'o'),
    ("š", 's'),
    ("ùúûüū", 'u'),
    ("ýÿ", 'y'),
];

/// The end of a plural, and what stands there in the singular.
const PLURAL_ENDINGS: [(&str, &str); 11] = [
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("ves", "f"),
    ("ves", "fe"),
    ("ve", "f"),
    ("men", "man"),
    ("mice", "mouse"),
    ("geese", "goose"),
    ("oxen", "ox"),
    ("pi", "pus"),
];

/// Lower case, with no accents or apostrophes, and one space in place of other punctuation.
/// A point between digits stays, as in the size `2.4`.
pub fn simplify(text: &str) -> String {
    let mut simple = String::with_capacity(text.len());
    for (at, letter) in text.char_indices() {
        if letter.is_ascii_alphanumeric() {
            simple.push(letter.to_ascii_lowercase());
        } else if letter == '.' && is_between_digits(text, at) {
            simple.push(letter);
        } else if APOSTROPHES.contains(&letter) {
            continue;
        } else if !is_separator(letter) {
            simple.extend(letter.to_lowercase().map(without_accent));
        } else if !simple.is_empty() && !simple.ends_with(' ') {
            simple.push(' ');
        }
    }
    if simple.ends_with(' ') {
        simple.pop();
    }
    simple
}

fn is_between_digits(text: &str, at: usize) -> bool {
    let is_digit = |letter: char| letter.is_ascii_digit();
    text[..at].ends_with(is_digit) && text[at + 1..].starts_with(is_digit)
}

/// The range is Unicode's dashes, curly quotes and the like.
fn is_separator(letter: char) -> bool {
    letter.is_ascii() || letter.is_whitespace() || matches!(letter, '\u{2010}'..='\u{2027}')
}

fn without_accent(letter: char) -> char {
    let accented = ACCENTED.iter().find(|(accented, _)| accented.contains(letter));
    accented.map_or(letter, |(_, plain)| *plain)
}

/// What `word` might be the plural of. Wrong guesses are harmless, since nothing has those names.
pub fn singulars(word: &str) -> Vec<String> {
    let mut singulars = Vec::new();
    for (plural, singular) in PLURAL_ENDINGS {
        if let Some(stem) = word.strip_suffix(plural)
            && stem.len() + singular.len() > 1
        {
            singulars.push(format!("{stem}{singular}"));
        }
    }
    singulars
}

/// Whether `typed` could be a slip for `word`. A longer word is allowed more, and may be unfinished.
pub fn is_typo(typed: &str, word: &str) -> bool {
    // A wrong digit names another thing, and a wrong first letter is rare.
    if typed.bytes().next() != word.bytes().next() || typed.contains(char::is_numeric) {
        return false;
    }
    let (typed, word) = (typed.as_bytes(), word.as_bytes());
    match typed.len() {
        0..4 => false,
        4..6 => word.len() <= typed.len() + 1 && starts_within(typed, word, 1),
        6..9 => starts_within(typed, word, 1),
        _ => starts_within(typed, word, 2),
    }
}

/// Whether so many slips turn the start of `word` into `typed`.
fn starts_within(typed: &[u8], word: &[u8], slips: u8) -> bool {
    let same = typed.iter().zip(word).take_while(|(a, b)| a == b).count();
    let (typed, word) = (&typed[same..], &word[same..]);
    if typed.is_empty() {
        return true;
    }
    if slips == 0 {
        return false;
    }
    let matches_after = |of_typed: usize, of_word: usize| {
        word.len() >= of_word && starts_within(&typed[of_typed..], &word[of_word..], slips - 1)
    };
    let is_swapped = matches!((typed, word), ([a, b, ..], [c, d, ..]) if a == d && b == c);
    // A letter too many, one left out, a wrong one, or two swapped.
    matches_after(1, 0)
        || matches_after(0, 1)
        || matches_after(1, 1)
        || (is_swapped && matches_after(2, 2))
}

//! Room for text that the browser has yet to set. The widths are generous for the app's serif.

/// In pixels, for text of this size.
pub fn text_width(text: &str, font_size: f64) -> f64 {
    text.chars().map(letter_width).sum::<f64>() * font_size
}

/// As a share of the font's size.
fn letter_width(letter: char) -> f64 {
    match letter {
        ' ' | '.' | ',' | '·' | '′' | '’' | 'i' | 'j' | 'l' | 'f' | 't' => 0.36,
        'm' | 'w' | 'M' | 'W' | '@' | '%' | '…' => 1.0,
        'a'..='z' | '0'..='9' | '″' | '×' => 0.59,
        ..'\u{900}' => 0.82,
        _ => 1.25,
    }
}

/// The text, or as much as fits in `room` with an ellipsis. A number at its end, which tells copies
/// apart, is kept.
pub fn shortened(text: &str, font_size: f64, room: f64) -> String {
    if text_width(text, font_size) <= room {
        return text.into();
    }
    let last_word = text.rsplit(' ').next().unwrap_or_default();
    let is_number = last_word.len() <= 4 && last_word.bytes().all(|byte| byte.is_ascii_digit());
    let ending = format!("…{}", if is_number { last_word } else { "" });
    let mut room_left = room - text_width(&ending, font_size);
    let mut start = String::new();
    for letter in text.chars() {
        room_left -= letter_width(letter) * font_size;
        if room_left < 0.0 {
            break;
        }
        start.push(letter);
    }
    format!("{}{ending}", start.trim_end())
}

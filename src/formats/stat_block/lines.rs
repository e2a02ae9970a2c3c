//! Plain text, markdown and Homebrewery's brews, all as plain lines.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use crate::formats::sheet::Skipped;

#[derive(Clone, Debug, Default)]
pub struct Line {
    /// In the file, counting from 1.
    pub number: usize,
    pub text: String,
    pub is_heading: bool,
    pub starts_paragraph: bool,
}

impl Line {
    pub fn passed_over(&self) -> Skipped {
        Skipped::new(self.number, &self.text, "The text from here is not part of a stat block.")
    }

    pub fn ends_sentence(&self) -> bool {
        self.text.trim_end_matches([')', '"', '”']).ends_with(['.', '!', '?'])
    }
}

#[derive(Default)]
pub struct Document {
    /// None is blank.
    pub lines: Vec<Line>,
    /// The YAML of each `statblock` fence, with its line.
    pub fences: Vec<(usize, String)>,
}

impl Document {
    pub fn new(text: &str) -> Self {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let starts: Vec<usize> = text.match_indices('\n').map(|(at, _)| at + 1).collect();
        let mut writer = Writer::default();
        for (event, range) in Parser::new(&text).into_offset_iter() {
            let number = 1 + starts.partition_point(|start| *start <= range.start);
            match broken_sum(&event, &text[range]) {
                Some(mark) => writer.keep_mark(mark, number),
                None => writer.take(event, number),
            }
        }
        writer.end_line();
        writer.document
    }
}

/// A PDF may break `(2d6 + 4)` so that a line starts with what markdown takes for a list's mark.
fn broken_sum<'a>(event: &Event, source: &'a str) -> Option<&'a str> {
    let source = matches!(event, Event::Start(Tag::Item)).then_some(source.trim_start())?;
    let (mark, rest) = source.split_at(source.find([' ', '\n'])? + 1);
    let is_sign = mark.starts_with(['+', '-']) && rest.starts_with(|c: char| c.is_ascii_digit());
    (is_sign || mark.starts_with(|c: char| c.is_ascii_digit())).then_some(mark)
}

#[derive(Default)]
struct Writer {
    document: Document,
    line: Line,
    is_in_fence: bool,
    is_in_tag: bool,
    is_in_image: bool,
    has_mark: bool,
}

impl Writer {
    fn take(&mut self, event: Event, number: usize) {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind)))
                if kind.trim().eq_ignore_ascii_case("statblock") =>
            {
                self.document.fences.push((number, String::new()));
                self.is_in_fence = true;
            }
            Event::Text(yaml) if self.is_in_fence => {
                self.document
                    .fences
                    .last_mut()
                    .into_iter()
                    .for_each(|(_, fence)| fence.push_str(&yaml));
            }
            Event::End(TagEnd::CodeBlock) => self.is_in_fence = false,
            Event::Start(
                tag @ (Tag::Heading { .. }
                | Tag::Paragraph
                | Tag::Item
                | Tag::CodeBlock(_)
                | Tag::HtmlBlock),
            ) => {
                // A list's mark that was kept stays with the paragraph after it.
                if !std::mem::take(&mut self.has_mark) {
                    self.end_line();
                    self.line.starts_paragraph = true;
                }
                self.is_in_tag = false;
                self.line.is_heading = matches!(tag, Tag::Heading { .. });
            }
            Event::Start(Tag::Image { .. }) => self.is_in_image = true,
            Event::End(TagEnd::Image) => self.is_in_image = false,
            Event::Text(_) if self.is_in_image => {}
            Event::Text(text) | Event::Code(text) => self.write(&text, number),
            Event::Html(html) | Event::InlineHtml(html) => self.write_html(&html, number),
            Event::SoftBreak | Event::HardBreak => self.end_line(),
            _ => {}
        }
    }

    fn keep_mark(&mut self, mark: &str, number: usize) {
        if !self.has_mark {
            self.end_line();
        }
        self.write(mark, number);
        (self.has_mark, self.line.starts_paragraph) = (true, false);
    }

    fn write(&mut self, text: &str, number: usize) {
        for (below, part) in text.split('\n').enumerate() {
            if below > 0 {
                self.end_line();
            }
            if self.line.text.is_empty() {
                self.line.number = number + below;
            }
            self.line.text += part;
        }
    }

    /// Keeps the text between the tags.
    fn write_html(&mut self, html: &str, number: usize) {
        for piece in html.split_inclusive(['<', '>']) {
            if !self.is_in_tag {
                self.write(
                    &piece.trim_end_matches('<').replace("&nbsp;", " ").replace("&minus;", "-"),
                    number,
                );
            } else if ["br", "/p", "/tr", "/h", "/li", "/div"]
                .iter()
                .any(|tag| piece.starts_with(tag))
            {
                self.end_line();
            } else if piece.starts_with("/t") {
                self.line.text.push(' ');
            }
            self.is_in_tag = piece.ends_with('<') || (self.is_in_tag && !piece.ends_with('>'));
        }
    }

    fn end_line(&mut self) {
        self.has_mark = false;
        let source = std::mem::take(&mut self.line.text);
        let source = source.trim_start_matches(['>', '#', ' ', '\t', '•']);
        // Obsidian opens a callout with `[!kind]`, and Homebrewery a box with `{{kind`.
        let callout = source.strip_prefix("[!").and_then(|rest| rest.split_once(']'));
        let source = callout.map_or(source, |(_, title)| title.trim_start_matches(['-', '+']));
        let text = match source {
            layout if layout.starts_with('\\') => String::new(),
            brew if brew.bytes().any(|byte| matches!(byte, b'{' | b'}' | b':')) => {
                let before_box = brew.split("{{").next().unwrap_or("");
                tidy(&before_box.replace("::", " ").replace("}}", " "))
            }
            plain => tidy(plain),
        };
        if text.contains(char::is_alphanumeric) {
            self.document.lines.push(Line { text, ..std::mem::take(&mut self.line) });
        }
    }
}

/// One spelling for what typesetting and markup spell in many ways.
pub fn tidy(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len());
    for character in text.chars() {
        let plain = match character {
            letter if letter.is_ascii_alphanumeric() => letter,
            '*' | '_' | '\u{ad}' | '\u{200b}' | '\u{feff}' => continue,
            '−' | '–' | '‐' | '‑' => '-',
            '’' | '‘' => '\'',
            '|' => ' ',
            space if space.is_whitespace() => ' ',
            other => other,
        };
        if !(matches!(plain, ' ' | '-') && tidy.as_bytes().last() == Some(&(plain as u8))) {
            tidy.push(plain);
        }
    }
    tidy.trim().into()
}

/// What follows `label` at the start of `text`, whatever the letter case and the spaces.
pub fn after_label<'a>(text: &'a str, label: &str) -> Option<&'a str> {
    // Every line is tried against every label, and nearly all differ at the first letter.
    let mut rest = text.trim_ascii_start();
    if !rest.as_bytes().first()?.eq_ignore_ascii_case(label.as_bytes().first()?) {
        return None;
    }
    for wanted in label.chars().filter(|c| *c != ' ') {
        rest = rest.trim_ascii_start().strip_prefix(|c: char| c.eq_ignore_ascii_case(&wanted))?;
    }
    Some(rest.trim_start_matches([':', ' ']))
}

/// The whole number that `text` starts with, which may have its thousands grouped.
pub fn leading_number(text: &str) -> Option<i32> {
    let figure = text.split(|c: char| !c.is_ascii_digit() && c != ',').next()?;
    let number = figure.trim_end_matches(',').parse::<crate::rules::Stat>().ok();
    number.map(|number| number.get())
}

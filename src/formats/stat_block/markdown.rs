//! Plain text, markdown and Homebrewery's brews, all as plain lines.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use super::lines::{Line, starts_with_digit, tidy};
use super::tags;

#[derive(Default)]
pub struct Document {
    /// None is blank.
    pub lines: Vec<Line>,
    pub fences: Vec<Fence>,
}

/// One of Obsidian's `statblock` fences.
pub struct Fence {
    pub line: usize,
    pub yaml: String,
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
    if !matches!(event, Event::Start(Tag::Item)) {
        return None;
    }
    let source = source.trim_start();
    let (mark, rest) = source.split_at(source.find([' ', '\n'])? + 1);
    let is_sign = mark.starts_with(['+', '-']) && starts_with_digit(rest);
    (is_sign || starts_with_digit(mark)).then_some(mark)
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
                self.document.fences.push(Fence { line: number, yaml: String::new() });
                self.is_in_fence = true;
            }
            Event::Text(yaml) if self.is_in_fence => {
                if let Some(fence) = self.document.fences.last_mut() {
                    fence.yaml.push_str(&yaml);
                }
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
        self.has_mark = true;
        self.line.starts_paragraph = false;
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
        const LINE_ENDS: [&str; 6] = ["br", "/p", "/tr", "/h", "/li", "/div"];
        for piece in html.split_inclusive(['<', '>']) {
            if !self.is_in_tag {
                let text = piece.trim_end_matches('<');
                self.write(&text.replace("&nbsp;", " ").replace("&minus;", "-"), number);
            } else if LINE_ENDS.iter().any(|tag| piece.starts_with(tag)) {
                self.end_line();
            } else if piece.starts_with("/t") {
                self.line.text.push(' ');
            }
            self.is_in_tag = piece.ends_with('<') || (self.is_in_tag && !piece.ends_with('>'));
        }
    }

    fn end_line(&mut self) {
        self.has_mark = false;
        let source = tags::spell_out(std::mem::take(&mut self.line.text));
        let text = without_layout(&source);
        if text.contains(char::is_alphanumeric) {
            self.document.lines.push(Line { text, ..std::mem::take(&mut self.line) });
        }
    }
}

/// Drops the marks that markdown itself does not know.
fn without_layout(line: &str) -> String {
    let mut line = line.trim_start_matches(['>', '#', ' ', '\t', '•']);
    // Obsidian opens a callout with `[!kind]`.
    if let Some((_, title)) = line.strip_prefix("[!").and_then(|rest| rest.split_once(']')) {
        line = title.trim_start_matches(['-', '+']);
    }
    // Homebrewery has commands such as `\column`, and opens a box with `{{kind`.
    if line.starts_with('\\') {
        return String::new();
    }
    let before_box = line.split("{{").next().unwrap_or("");
    tidy(&before_box.replace("::", " ").replace("}}", " "))
}

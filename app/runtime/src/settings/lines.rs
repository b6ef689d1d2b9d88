//! Reads TOML one entry at a time, so that a slip on one line costs no other.

use std::ops::Range;

use toml_edit::{Document, Value};

/// The longest list or text, under a key of someone else's, that is followed to its end.
const MOST_LINES_A_VALUE: usize = 100;

pub(super) struct Entry {
    /// From 1.
    pub(super) line: usize,
    pub(super) key: String,
    /// Without its quotes. `None` for what is neither text, a number nor a word.
    pub(super) value: Option<String>,
    /// Where the value is written, in bytes.
    pub(super) place: Range<usize>,
}

#[derive(Default)]
pub(super) struct Outline {
    pub(super) entries: Vec<Entry>,
    /// The numbers of the lines that are not `key = value`.
    pub(super) strays: Vec<usize>,
    /// Where the last entry ends. What follows a `[section]` is not ours.
    pub(super) end: usize,
}

pub(super) fn outline(text: &str) -> Outline {
    // A bare carriage return ends a line too. No byte changes place.
    let lines: Vec<_> = text.split("\r\n").map(|line| line.replace('\r', "\n")).collect();
    let text = lines.join("\r\n");
    let mut outline = Outline { end: text.len(), ..Outline::default() };
    let (mut start, mut line) = (text.len() - text.trim_start_matches('\u{FEFF}').len(), 1);
    while let Some(first) = text[start..].split_inclusive('\n').next() {
        let mut length = first.len();
        match first.trim_start().chars().next() {
            None | Some('#') => {}
            Some('[') => {
                outline.end = outline.end.min(start);
                break;
            }
            Some(_) => match strict(&text[start..]).or_else(|| loose(first)) {
                Some((entry, taken)) => {
                    let place = start + entry.place.start..start + entry.place.end;
                    outline.entries.push(Entry { line, place, ..entry });
                    (length, outline.end) = (taken, start + taken);
                }
                None => outline.strays.push(line),
            },
        }
        line += text[start..start + length].matches('\n').count();
        start += length;
    }
    outline
}

/// The valid entry that `text` starts with, and its length.
fn strict(text: &str) -> Option<(Entry, usize)> {
    let (_, value) = text.lines().next()?.split_once('=')?;
    let may_go_on = ["[", "{", "\"\"\"", "'''"].iter().any(|it| value.trim().starts_with(it));
    let mut length = 0;
    let lines = text.split_inclusive('\n').take(if may_go_on { MOST_LINES_A_VALUE } else { 1 });
    let document = lines.into_iter().find_map(|line| {
        length += line.len();
        Document::parse(&text[..length]).ok()
    })?;
    let (key, item) = document.iter().next()?;
    let value = match item.as_value() {
        Some(Value::String(text)) => Some(text.value().clone()),
        Some(Value::Integer(number)) => Some(number.value().to_string()),
        Some(Value::Float(number)) => Some(number.value().to_string()),
        Some(Value::Boolean(switch)) => Some(switch.value().to_string()),
        _ => None,
    };
    let place = item.span().unwrap_or_default();
    Some((Entry { line: 0, key: key.to_owned(), value, place }, length))
}

/// What TOML forbids and a person means all the same: `theme = rgb`, `Full Screen = TRUE`.
fn loose(line: &str) -> Option<(Entry, usize)> {
    let (key, rest) = line.split_once('=')?;
    let quoted = rest.trim().strip_prefix(['"', '\'', '“', '«']);
    let written = rest.split(" #").next()?.trim();
    let value = match quoted {
        Some(_) => (written.chars().skip(1).collect::<String>())
            .strip_suffix(['"', '\'', '”', '»'])
            .map(str::to_owned),
        None => Some(written.to_owned()),
    };
    let start = key.len() + 1 + rest.find(written)?;
    let place = start..start + written.len();
    Some((Entry { line: 0, key: key.trim().to_owned(), value, place }, line.len()))
}

//! `settings.toml`, which people edit too. A save rewrites only the values that have changed.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use plafee_engines::tidy;

use super::keys::{Expected, is_same_word, slots};
use super::{Settings, lines};
use crate::{StorageError, platform};

const MAX_SIZE: usize = 64 << 10;
/// A file of something else altogether is not worth a message for each line.
const MOST_FAULTS: usize = 5;
const MOST_QUOTED: usize = 40;
const HEADING: &str = "# PLAFEE's settings. Changes made here apply at the next launch.\n";

/// A line of the settings file that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingFault {
    /// From 1.
    pub line: usize,
    pub problem: SettingProblem,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingProblem {
    BadValue {
        key: &'static str,
        found: String,
        expected: Expected,
    },
    /// The key has another value on an earlier line. The later one holds.
    Repeated {
        key: &'static str,
        earlier: usize,
    },
    NotASetting,
    NotUtf8,
}

impl fmt::Display for SettingFault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "line {}: ", self.line)?;
        match &self.problem {
            SettingProblem::BadValue { key, found, expected } => {
                write!(out, "{key} cannot be {found}; it takes {expected}")
            }
            SettingProblem::Repeated { key, earlier } => {
                write!(out, "{key} is already set on line {earlier}")
            }
            SettingProblem::NotASetting => out.write_str("write it as key = value"),
            SettingProblem::NotUtf8 => out.write_str("save the file as UTF-8"),
        }
    }
}

pub(crate) struct SettingsFile {
    path: PathBuf,
    /// In force in this run.
    pub(crate) settings: Settings,
    /// As this copy of the app last read or wrote them. Only what differs is its to write.
    saved: Settings,
}

impl SettingsFile {
    /// Whatever is wrong with the file goes to `warnings`, and the file stays where it is.
    pub(crate) fn open(path: PathBuf, warnings: &mut Vec<StorageError>) -> Self {
        let bytes = read(&path).map_err(|fault| warnings.push(fault)).ok().flatten();
        let (settings, faults) = parse(&bytes.unwrap_or_default());
        if !faults.is_empty() {
            warnings.push(StorageError::Settings { path: path.clone(), faults });
        }
        Self { path, saved: settings.clone(), settings }
    }

    pub(crate) fn save(&mut self, settings: Settings) -> Result<(), StorageError> {
        self.settings = settings;
        let _turn = platform::take_turn(&self.path).map_err(StorageError::writing(&self.path))?;
        let bytes = read(&self.path)?.unwrap_or_else(|| template(self.saved.clone()).into_bytes());
        let (_, faults) = parse(&bytes);
        if !faults.is_empty() {
            return Err(StorageError::Settings { path: self.path.clone(), faults });
        }
        let mut text = String::from_utf8_lossy(&bytes).into_owned();
        for (old, new) in written(self.saved.clone()).iter().zip(written(self.settings.clone())) {
            if *old != new {
                set(&mut text, new.0, &new.1);
            }
        }
        // A link into someone's dotfiles stays a link.
        let target = self.path.canonicalize().unwrap_or_else(|_| self.path.clone());
        platform::replace(&target, text.as_bytes()).map_err(StorageError::writing(&self.path))?;
        self.saved = self.settings.clone();
        Ok(())
    }
}

fn read(path: &Path) -> Result<Option<Vec<u8>>, StorageError> {
    let cause = match platform::read(path, MAX_SIZE + 1) {
        Ok(bytes) if bytes.len() <= MAX_SIZE => return Ok(Some(bytes)),
        Ok(_) => io::Error::other(format!("it is larger than {} KiB", MAX_SIZE >> 10)),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(cause) => cause,
    };
    Err(StorageError::Read { path: path.to_owned(), cause })
}

fn parse(bytes: &[u8]) -> (Settings, Vec<SettingFault>) {
    let (mut settings, text) = (Settings::default(), String::from_utf8_lossy(bytes));
    // UTF-16, as Notepad offers: no line of it can be read.
    if bytes.contains(&0) {
        return (settings, vec![SettingFault { line: 1, problem: SettingProblem::NotUtf8 }]);
    }
    let outline = lines::outline(&text);
    let garbled: Vec<usize> = ((1..).zip(bytes.split(|&byte| byte == b'\n')))
        .filter_map(|(line, bytes)| str::from_utf8(bytes).is_err().then_some(line))
        .collect();
    let mut faults: Vec<_> = (garbled.iter().map(|&line| (line, SettingProblem::NotUtf8)))
        .chain(outline.strays.iter().map(|&line| (line, SettingProblem::NotASetting)))
        .collect();
    for (key, mut slot) in slots(&mut settings) {
        let mut last_good: Option<(usize, String)> = None;
        let entries = outline.entries.iter().filter(|entry| is_same_word(&entry.key, key));
        for entry in entries.filter(|entry| !garbled.contains(&entry.line)) {
            if entry.value.as_ref().and_then(|typed| slot.set(typed)).is_none() {
                let found = tidy(&text[entry.place.clone()]).chars().take(MOST_QUOTED).collect();
                let found = if entry.place.is_empty() { "\"\"".to_owned() } else { found };
                let expected = slot.expected();
                faults.push((entry.line, SettingProblem::BadValue { key, found, expected }));
                continue;
            }
            let value = slot.value().to_string();
            if let Some((earlier, other)) = last_good.replace((entry.line, value.clone()))
                && other != value
            {
                faults.push((entry.line, SettingProblem::Repeated { key, earlier }));
            }
        }
    }
    faults.sort_by_key(|(line, _)| *line);
    let faults = faults.into_iter().take(MOST_FAULTS);
    (settings, faults.map(|(line, problem)| SettingFault { line, problem }).collect())
}

/// Each key with its value in TOML.
fn written(mut settings: Settings) -> Vec<(&'static str, String)> {
    slots(&mut settings).iter().map(|(key, slot)| (*key, slot.value().to_string())).collect()
}

/// Every key, with what it takes where that is not plain.
fn template(mut settings: Settings) -> String {
    let mut text = HEADING.to_owned();
    for (key, slot) in slots(&mut settings) {
        let value = slot.value();
        let is_plain = value.is_bool() || key == "version";
        let help = if is_plain { String::new() } else { format!("  # {}", slot.expected()) };
        text += &format!("{key} = {value}{help}\n");
    }
    text
}

/// Leaves every other byte as it is.
fn set(text: &mut String, key: &str, value: &str) {
    let outline = lines::outline(text);
    let mut entries = outline.entries.iter().filter(|it| is_same_word(&it.key, key)).peekable();
    if entries.peek().is_none() {
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let before = text[..outline.end].trim_start_matches('\u{FEFF}');
        let gap = if before.is_empty() || before.ends_with('\n') { "" } else { line_end };
        text.insert_str(outline.end, &format!("{gap}{key} = {value}{line_end}"));
    }
    entries.rev().for_each(|entry| text.replace_range(entry.place.clone(), value));
}

//! What this device remembers of its person.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

const FORMAT_VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// The name last typed.
    pub name: String,
    /// Has confirmed being 18 or over.
    pub adult: bool,
}

/// The file, with whatever else a person or a later version has put in it.
#[derive(Debug, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PreferencesFile {
    version: u32,
    #[serde(flatten)]
    pub(crate) preferences: Preferences,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

impl Default for PreferencesFile {
    fn default() -> Self {
        Self { version: FORMAT_VERSION, preferences: Preferences::default(), unknown: Map::new() }
    }
}

impl PreferencesFile {
    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Self, serde_json::Error> {
        serde_json::from_slice(bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes))
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let text = serde_json::to_string_pretty(self).expect("preferences have only text keys");
        format!("{text}\n").into_bytes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GOLDEN: &str = "{\n  \"version\": 1,\n  \"name\": \"Zoé\",\n  \"adult\": true\n}\n";

    #[test]
    fn version_1_reads_and_writes_as_it_always_has() {
        let file = PreferencesFile::from_bytes(GOLDEN.as_bytes()).unwrap();
        assert_eq!(file.preferences, Preferences { name: "Zoé".to_owned(), adult: true });
        assert_eq!(file.to_bytes(), GOLDEN.as_bytes());
    }

    #[test]
    fn a_file_saved_by_another_editor_keeps_its_unknown_keys() {
        let file = PreferencesFile::from_bytes(
            "\u{FEFF}{\r\n\"name\": \"Zoé\", \"theme\": \"rgb\"\r\n}".as_bytes(),
        )
        .unwrap();
        assert_eq!(file.preferences.name, "Zoé");
        assert!(String::from_utf8(file.to_bytes()).unwrap().contains("\"theme\": \"rgb\""));
    }
}

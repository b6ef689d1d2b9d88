use std::collections::BTreeSet;
use std::path::Path;

use plafee_engines::Values;

use crate::look::{Language, Look, all_strings};
use crate::tables::CABINETS;
use crate::theme::Theme;

/// Each message's key, with the arguments that it uses.
fn messages(source: &str) -> Vec<(&str, BTreeSet<&str>)> {
    let mut messages = Vec::new();
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            messages.push((line.split(' ').next().unwrap(), BTreeSet::new()));
        }
        for rest in line.split('$').skip(1) {
            let argument = rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
            messages.last_mut().unwrap().1.insert(argument);
        }
    }
    messages
}

fn sources(folder: &Path) -> String {
    let read = |path: &Path| match path.is_dir() {
        true if path.ends_with("tests") => String::new(),
        true => sources(path),
        false => std::fs::read_to_string(path).unwrap(),
    };
    folder.read_dir().unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn both_languages_hold_the_same_keys_with_the_same_arguments() {
    for strings in all_strings() {
        assert_eq!(messages(strings.english), messages(strings.french));
    }
}

#[test]
fn every_key_that_the_code_says_exists() {
    let known: BTreeSet<_> =
        all_strings().flat_map(|strings| messages(strings.english)).map(|(key, _)| key).collect();
    let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let code: String = code.lines().filter(|line| !line.trim().starts_with("//")).collect();
    let said: Vec<&str> = (code.split("say!(").skip(1))
        .filter_map(|call| call.split_once(',')?.1.trim().strip_prefix('"')?.split('"').next())
        .collect();
    assert!(said.len() > 100);
    assert_eq!(said.into_iter().filter(|key| !known.contains(key)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_game_option_and_value_has_a_name() {
    for language in [Language::English, Language::French] {
        let look = Look::new(Theme::MODERN, language);
        for game in CABINETS.iter().map(|cabinet| cabinet.game()) {
            let mut keys = ["name", "motto", "pitch", "rules"].map(String::from).to_vec();
            for spec in game.info().options {
                keys.push(format!("option-{}", spec.key));
                if let Values::OneOf(values) = spec.values {
                    let words = values.iter().filter(|value| value.parse::<u32>().is_err());
                    keys.extend(words.map(|value| format!("option-{}-{value}", spec.key)));
                }
            }
            for key in keys.iter().map(|key| format!("{}-{key}", game.id())) {
                assert!(look.try_say(&key, None).is_some(), "{key} is missing in {language:?}");
            }
        }
    }
}

#[test]
fn a_locale_picks_its_language() {
    let picked = ["fr-CA", "FR_fr.UTF-8", "en-GB", "fry", ""].map(Language::of);
    let (french, english) = (Some(Language::French), Some(Language::English));
    assert_eq!(picked, [french, french, english, None, None]);
}

use serde_json::{Value, json};

use super::super::save::upgrade;
use super::*;

const SAVE: &str = include_str!("save-1.json");
const BACKLOG: &str = include_str!("backlog-1.json");

#[test]
fn version_1_is_read_and_written_as_it_always_was() {
    let save = Save::from_json(&format!("\u{feff}{SAVE}\r\n")).unwrap();
    assert_eq!(save.to_json(), SAVE.trim());
    assert_near(Marsh::new(save).output(), 313.5);

    let backlog = Backlog::from_json(BACKLOG).unwrap();
    assert_eq!(backlog.to_json(), BACKLOG.trim());
    assert_eq!(Cabinet::new(0, Some(backlog), 0).marsh().unwrap().save().owned[0], 27);
}

#[test]
fn upgrades_apply_once_each_and_a_newer_save_is_left_alone() {
    let steps: [fn(&mut Value); 2] = [
        |save| save["dna"] = (save["dna"].as_u64().unwrap() + 1).into(),
        |save| save["dna"] = (save["dna"].as_u64().unwrap() * 10).into(),
    ];
    let mut save = json!({"version": 1, "dna": 1});
    for (known, expected) in [(2, Ok(())), (2, Ok(())), (1, Err(SaveError::Newer(3)))] {
        assert_eq!(upgrade(&mut save, &steps[..known]), expected);
        assert_eq!(save, json!({"version": 3, "dna": 20}));
    }
    assert_eq!(Save::from_json(r#"{"version": 2}"#), Err(SaveError::Newer(2)));
    assert_eq!(Reply::from_json(json!({"save": {"version": 2}})), Err(SaveError::Newer(2)));
}

#[test]
fn a_damaged_save_is_refused() {
    let edits = [
        ("1234.5", "-1"),
        ("1234.5", "1e999"),
        ("[25,", "[4001,"),
        ("[2,1,", "[6,1,"),
        ("[3,2,0]", "[4000000000,2,0]"),
        ("\"convergence\":0", "\"convergence\":1"),
        ("412", "18446744073709551615"),
        ("\"version\":1", "\"version\":0"),
    ];
    let edited = edits.map(|(from, to)| SAVE.replace(from, to));
    for json in edited.iter().map(String::as_str).chain(["", "[]", "7", &SAVE[..99]]) {
        assert!(matches!(Save::from_json(json), Err(SaveError::Damaged(_))), "{json}");
    }
    assert!(Backlog::from_json(&BACKLOG.replace("9500.25", "-1")).is_err());
}

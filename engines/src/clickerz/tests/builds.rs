use super::*;

const LINE: &str = "CZ1-S7.2-M4.0-A3.0-C1";

#[test]
fn a_build_is_read_as_it_is_pasted() {
    for typed in [LINE, "\u{feff} cz1 - s7.2\u{a0}–m4.0-A3.0-c1\r\n"] {
        let build: Build = typed.parse().unwrap();
        assert_eq!(build.to_string(), LINE);
        assert_eq!(build.cost(), 1011 + 1000 + 86 + 32 + 1000);
    }
    assert!("CZ1-S7.50-M7.50-A7.50-C5".parse::<Build>().unwrap().cost() > 1 << 56);
}

#[test]
fn a_malformed_build_names_its_fault() {
    use BuildError::*;
    for (typed, fault) in [
        ("", NotABuild),
        ("hello", NotABuild),
        (&LINE.repeat(99), NotABuild),
        ("CZ2-S7.2-M4.0-A3.0-C1", Version(2)),
        ("CZ1-M4.0-S7.2-A3.0-C1", Missing('S')),
        ("CZ1-S7.2-M4.0-A3.0", Missing('C')),
        ("CZ1-S7.2-M4-A3.0-C1", Unreadable('M')),
        ("CZ1-S7.2-M4.0-A+3.0-C1", Unreadable('A')),
        ("CZ1-S7.2-M4.0-A3.0-Cé", Unreadable('C')),
        ("CZ1-S7.2-M4.0-A3.0-C1-X", Trailing),
        ("CZ1-S8.0-M4.0-A3.0-C1", TooManyNodes('S')),
        ("CZ1-S7.2-M4.1-A3.0-C1", RankBeforeCapstone('M')),
        ("CZ1-S7.99999999999-M4.0-A3.0-C1", RankTooHigh('S')),
        ("CZ1-S7.2-M4.0-A3.0-C6", NoSuchTier),
        ("CZ1-S7.2-M4.0-A2.0-C1", TierOutOfReach("alpha")),
        ("CZ1-S7.5-M7.5-A7.4-C5", TierOutOfReach("omega")),
    ] {
        assert_eq!(typed.parse::<Build>(), Err(fault), "{typed}");
    }
}

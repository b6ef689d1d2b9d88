use std::fs;

use tempfile::TempDir;

use super::*;

const GOLDEN: &str = include_str!("version-1.toml");

/// No value is the default one.
fn golden() -> Settings {
    Settings {
        name: "Zoé".to_owned(),
        adult: true,
        theme: BuiltInTheme::Rgb,
        rgb_period_ms: 2_500,
        backdrop: Backdrop::Phosphor,
        crt: true,
        animations: Some(Animations::Light),
        effects: Volume { is_on: false, percent: 15 },
        music: Volume { is_on: false, percent: 100 },
        language: Some(Language::French),
        scale: 125,
        full_screen: true,
        streamer_mode: true,
        intro_seen: true,
        marsh_theme: "dawn",
        marsh_particles: "plain",
    }
}

struct Folder(TempDir);

impl Folder {
    fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with(bytes: impl AsRef<[u8]>) -> Self {
        let folder = Self::empty();
        folder.write(bytes);
        folder
    }

    fn write(&self, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join("settings.toml"), bytes).unwrap();
    }

    fn bytes(&self) -> Vec<u8> {
        fs::read(self.0.path().join("settings.toml")).unwrap()
    }

    fn text(&self) -> String {
        String::from_utf8(self.bytes()).unwrap()
    }

    /// With its warnings.
    fn open(&self) -> (SettingsFile, String) {
        let mut warnings = Vec::new();
        let file = SettingsFile::open(self.0.path().join("settings.toml"), &mut warnings);
        (file, warnings.iter().map(ToString::to_string).collect())
    }

    fn settings(&self) -> Settings {
        let (file, warnings) = self.open();
        assert_eq!(warnings, "");
        file.settings
    }
}

fn change(file: &mut SettingsFile, change: impl FnOnce(&mut Settings)) -> Result<(), String> {
    let mut settings = file.settings.clone();
    change(&mut settings);
    file.save(settings).map_err(|fault| fault.to_string())
}

#[test]
fn version_1_reads_and_writes_as_it_always_has() {
    assert_eq!(Folder::with(GOLDEN).settings(), golden());
    let folder = Folder::empty();
    folder.open().0.save(golden()).unwrap();
    assert_eq!(folder.text(), GOLDEN);
}

#[test]
fn the_ways_that_people_type_mean_the_same() {
    let spellings = [
        format!("\u{FEFF}{}", GOLDEN.replace('\n', "\r\n")),
        GOLDEN.replace('\n', "\r"),
        GOLDEN.to_uppercase().replace("ZOÉ", "Zoé"),
        GOLDEN.replace('"', ""),
        GOLDEN.replace('"', "'").replace(" = ", "\t=").replace('\n', " \n\n  "),
        GOLDEN.replace("= \"", "= “").replace('"', "”"),
        GOLDEN.replace("true", "Yes").replace("false", "\"off\"").replace("125", "125 %"),
        GOLDEN.replace("2500", "2_500").replace("= 15", "= 15.0").trim_end().to_owned(),
        GOLDEN.replace("full_screen", "Full Screen").replace("streamer_mode", "streamer-mode"),
    ];
    for text in spellings {
        assert_eq!(Folder::with(&text).settings(), golden(), "{text}");
    }
}

#[test]
fn a_save_keeps_every_byte_that_it_has_no_reason_to_change() {
    let before = "\u{FEFF}# Mine\r\nTHEME = RGB # bright\r\npets = [\r\n  'cat',\r\n]\r\na.b = 1\r\n\r\n[mods]\r\ncrt = 3\r\n";
    let folder = Folder::with(before);
    change(&mut folder.open().0, |it| (it.theme, it.crt) = (BuiltInTheme::Modern, true)).unwrap();
    let after = before.replace("RGB", "\"modern\"").replace("= 1\r\n", "= 1\r\ncrt = true\r\n");
    assert_eq!(folder.text(), after);
}

#[test]
fn a_key_is_added_to_any_file() {
    for text in ["", "\u{FEFF}", "# no line end", "crt = true", "[mods]\nx = 1\n"] {
        let folder = Folder::with(text);
        change(&mut folder.open().0, |it| it.name = "\"A\" # \\ 李".to_owned()).unwrap();
        assert_eq!(folder.settings().name, "\"A\" # \\ 李", "{text}");
    }
}

#[test]
fn a_bad_line_is_named_the_rest_holds_and_the_file_is_left_alone() {
    let cases: [(&[u8], &str); 9] = [
        (b"theme = \"neon\"", "theme cannot be \"neon\"; it takes modern, black_and_white, rgb"),
        (b"scale = 1.5", "scale cannot be 1.5; it takes 50 to 200"),
        (b"music_volume = -1", "music_volume cannot be -1; it takes 0 to 100"),
        (b"adult = [true]", "adult cannot be [true]; it takes true, false"),
        (b"adult =", "adult cannot be \"\""),
        (b"name = \"Zo", "name cannot be \"Zo; it takes up to"),
        (b"name = \"Zo\xE9\"", "save the file as UTF-8"),
        (b"version = 2", "version cannot be 2; it takes 1"),
        (b"theme: rgb", "write it as key = value"),
    ];
    for (line, message) in cases {
        let bytes = [b"crt = true\r\n\r\n", line, b"\r\nlanguage = 'fr'\r\n"].concat();
        let folder = Folder::with(&bytes);
        let (mut file, warning) = folder.open();
        assert!(warning.contains(&format!("settings.toml, line 3: {message}")), "{warning}");
        let rest = Settings { crt: true, language: Some(Language::French), ..Settings::default() };
        assert_eq!(file.settings, rest);
        assert_eq!(change(&mut file, |it| it.scale = 150), Err(warning));
        assert_eq!((file.settings.scale, folder.bytes()), (150, bytes));
    }
}

#[test]
fn a_key_with_two_values_takes_the_later_and_says_so() {
    let (file, warning) = Folder::with("scale = 75\nSCALE = 150\n").open();
    assert_eq!(file.settings.scale, 150);
    assert!(warning.contains("line 2: scale is already set on line 1"), "{warning}");
}

#[test]
fn changes_that_had_to_wait_are_saved_once_the_file_is_mended() {
    let folder = Folder::with("theme = neon\n");
    let (mut file, _) = folder.open();
    change(&mut file, |it| it.crt = true).unwrap_err();
    folder.write("theme = rgb\n");
    change(&mut file, |it| it.scale = 150).unwrap();
    assert_eq!(folder.text(), "theme = rgb\ncrt = true\nscale = 150\n");
}

#[test]
fn a_huge_file_is_refused_and_kept() {
    let folder = Folder::with("#".repeat(70_000));
    let (mut file, warning) = folder.open();
    assert!(warning.ends_with("it is larger than 64 KiB"), "{warning}");
    change(&mut file, |it| it.crt = true).unwrap_err();
    assert_eq!(folder.bytes().len(), 70_000);
}

#[test]
fn two_copies_of_the_app_keep_each_others_changes() {
    let folder = Folder::empty();
    let (mut first, mut second) = (folder.open().0, folder.open().0);
    std::thread::scope(|copies| {
        copies.spawn(|| (51..=70).for_each(|n| change(&mut first, |it| it.scale = n).unwrap()));
        (1..=20).for_each(|n| change(&mut second, |it| it.music.percent = n).unwrap());
    });
    let settings = folder.settings();
    assert_eq!((settings.scale, settings.music.percent), (70, 20));
}

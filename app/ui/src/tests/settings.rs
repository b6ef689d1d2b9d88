use std::time::Duration;

use egui::{Key, Shape, ViewportId};
use plafee_room::{ChatLine, Notice};
use plafee_runtime::{
    Backdrop, BuiltInTheme, Expected, SettingFault, SettingProblem, Settings, StorageError, Volume,
};

use super::bench::{BEN, Bench, CODE, DESKTOP};
use crate::look::{Animations, Language};
use crate::tables::CABINETS;
use crate::theme::Theme;

fn settings(language: Language) -> Bench {
    let mut bench = Bench::home(DESKTOP, language);
    bench.click(if language == Language::French { "Réglages" } else { "Settings" });
    bench
}

impl Bench {
    fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.arcade().settings);
        self.settle();
    }

    /// Whether the last frame asked for another within this many seconds.
    fn repaints_within(&self, seconds: f32) -> bool {
        let output = &self.harness.output().viewport_output[&ViewportId::ROOT];
        output.repaint_delay < Duration::from_secs_f32(seconds)
    }

    /// Whether the code is painted anywhere, or told to a screen reader.
    fn gives_the_code_away(&self) -> bool {
        let is_told = |text: &str| text.to_uppercase().contains(&CODE[5..]);
        let mut shapes = self.harness.output().shapes.iter();
        shapes.any(|it| matches!(&it.shape, Shape::Text(text) if is_told(text.galley.text())))
            || self
                .nodes()
                .iter()
                .any(|(name, node)| is_told(&(node.value().unwrap_or_default() + name)))
    }
}

#[test]
fn every_setting_can_be_changed_by_keyboard_alone() {
    let mut bench = Bench::home(DESKTOP, Language::English);
    let before = bench.arcade().settings.clone();
    let steps = [
        ("Settings", Key::Enter),
        ("Theme: RGB", Key::Enter),
        ("RGB pace: Fast", Key::Space),
        ("Backdrop: Phosphor", Key::Enter),
        ("CRT effect", Key::Space),
        ("Animations: Light", Key::Enter),
        ("Volume of the effects", Key::ArrowRight),
        ("Music", Key::Space),
        ("Interface scale: next", Key::Enter),
        ("Full screen", Key::Space),
        ("Streamer mode", Key::Space),
        ("Language: Français", Key::Enter),
    ];
    for (control, key) in steps {
        bench.tab_to(control);
        bench.settle();
        bench.press(key);
    }
    let after = Settings {
        theme: BuiltInTheme::Rgb,
        rgb_period_ms: 2_000,
        backdrop: Backdrop::Phosphor,
        crt: true,
        animations: Some(Animations::Light),
        effects: Volume { is_on: true, percent: 75 },
        music: Volume { is_on: false, percent: 40 },
        language: Some(Language::French),
        scale: 110,
        full_screen: true,
        streamer_mode: true,
        ..before
    };
    assert_eq!(bench.arcade().settings, after);
    bench.press(Key::Escape);
    assert!(bench.shows("Tu as un code"));
}

#[test]
fn the_rgb_period_is_typed_or_slid_and_a_wrong_one_is_not_taken() {
    let mut bench = settings(Language::English);
    bench.click("Theme: RGB");
    bench.type_into("RGB period", "0");
    assert!(bench.shows("from 1000 to 60000 ms"));
    assert_eq!(bench.arcade().settings.rgb_period_ms, 8_000);
    bench.harness.key_press_modifiers(egui::Modifiers::COMMAND, Key::A);
    bench.harness.event(egui::Event::Text("3 500 ms".to_owned()));
    bench.settle();
    assert_eq!(bench.arcade().settings.rgb_period_ms, 3_500);
    bench.press(Key::Escape);
    bench.tab_to("RGB speed");
    bench.settle();
    bench.press(Key::ArrowRight);
    assert_eq!(bench.arcade().settings.rgb_period_ms, 2_800);
}

#[test]
fn the_rgb_hue_comes_round_in_its_period_and_rests_with_animations_off() {
    let mut bench = Bench::home(DESKTOP, Language::English);
    bench.set(|it| (it.theme, it.rgb_period_ms) = (BuiltInTheme::Rgb, 1_000));
    let hue_after = |bench: &mut Bench, quarters| {
        bench.harness.run_steps(quarters);
        egui::ecolor::Hsva::from(bench.arcade().look.theme.primary).h
    };
    let [first, opposite, again] = [0, 2, 2].map(|quarters| hue_after(&mut bench, quarters));
    assert!((first - opposite).abs() > 0.4 && (first - again).abs() < 0.03);
    bench.set(|it| it.animations = Some(Animations::Off));
    assert_eq!(hue_after(&mut bench, 0), hue_after(&mut bench, 1));
}

#[test]
fn with_animations_off_no_screen_asks_for_frames() {
    let mut bench = Bench::home(DESKTOP, Language::English);
    bench.harness.input_mut().focused = true;
    bench.set(|it| it.theme = BuiltInTheme::Rgb);
    assert!(bench.repaints_within(1.0));
    bench.arcade().dresser.system.animations = Animations::Off;
    bench.harness.run_steps(4);
    assert!(!bench.repaints_within(3_600.0));
    for game in CABINETS.iter().map(|cabinet| cabinet.game()) {
        bench = bench.enter(game.id(), game.info().default_seats.into(), &[]).start(1);
        bench.advance();
        // Time enough for whatever waits its turn to be shown.
        let now = bench.harness.ctx.input(|input| input.time);
        bench.harness.input_mut().time = Some(now + 30.0);
        bench.harness.run_steps(4);
        assert!(!bench.repaints_within(3_600.0), "{}", game.id());
    }
}

#[test]
fn a_card_glides_with_animations_on_and_is_simply_there_with_them_off() {
    for (level, glides) in [(Animations::Light, true), (Animations::Off, false)] {
        let mut bench = Bench::home(DESKTOP, Language::English);
        bench.set(|it| it.animations = Some(level));
        let (ctx, size) = (&bench.harness.ctx, egui::vec2(10.0, 10.0));
        let [from, to] = [0.0, 100.0].map(|x| crate::tables::Pose::new(egui::pos2(x, 0.0), size));
        let entrance = Some((from, ctx.input(|input| input.time) - 0.05));
        assert_eq!(crate::tables::Motion::default().glide(ctx, 0, entrance, to) != to, glides);
    }
}

#[test]
fn streamer_mode_hides_the_code_wherever_it_would_show() {
    for is_on in [false, true] {
        let mut bench = Bench::home(DESKTOP, Language::English);
        bench.set(|it| it.streamer_mode = is_on);
        let check = |bench: &mut Bench, place: &str| {
            bench.settle();
            assert_eq!(bench.gives_the_code_away(), !is_on, "{place}");
        };
        bench.type_into("Room code", CODE);
        check(&mut bench, "the field");
        bench.arcade().home = crate::screens::Home::new("Ann".to_owned());
        bench.arcade().home.last_room = Some(bench.record.clone());
        check(&mut bench, "the last room");
        bench.arcade().enter(BEN, CODE.parse().ok());
        check(&mut bench, "the way in");
        bench = bench.enter("scopa", 2, &[]);
        check(&mut bench, "the lobby");
        bench = bench.start(1);
        bench.click("Room menu");
        check(&mut bench, "the menu");
        bench.press(Key::Escape);
        let text = format!("it's {}, or <{}>", CODE.to_lowercase(), bench.record.invite());
        bench.hear(Notice::Chat(ChatLine { from: BEN, name: "Ben".to_owned(), text }));
        check(&mut bench, "the chat");
    }
}

#[test]
fn a_match_goes_on_behind_the_settings_and_calls_its_player_back() {
    let mut bench = Bench::lobby("connect4", 2, &[]).start(1);
    if bench.view().prompt.is_some() {
        bench.advance();
    }
    bench.click("Room menu");
    bench.click("Settings");
    assert!(bench.shows("Streamer mode") && !bench.shows("Your turn"));
    bench.advance();
    bench.click("Your turn");
    bench.click("Column 1");
    assert!(bench.sent_action().is_some());
}

#[test]
fn a_worn_theme_takes_the_place_of_modern_only() {
    let mut bench = Bench::home(DESKTOP, Language::English);
    let dresser = &mut bench.arcade().dresser;
    dresser.worn = Theme::of_item("amber_screen");
    let choices = [BuiltInTheme::Modern, BuiltInTheme::BlackAndWhite, BuiltInTheme::Rgb];
    let themes = choices.map(|choice| dresser.theme(choice).id);
    assert_eq!(themes, ["amber_screen", "black_and_white", "rgb"]);
}

#[test]
fn the_screen_says_why_it_cannot_save_and_fits_in_both_languages_and_typefaces() {
    let cases = [
        (
            Language::English,
            BuiltInTheme::BlackAndWhite,
            "Line 4: scale cannot be 9. It takes 50 to 200.",
        ),
        (Language::French, BuiltInTheme::Rgb, "scale ne peut pas valoir 9."),
    ];
    for (language, theme, message) in cases {
        let mut bench = settings(language);
        let (found, expected) = ("9".to_owned(), Expected::Number(Settings::SCALES));
        let problem = SettingProblem::BadValue { key: "scale", found, expected };
        let faults = vec![SettingFault { line: 4, problem }];
        let fault = StorageError::Settings { path: "settings.toml".into(), faults };
        bench.arcade().settings_screen.fault = Some(fault);
        bench.set(|it| it.theme = theme);
        assert!(bench.shows(message));
        bench.assert_fits_everywhere("the settings");
    }
}

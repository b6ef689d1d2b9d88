use std::time::{Duration, Instant};

use egui::{Key, Shape};
use plafee_room::{ChatLine, Notice};

use super::bench::{BEN, Bench, DESKTOP};
use crate::look::Language;
use crate::theme::{Face, in_reading_order};

const ARABIC: [&str; 2] = ["عبد", "الله"];

#[test]
fn right_to_left_words_change_places_and_others_keep_theirs() {
    let [first, second] = ARABIC;
    let ordered = in_reading_order(format!("Zoé and {first} {second} win!"));
    assert_eq!(ordered, format!("Zoé and {second} {first} win!"));
    assert_eq!(in_reading_order("李 Жанна (2)".to_owned()), "李 Жанна (2)");
}

#[test]
fn a_name_in_another_script_can_be_edited_and_gets_a_font_from_the_system() {
    let mut bench = Bench::home(DESKTOP, Language::English);
    let is_drawn = |bench: &Bench, character| {
        bench
            .harness
            .ctx
            .fonts_mut(|fonts| fonts.glyph_width(&Face::Heading.sized(16.0), character) > 0.0)
    };
    assert!(is_drawn(&bench, 'Ж') && is_drawn(&bench, '🎲') && !is_drawn(&bench, 'ع'));
    bench.type_into("Your name", &format!(" {}", ARABIC.join(" ")));
    let deadline = Instant::now() + Duration::from_secs(120);
    while !is_drawn(&bench, 'ع') {
        assert!(Instant::now() < deadline, "is a font with Arabic installed, such as DejaVu Sans?");
        std::thread::sleep(Duration::from_millis(50));
        bench.harness.step();
    }
    for key in [Key::End, Key::ArrowLeft, Key::End, Key::Backspace] {
        bench.press(key);
    }
    assert_eq!(bench.arcade().home.name, "Ann عبد الل");
}

#[test]
fn a_long_right_to_left_message_is_read_from_its_top_line_down() {
    let words: Vec<String> = ('א'..='ת').map(|letter| format!("של{letter}ם")).collect();
    let mut bench = Bench::lobby("scopa", 2, &[]);
    bench.hear(Notice::Chat(ChatLine { from: BEN, name: "Ben".into(), text: words.join(" ") }));
    let message = bench.harness.output().shapes.iter().find_map(|it| match &it.shape {
        Shape::Text(text) if text.galley.text().contains(&words[0]) => Some(&text.galley),
        _ => None,
    });
    let message = message.unwrap();
    let lines: Vec<_> = message.text().strip_prefix("Ben ").unwrap().lines().collect();
    assert!(lines.len() > 2 && message.rows.len() == lines.len(), "{lines:#?}");
    let read: Vec<_> = lines.iter().flat_map(|line| line.rsplit(' ')).collect();
    assert_eq!(read, words);
}

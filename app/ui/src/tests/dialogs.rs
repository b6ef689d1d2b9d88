//! Every dialog, over the fullest room.

use egui::Key;
use plafee_runtime::BuiltInTheme;

use super::bench::{ANN, BEN, Bench, PHONE};
use super::crowd::crowded;
use crate::look::Language;
use crate::screens::Dialog;
use crate::tables::CABINETS;

const LANGUAGES: [Language; 2] = [Language::English, Language::French];
const QUESTIONS: [Dialog; 5] =
    [Dialog::Abandon, Dialog::Adult, Dialog::Kick(BEN), Dialog::Leave, Dialog::Stop];

impl Bench {
    fn open_dialog(&mut self, dialog: Dialog) {
        self.arcade().visit.as_mut().unwrap().desk.dialog = Some(dialog);
        self.harness.run_steps(4);
    }

    fn flaws_of(&mut self, dialogs: &[Dialog]) -> Vec<String> {
        let flaws = |&dialog: &Dialog| {
            self.open_dialog(dialog);
            self.flaws().into_iter().map(move |flaw| format!("{dialog:?}: {flaw}"))
        };
        dialogs.iter().flat_map(flaws).collect()
    }
}

#[test]
fn every_dialog_of_a_room_fits_a_phone() {
    let mut flaws = Vec::new();
    for language in LANGUAGES {
        let mut bench = crowded((PHONE, language), "flip7", 8, &[("target", "50")]);
        let people = [Dialog::Person(ANN), Dialog::Person(BEN), Dialog::Seat(1)];
        flaws.extend(bench.flaws_of(&people));
        flaws.extend(bench.flaws_of(&[Dialog::Games, Dialog::Menu, Dialog::Chat]));
        let mut bench = bench.start(3);
        (0..12).for_each(|_| bench.advance());
        flaws.extend(bench.flaws_of(&QUESTIONS));
        flaws.extend(bench.flaws_of(&[Dialog::Menu, Dialog::Moves]));
        bench.skip_to_the_result();
        flaws.extend(bench.flaws_of(&[Dialog::Audit]));
    }
    assert_eq!(flaws, [""; 0]);
}

#[test]
fn every_cabinet_and_its_rules_fit_a_phone_in_both_typefaces() {
    let mut flaws = Vec::new();
    for (language, theme) in
        LANGUAGES.into_iter().zip([BuiltInTheme::BlackAndWhite, BuiltInTheme::Modern])
    {
        for cabinet in CABINETS {
            let mut bench = Bench::home(PHONE, language);
            bench.arcade().settings.theme = theme;
            bench.arcade().home.choose(cabinet);
            bench.harness.run_steps(4);
            flaws.extend(bench.flaws());
            flaws.extend(bench.enter(cabinet.game().id(), 3, &[]).flaws_of(&[Dialog::Rules]));
        }
    }
    assert_eq!(flaws, [""; 0]);
}

#[test]
fn enter_never_confirms_what_cannot_be_undone() {
    let mut bench = Bench::lobby("connect4", 2, &[]).start(1);
    bench.advance();
    bench.press(Key::Tab);
    for question in QUESTIONS {
        bench.open_dialog(question);
        assert_eq!(bench.focused().as_deref(), Some("Cancel"), "{question:?}");
        bench.press(Key::Enter);
        assert_eq!(bench.requests(), [], "{question:?}");
    }
}

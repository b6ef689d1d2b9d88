//! A tree as a line to share, and the question before it is reset.

use egui::Ui;
use plafee_engines::clickerz::{BALANCE, Branch, Build, Command};

use super::Shore;
use super::limbs::TIP;
use super::run::fact_ui;
use crate::art::Icon;
use crate::club::parts::{fault_ui, field_ui};
use crate::look::say;
use crate::theme::Face;
use crate::widgets::{Button, Field, Text, dialog_ui};

/// Past what a build may be, so that a longer line is refused and not cut down to a valid one.
const LONGEST_TYPED: usize = 256;

#[derive(Default)]
pub(super) struct Builds {
    pub is_open: bool,
    typed: String,
}

impl Builds {
    /// The pasted build, which the tree marks out.
    pub(super) fn planned(&self) -> Option<Build> {
        self.typed.parse().ok()
    }

    pub(super) fn ui(&mut self, ui: &Ui, shore: &mut Shore) {
        let (look, theme, save) = (shore.look, &shore.look.theme, shore.marsh.save());
        if !self.is_open {
            return;
        }
        let mut is_done = false;
        let is_open = dialog_ui(ui, look, &say!(look, "clickerz-builds"), 440.0, |ui| {
            let line = save.build.to_string();
            Text::new(&line, Face::Digits, 28.0, theme.bright).show_centred(ui);
            if Button::new(look, say!(look, "clickerz-copy")).icon(Icon::Copy).show(ui) {
                ui.ctx().copy_text(line);
                shore.toasts.tell(say!(look, "clickerz-copied"));
            }
            let field = Field::new(look, say!(look, "clickerz-paste"), LONGEST_TYPED);
            field_ui(ui, look, field.hint("CZ1-S7.2-M4.0-A3.0-C1".to_owned()), &mut self.typed);
            match self.typed.parse::<Build>() {
                Err(_) if self.typed.trim().is_empty() => {}
                Err(fault) => fault_ui(ui, look, &look.build_error(fault)),
                Ok(build) => {
                    summary_ui(ui, shore, &build);
                    let [cost, held] =
                        [build.cost(), save.dna + save.dna_paid].map(|dna| look.amount(dna as f64));
                    Text::body(
                        say!(look, "clickerz-build-cost", cost = cost, held = held),
                        theme.gold,
                    )
                    .show(ui);
                    is_done = Button::new(look, say!(look, "clickerz-build-show"))
                        .icon(Icon::Eye)
                        .show(ui);
                }
            }
        });
        self.is_open = is_open && !is_done;
    }
}

pub(super) fn summary_ui(ui: &mut Ui, shore: &Shore, build: &Build) {
    let look = shore.look;
    for (branch, id) in Branch::ALL.into_iter().zip(["spawning", "marsh", "adaptation"]) {
        let grown = match build.rank(branch) {
            0 => format!("{}/{TIP}", build.nodes(branch)),
            rank => say!(look, "clickerz-rank", rank = rank),
        };
        fact_ui(ui, shore, look.named(id), grown);
    }
    let tier = build.tiers().last().map_or("–".to_owned(), |tier| look.named(tier.id));
    fact_ui(ui, shore, say!(look, "clickerz-convergence"), tier);
}

/// Returns false once closed.
pub(super) fn reset_ui(ui: &Ui, shore: &mut Shore) -> bool {
    let (look, theme, marsh, mut is_done) = (shore.look, &shore.look.theme, shore.marsh, false);
    let (save, fee) = (marsh.save(), marsh.reset_fee());
    let is_open = dialog_ui(ui, look, &say!(look, "clickerz-reset"), 420.0, |ui| {
        let words = say!(look, "clickerz-reset-note", fee = BALANCE.reset_fee);
        Text::body(words, theme.text).show(ui);
        let left = (save.dna + save.dna_paid).checked_sub(fee);
        let lines = [
            ("clickerz-refund", Some(save.dna_paid)),
            ("clickerz-fee", Some(fee)),
            ("clickerz-left", left),
        ];
        for (key, dna) in lines.into_iter().filter_map(|(key, dna)| Some((key, dna?))) {
            fact_ui(
                ui,
                shore,
                say!(look, key),
                say!(look, "clickerz-cost", dna = look.amount(dna as f64)),
            );
        }
        is_done = Button::new(look, say!(look, "clickerz-keep-tree")).leads(true).show(ui);
        let reset =
            Button::new(look, say!(look, "clickerz-reset-now")).colour(theme.ember).filled();
        is_done |= reset.leads(false).show(ui) && shore.command(ui, Command::ResetTree);
    });
    is_open && !is_done
}

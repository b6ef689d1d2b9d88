//! The Evolution Tree, and the card of the node that is picked.

use egui::{Align, Align2, Context, Rect, ScrollArea, Stroke, StrokeKind, Ui, Vec2, vec2};
use plafee_engines::clickerz::{BALANCE, Branch, Build, Command, Effect, Marsh, Status, Tier};

use super::Shore;
use super::art::Glyph;
use super::builds::{Builds, reset_ui};
use super::limbs::{Bud, Limbs, SHORTEST, TIP, node};
use super::run::fact_ui;
use crate::art::{Icon, glow};
use crate::club::parts::figure_at;
use crate::look::{Look, say};
use crate::sound::{self, Cue};
use crate::tables::progress;
use crate::theme::{Face, TARGET};
use crate::widgets::{Button, Cut, Text, columns, hotspot, paint_panel, panel_ui, region, row};

pub(super) struct Tree {
    picked: Bud,
    /// What was last bought, and when.
    bloom: Option<(Bud, f64)>,
    builds: Builds,
    asks_to_reset: bool,
}

impl Default for Tree {
    fn default() -> Self {
        let picked = Bud::Node(Branch::Spawning, 0);
        Self { picked, bloom: None, builds: Builds::default(), asks_to_reset: false }
    }
}

/// A bud as it stands for one build.
struct About {
    name: String,
    effect: String,
    /// `None` once there is no more of it.
    price: Option<u64>,
    /// What must come first.
    needs: Option<String>,
}

impl About {
    fn of(look: &Look, bud: Bud, build: &Build) -> Self {
        let owned = bud.owned(build);
        let Bud::Node(branch, level) = bud else {
            let next = BALANCE.tiers.get(owned as usize);
            let tier = next.unwrap_or(&BALANCE.tiers[BALANCE.tiers.len() - 1]);
            return Self {
                name: format!("{} {}", say!(look, "clickerz-convergence"), look.named(tier.id)),
                effect: look.effect(Effect::Global(tier.factor)),
                price: next.map(|tier| tier.dna),
                needs: (!build.allows(tier)).then(|| tier_needs(look, tier)),
            };
        };
        let (this, reached) = (node(branch, level), build.nodes(branch));
        let effects: Vec<_> = this.effects.iter().map(|&effect| look.effect(effect)).collect();
        let (name, is_next) = (look.named(this.id), level == reached);
        Self {
            name: if level == TIP { format!("{name} {}", owned + 1) } else { name },
            effect: effects.join(" · "),
            price: (level >= reached)
                .then(|| if is_next { build.next_price(branch) } else { this.dna }),
            needs: (level > reached).then(|| {
                say!(look, "clickerz-needs-node", name = look.named(node(branch, level - 1).id))
            }),
        }
    }

    fn is_payable(&self, dna: u64) -> bool {
        self.needs.is_none() && self.price.is_some_and(|price| price <= dna)
    }

    fn terms(&self, look: &Look) -> String {
        match self.price {
            Some(price) => say!(look, "clickerz-cost", dna = look.price(price as f64)),
            None => say!(look, "clickerz-owned"),
        }
    }
}

fn tier_needs(look: &Look, tier: &Tier) -> String {
    match tier.level.checked_sub(TIP + 1) {
        Some(rank) => say!(look, "clickerz-needs-rank", rank = rank + 1),
        None if tier.level == TIP => say!(look, "clickerz-needs-capstones"),
        None => say!(look, "clickerz-needs-level", count = tier.capstones, level = tier.level),
    }
}

impl Tree {
    pub(super) fn pick_cheapest(&mut self, marsh: &Marsh) {
        let build = marsh.save().build;
        let cheapest = Branch::ALL.into_iter().min_by_key(|&branch| build.next_price(branch));
        self.picked = cheapest.map_or(self.picked, |it| Bud::Node(it, build.nodes(it)));
    }

    pub(super) fn grown(&mut self, ctx: &Context, command: &Command) {
        sound::play(ctx, Cue::Evolve);
        self.bloom = Some((self.picked, ctx.input(|input| input.time)));
        if let (Bud::Node(branch, level), Command::Evolve(grown)) = (self.picked, command)
            && branch == *grown
        {
            self.picked = Bud::Node(branch, TIP.min(level + 1));
        }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, shore: &Shore, rect: Rect) {
        let (look, theme) = (shore.look, &shore.look.theme);
        let column = &mut region(ui, "tree", rect);
        ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).show(column, |ui| {
            let limbs = Limbs(row(ui, rect.height().max(SHORTEST)));
            let painter = ui.painter().with_clip_rect(rect);
            limbs.paint(&painter, theme, &shore.scenery, &shore.marsh.save().build);
            Bud::all().for_each(|bud| self.bud_ui(ui, shore, &limbs, bud));

            let mut ground = limbs.0.shrink(8.0).cut_bottom(TARGET);
            let width = if limbs.has_names() { 220.0 } else { TARGET };
            let button = |name, icon| match limbs.has_names() {
                true => Button::new(look, name).icon(icon),
                false => Button::new(look, name).icon_only(icon),
            };
            let reset = button(say!(look, "clickerz-reset"), Icon::Renew).colour(theme.ember);
            let is_grown = shore.marsh.save().build != Build::default();
            self.asks_to_reset |= reset.enabled(is_grown).at(ui, ground.cut_left(width));
            let builds = button(say!(look, "clickerz-builds"), Icon::Copy).colour(theme.focus);
            self.builds.is_open |= builds.at(ui, ground.cut_right(width));
        });
        ui.painter().rect_stroke(rect, 2.0, Stroke::new(1.5, theme.line), StrokeKind::Middle);
    }

    fn bud_ui(&mut self, ui: &Ui, shore: &Shore, limbs: &Limbs, bud: Bud) {
        let (look, theme, painter, save) =
            (shore.look, &shore.look.theme, ui.painter(), shore.marsh.save());
        let (about, owned, at) =
            (About::of(look, bud, &save.build), bud.owned(&save.build), limbs.place(bud));
        let (glyph, radius) = match bud {
            Bud::Convergence => (Glyph::HELIX, 29.0),
            Bud::Node(_, TIP) => (Glyph::ENDLESS, 20.0),
            Bud::Node(branch, level) => (
                Glyph::of_effect(node(branch, level).effects[0]),
                if level + 1 == TIP { 24.0 } else { 20.0 },
            ),
        };
        let rect = Rect::from_center_size(at, Vec2::splat(TARGET));
        let name = say!(look, "option-is", option = about.name.as_str(), value = about.terms(look));
        let response = hotspot(ui, look, rect, format!("{bud:?}"), &name, true);
        if response.clicked() {
            self.picked = bud;
        }

        let (colour, is_payable) = (bud.colour(theme), about.is_payable(save.dna));
        let (fill, edge, ink) = match (owned > 0, about.needs.is_none()) {
            (true, _) => (colour, theme.bright, theme.background),
            (false, true) => (theme.lit(colour, 0.16), colour, colour),
            (false, false) => (theme.panel, theme.lit(theme.dim, 0.5), theme.dim),
        };
        if owned > 0 || is_payable || response.hovered() {
            glow(painter, rect.expand(radius), colour.gamma_multiply(0.4));
        }
        painter.circle(at, radius, fill, Stroke::new(1.5, edge));
        glyph.paint(painter, at, radius * 1.2, ink);
        if self.builds.planned().is_some_and(|plan| bud.owned(&plan) > owned) {
            painter.circle_stroke(at, radius + 2.0, Stroke::new(3.0, theme.gold));
        }
        if self.picked == bud {
            painter.circle_stroke(at, radius + 6.0, Stroke::new(2.0, theme.bright));
        }
        if let Some((_, start)) = self.bloom.filter(|(grown, _)| *grown == bud) {
            let age = progress(ui.ctx(), start, 0.7);
            painter.circle_stroke(at, radius + 60.0 * age, Stroke::new(6.0 * (1.0 - age), colour));
        }
        if let Some(price) = about.price.filter(|_| about.needs.is_none() || limbs.has_names()) {
            let (fill, ink) = if is_payable {
                (theme.gold, theme.background)
            } else {
                (theme.background, theme.text)
            };
            let text = Text::caption(look.price(price as f64), ink);
            let tag = Rect::from_center_size(
                at + vec2(0.0, radius + 1.0),
                vec2(text.width(painter) + 8.0, 15.0),
            );
            painter.rect_filled(tag, 7.0, fill);
            text.paint(painter, tag, Align2::CENTER_CENTER);
        }
        if limbs.has_names() {
            let is_left = matches!(bud, Bud::Node(Branch::Spawning, _));
            let (side, align) = if is_left { (-1.0, Align::Max) } else { (1.0, Align::Min) };
            let place = Rect::from_center_size(at + vec2(side * 92.0, 0.0), vec2(84.0, 32.0));
            let ink = if owned > 0 { theme.bright } else { theme.text };
            Text::caption(about.name, ink).within(ui, place, align);
        }
    }

    pub(super) fn card_at(&mut self, ui: &Ui, shore: &mut Shore, rect: Rect) {
        let (look, theme, save) = (shore.look, &shore.look.theme, shore.marsh.save());
        let (about, colour) =
            (About::of(look, self.picked, &save.build), self.picked.colour(theme));
        paint_panel(ui.painter(), look, rect, colour);
        let mut inside = rect.shrink2(vec2(10.0, 7.0));
        let side = inside.cut_right(116.0);
        let (cost, button) = side.split_top_bottom_at_y(side.bottom() - TARGET);
        let (title, words) = inside.split_top_bottom_at_y(inside.top() + 18.0);
        Text::body(&about.name, colour).at(ui, title, Align2::LEFT_CENTER);
        Text::new(about.terms(look), Face::Digits, 26.0, theme.gold).at(
            ui,
            cost,
            Align2::CENTER_CENTER,
        );
        let lines: Vec<_> = [&about.effect].into_iter().chain(&about.needs).cloned().collect();
        Text::body(lines.join("\n"), theme.bright).within(ui, words, Align::Min);
        let is_ready = about.is_payable(save.dna) && shore.view.status == Status::Playing;
        let evolve = Button::new(look, say!(look, "clickerz-evolve")).colour(colour).filled();
        if evolve.enabled(is_ready).at(ui, button) {
            let command = match self.picked {
                Bud::Node(branch, _) => Command::Evolve(branch),
                Bud::Convergence => Command::Converge,
            };
            shore.command(ui, command);
        }
    }

    /// What stands beside the tree on a wide screen.
    pub(super) fn side_ui(&mut self, ui: &mut Ui, shore: &mut Shore) {
        let (look, theme, save) = (shore.look, &shore.look.theme, shore.marsh.save());
        let figures = [
            ("clickerz-dna", save.dna, theme.focus),
            ("clickerz-dna-paid", save.dna_paid, theme.text),
        ];
        for ((key, dna, ink), place) in figures.into_iter().zip(columns(row(ui, 76.0), 2)) {
            figure_at(ui, look, place, (&say!(look, key), &look.amount(dna as f64)), ink);
        }
        let card = row(ui, 116.0);
        self.card_at(ui, shore, card);
        panel_ui(ui, look, &say!(look, "clickerz-tree"), |ui| {
            super::builds::summary_ui(ui, shore, &save.build);
            Text::caption(say!(look, "clickerz-tree-note"), theme.dim).show(ui);
        });
        panel_ui(ui, look, &say!(look, "clickerz-convergence"), |ui| {
            for tier in &BALANCE.tiers {
                let name = format!("{} ×{}", look.named(tier.id), look.factor(tier.factor));
                let is_owned = save.build.tiers().iter().any(|it| it.id == tier.id);
                let cost = say!(look, "clickerz-cost", dna = look.price(tier.dna as f64));
                fact_ui(
                    ui,
                    shore,
                    name,
                    if is_owned { say!(look, "clickerz-owned") } else { cost },
                );
            }
        });
    }

    pub(super) fn dialogs_ui(&mut self, ui: &Ui, shore: &mut Shore) {
        self.builds.ui(ui, shore);
        self.asks_to_reset = self.asks_to_reset && reset_ui(ui, shore);
    }
}

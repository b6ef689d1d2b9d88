//! The cabinet's layout: the counter, the pond, and the tabs beside or under it.

use egui::{
    Align, Align2, Context, Key, Modifiers, Rect, ScrollArea, Stroke, StrokeKind, Ui, WidgetInfo,
    WidgetType, vec2,
};
use plafee_engines::clickerz::{Branch, Command};

use super::art::{FACADE, Glyph};
use super::pond::Pond;
use super::rebirth::Rebirth;
use super::shop::Shop;
use super::tree::Tree;
use super::{Shore, awards, dialogs, generation, run, wardrobe};
use crate::art::Icon;
use crate::look::{Look, say};
use crate::screens::{is_wide, stage};
use crate::sound::{self, Cue};
use crate::theme::{Face, TARGET};
use crate::widgets::{
    Button, Cut, Text, announce, columns, hotspot, paint_title, region, scroll_by_keys,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
enum Tab {
    #[default]
    Marsh,
    Tree,
    Wardrobe,
    Awards,
    Run,
}

const TABS: [(Tab, &str, Glyph); 5] = [
    (Tab::Marsh, "clickerz-tab-marsh", Glyph::LILY),
    (Tab::Tree, "clickerz-tab-tree", Glyph::TREE),
    (Tab::Wardrobe, "clickerz-tab-wardrobe", Glyph::HAT),
    (Tab::Awards, "clickerz-tab-awards", Glyph::STAR),
    (Tab::Run, "clickerz-tab-run", Glyph::CURVE),
];

#[derive(Default)]
pub(super) struct Hall {
    tab: Tab,
    pond: Pond,
    shop: Shop,
    tree: Tree,
    shows_rules: bool,
    shows_preview: bool,
    rebirth: Option<Rebirth>,
}

impl Hall {
    pub(super) fn done(&mut self, ctx: &Context, command: &Command) {
        match command {
            Command::NewGeneration => {
                (self.shows_preview, self.rebirth) = (false, Some(Rebirth::begin(ctx)));
            }
            Command::Evolve(_) | Command::Converge => self.tree.grown(ctx, command),
            Command::ResetTree => sound::play(ctx, Cue::Sweep),
            Command::Wear(_) | Command::TakeOff(_) | Command::Return => {}
        }
    }

    pub(super) fn is_reborn(&self) -> bool {
        self.rebirth.is_some()
    }

    /// Returns false once closed.
    pub(super) fn ui(&mut self, ui: &mut Ui, shore: &mut Shore) -> bool {
        if self.rebirth.is_some() || self.shows_preview {
            self.cover_ui(ui, shore);
            return true;
        }
        let (look, mut rect) = (shore.look, stage(ui, shore.look));
        let mut bar = rect.cut_top(TARGET);
        let is_closed = back_at(ui, look, bar.cut_left(TARGET));
        let rules = Button::new(look, say!(look, "rules")).icon_only(Icon::Rules);
        self.shows_rules |= rules.at(ui, bar.cut_right(TARGET));
        if is_wide(ui) {
            self.wide_ui(ui, shore, bar, rect);
        } else {
            self.narrow_ui(ui, shore, bar, rect);
        }
        self.tree.dialogs_ui(ui, shore);
        self.shows_rules = self.shows_rules && dialogs::rules_ui(ui, look);
        !is_closed
    }

    /// One of the two screens that take the whole window.
    fn cover_ui(&mut self, ui: &mut Ui, shore: &mut Shore) {
        let is_open = match &self.rebirth {
            Some(rebirth) => rebirth.ui(ui, shore),
            None => generation::preview_ui(ui, shore),
        };
        if !is_open || ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape)) {
            if self.rebirth.take().is_some() {
                self.tab = Tab::Tree;
                self.tree.pick_cheapest(shore.marsh);
            }
            self.shows_preview = false;
            ui.ctx().request_repaint();
        }
    }

    fn wide_ui(&mut self, ui: &mut Ui, shore: &mut Shore, mut bar: Rect, mut rect: Rect) {
        let (look, theme) = (shore.look, &shore.look.theme);
        let mut side = rect.cut_right((rect.width() * 0.35).clamp(380.0, 480.0));
        let title = bar.cut_left(210.0).shrink2(vec2(6.0, 12.0));
        paint_title(ui.painter(), look, &FACADE, title, Align2::LEFT_CENTER);
        let saving = bar.cut_right(side.width() - TARGET);
        saving_text(shore).within(ui, saving, Align::Max);
        Text::body(look.lineage(shore.marsh), theme.text).at(ui, bar, Align2::LEFT_CENTER);
        rect.max.x -= 4.0;
        if self.tab == Tab::Tree {
            self.tree.ui(ui, shore, rect);
        } else {
            let goal = rect.cut_bottom(64.0);
            self.pond_ui(ui, shore, rect, Rect::NOTHING);
            let sky = rect.shrink(16.0).cut_top((rect.height() * 0.17).min(120.0));
            tadpoles_at(ui, shore, sky);
            self.shows_preview |= generation::goal_at(ui, shore, goal);
        }
        self.tabs_ui(ui, shore, side.cut_top(56.0).shrink2(vec2(4.0, 0.0)));
        self.column_ui(ui, shore, side);
    }

    fn narrow_ui(&mut self, ui: &mut Ui, shore: &mut Shore, bar: Rect, mut rect: Rect) {
        let tabs = rect.cut_bottom(48.0);
        if self.tab == Tab::Tree {
            let dna = shore.look.amount(shore.marsh.save().dna as f64);
            counter_at(ui, shore.look, bar, dna, &say!(shore.look, "clickerz-dna"));
            let card = rect.cut_bottom(92.0);
            self.tree.ui(ui, shore, rect);
            self.tree.card_at(ui, shore, card);
            return self.tabs_ui(ui, shore, tabs);
        }
        tadpoles_at(ui, shore, bar);
        if matches!(self.tab, Tab::Marsh | Tab::Wardrobe) {
            // A phone on its side has the pond beside the list.
            let pond = match rect.aspect_ratio() > 1.3 {
                true => rect.cut_left(rect.width() - 352.0),
                false => rect.cut_top(rect.height() * 0.43),
            };
            let mut top = pond.shrink(6.0).cut_top(TARGET);
            let seed = top.cut_right(84.0);
            self.pond_ui(ui, shore, pond, seed);
            self.shows_preview |= generation::goal_at(ui, shore, seed);
            if shore.view.is_practice || shore.view.trouble.is_some() {
                let place = top.with_min_x(top.left() + 74.0).shrink2(vec2(0.0, 3.0));
                ui.painter().rect_filled(place, 8.0, shore.scenery.zenith.gamma_multiply(0.8));
                saving_text(shore).within(ui, place, Align::Center);
            }
        }
        self.column_ui(ui, shore, rect.expand2(vec2(4.0, 0.0)));
        self.tabs_ui(ui, shore, tabs);
    }

    fn pond_ui(&mut self, ui: &Ui, shore: &Shore, rect: Rect, beside: Rect) {
        let (look, theme) = (shore.look, &shore.look.theme);
        self.pond.ui(ui, shore, rect, beside);
        let edge = Stroke::new(1.5, theme.lit(shore.scenery.life, 0.5));
        ui.painter().rect_stroke(rect, 2.0, edge, StrokeKind::Middle);
        if shore.marsh.save().all_clicks < 10 {
            let hint = Text::body(say!(look, "clickerz-hint"), theme.bright);
            hint.within(ui, rect.shrink(8.0).cut_bottom(rect.height() * 0.16), Align::Center);
        }
    }

    fn column_ui(&mut self, ui: &mut Ui, shore: &mut Shore, rect: Rect) {
        let column = &mut region(ui, self.tab, rect);
        ScrollArea::vertical().auto_shrink(false).content_margin(4.0).show(column, |ui| {
            match self.tab {
                Tab::Marsh => self.shop.ui(ui, shore, &mut self.pond),
                Tab::Tree => self.tree.side_ui(ui, shore),
                Tab::Wardrobe => wardrobe::ui(ui, shore),
                Tab::Awards => awards::ui(ui, shore),
                Tab::Run => run::ui(ui, shore),
            }
            if matches!(self.tab, Tab::Awards | Tab::Run) {
                scroll_by_keys(ui);
            }
        });
    }

    fn tabs_ui(&mut self, ui: &Ui, shore: &Shore, rect: Rect) {
        let (look, theme, painter) = (shore.look, &shore.look.theme, ui.painter());
        let mut growths = Branch::ALL.map(Command::Evolve).into_iter().chain([Command::Converge]);
        let can_grow = growths.any(|command| shore.marsh.check(&command).is_ok());
        for ((tab, key, glyph), place) in TABS.into_iter().zip(columns(rect, TABS.len())) {
            let (name, is_on) = (say!(look, key), tab == self.tab);
            let response = hotspot(ui, look, place, tab, &name, true);
            response
                .widget_info(|| WidgetInfo::selected(WidgetType::RadioButton, true, is_on, &name));
            let (fill, edge, ink) = match is_on {
                true => (theme.lit(theme.primary, 0.18), theme.primary, theme.bright),
                false if response.hovered() => (theme.panel, theme.dim, theme.bright),
                false => (theme.panel, theme.line, theme.dim),
            };
            painter.rect(place, 8.0, fill, Stroke::new(1.5, edge), StrokeKind::Inside);
            let (upper, lower) = place.shrink(4.0).split_top_bottom_at_fraction(0.62);
            glyph.paint(painter, upper.center(), 22.0, if is_on { theme.primary } else { ink });
            Text::caption(name, ink).paint(painter, lower, Align2::CENTER_CENTER);
            if tab == Tab::Tree && can_grow {
                painter.circle_filled(place.right_top() + vec2(-10.0, 10.0), 4.5, theme.gold);
            }
            if response.clicked() {
                self.tab = tab;
                self.tree.pick_cheapest(shore.marsh);
                ui.ctx().request_repaint();
            }
        }
    }
}

pub(super) fn back_at(ui: &Ui, look: &Look, rect: Rect) -> bool {
    Button::new(look, say!(look, "page-back")).icon_only(Icon::Back).at(ui, rect)
}

fn saving_text(shore: &Shore) -> Text {
    let (look, view) = (shore.look, shore.view);
    match (&view.trouble, view.is_practice) {
        (Some(_), _) => {
            let words = say!(look, "clickerz-unsaved", span = look.span(view.unsaved));
            Text::caption(words, look.theme.gold)
        }
        (None, true) => Text::caption(say!(look, "clickerz-practice"), look.theme.dim),
        (None, false) => Text::caption(say!(look, "clickerz-saved"), look.theme.dim),
    }
}

fn tadpoles_at(ui: &Ui, shore: &Shore, rect: Rect) {
    let (look, marsh) = (shore.look, shore.marsh);
    let income = say!(look, "clickerz-income", rate = look.rate(marsh.income()));
    counter_at(ui, look, rect, look.amount(marsh.save().tadpoles), &income);
}

/// A number as high as it can be, over what it counts.
fn counter_at(ui: &Ui, look: &Look, rect: Rect, number: String, caption: &str) {
    let (theme, painter) = (&look.theme, ui.painter());
    announce(ui, rect, &format!("{number} {caption}"));
    let (upper, lower) = rect.split_top_bottom_at_fraction(0.7);
    let figure = Text::new(number, Face::Digits, upper.height() * 1.25, theme.bright);
    figure.glowing().paint(painter, upper, Align2::CENTER_CENTER);
    let size = if rect.height() > 60.0 { 16.0 } else { 12.0 };
    Text::new(caption, Face::Body, size, theme.text).paint(painter, lower, Align2::CENTER_CENTER);
}

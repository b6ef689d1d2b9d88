//! God mode: a draft of one player, its summary, and a save that is all or nothing.

mod draft;

use egui::{Align2, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};
use plafee_club::{Club, ClubError};
use serde_json::{Value, json};

use self::draft::{Draft, family};
use super::register::Row;
use crate::art::Icon;
use crate::club::form::{Form, Step, explained};
use crate::club::input::{Entry, Input, Kind};
use crate::club::parts::{self, Side};
use crate::club::{Counter, Errand, Page};
use crate::look::{Look, say};
use crate::theme::{Face, TARGET};
use crate::widgets::{Button, Cut, Text, columns, hotspot, panel_ui, row};

const COLLECTIONS: [&str; 3] = ["trophy", "badge", "item"];

pub(super) struct GodMode {
    /// Their id, which a change of nickname leaves alone.
    player: String,
    draft: Option<Draft>,
    rate: Option<Input>,
    collection: &'static str,
    errand: Errand<Result<Answer, ClubError>>,
    fault: Option<String>,
    /// The changes that are about to be saved, and the arguments that save them.
    summary: Option<(Form, Value)>,
}

enum Answer {
    /// The draft, then the trophies, badges and items that it names.
    Loaded(Vec<Value>),
    Shared(Value),
    Previewed {
        arguments: Value,
        changes: Value,
    },
}

impl GodMode {
    pub(super) fn of(player: String) -> Self {
        let (draft, rate, errand, fault, summary) = Default::default();
        Self { player, draft, rate, collection: COLLECTIONS[0], errand, fault, summary }
    }

    fn take_answer(&mut self, look: &Look) {
        let Some(answer) = self.errand.answer() else { return };
        self.fault = answer.as_ref().err().map(|fault| explained(look, fault));
        match (answer, &mut self.draft) {
            (Ok(Answer::Loaded(read)), draft) => *draft = Some(Draft::new(look, &read)),
            (Ok(Answer::Shared(totals)), Some(draft)) => draft.take_totals(&totals),
            (Ok(Answer::Previewed { arguments, changes }), Some(draft)) => {
                let notes: Vec<_> =
                    Row::all(&changes).map(|change| draft.change(look, change)).collect();
                self.fault = notes.is_empty().then(|| say!(look, "admin-unchanged"));
                let (title, verb) = (say!(look, "god-summary"), say!(look, "god-save"));
                let form = Form { title, notes, verb, is_grave: true, ..Form::default() };
                self.summary = self.fault.is_none().then_some((form, arguments));
            }
            _ => {}
        }
    }

    /// The way to save stands above the draft and below it, as it is long.
    fn actions_ui(&mut self, ui: &mut Ui, counter: &Counter) {
        let look = counter.look;
        if let Some(fault) = &self.fault {
            parts::fault_ui(ui, look, fault);
        }
        let count = self.draft.as_ref().map_or(0, Draft::edits);
        let (mut line, is_free) = (row(ui, TARGET), !self.errand.is_busy());
        let reload = Button::new(look, say!(look, "god-reload"))
            .icon_only(Icon::Renew)
            .colour(look.theme.dim);
        if reload.enabled(is_free).at(ui, line.cut_right(TARGET)) {
            (self.draft, self.fault) = (None, None);
        }
        let review = Button::new(look, say!(look, "god-review", count = count))
            .id("review")
            .colour(look.theme.gold);
        if review.filled().leads(false).enabled(is_free && count > 0).at(ui, line)
            && let Some(draft) = &mut self.draft
        {
            let Some(edited) = draft.edited(look) else {
                return self.fault = Some(say!(look, "form-unfit"));
            };
            let arguments =
                json!({"nickname": self.player, "draft": edited, "loaded": draft.loaded});
            self.errand.start(ui.ctx(), preview(counter.club.clone(), arguments));
        }
    }

    fn rate_ui(&mut self, ui: &mut Ui, counter: &Counter, draft: &mut Draft) {
        let look = counter.look;
        let rate = self
            .rate
            .get_or_insert_with(|| Input::new(look, &Entry::new("win_rate", Kind::Percent), None));
        Text::caption(say!(look, "god-rate-help"), look.theme.text).show(ui);
        let halves = columns(row(ui, TARGET), 2);
        rate.hint = Some(rate.label.clone());
        let is_submitted = rate.field_at(ui, look, halves[0]);
        if (Button::new(look, say!(look, "god-share")).at(ui, halves[1]) || is_submitted)
            && let (Some(rate), Some(totals)) = (rate.checked(look), draft.totals(look))
        {
            let call = super::call(
                counter.club.clone(),
                "god_win_rate",
                json!({"draft": totals, "rate": rate}),
            );
            self.errand.start(ui.ctx(), async move { call.await.map(Answer::Shared) });
        }
        rate.fault_ui(ui, look);
    }

    fn draft_ui(&mut self, ui: &mut Ui, counter: &Counter, draft: &mut Draft) {
        let look = counter.look;
        parts::spread(ui, 0.5, |ui, side| match side {
            Side::Left => {
                for (title, families) in [
                    ("god-identity", &["nickname", "bio", "fees_balance", "avatar_path"][..]),
                    ("god-worn", &["equipped"]),
                ] {
                    panel_ui(ui, look, &say!(look, title), |ui| {
                        for input in
                            draft.inputs.iter_mut().filter(|it| families.contains(&family(&it.key)))
                        {
                            input.ui(ui, look);
                            if input.key == "avatar_path" {
                                Text::caption(say!(look, "god-photo-help"), look.theme.dim)
                                    .show(ui);
                            }
                        }
                    });
                }
            }
            Side::Right => panel_ui(ui, look, &say!(look, "god-results"), |ui| {
                totals_ui(ui, look, draft);
                self.rate_ui(ui, counter, draft);
            }),
        });
        panel_ui(ui, look, &say!(look, "god-collection"), |ui| {
            let chosen = parts::segments_ui(ui, look, (&COLLECTIONS, self.collection), |it| {
                look.term("god", it)
            });
            self.collection = chosen.unwrap_or(self.collection);
            let held = draft.inputs.iter_mut().filter(|it| family(&it.key) == self.collection);
            let (switches, worded): (Vec<_>, Vec<_>) = held.partition(|it| it.kind == Kind::Switch);
            tiles_ui(ui, look, switches);
            worded.into_iter().for_each(|input| _ = input.ui(ui, look));
        });
    }

    fn summary_ui(&mut self, ui: &Ui, counter: &mut Counter) {
        let Some((form, arguments)) = &mut self.summary else { return };
        match form.ui(ui, counter.look) {
            Step::Open => {}
            Step::Filled(_) => {
                let call = super::call(counter.club.clone(), "god_save", arguments.clone());
                form.errand.start(ui.ctx(), async move { call.await.map(drop) });
            }
            Step::Done => {
                counter.toasts.tell(say!(counter.look, "god-saved"));
                counter.membership.refresh();
                (self.summary, self.draft) = (None, None);
                ui.ctx().request_repaint();
            }
            Step::Closed => self.summary = None,
        }
    }
}

impl Page for GodMode {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter) {
        self.take_answer(counter.look);
        if self.draft.is_none() && self.fault.is_none() {
            if !self.errand.is_busy() {
                self.errand.start(ui.ctx(), load(counter.club.clone(), self.player.clone()));
            }
            return parts::waiting_ui(ui, counter.look);
        }
        ui.push_id("above", |ui| self.actions_ui(ui, counter));
        if let Some(mut draft) = self.draft.take() {
            self.draft_ui(ui, counter, &mut draft);
            self.draft = Some(draft);
            ui.push_id("below", |ui| self.actions_ui(ui, counter));
        }
        self.summary_ui(ui, counter);
    }
}

async fn load(club: Club, player: String) -> Result<Answer, ClubError> {
    let mut all = vec![super::call(club.clone(), "god_load", json!({"nickname": player})).await?];
    for list in ["list_trophies", "list_badges", "list_items"] {
        all.push(super::call(club.clone(), list, json!({})).await?);
    }
    Ok(Answer::Loaded(all))
}

async fn preview(club: Club, arguments: Value) -> Result<Answer, ClubError> {
    let mut trial = arguments.clone();
    trial["preview"] = true.into();
    Ok(Answer::Previewed { changes: super::call(club, "god_save", trial).await?, arguments })
}

/// A line for each game, with its wins and its losses.
fn totals_ui(ui: &mut Ui, look: &Look, draft: &mut Draft) {
    let theme = &look.theme;
    let cells = |mut line: egui::Rect| (line.cut_left(line.width() * 0.38), columns(line, 2));
    for (place, name) in cells(row(ui, 12.0)).1.into_iter().zip(["profile-wins", "profile-losses"])
    {
        Text::caption(say!(look, name), theme.text).paint(ui.painter(), place, Align2::LEFT_CENTER);
    }
    let mut totals: Vec<_> = draft.totals_mut().collect();
    for pair in totals.chunks_mut(2) {
        let (name, places) = cells(row(ui, TARGET));
        let game = look.game_name(pair[0].key.split_once('.').unwrap_or_default().1);
        Text::body(game, theme.bright).within(ui, name, egui::Align::Min);
        for (input, place) in pair.iter_mut().zip(places) {
            input.field_at(ui, look, place);
        }
        pair.iter().for_each(|input| input.fault_ui(ui, look));
    }
}

/// Lit when held, and edged with gold when that is a change.
fn tiles_ui(ui: &mut Ui, look: &Look, switches: Vec<&mut Input>) {
    let theme = &look.theme;
    for (place, input) in parts::grid(ui, switches.len(), 148.0, TARGET).into_iter().zip(switches) {
        let is_on = input.text == "true";
        let response = hotspot(ui, look, place, &input.key, &input.label, true);
        response
            .widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, is_on, &input.label));
        if response.clicked() {
            input.text = (!is_on).to_string();
            ui.ctx().request_repaint();
        }
        let edge = match (input.has_changed(), is_on || response.hovered()) {
            (true, _) => Stroke::new(2.0, theme.gold),
            (_, true) => Stroke::new(1.0, theme.lit(theme.primary, 0.7)),
            _ => Stroke::new(1.0, theme.line),
        };
        let (painter, mut inside) = (ui.painter(), place.shrink2(vec2(8.0, 2.0)));
        painter.rect(
            place,
            8.0,
            theme.lit(theme.primary, if is_on { 0.16 } else { 0.0 }),
            edge,
            StrokeKind::Inside,
        );
        let (icon, ink) = if is_on { (Icon::Check, theme.bright) } else { (Icon::Plus, theme.dim) };
        icon.paint(painter, inside.cut_left(14.0).center(), 14.0, ink);
        let name = Text::new(&input.label, Face::Body, 11.0, ink).wrapped(
            painter,
            inside.width(),
            egui::Align::Min,
        );
        painter.galley(inside.left_center() - vec2(0.0, name.size().y / 2.0), name, ink);
    }
}

//! The page of groups: their list, and the one that is open.

mod chat;
mod details;
mod form;
mod history;
mod list;
mod transcript;

use egui::{Align2, Rect, ScrollArea, Stroke, Ui, vec2};
use plafee_club::{Club, ClubError, Code, GroupPage, MyGroups};
use plafee_engines::tidy;
use plafee_runtime::{Destination, Topic};

use self::chat::Chat;
use self::details::Details;
use self::form::Form;
pub(super) use self::list::{invitations_ui, listed_ui};
use super::circle::missing_ui;
use super::{Counter, Errand, Page, Remote, parts};
use crate::art::Icon;
use crate::look::say;
use crate::theme::{GAP, TARGET};
use crate::widgets::{Button, Cut, Field, Text, paint_panel, panel_ui, region, row};

/// From this width on, the list stays beside the open group.
const SIDE_BY_SIDE: f32 = 660.0;

#[derive(Default)]
pub(super) struct GroupsPage {
    open: Option<Open>,
    form: Option<Form>,
    code: String,
    /// A link gave the code, and nobody has looked for it among the player's groups yet.
    is_linked: bool,
    joining: Errand<Result<GroupPage, ClubError>>,
    refusal: Option<String>,
}

struct Open {
    id: i64,
    page: Remote<GroupPage>,
    chat: Chat,
    details: Option<Details>,
}

impl Page for GroupsPage {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter) {
        let Some(mine) = counter.circle.groups.clone() else { return missing_ui(ui, counter) };
        let is_roomy = ui.available_width() >= SIDE_BY_SIDE;
        self.choose(counter, &mine, is_roomy);
        let height = (ui.available_height() - 1.0).max(260.0);
        if is_roomy {
            let mut rect = row(ui, height);
            let side = &mut region(ui, "list", rect.cut_left((rect.width() * 0.34).max(300.0)));
            let scroll = ScrollArea::vertical().auto_shrink(false);
            scroll.show(side, |ui| self.list_ui(ui, counter, &mine));
            self.open_at(ui, counter, rect, false);
        } else if self.open.is_some() {
            let rect = row(ui, height);
            self.open_at(ui, counter, rect, true);
        } else {
            self.list_ui(ui, counter, &mine);
        }
        if let Some(mut form) = self.form.take() {
            match form.ui(ui, counter) {
                form::Outcome::Open => self.form = Some(form),
                form::Outcome::Saved(id) => self.show(counter, id),
                form::Outcome::Closed => {}
            }
        }
    }

    fn go_to(&mut self, destination: Destination) {
        if let Destination::Group(code) = destination {
            (self.code, self.is_linked) = (code.to_string(), true);
        }
    }
}

impl GroupsPage {
    fn show(&mut self, counter: &mut Counter, id: i64) {
        if self.open.as_ref().is_none_or(|open| open.id != id) {
            // It may have been deleted since, and the first page tells.
            counter.circle.composer(id).sent = None;
            let chat = Chat::new(id, &counter.membership.live());
            self.open = Some(Open { id, page: Remote::default(), chat, details: None });
        }
    }

    /// Opens what was just joined, what a link names, or else the first group if there is room.
    fn choose(&mut self, counter: &mut Counter, mine: &MyGroups, is_roomy: bool) {
        match self.joining.answer() {
            Some(Ok(page)) => {
                counter.circle.revision += 1;
                self.code.clear();
                self.show(counter, page.group.id);
            }
            Some(Err(fault)) => self.refusal = Some(counter.look.club_error(&fault)),
            None => {}
        }
        let linked = std::mem::take(&mut self.is_linked).then(|| self.code.replace('-', ""));
        if let Some(known) = mine.groups.iter().find(|it| Some(&it.group.code) == linked.as_ref()) {
            self.code.clear();
            self.show(counter, known.group.id);
        } else if linked.is_some() && !is_roomy {
            // The open group would hide the field that has the code.
            self.open = None;
        }
        let is_listed = |id| mine.groups.iter().any(|it| it.group.id == id);
        let is_refused = |fault: &ClubError| fault.code() == Some(Code::UnknownGroup);
        self.open.take_if(|open| open.page.fault().is_some_and(is_refused) && !is_listed(open.id));
        if let Some(first) = mine.groups.first().filter(|_| is_roomy && self.open.is_none()) {
            self.show(counter, first.group.id);
        }
    }

    fn list_ui(&mut self, ui: &mut Ui, counter: &mut Counter, mine: &MyGroups) {
        let look = counter.look;
        if !mine.invitations.is_empty() {
            let title = say!(look, "groups-invitations");
            panel_ui(ui, look, &title, |ui| invitations_ui(ui, counter, mine));
        }
        panel_ui(ui, look, &say!(look, "groups-join-title"), |ui| self.join_ui(ui, counter));
        panel_ui(ui, look, &say!(look, "dashboard-groups"), |ui| {
            if mine.groups.is_empty() {
                parts::empty_ui(ui, look, Icon::Chat, say!(look, "groups-none"));
            }
            for listed in &mine.groups {
                let is_open = self.open.as_ref().is_some_and(|open| open.id == listed.group.id);
                if listed_ui(ui, counter, listed, is_open) {
                    self.show(counter, listed.group.id);
                    ui.ctx().request_repaint();
                }
            }
            if Button::new(look, say!(look, "group-new")).icon(Icon::Plus).show(ui) {
                self.form = Some(Form::default());
            }
        });
    }

    fn join_ui(&mut self, ui: &mut Ui, counter: &Counter) {
        let (look, mut rect) = (counter.look, row(ui, TARGET));
        let place = rect.cut_right(104.0);
        let field = Field::new(look, say!(look, "group-code"), 4_096).secret(look.hides_codes);
        let typing = field.at(ui, rect, &mut self.code);
        let code = match self.code.parse() {
            Ok(plafee_runtime::Opening::Club(link)) => match link.to {
                Destination::Group(code) => code.to_string(),
                _ => self.code.clone(),
            },
            _ => self.code.trim().to_owned(),
        };
        let is_ready = !code.is_empty() && !self.joining.is_busy();
        let join = Button::new(look, say!(look, "group-join")).worded(say!(look, "home-join"));
        let join = if is_ready { join.filled() } else { join.enabled(false) };
        if join.colour(look.theme.focus).at(ui, place) || typing.submitted && is_ready {
            let club = counter.club.clone();
            self.refusal = None;
            self.joining.start(ui.ctx(), async move { club.join_group(&code).await });
        }
        self.refusal.iter().for_each(|refusal| parts::fault_ui(ui, look, refusal));
    }

    fn open_at(&mut self, ui: &mut Ui, counter: &mut Counter, rect: Rect, has_way_back: bool) {
        let (look, theme) = (counter.look, &counter.look.theme);
        paint_panel(ui.painter(), look, rect, theme.focus);
        let mut inside = rect.shrink(if has_way_back { GAP } else { 14.0 });
        let Some(open) = &mut self.open else {
            let middle = &mut region(ui, "none", inside.with_min_y(inside.center().y - 60.0));
            return parts::empty_ui(middle, look, Icon::People, say!(look, "groups-pitch"));
        };
        let (id, ui) = (open.id, &mut region(ui, open.id, inside));
        let mut bar = inside.cut_top(TARGET);
        let back = Button::new(look, say!(look, "group-back")).icon_only(Icon::Left);
        if has_way_back && back.at(ui, bar.cut_left(TARGET)) {
            ui.ctx().request_repaint();
            return self.open = None;
        }
        open.page
            .follow(counter.membership.live().version(Topic::Groups) + counter.circle.revision);
        let read = |club: Club| async move { club.group(id).await };
        let Some(page) = open.page.show(&mut region(ui, "wait", inside), counter, read) else {
            return;
        };
        counter.circle.mark_read(id);

        let details = Button::new(look, say!(look, "group-details")).colour(theme.focus);
        let (details, width) = match has_way_back {
            true => (details.icon_only(Icon::People), TARGET),
            false => (details.icon(Icon::People), 160.0),
        };
        if details.at(ui, bar.cut_right(width)) {
            open.details = Some(Details::default());
        }
        if !has_way_back {
            list::paint_crest(ui.painter(), look, bar.cut_left(TARGET), &page.group);
        }
        let (upper, lower) = bar.shrink2(vec2(0.0, 2.0)).split_top_bottom_at_fraction(0.58);
        let name = Text::new(tidy(&page.group.name), crate::theme::Face::Body, 17.0, theme.bright);
        name.at(ui, upper, Align2::LEFT_CENTER);
        let facts = list::facts(look, &page.group, page.members.len());
        Text::caption(facts, theme.dim).at(ui, lower, Align2::LEFT_CENTER);
        ui.painter().hline(inside.x_range(), inside.top() - 2.0, Stroke::new(1.0, theme.line));

        open.chat.ui(ui, counter, inside, &page.group);
        match open.details.as_mut().map(|details| details.ui(ui, counter, &page)) {
            Some(details::Outcome::Edit) => {
                (open.details, self.form) = (None, Some(Form::editing(&page.group)));
            }
            Some(details::Outcome::Closed) => open.details = None,
            Some(details::Outcome::Open) | None => {}
        }
    }
}

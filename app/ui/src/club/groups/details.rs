//! The dialog about a group: its code, its members, and what each role may do to them.

use egui::Ui;
use plafee_club::{Card, Group, GroupMember, GroupPage, GroupRole};
use plafee_engines::tidy;
use plafee_room::Code;
use plafee_runtime::Destination;

use crate::art::Icon;
use crate::club::circle::{Deed, Finder, Key, person_ui};
use crate::club::{Counter, links};
use crate::look::say;
use crate::theme::{Face, TARGET};
use crate::widgets::{Button, Text, columns, dialog_ui, row};

#[derive(Default)]
pub(super) struct Details {
    finder: Finder,
}

pub(super) enum Outcome {
    Open,
    Edit,
    Closed,
}

impl Details {
    pub(super) fn ui(&mut self, ui: &Ui, counter: &mut Counter, page: &GroupPage) -> Outcome {
        let (look, group, mut edits) = (counter.look, &page.group, false);
        let is_open = dialog_ui(ui, look, &say!(look, "group-details"), 460.0, |ui| {
            Text::new(tidy(&group.name), Face::Body, 17.0, look.theme.bright).show_centred(ui);
            if !group.description.is_empty() {
                Text::body(tidy(&group.description), look.theme.text).show_centred(ui);
            }
            code_ui(ui, counter, group);
            if group.role != GroupRole::Member {
                self.invite_ui(ui, counter, page);
            }
            page.members.iter().for_each(|member| member_ui(ui, counter, group, member));
            page.invited.iter().for_each(|card| invited_ui(ui, counter, group, card));
            edits = actions_ui(ui, counter, group);
        });
        match (edits, is_open) {
            (true, _) => Outcome::Edit,
            (_, true) => Outcome::Open,
            (_, false) => Outcome::Closed,
        }
    }

    fn invite_ui(&mut self, ui: &mut Ui, counter: &mut Counter, page: &GroupPage) {
        let members = page.members.iter().map(|member| &member.player);
        let is_known =
            |card: &Card| members.clone().chain(&page.invited).any(|it| it.id == card.id);
        let words = ("group-invite-field", "friend-invite");
        if let Some(name) = self.finder.ui(ui, counter, words, &is_known) {
            counter.act(ui.ctx(), Deed::InviteToGroup(page.group.id, name));
        }
    }
}

fn code_ui(ui: &mut Ui, counter: &mut Counter, group: &Group) {
    let (look, Ok(code)) = (counter.look, group.code.parse::<Code>()) else { return };
    Text::new(look.code(code), Face::Digits, 48.0, look.theme.focus).show_centred(ui);
    let help = if group.is_private { "group-private-help" } else { "group-open-help" };
    Text::caption(say!(look, help), look.theme.dim).show_centred(ui);
    let halves = columns(row(ui, TARGET), 2);
    let copy = Button::new(look, say!(look, "copy-code")).icon(Icon::Copy);
    if copy.colour(look.theme.focus).at(ui, halves[0]) {
        ui.ctx().copy_text(code.to_string());
        counter.toasts.tell(say!(look, "copy-code-done"));
    }
    links::copy_at(ui, counter, halves[1], "copy-link", Destination::Group(code));
}

fn member_ui(ui: &mut Ui, counter: &mut Counter, group: &Group, member: &GroupMember) {
    let (look, theme) = (counter.look, &counter.look.theme);
    let remove = Key::new("member-remove", Icon::Close, theme.alert);
    let keys = match (group.role, member.role) {
        (GroupRole::Creator, GroupRole::Member) => {
            vec![Key::new("member-promote", Icon::Shield, theme.dim), remove]
        }
        (GroupRole::Creator, GroupRole::Admin) => {
            vec![Key::new("member-demote", Icon::Shield, theme.gold), remove]
        }
        (GroupRole::Admin, GroupRole::Member) => vec![remove],
        _ => Vec::new(),
    };
    let role = match member.role {
        GroupRole::Creator => say!(look, "member-is-creator"),
        GroupRole::Admin => say!(look, "member-is-admin"),
        GroupRole::Member => say!(look, "member-is-member"),
    };
    let name = look.nickname(&member.player);
    match person_ui(ui, counter, &member.player, (&role, None), &keys) {
        Some("member-remove") => {
            counter.ask(Deed::RemoveMember(group.id, name.clone()), "ask-remove-member", &name);
        }
        Some(key) => counter.act(ui.ctx(), Deed::SetAdmin(group.id, name, key == "member-promote")),
        None => {}
    }
}

fn invited_ui(ui: &mut Ui, counter: &mut Counter, group: &Group, card: &Card) {
    let look = counter.look;
    let withdraw = Key::new("member-withdraw", Icon::Close, look.theme.dim);
    let keys = (group.role != GroupRole::Member).then_some(withdraw);
    let note = say!(look, "member-is-invited");
    if person_ui(ui, counter, card, (&note, None), keys.as_slice()).is_some() {
        counter.act(ui.ctx(), Deed::RemoveMember(group.id, look.nickname(card)));
    }
}

/// True when the group is to be edited.
fn actions_ui(ui: &mut Ui, counter: &mut Counter, group: &Group) -> bool {
    let (look, name) = (counter.look, tidy(&group.name));
    let button = |key: &str, icon| Button::new(look, say!(look, key)).icon(icon);
    let is_admin = group.role != GroupRole::Member;
    let edits = is_admin && button("group-edit", Icon::Sliders).show(ui);
    if is_admin && button("ask-renew-code", Icon::Renew).show(ui) {
        counter.ask(Deed::RenewCode(group.id), "ask-renew-code", &name);
    }
    let (key, icon, deed) = match group.role {
        GroupRole::Creator => ("ask-delete-group", Icon::Trash, Deed::DeleteGroup(group.id)),
        _ => ("ask-leave-group", Icon::Leave, Deed::LeaveGroup(group.id)),
    };
    if button(key, icon).colour(look.theme.alert).show(ui) {
        counter.ask(deed, key, &name);
    }
    edits
}

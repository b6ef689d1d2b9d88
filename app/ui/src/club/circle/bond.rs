//! On another player's profile: what they are to this one, and the ways to change that.

use egui::Ui;
use plafee_club::{Acquaintance, Club, Relation};
use plafee_runtime::Topic;

use super::{Deed, tables};
use crate::art::Icon;
use crate::club::{Counter, Remote};
use crate::look::say;
use crate::theme::TARGET;
use crate::widgets::{Button, Cut, Text, row};

#[derive(Default)]
pub(in crate::club) struct Bond(Remote<Acquaintance>);

impl Bond {
    pub(in crate::club) fn ui(&mut self, ui: &mut Ui, counter: &mut Counter, nickname: &str) {
        if counter.standing.nickname().is_none_or(|me| me.eq_ignore_ascii_case(nickname)) {
            return;
        }
        let (look, theme, name) = (counter.look, &counter.look.theme, || nickname.to_owned());
        self.0.follow(counter.membership.live().version(Topic::Friends) + counter.circle.revision);
        let asked = name();
        let read = |club: Club| async move { club.relation(&asked).await };
        let Some(known) = self.0.get(ui.ctx(), counter, read) else { return };
        if let Some(time) = &known.last_seen_at {
            Text::caption(say!(look, "presence-seen", when = look.since(time)), theme.dim).show(ui);
        }

        let mut rect = row(ui, TARGET);
        let button = |key: &str| Button::new(look, say!(look, key, name = nickname));
        let (key, icon, deed) = match known.relation {
            Relation::You => return,
            Relation::None => ("friend-add", Icon::Plus, Some(Deed::Befriend(name()))),
            Relation::Sent => ("friend-cancel", Icon::Close, Some(Deed::Unfriend(name()))),
            Relation::Received => ("friend-accept", Icon::Check, Some(Deed::Answer(name(), true))),
            Relation::Blocked => ("friend-unblock", Icon::Block, Some(Deed::Unblock(name()))),
            Relation::Friend => ("friend-invite", Icon::Play, None),
        };
        let block_at = (known.relation != Relation::Blocked).then(|| rect.cut_right(TARGET));
        let part_at = matches!(known.relation, Relation::Friend | Relation::Received)
            .then(|| rect.cut_right(TARGET));
        let word = say!(look, format!("{key}-short"));
        if button(key).id("bond").icon(icon).worded(word).at(ui, rect) {
            match deed {
                Some(deed) => counter.act(ui.ctx(), deed),
                None => tables::invite(ui.ctx(), counter, name()),
            }
        }
        let is_friend = known.relation == Relation::Friend;
        let part = button(if is_friend { "friend-remove" } else { "friend-decline" });
        if part_at.is_some_and(|at| part.icon_only(Icon::Close).colour(theme.dim).at(ui, at)) {
            match is_friend {
                true => counter.ask(Deed::Unfriend(name()), "ask-unfriend", nickname),
                false => counter.act(ui.ctx(), Deed::Answer(name(), false)),
            }
        }
        let block = button("friend-block").icon_only(Icon::Block).colour(theme.alert);
        if block_at.is_some_and(|at| block.at(ui, at)) {
            counter.ask(Deed::Block(name()), "ask-block", nickname);
        }
    }
}

//! The player's writes to their circle, and the question that comes before a grave one.

use egui::{Context, Ui};
use plafee_club::{Club, ClubError, PresenceChoice, Relation};
use plafee_room::Target;

use super::Circle;
use crate::arcade::Request;
use crate::club::{Counter, Errand};
use crate::look::{Look, say};
use crate::widgets::{Button, Text, dialog_ui};

/// Players are named by nickname, and groups and messages by id.
#[derive(Clone, PartialEq)]
pub(in crate::club) enum Deed {
    Befriend(String),
    Answer(String, bool),
    /// Also takes back a request.
    Unfriend(String),
    Block(String),
    Unblock(String),
    Appear(PresenceChoice),
    Invite {
        friend: String,
        game: &'static str,
        link: String,
    },
    /// One notification, or all.
    MarkRead(Option<i64>),
    AnswerGroup(i64, bool),
    InviteToGroup(i64, String),
    /// Also takes back an invitation.
    RemoveMember(i64, String),
    SetAdmin(i64, String, bool),
    RenewCode(i64),
    LeaveGroup(i64),
    DeleteGroup(i64),
    DeleteMessage(i64),
    /// Leaves the room for another. The club has no part in it.
    ChangeRoom(Target),
}

/// The key of what to tell the player, and the name in it.
type Word = Option<(&'static str, String)>;

impl Deed {
    async fn send(self, club: Club) -> Result<Word, ClubError> {
        match self {
            Self::Befriend(name) => {
                let is_mutual = club.send_friend_request(&name).await? == Relation::Friend;
                return Ok(Some((if is_mutual { "friend-made" } else { "friend-asked" }, name)));
            }
            Self::Answer(name, accept) => {
                club.answer_friend_request(&name, accept).await?;
                return Ok(accept.then_some(("friend-made", name)));
            }
            Self::Invite { friend, game, link } => {
                let is_new = club.invite_to_game(&friend, game, &link).await?;
                return Ok(Some((if is_new { "invited" } else { "invited-already" }, friend)));
            }
            Self::InviteToGroup(group, name) => {
                club.invite_to_group(group, &name).await?;
                return Ok(Some(("invited", name)));
            }
            Self::Unfriend(name) => club.remove_friend(&name).await?,
            Self::Block(name) => club.block_player(&name).await?,
            Self::Unblock(name) => club.unblock_player(&name).await?,
            Self::Appear(choice) => drop(club.set_presence(choice).await?),
            Self::MarkRead(id) => club.mark_notifications_read(id).await?,
            Self::AnswerGroup(group, accept) => club.answer_group_invitation(group, accept).await?,
            Self::RemoveMember(group, name) => club.remove_group_member(group, &name).await?,
            Self::SetAdmin(group, name, is_on) => club.set_group_admin(group, &name, is_on).await?,
            Self::RenewCode(group) => drop(club.renew_group_code(group).await?),
            Self::LeaveGroup(group) => club.leave_group(group).await?,
            Self::DeleteGroup(group) => club.delete_group(group).await?,
            Self::DeleteMessage(message) => club.delete_group_message(message).await?,
            Self::ChangeRoom(_) => {}
        }
        Ok(None)
    }
}

#[derive(Default)]
pub(super) struct Deeds {
    running: Vec<(Deed, Errand<Result<Word, ClubError>>)>,
    /// With the family of its strings, and the name in them.
    in_doubt: Option<(Deed, &'static str, String)>,
}

impl Counter<'_> {
    /// A refusal becomes a toast. A double click acts once.
    pub(in crate::club) fn act(&mut self, ctx: &Context, deed: Deed) {
        let running = &mut self.circle.deeds.running;
        if let Deed::ChangeRoom(target) = deed {
            self.circle.requests.extend([Request::Leave, Request::Join(target)]);
        } else if running.iter().all(|(earlier, _)| *earlier != deed) {
            let mut errand = Errand::default();
            errand.start(ctx, deed.clone().send(self.club.clone()));
            running.push((deed, errand));
        }
    }

    /// Acts once the player has agreed to the strings `question` and `question-help`.
    pub(in crate::club) fn ask(&mut self, deed: Deed, question: &'static str, name: &str) {
        self.circle.deeds.in_doubt = Some((deed, question, name.to_owned()));
    }
}

pub(super) fn settle(counter: &mut Counter) {
    let (look, Circle { deeds, revision, .. }) = (counter.look, &mut *counter.circle);
    deeds.running.retain_mut(|(deed, errand)| {
        let Some(answer) = errand.answer() else { return true };
        *revision += 1;
        match answer {
            Ok(Some((key, name))) => counter.toasts.tell(say!(look, key, name = name)),
            // It comes with another action, which a banned player can still take.
            Err(_) if matches!(deed, Deed::MarkRead(Some(_))) => {}
            Err(fault) => counter.toasts.warn(look.club_error(&fault)),
            Ok(None) => {}
        }
        false
    });
}

pub(super) fn question_ui(ui: &Ui, counter: &mut Counter) {
    let look: &Look = counter.look;
    let Some((deed, question, name)) = counter.circle.deeds.in_doubt.take() else { return };
    let (title, mut answer) = (say!(look, question), None);
    let is_open = dialog_ui(ui, look, &title, 420.0, |ui| {
        let help = say!(look, format!("{question}-help"), name = name.as_str());
        Text::body(help, look.theme.text).show(ui);
        let confirm = Button::new(look, say!(look, "deed-confirm")).colour(look.theme.alert);
        if confirm.filled().leads(false).show(ui) {
            answer = Some(true);
        }
        if Button::new(look, say!(look, "cancel")).leads(true).show(ui) {
            answer = Some(false);
        }
    });
    match answer {
        Some(true) => counter.act(ui.ctx(), deed),
        None if is_open => counter.circle.deeds.in_doubt = Some((deed, question, name)),
        _ => ui.ctx().request_repaint(),
    }
}

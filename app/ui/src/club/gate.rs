//! Signing up and in, confirming an address, recovering a password and claiming a nickname.

use egui::Ui;
use plafee_club::{Club, ClubError, Code, SignUp};
use plafee_runtime::Destination;

use super::password::{Age, Password};
use super::twitch::TwitchButton;
use super::{Counter, Errand, Remote, connect, parts};
use crate::look::say;
use crate::widgets::{Button, Field, Text, panel_ui};

pub(super) const MAX_NICKNAME: usize = 20;
const MAX_EMAIL: usize = 254;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Step {
    #[default]
    SignIn,
    SignUp,
    /// With the code that sign-up mailed.
    Confirm,
    Forgot,
    /// With the code that recovery mailed, and a new password.
    Recover,
    /// Signed in, with no nickname yet.
    Nickname,
}

#[derive(Default)]
pub(super) struct Gate {
    step: Step,
    email: String,
    nickname: String,
    password: Password,
    code: String,
    /// Whose sign-up link led here.
    sponsor: Option<String>,
    /// It brings the next step, if there is one.
    errand: Errand<Result<Option<Step>, ClubError>>,
    fault: Option<String>,
    twitch: TwitchButton,
    /// Where a browser's tab comes back to from Twitch.
    destination: Option<Destination>,
    /// A nickname, for an account that has come from Twitch.
    proposal: Remote<Option<String>>,
    is_proposed: bool,
}

impl Gate {
    pub(super) fn sponsored_by(sponsor: String) -> Self {
        Self { step: Step::SignUp, sponsor: Some(sponsor), ..Self::default() }
    }

    pub(super) fn leading_to(destination: Destination) -> Self {
        Self { destination: Some(destination), ..Self::default() }
    }

    pub(super) fn is_shut(&mut self, counter: &Counter) -> bool {
        match self.errand.answer() {
            Some(Ok(None)) => {
                *self = Self::default();
                counter.membership.refresh();
            }
            Some(Ok(Some(step))) => self.go(step),
            Some(Err(fault)) => self.fault = Some(counter.look.club_error(&fault)),
            None => {}
        }
        let is_in = counter.club.session().is_some() && counter.standing.nickname().is_some();
        !is_in || self.errand.is_busy() || self.step == Step::Recover
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, counter: &mut Counter) {
        let (look, standing) = (counter.look, counter.standing);
        let is_signed_in = counter.club.session().is_some();
        if !self.errand.is_busy() && self.step != Step::Recover {
            match (is_signed_in, self.step) {
                (true, _) if standing.me.is_none() => return self.arrival_ui(ui, counter),
                (true, _) => self.step = Step::Nickname,
                (false, Step::Nickname) => self.step = Step::SignIn,
                (false, _) => {}
            }
        }
        let title = match self.step {
            Step::SignIn | Step::SignUp => say!(look, "gate-title"),
            Step::Confirm => say!(look, "gate-confirm-title"),
            Step::Forgot | Step::Recover => say!(look, "gate-forgot-title"),
            Step::Nickname => say!(look, "gate-nickname-title"),
        };
        if let Some(sponsor) = self.sponsor.as_ref().filter(|_| self.step == Step::SignUp) {
            let words = say!(look, "link-sponsor", name = sponsor);
            parts::notice_ui(ui, look, crate::art::Icon::Person, look.theme.gold, &words);
        }
        panel_ui(ui, look, &title, |ui| self.form_ui(ui, counter));
        connect::whereabouts_ui(ui, look, counter.membership, standing);
    }

    /// Signed in, and the club has yet to say as whom.
    fn arrival_ui(&mut self, ui: &mut Ui, counter: &Counter) {
        if counter.standing.trouble.is_none() {
            parts::waiting_ui(ui, counter.look);
        }
        connect::whereabouts_ui(ui, counter.look, counter.membership, counter.standing);
        self.sign_out_ui(ui, counter);
    }

    fn sign_out_ui(&mut self, ui: &mut Ui, counter: &Counter) {
        if Button::new(counter.look, say!(counter.look, "account-sign-out")).show(ui) {
            let club = counter.club.clone();
            // This device is signed out even if the club does not hear of it.
            self.errand
                .start(ui.ctx(), async move { club.sign_out().await.or(Ok(())).map(|()| None) });
        }
    }

    fn form_ui(&mut self, ui: &mut Ui, counter: &Counter) {
        let look = counter.look;
        if matches!(self.step, Step::SignIn | Step::SignUp) {
            let back_to =
                self.sponsor.clone().map(Destination::Referral).or(self.destination.clone());
            self.twitch.sign_in_ui(ui, counter, back_to);
            let describe = |step| match step {
                Step::SignUp => say!(look, "gate-new"),
                _ => say!(look, "gate-member"),
            };
            let steps = (&[Step::SignIn, Step::SignUp][..], self.step);
            parts::segments_ui(ui, look, steps, describe)
                .into_iter()
                .for_each(|step| self.go(step));
        }
        let (is_submitted, is_idle) = (self.fields_ui(ui, counter), !self.errand.is_busy());
        if let Some(fault) = &self.fault {
            parts::fault_ui(ui, look, fault);
        }
        let action = match self.step {
            _ if !is_idle => say!(look, "club-waiting"),
            Step::SignIn => say!(look, "gate-sign-in"),
            Step::SignUp => say!(look, "gate-sign-up"),
            Step::Confirm => say!(look, "gate-confirm"),
            Step::Forgot => say!(look, "gate-send-code"),
            Step::Recover => say!(look, "gate-recover"),
            Step::Nickname => say!(look, "gate-claim"),
        };
        if Button::new(look, action).id("submit").filled().enabled(is_idle).show(ui)
            || is_submitted && is_idle
        {
            self.fault = self.submit(ui, counter).err();
        }
        let mut detour =
            |key: &str| Button::new(look, say!(look, key)).colour(look.theme.dim).show(ui);
        match self.step {
            Step::SignIn if detour("gate-forgot") => self.go(Step::Forgot),
            Step::Confirm if detour("cancel") => self.go(Step::SignUp),
            Step::Forgot | Step::Recover if detour("cancel") => self.go(Step::SignIn),
            Step::Nickname => self.sign_out_ui(ui, counter),
            _ => {}
        }
    }

    /// True when Enter was pressed in one.
    fn fields_ui(&mut self, ui: &mut Ui, counter: &Counter) -> bool {
        let (look, step, mut is_submitted) = (counter.look, self.step, false);
        let field =
            |name: &str, limit| Field::new(look, say!(look, name), limit).hint(String::new());
        match step {
            Step::Confirm | Step::Recover => {
                Text::body(
                    say!(look, "gate-code-sent", email = self.email.trim()),
                    look.theme.text,
                )
                .show(ui);
                is_submitted |= parts::field_ui(ui, look, field("gate-code", 32), &mut self.code);
            }
            Step::SignIn | Step::SignUp | Step::Forgot => {
                is_submitted |=
                    parts::field_ui(ui, look, field("gate-email", MAX_EMAIL), &mut self.email);
            }
            Step::Nickname => self.propose_nickname(ui, counter),
        }
        if matches!(step, Step::SignUp | Step::Nickname) {
            is_submitted |=
                parts::field_ui(ui, look, field("gate-nickname", MAX_NICKNAME), &mut self.nickname);
            Text::caption(say!(look, "gate-nickname-help"), look.theme.dim).show(ui);
        }
        let name = if step == Step::Recover { "password-new" } else { "password" };
        let age = self.password_age();
        is_submitted | age.is_some_and(|age| self.password.ui(ui, counter, say!(look, name), age))
    }

    /// Once, and never over what the player has typed.
    fn propose_nickname(&mut self, ui: &Ui, counter: &Counter) {
        let read = async |club: Club| club.nickname_from_twitch().await;
        if let Some(Some(proposal)) = self.proposal.get(ui.ctx(), counter, read).as_deref()
            && !std::mem::replace(&mut self.is_proposed, true)
            && self.nickname.is_empty()
        {
            self.nickname.clone_from(proposal);
        }
    }

    fn password_age(&self) -> Option<Age> {
        match self.step {
            Step::SignIn => Some(Age::Existing),
            Step::SignUp | Step::Recover => Some(Age::New),
            Step::Confirm | Step::Forgot | Step::Nickname => None,
        }
    }

    fn go(&mut self, step: Step) {
        (self.step, self.fault) = (step, None);
        self.code.clear();
        if step == Step::Forgot {
            self.password.clear();
        }
    }

    fn submit(&mut self, ui: &Ui, counter: &Counter) -> Result<(), String> {
        let password =
            self.password_age().map(|age| self.password.to_send(counter, age)).transpose()?;
        let form = Form {
            email: self.email.clone(),
            nickname: self.nickname.trim().to_owned(),
            password: password.unwrap_or_default(),
            code: self.code.split_whitespace().collect(),
            sponsor: self.sponsor.clone(),
        };
        self.errand.start(ui.ctx(), form.send(counter.club.clone(), self.step));
        Ok(())
    }
}

struct Form {
    email: String,
    nickname: String,
    password: String,
    code: String,
    sponsor: Option<String>,
}

impl Form {
    async fn send(self, club: Club, step: Step) -> Result<Option<Step>, ClubError> {
        let Self { email, nickname, password, code, sponsor } = self;
        match step {
            Step::SignIn => match club.sign_in(&email, &password).await {
                // Signing up again is how a club is asked for another code.
                Err(error) if error.code() == Some(Code::EmailNotConfirmed) => {
                    club.sign_up(&email, &password).await?;
                    return Ok(Some(Step::Confirm));
                }
                signed_in => signed_in?,
            },
            Step::SignUp => {
                check_nickname(&club, &nickname).await?;
                if club.sign_up(&email, &password).await? == SignUp::MailSent {
                    return Ok(Some(Step::Confirm));
                }
                club.set_nickname(&nickname).await?;
            }
            Step::Confirm => {
                club.confirm(&email, &code).await?;
                if !nickname.is_empty() {
                    club.set_nickname(&nickname).await?;
                }
            }
            Step::Forgot => {
                return club.ask_for_recovery(&email).await.map(|()| Some(Step::Recover));
            }
            Step::Recover => {
                // A code works once, and the first password that followed it may have been refused.
                if club.session().is_none() {
                    club.recover(&email, &code).await?;
                }
                club.set_password(&password).await?;
            }
            Step::Nickname => club.set_nickname(&nickname).await?,
        }
        let is_new = matches!(step, Step::SignUp | Step::Confirm | Step::Nickname);
        if let Some(sponsor) = sponsor.filter(|_| is_new) {
            // If it is refused, the wallet comes next with the name typed in, and can say why.
            club.set_sponsor(&sponsor).await.ok();
        }
        Ok(None)
    }
}

/// Before the account is made, so that a refusal leaves nothing half done.
async fn check_nickname(club: &Club, nickname: &str) -> Result<(), ClubError> {
    if club.is_nickname_free(nickname).await? {
        return Ok(());
    }
    match club.profile(nickname).await {
        Err(error) if error.is_passing() => Err(error),
        Err(_) => Err(Code::BadNickname.into()),
        Ok(_) => Err(Code::NicknameTaken.into()),
    }
}

//! Starting the bridge: which channel, and signing in as it.

use std::convert::Infallible;

use plafee_club::league::{Channel, GiftCode, League, Role};
use plafee_club::{Club, ClubError, Code};
use tokio::sync::{Notify, watch};
use tokio::time::Instant;

use crate::helix::Helix;
use crate::login::{Holder, Oauth, SCOPES, read, send};
use crate::memory::{Duty, Login};
use crate::status::{Backoff, Board};
use crate::{BridgeError, Endpoints, Memory, Status, Step};

/// A channel, and the public application through which the bridge listens to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    login: String,
    client_id: String,
}

impl Setup {
    /// From what a person typed. The channel may be a login in any case, `@login`, or its link.
    pub fn new(channel: &str, client_id: &str) -> Result<Self, BridgeError> {
        let (channel, client_id) = (channel.trim().to_lowercase(), client_id.trim());
        let login = match channel.split_once("twitch.tv/") {
            Some((_, path)) => path.split(['/', '?', '#']).next().unwrap_or_default(),
            None => channel.trim_start_matches(['@', '#']),
        };
        let is_made_of = |text: &str, most, extra: &[u8]| {
            (1..=most).contains(&text.len())
                && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || extra.contains(&byte))
        };
        if !is_made_of(login, 25, b"_") {
            return Err(BridgeError::BadChannel);
        }
        if !is_made_of(client_id, 64, b"") {
            return Err(BridgeError::BadClientId);
        }
        Ok(Self { login: login.to_owned(), client_id: client_id.to_owned() })
    }
}

pub struct Bridge {
    /// Signed in as the season's streamer.
    pub club: Club,
    pub season: u32,
    /// Links the season to this channel. With none, it is the season's own.
    pub setup: Option<Setup>,
    pub endpoints: Endpoints,
    pub memory: Memory,
    /// The chat message that announces a code.
    pub wording: fn(&GiftCode) -> String,
}

/// A bridge that is signed in. Its loops share one task.
pub(crate) struct Running<'a> {
    pub(crate) bridge: &'a Bridge,
    pub(crate) league: League,
    pub(crate) helix: Helix<'a>,
    pub(crate) board: &'a Board,
    /// When Twitch began to send it subs again, until the club has been told.
    pub(crate) connected_at: watch::Sender<Option<Instant>>,
    pub(crate) notice_came: Notify,
    pub(crate) notices_changed: Notify,
    pub(crate) moderators_changed: Notify,
    pub(crate) beat_is_due: Notify,
}

/// The channel to sign in as. Its id is unknown if it has only just been typed.
struct Wanted {
    setup: Setup,
    id: Option<String>,
}

impl Wanted {
    fn of(Channel { channel_id, login, client_id }: Channel) -> Self {
        Self { setup: Setup { login, client_id }, id: Some(channel_id) }
    }

    /// A channel keeps its id when it is renamed.
    fn is(&self, id: &str, login: &str) -> bool {
        self.id.as_ref().map_or(self.setup.login == login, |wanted| wanted == id)
    }
}

impl Bridge {
    /// Runs until it is dropped, or until something fails that only a person can mend.
    pub async fn run(self, report: impl Fn(&Status) + Send + Sync + 'static) -> BridgeError {
        let Err(error) = self.start(&Board::new(Box::new(report))).await;
        let forgotten = match &error {
            BridgeError::Revoked => {
                // Nobody can say any more who moderates the channel.
                self.club.league(self.season).sync_moderators(None).await.ok();
                self.memory.sign_out()
            }
            BridgeError::Club(ClubError::Refused { .. }) if self.is_on_duty() => {
                self.memory.turn_off()
            }
            _ => Ok(()),
        };
        forgotten.unwrap_or_else(|fault| tracing::warn!("{fault}"));
        error
    }

    /// Whether this is the bridge that its memory has as turned on.
    fn is_on_duty(&self) -> bool {
        self.club.account().is_ok_and(|it| self.memory.season_of(&it) == Some(self.season))
    }

    async fn start(&self, board: &Board) -> Result<Infallible, BridgeError> {
        let league = self.club.league(self.season);
        let duty = Duty { season: self.season, streamer: self.club.account()? };
        let wanted = self.wanted(&league, board).await?;
        let oauth = Oauth::new(self.endpoints.clone(), wanted.setup.client_id.clone());
        let mut backoff = Backoff::default();
        let login = loop {
            match board.note(Step::SignIn, self.sign_in(&oauth, &wanted, board).await)? {
                Some(login) => break login,
                None => backoff.wait().await,
            }
        };
        let is_linked = wanted.id.is_some() && wanted.setup.login == login.channel.login;
        while !is_linked
            && board.note(Step::Club, league.set_channel(Some(&login.channel)).await)?.is_none()
        {
            backoff.wait().await;
        }
        board.note(Step::Storage, self.memory.change(|kept| kept.duty = Some(duty)))?;
        let running = Running {
            bridge: self,
            league,
            helix: Helix::new(&oauth, login, &self.memory, board),
            board,
            connected_at: watch::Sender::new(None),
            notice_came: Notify::new(),
            notices_changed: Notify::new(),
            moderators_changed: Notify::new(),
            beat_is_due: Notify::new(),
        };
        tokio::select! {
            end = running.listen() => end,
            end = running.deliver() => end,
            end = running.store_notices() => end,
            end = running.beat() => end,
            end = running.sync_moderators() => end,
            end = running.validate_hourly() => end,
        }
    }

    async fn wanted(&self, league: &League, board: &Board) -> Result<Wanted, BridgeError> {
        let mut backoff = Backoff::default();
        loop {
            match (board.note(Step::Club, channel_of(league).await)?, &self.setup) {
                (Some(_), Some(setup)) => return Ok(Wanted { setup: setup.clone(), id: None }),
                (Some(Some(channel)), None) => return Ok(Wanted::of(channel)),
                (Some(None), None) => return Err(ClubError::from(Code::NoChannel).into()),
                // While the club is away, subs can still be heard and kept for it.
                (None, None) if self.is_on_duty() => {
                    if let Some(login) = self.stored_login() {
                        return Ok(Wanted::of(login.channel));
                    }
                }
                (None, _) => {}
            }
            backoff.wait().await;
        }
    }

    fn stored_login(&self) -> Option<Login> {
        self.memory.kept().login.clone().filter(|it| it.issuer == self.endpoints.oauth.as_str())
    }

    /// With the stored tokens if Twitch still takes them, and else with a code.
    async fn sign_in(
        &self,
        oauth: &Oauth,
        wanted: &Wanted,
        board: &Board,
    ) -> Result<Login, BridgeError> {
        let stored = self.stored_login().filter(|Login { channel, .. }| {
            channel.client_id == oauth.client_id && wanted.is(&channel.channel_id, &channel.login)
        });
        let mut known = None;
        if let Some(login) = stored {
            match Helix::new(oauth, login, &self.memory, board).validate().await {
                Err(BridgeError::Revoked) => {}
                // Validating may have renewed them.
                holder => known = Some(holder?).zip(self.stored_login().map(|login| login.tokens)),
            }
        }
        let (holder, tokens) = match known.filter(|(holder, _)| lacking_scope(holder).is_none()) {
            Some(known) => known,
            None => {
                let tokens = oauth.sign_in(board).await?;
                (read::<Holder>(send(oauth.validation(&tokens.access_token)).await?)?, tokens)
            }
        };
        if !wanted.is(&holder.user_id, &holder.login) {
            let channel = wanted.setup.login.clone();
            return Err(BridgeError::WrongAccount { signed_in: holder.login, channel });
        }
        if let Some(scope) = lacking_scope(&holder) {
            return Err(BridgeError::MissingScope(scope));
        }
        let client_id = oauth.client_id.clone();
        let channel = Channel { channel_id: holder.user_id, login: holder.login, client_id };
        let login = Login { issuer: self.endpoints.oauth.to_string(), channel, tokens };
        board.note(Step::Storage, self.memory.change(|kept| kept.login = Some(login.clone())))?;
        Ok(login)
    }
}

async fn channel_of(league: &League) -> Result<Option<Channel>, ClubError> {
    if league.season().await?.me.is_none_or(|me| me.role != Role::Streamer) {
        return Err(Code::NotStreamer.into());
    }
    Ok(league.desk().await?.twitch.map(|bridge| bridge.channel))
}

fn lacking_scope(holder: &Holder) -> Option<&'static str> {
    SCOPES.into_iter().find(|scope| !holder.scopes.iter().any(|held| held == scope))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_channel_is_read_as_people_write_it() {
        for typed in
            [" Sam_TV\n", "@sam_tv", "https://www.twitch.tv/Sam_TV/about?x", "twitch.tv/sam_tv"]
        {
            assert_eq!(Setup::new(typed, " app1 "), Setup::new("sam_tv", "app1"), "{typed}");
        }
        for typed in ["", "two words", "https://other.example/sam", &"a".repeat(26)] {
            assert_eq!(Setup::new(typed, "app1"), Err(BridgeError::BadChannel), "{typed}");
        }
        assert_eq!(Setup::new("sam", "an id"), Err(BridgeError::BadClientId));
    }
}

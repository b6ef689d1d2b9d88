//! `plafee league bridge`.

use std::sync::{Mutex, PoisonError};

use plafee_club::league::{Phase, Role};
use plafee_club::{Club, ClubError};
use plafee_runtime::twitch::{BridgeError, Check, SCOPES, Setup, Status, Step};
use plafee_runtime::{ClubNews, Language, Membership};
use serde_json::{Value, json};

use crate::args::DeviceArgs;
use crate::client::{say, say_plainly};
use crate::failure::Failure;
use crate::hub::catch_signals;

/// No flag takes it: other users of a machine can read a command line.
const PASSWORD: &str = "PLAFEE_PASSWORD";

#[derive(clap::Subcommand)]
pub(crate) enum LeagueCommand {
    /// Feed a season from its Twitch channel: subs, moderators and gift codes
    Bridge(BridgeArgs),
}

#[derive(clap::Args)]
pub(crate) struct BridgeArgs {
    /// Sign in to the club as the streamer, with the password in PLAFEE_PASSWORD. Needed once
    #[arg(long, value_name = "ADDRESS")]
    email: Option<String>,
    /// Send that password even to a club that is not on HTTPS
    #[arg(long, requires = "email")]
    allow_plain_http: bool,
    /// The season's number [default: the latest that you stream]
    #[arg(long, value_name = "N")]
    season: Option<u32>,
    /// Link the season to this Twitch channel. Needed once
    #[arg(long, value_name = "LOGIN", requires = "client_id")]
    channel: Option<String>,
    /// The client id of a public application on Twitch
    #[arg(long, value_name = "ID", requires = "channel")]
    client_id: Option<String>,
    /// For the messages in chat: en or fr [default: the one chosen in the window, or en]
    #[arg(long, value_parser = |typed: &str| Language::of(typed.trim()).ok_or("give en or fr"))]
    language: Option<Language>,
    /// Speak JSON, one object a line
    #[arg(long)]
    pub(crate) json: bool,
}

pub(crate) fn run(device: &DeviceArgs, command: LeagueCommand) -> Result<(), Failure> {
    let LeagueCommand::Bridge(args) = command;
    let typed = args.channel.as_deref().zip(args.client_id.as_deref());
    let setup = typed.map(|(channel, client_id)| Setup::new(channel, client_id));
    let setup = setup.transpose().map_err(Failure::usage)?;
    let mut signals = catch_signals()?;
    let device = device.open(None)?;
    crate::client::warn_of(&device);
    let language = args.language.or(device.settings().language).unwrap_or(Language::English);
    let runtime = crate::tokio_runtime()?;
    runtime.block_on(async {
        tokio::select! {
            ended = bridge(device.membership(), &args, setup, language) => ended,
            _ = signals.recv() => Ok(()),
        }
    })
}

async fn bridge(
    membership: &Membership,
    args: &BridgeArgs,
    setup: Option<Setup>,
    language: Language,
) -> Result<(), Failure> {
    membership.twitch_endpoints().map_err(Failure::usage)?;
    let club = sign_in(membership, args).await?;
    let season = match args.season {
        Some(season) => season,
        None => match own_season(&club).await {
            Err(error) if error.is_passing() => membership.bridged_season().ok_or(error)?,
            found => found?.ok_or_else(|| {
                Failure::new("club", "this account is the streamer of no open season")
            })?,
        },
    };
    if club.offers_twitch().await == Ok(false) {
        eprintln!(
            "warning: this club has no Twitch sign-in, which players need to join a channel's season"
        );
    }
    let bridge = membership.new_bridge(season, setup, language)?;
    for news in membership.take_news() {
        if let ClubNews::Warning(warning) = news {
            eprintln!("warning: {warning}");
        }
    }
    let (last, speaks_json) = (Mutex::new(Status::default()), args.json);
    let report = move |status: &Status| {
        let mut last = last.lock().unwrap_or_else(PoisonError::into_inner);
        for (event, sentence) in changes(&last, status) {
            if speaks_json { say(event) } else { say_plainly(&sentence) }
        }
        last.clone_from(status);
    };
    Err(bridge.run(report).await.into())
}

async fn sign_in(membership: &Membership, args: &BridgeArgs) -> Result<Club, Failure> {
    let club = membership.find_club().await.map_err(|fault| Failure::new("unreachable", fault))?;
    let club =
        club.ok_or_else(|| Failure::usage("name a club with --hub, or --club-url and --club-key"))?;
    let signed_in = club.session().map(|session| session.email().to_owned());
    match args.email.as_deref().map(|email| email.trim().to_lowercase()) {
        None if signed_in.is_none() => Err(Failure::usage(format!(
            "sign in to the club: give --email, and the password in {PASSWORD}"
        ))),
        Some(email) if signed_in.as_ref() != Some(&email) => {
            let password = std::env::var(PASSWORD).ok().filter(|password| !password.is_empty());
            let password =
                password.ok_or_else(|| Failure::usage(format!("--email needs {PASSWORD}")))?;
            if membership.standing().exposes_passwords() && !args.allow_plain_http {
                return Err(Failure::usage(
                    "this club is not on HTTPS, so the password could be read on its way; --allow-plain-http sends it anyway",
                ));
            }
            club.sign_in(&email, password.trim_end_matches(['\r', '\n'])).await?;
            Ok(club)
        }
        _ => Ok(club),
    }
}

async fn own_season(club: &Club) -> Result<Option<u32>, ClubError> {
    for season in club.league_seasons().await?.iter().filter(|it| it.phase != Phase::Closed) {
        if club.league(season.id).season().await?.me.is_some_and(|me| me.role == Role::Streamer) {
            return Ok(Some(season.id));
        }
    }
    Ok(None)
}

/// Each as an event and as a sentence.
fn changes(before: &Status, now: &Status) -> Vec<(Value, String)> {
    let mut changes = Vec::new();
    if let Some(shown) = now.device_code.as_ref().filter(|_| now.device_code != before.device_code)
    {
        let (code, url, scopes) = (&shown.code, &shown.url, SCOPES.join(", "));
        changes.push((
            json!({"event": "code", "code": code, "url": url}),
            format!("Signed in to Twitch as the channel, open {url} and enter {code}. It grants {scopes}."),
        ));
    }
    for step in Step::ALL.into_iter().filter(|&step| now.check(step) != before.check(step)) {
        let fault = match now.check(step) {
            Check::Fails(error) => Some(error.to_string()),
            Check::Untried | Check::Works => None,
        };
        let verdict = fault.as_ref().map_or("ok".to_owned(), |it| format!("{it}; trying again"));
        changes.push((
            json!({"event": "check", "step": step.name(), "ok": fault.is_none(), "message": fault}),
            format!("{}: {verdict}", step.name().replace('_', "-")),
        ));
    }
    let Status { counted, waiting, .. } = *now;
    if (counted, waiting) != (before.counted, before.waiting) {
        changes.push((
            json!({"event": "subs", "counted": counted, "waiting": waiting}),
            format!("Subs counted: {counted}. Notices waiting for the club: {waiting}."),
        ));
    }
    changes
}

impl From<BridgeError> for Failure {
    fn from(error: BridgeError) -> Self {
        let kind = match &error {
            BridgeError::Club(error) if error.is_passing() => "unreachable",
            BridgeError::Club(_) => "club",
            BridgeError::Storage(_) => "storage",
            _ => "twitch",
        };
        Self::new(kind, error)
    }
}

impl From<ClubError> for Failure {
    fn from(error: ClubError) -> Self {
        BridgeError::Club(error).into()
    }
}

//! 2,000 players on one hub, each with the app's own client, and a group of 50 that chats meanwhile.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use futures::StreamExt;
use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use plafee_club::{Broadcast, Club, ClubAddress, Heard, Presence, Session, Watchlist};
use serde_json::json;

use crate::support::hub::{Home, HubProcess};
use crate::targets::Targets;

const PLAYERS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../schema/bench/live.sql");
const MEMBERS: usize = 50;
const MESSAGES: usize = 600;
/// The messages then span more than a round of heartbeats.
const BETWEEN_MESSAGES: Duration = Duration::from_millis(50);
/// Channels, of about a hundred players.
const JOINING_AT_ONCE: usize = 1100;

/// Which player heard what.
type News = (usize, Heard);

pub(crate) async fn run(home: &Home, targets: &mut Targets) -> Result<()> {
    let hub = HubProcess::start(home);
    rlimit::increase_nofile_limit(8192)?;
    let listed =
        home.command().args(["sql", "-XAtq", "-v", "ON_ERROR_STOP=1", "-f", PLAYERS]).output()?;
    ensure!(listed.status.success(), "{}", String::from_utf8_lossy(&listed.stderr));
    let lines: Vec<_> = str::from_utf8(&listed.stdout)?.lines().collect();

    let ((tell, mut news), began) = (unbounded(), Instant::now());
    let (mut players, mut connected, mut seen, mut to_see) = (Vec::new(), 0, HashSet::new(), 0);
    while players.len() < lines.len() || seen.len() < to_see {
        while players.len() < lines.len() && to_see - seen.len() < JOINING_AT_ONCE {
            let player =
                Player::arrive(&hub.address(), lines[players.len()], players.len(), &tell)?;
            to_see += player.presences;
            players.push(player);
        }
        match next(&mut news).await? {
            (_, Heard::Connected) => connected += 1,
            (who, Heard::Presence { topic, status: Some(_) }) => drop(seen.insert((who, topic))),
            _ => {}
        }
    }
    let channels = to_see + connected;
    println!(
        "{connected} sockets joined {channels} channels and saw every friend in {:.1?}",
        began.elapsed()
    );

    let group = players[0].club.my_groups().await?.groups[0].group.id;
    let mut times = Vec::new();
    for author in players[..MEMBERS].iter().cycle().take(MESSAGES) {
        tokio::time::sleep(BETWEEN_MESSAGES).await;
        let (began, mut reached) = (Instant::now(), HashSet::new());
        let sent = author.club.send_group_message(group, "Who is up for a game of Scopa?").await?;
        while reached.len() < MEMBERS {
            if let (who, Heard::Broadcast(Broadcast::GroupMessage { message })) =
                next(&mut news).await?
            {
                ensure!(who < MEMBERS && *message == sent, "player {who} heard {message:?}");
                reached.insert(who);
            }
        }
        times.push(began.elapsed());
    }

    times.sort();
    let (median, p99) = (times[MESSAGES / 2], times[MESSAGES * 99 / 100]);
    let figure = format!(
        "a message to the last of {MEMBERS} members, {MESSAGES} times: median {median:.1?}, p99 {p99:.1?}"
    );
    targets.report(&figure, "p99 under 100 ms", p99 < Duration::from_millis(100));
    let megabytes = crate::resident::peak_megabytes(hub.id())?;
    let figure = format!("the hub's peak with {connected} sockets: {megabytes:.0} MB");
    targets.report(&figure, "2,000 under 300 MB", connected >= 2000 && megabytes < 300.0);
    Ok(())
}

async fn next(news: &mut UnboundedReceiver<News>) -> Result<News> {
    let next = tokio::time::timeout(Duration::from_secs(60), news.next()).await;
    match next.ok().flatten().context("nothing was heard for a minute")? {
        (who, Heard::Disconnected) => bail!("player {who} lost their socket"),
        news => Ok(news),
    }
}

struct Player {
    club: Club,
    /// Their own and their friends'.
    presences: usize,
    _watchlists: UnboundedSender<Watchlist>,
}

impl Player {
    /// `line` is one of those that `live.sql` prints.
    fn arrive(
        address: &ClubAddress,
        line: &str,
        who: usize,
        tell: &UnboundedSender<News>,
    ) -> Result<Self> {
        let [account, token, own, friends @ ..] = &line.split(' ').collect::<Vec<_>>()[..] else {
            bail!("psql printed {line}");
        };
        let stored = json!({"version": 1, "session": {
            "club": address.url(), "account": account, "email": "",
            "access_token": token, "refresh_token": "", "expires_at": u32::MAX,
        }});
        let session = Session::from_bytes(stored.to_string().as_bytes())?;
        let club = Club::resume(address.clone(), Some(session), |_| ());
        let (watchlists, to_watch) = unbounded();
        watchlists.unbounded_send(Watchlist {
            friends: friends.iter().map(|&topic| topic.to_owned()).collect(),
            shown: Some(((*own).to_owned(), Presence::Online)),
        })?;
        let (listener, tell) = (club.clone(), tell.clone());
        tokio::spawn(async move {
            listener.listen(to_watch, |heard| drop(tell.unbounded_send((who, heard)))).await;
        });
        Ok(Self { club, presences: friends.len() + 1, _watchlists: watchlists })
    }
}

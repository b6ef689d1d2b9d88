//! Each of the client's calls for the league, over one short season.

use plafee_club::league::{
    BoosterKind, Channel, DuelStatus, Effect, GameResult, Happening, League, NewCard, NewSeason,
    NoticeVerdict, Phase, Rarity, RetryKey, Role, SeasonChanges, SubsByHand, Target,
};
use plafee_club::{Club, ClubError, Code};
use serde_json::json;

use super::Site;
use super::players::player;
use super::tour::assert_refused;

const WIN: GameResult = GameResult { kills: 12, placement: Some(1) };

#[tokio::test]
async fn a_season_is_played_through_the_client() -> Result<(), ClubError> {
    let site = Site::open("league_client").await;
    let address = site.address();
    let (sam, visitor) = (player(&address, "sam").await, Club::new(address.clone()));
    site.owner.batch_execute("select admin_set_role('sam', 'admin')").await.unwrap();
    let season = new_season(&sam).await?;
    let desk = sam.league(season);
    let ann = player(&address, "ann").await.league(season);
    let bob = player(&address, "bob").await.league(season);

    assert_eq!(ann.season().await?.me, None);
    let members = [ann.join("Ann#12").await?.member, bob.join("Bob").await?.member];
    assert_eq!(visitor.league(season).roster().await?[1].name, "Bob");
    assert_refused(ann.desk().await, Code::NotModerator);
    let key = desk.overlay_key().await?;
    let cursor = visitor.league_feed(&key, None).await?.cursor;

    games(&desk, members).await?;
    flakes(&desk, &ann).await?;
    boosters(&desk, members).await?;
    duels(&ann, &bob).await?;
    twitch(&site, &desk, &ann).await?;

    let events = visitor.league_feed(&key, Some(cursor)).await?.events;
    let has = |is_it: fn(&Happening) -> bool| events.iter().any(|event| is_it(&event.happening));
    assert!(has(|it| matches!(it, Happening::Subs { added: 50 })));
    assert!(has(|it| matches!(it, Happening::Booster(_))));
    assert!(has(|it| matches!(it, Happening::Challenge(_))));
    assert!(has(|it| matches!(it, Happening::Duel(_))));
    assert_ne!(desk.renew_overlay_key().await?, key);
    assert_refused(visitor.league_feed(&key, None).await, Code::BadOverlayKey);

    let public = visitor.league(season).profile(members[0]).await?;
    assert_eq!((public.purse, public.games[0].paid, &public.games[0].note), (None, None, &None));
    let own = ann.profile(members[0]).await?;
    assert_eq!(own.purse, ann.season().await?.me.map(|me| me.purse));
    assert_eq!(own.standing.as_ref(), ann.standings().await?.first());
    assert_eq!(ann.chart(1).await?[0].days[0].points, 32);

    desk.set_moderator(members[1], true).await?;
    bob.rename_player(members[0], "Annie").await?;
    bob.set_active(members[0], false).await?;
    let players = bob.desk().await?.players;
    assert_eq!((players[0].game_name.as_str(), players[0].is_deactivated), ("Annie", true));
    assert_eq!(players[1].role, Role::Moderator);
    assert_eq!(bob.journal(None, 1).await?[0].action, "set_active");
    assert_eq!(desk.close_season().await?.finalists[0].name, "Bob");
    assert_eq!(visitor.league_seasons().await?[0].phase, Phase::Closed);
    Ok(())
}

/// Returns a season that is running, whose streamer is Sam.
async fn new_season(sam: &Club) -> Result<u32, ClubError> {
    let day = |year: u16| Some(format!("{year}-01-01T00:00:00Z"));
    let (name, streamer) = ("Winter".into(), "sam".into());
    let new = NewSeason { name, streamer, starts_at: day(2200), ends_at: day(2201) };
    let desk = sam.league(sam.admin_create_league_season(&new).await?.id);
    sam.admin_set_league_streamer(desk.id(), "sam").await?;
    assert_eq!(desk.reset_subs().await?.total, 0);
    let changes = SeasonChanges { starts_at: day(2020), ..SeasonChanges::default() };
    assert_eq!(desk.edit_season(&changes).await?.phase, Phase::Running);

    let new = NewCard {
        name: "Black Ice".into(),
        description: String::new(),
        image_path: None,
        rarity: Rarity::Rare,
        effect: Effect::PerKill,
        points: -2,
        cap: Some(12),
        target: Target::Leader,
    };
    let card = sam.admin_create_league_card(&new).await?;
    assert_eq!(sam.league_rules().await?.cards.last(), Some(&card));
    sam.admin_edit_league_card(card.id, &json!({"is_retired": true})).await?;
    assert_eq!(sam.league_rules().await?.weights[&BoosterKind::Frenzy][0], 0);
    assert_eq!(sam.league_game_score(WIN, 8).await?, 40);
    assert_eq!(sam.league_luck(14_999).await?.to_string(), "1.8");
    Ok(desk.id())
}

async fn games(desk: &League, [ann, bob]: [i64; 2]) -> Result<(), ClubError> {
    let key = RetryKey::fresh();
    let game = desk.enter_game(ann, WIN, "Clutch", &key).await?;
    assert_eq!((game.score, game.paid), (32, Some(370)));
    assert_eq!(desk.enter_game(ann, WIN, "Clutch", &key).await?, game);

    let spare = desk.enter_game(bob, WIN, "", &RetryKey::fresh()).await?.id;
    assert!(desk.void_game(spare).await?.is_void);
    assert!(!desk.restore_game(spare).await?.is_void);
    desk.delete_game(spare).await?;
    let game = desk.enter_game(bob, WIN, "", &RetryKey::fresh()).await?.id;
    let unplaced = GameResult { kills: 20, placement: None };
    assert_eq!(desk.correct_game(game, unplaced, None).await?.result, unplaced);
    let impossible = GameResult { kills: 61, placement: None };
    assert_refused(desk.correct_game(game, impossible, None).await, Code::BadKills);
    assert_eq!(desk.desk().await?.games.len(), 2);
    Ok(())
}

async fn flakes(desk: &League, ann: &League) -> Result<(), ClubError> {
    assert_eq!(ann.claim_gift().await?.amount, 40);
    let code = desk.create_code(500, 2, &RetryKey::fresh()).await?;
    let line = ann.redeem_code(&code.code.to_lowercase()).await?;
    assert_refused(ann.redeem_code(&code.code).await, Code::CodeAlreadyUsed);
    assert_eq!(ann.ledger(None).await?[0], line);
    assert_eq!(ann.ledger(Some(line.id)).await?[0].reason, "daily_gift");
    assert_eq!(desk.enable_code(code.id, false).await?.used, 1);
    desk.delete_code(code.id).await
}

async fn boosters(desk: &League, [ann, bob]: [i64; 2]) -> Result<(), ClubError> {
    let fifty = SubsByHand::anonymous(50);
    desk.add_subs(&fifty, &RetryKey::fresh()).await?;
    let gifts = SubsByHand { payer: Some(bob), gifted: true, ..fifty };
    let counter = desk.add_subs(&gifts, &RetryKey::fresh()).await?;
    assert!(counter.running.contains_key("avalanche") && counter.next.community.at == 150);
    let boosters = desk.boosters().await?;
    assert_eq!(boosters.counts[&BoosterKind::Personal], 10);
    let oldest = boosters.queued.iter().find(|it| it.kind == BoosterKind::Personal).unwrap();
    desk.move_booster(oldest.id, ann).await?;
    let opening = desk.open_booster(BoosterKind::Personal, &RetryKey::fresh()).await?;
    assert_eq!(opening.recipients[0].member, ann);
    assert_eq!(desk.boosters().await?.opened, [opening]);
    Ok(())
}

async fn duels(ann: &League, bob: &League) -> Result<(), ClubError> {
    let withdrawn = ann.open_duel(100, &RetryKey::fresh()).await?.id;
    assert_eq!(ann.cancel_duel(withdrawn).await?.status, DuelStatus::Cancelled);
    let duel = ann.open_duel(150, &RetryKey::fresh()).await?;
    assert_eq!(bob.duels().await?.open[0].duel, duel);
    let settled = bob.accept_duel(duel.id).await?;
    let [host, guest] = *settled.rolls.as_ref().and_then(|rolls| rolls.last()).unwrap();
    assert_eq!(settled.host_won, Some(host > guest));
    assert_eq!(settled.race.as_ref().unwrap().host.path[40] == 1000, host > guest);
    assert_eq!(ann.duels().await?.latest, [settled]);
    Ok(())
}

async fn twitch(site: &Site, desk: &League, ann: &League) -> Result<(), ClubError> {
    let channel = Channel { channel_id: "1".into(), login: "sam".into(), client_id: "app".into() };
    desk.set_channel(Some(&channel)).await?;
    assert_refused(ann.link_twitch().await, Code::TwitchNeeded);
    let identity = "insert into auth.identities (user_id, provider, provider_id, identity_data)
        select id, 'twitch', '7', '{\"nickname\": \"AnnTV\"}' from profiles where nickname = 'ann'";
    site.owner.batch_execute(identity).await.unwrap();
    assert_eq!(ann.link_twitch().await?.name, "AnnTV");
    desk.sync_moderators(Some(&["7".to_owned()])).await?;
    assert_eq!(ann.desk().await?.twitch.map(|bridge| bridge.channel), Some(channel));
    desk.sync_moderators(None).await?;

    let sent_at = "2031-03-05T12:00:00.123456789Z";
    let sub = json!({
        "broadcaster_user_id": "1", "chatter_user_id": "8", "chatter_user_name": "Cy",
        "message_id": "chat", "notice_type": "sub", "sub": {"sub_tier": "3000", "is_prime": false},
    });
    assert_eq!(desk.record_notice("frame", sent_at, &sub).await?, NoticeVerdict::Counted);
    assert_eq!(desk.record_notice("frame", sent_at, &sub).await?, NoticeVerdict::Duplicate);
    assert_eq!(ann.boosters().await?.queued.last().unwrap().held_for.as_deref(), Some("Cy"));
    let code = desk.create_code(1, 1, &RetryKey::fresh()).await?;
    assert_eq!(desk.bridge_beat(&[], None).await?, std::slice::from_ref(&code));
    assert_eq!(desk.bridge_beat(&[code.id], None).await?, []);
    desk.set_channel(None).await?;
    assert_eq!(desk.desk().await?.twitch, None);
    Ok(())
}

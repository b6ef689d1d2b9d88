//! Every call of the client, against a club that is empty and sends no mail.

use plafee_club::{
    Board, Club, ClubAddress, ClubError, Code, ImageFormat, MatchStatus, Period, Preferences,
    Verdict,
};

use super::players::{PASSWORD, bot, duel, email, key, player, seat};

#[track_caller]
pub fn assert_refused<T: std::fmt::Debug>(answer: Result<T, ClubError>, code: Code) {
    assert_eq!(answer.as_ref().err().and_then(ClubError::code), Some(code), "{answer:?}");
}

pub async fn tour(address: &ClubAddress) -> Result<(), ClubError> {
    let (ann, bob) = (player(address, "ann").await, player(address, "bob").await);
    let visitor = Club::new(address.clone());
    profiles(&ann, &bob, &visitor).await?;
    results(&ann, &bob, &visitor).await?;
    shop(&ann, &bob).await?;
    avatars(&ann, &visitor).await?;
    clickerz(&ann, &visitor).await?;

    assert_eq!(ann.export_my_data().await?["email"], email("ann"));
    bob.set_password("Another-Horse-9").await?;
    bob.sign_out().await?;
    assert_eq!(bob.my_wallet().await, Err(ClubError::SignedOut));
    assert_refused(bob.sign_in(&email("bob"), PASSWORD).await, Code::InvalidCredentials);
    bob.sign_in(&email("bob"), "Another-Horse-9").await?;
    ann.delete_account().await?;
    assert_eq!(ann.session(), None);
    assert_refused(bob.profile("ann").await, Code::UnknownPlayer);
    Ok(())
}

async fn profiles(ann: &Club, bob: &Club, visitor: &Club) -> Result<(), ClubError> {
    assert_refused(visitor.sign_up(&email("ann"), PASSWORD).await, Code::EmailTaken);
    assert!(!visitor.is_nickname_free("ANN").await? && visitor.is_nickname_free("cyd").await?);
    assert_refused(bob.set_nickname("Ann").await, Code::NicknameTaken);
    let bio = "Zoé's \"<b>\"; $1 \\ 🂡";
    ann.set_bio(bio).await?;
    assert_eq!(visitor.profile("ann").await?.bio, bio);

    let chosen =
        Preferences { theme: "house_green".into(), language: "fr".into(), notifications: true };
    ann.set_preferences(&chosen).await?;
    ann.add_device_key(&key(bob)).await?;
    ann.remove_device_key(&key(bob)).await?;
    let mine = ann.my_profile().await?;
    assert_eq!((mine.preferences, mine.device_keys.len()), (Some(chosen), 1));
    bob.set_sponsor("ann").await?;
    assert_eq!(ann.my_wallet().await?.recruits[0].player.id, bob.account()?);
    let seated = visitor.table_players(&[seat(ann), bot()]).await?;
    assert_eq!(seated, [Some(mine.profile.card), None]);
    Ok(())
}

async fn results(ann: &Club, bob: &Club, visitor: &Club) -> Result<(), ClubError> {
    let report = duel(1, [seat(ann), seat(bob)]);
    let won = ann.record_game_result(&report).await?;
    assert_eq!((won.verdict, won.points, won.fees, won.repeated), (Verdict::Win, 110, 60, false));
    assert!(won.trophies.iter().any(|trophy| trophy.id == 1));
    let lost = bob.record_game_result(&report).await?;
    assert_eq!((lost.verdict, lost.status), (Verdict::Loss, MatchStatus::Confirmed));
    assert!(ann.record_game_result(&report).await?.repeated);
    assert_refused(bob.record_game_result(&duel(2, [seat(ann), bot()])).await, Code::NotYourMatch);

    assert_eq!(visitor.history("ann", None).await?[0].match_id, report.header.match_id);
    let days = visitor.points_by_day("ann", 7).await?;
    assert_eq!((days.len(), days.iter().map(|day| day.points).sum()), (7, 110u64));
    let board = Board { period: Period::All, game: Some("connect4".into()), confirmed_only: true };
    assert_eq!(visitor.leaderboard(&board, 10).await?[0].player.id, ann.account()?);
    assert_eq!(ann.leaderboard_rank(&board, None).await?.rank, Some(1));
    assert_eq!(ann.leaderboard_rank(&board, Some("bob")).await?.rank, None);
    let trending = visitor.trending_game().await?;
    assert!(visitor.rules().await?.games.iter().any(|game| game.id == trending));
    assert_eq!(visitor.trophy_hall().await?.richest[0].fees_balance, 60);
    assert!(ann.my_trophies().await?[0].unlocked_at.is_some());
    assert_eq!(ann.refresh_my_achievements().await?, []);
    Ok(())
}

async fn shop(ann: &Club, bob: &Club) -> Result<(), ClubError> {
    for number in [3, 4] {
        ann.record_game_result(&duel(number, [seat(ann), bot()])).await?;
    }
    assert_refused(bob.buy_item("silver_ring", 150, None).await, Code::NotEnoughFees);
    assert_refused(ann.buy_item("silver_ring", 1, None).await, Code::PriceChanged);
    assert_eq!(ann.buy_item("silver_ring", 150, None).await?.fees_balance, 30);
    assert!(ann.unequip_shelf("border").await?.is_empty());
    assert_eq!(ann.equip_item("silver_ring").await?["border"].item, "silver_ring");
    assert!(ann.shop().await?.iter().any(|item| item.id == "silver_ring" && item.equipped));
    assert_eq!(ann.my_wallet().await?.lines[0].amount, -150);
    Ok(())
}

async fn avatars(ann: &Club, visitor: &Club) -> Result<(), ClubError> {
    let shown = async || visitor.avatar(&visitor.profile("ann").await?.card).await;
    ann.set_avatar(ImageFormat::Png, b"first").await?;
    ann.remove_avatar().await?;
    assert_eq!(shown().await?, None);
    for format in [ImageFormat::Webp, ImageFormat::Webp, ImageFormat::Jpeg] {
        ann.set_avatar(format, b"\0\xff second").await?;
    }
    assert_eq!(shown().await?.as_deref(), Some(&b"\0\xff second"[..]));
    Ok(())
}

async fn clickerz(ann: &Club, visitor: &Club) -> Result<(), ClubError> {
    assert_eq!(visitor.clickerz_dna(1e8, 3).await?, 115);
    let account = ann.account()?;
    let opened = ann.open_clickerz(&account).await?["save"]["revision"].as_u64().expect("a number");
    let returned = ann.command_clickerz(&account, (opened, "a"), "return".into()).await?;
    assert_eq!(returned["verdict"], "accepted");
    let claim = serde_json::json!({"played": 0, "clicks": 0, "gained": 5, "purchases": []});
    let refused = ann.save_clickerz(&account, (opened + 1, "b"), claim).await?;
    assert_eq!(refused["verdict"]["refused"], "inflated");
    Ok(())
}

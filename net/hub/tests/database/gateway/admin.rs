//! The client's calls for admins, from a hub's first account on.

use plafee_club::{
    Club, ClubError, Code, NewBadge, NewEvent, NewItem, NewTrophy, ReportReason, Verdict,
};
use serde_json::json;

use super::Site;
use super::players::{PASSWORD, bot, duel, email, player, seat};
use super::tour::assert_refused;

#[tokio::test]
async fn the_first_admin_is_named_in_psql_and_runs_the_club() -> Result<(), ClubError> {
    let site = Site::open("first_admin").await;
    let (ann, bob) = (player(&site.address(), "ann").await, player(&site.address(), "bob").await);
    assert_refused(ann.admin_set_role("ann", "super_admin").await, Code::NotAdmin);
    let naming = ["-Xc", "select admin_set_role('ann', 'super_admin')"];
    assert!(site.database.psql().args(naming).output().unwrap().status.success());
    assert_eq!(ann.my_profile().await?.role, ann.admin_list_admins().await?[0].role);
    assert_eq!(ann.admin_audit_log(50, None).await?[0].admin, "sql:postgres");
    assert!(ann.admin_help().await?.iter().any(|help| help.name == "admin_god_save"));

    catalogue(&ann, &bob).await?;
    events(&ann, &bob).await?;
    moderation(&ann, &bob).await?;
    Club::new(site.address()).record_visit(&ann.account()?.0).await?;
    assert_eq!(ann.admin_visits(7).await?.iter().map(|day| day.visits).sum::<u32>(), 1);
    assert_eq!(
        (ann.admin_stats().await?.players, ann.admin_game_stats().await?[0].matches),
        (2, 2)
    );

    let loaded = ann.admin_god_load("bob").await?;
    let draft = ann.admin_god_win_rate(&loaded, 0.0).await?;
    let summary = ann.admin_god_save("bob", &draft, &loaded, true).await?;
    assert_eq!(ann.admin_god_save("bob", &draft, &loaded, false).await?, summary);
    assert_refused(ann.admin_god_save("bob", &draft, &loaded, false).await, Code::DraftOutdated);
    assert_eq!(ann.admin_reset_player("bob").await?.details["results"], 2);
    Ok(())
}

async fn catalogue(ann: &Club, bob: &Club) -> Result<(), ClubError> {
    assert_refused(bob.upload_catalogue_image("star.gif", b"GIF").await, Code::NotAllowed);
    assert_refused(ann.upload_catalogue_image("../star.gif", b"GIF").await, Code::WrongType);
    ann.upload_catalogue_image("star.gif", b"GIF").await?;
    let path = ann.admin_list_images().await?.remove(0).path;
    assert_eq!(bob.catalogue_image(&path).await?, b"GIF");

    let (name, rarity, counts) = ("Star".into(), "gold".into(), "manual".into());
    let new = NewTrophy { name, rarity, counts, threshold: 1, ..Default::default() };
    let trophy = ann.admin_create_trophy(&new).await?.trophy.id;
    ann.admin_edit_trophy(trophy, &json!({"image_path": path})).await?;
    ann.admin_award_trophy("bob", trophy).await?;
    let (name, kind, rarity) = ("Star".into(), "title".into(), "rare".into());
    let new = NewBadge { name, kind, rarity, ..Default::default() };
    let badge = ann.admin_create_badge(&new).await?.id;
    ann.admin_edit_badge(badge, &json!({"colour": "#50FF4D"})).await?;
    ann.admin_award_badge("bob", badge, Some("Bravo")).await?;
    let profile = ann.profile("bob").await?;
    assert_eq!(profile.trophies[0].trophy.image_path, Some(path));
    assert_eq!(Some(&profile.badges[0].badge), ann.admin_list_badges().await?.last());
    ann.admin_revoke_badge("bob", badge).await?;
    ann.admin_delete_badge(badge).await?;
    ann.admin_delete_trophy(trophy).await?;
    assert_eq!(ann.admin_list_trophies().await?.len(), 50);

    let (item, shelf, name) = ("rose".into(), "border".into(), "Rose".into());
    ann.admin_create_item(&NewItem { item, shelf, name, price: 9, ..Default::default() }).await?;
    ann.admin_edit_item("rose", &json!({"price": 5})).await?;
    ann.admin_grant_fees("bob", 8, "Prize").await?;
    bob.buy_item("rose", 5, None).await?;
    ann.admin_withdraw_item("rose").await?;
    assert!(ann.admin_list_items().await?.iter().any(|item| !item.on_sale));
    ann.admin_remove_fees("bob", 100, "Mistake").await?;
    assert_eq!(ann.admin_ledger(Some("bob"), None, 1, None).await?[0].amount, -3);
    ann.admin_edit_settings(&json!({"referee_fees": 1})).await?;
    ann.admin_edit_game("connect4", &json!({"win_fees": 0})).await.map(drop)
}

async fn events(ann: &Club, bob: &Club) -> Result<(), ClubError> {
    let new = NewEvent {
        name: "Long night".into(),
        objective: "wins".into(),
        target: 1,
        starts_at: "2001-01-01T00:00:00Z".into(),
        ends_at: "2999-01-01T00:00:00Z".into(),
        trophy_rarity: "gold".into(),
        ..Default::default()
    };
    ann.admin_delete_event(ann.admin_create_event(&new).await?.id).await?;
    let event = ann.admin_create_event(&new).await?.id;
    ann.admin_edit_event(event, &json!({"fees": 25})).await?;
    let receipt = bob.record_game_result(&duel(1, [seat(bob), bot()])).await?;
    assert_eq!((receipt.fees_balance, receipt.trophies[0].limited), (25, true));
    assert_eq!(bob.events().await?[0].event, ann.admin_list_events(50, 0).await?[0]);
    assert_eq!(ann.admin_event_participants(event, 50, 0).await?[0].wins, 1);
    ann.admin_end_event(event).await.map(drop)
}

async fn moderation(ann: &Club, bob: &Club) -> Result<(), ClubError> {
    let mut report = duel(2, [seat(ann), seat(bob)]);
    ann.record_game_result(&report).await?;
    report.outcome["winners"] = json!([1]);
    bob.record_game_result(&report).await?;
    let session = ann.admin_disputed_matches(50, None).await?[0].session;
    ann.admin_settle_match(session, Some("ann")).await?;
    assert_eq!(bob.history("bob", None).await?[0].verdict, Verdict::Loss);

    let question = bob.submit_question("clean", "Tea or coffee?", false).await?;
    assert_eq!(ann.draw_questions(&["clean"], 60, false).await?[0].id, question.id);
    ann.report_question(question.id, &question.text).await?;
    assert_eq!(ann.admin_list_questions(true, 50, None).await?[0].reports, 1);
    ann.admin_hide_question(question.id).await?;
    assert!(bob.my_questions().await?[0].hidden);
    ann.admin_restore_question(question.id).await?;
    ann.admin_delete_question(question.id).await?;

    ann.report_player("bob", ReportReason::Cheating, "").await?;
    let report = ann.admin_list_reports(Some("pending"), 50, None).await?[0].id;
    ann.admin_handle_report(report, "resolved", Some("Warned")).await?;
    ann.admin_warn("bob", "Play fair").await?;
    assert_eq!(bob.take_warnings().await?, ["Play fair"]);
    ann.admin_ban("bob", "Again").await?;
    bob.sign_in(&email("bob"), PASSWORD).await?;
    let reason = ann.admin_list_bans(50, 0).await?.remove(0).reason;
    assert_eq!(bob.my_profile().await?.ban_reason, Some(reason));
    assert!(ann.admin_find_players("bob@", 50, 0).await?[0].banned);
    ann.admin_unban("bob").await.map(drop)
}

use std::fs;

use plafee_club::{Club, ImageFormat};
use plafee_hub::internals::install_stand_ins;
use plafee_hub::{Hub, HubError, backup, restore};

use super::players::{PASSWORD, bot, duel, email, player, seat};
use super::{Site, address_of, on_loopback};
use crate::support::text;

#[tokio::test]
async fn a_club_moves_to_a_database_shaped_like_supabase() {
    let site = Site::open("outgrown").await;
    let ann = player(&site.address(), "ann").await;
    ann.set_bio("\\.\n\\quit\t'é :is_bare").await.unwrap();
    ann.set_avatar(ImageFormat::Png, b"picture").await.unwrap();
    ann.record_game_result(&duel(1, [seat(&ann), bot()])).await.unwrap();
    site.owner.batch_execute("update shop_items set price = 5 where id = 'gilded'").await.unwrap();
    ann.buy_item("gilded", 5, None).await.unwrap();
    let (mut profile, wallet) = (ann.my_profile().await.unwrap(), ann.my_wallet().await.unwrap());
    let folder = tempfile::tempdir().unwrap();
    let (file, damaged) = (folder.path().join("club.sql"), folder.path().join("damaged.sql"));
    backup(&site.database, &file).await.unwrap();

    let (_, mut owner) = site.server.database("grown").await;
    install_stand_ins(&mut owner).await.unwrap();
    let grown = site.server.by_url("grown");
    assert!(matches!(backup(&grown, &damaged).await, Err(HubError::NoClub)));
    let script = fs::read_to_string(&file).unwrap();
    fs::write(&damaged, &script.as_bytes()[..script.len() - 200]).unwrap();
    assert!(matches!(restore(&grown, &damaged), Err(HubError::NotABackup(_))));
    fs::write(&damaged, script.replace("copy public.wallets", "copy public.purses")).unwrap();
    assert!(restore(&grown, &damaged).unwrap_err().to_string().contains("purses"));
    assert_eq!(text(&owner, "select count(*) from auth.users").await, "0");

    restore(&grown, &file).unwrap();
    assert_eq!(text(&owner, "select count(*) from auth.identities").await, "1");
    assert!(restore(&grown, &file).unwrap_err().to_string().contains("already has accounts"));

    let hub = Hub::start(&grown, on_loopback()).await.unwrap();
    let ann = Club::new(address_of(&hub));
    ann.sign_in(&email("ann"), PASSWORD).await.unwrap();
    profile.profile.card.avatar_path = None;
    assert_eq!((ann.my_profile().await, ann.my_wallet().await), (Ok(profile), Ok(wallet)));
    assert_eq!(
        ann.record_game_result(&duel(2, [seat(&ann), bot()])).await.unwrap().fees_balance,
        115
    );
}

#[tokio::test]
async fn a_backup_in_the_first_format_still_restores() {
    let server = crate::support::Server::shared();
    let (_, owner) = server.database("first_format").await;
    let golden = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/database/gateway/backup-1.sql");
    restore(&server.by_url("first_format"), golden.as_ref()).unwrap();
    assert_eq!(text(&owner, "select email from auth.users").await, email("ann"));
}

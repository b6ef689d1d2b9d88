use std::time::Duration;

use futures::future::join_all;
use plafee_club::{Club, ImageFormat, MAX_AVATAR_BYTES};
use tokio::time::{sleep, timeout};

use super::Site;
use super::players::{PASSWORD, email, player};
use crate::support::text;

#[tokio::test]
async fn a_file_of_any_size_comes_back_whole() {
    let site = Site::open("download_sizes").await;
    let ann = player(&site.address(), "ann").await;
    for size in [0, 1, 65_536, 65_537, MAX_AVATAR_BYTES] {
        let image: Vec<u8> = (0..size).map(|place| (place % 251) as u8).collect();
        ann.set_avatar(ImageFormat::Png, &image).await.unwrap();
        let card = ann.profile("ann").await.unwrap().card;
        assert!(ann.avatar(&card).await.unwrap() == Some(image), "{size}");
    }
}

#[tokio::test]
async fn a_rush_of_downloads_takes_turns_and_holds_up_no_sign_in() {
    let site = Site::open("download_rush").await;
    let ann = player(&site.address(), "ann").await;
    ann.set_avatar(ImageFormat::Png, b"picture").await.unwrap();
    let card = ann.profile("ann").await.unwrap().card;

    site.owner.batch_execute("begin; lock table hub.files").await.unwrap();
    let readers = async || {
        let waiting = "select count(*) from pg_locks where not granted
            and database = (select oid from pg_database where datname = current_database())";
        text(&site.owner, waiting).await.parse::<u32>().unwrap()
    };
    let meanwhile = async {
        while readers().await < 2 {
            sleep(Duration::from_millis(20)).await;
        }
        let newcomer = Club::new(site.address()).with_timeout(Duration::from_secs(120));
        newcomer.sign_in(&email("ann"), PASSWORD).await.unwrap();
        assert_eq!(readers().await, 2);
        site.owner.batch_execute("commit").await.unwrap();
    };
    let rush = join_all((0..20).map(|_| ann.avatar(&card)));
    let both = async { tokio::join!(rush, meanwhile) };
    let (pictures, ()) = timeout(Duration::from_secs(120), both).await.unwrap();
    assert_eq!(pictures, vec![Ok(Some(b"picture".to_vec())); 20]);
}

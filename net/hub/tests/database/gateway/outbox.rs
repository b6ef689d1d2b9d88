use std::cell::RefCell;

use plafee_club::{ClubError, Code, Outbox};
use plafee_hub::{Hub, HubConfig};

use super::players::{bot, duel, player, seat};
use super::{Site, on_loopback};

#[tokio::test]
async fn a_report_made_while_the_hub_was_down_arrives_once() {
    let site = Site::open("outbox").await;
    let (address, listen) = (site.address(), site.hub.address());
    let (ann, bob) = (player(&address, "ann").await, player(&address, "bob").await);
    let account = ann.account().unwrap();
    site.hub.stop().await;

    let disk = RefCell::new(Vec::new());
    let save = |bytes: &[u8]| {
        disk.replace(bytes.to_vec());
        Ok(())
    };
    let outbox = Outbox::open(None, save).unwrap();
    let [mut unknown, mut practice, won] =
        [1, 2, 3].map(|number| duel(number, [seat(&ann), bot()]));
    unknown.header.game = "chess".into();
    practice.outcome["counts"] = false.into();
    for report in [unknown, practice, won] {
        outbox.add(&account, report).unwrap();
    }
    let delivery = outbox.deliver(&ann).await;
    assert!(delivery.settled.is_empty());
    assert!(matches!(delivery.held_up_by, Some(ClubError::Unreachable(_))));

    let _hub = Hub::start(&site.database, HubConfig { listen, ..on_loopback() }).await.unwrap();
    // The second time is an app that died before it could store that the report had arrived.
    let before = disk.take();
    for repeated in [false, true] {
        let outbox = Outbox::open(Some(&before), save).unwrap();
        assert!(outbox.deliver(&bob).await.settled.is_empty());
        let delivery = outbox.deliver(&ann).await;
        let answers = delivery.settled.into_iter().map(|(_, answer)| answer);
        let answers: Vec<_> =
            answers.map(|it| it.map(|it| it.repeated).map_err(|it| it.code())).collect();
        assert_eq!(answers, [Err(Some(Code::NotCounted)), Ok(repeated)]);
        assert_eq!(delivery.held_up_by.unwrap().code(), Some(Code::UnknownGame));
    }
    assert_eq!(Outbox::open(Some(&disk.take()), save).unwrap().waiting(&account), 1);
    let profile = ann.profile("ann").await.unwrap();
    assert_eq!((profile.played, profile.fees_balance), (1, 60));
}

#[tokio::test]
async fn a_report_past_the_daily_limit_waits() {
    let site = Site::open("daily_limit").await;
    let (address, outbox) = (site.address(), Outbox::open(None, |_: &[u8]| Ok(())).unwrap());
    let ann = player(&address, "ann").await;
    for number in [1, 2] {
        outbox.add(&ann.account().unwrap(), duel(number, [seat(&ann), bot()])).unwrap();
    }
    crate::support::load_helpers(&site.owner).await;
    site.owner.batch_execute("update club_settings set results_per_day = 1").await.unwrap();
    let delivery = outbox.deliver(&ann).await;
    assert!(delivery.settled.len() == 1 && delivery.held_up_by.unwrap().is_passing());
    site.owner.batch_execute("select test.wait('1 day')").await.unwrap();
    assert_eq!(outbox.deliver(&ann).await.settled[0].1.as_ref().unwrap().total_points, 220);
}

use egui::epaint::Shape;
use egui::{TextureId, Vec2};
use plafee_room::{ClaimedAccount, Notice};

use super::rig::{TestHub, Visitor};
use crate::cosmetics::Back;
use crate::look::Language::{self, English};
use crate::tables::Pose;
use crate::tests::bench::{BEN, Bench, DESKTOP};

/// Ben's account, which lists his key and wears `items`.
pub(super) fn dress_ben(hub: &TestHub, items: &[&str]) -> Option<ClaimedAccount> {
    let ben = hub.player("Ben");
    hub.run(ben.add_device_key(&"02".repeat(32))).unwrap();
    hub.sql("update shop_items set price = 0, requirement = null, required = null");
    for item in items {
        hub.run(ben.buy_item(item, 0, None)).unwrap();
    }
    ClaimedAccount::from_uuid(&ben.account().unwrap().0)
}

/// Ann has no account. She is in a lobby with Ben, and both claim `account`.
pub(super) fn meet(
    hub: &TestHub,
    account: Option<ClaimedAccount>,
    game: &str,
    size: Vec2,
    language: Language,
) -> Visitor {
    let mut ann = Visitor::new(Some(hub), size, language);
    ann.wait_until(|ann| ann.arcade().club.standing.club.is_some());
    ann.press(egui::Key::Escape);
    ann.bench = ann.bench.enter(game, 2, &[]);
    ann.change(|record| record.members.iter_mut().for_each(|member| member.account = account));
    ann.wait_until(|ann| ann.arcade().visit.as_ref().unwrap().company.card(BEN).is_some());
    ann.settle();
    ann
}

fn painted(bench: &Bench, is_it: impl Fn(&Shape) -> bool) -> usize {
    bench.harness.output().shapes.iter().filter(|clipped| is_it(&clipped.shape)).count()
}

fn plates(bench: &Bench) -> usize {
    painted(bench, |shape| matches!(shape, Shape::Text(text) if text.galley.text() == "Sweeper"))
}

/// The texture of a back, at each size that a table may want.
fn textures(bench: &Bench, back: Back) -> Vec<TextureId> {
    let (ctx, layer) = (&bench.harness.ctx, egui::LayerId::debug());
    for height in [24.0, 36.0, 54.0, 80.0, 120.0, 180.0] {
        let pose = Pose::new(egui::Pos2::ZERO, Vec2::splat(height));
        back.paint(&ctx.layer_painter(layer), pose, egui::Color32::WHITE);
    }
    ctx.graphics(|layers| {
        layers.get(layer).unwrap().all_entries().map(|it| it.shape.texture_id()).collect()
    })
}

#[test]
fn a_guest_sees_what_a_member_wears_and_cannot_borrow_it() {
    let hub = TestHub::start();
    let account = dress_ben(&hub, &["sweeper", "gilded", "shatter", "year_one"]);
    for game in ["scopa", "uno"] {
        let mut ann = meet(&hub, account, game, DESKTOP, English);
        assert_eq!(plates(&ann), 2, "on Ben's seat and among the people");
        ann.bench = ann.bench.start(1);
        ann.harness.run_steps(12);
        assert_eq!(plates(&ann), 2, "at the table and among the people");
        let gilded = textures(&ann, Back::Gilded);
        let backs = painted(&ann, |shape| gilded.contains(&shape.texture_id()));
        assert!(
            if game == "uno" { (7..=9).contains(&backs) } else { backs == 3 },
            "{backs} in {game}"
        );
    }

    let mut ann = meet(&hub, account, "connect4", DESKTOP, English);
    ann.bench = ann.bench.start(1);
    while !ann.is_over() {
        ann.advance();
    }
    let mut result =
        (*ann.arcade().visit.as_ref().unwrap().game().unwrap().result.clone().unwrap().0).clone();
    let mut edges_when_won_by = |seat| {
        result.outcome.winners = vec![seat];
        ann.hear(Notice::Ended(result.clone().into()));
        ann.harness.run_steps(3);
        painted(&ann, |shape| matches!(shape, Shape::LineSegment { .. }))
    };
    assert!(edges_when_won_by(1) > edges_when_won_by(0) + 200, "Ben's win shatters Ann's screen");
}

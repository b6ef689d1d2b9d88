//! Every screen of a busy season, at every size and in both languages.

use plafee_club::league::{BoosterKind, Channel, RetryKey, SubsByHand};

use super::Winter;
use crate::look::Language::{English, French};
use crate::look::say;
use crate::tests::bench::PHONE;
use crate::tests::club::rig::Visitor;

const LONGEST_NAME: &str = "<script>Wilhelmina von Schneeflockenhausen</script>#12345678";

/// Ann moderates and plays.
fn busy_winter() -> Winter {
    let winter = Winter::start();
    let (hub, desk, key) = (&winter.hub, &winter.desk, RetryKey::fresh);
    let names = [
        ("Ann", "Annapurna"),
        ("Ben", "Blizzard#204"),
        ("Wil", LONGEST_NAME),
        ("Dee", "Déneige"),
        ("Eli", "Eli"),
        ("Fay", "Frostbyte"),
        ("Gus", "Glaçon"),
    ];
    let players = names.map(|(nickname, name)| winter.enrol(nickname, name));
    let [(ann, moderator), (ben, rival), (wil, long), ..] = &players;
    hub.sql(
        "insert into league_games (member_id, player_id, kills, placement, multiplier, note, at)
        select id, player_id, (id * 7 + day * day) % (12 + id * 2), nullif((id + day * 3) % 7, 0), 1, '', now() - day * interval '1 day'
        from league_members, generate_series(18, 1, -1) day where game_name is not null and (id + day) % 3 > 0;
        select admin_create_league_card('Black Ice of the Very Longest Winter Eve', 'rare', -2, 'per_kill', 12, 'leader', 'Mind your step.');
        update private.league_seasons set subs = 480",
    );
    hub.run(async {
        desk.set_moderator(*moderator, true).await?;
        desk.set_active(players[3].1, false).await?;
        let code = desk.create_code(24_000, 1000, &key()).await?.code;
        for player in [ann, ben, wil] {
            player.redeem_code(&code).await?;
        }
        ann.redeem_code(&desk.create_code(20_000, 1, &key()).await?.code).await?;
        desk.add_subs(&SubsByHand { subs: 130, payer: Some(*long), tier: 1, gifted: true }, &key())
            .await?;
        desk.add_subs(
            &SubsByHand { subs: 2, payer: Some(*moderator), tier: 3, gifted: false },
            &key(),
        )
        .await?;
        for kind in [BoosterKind::Community, BoosterKind::Frenzy, BoosterKind::Personal] {
            desk.open_booster(kind, &key()).await?;
        }
        ben.accept_duel(wil.open_duel(1500, &key()).await?.id).await?;
        wil.open_duel(20_000, &key()).await?;
        ann.open_duel(500, &key()).await?;
        let channel =
            Channel { channel_id: "1".into(), login: "samstreams".into(), client_id: "app".into() };
        desk.set_channel(Some(&channel)).await?;
        desk.bridge_beat(&[], None).await
    })
    .unwrap();
    winter.enter(*long, 60, Some(2));
    winter.enter(*rival, 1, Some(137));
    hub.sql(
        "insert into private.league_outages values (1, now() - interval '3 hours', now() - interval '55 minutes', false),
            (1, now() - interval '55 minutes', now() - interval '50 minutes', true);
        update private.league_seasons set bridge_heard_at = now() - interval '10 minutes'",
    );
    winter
}

impl Visitor {
    fn words(&mut self, key: &str) -> String {
        say!(self.arcade().look, key)
    }

    /// Each step is a control to choose and then a sign that it has come: a string's key, or a name.
    fn tour(&mut self, steps: &[(&str, &str)]) {
        for &(control, sign) in steps {
            let [name, sign] = [control, sign]
                .map(|it| if it.contains('-') { self.words(it) } else { it.to_owned() });
            self.choose(&name);
            self.wait_for(&sign);
            self.assert_fits_everywhere(control);
        }
    }

    fn dismiss(&mut self) {
        self.press(egui::Key::Escape);
    }
}

#[test]
fn every_screen_fits() {
    let winter = busy_winter();
    for language in [French, English] {
        let mut ann = Visitor::signed_in(&winter.hub, "Ann", PHONE, language);
        ann.tour(&[
            ("tab-league", "league-yours"),
            ("league-standings", "league-climb"),
            ("1. ", "league-cards"),
            ("league-back", "league-climb"),
            ("league-flakes", "league-line-code"),
            ("league-rules", "league-personal"),
            ("league-boosters", "league-opened"),
        ]);
        let opening = ann.controls().into_iter().find(|name| name.contains(LONGEST_NAME)).unwrap();
        ann.tour(&[
            (&opening, "league-done"),
            ("league-done", "league-opened"),
            ("league-duels", "league-latest"),
        ]);
        let controls = ann.controls();
        let [offer, result] = ["20", "Blizzard"].map(|part| {
            controls
                .iter()
                .find(|it| it.contains(LONGEST_NAME) && it.replace("#204", "").contains(part))
                .unwrap()
        });
        for step in [(offer.as_str(), "league-accept"), (result.as_str(), "league-done")] {
            ann.tour(&[step]);
            ann.dismiss();
        }

        let mut sam = Visitor::signed_in(&winter.hub, "Sam", PHONE, language);
        sam.tour(&[
            ("tab-league", "league-yours"),
            ("league-desk", "league-latest-games"),
            ("<script>", "league-correct"),
        ]);
        sam.dismiss();
        sam.tour(&[
            ("league-queue", "league-owners"),
            ("league-codes", "league-new-code"),
            ("league-subs", "league-outages"),
            ("league-players", "league-search"),
            ("Blizzard", "league-rename"),
        ]);
        sam.dismiss();
        sam.tour(&[
            ("league-journal", "Blizzard"),
            ("league-links", "league-renew"),
            ("twitch-title", "bridge-intro"),
            ("league-settings", "league-closing"),
            ("league-close", "league-confirm"),
        ]);
        sam.dismiss();
        sam.tour(&[("league-back", "league-yours"), ("league-admin", "league-new-season")]);

        let mut visitor = Visitor::new(Some(&winter.hub), PHONE, language);
        visitor.tour(&[("tab-league", "Frostbyte"), ("<script>", "league-cards")]);
    }
}

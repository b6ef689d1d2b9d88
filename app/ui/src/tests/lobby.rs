use egui::{Key, OutputCommand};
use egui_kittest::kittest::Queryable;
use plafee_engines::{Level, SetupError};
use plafee_room::{ChatLine, Intent, Notice, Occupant, Order, Presence, Refusal, Rotation};

use super::bench::{BEN, Bench, CODE, PHONE};
use super::crowd::crowded;
use crate::arcade::Request;
use crate::look::Language;

fn lobby() -> Bench {
    Bench::lobby("scopa", 2, &[])
}

#[test]
fn the_lobby_says_who_can_join_and_names_a_hub_that_is_down() {
    use plafee_room::{Audience, Coverage, HubFault, HubTrouble};

    let (mut bench, url) = (lobby(), "https://hub.example".to_owned());
    let (audience, hub) = (Audience::Anywhere, Some(url.clone()));
    let working = Coverage { audience, hub, ..Coverage::default() };
    bench.hear(Notice::Coverage(working.clone()));
    assert!(bench.shows("Friends anywhere can join"));
    let (audience, trouble) =
        (Audience::ThisNetwork, Some(HubTrouble { url, fault: HubFault::Down }));
    bench.hear(Notice::Coverage(Coverage { audience, trouble, ..working }));
    assert!(bench.shows("Friends on this wifi can join"));
    assert!(bench.shows("https://hub.example does not answer"));
}

#[test]
fn each_of_the_owners_controls_gives_its_order() {
    let set = |key: &str, value: &str| Order::SetOption { key: key.into(), value: value.into() };
    let cases: [(&[&str], Order); 12] = [
        (&["Start"], Order::Start),
        (&["Points to win: previous"], set("target", "21")),
        (&["Two against two"], set("teams", "on")),
        (&["Players: next"], Order::SetSeats(3)),
        (&["Turn timer: next"], Order::SetTurnTimer(Some(10))),
        (&["After a match: next"], Order::SetRotation(Rotation::Rotate)),
        (&["Change game", "Connect Four"], Order::ChooseGame("connect4".parse().unwrap())),
        (&["Seat 2", "Bot: Easy"], Order::Seat { seat: 1, occupant: Occupant::Bot(Level::Easy) }),
        (&["Ben: Playing", "Kick out", "Kick them out"], Order::Kick(BEN)),
        (&["Ben: Playing", "Make owner"], Order::PassOwnership(BEN)),
        (&["Room menu", "New code"], Order::NewCode),
        (&["Room menu", "Lock the room"], Order::Lock(true)),
    ];
    let mut bench = lobby();
    for (clicks, order) in cases {
        clicks.iter().for_each(|control| bench.click(control));
        assert_eq!(bench.requests(), [Request::Send(Intent::Owner(order))]);
        bench.press(Key::Escape);
    }
}

#[test]
fn a_guest_sees_the_options_and_has_none_of_the_owners_controls() {
    let mut bench = lobby();
    bench.change(|record| record.owner = BEN);
    assert!(bench.shows("Points to win: 11") && bench.shows("Waiting for Ben to start"));
    let mut controls = bench.controls();
    controls.retain(|name| !name.contains(": Playing"));
    controls.sort();
    assert_eq!(
        controls,
        ["Copy code", "Copy link", "Leave the room", "Message", "Room menu", "Rules", "Sit out"]
    );
}

#[test]
fn free_seats_hold_up_the_start_until_bots_fill_them() {
    let mut bench = lobby();
    bench.change(|record| record.plan.seats[1] = Occupant::Empty);
    assert!(bench.shows("Waiting for 1 more player") && !bench.shows("Start"));
    bench.click("Fill with bots");
    let order = Order::Seat { seat: 1, occupant: Occupant::Bot(Level::Normal) };
    assert_eq!(bench.requests(), [Request::Send(Intent::Owner(order))]);
}

#[test]
fn the_code_and_the_link_are_copied() {
    let mut bench = lobby();
    for (button, text) in
        [("Copy code", CODE.to_owned()), ("Copy link", bench.record.invite().to_string())]
    {
        bench.harness.get_by_label(button).click_accesskit();
        bench.harness.step();
        assert_eq!(
            bench.harness.output().platform_output.commands,
            [OutputCommand::CopyText(text)]
        );
    }
}

#[test]
fn people_show_their_wins_link_and_place_in_the_queue() {
    let mut bench = lobby();
    bench.hear(Notice::Delays(vec![(BEN, 42)]));
    bench.change(|record| {
        record.members[1].wins = 2;
        record.plan.seats[1] = Occupant::Bot(Level::Hard);
        record.queue.push(BEN);
    });
    assert!(bench.shows("Ben: No. 1 in line, 42 ms, 2 wins"));
    bench.change(|record| record.members[1].presence = Presence::Away);
    assert!(bench.shows("Ben: No. 1 in line, Away"));
}

#[test]
fn chat_is_sent_and_a_muted_person_is_hidden() {
    let mut bench = lobby();
    bench.type_into("Message", "ciao");
    bench.press(Key::Enter);
    assert_eq!(bench.requests(), [Request::Send(Intent::Chat("ciao".into()))]);
    bench.hear(Notice::Chat(ChatLine { from: BEN, name: "Ben".into(), text: "ready?".into() }));
    assert!(bench.shows("Ben ready?"));
    bench.click("Ben: Playing");
    bench.click("Hide their messages");
    assert!(!bench.shows("ready?"));
    assert_eq!(bench.requests(), []);
}

#[test]
fn a_table_for_adults_asks_before_anything_else() {
    let mut bench = Bench::lobby("truth", 3, &[("theme", "hard")]);
    assert!(!bench.shows("Start"));
    bench.click("I am 18 or over");
    assert_eq!(bench.requests(), [Request::Send(Intent::ConfirmAdult)]);
    bench.change(|record| record.members[0].adult = true);
    assert!(bench.shows("Start") && !bench.shows("Adults only"));
}

#[test]
fn a_refused_option_is_called_by_its_name() {
    let mut bench = lobby();
    let fault = SetupError::NeedsSeats { key: "teams".into(), needed: 4, asked: 2 };
    bench.hear(Notice::Refused(Refusal::Setup(fault)));
    assert!(bench.shows("\"Two against two\" needs 4 players, not 2."));
}

#[test]
fn leaving_is_confirmed_first() {
    let mut bench = lobby();
    bench.click("Leave the room");
    assert_eq!(bench.requests(), []);
    bench.click("Leave");
    assert_eq!(bench.requests(), [Request::Leave]);
    assert!(bench.shows("Got a code?"));
}

#[test]
fn a_crowded_lobby_fits_every_screen() {
    for language in [Language::English, Language::French] {
        crowded((PHONE, language), "uno", 8, &[]).assert_fits_everywhere("the lobby");
    }
}

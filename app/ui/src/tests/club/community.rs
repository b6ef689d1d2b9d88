use egui::epaint::Shape;
use plafee_engines::truth::{Action, Card, Phase, View};
use plafee_engines::{Bytes, Input, Prompt, decode, encode};
use plafee_room::{Hosting, Intent, Notice, Order, Plan, Profile, Target};
use plafee_runtime::{Event, Session};

use super::rig::{TestHub, Visitor};
use crate::arcade::Request;
use crate::look::Language::{English, French};
use crate::tests::bench::{DESKTOP, PHONE};

const GIF: &[u8] =
    b"GIF89a\x01\0\x01\0\x80\0\0\xff\x20\x60\0\0\0,\0\0\0\0\x01\0\x01\0\0\x02\x02\x44\x01\0;";

impl Visitor {
    pub(super) fn paints(&self, words: &str) -> bool {
        let is_it =
            |shape: &Shape| matches!(shape, Shape::Text(text) if text.galley.text() == words);
        self.harness.output().shapes.iter().any(|clipped| is_it(&clipped.shape))
    }

    fn paints_the_gif(&self) -> bool {
        let textures = self.harness.ctx.tex_manager();
        let is_it =
            |id| textures.read().meta(id).is_some_and(|it| it.name == "photo" && it.size == [1, 1]);
        self.harness.output().shapes.iter().any(|clipped| is_it(clipped.shape.texture_id()))
    }

    fn truth(&self) -> View {
        decode(&self.view().view).unwrap()
    }

    /// Has the engine take the next actions that the table sends, and returns them.
    fn take_actions(&mut self) -> Vec<Action> {
        let sent = std::cell::RefCell::new(Vec::new());
        self.wait_until(|it| {
            sent.borrow_mut().extend(it.requests());
            !sent.borrow().is_empty()
        });
        self.harness.run_steps(12);
        let take = |request| {
            let Request::Send(intent @ Intent::Act(act)) = &request else { panic!("{request:?}") };
            assert!(encode(intent).len() <= 2560, "a host would refuse so long an action");
            let (_, _, action): ([u8; 2], Option<Prompt>, Bytes) = decode(&encode(act)).unwrap();
            decode::<Action>(&action).unwrap()
        };
        let actions: Vec<_> =
            sent.into_inner().into_iter().chain(self.requests()).map(take).collect();
        actions.iter().for_each(|action| self.apply(&Input::Seat(0, encode(action))));
        actions
    }
}

#[test]
fn an_event_greets_each_install_once_and_follows_its_progress() {
    let hub = TestHub::start();
    let ann = hub.player("Ann");
    hub.sql("select admin_create_event('Snow week', 'wins', 2, null, now() + interval '3 days', 40, 'uno', 'Bring a scarf.')");
    hub.sql("select admin_create_event('Thaw', 'common', 500, now() + interval '5 days', now() + interval '9 days')");
    hub.win(&ann, "uno", 1);
    let mut visitor = Visitor::signed_in(&hub, "Ann", DESKTOP, English);
    visitor.choose("Events");
    for words in ["Progress: 1 of 2", "Participants: 1", "Together, play 500 matches · All games"]
    {
        visitor.wait_for(words);
    }
    visitor.assert_fits_everywhere("the events");
    visitor.choose("Back to the arcade");
    visitor.wait_for("Club event");
    visitor.assert_fits_everywhere("an event's window");
    visitor.choose("Let's play");
    assert!(
        !visitor.shows("Club event") && visitor.shows("Bring a scarf.") && !visitor.shows("Thaw")
    );
    visitor.assert_fits_everywhere("home, during an event");

    let Visitor { home, device, .. } = visitor;
    drop(device);
    let config =
        plafee_runtime::DeviceConfig { hub: Some(hub.url().to_owned()), ..Default::default() };
    let mut visitor = Visitor::at(home, config, PHONE, French);
    visitor.press(egui::Key::Escape);
    visitor.wait_for("Défi : Snow week");
    assert!(!visitor.shows("Défi du club"));
    hub.win(&ann, "uno", 1);
    visitor.device.membership().refresh();
    visitor.wait_for("Tu l’as réussi le");
    visitor.choose("Défi : Snow week");
    assert!(visitor.shows("Défi du club") && visitor.shows("Ont réussi\u{a0}: 1"));
    visitor.assert_fits("a completed event");
    assert_eq!(hub.sql("select visits from admin_stats()"), "1");
}

#[test]
fn what_an_admin_does_to_an_event_shows_at_once() {
    let hub = TestHub::start();
    hub.player("Ann");
    let mut ann = Visitor::signed_in(&hub, "Ann", DESKTOP, English);
    let live = ann.device.membership().live();
    ann.wait_until(|_| live.is_connected() && hub.sql("select count(*) from last_seen") == "1");
    ann.choose("Events");
    ann.wait_for("No event this week");
    // The window's clock stands still, so no read is due to the passing of time.
    let now = ann.harness.ctx.input(|input| input.time);
    let see = |ann: &mut Visitor, words, is_shown| {
        ann.wait_until(|ann| {
            ann.harness.input_mut().time = Some(now);
            ann.shows(words) == is_shown
        });
    };
    hub.sql("select admin_create_event('Snow week', 'wins', 2, null, '2999-01-01')");
    see(&mut ann, "Win 2 matches", true);
    ann.arcade().club.step_aside(true);
    see(&mut ann, "Event: Snow week", true);
    hub.sql(r#"select admin_edit_event(id, '{"name": "Thaw"}') from events"#);
    see(&mut ann, "Event: Thaw", true);
    hub.sql("select admin_delete_event(id) from events");
    see(&mut ann, "Thaw", false);
}

#[test]
fn a_players_page_shows_their_badges_and_takes_a_report() {
    let hub = TestHub::start();
    let (ann, ben) = (hub.player("Ann"), hub.player("Ben"));
    hub.win(&ben, "uno", 1);
    hub.sql("select admin_set_role('Ann', 'admin')");
    hub.run(ann.upload_catalogue_image("dot.gif", GIF)).unwrap();
    hub.sql(
        "select admin_award_badge('Ben', id, 'Well done') from (values
            ('Founder', 'title', 'legendary', null, null), ('Night Owl', 'plate', 'rare', '#20C0B0', null),
            ('Lagoon', 'border', 'epic', null, null), ('Dot', 'icon', 'common', null, 'dot.gif')
        ) v (name, kind, rarity, colour, image), admin_create_badge(name, kind, rarity, 'For the first to come.', colour, image)",
    );
    let mut visitor = Visitor::signed_in(&hub, "Ann", DESKTOP, English);
    visitor.wait_for("Propose a question");
    assert!(!visitor.shows("Report this player") && !visitor.paints_the_gif());
    visitor.choose("Ranking");
    visitor.wait_until(|visitor| visitor.paints("Night Owl"));
    visitor.choose("1. Ben");
    visitor.wait_for("Founder, Title · Legendary\nFor the first to come.\n“Well done”");
    visitor.wait_until(|visitor| visitor.paints_the_gif());
    visitor.assert_fits_everywhere("a page with badges");

    for sign in ["The admins have your report.", "already waiting"] {
        visitor.choose("Report this player");
        visitor.choose("Reason: next");
        visitor.fill("Details", " Rude in chat ");
        visitor.choose("Send the report");
        visitor.wait_for(sign);
    }
    visitor.assert_fits_everywhere("a refused report");
    assert_eq!(
        hub.sql("select target, reason, details from admin_list_reports()"),
        "Ben|abuse|Rude in chat"
    );
}

#[test]
fn public_questions_are_proposed_drawn_at_a_table_and_reported() {
    let hub = TestHub::start();
    hub.player("Ann");
    let mut ann = Visitor::signed_in(&hub, "Ann", PHONE, English);
    ann.choose("Propose a question");
    ann.fill("Question", "Your worst date?");
    ann.choose("Pool: previous");
    ann.choose("Give it to the pool");
    ann.wait_for("That pool is for adults");
    assert_eq!(hub.sql("select count(*) from questions"), "0");
    ann.choose("I am 18 or older");
    ann.assert_fits("a proposal");
    ann.choose("Give it to the pool");
    ann.wait_for("Hard (18+) · Drawn by 0 tables");

    hub.sql("insert into questions (player_id, pool, text, created_at)
        select id, 'clean', 'Question ' || n || repeat('é', 90), '2020-01-01' from profiles, generate_series(1, 70) n");
    let mut guest = Visitor::new(Some(&hub), PHONE, English);
    guest.wait_until(|guest| guest.arcade().club.standing.club.is_some());
    guest.bench = guest.bench.enter("truth", 3, &[]).start(1);
    let count = |action: &Action| match action {
        Action::MixIn { questions } => questions.len(),
        other => panic!("{other:?}"),
    };
    assert_eq!(guest.take_actions().iter().map(count).sum::<usize>(), 60);
    assert_eq!(hub.sql("select sum(uses), max(uses) from questions"), "60|1");

    ann.bench = ann.bench.enter("truth", 3, &[("rounds", "free")]).start(1);
    ann.take_actions();
    ann.choose("Questions");
    ann.fill("Your question", "Just between us?");
    ann.press(egui::Key::Enter);
    assert!(matches!(ann.take_actions()[..], [Action::AddQuestion { .. }]));
    ann.choose("Also give it to the club's pool");
    ann.fill("Your question", "Tea or coffee?");
    ann.press(egui::Key::Enter);
    assert!(matches!(ann.take_actions()[..], [Action::AddQuestion { .. }]));
    ann.wait_for("Your question is in the club's pool.");
    assert_eq!(hub.sql("select count(*) from questions where text like 'Just between%'"), "0");
    ann.assert_fits("sharing a question");
    ann.choose("Close");

    ann.apply(&Input::Seat(1, encode(&Action::ClaimChef)));
    ann.apply(&Input::Seat(0, encode(&Action::Begin)));
    let card = |view: View| view.table.round.filter(|_| view.table.phase == Phase::Answering)?.card;
    let question = loop {
        match card(ann.truth()) {
            Some(Card::Public(question)) => break question,
            Some(_) => ann.apply(&Input::Seat(1, encode(&Action::SwapCard))),
            None => ann.advance(),
        }
    };
    ann.assert_fits_everywhere("a public question");
    ann.choose("Report this question");
    ann.choose("Send the report");
    ann.wait_for("From the club's pool · reported");
    assert_eq!(hub.sql("select text from admin_list_questions()"), question.text);
}

impl Visitor {
    /// Passes on what a real room and this window have said to each other.
    fn relay(&mut self, session: &mut Session) {
        while let Some(event) = session.try_next() {
            if let Event::Notice(notice) = event {
                assert!(!matches!(notice, Notice::Refused(_)), "{notice:?}");
                self.hear(notice);
            }
        }
        for request in self.requests() {
            if let Request::Send(intent) = request {
                session.send(intent);
            }
        }
    }

    fn table(&mut self) -> Option<(std::sync::Arc<plafee_room::TableView>, View)> {
        let table = self.arcade().visit.as_ref()?.game()?.view.clone();
        decode(&table.view).ok().map(|view| (table, view))
    }
}

#[test]
fn a_public_question_crosses_a_real_room_to_a_guest_who_reports_it() {
    let hub = TestHub::start();
    hub.player("Ben");
    hub.player("Dora");
    hub.sql("insert into questions (player_id, pool, text, created_at)
        select private.player_named('Dora'), 'clean', 'Question ' || n || repeat('é', 90), '2020-01-01'
        from generate_series(1, 70) n");
    let mut host = Visitor::new(Some(&hub), DESKTOP, English);
    host.wait_until(|host| host.arcade().club.standing.club.is_some());
    let named = |name: &str| Profile { name: name.to_owned(), ..Profile::default() };
    let plan = Plan::new("truth".parse().unwrap());
    let session = host.device.host(Hosting::new(plan), named("Ann"), || ());
    let (mut hosting, record) = host.attend(session);
    let mut ben = Visitor::signed_in(&hub, "Ben", DESKTOP, English);
    let clubless = Visitor::new(None, PHONE, English);
    let [bens, _cyrils] = [(&ben, "Ben"), (&clubless, "Cyril")]
        .map(|(it, name)| it.device.join(Target::Link(record.invite()), named(name), || ()));
    let (mut bens, _) = ben.attend(bens);
    host.wait_until(|host| {
        host.relay(&mut hosting);
        host.shows("Cyril") && host.shows("Ben")
    });
    hosting.send(Intent::Owner(Order::Start));

    // Ann takes the chef's post and, once the club's questions are in, swaps cards until one is up.
    let mut acted_at = None;
    host.wait_until(|host| {
        host.relay(&mut hosting);
        let Some((table, view)) = host.table() else { return false };
        let action = match (view.table.phase, view.table.round.and_then(|round| round.card)) {
            (Phase::Setup, _) if view.table.chef.is_none() => Action::ClaimChef,
            (Phase::Setup, _) if table.step >= 9 => Action::Begin,
            (Phase::Reading | Phase::Answering, Some(Card::Public(_))) => return true,
            (Phase::Reading | Phase::Answering, _) => Action::SwapCard,
            _ => return false,
        };
        if acted_at.replace(table.step) != Some(table.step) {
            hosting.send(table.act(encode(&action)));
        }
        false
    });
    let card = host.table().unwrap().1.table.round.unwrap().card.unwrap();
    let Card::Public(question) = &card else { unreachable!("the wait ended on one") };
    assert_eq!(hub.sql("select sum(uses), max(uses) from questions"), "60|1");
    ben.wait_until(|ben| {
        ben.relay(&mut bens);
        ben.shows(&question.text)
    });
    ben.choose("Report this question");
    ben.choose("Send the report");
    ben.wait_for("From the club's pool · reported");
    assert_eq!(hub.sql("select text from admin_list_questions()"), question.text);
}

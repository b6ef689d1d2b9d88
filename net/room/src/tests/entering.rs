//! Codes, links, and who gets in.

use plafee_engines::decode;

use super::sim::{Id, Sim, person, plan};
use crate::channel::Frame;
use crate::wire::{Down, Greeting, PROTOCOL, Up};
use crate::{
    Code, Intent, Invite, MAX_PEOPLE, Notice, Order, Profile, RoomError, Route, Start, Target,
    Transport,
};

fn room(seed: u64) -> (Sim, Id) {
    let mut sim = Sim::new(seed);
    let host = sim.host(person("Ann"), plan("scopa", 4, &[]));
    (sim, host)
}

fn with_wrong_secret(code: Code) -> Start {
    let code = code.to_string();
    let last = if code.ends_with('2') { '3' } else { '2' };
    Start::Join(format!("{}{last}", &code[..8]).parse().unwrap(), None)
}

#[track_caller]
fn assert_turned_away(sim: &mut Sim, start: Start, error: RoomError) {
    let id = sim.add(person("Eve"), start);
    sim.within(10_000, |sim| sim[id].closed().is_some());
    assert_eq!(sim[id].notices, [Notice::Closed(Err(error))]);
}

#[test]
fn guests_take_the_seats_in_order_of_arrival_by_code_or_link() {
    let (mut sim, host) = room(1);
    let by_code = sim.add(person("Ben"), sim.code_of(host));
    sim.within(200, |sim| sim[by_code].is_in());
    let watcher = sim.join(host, Profile { watch: true, ..person("Wes") });
    let by_link = sim.join(host, person("Cal"));
    let route = Some(Route { transport: Transport::Quic, relayed: false });
    assert!(sim[host].has(&Notice::Joined { seat: Some(0), route: None }));
    assert!(sim[by_code].has(&Notice::Joined { seat: Some(1), route }));
    assert!(sim[watcher].has(&Notice::Joined { seat: None, route }));
    assert!(sim[by_link].has(&Notice::Joined { seat: Some(2), route }));
    assert!(sim.nodes.iter().all(|node| node.record() == sim[host].record()));
}

#[test]
fn a_code_finds_its_room_among_others() {
    let (mut sim, _) = room(2);
    let wanted = sim.host(person("Zoé"), plan("uno", 2, &[]));
    sim.host(person("Max"), plan("uno", 2, &[]));
    sim.join(wanted, person("Ben"));
    let guest = sim.add(person("Cal"), sim.code_of(wanted));
    sim.within(200, |sim| sim[guest].is_in());
    assert_eq!(sim[guest].record().host, sim[wanted].key);
}

#[test]
fn twelve_guests_who_type_the_code_at_once_all_get_in() {
    let (mut sim, host) = room(3);
    for _ in 0..12 {
        sim.add(person("Guest"), sim.code_of(host));
    }
    sim.within(500, |sim| sim.nodes.iter().all(|node| node.is_in()));
    let names: std::collections::BTreeSet<_> =
        sim[host].record().people().map(|member| &member.name).collect();
    assert_eq!(names.len(), 13);
}

#[test]
fn an_unknown_code_and_a_dead_link_fail_within_ten_seconds() {
    let (mut sim, host) = room(4);
    assert_turned_away(
        &mut sim,
        Start::Join("2222-2222".parse().unwrap(), None),
        RoomError::NotFound,
    );
    let link = sim.link_to(host);
    sim.crash(host, false);
    assert_turned_away(&mut sim, link, RoomError::Unreachable);
}

#[test]
fn a_peer_without_the_secret_half_learns_nothing() {
    let (mut sim, host) = room(5);
    let start = with_wrong_secret(sim[host].record().code);
    assert_turned_away(&mut sim, start, RoomError::WrongCode);
    let heard: Vec<Down> =
        sim[1].traffic.iter().flat_map(|batch| decode::<Vec<Down>>(batch).unwrap()).collect();
    assert!(matches!(heard[..], [Down::Challenge { .. }]), "{heard:?}");
    let told: Vec<Up> =
        sim[host].traffic.iter().flat_map(|batch| decode::<Vec<Up>>(batch).unwrap()).collect();
    assert!(matches!(told[..], [Up::Knock(_)]), "{told:?}");
}

#[test]
fn after_six_wrong_tries_a_code_waits_its_turn_and_a_link_does_not() {
    let (mut sim, host) = room(6);
    for _ in 0..6 {
        sim.add(person("Eve"), with_wrong_secret(sim[host].record().code));
    }
    sim.run(2_000);
    let patient = sim.add(person("Ben"), sim.code_of(host));
    sim.join(host, person("Cal"));
    sim.run(55_000);
    assert_eq!(sim[patient].notices, [Notice::Queued]);
    sim.within(5_000, |sim| sim[patient].is_in());
}

#[test]
fn a_wrong_token_is_refused() {
    let (mut sim, host) = room(7);
    let forged = Invite { token: [0; 16], ..sim[host].record().invite() };
    assert_turned_away(&mut sim, Start::Join(Target::Link(forged), None), RoomError::StaleLink);
}

#[test]
fn a_full_room_says_so_until_someone_leaves() {
    let (mut sim, host) = room(8);
    for _ in 1..MAX_PEOPLE {
        sim.join(host, person("Guest"));
    }
    let link = sim.link_to(host);
    assert_turned_away(&mut sim, link, RoomError::Full);
    sim.ask(5, Intent::Leave);
    sim.join(host, person("Late"));
}

#[test]
fn members_return_by_key_whatever_the_lock_or_the_code() {
    let (mut sim, host) = room(9);
    let member = sim.join(host, person("Ben"));
    let (old_link, old_code) = (sim.link_to(host), sim.code_of(host));
    sim.crash(member, false);
    sim.order(host, Order::NewCode);
    assert_turned_away(&mut sim, old_link, RoomError::StaleLink);
    assert_turned_away(&mut sim, old_code, RoomError::NotFound);
    sim.order(host, Order::Lock(true));
    let new_link = sim.link_to(host);
    assert_turned_away(&mut sim, new_link, RoomError::Locked);

    sim.resume(member);
    sim.run(200);
    assert_eq!(sim[member].record(), sim[host].record());
    assert_eq!(sim[host].record().plan.seat_of(sim[member].key), Some(1));
}

#[test]
fn a_member_that_restarts_with_the_code_it_came_in_by_keeps_its_journal() {
    let (mut sim, host) = room(9);
    let (member, first_code) = (sim.join(host, person("Ben")), sim[host].record().code);
    sim.order(host, Order::NewCode);
    sim[member].notices.clear();
    sim.boot(member, Start::Join(Target::Code(first_code), sim[member].stored()));
    sim.within(500, |sim| sim[member].is_in());
    assert_eq!(sim[host].record().plan.seat_of(sim[member].key), Some(1));
}

#[test]
fn someone_who_has_left_needs_the_code_and_an_open_door_again() {
    let (mut sim, host) = room(9);
    let (leaver, old_link) = (sim.join(host, person("Eve")), sim.link_to(host));
    sim.ask(leaver, Intent::Leave);
    sim.order(host, Order::NewCode);
    sim.order(host, Order::Lock(true));
    for (link, cause) in [(old_link, RoomError::StaleLink), (sim.link_to(host), RoomError::Locked)]
    {
        sim[leaver].notices.clear();
        sim.boot(leaver, link);
        sim.within(10_000, |sim| sim[leaver].closed() == Some(Err(cause.clone())));
    }
}

#[test]
fn a_kicked_key_stays_out_and_the_code_is_renewed() {
    let (mut sim, host) = room(10);
    let (pest, before) = (sim.join(host, person("Eve")), sim[host].record().invite());
    sim.order(host, Order::Kick(sim[pest].key));
    assert_eq!((sim[pest].closed(), &sim[pest].journal), (Some(Err(RoomError::Kicked)), &None));
    let after = sim[host].record().invite();
    assert!(before.code != after.code && before.token != after.token);

    sim[pest].notices.clear();
    sim.boot(pest, sim.link_to(host));
    sim.run(200);
    assert_eq!(sim[pest].notices, [Notice::Closed(Err(RoomError::Kicked))]);
}

#[test]
fn other_rules_name_who_must_update() {
    for (change, error) in [(1, RoomError::HostMustUpdate), (-1, RoomError::GuestMustUpdate)] {
        let (mut sim, host) = room(11);
        sim.network.tamper_up = Some(Box::new(move |_, batch| {
            if let [Up::Hello(hello)] = &mut batch[..] {
                hello.rules.0[2].1 = hello.rules.0[2].1.saturating_add_signed(change);
            }
        }));
        let link = sim.link_to(host);
        assert_turned_away(&mut sim, link, error);
    }
}

#[test]
fn another_protocol_names_who_must_update() {
    for (protocol, error) in
        [(PROTOCOL + 1, RoomError::GuestMustUpdate), (PROTOCOL - 1, RoomError::HostMustUpdate)]
    {
        let (mut sim, host) = room(12);
        let (link, room) = (sim.link_to(host), Some(sim[host].record().code.lookup_name()));
        sim.crash(host, false);
        let guest = sim.add(person("Ben"), link);
        let listeners_end = crate::LinkId(sim.connect(guest, host).0 + 1);
        sim.transmit(listeners_end, Some(Greeting { protocol, room }.to_bytes()));
        sim.transmit(listeners_end, Some(b"a frame of another version".to_vec()));
        sim.within(2_000, |sim| sim[guest].closed() == Some(Err(error.clone())));
    }
}

#[test]
fn a_host_greets_another_protocol_and_says_nothing_more() {
    let (mut sim, host) = room(13);
    let stranger = sim.add(person("Old"), sim.link_to(host));
    sim.crash(stranger, false);
    let (link, room) = (sim.connect(stranger, host), Some(sim[host].record().code.lookup_name()));
    sim.transmit(link, Some(Greeting { protocol: PROTOCOL + 1, room }.to_bytes()));
    sim.transmit(link, Some(plafee_engines::encode(&Frame::Last(vec![1, 0, 0]))));
    sim.run(200);
    assert_eq!((sim[host].record().members.len(), &sim[stranger].traffic), (1, &Vec::new()));
}

#[test]
fn names_are_cleaned_and_kept_apart() {
    let (mut sim, host) = room(14);
    for name in ["Ann", " \u{202E}李\n\u{7} 小龙 ", "", &"x".repeat(500)] {
        sim.join(host, person(name));
    }
    let names: Vec<_> = sim[host].record().people().map(|member| member.name.as_str()).collect();
    assert_eq!(names, ["Ann", "Ann 2", "李 小龙", "Player", &"x".repeat(32)]);
}

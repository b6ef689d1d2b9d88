//! What is stored and sent stays readable: golden files for version 1 of each format.

use std::fmt::Write;

use data_encoding::HEXLOWER;
use plafee_engines::{Prompt, Rng, encode};

use super::hostile_peers::damaged;
use super::sim::{Sim, autoplayer, plan};
use crate::channel::Frame;
use crate::deal::Secret;
use crate::memory::HeldMatch;
use crate::pake::Pake;
use crate::sealed::Ending;
use crate::tally::Tally;
use crate::wire::{
    Claim, Credential, Denial, Down, Greeting, Hello, Pledge, RulesVersions, Standing, Up,
};
use crate::{
    Act, Address, ChatLine, Intent, JournalError, MAX_REPLAY_SIZE, Memory, Order, PeerKey, Refusal,
    Replay, ReplayError, Seats, TableStatus,
};

const JOURNAL: &[u8] = include_bytes!("golden/version-1.journal");
const REPLAY: &[u8] = include_bytes!("golden/version-1.replay");
/// Whose journal it is.
const GUEST: PeerKey = PeerKey([2; 32]);

#[test]
fn a_version_1_replay_still_plays_to_its_outcome() {
    let replay = Replay::from_bytes(REPLAY).unwrap();
    let mut steps = 0;
    assert_eq!(replay.play(|moment| steps = moment.step), Ok(()));
    assert_eq!(
        (replay.game().id(), steps, replay.outcome().winners.as_slice()),
        ("scopa", 147, [0].as_slice())
    );
    assert_eq!(replay.to_bytes(), REPLAY);
}

#[test]
fn a_damaged_or_oversized_replay_is_refused_with_the_cause() {
    for at in 0..REPLAY.len() {
        let mut flipped = REPLAY.to_vec();
        flipped[at] ^= 1;
        let cause = if at < "PLAFEE replay\n".len() {
            ReplayError::NotAReplay
        } else {
            ReplayError::Damaged
        };
        assert_eq!(
            (Replay::from_bytes(&flipped), Replay::from_bytes(&REPLAY[..at])),
            (Err(cause.clone()), Err(cause))
        );
    }
    assert_eq!(Replay::from_bytes(&vec![0; MAX_REPLAY_SIZE + 1]), Err(ReplayError::TooLarge));
}

#[test]
fn a_replay_that_was_edited_and_saved_again_does_not_verify() {
    let (original, mut rng) = (Replay::from_bytes(REPLAY).unwrap(), Rng::numbered(1, 1));
    let mut other_winner = original.clone();
    other_winner.outcome.winners[0] ^= 1;
    assert_eq!(other_winner.play(|_| {}), Err(ReplayError::WrongOutcome));
    let mut other_deck = original.clone();
    other_deck.secrets.host = Secret([0; 32]);
    assert_eq!(other_deck.play(|_| {}), Err(ReplayError::WrongSecrets));

    let edits = std::iter::repeat_with(|| {
        plafee_engines::decode::<Replay>(&damaged(encode(&original), &mut rng))
    });
    let reopened = edits
        .take(1_000)
        .flatten()
        .filter_map(|edited| Replay::from_bytes(&edited.to_bytes()).ok());
    assert!(reopened.filter(|edited| edited.play(|_| {}).is_err()).count() > 100);
}

#[test]
fn a_version_1_journal_still_opens_for_its_owner_alone() {
    let memory = Memory::from_journal(JOURNAL, GUEST).unwrap();
    let held = memory.running().unwrap();
    assert_eq!(
        (memory.record.members.len(), held.copy.log.len(), held.evidence.moves.len()),
        (3, 4, 1)
    );
    assert!(held.share.is_some() && held.secret.is_none() && held.evidence.contributed);
    assert_eq!(Memory::from_journal(JOURNAL, PeerKey([9; 32])), Err(JournalError::OtherPerson));
}

#[test]
fn a_journal_cut_at_any_byte_opens_at_its_last_whole_record() {
    let mut sim = Sim::new(1).playing(plan("connect4", 2, &[]), autoplayer);
    let mut written = Vec::new();
    sim.within(10_000, |sim| {
        written.push((
            sim[0].journal.as_ref().unwrap().len(),
            sim[0].memory().unwrap().held.clone().unwrap().copy,
        ));
        sim[0].step() == Some(6)
    });
    let journal = sim[0].journal.as_ref().unwrap();
    for cut in written[0].0..=journal.len() {
        let (_, expected) = written.iter().rfind(|(length, _)| *length <= cut).unwrap();
        assert_eq!(
            &Memory::from_journal(&journal[..cut], sim[0].key).unwrap().held.unwrap().copy,
            expected,
            "{cut}"
        );
    }
    assert_eq!(Memory::from_journal(&journal[..100], sim[0].key), Err(JournalError::Damaged));
}

#[test]
fn protocol_1_is_pinned() {
    let Memory { record, held, .. } = Memory::from_journal(JOURNAL, GUEST).unwrap();
    let HeldMatch { copy, share, .. } = held.unwrap();
    let (addresses, secret, status) =
        (vec![Address(vec![1, 2])], Secret([3; 32]), TableStatus::default());
    let (pake, _) = Pake::as_guest(record.code, GUEST, record.host, &mut Rng::numbered(1, 1));
    let (_, message) = Pake::as_host(record.code, GUEST, record.host, &mut Rng::numbered(1, 2));
    let proof = pake.finish(&message).unwrap().host;
    let claim =
        Claim { seated_present: vec![GUEST], epoch: 2, rank: 1, addresses: addresses.clone() };
    let hello = Hello {
        credential: Credential::Code(proof),
        name: "B".to_owned(),
        account: record.member(GUEST).unwrap().account,
        watch: false,
        adult: true,
        rules: RulesVersions(vec![("scopa".to_owned(), 1)]),
        addresses: addresses.clone(),
        standing: Some(Standing {
            room: record.id,
            host: record.host,
            epoch: 1,
            tip: Some(copy.tip()),
            last_chat: 4,
        }),
    };
    let outcome = Replay::from_bytes(REPLAY).unwrap().outcome;
    let ups = [
        Up::Knock(vec![1]),
        Up::Hello(Box::new(hello)),
        Up::Rival(record.id, claim.clone()),
        Up::Pledge(Box::new(Pledge { record: record.clone(), copy: None, share: share.clone() })),
        Up::Commit { attempt: 1, commitment: secret.commitment() },
        Up::Reveal { attempt: 1, secret },
        Up::Act {
            counter: 5,
            act: Act { match_tag: [1, 2], prompt: Some(Prompt(6)), action: vec![7] },
        },
        Up::Request(Intent::Owner(Order::PassOwnership(GUEST))),
        Up::Addresses(addresses.clone()),
    ];
    let downs = [
        Down::Queued,
        Down::Challenge { message, proof },
        Down::Denied(Denial::HostIsOlder),
        Down::Parked { needs_no_shares: true },
        Down::Elsewhere { host: GUEST, addresses },
        Down::Rival(claim),
        Down::Welcome(Box::new(record.clone())),
        Down::Record(Box::new(record.clone())),
        Down::Delays(vec![(GUEST, 40)]),
        Down::Chat {
            number: 1,
            line: ChatLine { from: GUEST, name: "B".to_owned(), text: "ciao".to_owned() },
        },
        Down::Deal { attempt: 1 },
        Down::Header { attempt: 1, header: Box::new(copy.header.clone()) },
        Down::Match {
            header: Box::new(copy.header),
            seat_secrets: copy.seat_secrets,
            share,
            last_counter: 5,
        },
        Down::Secret(secret),
        Down::Log { from: 3, entries: copy.log[3..].to_vec() },
        Down::View { view: vec![1], events: Some(vec![vec![2]]), prompt: Some(Prompt(6)), status },
        Down::Status(TableStatus { pause_left: Some(900), ..status }),
        Down::Verdict { counter: 5, refusal: Some(Refusal::Stale) },
        Down::Refused(Refusal::TooFast),
        Down::Ended(Box::new(Ending {
            secret: Some(secret),
            outcome,
            forfeited: Seats::from_iter([1]),
            latecomers: vec![],
        })),
        Down::Handover { heir: GUEST },
        Down::Closed,
        Down::Tally(Tally::of(&record)),
    ];
    let frames = [
        Frame::Last(vec![1]),
        Frame::Piece(vec![2]),
        Frame::Ack,
        Frame::Ping(300),
        Frame::Pong(300),
    ];

    let mut golden =
        format!("Greeting {}\n", HEXLOWER.encode(&Greeting::new(Some(*b"K7QF")).to_bytes()));
    let mut pin = |debug: String, bytes: Vec<u8>| {
        let name: String = debug.chars().take_while(char::is_ascii_alphabetic).collect();
        writeln!(golden, "{name} {}", HEXLOWER.encode(&bytes)).unwrap();
    };
    frames.iter().for_each(|frame| pin(format!("{frame:?}"), encode(frame)));
    ups.iter().for_each(|up| pin(format!("{up:?}"), encode(up)));
    downs.iter().for_each(|down| pin(format!("{down:?}"), encode(down)));
    insta::assert_snapshot!("protocol-1", golden);
}

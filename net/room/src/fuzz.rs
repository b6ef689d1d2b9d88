//! Each decoder of untrusted bytes, followed by what the program does with its result. Nothing may
//! panic. The fuzzers in `fuzz/` call these, and so do the tests.

use plafee_engines::{GAMES, Names, Viewer, decode, encode};

use crate::channel::{Channel, Received};
use crate::wire::{Down, Greeting, Up};
use crate::{Memory, Peer, PeerKey, Profile, Replay, Start, Stimulus, Target, journal};

/// Whose journals these are.
const ME: PeerKey = PeerKey([1; 32]);

/// `bytes` as one batch of messages, and as a stream of frames that each follow their length.
pub fn frames(bytes: &[u8]) {
    batch(bytes);
    Greeting::from_bytes(bytes);
    let (mut channel, mut rest) = (Channel::new(true, 0), bytes);
    channel.receive(&Greeting::new(None).to_bytes(), 0).expect("our own greeting is sound");
    while let Some((length, after)) = rest.split_first_chunk()
        && let Some((frame, after)) = after.split_at_checked(u16::from_be_bytes(*length).into())
        && let Ok(received) = channel.receive(frame, 0)
    {
        if let Received::Message(message) = received {
            batch(&message);
        }
        rest = after;
    }
}

fn batch(bytes: &[u8]) {
    decode::<Vec<Up>>(bytes).into_iter().flatten().for_each(up);
    decode::<Vec<Down>>(bytes).into_iter().flatten().for_each(down);
}

fn up(message: Up) {
    assert_eq!(decode(&encode(&message)).as_ref(), Ok(&message));
    match message {
        Up::Hello(hello) => drop(hello.rules.denial()),
        Up::Act { act, .. } => {
            for game in GAMES {
                let is_action = game.answers_prompt(&act.action).is_ok();
                assert_eq!(game.action_json(&act.action).is_ok(), is_action);
            }
        }
        Up::Pledge(pledge) if pledge.record.is_sound_for(ME) => {
            if let Some(copy) = pledge.copy.filter(|copy| copy.is_sound(&pledge.record)) {
                copy.recover(pledge.share.as_slice());
            }
        }
        _ => {}
    }
}

fn down(message: Down) {
    assert_eq!(decode(&encode(&message)).as_ref(), Ok(&message));
    match message {
        Down::Welcome(record) | Down::Record(record) if record.is_sound_for(ME) => {
            link(record.invite().to_string().as_bytes());
        }
        Down::Header { header, .. } | Down::Match { header, .. } => drop(header.is_sound()),
        Down::Refused(refusal) | Down::Verdict { refusal: Some(refusal), .. } => {
            drop(refusal.to_string());
        }
        Down::View { view, events, .. } => {
            for game in GAMES.iter().filter(|game| game.check_view(&view).is_ok()) {
                let names = Names(&[]);
                assert!(game.legal(&view, names).is_ok() && game.view_text(&view, names).is_ok());
                for event in events.iter().flatten() {
                    assert_eq!(
                        game.event_text(event, names).is_ok(),
                        game.event_json(event).is_ok()
                    );
                }
            }
        }
        _ => {}
    }
}

pub fn link(bytes: &[u8]) {
    let typed = String::from_utf8_lossy(bytes);
    match typed.parse() {
        Ok(Target::Link(invite)) => {
            assert_eq!(invite.to_string().parse(), Ok(Target::Link(invite)))
        }
        Ok(Target::Code(code)) => assert_eq!(code.to_string().parse(), Ok(code)),
        Err(fault) => drop(fault.to_string()),
    }
}

/// Also with its checksums put right, since no fuzzer could guess them. What opens is resumed.
pub fn journal(bytes: &[u8]) {
    Memory::from_journal(bytes, ME).ok();
    let Ok(memory) = Memory::from_journal(&journal::with_true_checksums(bytes), ME) else { return };
    let mut peer = Peer::new(ME, Vec::new(), [0; 32], Profile::default(), Start::Resume(memory), 0);
    for second in 1..8 {
        peer.handle(Stimulus::Tick, second * 1_000);
        peer.take_effects();
    }
}

/// Also with its checksum put right. What opens is played.
pub fn replay(bytes: &[u8]) {
    Replay::from_bytes(bytes).ok();
    let body = &bytes[..bytes.len().saturating_sub(blake3::OUT_LEN)];
    if let Ok(replay) = Replay::from_bytes(&[body, blake3::hash(body).as_bytes()].concat()) {
        let show = |moment: crate::Moment| {
            assert!(replay.game().check_view(&moment.game.view(Viewer::Seat(0))).is_ok());
        };
        replay.play(show).ok();
    }
}

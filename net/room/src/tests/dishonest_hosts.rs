//! No cheating host gets an `ok`. Each is a real host behind something that rewrites its messages.

use plafee_engines::{Input, Setup, Viewer};

use super::sim::{Sim, autoplayer, plan};
use crate::deal::Secret;
use crate::wire::{Down, Up};
use crate::{Audit, Order};

/// The guest's audit of a Scopa duel whose host `corrupt` has changed.
fn audit(corrupt: impl FnOnce(&mut Sim)) -> Audit {
    let mut sim = Sim::new(1).without_watchdog();
    sim.host(autoplayer("A"), plan("scopa", 2, &[]));
    sim.join(0, autoplayer("B"));
    corrupt(&mut sim);
    sim.order(0, Order::Start);
    sim.finish(&[1], 1);
    sim[1].results()[0].audit
}

fn rewriting(mut rewrite: impl FnMut(&mut Down) + 'static) -> impl FnOnce(&mut Sim) {
    |sim| {
        sim.network.tamper_down =
            Some(Box::new(move |_, batch| batch.iter_mut().for_each(&mut rewrite)))
    }
}

#[test]
fn an_honest_host_passes() {
    assert_eq!(audit(rewriting(|_| {})), Audit::Ok);
}

#[test]
fn a_stacked_deck_fails_at_the_deal() {
    let game = plafee_engines::find("scopa").unwrap();
    let stacked = game
        .start(&Setup::parse(game.info(), 2, &[]).unwrap(), [7; 32])
        .unwrap()
        .view(Viewer::Seat(1));
    let show_it = rewriting(move |message| {
        if let Down::View { view, events: None, .. } = message {
            view.clone_from(&stacked);
        }
    });
    assert_eq!(audit(show_it), Audit::Failed { step: 0 });
}

#[test]
fn a_host_that_swaps_in_its_own_randomness_for_the_guests_gets_no_ok() {
    let chosen = Secret([7; 32]);
    let swap = |sim: &mut Sim| {
        sim.network.tamper_up = Some(Box::new(move |_, batch| {
            if let [Up::Commit { attempt, .. }] = batch[..] {
                *batch = vec![
                    Up::Commit { attempt, commitment: chosen.commitment() },
                    Up::Reveal { attempt, secret: chosen },
                ];
            }
        }));
        sim.network.tamper_down = Some(Box::new(|_, batch| {
            batch.retain(|message| !matches!(message, Down::Header { .. }))
        }));
    };
    assert_eq!(audit(swap), Audit::Incomplete);
}

#[test]
fn one_false_view_fails_at_its_step() {
    let (mut previous, mut step) = (Vec::new(), 0);
    let repeat_an_old_view = rewriting(move |message| {
        if let Down::View { view, .. } = message {
            if step == 10 {
                view.clone_from(&previous);
            }
            (previous, step) = (view.clone(), step + 1);
        }
    });
    assert_eq!(audit(repeat_an_old_view), Audit::Failed { step: 10 });
}

#[test]
fn a_move_forged_in_a_guests_name_fails() {
    let mut sim = Sim::new(2).without_watchdog().playing(plan("connect4", 2, &[]), autoplayer);
    let game = sim[0].table().game;
    sim.network.tamper_up = Some(Box::new(move |_, batch| {
        if let [Up::Act { counter: 2, act }] = &mut batch[..] {
            let column = game.action_json(&act.action).unwrap()["drop"].as_u64().unwrap();
            act.action =
                game.action_from_json(&serde_json::json!({"drop": column % 7 + 1})).unwrap();
        }
    }));
    sim.finish(&[1], 1);
    assert_eq!(sim[1].results()[0].audit, Audit::Failed { step: 4 });
}

#[test]
fn a_wrong_reveal_fails_and_no_reveal_is_incomplete() {
    for (revealed, verdict) in
        [(Some(Secret([7; 32])), Audit::Failed { step: 0 }), (None, Audit::Incomplete)]
    {
        let reveal = rewriting(move |message| {
            if let Down::Ended(ending) = message {
                ending.secret = revealed;
            }
        });
        assert_eq!(audit(reveal), verdict);
    }
}

#[test]
fn a_false_winner_fails() {
    let claim = rewriting(|message| {
        if let Down::Ended(ending) = message {
            ending.outcome.winners[0] ^= 1;
        }
    });
    assert!(matches!(audit(claim), Audit::Failed { step: 36.. }));
}

#[test]
fn an_illegal_move_in_the_log_is_named() {
    let mut sim = Sim::new(3).playing(plan("connect4", 2, &[]), autoplayer);
    sim.finish(&[1], 1);
    let mut replay = sim[1].replays[0].clone();
    let Input::Seat(seat, _) = &mut replay.log[2].input else {
        panic!("Connect Four has only drops")
    };
    *seat ^= 1;
    assert_eq!(replay.play(|_| {}), Err(crate::ReplayError::IllegalStep(3)));
}

//! Which events give which cues, and when.

use plafee_engines::flip7::{Action, Effect, Event, Flip7};
use plafee_engines::{Game, Input, Names, RoomAction, Setup, Viewer, decode, encode};
use plafee_room::{ChatLine, Notice, PeerKey, Refusal};
use plafee_sound::{Cue, Order, Tune};

use super::bench::{ANN, BEN, Bench, DESKTOP, member};
use crate::look::Language;

impl Bench {
    /// The cues since the last look, each with its delay.
    fn timed_cues(&mut self) -> Vec<(Cue, f32)> {
        let cue =
            |order| if let Order::Play(cue, delay) = order { Some((cue, delay)) } else { None };
        self.heard().into_iter().filter_map(cue).collect()
    }

    pub(super) fn cues(&mut self) -> Vec<Cue> {
        self.timed_cues().into_iter().map(|(cue, _)| cue).collect()
    }
}

#[test]
fn a_click_is_heard_and_any_screen_can_ask_for_a_cue() {
    let mut bench = Bench::lobby("scopa", 2, &[]);
    bench.heard();
    bench.click("Rules");
    assert_eq!(bench.cues(), [Cue::Button]);
    crate::sound::play(&bench.harness.ctx, Cue::Trophy);
    bench.settle();
    assert_eq!(bench.cues(), [Cue::Trophy]);
}

#[test]
fn the_floors_tune_gives_way_to_the_tables() {
    let mut bench = Bench::home(DESKTOP, Language::English).enter("scopa", 2, &[]).start(1);
    let mut orders = bench.heard();
    assert!(orders.contains(&Order::Play(Cue::Deal, 0.0)));
    orders.retain(|order| matches!(order, Order::Tune(_)));
    assert_eq!(orders, [Tune::Floor, Tune::Table].map(|tune| Order::Tune(Some(tune))));
}

#[test]
fn arrivals_departures_refusals_and_others_chat_are_heard() {
    let mut bench = Bench::lobby("scopa", 2, &[]);
    assert_eq!(bench.cues(), [Cue::Joined]);
    bench.change(|record| record.members.push(member(PeerKey([9; 32]), "Cy")));
    bench.change(|record| record.locked = true);
    bench.change(|record| drop(record.members.pop()));
    bench.hear(Notice::Refused(Refusal::AdultsOnly));
    assert_eq!(bench.cues(), [Cue::Joined, Cue::Left, Cue::Refused]);

    let line = |from| Notice::Chat(ChatLine { from, name: "Ben".into(), text: "hi".into() });
    bench.hear(line(BEN));
    bench.hear(line(ANN));
    bench.arcade().visit.as_mut().unwrap().desk.muted.insert(BEN);
    bench.hear(line(BEN));
    assert_eq!(bench.cues(), [Cue::Chat]);
}

#[test]
fn the_bell_rings_once_when_ones_turn_comes_and_the_end_tells_a_win_from_a_loss() {
    let mut bench = Bench::lobby("connect4", 2, &[]).start(1);
    while !bench.is_over() {
        bench.restate(|_| ());
        let bells = bench.cues().into_iter().filter(|&cue| cue == Cue::YourTurn).count();
        assert_eq!(bells, usize::from(bench.view().prompt.is_some()));
        bench.advance();
    }
    let verdict = if bench.shows("You win!") { Cue::Win } else { Cue::Loss };
    assert_eq!(bench.cues(), [Cue::Token, verdict]);
}

#[test]
fn nothing_tells_what_flip_7s_wheel_hides_until_it_has_stopped() {
    let (mut bench, mut busts) = (Bench::lobby("flip7", 2, &[]).start(1), 0);
    while busts < 3 {
        bench.heard();
        let hit = |seat| {
            let legal = Flip7::legal(&decode(&bench.view_of(seat)).unwrap());
            legal.contains(&Action::Hit).then(|| Input::Seat(seat, encode(&Action::Hit)))
        };
        match (0..2).find_map(hit) {
            Some(hit) => bench.apply(&hit),
            None => bench.advance(),
        }
        let mut events = bench.view().events.iter().map(|event| decode::<Event>(event).unwrap());
        let Some(Event::Drew { effect, .. }) = events.next() else { continue };
        let game = bench.arcade().visit.as_ref().unwrap().game().unwrap();
        let (arrived, table) = (game.arrived, game.table.as_ref().unwrap());
        let suspense =
            (0..300).take_while(|&n| table.is_in_suspense(arrived + f64::from(n) / 100.0)).count();
        let cues = bench.timed_cues();
        assert_eq!(cues[0], (Cue::Wheel, 0.0));
        assert!(
            suspense > 50
                && cues[1..].iter().all(|(_, delay)| delay * 100.0 >= suspense as f32 - 1.0),
            "{cues:?}"
        );
        assert_eq!(cues[1].0 == Cue::Bust, effect == Effect::Busted);
        busts += usize::from(effect == Effect::Busted);
    }
}

/// Played without frames, which would take far longer than the matches do.
#[test]
fn each_game_makes_its_own_sounds() {
    use Cue::*;

    let forge = [Token, PassThrough, Destruction, GravityFlip, DoubleTurn, ColumnBlock];
    let games: [(&str, &[Cue]); 5] = [
        ("flip7", &[Wheel, Safe, Bust, Stay, Freeze, Saved, Tally]),
        ("scopa", &[Deal, Play, Capture, Sweep, Tally]),
        ("forge", &forge),
        ("uno", &[Draw, Play, Skip, Reverse, Call, Catch]),
        ("truth", &[Bottle, Picked, Question, Accepted, Rejected]),
    ];
    for (name, expected) in games {
        let mut bench = Bench::lobby(name, 3, &[]).start(1);
        let (mut view, mut missing) = (bench.view().clone(), expected.to_vec());
        let setup = Setup::new(view.game.info(), 3, &view.settings).unwrap();
        let (mut game, mut sounds) =
            (view.game.start(&setup, [0; 32]).unwrap(), crate::sound::Sounds::default());
        let ctx = bench.harness.ctx.clone();
        let visit = bench.arcade().visit.as_ref().unwrap();
        for step in 0..20_000_usize {
            let choices = (0..3).flat_map(|seat| {
                let legal = view.game.legal(&game.view(Viewer::Seat(seat)), Names(&[])).unwrap();
                legal.into_iter().map(move |choice| (seat, choice.action))
            });
            let mut inputs: Vec<_> = choices
                .map(|(seat, action)| {
                    Input::Seat(seat, view.game.with_text(&action, "Yes").unwrap_or(action))
                })
                .collect();
            inputs.extend(game.deadline().map(|_| Input::Room(RoomAction::Time)));
            if game.outcome().is_some() || inputs.is_empty() {
                game = view.game.start(&setup, [step as u8; 32]).unwrap();
            } else if game
                .apply(&inputs[step * step / 7 % inputs.len()], game.deadline().unwrap_or(0))
                .is_ok()
            {
                view.events = game.events(Viewer::Watcher);
                view.step += 1;
                sounds.hear(&Notice::Table(view.clone().into()), visit, 0.0);
            }
            let orders = sounds.take_orders(&ctx, &Default::default(), true);
            missing.retain(|&cue| {
                !orders.iter().any(|order| matches!(order, Order::Play(heard, _) if *heard == cue))
            });
            if missing.is_empty() {
                break;
            }
        }
        assert_eq!(missing, [], "{name}");
    }
}

//! What the mixer makes, sample by sample.

use crate::song::EIGHTHS_IN_A_BAR;
use crate::tone::{Voice, Wave, pitch};
use crate::{Cue, Levels, Mixer, Order, Tune};

const RATE: usize = 48_000;
const FULL: Levels = Levels { effects: 1.0, music: 1.0 };

fn mixer(levels: Levels, orders: &[Order]) -> Mixer {
    let mut mixer = Mixer::new(RATE as u32);
    mixer.obey(Order::Levels(levels));
    orders.iter().for_each(|&order| mixer.obey(order));
    mixer
}

fn record(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
    let mut samples = vec![0.0; (seconds * RATE as f32) as usize];
    samples.chunks_mut(480).for_each(|block| mixer.render(block));
    samples
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn loudness(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

#[test]
fn a_note_has_its_pitch_in_every_tuned_wave() {
    for wave in [Wave::Square, Wave::Pulse, Wave::Triangle, Wave::Sine] {
        let mut samples = vec![0.0; RATE];
        Voice::new(&wave.tone(pitch("A4"), 1.0, 0.5), 0, RATE as f32).add_to(&mut samples);
        let cycles = samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        assert!(cycles.abs_diff(440) <= 1, "{wave:?}: {cycles}");
    }
}

#[test]
fn every_cue_is_its_own_and_is_heard_without_clipping_or_a_click_at_either_end() {
    let mut heard = Vec::new();
    for &cue in Cue::ALL {
        let mut mixer = mixer(FULL, &[Order::Play(cue, 0.0)]);
        let samples = record(&mut mixer, 3.0);
        assert!(mixer.is_idle(), "{cue:?} is too long");
        assert!((0.08..0.8).contains(&peak(&samples)), "{cue:?} peaks at {}", peak(&samples));
        let last = samples.iter().rposition(|&sample| sample != 0.0).unwrap();
        assert!(peak(&samples[..2]) < 0.01 && samples[last].abs() < 0.002, "{cue:?} clicks");
        assert!(!heard.contains(&samples), "{cue:?} is another cue's twin");
        heard.push(samples);
    }
}

#[test]
fn only_the_call_to_ones_turn_rings_a_bell() {
    let rings = |tones: Vec<crate::tone::Tone>| tones.iter().any(|tone| tone.wave == Wave::Bell);
    let ringing: Vec<_> = Cue::ALL.iter().filter(|cue| rings(cue.tones())).collect();
    assert_eq!(ringing, [&Cue::YourTurn]);
    assert!(![Tune::Floor, Tune::Table].iter().any(|tune| rings(tune.song().arrange().0)));
}

#[test]
fn a_delayed_cue_waits_and_can_be_hushed() {
    let samples = record(&mut mixer(FULL, &[Order::Play(Cue::Bust, 0.5)]), 1.0);
    assert_eq!(peak(&samples[..RATE / 2]), 0.0);
    assert!(peak(&samples[RATE / 2..][..480]) > 0.05);
    assert!(mixer(FULL, &[Order::Play(Cue::Bust, 0.5), Order::Hush]).is_idle());
}

#[test]
fn a_flood_of_cues_neither_clips_nor_drowns_the_call_to_ones_turn() {
    let once = record(&mut mixer(FULL, &[Order::Play(Cue::Coin, 0.0)]), 0.5);
    assert_eq!(record(&mut mixer(FULL, &[Order::Play(Cue::Coin, 0.0); 9]), 0.5), once);

    let others = Cue::ALL.iter().filter(|&&cue| cue != Cue::YourTurn).cycle().take(2000);
    let mut flood: Vec<_> =
        others.zip(0..).map(|(&cue, n)| Order::Play(cue, n as f32 / 4000.0)).collect();
    flood.push(Order::Play(Cue::YourTurn, 4.0));
    let samples = record(&mut mixer(FULL, &flood), 5.0);
    assert!((0.7..1.0).contains(&peak(&samples)));
    assert!(peak(&samples[4 * RATE..]) > 0.2);
}

#[test]
fn each_level_governs_its_own_sounds_and_at_zero_leaves_nothing_to_do() {
    let (cue, tune) = (Order::Play(Cue::Win, 0.0), Order::Tune(Some(Tune::Floor)));
    assert!(mixer(Levels { effects: 0.0, ..FULL }, &[cue]).is_idle());
    assert!(mixer(Levels { music: 0.0, ..FULL }, &[tune]).is_idle());
    assert!(mixer(Levels { effects: f32::NAN, music: -1.0 }, &[cue, tune]).is_idle());
    for (order, half) in
        [(cue, Levels { effects: 0.5, ..FULL }), (tune, Levels { music: 0.5, ..FULL })]
    {
        let [full, half] =
            [FULL, half].map(|levels| loudness(&record(&mut mixer(levels, &[order]), 4.0)));
        assert!((0.3..0.4).contains(&(half / full)), "{order:?}: {half} of {full}");
    }
}

#[test]
fn every_bar_is_full_and_has_a_chord() {
    for (passage, _) in [Tune::Floor, Tune::Table].iter().flat_map(|tune| tune.song().sections) {
        assert_eq!(passage.chords.split(' ').count(), passage.melody.split('|').count());
        for bar in passage.melody.split('|') {
            assert_eq!(bar.split_whitespace().count(), EIGHTHS_IN_A_BAR, "{bar}");
        }
    }
}

#[test]
fn the_tunes_are_long_come_round_without_a_gap_and_the_tables_is_the_quieter() {
    let [floor, table] = [Tune::Floor, Tune::Table].map(|tune| {
        let seconds = tune.song().arrange().1;
        assert!(seconds > 120.0);
        let samples = record(&mut mixer(FULL, &[Order::Tune(Some(tune))]), seconds + 5.0);
        assert!(peak(&samples) < 0.7, "{tune:?} peaks at {}", peak(&samples));
        assert!(samples.chunks_exact(RATE).all(|second| loudness(second) > 0.01));
        let [first, again] = [1.0, seconds + 1.0]
            .map(|at| loudness(&samples[(at * RATE as f32) as usize..][..3 * RATE]));
        assert!((first / again - 1.0).abs() < 0.05);
        loudness(&samples)
    });
    assert!(table < 0.65 * floor, "{table} against {floor}");
}

#[test]
fn a_tune_that_is_stopped_fades_out() {
    let mut mixer = mixer(FULL, &[Order::Tune(Some(Tune::Table))]);
    let mut samples = record(&mut mixer, 1.5);
    mixer.obey(Order::Tune(None));
    samples.extend(record(&mut mixer, 1.0));
    assert!(peak(&samples[RATE * 16 / 10..]) > 0.01 && mixer.is_idle());
    assert!(samples.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.01));
}

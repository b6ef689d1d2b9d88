//! The fuzzers' checks, on real samples with a few bytes changed.
//!
//! With `PLAFEE_CORPUS=FOLDER` the samples are also saved there, for the fuzzers to start from.

use std::fs;
use std::path::Path;

use plafee_engines::{Bytes, GAMES, Rng};

use super::sim::{Sim, autoplayer, plan};
use crate::fuzz;

const MUTANTS: usize = 2_000;

#[derive(Default)]
struct Samples {
    frames: Vec<Bytes>,
    links: Vec<Bytes>,
    journals: Vec<Bytes>,
    replays: Vec<Bytes>,
}

/// From a match of each game that changes host halfway.
fn samples() -> Samples {
    let mut samples = Samples::default();
    for (seed, game) in (0..).zip(GAMES) {
        let id = game.info().id;
        let options: &[_] = if id == "flip7" { &[("target", "50")] } else { &[] };
        let mut sim = Sim::new(seed).playing(plan(id, 3, options), autoplayer);
        sim.within(60_000, |sim| sim[1].step() > Some(5));
        samples.journals.extend(sim[0].journal.clone());
        samples.links.push(sim[0].record().invite().to_string().into());
        samples.links.push(sim[0].record().code.to_string().into());
        sim.crash(0, false);
        sim.finish(&[1, 2], 1);
        samples.replays.extend(sim[1].replays.iter().map(crate::Replay::to_bytes));
        for node in &sim.nodes {
            let later = node.traffic.iter().skip(30).step_by(20);
            samples.frames.extend(node.traffic.iter().take(30).chain(later).cloned());
        }
    }
    samples
}

fn mutant(sample: &[u8], rng: &mut Rng) -> Bytes {
    let mut bytes = sample.to_vec();
    for _ in 0..=rng.below(3) {
        let at = rng.index(bytes.len());
        match rng.below(8) {
            0 => bytes.insert(at, rng.below(256) as u8),
            1 => bytes[at] = 0xFF,
            _ => bytes[at] ^= 1 << rng.below(8),
        }
    }
    bytes
}

#[test]
fn no_damaged_frame_link_journal_or_replay_causes_a_panic() {
    let Samples { frames, links, journals, replays } = samples();
    let decoders = [
        ("frames", fuzz::frames as fn(&[u8]), frames, MUTANTS * 10),
        ("links", fuzz::link, links, MUTANTS),
        ("journals", fuzz::journal, journals, MUTANTS),
        ("replays", fuzz::replay, replays, MUTANTS),
    ];
    let mut rng = Rng::numbered(1, 0);
    for (name, check, samples, mutants) in decoders {
        assert!(samples.len() >= 5, "too few {name}");
        if let Some(corpus) = std::env::var_os("PLAFEE_CORPUS") {
            save(&Path::new(&corpus).join(name), &samples);
        }
        samples.iter().cycle().take(mutants).for_each(|sample| check(&mutant(sample, &mut rng)));
    }
}

fn save(folder: &Path, samples: &[Bytes]) {
    fs::create_dir_all(folder).unwrap();
    for (number, sample) in samples.iter().enumerate() {
        fs::write(folder.join(format!("sample-{number}")), sample).unwrap();
    }
}

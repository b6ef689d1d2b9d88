//! A greedy player at 3 clicks a second.

use super::super::balance::{MINUTE, SECOND};
use super::*;

const CLICKS: u64 = 3;

fn rate(marsh: &Marsh) -> f64 {
    marsh.income() + CLICKS as f64 * marsh.click_value()
}

/// What is soonest saved for and paid back, and its price.
fn best_buy(marsh: &Marsh) -> (Item, f64) {
    let now = rate(marsh);
    let mut trial = marsh.clone();
    let options = Item::all().filter_map(|item| {
        let price = trial.acquire(item, 1).ok()?;
        let seconds = (price - marsh.save.tadpoles).max(0.0) / now + price / (rate(&trial) - now);
        (trial.save.owned, trial.save.upgrades) = (marsh.save.owned, marsh.save.upgrades);
        trial.save.click_upgrades = marsh.save.click_upgrades;
        Some((seconds, item, price))
    });
    let (_, item, price) = options.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    (item, price)
}

/// Returns the run's age in minutes.
fn play_until(marsh: &mut Marsh, is_done: impl Fn(GenerationPreview) -> bool) -> u64 {
    let mut wanted = best_buy(marsh);
    while !is_done(marsh.generation_preview()) {
        marsh.earn(rate(marsh), CLICKS);
        marsh.save.saved_at += SECOND;
        while wanted.1 <= marsh.save.tadpoles {
            marsh.acquire(wanted.0, 1).unwrap();
            marsh.spend(wanted.1);
            marsh.award();
            wanted = best_buy(marsh);
        }
    }
    marsh.generation_preview().run.millis / MINUTE
}

/// Buys whatever is cheapest, for as long as it can.
fn evolve(marsh: &mut Marsh) {
    loop {
        let build = marsh.save.build;
        let tier = BALANCE.tiers.get(build.convergence).filter(|tier| build.allows(tier));
        let nodes = Branch::ALL.map(|branch| (build.next_price(branch), Command::Evolve(branch)));
        let options = nodes.into_iter().chain(tier.map(|tier| (tier.dna, Command::Converge)));
        if marsh.obey(&options.min_by_key(|(dna, _)| *dna).unwrap().1).is_err() {
            return;
        }
    }
}

#[test]
fn the_pacing_is_as_the_manual_says() {
    let mut marsh = marsh(|_| ());
    let minutes = [1, 15].map(|dna| play_until(&mut marsh, |preview| preview.dna >= dna));
    let mut builds = Vec::new();
    while marsh.save.build.convergence < 5 {
        marsh.obey(&Command::NewGeneration).unwrap();
        evolve(&mut marsh);
        builds.push(marsh.save.build);
        play_until(&mut marsh, |preview| preview.dna > 0 && preview.run.millis >= 30 * MINUTE);
    }
    let first = |has: &dyn Fn(&Build) -> bool| builds.iter().position(has).unwrap() + 1;
    let capstones = [1, 3].map(|count| first(&|build| build.capstones() >= count));
    let tiers = [1, 4, 5].map(|tier| first(&|build| build.convergence >= tier));
    assert_eq!((minutes, capstones, tiers), ([63, 75], [17, 25], [34, 87, 126]));
}

//! The examples of `docs/games/clickerz.md`, and the rules around them.

use super::super::balance::{HOUR, MINUTE};
use super::*;

const NEST: Item = Item::Generator(Generator::Nest);

#[test]
fn prices_grow_with_what_is_owned() {
    let eleventh = marsh(|save| save.owned[0] = 10).offer(NEST, Amount::One).unwrap().price;
    assert_near(eleventh, 40.46);
    assert_eq!(Notation::ENGLISH.price(eleventh), "41");
    assert_near(marsh(|_| ()).offer(NEST, Amount::Ten).unwrap().price, 203.04);
    for (tadpoles, expected) in
        [(9.0, (1, false)), (10.0, (1, true)), (203.0, (9, true)), (203.04, (10, true))]
    {
        let most = marsh(|save| save.tadpoles = tadpoles).offer(NEST, Amount::Most).unwrap();
        assert_eq!((most.count, most.is_affordable), expected);
    }
}

#[test]
fn tiers_and_upgrades_unlock_in_order() {
    let unlocked = |marsh: Marsh| -> Vec<_> {
        Item::all()
            .filter(|&it| marsh.offer(it, Amount::One).is_some_and(|it| it.is_unlocked))
            .collect()
    };
    assert_eq!(unlocked(marsh(|save| save.owned[0] = 9)), [NEST, Item::ClickUpgrade]);
    let grown =
        marsh(|save| (save.owned[0], save.click_upgrades, save.build.levels[1]) = (10, 3, 3));
    let [pond, lake] = [Generator::Pond, Generator::MysticLake].map(Item::Generator);
    assert_eq!(unlocked(grown), [NEST, pond, lake, Item::Upgrade(Generator::Nest)]);
}

#[test]
fn multipliers_multiply() {
    let marsh = marsh(|save| {
        (save.owned, save.upgrades) = ([25, 10, 10, 2, 0], [2, 1, 0, 0, 0]);
        (save.build.levels, save.generations, save.click_upgrades) = ([3, 2, 0], 3, 1);
    });
    assert_near(marsh.output(), 313.5);
    assert_near(marsh.click_value() * 1000.0, 16_005.0);
}

#[test]
fn the_whole_tree_applies() {
    let marsh = marsh(|save| {
        (save.owned, save.build) = ([1; 5], "CZ1-S7.1-M7.2-A7.1-C3".parse().unwrap());
        save.achievements.extend(["builder_1", "builder_2"].map(String::from));
    });
    let output = (3.6 * 3.0 + 170.0 * 2.0) * 1.5 * 2.0 * 1.25 * 1.25 * 1.02 * 1.1 * 4.5;
    let click = (4.5 + 0.01 * output) * 9.0 * 1.3;
    assert_near(marsh.income(), output + click);
    assert_near(marsh.offer(NEST, Amount::One).unwrap().price, 11.5 * 0.81);
    assert_near(marsh.offer(Item::ClickUpgrade, Amount::Ten).unwrap().price, 45.0);
    assert_near(marsh.away(99 * HOUR).gain, output * 0.75 * 27_000.0);
}

#[test]
fn dna_follows_the_total_and_the_generations() {
    let first = [999_999.0, 1e6, 2e6, 1e7, f64::NAN].map(|total| dna_for(total, 0));
    assert_eq!(first, [0, 1, 15, 50, 0]);
    let later = [(1e8, 3), (5e8, 10), (1e9, 60), (1e9, 100)].map(|(t, p)| dna_for(t, p));
    assert_eq!(later, [115, 202, 600, 600]);
}

#[test]
fn the_preview_names_the_total_for_one_more() {
    for generations in 0..70 {
        for total in [0.0, 1e6, 3e6, 1e8, 7e14] {
            let preview = marsh(|save| (save.run_total, save.generations) = (total, generations))
                .generation_preview();
            assert_eq!(dna_for(preview.next_dna_at, generations), preview.dna + 1);
            assert_eq!(dna_for(preview.next_dna_at * 0.999_999, generations), preview.dna);
        }
    }
}

#[test]
fn a_new_generation_resets_the_run_and_keeps_the_rest() {
    let mut marsh = marsh(|save| (save.run_total, save.build.levels[2], save.resets) = (1e7, 5, 2));
    assert_eq!(marsh.check(&Command::NewGeneration), Err(Fault::RunTooShort));
    marsh.settle(5 * MINUTE);
    marsh.obey(&Command::NewGeneration).unwrap();
    let save = marsh.save();
    assert_eq!((save.dna, save.tadpoles, save.run_total), (50, 100.0, 0.0));
    assert_eq!((save.owned, marsh.reset_fee()), ([10, 10, 10, 0, 0], 0));
    assert_eq!(save.best_run, Some(RunRecord { millis: 5 * MINUTE, total: 1e7, clicks: 0 }));
    assert_eq!(marsh.check(&Command::NewGeneration), Err(Fault::RunTooSmall));
    assert_eq!(marsh.check(&Command::Wear("eggshell".into())), Ok(()));
    assert_eq!(marsh.check(&Command::Wear("halo".into())), Err(Fault::Locked));
}

#[test]
fn offline_gains_fade() {
    let gain =
        |level, millis| marsh(|save| save.build.levels[2] = level).perks.away(1000.0, millis).gain;
    let short = [0, 30 * MINUTE, HOUR, 2 * HOUR, u64::MAX].map(|away| gain(0, away));
    assert_eq!(short, [0.0, 393_750.0, 675_000.0, 900_000.0, 900_000.0]);
    assert_eq!([6, 8, 99].map(|hours| gain(7, hours * HOUR)), [14.85e6, 16.2e6, 16.2e6]);
}

#[test]
fn ranks_cost_more_and_more() {
    let prices: Vec<_> = (7..19)
        .map(|level| Build { levels: [level; 3], convergence: 0 }.next_price(Branch::Marsh))
        .collect();
    let expected = [400, 600, 900, 1350, 2025, 3645, 6561, 11_809, 21_257, 38_263, 76_527, 153_055];
    assert_eq!(prices, expected);
}

#[test]
fn only_the_first_reset_is_free() {
    let mut marsh = marsh(|save| save.dna = 24);
    assert_eq!(marsh.check(&Command::ResetTree), Err(Fault::EmptyTree));
    for left in [24, 19, 9] {
        for branch in [Branch::Spawning, Branch::Marsh].repeat(2) {
            marsh.obey(&Command::Evolve(branch)).unwrap();
        }
        marsh.obey(&Command::ResetTree).unwrap();
        assert_eq!(marsh.save.dna, left);
    }
    marsh.obey(&Command::Evolve(Branch::Spawning)).unwrap();
    assert_eq!(marsh.check(&Command::ResetTree), Err(Fault::NotEnoughDna));
}

#[test]
fn a_claim_stays_under_the_ceiling() {
    let start = marsh(|save| {
        (save.owned, save.click_upgrades, save.tadpoles) = ([100, 0, 30, 0, 0], 2, 1e4);
    });
    let verdict = |clicks, gained| {
        let pool = Purchase { at: 10_000, item: Item::Generator(Generator::AncientPool), count: 1 };
        let snapshot = Snapshot { played: 30_000, clicks, gained, purchases: vec![pool] };
        let request = Request::Save { revision: 0, key: "k".into(), snapshot };
        let reply = start.save.clone().answer(&request, 30_000);
        assert_eq!(reply.save == start.save, reply.verdict != Verdict::Accepted);
        reply.verdict
    };
    assert_eq!([verdict(90, 4000.0), verdict(90, 4135.99)], [Verdict::Accepted; 2]);
    assert_eq!([verdict(90, 4200.0), verdict(90, 4136.01)], [Verdict::Refused(Fault::Inflated); 2]);
    assert_eq!(verdict(451, 0.0), Verdict::Refused(Fault::TooManyClicks));
    for bad in [f64::NAN, f64::INFINITY, -1.0] {
        assert_eq!(verdict(0, bad), Verdict::Refused(Fault::BadNumber));
    }
}

#[test]
fn large_numbers_stay_short() {
    let english = Notation::ENGLISH;
    for (value, down, up) in [
        (0.0, "0", "0"),
        (999.5, "999", "1,000"),
        (999_999.5, "999,999", "1.00M"),
        (1e6, "1.00M", "1.00M"),
        (12_345_678.0, "12.3M", "12.4M"),
        (999_999_999.0, "999M", "1.00B"),
        (1.234e20, "123Qi", "124Qi"),
        (4.567e42, "4.56e42", "4.57e42"),
        (f64::INFINITY, "1.79e308", "1.80e308"),
        (f64::NAN, "0", "0"),
    ] {
        assert_eq!([english.balance(value), english.price(value)], [down, up]);
    }
    assert_eq!(english.price(810.000_000_000_000_1), "810");
    assert_eq!(
        [0.1, 3.0, 313.5, 1234.5].map(|it| english.rate(it)),
        ["0.1", "3", "313.5", "1,235"]
    );
    assert_eq!(Notation::FRENCH.balance(1.5e9), "1,50\u{a0}Md");
}

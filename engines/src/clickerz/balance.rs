//! Every constant of the game. A test of the hub fails until the club's copy is the same.

use super::table::Effect::*;
use super::table::Metric::{
    Capstones, Clicks, Convergence, Generations, Generators, HoursAway, QuickRuns, Tadpoles, Types,
};
use super::table::Slot::*;
use super::table::{
    Achievement, Balance, Cosmetic, Effect, GeneratorKind, Metric, Milestone, Node, Slot, Tier,
    Upgrade,
};
use crate::Millis;

pub(super) const SECOND: Millis = 1000;
pub(super) const MINUTE: Millis = 60 * SECOND;
pub(super) const HOUR: Millis = 60 * MINUTE;

pub static BALANCE: Balance = Balance {
    generators: [
        GeneratorKind { id: "nest", price: 10.0, rate: 0.1 },
        GeneratorKind { id: "pond", price: 100.0, rate: 0.5 },
        GeneratorKind { id: "swamp", price: 1e3, rate: 3.0 },
        GeneratorKind { id: "ancient_pool", price: 1e4, rate: 20.0 },
        GeneratorKind { id: "mystic_lake", price: 1e5, rate: 150.0 },
    ],
    price_growth: 1.15,
    owned_to_unlock: 10,
    most_owned: 4000,
    upgrades: [
        Upgrade { owned: 10, price: 20.0 },
        Upgrade { owned: 25, price: 200.0 },
        Upgrade { owned: 50, price: 5e3 },
        Upgrade { owned: 75, price: 2e5 },
        Upgrade { owned: 100, price: 5e6 },
    ],
    click_upgrade_prices: [100.0, 5e3, 5e5],
    upgrade_factor: 2.0,

    generation_total: 1e6,
    shortest_run: 5 * MINUTE,
    quick_run: 10 * MINUTE,
    dna_step: 2.5,
    dna_base_steps: 20,
    dna_last_bonus: 60,

    nodes: [
        [
            node("better_spawning", 1, &[Click(2.0)]),
            node("twin_eggs", 5, &[Click(1.5)]),
            node("ripple", 15, &[Share(0.005)]),
            node("full_clutch", 40, &[Click(1.5)]),
            node("big_splash", 100, &[Share(0.01)]),
            node("spring_rush", 250, &[Click(2.0)]),
            node("auto_spawn", 600, &[AutoClicks(1.0)]),
        ],
        [
            node("safety_in_numbers", 3, &[Output([1.5; 5])]),
            node("rich_silt", 8, &[Output([3.0, 3.0, 3.0, 1.0, 1.0])]),
            node("early_lake", 25, &[EarlyLake]),
            node("proud_marsh", 50, &[PerAchievement(0.01)]),
            node("old_waters", 120, &[Output([1.0, 1.0, 1.0, 2.0, 2.0])]),
            node("teeming_banks", 250, &[Output([2.0; 5])]),
            node("living_web", 500, &[PerType(0.02)]),
        ],
        [
            node("thrift", 2, &[GeneratorPrices(0.9)]),
            node("head_start", 10, &[StartTadpoles(100.0)]),
            node("quick_study", 20, &[UpgradePrices(0.5)]),
            node("long_nap", 45, &[OfflineHold(0.5)]),
            node("inheritance", 110, &[StartOwned([10, 10, 10, 0, 0])]),
            node("hardy_stock", 250, &[Global(1.5)]),
            node("long_memory", 600, &[OfflineCap(0.75), OfflineWindow(6 * HOUR)]),
        ],
    ],
    repeatables: [
        node("endless_clutch", 400, &[Click(1.3)]),
        node("deep_roots", 400, &[Output([1.25; 5])]),
        node(
            "slow_seasons",
            400,
            &[OfflineWindow(2 * HOUR), GeneratorPrices(0.9), UpgradePrices(0.9)],
        ),
    ],
    rank_growth: [(2, 1.5), (6, 1.8), (11, 2.0)],
    tiers: [
        Tier { id: "alpha", dna: 1000, capstones: 1, level: 3, factor: 1.5 },
        Tier { id: "beta", dna: 2500, capstones: 2, level: 3, factor: 2.0 },
        Tier { id: "gamma", dna: 5000, capstones: 3, level: 7, factor: 3.0 },
        Tier { id: "delta", dna: 10_000, capstones: 3, level: 7 + 3, factor: 5.0 },
        Tier { id: "omega", dna: 20_000, capstones: 3, level: 7 + 5, factor: 10.0 },
    ],
    reset_fee: 5,

    milestone_bonus: 0.05,
    milestones: [
        milestone(1, ("eggshell", Hat), "hatchling", None, Some("bubbles")),
        milestone(3, ("ribbon_fin", Tail), "wriggler", Some("dawn"), None),
        milestone(5, ("amber_gaze", Eyes), "paddler", None, Some("petals")),
        milestone(10, ("reed_staff", Held), "reed_keeper", Some("autumn"), None),
        milestone(20, ("glow_spots", Body), "marsh_warden", None, Some("fireflies")),
        milestone(35, ("comet_fin", Tail), "elder", Some("moonlight"), None),
        milestone(60, ("lily_crown", Hat), "lily_monarch", None, Some("stars")),
        milestone(100, ("starlit_skin", Body), "ancestor", Some("aurora"), None),
    ],
    achievements: [
        feat("busy_fingers_1", Clicks, 100.0),
        feat("busy_fingers_2", Clicks, 1e3),
        prize("busy_fingers_3", Clicks, 1e4, "headband", Hat),
        feat("busy_fingers_4", Clicks, 1e5),
        feat("population_1", Tadpoles, 1e3),
        feat("population_2", Tadpoles, 1e6),
        feat("population_3", Tadpoles, 1e9),
        prize("population_4", Tadpoles, 1e12, "gold_scales", Body),
        feat("builder_1", Generators, 25.0),
        feat("builder_2", Generators, 100.0),
        prize("builder_3", Generators, 250.0, "trowel", Held),
        feat("builder_4", Generators, 500.0),
        feat("current_1", Metric::Output, 10.0),
        feat("current_2", Metric::Output, 1e3),
        prize("current_3", Metric::Output, 1e6, "goggles", Eyes),
        feat("lineage_1", Generations, 1.0),
        feat("lineage_2", Generations, 10.0),
        feat("lineage_3", Generations, 50.0),
        feat("evolved_1", Capstones, 1.0),
        feat("evolved_2", Capstones, 3.0),
        prize("evolved_3", Convergence, 5.0, "halo", Hat),
        feat("full_marsh", Types, 5.0),
        prize("welcome_back", HoursAway, 1.0, "sleepy_lids", Eyes),
        feat("quick_hatch", QuickRuns, 1.0),
    ],

    offline_cap: 0.25,
    offline_window: 2 * HOUR,
    shortest_summary: MINUTE,

    save_every: 30 * SECOND,
    longest_snapshot: 2 * MINUTE,
    most_purchases: 40,
    clicks_per_second: 15,
    ceiling_factor: 1.1,
    rounding: 1e-10,
};

const fn node(id: &'static str, dna: u64, effects: &'static [Effect]) -> Node {
    Node { id, dna, effects }
}

const fn milestone(
    generations: u32,
    (id, slot): (&'static str, Slot),
    title: &'static str,
    theme: Option<&'static str>,
    particles: Option<&'static str>,
) -> Milestone {
    Milestone { generations, cosmetic: Cosmetic { id, slot }, title, theme, particles }
}

const fn feat(id: &'static str, metric: Metric, goal: f64) -> Achievement {
    Achievement { id, metric, goal, cosmetic: None }
}

const fn prize(
    id: &'static str,
    metric: Metric,
    goal: f64,
    cosmetic: &'static str,
    slot: Slot,
) -> Achievement {
    Achievement { id, metric, goal, cosmetic: Some(Cosmetic { id: cosmetic, slot }) }
}

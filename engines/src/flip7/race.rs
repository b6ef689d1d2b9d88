//! The Hard bot's judgement: the chance of winning the match after each action.

use std::collections::BTreeMap;

use super::odds::{Run, Supply};
use super::{Action, Phase, RuleSet, View};
use crate::Seat;

/// How many cards ahead the odds are worked out, for the bot and for each rival.
const OWN_DEPTH: u8 = 4;
const RIVAL_DEPTH: u8 = 3;

/// Rows worth more are rare enough to be taken for this much.
const BEST_ROW: usize = 511;

/// What the bot plays for: its chance of winning, or its expected points in endless play.
pub(super) fn prospects(view: &View, seat: Seat, action: Action) -> f64 {
    let mut runs: Vec<Run> =
        (0..view.players.len() as Seat).map(|seat| Run::of(view, seat)).collect();
    match (action, view.phase) {
        (Action::Hit, _) => runs[usize::from(seat)].forced = 1,
        (Action::GiveTo(to), Phase::Giving { card, .. }) => runs[usize::from(to)].receive(card),
        _ => runs[usize::from(seat)].is_over = true,
    }
    let is_alone = runs.iter().filter(|run| !run.is_over).count() == 1;
    runs.iter_mut().for_each(|run| run.is_alone = is_alone);

    let (own, supply) = (runs[usize::from(seat)], Supply::of(view));
    let Some(target) = view.target else { return own.value(&supply, OWN_DEPTH, &mut f64::from) };
    let race = Race { rules: view.rules, target: target.into() };
    let total = |seat: usize, points: u32| f64::from(view.players[seat].total) + f64::from(points);

    let rivals = (0..runs.len()).filter(|&rival| rival != usize::from(seat));
    let forecasts: Vec<_> = rivals.map(|rival| (rival, forecast(&runs[rival], &supply))).collect();
    let chance_with = |points| {
        let own_total = total(seat.into(), points);
        let against = |(rival, forecast): &(usize, BTreeMap<u32, f64>)| -> f64 {
            let beats = |(&points, share)| share * race.chance(own_total, total(*rival, points));
            forecast.iter().map(beats).sum()
        };
        forecasts.iter().map(against).product()
    };
    let mut known = [None; BEST_ROW + 1];
    own.value(&supply, OWN_DEPTH, &mut |points| {
        let points = points.min(BEST_ROW as u32);
        *known[points as usize].get_or_insert_with(|| chance_with(points))
    })
}

/// How likely each score is for a rival this round.
fn forecast(run: &Run, supply: &Supply) -> BTreeMap<u32, f64> {
    let mut shares = [0.0; BEST_ROW + 1];
    run.forecast(supply, RIVAL_DEPTH, 1.0, &mut |points, share| {
        shares[BEST_ROW.min(points as usize)] += share;
    });
    (0..).zip(shares).filter(|&(_, share)| share > 0.0).collect()
}

struct Race {
    rules: RuleSet,
    target: f64,
}

impl Race {
    /// The chance of finishing ahead of one rival, given both totals at the end of a round.
    fn chance(&self, own: f64, rival: f64) -> f64 {
        let to_go = self.target - own.max(rival);
        if to_go <= 0.0 && own != rival {
            return f64::from(own > rival);
        }
        // The mean of one player's round, and the standard deviation of the gap between two.
        let (pace, swing) = match self.rules {
            RuleSet::Official => (21.0, 24.0),
            RuleSet::Plafee => (17.0, 26.0),
        };
        let rounds_left = to_go.max(0.0) / pace + 0.7;
        normal_cdf((own - rival) / (swing * rounds_left.sqrt()))
    }
}

/// A logistic stand-in. It avoids `exp`, whose last bits differ between platforms.
fn normal_cdf(deviations: f64) -> f64 {
    let odds = (0..6).fold(1.0 + 1.7 * deviations.abs() / 64.0, |power, _| power * power);
    let tail = 1.0 / (1.0 + odds);
    if deviations < 0.0 { tail } else { 1.0 - tail }
}

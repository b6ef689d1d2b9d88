//! Milestones, achievements and the cosmetics that they give.

use super::balance::HOUR;
use super::{Achievement, BALANCE, Cosmetic, Marsh, Metric, Milestone};

impl Marsh {
    /// Those reached, in order.
    pub fn milestones(&self) -> impl Iterator<Item = &'static Milestone> {
        BALANCE.milestones.iter().filter(|it| it.generations <= self.save.generations)
    }

    /// The inventory.
    pub fn cosmetics(&self) -> impl Iterator<Item = &'static Cosmetic> {
        let won = BALANCE.achievements.iter().filter(|it| self.save.achievements.contains(it.id));
        self.milestones().map(|it| &it.cosmetic).chain(won.filter_map(|it| it.cosmetic.as_ref()))
    }

    /// How far the marsh is towards the goals of a metric.
    pub fn measure(&self, metric: Metric) -> f64 {
        let save = &self.save;
        match metric {
            Metric::Clicks => save.all_clicks as f64,
            Metric::Tadpoles => save.all_tadpoles,
            Metric::Generators => save.owned.iter().sum::<u32>().into(),
            Metric::Output => self.output(),
            Metric::Generations => save.generations.into(),
            Metric::Capstones => save.build.capstones() as f64,
            Metric::Convergence => save.build.convergence as f64,
            Metric::Types => self.types_owned() as f64,
            Metric::HoursAway => (save.longest_away / HOUR) as f64,
            Metric::QuickRuns => save.quick_runs.into(),
        }
    }

    /// Achievements that are earned and not yet awarded.
    pub(super) fn due(&self) -> impl Iterator<Item = &'static Achievement> {
        (BALANCE.achievements.iter())
            .filter(|it| !self.save.achievements.contains(it.id))
            .filter(|it| self.measure(it.metric) >= it.goal)
    }

    pub(super) fn award(&mut self) {
        let due: Vec<_> = self.due().map(|it| it.id.to_owned()).collect();
        self.save.achievements.extend(due);
    }
}

//! What only the keeper of a save does: the tree, New Generation and the wardrobe.

use super::{BALANCE, Build, Command, Fault, Marsh, RunRecord};
use crate::Millis;

/// The DNA that a run gives after `generations` others: 0 when its total is too low.
pub fn dna_for(run_total: f64, generations: u32) -> u64 {
    if !(BALANCE.generation_total..f64::INFINITY).contains(&run_total) {
        return 0;
    }
    ((dna_per_tenfold(generations) * (run_total / BALANCE.generation_total).log10()) as u64).max(1)
}

/// In this form it is exact, so round totals lose nothing to rounding.
fn dna_per_tenfold(generations: u32) -> f64 {
    BALANCE.dna_step * f64::from(BALANCE.dna_base_steps + generations.min(BALANCE.dna_last_bonus))
}

/// What a New Generation would give now. The save has the previous run and the best.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GenerationPreview {
    pub dna: u64,
    /// The run total that gives one more.
    pub next_dna_at: f64,
    /// Until the run is old enough.
    pub wait: Millis,
    pub run: RunRecord,
}

impl Marsh {
    pub fn generation_preview(&self) -> GenerationPreview {
        let (total, generations) = (self.save.run_total, self.save.generations);
        let millis = self.save.saved_at.saturating_sub(self.save.started_at);
        let dna = dna_for(total, generations);
        // A hair above, since the logarithm may round down.
        let more = 10f64.powf((dna + 1) as f64 / dna_per_tenfold(generations)) * (1.0 + 1e-13);
        GenerationPreview {
            dna,
            next_dna_at: BALANCE.generation_total * if dna == 0 { 1.0 } else { more },
            wait: BALANCE.shortest_run.saturating_sub(millis),
            run: RunRecord { millis, total, clicks: self.save.run_clicks },
        }
    }

    /// The DNA that the next reset of the tree costs.
    pub fn reset_fee(&self) -> u64 {
        BALANCE.reset_fee * u64::from(self.save.resets)
    }

    /// Why the command would be refused, if it would.
    pub fn check(&self, command: &Command) -> Result<(), Fault> {
        self.clone().obey(command)
    }

    pub(super) fn obey(&mut self, command: &Command) -> Result<(), Fault> {
        let build = self.save.build;
        match command {
            Command::Return => {}
            Command::Evolve(branch) => {
                self.invest(build.next_price(*branch))?;
                self.save.build.levels[*branch as usize] += 1;
            }
            Command::Converge => {
                let tier = BALANCE.tiers.get(build.convergence).filter(|tier| build.allows(tier));
                self.invest(tier.ok_or(Fault::Locked)?.dna)?;
                self.save.build.convergence += 1;
            }
            Command::ResetTree => self.reset_tree()?,
            Command::NewGeneration => self.start_generation()?,
            Command::Wear(id) => {
                let slot = self.cosmetics().find(|it| it.id == id).ok_or(Fault::Locked)?.slot;
                self.save.worn.insert(slot, id.clone());
            }
            Command::TakeOff(slot) => {
                self.save.worn.remove(slot);
            }
        }
        self.perks = self.save.build.perks();
        Ok(())
    }

    fn invest(&mut self, dna: u64) -> Result<(), Fault> {
        self.save.dna = self.save.dna.checked_sub(dna).ok_or(Fault::NotEnoughDna)?;
        self.save.dna_paid += dna;
        Ok(())
    }

    fn reset_tree(&mut self) -> Result<(), Fault> {
        if self.save.build == Build::default() {
            return Err(Fault::EmptyTree);
        }
        let left = (self.save.dna + self.save.dna_paid).checked_sub(self.reset_fee());
        self.save.dna = left.ok_or(Fault::NotEnoughDna)?;
        (self.save.build, self.save.dna_paid) = (Build::default(), 0);
        self.save.resets += 1;
        Ok(())
    }

    fn start_generation(&mut self) -> Result<(), Fault> {
        let GenerationPreview { dna, wait, run, .. } = self.generation_preview();
        if dna == 0 {
            return Err(Fault::RunTooSmall);
        }
        if wait > 0 {
            return Err(Fault::RunTooShort);
        }
        let save = &mut self.save;
        save.dna += dna;
        save.generations += 1;
        save.quick_runs += u32::from(run.millis <= BALANCE.quick_run);
        save.previous_run = Some(run);
        save.best_run = save.best_run.filter(|best| best.total >= run.total).or(Some(run));
        save.resets = 0;
        save.started_at = save.saved_at;
        (save.tadpoles, save.owned) = (self.perks.start_tadpoles, self.perks.start_owned);
        (save.run_total, save.run_clicks) = (0.0, 0);
        (save.upgrades, save.click_upgrades) = ([0; 5], 0);
        Ok(())
    }
}

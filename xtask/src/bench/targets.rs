//! Figures beside their targets.

use anyhow::{Result, ensure};

#[derive(Default)]
pub(crate) struct Targets {
    missed: usize,
}

impl Targets {
    pub(crate) fn report(&mut self, figure: &str, target: &str, met: bool) {
        println!("{figure}; target {target}: {}", if met { "met" } else { "MISSED" });
        self.missed += usize::from(!met);
    }

    pub(crate) fn all_met(self) -> Result<()> {
        ensure!(self.missed == 0, "targets missed: {}", self.missed);
        Ok(())
    }
}

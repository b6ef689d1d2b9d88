//! `relay PLAFEE NAME [NUMBERS]`: a benchmark with its peers in this process. It listens on every
//! interface, so xtask runs it in a namespace with no route out.

#[cfg(target_os = "linux")]
mod churn;
#[cfg(target_os = "linux")]
#[path = "../resident.rs"]
mod resident;
#[cfg(target_os = "linux")]
mod rooms;
#[cfg(target_os = "linux")]
#[path = "../targets.rs"]
mod targets;

use anyhow::{Result, bail};

#[cfg(target_os = "linux")]
fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let number = |at: usize, usual| arguments.get(at).map_or(Ok(usual), |typed| typed.parse());
    let mut targets = targets::Targets::default();
    match &arguments[..] {
        [plafee, name, ..] if name == "hub-rooms" => {
            rooms::run(plafee, number(2, 200)?, number(3, 600)?, &mut targets)?;
        }
        [_, name, ..] if name == "churn" => churn::run(number(2, 500)?, &mut targets)?,
        _ => bail!("run this through `cargo xtask bench`"),
    }
    targets.all_met()
}

#[cfg(not(target_os = "linux"))]
fn main() -> Result<()> {
    bail!("this benchmark needs Linux")
}

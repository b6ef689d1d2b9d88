//! `club NAME PLAFEE [TOOLS]`: one of the club's benchmarks, on that binary.

#[cfg(target_os = "linux")]
mod interop;
#[cfg(target_os = "linux")]
mod live;
#[cfg(target_os = "linux")]
#[path = "../resident.rs"]
mod resident;
#[cfg(target_os = "linux")]
mod speed;
#[cfg(target_os = "linux")]
#[path = "../../../../tests/support/club/mod.rs"]
pub mod support;
#[cfg(target_os = "linux")]
#[path = "../targets.rs"]
mod targets;

use anyhow::{Result, bail};

#[cfg(target_os = "linux")]
fn main() -> Result<()> {
    use std::sync::atomic::Ordering::SeqCst;

    use support::hub::Home;

    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let mut targets = targets::Targets::default();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["club", plafee] => runtime.block_on(speed::run(plafee, &mut targets))?,
        ["club-live", plafee] => runtime.block_on(live::run(&Home::new(plafee), &mut targets))?,
        ["club-interop", plafee, tools] => {
            runtime.block_on(interop::run(&Home::new(plafee), tools.as_ref(), &mut targets))?;
        }
        ["club-crash", plafee] => {
            let tally = support::crash::survive(&Home::new(plafee), 64, 3);
            let [results, purchases, retries] =
                [tally.results, tally.purchases, tally.retries].map(|count| count.load(SeqCst));
            println!(
                "64 clients and 9 kills: {results} results and {purchases} purchases, with {retries} \
                 retries. Each is stored once, and every balance equals its ledger."
            );
        }
        _ => bail!("run this through `cargo xtask bench`"),
    }
    targets.all_met()
}

#[cfg(not(target_os = "linux"))]
fn main() -> Result<()> {
    bail!("this benchmark needs Linux")
}

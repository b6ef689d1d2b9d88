//! What a phone downloads.

use std::fs;

use anyhow::Result;

use super::Targets;
use crate::web;

const LIMIT: u64 = 4_000_000;

pub(super) fn run() -> Result<()> {
    let (mut whole, mut sent) = (0, 0);
    for file in fs::read_dir(web::build()?)? {
        let path = file?.path();
        if path.extension().is_some_and(|extension| extension != "gz") {
            let size = path.metadata()?.len();
            whole += size;
            sent += path.with_added_extension("gz").metadata().map_or(size, |packed| packed.len());
        }
    }
    let [megabytes, unpacked] = [sent, whole].map(|bytes| bytes as f64 / 1e6);
    let mut targets = Targets::default();
    let figure = format!("the bundle: {megabytes:.2} MB with gzip, {unpacked:.2} MB unpacked");
    targets.report(&figure, "under 4 MB", sent < LIMIT);
    targets.all_met()
}

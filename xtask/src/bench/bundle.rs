//! What a phone downloads.

use std::fs;

use anyhow::Result;

use super::Targets;
use crate::web;

const LIMIT: u64 = 4_000_000;

pub(super) fn run() -> Result<()> {
    let (mut whole, mut brotli, mut gzip) = (0, 0, 0);
    for file in fs::read_dir(web::build()?)? {
        let path = file?.path();
        if path.extension().is_some_and(|end| end != "br" && end != "gz") {
            let size = path.metadata()?.len();
            let sent = |end| path.with_added_extension(end).metadata().map_or(size, |it| it.len());
            (whole, brotli, gzip) = (whole + size, brotli + sent("br"), gzip + sent("gz"));
        }
    }
    let [small, usual, unpacked] = [brotli, gzip, whole].map(|bytes| bytes as f64 / 1e6);
    let mut targets = Targets::default();
    let figure = format!(
        "the bundle: {small:.2} MB with Brotli, {usual:.2} MB with gzip, {unpacked:.2} MB unpacked"
    );
    targets.report(&figure, "under 4 MB with each", brotli.max(gzip) < LIMIT);
    targets.all_met()
}

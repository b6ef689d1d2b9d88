mod builds;
mod cabinet;
mod examples;
mod pacing;
mod saves;

use super::*;

fn marsh(change: impl FnOnce(&mut Save)) -> Marsh {
    let mut save = Save::new(0);
    change(&mut save);
    Marsh::new(save)
}

#[track_caller]
fn assert_near(got: f64, expected: f64) {
    assert!((got - expected).abs() < 0.005, "{got} instead of {expected}");
}

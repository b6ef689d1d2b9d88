//! A thread that holds the system's output only while there is something to hear.

#[cfg_attr(any(windows, target_os = "macos"), path = "device.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "player.rs")]
mod sink;

use std::io;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::time::{Duration, Instant};

use crate::{Mixer, Order};

const RATE: u32 = 48_000;
const BLOCK: usize = 480;
/// The output stays open this long after the last sound, since another usually follows.
const LINGER_BLOCKS: usize = 3 * RATE as usize / BLOCK;
/// Less than a block really lasts, so that no true device is ever held back.
const SHORTEST_BLOCK: Duration = Duration::from_micros(900_000 * BLOCK as u64 / RATE as u64);
const MOST_AHEAD: Duration = Duration::from_secs(2);
/// How long a machine with no output is left alone.
const RETRY_AFTER: Duration = Duration::from_secs(10);

/// Takes one channel of samples at [`RATE`].
trait Sink {
    /// Waits while the output is full, which is what paces the mixer.
    fn write(&mut self, block: &[f32]) -> io::Result<()>;
}

/// Never waits and never fails: with no output, orders simply make no sound.
pub struct Speakers(Sender<Order>);

impl Speakers {
    /// `PLAFEE_SOUND=off` keeps them from touching the system's output.
    pub fn open() -> Self {
        let (sender, orders) = mpsc::channel();
        let is_off = std::env::var("PLAFEE_SOUND").is_ok_and(|value| {
            ["off", "0", "no", "false"].contains(&value.trim().to_lowercase().as_str())
        });
        if !is_off {
            let thread = std::thread::Builder::new().name("sound".to_owned());
            if let Err(cause) = thread.spawn(move || serve(&orders, sink::open)) {
                tracing::debug!("no thread for sound: {cause}");
            }
        }
        Self(sender)
    }

    pub fn send(&self, order: Order) {
        self.0.send(order).ok();
    }
}

/// Returns once nobody can give orders.
fn serve<S: Sink>(orders: &Receiver<Order>, mut open: impl FnMut() -> io::Result<S>) {
    let mut mixer = Mixer::new(RATE);
    let mut failed: Option<Instant> = None;
    while let Ok(order) = orders.recv() {
        mixer.obey(order);
        if !mixer.is_idle() && failed.is_none_or(|at| at.elapsed() > RETRY_AFTER) {
            let played = open().and_then(|mut sink| play(&mut mixer, orders, &mut sink));
            failed = played
                .inspect_err(|cause| tracing::debug!("no sound: {cause}"))
                .err()
                .map(|_| Instant::now());
        }
        // What could not be played in its moment must not come out later.
        mixer.obey(Order::Hush);
    }
}

fn play(mixer: &mut Mixer, orders: &Receiver<Order>, sink: &mut impl Sink) -> io::Result<()> {
    let (mut block, mut idle_blocks) = ([0.0; BLOCK], 0);
    let mut due = Instant::now();
    while idle_blocks < LINGER_BLOCKS {
        match orders.try_recv() {
            Ok(order) => {
                mixer.obey(order);
                continue;
            }
            Err(TryRecvError::Empty) => {}
            Err(TryRecvError::Disconnected) => break,
        }
        idle_blocks = if mixer.is_idle() { idle_blocks + 1 } else { 0 };
        mixer.render(&mut block);
        sink.write(&block)?;
        // An output that only throws samples away never makes us wait, and would take a whole core.
        due = due.max(Instant::now()) + SHORTEST_BLOCK;
        std::thread::sleep(due.saturating_duration_since(Instant::now() + MOST_AHEAD));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cue, Levels, Tune};

    const EFFECTS_ONLY: Order = Order::Levels(Levels { effects: 1.0, music: 0.0 });

    /// Hands over all that it was given when it is closed.
    struct Tape(Vec<f32>, Sender<Vec<f32>>);

    impl Sink for Tape {
        fn write(&mut self, block: &[f32]) -> io::Result<()> {
            self.0.extend(block);
            Ok(())
        }
    }

    impl Drop for Tape {
        fn drop(&mut self) {
            self.1.send(std::mem::take(&mut self.0)).unwrap();
        }
    }

    #[test]
    fn the_output_is_opened_for_each_sound_and_closed_in_between() {
        let ((sender, orders), (closed, tapes)) = (mpsc::channel(), mpsc::channel());
        let thread =
            std::thread::spawn(move || serve(&orders, || Ok(Tape(Vec::new(), closed.clone()))));
        sender.send(EFFECTS_ONLY).unwrap();
        sender.send(Order::Tune(Some(Tune::Floor))).unwrap();
        for cue in [Cue::Coin, Cue::YourTurn] {
            sender.send(Order::Play(cue, 0.0)).unwrap();
            assert!(tapes.recv().unwrap().iter().any(|&sample| sample > 0.05));
        }
        drop(sender);
        thread.join().unwrap();
        assert_eq!(tapes.iter().count(), 0);
    }

    #[test]
    fn a_machine_with_no_output_is_not_asked_again_for_every_cue() {
        let (sender, orders) = mpsc::channel();
        for order in [EFFECTS_ONLY].into_iter().chain([Order::Play(Cue::Coin, 0.0); 50]) {
            sender.send(order).unwrap();
        }
        drop(sender);
        let mut tries = 0;
        serve::<Tape>(&orders, || {
            tries += 1;
            Err(io::ErrorKind::NotFound.into())
        });
        assert_eq!(tries, 1);
    }
}

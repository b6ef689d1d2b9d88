//! Windows and macOS: the default device, through cpal.

use std::io;
use std::sync::mpsc::{self, Receiver, SyncSender, TrySendError};
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::{RATE, Sink};

const BLOCKS_AHEAD: usize = 5;
/// A device that takes nothing for this long has been unplugged.
const STALL: Duration = Duration::from_secs(2);

pub(super) struct Device {
    blocks: SyncSender<Vec<f32>>,
    _stream: cpal::Stream,
}

pub(super) fn open() -> io::Result<Device> {
    let device = cpal::default_host().default_output_device().ok_or(io::ErrorKind::NotFound)?;
    // Asking for another rate would change it for every program on a Mac.
    let config = device.default_output_config().map_err(io::Error::other)?.config();
    let (blocks, queue) = mpsc::sync_channel(BLOCKS_AHEAD);
    let (channels, mut feed) = (usize::from(config.channels), Feed::new(queue, config.sample_rate));
    let fill = move |frames: &mut [f32], _: &cpal::OutputCallbackInfo| {
        for frame in frames.chunks_mut(channels) {
            frame.fill(0.0);
            frame[..channels.min(2)].fill(feed.next_sample());
        }
    };
    let complain = |fault| tracing::debug!("the sound device: {fault}");
    let stream =
        device.build_output_stream(config, fill, complain, None).map_err(io::Error::other)?;
    stream.play().map_err(io::Error::other)?;
    Ok(Device { blocks, _stream: stream })
}

impl Sink for Device {
    fn write(&mut self, block: &[f32]) -> io::Result<()> {
        let (mut block, began) = (block.to_vec(), Instant::now());
        loop {
            match self.blocks.try_send(block) {
                Ok(()) => return Ok(()),
                Err(TrySendError::Full(kept)) if began.elapsed() < STALL => block = kept,
                Err(_) => return Err(io::ErrorKind::TimedOut.into()),
            }
            std::thread::sleep(Duration::from_millis(4));
        }
    }
}

/// The mixer's samples at the device's rate, by linear interpolation.
struct Feed {
    queue: Receiver<Vec<f32>>,
    block: std::vec::IntoIter<f32>,
    around: [f32; 2],
    between: f32,
    step: f32,
}

impl Feed {
    fn new(queue: Receiver<Vec<f32>>, device_rate: u32) -> Self {
        let step = RATE as f32 / device_rate as f32;
        Self { queue, block: Vec::new().into_iter(), around: [0.0; 2], between: 0.0, step }
    }

    fn next_sample(&mut self) -> f32 {
        self.between += self.step;
        while self.between >= 1.0 {
            if self.block.len() == 0 {
                self.block = self.queue.try_recv().unwrap_or_default().into_iter();
            }
            self.around = [self.around[1], self.block.next().unwrap_or(0.0)];
            self.between -= 1.0;
        }
        self.around[0] + (self.around[1] - self.around[0]) * self.between
    }
}

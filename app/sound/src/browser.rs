//! Web Audio. Cues and music have a mixer each: music is made far ahead, because a page's timers
//! are late whenever it is busy, and a cue is made whole when it is asked for, which needs no timer
//! and so works in a hidden tab.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use wasm_bindgen::JsValue;
use web_sys::{AudioBufferSourceNode, AudioContext, AudioContextState};

use crate::{Cue, Levels, Mixer, Order};

const BLOCK: usize = 4096;
const MUSIC_AHEAD: f64 = 0.5;
const TOP_UP_EVERY: Duration = Duration::from_millis(100);
/// A running context costs CPU even when silent, so it is suspended after this many seconds.
const LINGER: f64 = 3.0;
/// Bounds what a flood of cues can cost.
const MOST_CUES: usize = 24;

/// Never waits and never fails. Browsers allow no sound before a click or a key, so until then
/// cues are dropped and the tune waits.
pub struct Speakers(Rc<RefCell<Page>>);

#[derive(Default)]
struct Page {
    levels: Levels,
    tune: Option<crate::Tune>,
    output: Option<Output>,
    is_pumping: bool,
}

struct Output {
    context: AudioContext,
    music: Mixer,
    /// On the context's clock, as are all times here.
    music_until: f64,
    /// With when each starts and ends.
    cues: Vec<(AudioBufferSourceNode, f64, f64)>,
    sound_until: f64,
}

impl Speakers {
    pub fn open() -> Self {
        Self(Rc::default())
    }

    pub fn send(&self, order: Order) {
        let mut page = self.0.borrow_mut();
        if let Err(fault) = page.obey(order) {
            tracing::debug!("no sound: {fault:?}");
        }
        if page.output.is_some() && !std::mem::replace(&mut page.is_pumping, true) {
            wasm_bindgen_futures::spawn_local(pump(self.0.clone()));
        }
    }
}

async fn pump(page: Rc<RefCell<Page>>) {
    let top_up =
        || page.borrow_mut().output.as_mut().is_some_and(|output| output.top_up().unwrap_or(false));
    while Rc::strong_count(&page) > 1 && top_up() {
        futures_timer::Delay::new(TOP_UP_EVERY).await;
    }
    page.borrow_mut().is_pumping = false;
}

fn has_had_a_gesture() -> bool {
    let activation = web_sys::window().map(|window| window.navigator().user_activation());
    // A browser too old to say is left to refuse by itself.
    activation.is_some_and(|activation| activation.is_undefined() || activation.has_been_active())
}

impl Page {
    fn obey(&mut self, order: Order) -> Result<(), JsValue> {
        match order {
            Order::Levels(levels) => self.levels = levels,
            Order::Tune(tune) => self.tune = tune,
            Order::Play(..) | Order::Hush => {}
        }
        if self.output.is_none() && self.levels != Levels::default() && has_had_a_gesture() {
            let context = AudioContext::new()?;
            let music = Mixer::new(context.sample_rate() as u32);
            self.output = Some(Output {
                context,
                music,
                music_until: 0.0,
                cues: Vec::new(),
                sound_until: 0.0,
            });
        }
        let Some(output) = &mut self.output else { return Ok(()) };
        output.music.obey(Order::Levels(self.levels));
        output.music.obey(Order::Tune(self.tune));
        match order {
            Order::Play(cue, delay) if self.levels.effects > 0.0 => {
                output.play(cue, delay, self.levels)?
            }
            Order::Hush => output.hush()?,
            _ if output.music.is_idle() => return Ok(()),
            _ => {}
        }
        output.context.resume().map(drop)
    }
}

impl Output {
    fn play(&mut self, cue: Cue, delay: f32, levels: Levels) -> Result<(), JsValue> {
        let now = self.context.current_time();
        self.cues.retain(|&(.., end)| end > now);
        if self.cues.len() >= MOST_CUES && cue != Cue::YourTurn {
            return Ok(());
        }
        let (mut mixer, mut samples) = (Mixer::new(self.context.sample_rate() as u32), Vec::new());
        mixer.obey(Order::Levels(levels));
        mixer.obey(Order::Play(cue, 0.0));
        while !mixer.is_idle() {
            samples.extend(next_block(&mut mixer));
        }
        let start = now + f64::from(delay);
        let (source, end) = self.schedule(&samples, start)?;
        self.cues.push((source, start, end));
        Ok(())
    }

    fn hush(&mut self) -> Result<(), JsValue> {
        let now = self.context.current_time();
        self.cues
            .extract_if(.., |(_, start, _)| *start > now)
            .try_for_each(|(source, ..)| source.disconnect())
    }

    /// False once there is nothing left to hear.
    fn top_up(&mut self) -> Result<bool, JsValue> {
        let (now, rate) = (self.context.current_time(), f64::from(self.context.sample_rate()));
        if self.music_until < now {
            // On a whole sample, so that blocks join without a click.
            self.music_until = ((now + 0.05) * rate).ceil() / rate;
        }
        while !self.music.is_idle() && self.music_until < now + MUSIC_AHEAD {
            let block = next_block(&mut self.music);
            self.music_until = self.schedule(&block, self.music_until)?.1;
        }
        let is_over = self.music.is_idle() && now > self.sound_until + LINGER;
        if is_over && self.context.state() == AudioContextState::Running {
            drop(self.context.suspend()?);
        }
        Ok(!is_over)
    }

    /// Also returns when the samples end.
    fn schedule(
        &mut self,
        samples: &[f32],
        start: f64,
    ) -> Result<(AudioBufferSourceNode, f64), JsValue> {
        let buffer =
            self.context.create_buffer(1, samples.len() as u32, self.context.sample_rate())?;
        buffer.copy_to_channel(samples, 0)?;
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&self.context.destination())?;
        source.start_with_when(start)?;
        let end = start + buffer.duration();
        self.sound_until = self.sound_until.max(end);
        Ok((source, end))
    }
}

fn next_block(mixer: &mut Mixer) -> [f32; BLOCK] {
    let mut block = [0.0; BLOCK];
    mixer.render(&mut block);
    block
}

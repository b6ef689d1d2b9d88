//! Cues and a tune, summed into one channel.

use crate::tone::{Tone, Voice};
use crate::{Cue, Tune};

/// Bounds the work that a flood of cues can cause.
const MOST_VOICES: usize = 256;
const LONGEST_DELAY: f32 = 10.0;
/// A cue asked for twice within this time sounds once, not twice as loud.
const SAME_MOMENT: f32 = 0.04;
const TUNE_FADE: f32 = 0.6;
const LEVEL_FADE: f32 = 0.03;
/// Above this, peaks are rounded off so that they never clip.
const KNEE: f32 = 0.7;
const CEILING: f32 = 0.98;

/// Each from 0, which is off, to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Levels {
    pub effects: f32,
    pub music: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    /// After this many seconds.
    Play(Cue, f32),
    /// Forgets what has not begun to sound.
    Hush,
    Tune(Option<Tune>),
    Levels(Levels),
}

/// Silent until it is given [`Levels`].
pub(crate) struct Mixer {
    rate: f32,
    levels: Levels,
    /// Samples made so far.
    clock: u64,
    effects: Vec<Voice>,
    effects_gain: f32,
    /// With the sample at which each starts.
    recent: Vec<(Cue, u64)>,
    wanted: Option<Tune>,
    playing: Option<Playing>,
    music_gain: f32,
    music: Vec<f32>,
}

impl Mixer {
    pub(crate) fn new(samples_a_second: u32) -> Self {
        Self {
            rate: samples_a_second as f32,
            levels: Levels::default(),
            clock: 0,
            effects: Vec::new(),
            effects_gain: 0.0,
            recent: Vec::new(),
            wanted: None,
            playing: None,
            music_gain: 0.0,
            music: Vec::new(),
        }
    }

    pub(crate) fn obey(&mut self, order: Order) {
        match order {
            Order::Play(cue, delay) => self.play(cue, delay),
            Order::Hush => {
                self.effects.retain(Voice::has_started);
                self.recent.clear();
            }
            Order::Tune(tune) => self.wanted = tune,
            Order::Levels(levels) => self.levels = levels,
        }
    }

    fn play(&mut self, cue: Cue, delay: f32) {
        let samples = |seconds: f32| (seconds.min(LONGEST_DELAY) * self.rate) as u64;
        let (start, moment, tones) =
            (self.clock + samples(delay), samples(SAME_MOMENT), cue.tones());
        self.recent.retain(|&(_, at)| at + moment > self.clock);
        let is_repeat =
            self.recent.iter().any(|&(other, at)| other == cue && at.abs_diff(start) < moment);
        // The call to one's turn is the one cue that must not be lost in a crowd.
        let room = if cue == Cue::YourTurn { 2 * MOST_VOICES } else { MOST_VOICES };
        if gain(self.levels.effects) == 0.0 || is_repeat || self.effects.len() + tones.len() > room
        {
            return;
        }
        if self.effects.is_empty() {
            self.effects_gain = gain(self.levels.effects);
        }
        self.recent.push((cue, start));
        let voice = |tone: &Tone| Voice::new(tone, samples(delay + tone.start) as usize, self.rate);
        self.effects.extend(tones.iter().map(voice));
    }

    /// Nothing will be heard until the next order.
    pub(crate) fn is_idle(&self) -> bool {
        self.effects.is_empty() && self.playing.is_none() && self.audible_tune().is_none()
    }

    fn audible_tune(&self) -> Option<Tune> {
        self.wanted.filter(|_| gain(self.levels.music) > 0.0)
    }

    /// Fills `block` with the next samples, each between -1 and 1.
    pub(crate) fn render(&mut self, block: &mut [f32]) {
        let (rate, wanted) = (self.rate, self.audible_tune());
        // One tune fades out before the next begins.
        if self.music_gain == 0.0 && self.playing.as_ref().map(|playing| playing.tune) != wanted {
            self.playing = wanted.map(Playing::new);
        }
        let is_kept = self.playing.as_ref().is_some_and(|playing| Some(playing.tune) == wanted);
        let music_goal = if is_kept { gain(self.levels.music) } else { 0.0 };
        let effects_goal = gain(self.levels.effects);

        self.music.clear();
        self.music.resize(block.len(), 0.0);
        if let Some(playing) = &mut self.playing {
            playing.add_to(&mut self.music, rate);
        }
        block.fill(0.0);
        self.effects.retain_mut(|voice| voice.add_to(block));
        for (sample, music) in block.iter_mut().zip(&self.music) {
            approach(&mut self.effects_gain, effects_goal, 1.0 / (LEVEL_FADE * rate));
            approach(&mut self.music_gain, music_goal, 1.0 / (TUNE_FADE * rate));
            *sample = limit(*sample * self.effects_gain + music * self.music_gain);
        }
        self.clock += block.len() as u64;
    }
}

/// The ear hears ratios, so half of a slider is about a third of the strength.
fn gain(level: f32) -> f32 {
    if level > 0.0 { level.min(1.0).powf(1.6) } else { 0.0 }
}

fn approach(value: &mut f32, goal: f32, most: f32) {
    *value = goal.clamp(*value - most, *value + most);
}

fn limit(sample: f32) -> f32 {
    let (excess, room) = (sample.abs() - KNEE, CEILING - KNEE);
    if excess > 0.0 { (KNEE + room * (excess / room).tanh()).copysign(sample) } else { sample }
}

/// A tune, round and round. Times are in samples.
struct Playing {
    tune: Tune,
    tones: Vec<Tone>,
    seconds: f32,
    next: usize,
    /// Since the start of the round that `next` is in: negative just before it.
    position: i64,
    voices: Vec<Voice>,
}

impl Playing {
    fn new(tune: Tune) -> Self {
        let (tones, seconds) = tune.song().arrange();
        Self { tune, tones, seconds, next: 0, position: 0, voices: Vec::new() }
    }

    fn add_to(&mut self, block: &mut [f32], rate: f32) {
        loop {
            let tone = &self.tones[self.next];
            let wait = ((tone.start * rate) as i64 - self.position).max(0) as usize;
            if wait >= block.len() {
                break;
            }
            self.voices.push(Voice::new(tone, wait, rate));
            self.next = (self.next + 1) % self.tones.len();
            if self.next == 0 {
                self.position -= (self.seconds * rate) as i64;
            }
        }
        self.voices.retain_mut(|voice| voice.add_to(block));
        self.position += block.len() as i64;
    }
}

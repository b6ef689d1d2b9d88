//! The synthesiser: one note of one waveform, from its attack to its release.

use std::f32::consts::TAU;

/// No note starts or stops faster, so none clicks.
const SHORTEST_ATTACK: f32 = 0.002;
const RELEASE: f32 = 0.012;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Wave {
    Square,
    /// A pulse a quarter wide, which is reedier.
    Pulse,
    Triangle,
    Sine,
    /// Kept for the call to one's own turn, so that nothing else sounds like it.
    Bell,
    /// A band of noise around the pitch.
    Noise,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tone {
    pub wave: Wave,
    /// In seconds from the start of its cue or song.
    pub start: f32,
    pub seconds: f32,
    /// MIDI numbers, at the start and at the end.
    pitches: [f32; 2],
    gain: f32,
    attack: f32,
    /// The share of its strength that is left at the end.
    sustain: f32,
}

impl Wave {
    /// A plucked note.
    pub(crate) fn tone(self, pitch: f32, seconds: f32, gain: f32) -> Tone {
        let (pitches, attack) = ([pitch; 2], SHORTEST_ATTACK);
        Tone { wave: self, start: 0.0, seconds, pitches, gain, attack, sustain: 0.04 }
    }
}

impl Tone {
    pub(crate) fn at(self, start: f32) -> Self {
        Self { start, ..self }
    }

    pub(crate) fn sliding_to(self, pitch: f32) -> Self {
        Self { pitches: [self.pitches[0], pitch], ..self }
    }

    pub(crate) fn held(self) -> Self {
        Self { sustain: 0.4, ..self }
    }

    pub(crate) fn swelling(self) -> Self {
        Self { attack: self.seconds * 0.4, ..self.held() }
    }
}

/// The MIDI number of a name such as `A4` or `F#5`.
pub(crate) fn pitch(name: &str) -> f32 {
    const NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    let (letter, octave) = name.split_at(name.len() - 1);
    let step = NAMES.iter().position(|&known| known == letter).expect("our scores name real notes");
    let octave: f32 = octave.parse().expect("our scores give each note an octave");
    12.0 * (octave + 1.0) + step as f32
}

/// A tone being played. All its times are in samples.
pub(crate) struct Voice {
    wave: Wave,
    wait: usize,
    played: usize,
    length: usize,
    attack: f32,
    release: f32,
    strength: f32,
    decay: f32,
    phase: f32,
    /// Cycles in a sample.
    step: f32,
    slide: f32,
    noise: u32,
    /// The noise filter's low and band outputs.
    filter: [f32; 2],
}

impl Voice {
    pub(crate) fn new(tone: &Tone, wait: usize, rate: f32) -> Self {
        let [from, to] = tone.pitches.map(|pitch| 440.0 * ((pitch - 69.0) / 12.0).exp2() / rate);
        let length = tone.seconds * rate;
        Self {
            wave: tone.wave,
            wait,
            played: 0,
            length: length as usize,
            attack: tone.attack * rate,
            release: RELEASE * rate,
            strength: tone.gain,
            decay: tone.sustain.powf(length.recip()),
            phase: 0.0,
            step: from,
            slide: (to / from).powf(length.recip()),
            noise: tone.start.to_bits() | 0x0100_0193,
            filter: [0.0; 2],
        }
    }

    pub(crate) fn has_started(&self) -> bool {
        self.played > 0
    }

    /// Adds its next samples to `block`. False once it is over.
    pub(crate) fn add_to(&mut self, block: &mut [f32]) -> bool {
        let skipped = self.wait.min(block.len());
        self.wait -= skipped;
        for sample in block[skipped..].iter_mut().take(self.length - self.played) {
            let rising = self.played as f32 / self.attack;
            let falling = (self.length - self.played) as f32 / self.release;
            *sample += self.next_sample() * self.strength * rising.min(falling).min(1.0);
            self.phase = (self.phase + self.step).fract();
            self.step *= self.slide;
            self.strength *= self.decay;
            self.played += 1;
        }
        self.played < self.length
    }

    fn next_sample(&mut self) -> f32 {
        let angle = self.phase * TAU;
        match self.wave {
            Wave::Square => self.pulse(0.5),
            Wave::Pulse => self.pulse(0.25),
            Wave::Triangle => 1.0 - 4.0 * (self.phase - 0.5).abs(),
            Wave::Sine => angle.sin(),
            Wave::Bell => (angle + 3.0 * self.strength * (4.0 * angle).sin()).sin(),
            Wave::Noise => self.band_of_noise(),
        }
    }

    /// Its edges are rounded over two samples, or high notes would alias.
    fn pulse(&self, width: f32) -> f32 {
        let rounding = |phase: f32| match phase {
            _ if phase < self.step => -(1.0 - phase / self.step).powi(2),
            _ if phase > 1.0 - self.step => (1.0 - (1.0 - phase) / self.step).powi(2),
            _ => 0.0,
        };
        let level = if self.phase < width { 1.0 } else { -1.0 };
        let mean = 2.0 * width - 1.0;
        level - mean + rounding(self.phase) - rounding((self.phase + 1.0 - width).fract())
    }

    fn band_of_noise(&mut self) -> f32 {
        self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let white = self.noise as i32 as f32 / i32::MAX as f32;
        // The filter is stable only up to about a sixth of the rate.
        let tuning = (self.step * TAU).min(0.95);
        let [low, band] = &mut self.filter;
        *low += tuning * *band;
        *band += tuning * (white - *low - *band);
        // A narrow band holds less of the noise.
        *band * 0.7 / tuning.sqrt()
    }
}

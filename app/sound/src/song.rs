//! A song's notation, and the band that turns it into tones.

use crate::tone::Wave::{Noise, Pulse, Sine, Square, Triangle};
use crate::tone::{Tone, pitch};

pub(crate) const EIGHTHS_IN_A_BAR: usize = 8;

pub(crate) struct Song {
    pub beats_a_minute: f32,
    pub sections: &'static [(Passage, &'static [Part])],
}

#[derive(Clone, Copy)]
pub(crate) struct Passage {
    /// One a bar: a root, then `m`, `7`, `m7`, `M7` or nothing.
    pub chords: &'static str,
    /// One word an eighth: a note, `-` to hold it, or `.` to rest. `|` ends a bar.
    pub melody: &'static str,
}

#[derive(Clone, Copy)]
pub(crate) enum Part {
    /// The melody on a pulse wave, with an echo.
    Lead,
    /// The melody an octave lower, on a square wave.
    LowLead,
    /// The melody, softly plucked.
    Keys,
    Arpeggio,
    /// The chord's notes, slowly, one after another.
    Harp,
    Pad,
    /// In octaves, on every eighth.
    DrivingBass,
    SlowBass,
    Drums,
    Hats,
    Brushes,
}

impl Song {
    /// Its tones in order, and its length in seconds.
    pub(crate) fn arrange(&self) -> (Vec<Tone>, f32) {
        let eighth = 30.0 / self.beats_a_minute;
        let (mut tones, mut bars) = (Vec::new(), 0);
        for (passage, parts) in self.sections {
            for (chord, melody) in passage.chords.split(' ').zip(passage.melody.split('|')) {
                let start = (bars * EIGHTHS_IN_A_BAR) as f32 * eighth;
                let bar = Bar { chord: chord_pitches(chord), melody, eighth, number: bars };
                let played = parts.iter().flat_map(|&part| bar.play(part));
                tones.extend(played.map(|tone| tone.at(start + tone.start * eighth)));
                bars += 1;
            }
        }
        let seconds = (bars * EIGHTHS_IN_A_BAR) as f32 * eighth;
        // The last note's echo falls in the first bar.
        tones.iter_mut().for_each(|tone| tone.start %= seconds);
        tones.sort_by(|one, other| one.start.total_cmp(&other.start));
        (tones, seconds)
    }
}

/// The root, third, fifth, and seventh or octave, with the root between F3 and E4.
fn chord_pitches(name: &str) -> [f32; 4] {
    let (root, kind) = name.split_at(if name.contains('#') { 2 } else { 1 });
    let root = 53.0 + (pitch(&format!("{root}4")) - 53.0) % 12.0;
    let third = if kind.starts_with('m') { 3.0 } else { 4.0 };
    let top = match kind {
        "M7" => 11.0,
        "7" | "m7" => 10.0,
        _ => 12.0,
    };
    [root, root + third, root + 7.0, root + top]
}

struct Bar {
    chord: [f32; 4],
    melody: &'static str,
    /// In seconds.
    eighth: f32,
    number: usize,
}

impl Bar {
    /// The tones' starts count eighths from the start of the bar.
    fn play(&self, part: Part) -> Vec<Tone> {
        let Self { chord, eighth, .. } = *self;
        let each = |steps: usize, tone: &dyn Fn(usize) -> Tone| -> Vec<Tone> {
            (0..steps)
                .map(|step| tone(step).at((step * EIGHTHS_IN_A_BAR) as f32 / steps as f32))
                .collect()
        };
        match part {
            Part::Lead => {
                self.sing(|pitch, seconds, gain| Pulse.tone(pitch, seconds, 0.075 * gain).held())
            }
            Part::LowLead => self.sing(|pitch, seconds, gain| {
                Square.tone(pitch - 12.0, seconds, 0.07 * gain).held()
            }),
            Part::Keys => {
                self.sing(|pitch, seconds, gain| Triangle.tone(pitch, seconds + 0.5, 0.09 * gain))
            }
            Part::Arpeggio => each(16, &|step| {
                Square.tone(chord[[0, 1, 2, 3, 2, 1, 2, 3][step % 8]] + 12.0, eighth * 0.5, 0.035)
            }),
            Part::Harp => each(8, &|step| {
                Sine.tone(chord[[0, 2, 3, 1, 2, 3, 1, 2][step]] + 12.0, eighth * 2.5, 0.03)
            }),
            Part::Pad => chord[1..]
                .iter()
                .map(|&pitch| Sine.tone(pitch, eighth * 8.5, 0.03).swelling())
                .collect(),
            Part::DrivingBass => each(8, &|step| {
                let above = [0.0, 12.0, 0.0, 12.0, 0.0, 12.0, 7.0, 12.0][step];
                Triangle.tone(chord[0] - 24.0 + above, eighth * 0.85, 0.15).held()
            }),
            Part::SlowBass => vec![
                Triangle.tone(chord[0] - 12.0, eighth * 4.5, 0.075).held(),
                Triangle.tone(chord[2] - 24.0, eighth * 2.8, 0.06).held().at(5.0),
            ],
            Part::Drums => self.drum(),
            Part::Hats => each(8, &|step| Noise.tone(117.0, 0.04, [0.03, 0.06][step % 2])),
            Part::Brushes => [2.0, 6.0, 7.0].map(|at| Noise.tone(112.0, 0.1, 0.022).at(at)).into(),
        }
    }

    /// Each note of the melody, and its echo. `voice` takes a pitch, seconds and a share of full strength.
    fn sing(&self, voice: impl Fn(f32, f32, f32) -> Tone) -> Vec<Tone> {
        let words: Vec<&str> = self.melody.split_whitespace().collect();
        let notes = words.iter().enumerate().filter(|(_, word)| !["-", "."].contains(word));
        let sung = notes.flat_map(|(step, name)| {
            let held = words[step + 1..].iter().take_while(|&&word| word == "-").count();
            let seconds = (held as f32 + 0.9) * self.eighth;
            let echo = voice(pitch(name), seconds.min(self.eighth), 0.22).at(step as f32 + 1.5);
            [voice(pitch(name), seconds, 1.0).at(step as f32), echo]
        });
        sung.collect()
    }

    fn drum(&self) -> Vec<Tone> {
        let (kicks, snares): (&[f32], &[f32]) = match self.number % 8 {
            7 => (&[0.0, 3.0, 4.0], &[2.0, 5.0, 6.0, 6.5, 7.0, 7.5]),
            1 | 3 | 5 => (&[0.0, 3.0, 4.0, 7.0], &[2.0, 6.0]),
            _ => (&[0.0, 4.0], &[2.0, 6.0]),
        };
        let kicks = kicks.iter().map(|&at| Sine.tone(52.0, 0.13, 0.22).sliding_to(28.0).at(at));
        kicks.chain(snares.iter().map(|&at| Noise.tone(98.0, 0.12, 0.17).at(at))).collect()
    }
}

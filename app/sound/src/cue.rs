//! The sound effects, each a handful of tones.

use crate::tone::Wave::{Bell, Noise, Pulse, Sine, Square, Triangle};
use crate::tone::{Tone, Wave, pitch};

macro_rules! cues {
    ($($(#[$doc:meta])* $name:ident => $tones:expr,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Cue {
            $($(#[$doc])* $name,)+
        }

        impl Cue {
            #[cfg(test)]
            pub(crate) const ALL: &[Self] = &[$(Self::$name,)+];

            pub(crate) fn tones(self) -> Vec<Tone> {
                match self {
                    $(Self::$name => $tones,)+
                }
            }
        }
    };
}

cues! {
    Button => vec![Pulse.tone(81.0, 0.04, 0.09), Triangle.tone(69.0, 0.05, 0.16)],
    Refused => run(Square, "D3 A#2", 0.11, 0.16, 0.15),
    Chat => vec![Sine.tone(79.0, 0.07, 0.25).sliding_to(88.0), Sine.tone(91.0, 0.1, 0.16).at(0.07)],
    Joined => run(Triangle, "C5 E5 G5", 0.07, 0.2, 0.3),
    Left => run(Triangle, "G4 E4 C4", 0.08, 0.2, 0.28),
    /// The only bell in the arcade.
    YourTurn => [("G5", 0.0, 0.5), ("D6", 0.13, 0.5), ("G6", 0.26, 1.0)]
        .map(|(note, start, seconds)| Bell.tone(pitch(note), seconds, 0.3).at(start))
        .into(),
    Win => [
        run(Pulse, "G4 C5 E5 G5 . E5 G5 C6", 0.11, 0.8, 0.16),
        run(Triangle, "C3 . G3 . C4 . G3 C3", 0.11, 0.8, 0.24),
        chord(Square, "E5 G5", 0.77, 0.8, 0.06),
    ].concat(),
    Loss => [run(Pulse, "E5 D5 B4 A4", 0.2, 0.7, 0.11), run(Triangle, "A3 F3 E3 A2", 0.2, 0.7, 0.26)].concat(),
    /// A match that nobody won, or that one only watched.
    Over => [run(Pulse, "G4 D5 C5", 0.15, 0.55, 0.12), run(Triangle, "G3 G3 C3", 0.15, 0.55, 0.25)].concat(),
    Coin => run(Square, "A5 C#6 A6", 0.045, 0.3, 0.11),
    Trophy => [
        run(Pulse, "D5 . D5 D5 G5 . . B5 . A5 B5 D6", 0.1, 1.0, 0.15),
        run(Square, "B4 . B4 B4 D5 . . G5 . F#5 G5 B5", 0.1, 1.0, 0.07),
        run(Triangle, "G3 . . . B2 . . D3 . . . G2", 0.1, 1.0, 0.25),
        later(1.2, run(Sine, "G6 B6 D7 G7 D7 G7", 0.07, 0.4, 0.08)),
    ].concat(),

    /// One card slides off the pile.
    Draw => vec![flick(0.0)],
    Deal => (0..6).map(|card| flick(0.075 * card as f32)).collect(),
    Shuffle => (0..14).map(|card| Noise.tone(96.0 + card as f32, 0.035, 0.3).at(0.026 * card as f32)).collect(),
    /// A card lands on the felt.
    Play => vec![Noise.tone(92.0, 0.07, 0.5), Sine.tone(54.0, 0.08, 0.3).sliding_to(42.0)],
    Capture => [vec![whoosh(88.0, 106.0, 0.2)], later(0.1, run(Triangle, "E5 A5", 0.07, 0.18, 0.27))].concat(),
    /// A round's points are counted.
    Tally => run(Pulse, "C5 D5 E5 G5 A5 C6", 0.05, 0.25, 0.11),
    Sweep => [
        vec![whoosh(80.0, 114.0, 0.5)],
        later(0.15, run(Pulse, "D5 F#5 A5 D6 F#6 A6", 0.055, 0.5, 0.13)),
    ].concat(),

    /// A token hits the bottom, and bounces once.
    Token => [knock(0.0, 1.0), knock(0.16, 0.35)].concat(),
    PassThrough => vec![
        Sine.tone(88.0, 0.35, 0.18).sliding_to(57.0).held(),
        Sine.tone(88.4, 0.35, 0.14).sliding_to(57.6).held(),
    ],
    Destruction => vec![
        Noise.tone(96.0, 0.6, 0.55).sliding_to(48.0),
        Sine.tone(50.0, 0.45, 0.36).sliding_to(26.0),
    ],
    GravityFlip => vec![
        Triangle.tone(45.0, 0.45, 0.36).sliding_to(81.0).swelling(),
        Pulse.tone(52.0, 0.45, 0.07).sliding_to(88.0).swelling(),
    ],
    DoubleTurn => run(Square, "E5 B5 . E5 B5", 0.055, 0.16, 0.13),
    ColumnBlock => [chord(Square, "C3 F#3", 0.0, 0.22, 0.13), knock(0.0, 0.5), knock(0.09, 0.7)].concat(),
    /// A power or a card comes to nothing.
    Fizzle => vec![Pulse.tone(67.0, 0.25, 0.12).sliding_to(50.0)],

    /// Flip 7's, as long as its spin.
    Wheel => ratchet(11, 0.8, 2.0),
    /// The wheel stops on a harmless card.
    Safe => run(Triangle, "G5 C6", 0.05, 0.16, 0.3),
    Bust => vec![
        Square.tone(57.0, 0.55, 0.14).sliding_to(33.0).held(),
        Pulse.tone(58.0, 0.55, 0.1).sliding_to(35.0).held(),
        Noise.tone(84.0, 0.25, 0.4).sliding_to(60.0),
    ],
    /// A Second Chance is spent.
    Saved => run(Triangle, "C4 C#4 . G5 E6", 0.06, 0.3, 0.3),
    Freeze => run(Sine, "B6 F#6 A6 E6 G6 D6", 0.045, 0.35, 0.17),
    Stay => [knock(0.0, 0.5), run(Triangle, "C5 G4", 0.08, 0.2, 0.26)].concat(),
    /// Seven notes, for seven cards.
    Seven => [
        run(Pulse, "C5 D5 E5 G5 A5 C6 E6", 0.075, 0.7, 0.15),
        chord(Triangle, "C4 G4 C5", 0.45, 0.7, 0.13),
    ].concat(),

    Call => [chord(Pulse, "E5 A5", 0.0, 0.12, 0.11), chord(Pulse, "A5 C#6 E6", 0.13, 0.35, 0.09)].concat(),
    Catch => run(Square, "A#5 E5 A#5 E5 A#5 E5", 0.07, 0.14, 0.13),
    Skip => run(Pulse, "A5 . D5", 0.045, 0.12, 0.13),
    Reverse => vec![
        Triangle.tone(62.0, 0.14, 0.28).sliding_to(79.0).held(),
        Triangle.tone(79.0, 0.16, 0.28).sliding_to(62.0).held().at(0.14),
    ],
    /// Someone is made to take cards.
    Threat => run(Square, "E3 G3 A#3", 0.07, 0.2, 0.14),
    Wild => run(Sine, "C5 E5 G#5 C6 E6", 0.04, 0.25, 0.22),

    /// Four drops of water, for clicks in a row to play a tune on.
    DropLow => drip("C5"),
    DropMiddle => drip("D5"),
    DropHigh => drip("E5"),
    DropTop => drip("G5"),
    /// Something is added to the marsh.
    Plant => [drip("G4"), later(0.05, run(Triangle, "C5 G5", 0.05, 0.14, 0.24))].concat(),
    Evolve => [run(Sine, "G4 C5 D5 G5 C6", 0.06, 0.5, 0.22), chord(Triangle, "C4 G4", 0.0, 0.6, 0.1)].concat(),
    /// The marsh swirls away, and hatches again.
    Rebirth => [
        vec![whoosh(70.0, 108.0, 1.4), Sine.tone(48.0, 1.4, 0.16).sliding_to(84.0).swelling()],
        later(1.4, run(Pulse, "C5 E5 G5 D6 E6", 0.08, 0.9, 0.13)),
        chord(Triangle, "C3 G3 E4", 1.4, 1.2, 0.12),
    ].concat(),

    /// Truth Roulette's, as long as its spin.
    Bottle => ratchet(30, 2.5, 3.0),
    Picked => [chord(Triangle, "D4 A4 D5", 0.0, 0.45, 0.14), knock(0.0, 0.5)].concat(),
    Question => [vec![whoosh(90.0, 104.0, 0.18)], later(0.12, run(Triangle, "D5 F5 G#5", 0.09, 0.4, 0.25))].concat(),
    Accepted => run(Pulse, "F5 A5 C6 F6", 0.06, 0.35, 0.14),
    Rejected => chord(Square, "G2 G#2 D3", 0.0, 0.45, 0.09),
}

/// Notes one after another, `.` being a rest. The last one rings for `last` seconds.
fn run(wave: Wave, notes: &str, apart: f32, last: f32, gain: f32) -> Vec<Tone> {
    let count = notes.split(' ').count();
    let note = |(index, name)| {
        let tone = match index + 1 == count {
            true => wave.tone(pitch(name), last, gain),
            false => wave.tone(pitch(name), apart * 1.1, gain).held(),
        };
        tone.at(index as f32 * apart)
    };
    notes.split(' ').enumerate().filter(|&(_, name)| name != ".").map(note).collect()
}

fn chord(wave: Wave, notes: &str, start: f32, seconds: f32, gain: f32) -> Vec<Tone> {
    notes.split(' ').map(|name| wave.tone(pitch(name), seconds, gain).held().at(start)).collect()
}

fn later(seconds: f32, tones: Vec<Tone>) -> Vec<Tone> {
    tones.into_iter().map(|tone| tone.at(tone.start + seconds)).collect()
}

fn drip(note: &str) -> Vec<Tone> {
    vec![Sine.tone(pitch(note) - 7.0, 0.09, 0.26).sliding_to(pitch(note) + 5.0)]
}

fn flick(start: f32) -> Tone {
    Noise.tone(100.0, 0.07, 0.42).sliding_to(110.0).at(start)
}

fn whoosh(from: f32, to: f32, seconds: f32) -> Tone {
    Noise.tone(from, seconds, 0.3).sliding_to(to).swelling()
}

fn knock(start: f32, force: f32) -> Vec<Tone> {
    vec![
        Triangle.tone(62.0, 0.09, 0.42 * force).sliding_to(52.0).at(start),
        Noise.tone(98.0, 0.03, 0.35 * force).at(start),
    ]
}

/// Ticks that slow down as a wheel does, the more sharply the higher `easing` is.
fn ratchet(ticks: u8, seconds: f32, easing: f32) -> Vec<Tone> {
    let start = |tick: u8| 1.0 - (1.0 - f32::from(tick) / f32::from(ticks)).powf(easing.recip());
    let scale = seconds * 0.9 / start(ticks - 1);
    let tick = |tick| {
        let at = start(tick) * scale;
        [
            Pulse.tone(84.0 - 5.0 * at / seconds, 0.025, 0.08).at(at),
            Noise.tone(104.0, 0.02, 0.2).at(at),
        ]
    };
    (0..ticks).flat_map(tick).collect()
}

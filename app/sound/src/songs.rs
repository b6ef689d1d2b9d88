//! The two tunes. Each runs for over two minutes before it comes round again.

use crate::song::Part::{
    Arpeggio, Brushes, DrivingBass, Drums, Harp, Hats, Keys, Lead, LowLead, Pad, SlowBass,
};
use crate::song::{Passage, Song};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    /// A chiptune in A minor, for home and the lobby.
    Floor,
    /// Slow and quiet, in F, to think over.
    Table,
}

impl Tune {
    pub(crate) fn song(self) -> &'static Song {
        match self {
            Self::Floor => &FLOOR,
            Self::Table => &TABLE,
        }
    }
}

static FLOOR: Song = Song {
    beats_a_minute: 124.0,
    sections: &[
        (VERSE, &[Arpeggio, SlowBass, Pad, Hats]),
        (VERSE, &[Lead, DrivingBass, Drums, Hats]),
        (ANSWER, &[Lead, Arpeggio, DrivingBass, Drums, Hats]),
        (CHORUS, &[Lead, Pad, Arpeggio, DrivingBass, Drums, Hats]),
        (BRIDGE, &[LowLead, Harp, Pad, SlowBass, Hats]),
        (SOLO, &[LowLead, Pad, DrivingBass, Drums]),
        (VERSE, &[LowLead, Arpeggio, DrivingBass, Drums, Hats]),
        (CHORUS, &[Lead, LowLead, Arpeggio, DrivingBass, Drums, Hats]),
        (ANSWER, &[Keys, Pad, SlowBass, Brushes]),
    ],
};

const VERSE: Passage = Passage {
    chords: "Am F C G Am F Dm E",
    melody: "E5 - A5 - G5 E5 - D5 | C5 - - A4 C5 D5 F5 - | G5 - E5 - C5 D5 E5 G5 | D5 - - - . B4 C5 D5 |
             E5 - A5 - B5 C6 - B5 | A5 - - F5 A5 G5 F5 E5 | F5 - D5 - A5 - F5 D5 | E5 - - - G#5 - B5 -",
};

const ANSWER: Passage = Passage {
    chords: "Am F C G F G Am Am",
    melody:
        "C6 - B5 A5 - E5 - G5 | A5 - - F5 C5 - F5 A5 | G5 - - E5 C5 - E5 G5 | B5 - A5 G5 - D5 - . |
             A5 - G5 F5 - C5 F5 A5 | B5 - G5 D5 - G5 A5 B5 | A5 - - - - - E5 G5 | A5 - - - . . . .",
};

const CHORUS: Passage = Passage {
    chords: "F G Em Am Dm G C E",
    melody: "A5 - - C6 - - A5 - | B5 - - D6 - - B5 - | G5 - B5 - E6 - D6 B5 | C6 - - B5 A5 - - . |
             F5 - - A5 - - D6 - | D6 - C6 B5 - G5 A5 B5 | C6 - - G5 - - E5 - | G#5 - A5 - B5 - - .",
};

const BRIDGE: Passage = Passage {
    chords: "Dm Am A# F Dm Am F E",
    melody: "D5 - - - F5 - E5 D5 | C5 - - - E5 - - . | D5 - - - F5 - A#5 - | A5 - - - - - G5 F5 |
             A5 - - - F5 - D5 - | E5 - - - A5 - C6 - | C6 - A5 - F5 - A5 - | B5 - - - G#5 - E5 -",
};

const SOLO: Passage = Passage {
    chords: "Am G F G Am G F E",
    melody: "A5 . A5 C6 . A5 E6 . | D6 . B5 G5 . B5 D6 . | C6 . A5 F5 . A5 C6 D6 | B5 - G5 - D5 - . . |
             A5 C6 E6 C6 A5 C6 E6 G6 | G6 - D6 B5 G5 B5 D6 - | F6 E6 C6 A5 F5 A5 C6 - | B5 - G#5 E5 - - . .",
};

static TABLE: Song = Song {
    beats_a_minute: 80.0,
    sections: &[
        (FELT, &[Pad, SlowBass]),
        (FELT, &[Keys, Pad, SlowBass, Brushes]),
        (LAMP, &[Keys, Pad, SlowBass, Brushes]),
        (LATE, &[Harp, SlowBass]),
        (LATE, &[Keys, Pad, SlowBass, Brushes]),
        (LAMP, &[Harp, Pad, SlowBass]),
        (FELT, &[Keys, Harp, SlowBass, Brushes]),
    ],
};

const FELT: Passage = Passage {
    chords: "FM7 Am7 A#M7 C7 Dm7 Am7 Gm7 C7",
    melody: ". . A4 C5 E5 - - - | . . G5 E5 C5 - - - | . . D5 F5 A5 - G5 - | E5 - - - . . . . |
             . . F5 E5 D5 - A4 - | C5 - - - . . E5 - | D5 - - A#4 - - A4 - | G4 - - - . . . .",
};

const LAMP: Passage = Passage {
    chords: "A#M7 C7 Am7 Dm7 Gm7 C7 FM7 FM7",
    melody: "F5 - - D5 . . A5 - | G5 - - - . . . . | E5 - - C5 . . G5 - | F5 - - - . . . . |
             . A#4 D5 F5 - - D5 - | E5 - - G4 - - A#4 - | A4 - - - C5 - - - | . . . . . . . .",
};

const LATE: Passage = Passage {
    chords: "Dm7 Gm7 Dm7 A7 A#M7 Am7 Gm7 C7",
    melody: "A4 - - - D5 - F5 - | . . . . D5 - A#4 - | A4 - - - . . C5 D5 | C#5 - - - E5 - - - |
             F5 - - - . . D5 - | E5 - - - . . C5 - | D5 - - - A#4 - G4 - | . . . . G4 - A#4 -",
};

//! Line icons, 24 units square.

use egui::{Color32, Painter, Pos2, Rect, Vec2};

use super::Picture;

#[derive(Clone, Copy, Debug, Hash)]
pub(crate) enum Icon {
    Back,
    Bag,
    Bell,
    Block,
    Bot,
    Calendar,
    Chart,
    Chat,
    Check,
    Close,
    Copy,
    Crown,
    Eye,
    Film,
    Flake,
    Flag,
    Flame,
    Gift,
    Grid,
    Image,
    Leave,
    Left,
    Link,
    Lock,
    Menu,
    Muted,
    Pack,
    Pause,
    People,
    Pencil,
    Person,
    Play,
    Plus,
    Purse,
    Renew,
    Rewind,
    Right,
    Rules,
    Shield,
    Skip,
    Sliders,
    Snowball,
    Star,
    Stop,
    Trash,
    Trophy,
    Warning,
}

impl Icon {
    pub(crate) fn paint(self, painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
        Picture::new(self, [24.0, 24.0], |canvas| {
            canvas.stroke(self.outline(), 2.1, Color32::WHITE)
        })
        .tinted(colour)
        .paint(painter, Rect::from_center_size(centre, Vec2::splat(size)));
    }

    fn outline(self) -> &'static str {
        match self {
            Self::Back => "M9 0H-9M-2 -7L-9 0L-2 7",
            Self::Bag => "M-7.5 -4H7.5L9 9.5H-9ZM-4 0V-6a4 4 0 0 1 8 0V0",
            Self::Bell => "M-9 5.5C-5 2 -8 -9 0 -9C8 -9 5 2 9 5.5ZM-2 9.5H2",
            Self::Block => "M-9 0a9 9 0 0 1 18 0a9 9 0 0 1 -18 0M-6.3 -6.3L6.3 6.3",
            Self::Bot => {
                "M-8 -4H8V9H-8ZM0 -4V-9M-2 -9H2M-3.5 0V2M3.5 0V2M-2 5.5H2M-10.5 1V4M10.5 1V4"
            }
            Self::Calendar => "M-9 -7H9V9H-9ZM-9 -1.5H9M-4.5 -10V-6M4.5 -10V-6M-4 4H-3M3 4H4",
            Self::Chart => "M-7 8V2M0 8V-8M7 8V-3",
            Self::Chat => "M-9 -8H9V4H-1L-6 9V4H-9ZM-4 -2H4",
            Self::Check => "M-8 0L-3 6L8 -6",
            Self::Close => "M-6 -6L6 6M6 -6L-6 6",
            Self::Copy => "M-3 -3H9V9H-3ZM-7 3H-9V-9H3V-7",
            Self::Crown => "M-8 7L-10 -5L-4 0L0 -8L4 0L10 -5L8 7Z",
            Self::Eye => "M-10.5 0Q0 -13 10.5 0Q0 13 -10.5 0ZM-2 0a2 2 0 0 1 4 0a2 2 0 0 1 -4 0",
            Self::Film => "M-10 -8H10V8H-10ZM-2.5 -3.5L3.5 0L-2.5 3.5Z",
            Self::Flake => {
                "M0 -10V10M-8.7 -5L8.7 5M-8.7 5L8.7 -5M-3 -9L0 -6L3 -9M-3 9L0 6L3 9M-6.3 -7.1L-5.2 -3L-9.3 -1.9M6.3 7.1L5.2 3L9.3 1.9M6.3 -7.1L5.2 -3L9.3 -1.9M-6.3 7.1L-5.2 3L-9.3 1.9"
            }
            Self::Flag => "M-7 10V-9H8L4 -4L8 1H-7",
            Self::Flame => {
                "M0 -10C1 -4 7 -2 7 3A7 7 0 0 1 -7 3C-7 0 -6 -2 -4 -4L-2 -1C0 -3 -1 -6 0 -10Z"
            }
            Self::Grid => "M-8 -8H-2V-2H-8ZM2 -8H8V-2H2ZM-8 2H-2V8H-8ZM2 2H8V8H2Z",
            Self::Gift => {
                "M-9 -4H9V1H-9ZM-7 1V9.5H7V1M0 -4V9.5M0 -4C-9 -5 -4 -14 0 -4C4 -14 9 -5 0 -4"
            }
            Self::Image => "M-9.5 -8H9.5V8H-9.5ZM-9 6L-3 -1L2 5L5 2L9 6M4 -3.5H4.2",
            Self::Leave => "M-1 -9H-9V9H-1M-2 0H10M5 -5L10 0L5 5",
            Self::Left => "M3 -7L-4 0L3 7",
            Self::Link => "M-3 3L3 -3M-2 -5L1 -8a5 5 0 0 1 7 7L5 2M2 5L-1 8a5 5 0 0 1 -7 -7L-5 -2",
            Self::Lock => "M-7.5 -1H7.5V9H-7.5ZM-4.5 -1V-5a4.5 4.5 0 0 1 9 0V-1",
            Self::Menu => "M-8 -6H8M-8 0H8M-8 6H8",
            Self::Muted => "M-10 -3H-6L0 -8V8L-6 3H-10ZM4 -3L10 3M10 -3L4 3",
            Self::Pack => {
                "M-7 -10L-3.5 -8L0 -10L3.5 -8L7 -10V10L3.5 8L0 10L-3.5 8L-7 10ZM0 -3L2.5 0L0 3L-2.5 0Z"
            }
            Self::Pause => "M-4 -7V7M4 -7V7",
            Self::People => {
                "M-7 -4.5a3.5 3.5 0 0 1 7 0a3.5 3.5 0 0 1 -7 0M-10.5 8.5C-10.5 1 3.5 1 3.5 8.5ZM4 -8a3.5 3.5 0 0 1 0 7M6.5 3Q10.5 4 10.5 8.5H7.5"
            }
            Self::Pencil => "M-9 9L-8 3L4 -9L9 -4L-3 8ZM1 -6L6 -1",
            Self::Person => "M-4 -5a4 4 0 0 1 8 0a4 4 0 0 1 -8 0M-8 9C-8 1 8 1 8 9Z",
            Self::Play => "M-5 -8L8 0L-5 8Z",
            Self::Plus => "M0 -7V7M-7 0H7",
            Self::Purse => "M-9.5 -4H9.5V9H-9.5ZM-9 -4L5 -9L6.5 -4M9.5 0H3V5H9.5",
            Self::Renew => "M7.5 3A8 8 0 1 1 7 -4M8 -9V-3H2",
            Self::Rewind => "M8 -7L-3 0L8 7ZM-8 -7V7",
            Self::Right => "M-3 -7L4 0L-3 7",
            Self::Rules => "M-5 -4C-5 -11 6 -11 5 -4C4.5 -1 0 -1 0 3.5M0 8.4V8.6",
            Self::Shield => "M0 -10L8 -7C8 2 6 7 0 10C-6 7 -8 2 -8 -7ZM-3.5 0L-1 3L4 -3",
            Self::Skip => "M-8 -7L3 0L-8 7ZM8 -7V7",
            Self::Sliders => "M-9 -6H9M-9 0H9M-9 6H9M-4 -8.5V-3.5M4 -2.5V2.5M-2 3.5V8.5",
            Self::Snowball => {
                "M-3 0a6.5 6.5 0 0 1 13 0a6.5 6.5 0 0 1 -13 0M-9 -5H-5.5M-10.5 0H-7M-9 5H-5.5"
            }
            Self::Star => "M0 -9.5L3 -3L10 -2.5L4.5 2L6 9L0 5.5L-6 9L-4.5 2L-10 -2.5L-3 -3Z",
            Self::Stop => "M-7 -7H7V7H-7Z",
            Self::Trash => "M-8 -5.5H8M-3 -5.5V-9H3V-5.5M-6 -5.5L-5 9H5L6 -5.5M0 -1V5",
            Self::Trophy => {
                "M-5.5 -9H5.5V-3C5.5 4 -5.5 4 -5.5 -3ZM0 3V8M-5 9H5M-6 -7H-10Q-10 -1 -5 -1M6 -7H10Q10 -1 5 -1"
            }
            Self::Warning => "M0 -9L10 9H-10ZM0 -2V2M0 5.6V5.8",
        }
    }
}

//! Nameplates: a ribbon as long as its words, 20 high, with an emblem at its left.

use egui::{Align2, Color32, Painter, Rect, vec2};
use plafee_club::{Card, Worn};
use plafee_engines::tidy;

use super::inks::{
    AMETHYST, BRONZE, EMERALD, GOLD, Metal, NIGHT, PLATINUM, RUBY, SAPPHIRE, SILVER, WHITE, sparkle,
};
use super::{Shelf, item_name, paint_image};
use crate::art::{Canvas, Ink, Picture, circle, rounded, star};
use crate::look::Look;
use crate::theme::Face;
use crate::widgets::{Cut, Text};

const HEIGHT: f32 = 20.0;
/// How high a plate is in a line of text, in points.
const IN_A_LINE: f32 = 15.0;
/// What the emblem takes at the left, and the ribbon's end at the right.
const MARGINS: [f32; 2] = [24.0, 9.0];

#[derive(Clone, Copy, Debug, Hash, PartialEq)]
pub(super) enum Plate {
    TruthTeller,
    Sweeper,
    WildCard,
    NumberOne,
    OwnWords,
    /// A badge's, in its colour.
    Awarded(Color32),
    Unknown,
}

/// The plate that `card` wears, at the left of `line`, which keeps the rest. False if there is
/// none, or it would be cut short.
pub(crate) fn cut_plate(painter: &Painter, look: &Look, line: &mut Rect, card: &Card) -> bool {
    let Some(worn) = &Shelf::Nameplate.shown(card) else { return false };
    let (_, steps) = lettering(painter, look, worn, IN_A_LINE / HEIGHT);
    let width = steps * 4.0 * IN_A_LINE / HEIGHT + 0.5;
    let fits = width <= line.width();
    if fits {
        let room = Rect::from_center_size(line.cut_left(width).center(), vec2(width, IN_A_LINE));
        paint_plate(painter, look, room, Align2::LEFT_CENTER, worn);
    }
    fits
}

/// A plate's words, and the width that it wants. That is in steps of four units, so that few
/// pictures are kept.
fn lettering(painter: &Painter, look: &Look, worn: &Worn, unit: f32) -> (Text, f32) {
    let plate = Plate::of(worn.look());
    let own = worn.text.as_deref().or(worn.name.as_deref());
    let words = own.map(tidy).or_else(|| item_name(look, &worn.item));
    let words = words.unwrap_or_else(|| tidy(&worn.item.replace('_', " ")));
    let ink = if plate == Plate::NumberOne { NIGHT } else { plate.metal().light };
    let text = Text::new(words, Face::Heading, (unit * 11.0).max(9.0), ink);
    let steps = ((text.width(painter) / unit + MARGINS[0] + MARGINS[1]) / 4.0).ceil();
    (text, steps.max(10.0))
}

/// As high as `room`, and no wider. Returns where it is.
pub(crate) fn paint_plate(
    painter: &Painter,
    look: &Look,
    room: Rect,
    align: Align2,
    worn: &Worn,
) -> Rect {
    let (plate, unit) = (Plate::of(worn.look()), room.height() / HEIGHT);
    let ((text, wanted), [left, right]) = (lettering(painter, look, worn, unit), MARGINS);
    let width = wanted.min((room.width() / unit / 4.0).floor()).max(10.0) * 4.0;
    let rect = align.align_size_within_rect(vec2(width, HEIGHT) * unit, room);
    let has_emblem = worn.image_path.is_none();
    let draw = |canvas: &mut Canvas| plate.draw(canvas, width / 2.0, has_emblem);
    Picture::new(("plate", plate, width as u16, has_emblem), [width, HEIGHT], draw)
        .paint(painter, rect);
    let emblem = super::square(rect.left_center() + vec2(12.5 * unit, 0.0), 14.0 * unit);
    paint_image(painter, emblem, worn.image_path.as_deref());
    let line = rect.with_min_x(rect.left() + left * unit).with_max_x(rect.right() - right * unit);
    text.paint(painter, line.translate(vec2(0.0, -0.6 * unit)), Align2::CENTER_CENTER);
    rect
}

impl Plate {
    pub(super) fn of(item: &str) -> Self {
        match item {
            "truth_teller" => Self::TruthTeller,
            "sweeper" => Self::Sweeper,
            "wild_card" => Self::WildCard,
            "number_one" => Self::NumberOne,
            "own_words" => Self::OwnWords,
            other => Color32::from_hex(other).map_or(Self::Unknown, Self::Awarded),
        }
    }

    fn metal(self) -> Metal {
        match self {
            Self::TruthTeller => SAPPHIRE,
            Self::Sweeper => EMERALD,
            Self::WildCard => AMETHYST,
            Self::NumberOne => GOLD,
            Self::OwnWords => PLATINUM,
            Self::Awarded(colour) => Metal::of(colour),
            Self::Unknown => SILVER,
        }
    }

    fn draw(self, canvas: &mut Canvas, half: f32, has_emblem: bool) {
        let (metal, end) = (self.metal(), half - 1.0);
        let (inset, width) = (end - 6.0, 2.0 * end);
        let outline = match self {
            Self::TruthTeller => rounded(0.0, 0.0, width, 17.0, 8.4),
            Self::Sweeper => format!("M-{end} -8.5H{end}L{inset} 0L{end} 8.5H-{end}Z"),
            Self::WildCard => format!("M-{inset} -8.5H{end}L{inset} 8.5H-{end}Z"),
            Self::NumberOne => {
                format!("M-{inset} -9H{inset}L{end} 0L{inset} 9H-{inset}L-{end} 0Z")
            }
            Self::OwnWords | Self::Awarded(_) | Self::Unknown => {
                rounded(0.0, 0.0, width, 17.0, 3.0)
            }
        };
        let deep = metal.dark.lerp_to_gamma(NIGHT, 0.7);
        let (ground, edge) = match self {
            Self::NumberOne => (Ink::Down(GOLD.light, GOLD.shade(0.42)), GOLD.face()),
            Self::WildCard => {
                (Ink::Across(metal.dark, RUBY.dark), Ink::Across(metal.body, GOLD.body))
            }
            Self::OwnWords => (NIGHT.into(), Ink::Across(PLATINUM.body, RUBY.shade(0.65))),
            _ => (Ink::Across(metal.dark, deep), Ink::Across(metal.light, metal.body)),
        };
        canvas.fill(&outline, ground);
        canvas.stroke(&outline, 1.4, edge);
        if has_emblem {
            canvas.placed([12.5 - half, 0.0], 1.0, 0.0, |canvas| self.emblem(canvas));
        }
    }

    fn emblem(self, canvas: &mut Canvas) {
        match self {
            Self::TruthTeller => {
                canvas.fill("M-8 0Q0 -10 8 0Q0 10 -8 0Z", WHITE);
                canvas.fill(&circle(0.0, 0.0, 3.9), SAPPHIRE.body);
                canvas.fill(&circle(0.0, 0.0, 1.9), NIGHT);
            }
            Self::Sweeper => {
                canvas.placed([0.0; 2], 0.9, 40.0, |canvas| {
                    canvas.stroke("M0 -10V0", 1.9, BRONZE.light);
                    canvas.fill("M-2.5 -1H2.5L5.5 9L2.5 7.5L0 9.5L-2.5 7.5L-5.5 9Z", GOLD.face());
                    canvas.stroke("M-2.6 1H2.6", 1.4, RUBY.body);
                });
                sparkle(canvas, [6.0, 3.5], 3.4, WHITE);
            }
            Self::WildCard => {
                for (x, turn, back) in
                    [(-4.0, -24.0, SAPPHIRE), (0.0, 0.0, GOLD), (4.0, 24.0, RUBY)]
                {
                    canvas.placed([x, x.abs() * 0.2], 1.0, turn, |canvas| {
                        canvas.fill(&rounded(0.0, 0.0, 9.0, 14.0, 1.8), WHITE);
                        canvas.fill(&rounded(0.0, 0.0, 7.0, 12.0, 1.0), back.body);
                        canvas.fill(&star(4, 3.4, 1.2), WHITE);
                    });
                }
            }
            Self::NumberOne => {
                canvas.fill("M-6 5.5L-7.5 -4L-3 -0.5L0 -6.5L3 -0.5L7.5 -4L6 5.5Z", NIGHT);
                canvas.fill(&circle(0.0, 2.0, 1.6), RUBY.body);
            }
            Self::OwnWords => {
                canvas.stroke("M-6.5 -5H6.5V2.5H0L-4 6V2.5H-6.5Z", 1.4, PLATINUM.body);
                for x in [-3.2, 0.0, 3.2] {
                    canvas.fill(&circle(x, -1.2, 1.0), WHITE);
                }
            }
            Self::Awarded(_) | Self::Unknown => {
                canvas.fill(&star(5, 6.5, 3.0), self.metal().face())
            }
        }
    }
}

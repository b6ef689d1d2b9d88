//! The jack, the knight and the king, dressed in their suit's colours.

use egui::Color32;
use plafee_engines::scopa::Suit;

use super::deck::{
    AGED, BLUE, BROWN, GILT, GREEN, LINE, OCHRE, PAPER, RED, YELLOW, colour_of, cut, pip, shaded,
};
use crate::art::{Canvas, Ink, circle, ellipse};

const SKIN: Color32 = Color32::from_rgb(0xFF, 0xD2, 0xA8);

/// The coat, and what goes with it.
fn livery(suit: Suit) -> (Color32, Color32) {
    let trim = match suit {
        Suit::Coins | Suit::Cups => BLUE,
        Suit::Swords | Suit::Clubs => RED,
    };
    (colour_of(suit), trim)
}

pub(super) fn jack(canvas: &mut Canvas, suit: Suit) {
    let (coat, trim) = livery(suit);
    ground(canvas);
    canvas.placed([8.0, 0.0], 1.0, 0.0, |canvas| {
        cut(canvas, "M-13 -25C-22 -8 -23 14 -22 31Q0 36 22 31C23 14 22 -8 13 -25Z", shaded(trim));
        canvas.mirrored(|canvas| {
            cut(canvas, "M-11 22C-12 32 -10 40 -9.5 50H-3.5C-3 40 -1 32 -0.5 22Z", PAPER);
            cut(canvas, "M-11.5 45H-2L-3 60H-17C-17 56 -11 56 -10 53Z", shaded(BROWN));
        });
        limb(canvas, "M12 -21L21 -8L11 1", 6.5, coat);
        cut(canvas, "M-13 -25Q0 -30 13 -25L10 2L17 24Q0 30 -17 24L-10 2Z", shaded(coat));
        canvas.stroke("M-15.5 21.5Q0 27 15.5 21.5M-5 7L-8 23M5 7L8 23M0 7V24", 1.2, YELLOW);
        cut(canvas, "M-10.5 0H10.5V4.5H-10.5Z", BROWN);
        cut(canvas, &circle(0.0, 2.2, 2.8), GILT);
        for y in [-17.0, -11.0, -5.0] {
            canvas.fill(&circle(0.0, y, 1.4), YELLOW);
        }
        cut(canvas, "M-10 -27L-6 -20L0 -24L6 -20L10 -27Q0 -31 -10 -27Z", PAPER);
        canvas.placed([0.0, -38.0], 1.0, 0.0, |canvas| {
            head(canvas, BROWN);
            cut(canvas, "M5 -13C9 -26 20 -28 26 -24C21 -22 19 -13 5 -11Z", PAPER);
            cut(canvas, "M-13 -5C-18 -17 9 -21 14 -9C11 -5 -4 -7 -13 -5Z", shaded(trim));
        });
    });
    limb(canvas, "M-4 -21L-13 -6L-24 -3", 6.5, coat);
    emblem(canvas, suit, [-26.0, -4.0]);
}

pub(super) fn knight(canvas: &mut Canvas, suit: Suit) {
    const HORSE: &str = "M-12 10C-4 14 10 12 21 10C33 9 36 21 33 32L35 44L33 58H28L29 45L22 35C13 39 2 39 -7 36L-8 48L-7 58H-12L-14 47L-16 34C-23 28 -24 18 -25 7L-32 13C-36 15 -41 11 -39 7L-31 -10L-31.5 -18L-26 -13C-16 -11 -14 0 -12 10Z";
    let (coat, trim) = livery(suit);
    let hide = match suit {
        Suit::Coins | Suit::Swords => PAPER,
        Suit::Cups | Suit::Clubs => BROWN.lerp_to_gamma(OCHRE, 0.45),
    };
    ground(canvas);
    cut(canvas, "M29 12C41 10 42 28 40 42C36 36 37 24 30 19Z", LINE);
    limb(canvas, "M-16 28L-30 31L-28 43", 4.6, hide);
    limb(canvas, "M20 33L20 45L15 57", 4.6, hide);
    cut(canvas, "M-28 -14C-12 -17 -7 -2 -6 12L-14 12Z", LINE);
    cut(canvas, HORSE, Ink::Down(hide, hide.lerp_to_gamma(LINE, 0.2)));
    canvas.stroke("M-11.5 58.5H-7.5M28.5 58.5H32.5M13 58.5H17M-29.5 45H-26", 3.0, LINE);
    canvas.fill(&circle(-29.5, -3.0, 1.3), LINE);
    canvas.stroke("M-37 3L-30.5 10.5L-25 -8M-31 9Q-16 12 -5 0M-23.5 21Q-16 27 -6 23", 1.3, RED);
    cut(canvas, "M-6 12Q7 14 21 10L22 30Q8 35 -6 31Z", shaded(trim));
    canvas.stroke("M-4 28.5Q8 32 20 27.5", 1.4, YELLOW);

    cut(canvas, "M8 -23C22 -18 27 -4 29 8L12 10Z", shaded(trim));
    limb(canvas, "M8 11L0 21L3 33", 6.5, AGED);
    cut(canvas, "M-1.5 26H6L7 40H-5C-5 37 0 36 0 34Z", shaded(BROWN));
    limb(canvas, "M12 -18L22 -13L29 -21", 5.6, coat);
    cut(canvas, "M-4 -21Q6 -26 15 -21L14 4L18 14Q6 18 -4 13L-2 4Z", shaded(coat));
    canvas.stroke("M-2 -20L13 3M-1.5 4H13.5", 2.0, YELLOW);
    limb(canvas, "M-2 -17L-7 -7L-6 0", 5.6, coat);
    cut(canvas, &circle(-6.0, 1.0, 3.0), SKIN);
    canvas.placed([5.0, -33.0], 0.9, 0.0, |canvas| {
        head(canvas, OCHRE);
        cut(canvas, "M0 -16C-2 -30 -14 -30 -20 -22C-13 -23 -8 -20 -4 -13Z", trim);
        cut(canvas, "M-14 -4Q-11 -6 -10 -9C-8 -20 8 -20 10 -9Q11 -6 14 -4Q0 -8 -14 -4Z", GILT);
    });
    emblem(canvas, suit, [29.0, -22.0]);
}

pub(super) fn king(canvas: &mut Canvas, suit: Suit) {
    let (coat, trim) = livery(suit);
    ground(canvas);
    canvas.placed([6.0, 0.0], 1.0, 0.0, |canvas| {
        canvas.mirrored(|canvas| cut(canvas, "M-2 54V61H-14C-14 57 -9 57 -8 54Z", BROWN));
        cut(canvas, "M-15 -24C-25 0 -27 32 -29 55Q0 59 29 55C27 32 25 0 15 -24Z", shaded(coat));
        cut(canvas, "M-7 -20L-13 56.5H13L7 -20Z", shaded(trim));
        for y in [17.0, 30.0, 43.0] {
            canvas.placed([0.0, y], 1.0, 0.0, |canvas| {
                canvas.fill("M0 -4.5L3.4 0L0 4.5L-3.4 0Z", YELLOW)
            });
        }
        cut(canvas, "M-9 3H9V8H-9Z", GILT);
        canvas.mirrored(|canvas| {
            cut(canvas, "M-6 -18L-11 57L-18 56.5L-11.5 -18Z", PAPER);
            for (x, y) in [(-10.2, 2.0), (-11.4, 17.0), (-12.6, 32.0), (-13.8, 47.0)] {
                canvas.fill(&ellipse(x, y, 0.9, 2.0), LINE);
            }
        });
        limb(canvas, "M17 -13L23 2L13 8", 7.5, coat);
        cut(canvas, &circle(10.0, 9.0, 3.3), SKIN);
        limb(canvas, "M-16 -13L-22 3L-31 0", 7.5, coat);
        cut(canvas, "M-12 -28Q-21 -24 -21 -13Q0 -3 21 -13Q21 -24 12 -28Z", PAPER);
        canvas.mirrored(|canvas| canvas.stroke("M15.5 -19V-17M9.5 -15V-13", 1.6, LINE));
        canvas.placed([0.0, -36.0], 1.05, 0.0, |canvas| {
            let hair = if matches!(suit, Suit::Coins | Suit::Clubs) { BROWN } else { AGED };
            head(canvas, hair);
            cut(
                canvas,
                "M-8 3C-9 13 -4 19 0 22C4 19 9 13 8 3C6 7 3 4.5 0 5C-3 4.5 -6 7 -8 3Z",
                hair,
            );
            canvas.stroke("M-2 8Q0 9.2 2 8", 1.2, RED);
            cut(canvas, "M-10 -5L-13.5 -20L-6 -13L0 -23L6 -13L13.5 -20L10 -5Q0 -8 -10 -5Z", GILT);
            canvas.mirrored(|canvas| cut(canvas, &circle(13.5, -21.0, 1.7), trim));
            cut(canvas, &circle(0.0, -24.0, 1.9), trim);
            cut(canvas, &circle(0.0, -11.0, 2.0), RED);
        });
    });
    emblem(canvas, suit, [-28.0, -1.0]);
}

fn ground(canvas: &mut Canvas) {
    canvas.fill(&ellipse(0.0, 60.0, 36.0, 6.0), GREEN.gamma_multiply(0.4));
}

fn limb(canvas: &mut Canvas, line: &str, width: f32, colour: Color32) {
    canvas.stroke(line, width + 1.6, LINE);
    canvas.stroke(line, width, colour);
}

/// The suit's sign, held up by a hand at `hand`.
fn emblem(canvas: &mut Canvas, suit: Suit, hand: [f32; 2]) {
    let (scale, above) = match suit {
        Suit::Coins => (1.15, 14.0),
        Suit::Cups => (1.2, 13.0),
        Suit::Swords | Suit::Clubs => (1.1, 18.0),
    };
    canvas.placed([hand[0], hand[1] - above], scale, 0.0, |canvas| pip(canvas, suit));
    cut(canvas, &circle(hand[0], hand[1], 3.3), SKIN);
}

fn head(canvas: &mut Canvas, hair: Color32) {
    cut(canvas, "M-10.5 -2C-12 -14 12 -14 10.5 -2C11 4 14 8 10 11H-10C-14 8 -11 4 -10.5 -2Z", hair);
    cut(canvas, &ellipse(0.0, 1.0, 8.0, 9.6), SKIN);
    canvas.mirrored(|canvas| {
        canvas.fill(&circle(3.3, -0.2, 1.05), LINE);
        canvas.stroke("M1.8 -2.6Q3.4 -3.6 5.2 -2.5", 0.6, LINE);
        canvas.fill(&circle(4.8, 3.6, 1.7), RED.gamma_multiply(0.28));
    });
    canvas.stroke("M0 0.6L-1 3.6H0.6", 0.55, LINE);
    canvas.stroke("M-2.2 6.2Q0 7.8 2.2 6.2", 0.9, RED);
}

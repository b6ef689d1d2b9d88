//! Trophies: a shape and a metal for each rarity, and an emblem for each category.

use egui::{Color32, Painter, Rect};
use plafee_club::Trophy;

use super::badges::wings;
use super::catalogue::paint_tinted;
use super::inks::{
    AMETHYST, BRONZE, GOLD, Metal, NIGHT, PLATINUM, RUBY, SAPPHIRE, SILVER, STONE, WHITE, gem, hue,
    laurel, sparkle, wheel,
};
use crate::art::{Canvas, Picture, circle, ellipse, glow, rounded, star};
use crate::look::Look;
use crate::widgets::fit;

#[derive(Clone, Copy, Debug, Hash)]
enum Form {
    Medal,
    Shield,
    Cup,
    Crystal,
    Winged,
    Crowned,
}

/// In the largest square of `rect`. A locked one is bare stone, with a padlock.
pub(crate) fn paint_trophy(
    painter: &Painter,
    look: &Look,
    rect: Rect,
    trophy: &Trophy,
    is_unlocked: bool,
) {
    let (form, metal) = match trophy.rarity.as_str() {
        "silver" => (Form::Shield, SILVER),
        "gold" => (Form::Cup, GOLD),
        "platinum" => (Form::Crystal, PLATINUM),
        "divine" => (Form::Winged, AMETHYST),
        "og" => (Form::Crowned, GOLD),
        _ => (Form::Medal, BRONZE),
    };
    let (rect, padlock) = (fit(rect, 1.0), look.theme.dim);
    if is_unlocked {
        glow(painter, rect.expand(rect.width() * 0.1), metal.body.gamma_multiply(0.3));
    }
    let tint = if is_unlocked { WHITE } else { STONE.light };
    if paint_tinted(painter, rect.shrink(rect.width() * 0.06), trophy.image_path.as_deref(), tint) {
        return;
    }
    let draw = |canvas: &mut Canvas| {
        let made_of = |metal| if is_unlocked { metal } else { STONE };
        let (metal, y) = (made_of(metal), form.draw(canvas, made_of(metal), made_of));
        canvas.placed([0.0, y], 1.0, 0.0, |canvas| {
            canvas.fill(&circle(0.0, 0.0, 17.0), metal.enamel());
            match form {
                Form::Crowned if is_unlocked => wheel(canvas, 19.0, 5.0, |turn| hue(turn, 0.7)),
                _ => metal.ring(canvas, 17.5, 2.0),
            }
            emblem(
                canvas,
                &trophy.category,
                if is_unlocked { metal.light } else { SILVER.shade(0.2) },
            );
        });
        match is_unlocked {
            true => sparkle(canvas, [-19.0, y - 18.0], 8.0, WHITE),
            false => canvas.placed([32.0, 35.0], 1.0, 0.0, |canvas| lock(canvas, padlock)),
        }
    };
    let key = ("trophy", form, &trophy.category, (!is_unlocked).then_some(padlock));
    Picture::new(key, [104.0, 104.0], draw).paint(painter, rect);
}

impl Form {
    /// Returns how far down the emblem goes.
    fn draw(self, canvas: &mut Canvas, metal: Metal, made_of: impl Fn(Metal) -> Metal) -> f32 {
        let plinth = |canvas: &mut Canvas| {
            metal.cast(canvas, "M-5 12H5Q4 28 15 34H-15Q-4 28 -5 12Z");
            STONE.cast(canvas, &rounded(0.0, 41.0, 46.0, 14.0, 2.5));
            canvas.fill(&rounded(0.0, 41.0, 24.0, 5.0, 1.0), metal.face());
        };
        match self {
            Self::Medal => {
                made_of(SAPPHIRE).cast(canvas, "M27 -46H9L-9 -6H9Z");
                made_of(RUBY).cast(canvas, "M-27 -46H-9L9 -6H-9Z");
                metal.cast(canvas, &circle(0.0, 17.0, 28.0));
                canvas.stroke(&circle(0.0, 17.0, 23.5), 1.0, metal.dark);
                17.0
            }
            Self::Shield => {
                const SHIELD: &str =
                    "M0 -45Q16 -35 35 -37V2Q33 32 0 47Q-33 32 -35 2V-37Q-16 -35 0 -45Z";
                metal.cast(canvas, SHIELD);
                canvas.fill("M0 -45Q16 -35 35 -37V2Q33 32 0 47Z", metal.dark.gamma_multiply(0.25));
                canvas.placed([0.0; 2], 0.83, 0.0, |it| it.stroke(SHIELD, 1.6, metal.dark));
                -2.0
            }
            Self::Cup => {
                canvas.mirrored(|canvas| {
                    canvas.stroke("M26 -33H42Q44 -6 18 1", 7.0, metal.dark);
                    canvas.stroke("M26 -33H42Q44 -6 18 1", 4.6, metal.face());
                });
                plinth(canvas);
                metal.cast(canvas, "M-28 -41H28C30 -6 18 16 0 16C-18 16 -30 -6 -28 -41Z");
                metal.cast(canvas, &rounded(0.0, -42.0, 62.0, 6.0, 2.5));
                -15.0
            }
            Self::Crystal => {
                plinth(canvas);
                metal.cast(canvas, "M-22 -44H22L42 -20L0 30L-42 -20Z");
                canvas.fill("M-22 -44L-16 -20H-42ZM0 -44L16 -20H-16Z", metal.light);
                canvas.fill("M42 -20L0 30L16 -20ZM22 -44L16 -20L0 -44Z", metal.shade(0.25));
                canvas.stroke("M-42 -20H42M-16 -20L0 30", 0.8, metal.light);
                -14.0
            }
            Self::Winged => {
                canvas.placed([0.0, -10.0], 1.0, 0.0, |canvas| wings(canvas, made_of(SILVER)));
                plinth(canvas);
                metal.cast(canvas, &circle(0.0, -8.0, 24.0));
                canvas.neon(&ellipse(0.0, -42.0, 17.0, 4.5), 2.4, made_of(GOLD).shade(0.75));
                -8.0
            }
            Self::Crowned => {
                canvas.placed([0.0, 9.0], 1.0, 0.0, |canvas| {
                    laurel(canvas, 35.0, 9, metal);
                    made_of(RUBY).cast(canvas, &star(8, 35.0, 25.0));
                });
                metal.cast(canvas, "M-20 -18L-27 -42L-12 -32L0 -49L12 -32L27 -42L20 -18Z");
                for (x, stone) in [(-13.0, SAPPHIRE), (0.0, RUBY), (13.0, SAPPHIRE)] {
                    gem(canvas, [x, -25.0], 4.5, made_of(stone));
                }
                9.0
            }
        }
    }
}

/// About 24 across.
fn emblem(canvas: &mut Canvas, category: &str, ink: Color32) {
    match category {
        "flip7" => canvas.placed([0.0; 2], 1.15, 0.0, |canvas| canvas.number(7, 3.4, ink)),
        "scopa" => canvas.placed([0.0; 2], 1.2, 35.0, |canvas| {
            canvas.stroke("M0 -10V-1", 2.0, ink);
            canvas.fill("M-2.5 -1H2.5L6 9L3 8L0 10L-3 8L-6 9Z", ink);
        }),
        "uno" => {
            canvas.placed([-4.0, 0.0], 1.0, -16.0, |it| {
                it.stroke(&rounded(0.0, 0.0, 11.0, 17.0, 2.0), 1.6, ink)
            });
            canvas.placed([4.0, 0.5], 1.0, 14.0, |canvas| {
                canvas.fill(&(rounded(0.0, 0.0, 12.5, 18.5, 2.0) + &star(4, 5.0, 2.0)), ink);
            });
        }
        "four" => canvas.around(4, |canvas| canvas.fill(&circle(5.4, 5.4, 4.5), ink)),
        "truth" => {
            canvas.fill(
                &(String::from("M-13 0Q0 -16 13 0Q0 16 -13 0Z") + &circle(0.0, 0.0, 5.6)),
                ink,
            );
            canvas.fill(&circle(0.0, 0.0, 2.8), ink);
        }
        "social" => canvas.mirrored(|canvas| {
            canvas.fill(&(circle(6.0, -5.0, 4.0) + "M0.5 9C0.5 -2 11.5 -2 11.5 9Z"), ink);
        }),
        "challenges" => canvas.fill("M3 -13L-8 2H-1L-3 13L8 -3H1Z", ink),
        _ => canvas.fill(&star(5, 12.5, 5.4), ink),
    }
}

fn lock(canvas: &mut Canvas, ink: Color32) {
    canvas.fill(&circle(0.0, 0.0, 16.0), NIGHT);
    canvas.stroke("M-5 -2V-5A5 5 0 0 1 5 -5V-2", 2.6, ink);
    canvas.fill(&(rounded(0.0, 4.0, 17.0, 13.0, 2.5) + &circle(0.0, 4.0, 2.2)), ink);
}

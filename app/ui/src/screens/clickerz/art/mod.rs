//! The marsh's pictures, and the picture on its cabinet.

mod glyphs;
mod habitats;
mod inks;
mod landscape;
mod outfit;
mod tadpole;

use egui::{Painter, Rect, Vec2};
use plafee_engines::clickerz::Generator;

pub(super) use self::glyphs::Glyph;
pub(super) use self::habitats::paint_habitat;
pub(super) use self::inks::Scenery;
pub(super) use self::landscape::{Landscape, scatter};
pub(super) use self::tadpole::{Tadpole, paint_fry, paint_particle};
use crate::look::Look;
use crate::tables::Facade;

pub(crate) static FACADE: Facade = Facade {
    id: "clickerz",
    title: "~CLICKERZ~",
    accent: |theme| if theme.is_plain { theme.primary } else { inks::MINT },
    title_colours: |theme| vec![(FACADE.accent)(theme)],
    art: paint_cabinet_art,
};

fn paint_cabinet_art(painter: &Painter, look: &Look, rect: Rect) {
    let (side, accent) = (rect.height(), (FACADE.accent)(&look.theme));
    for (at, angle) in [([0.1, 0.16], 0.4), ([0.3, 0.06], 0.1), ([0.9, 0.14], 2.4)] {
        paint_fry(painter, (rect.lerp_inside(at), angle), side * 0.2, angle * 9.0, accent);
    }
    for (generator, at) in [(Generator::Nest, [0.14, 0.92]), (Generator::Pond, [0.86, 0.92])] {
        paint_habitat(painter, generator, rect.lerp_inside(at), side * 0.44, 1.0);
    }
    let place = Rect::from_center_size(rect.lerp_inside([0.56, 0.48]), Vec2::splat(side * 1.25));
    Tadpole::default().paint(painter, place);
}

//! Where the Evolution Tree's nodes hang, and the wood and leaves between them.

use std::f32::consts::TAU;

use egui::epaint::CubicBezierShape;
use egui::{Color32, Painter, Pos2, Rect, Stroke, Vec2, pos2, vec2};
use plafee_engines::clickerz::{BALANCE, Branch, Build, Node};

use super::art::{Scenery, scatter};
use crate::art::{Picture, glow};
use crate::theme::Theme;

/// The level of a branch's repeatable, after its nodes.
pub(super) const TIP: u32 = BALANCE.nodes[0].len() as u32;
pub(super) const SHORTEST: f32 = 570.0;
/// How far out each level of a side branch reaches.
const REACH: [f32; 8] = [0.72, 0.92, 1.0, 1.05, 1.0, 1.02, 0.95, 0.86];

/// A place on the tree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Bud {
    Node(Branch, u32),
    Convergence,
}

impl Bud {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let levels = (0..=TIP).flat_map(|level| Branch::ALL.map(|it| Self::Node(it, level)));
        levels.chain([Self::Convergence])
    }

    /// How many times the build has it.
    pub(super) fn owned(self, build: &Build) -> u32 {
        match self {
            Self::Node(branch, TIP) => build.rank(branch),
            Self::Node(branch, level) => u32::from(level < build.nodes(branch)),
            Self::Convergence => build.tiers().len() as u32,
        }
    }

    pub(super) fn colour(self, theme: &Theme) -> Color32 {
        match self {
            Self::Node(branch, _) => [theme.focus, theme.primary, theme.ember][branch as usize],
            Self::Convergence => theme.alert,
        }
    }
}

pub(super) fn node(branch: Branch, level: u32) -> &'static Node {
    let nodes = &BALANCE.nodes[branch as usize];
    nodes.get(level as usize).unwrap_or(&BALANCE.repeatables[branch as usize])
}

pub(super) struct Limbs(pub Rect);

impl Limbs {
    pub(super) fn has_names(&self) -> bool {
        self.0.width() >= 760.0
    }

    fn trunk(&self) -> f32 {
        self.0.height() * 0.22
    }

    pub(super) fn place(&self, bud: Bud) -> Pos2 {
        let (rect, crown) = (self.0, self.0.top() + 40.0);
        let Bud::Node(branch, level) = bud else { return pos2(rect.center().x, crown) };
        let spread = (rect.width() * 0.34).min(230.0);
        let x = match branch {
            Branch::Spawning => -REACH[level as usize],
            Branch::Marsh => 0.07 * (level as f32 * 2.1).sin(),
            Branch::Adaptation => REACH[level as usize],
        };
        let lowest = rect.bottom() - self.trunk();
        pos2(rect.center().x + x * spread, lowest - (lowest - crown) * level as f32 / 8.2)
    }

    pub(super) fn paint(&self, painter: &Painter, theme: &Theme, scenery: &Scenery, build: &Build) {
        let (rect, scale) = (self.0, (self.0.height() / SHORTEST).min(self.0.width() / 344.0));
        let (foot, bark) =
            (rect.center_bottom() - vec2(0.0, 16.0), scenery.depths.lerp_to_gamma(theme.dim, 0.42));
        painter.rect_filled(rect, 0.0, scenery.zenith);
        glow(painter, rect.expand(rect.width() * 0.1), scenery.horizon.gamma_multiply(0.4));
        let mound = vec2(rect.width() * 0.6, 30.0);
        painter.add(egui::Shape::ellipse_filled(
            rect.center_bottom() + vec2(0.0, 6.0),
            mound,
            scenery.shallows,
        ));
        let limb = |[from, to]: [Pos2; 2], width: f32, colour| {
            let bend = vec2(0.0, (from.y - to.y) * 0.6);
            let points = [from, from - bend, to + bend, to];
            let stroke = Stroke::new(width * scale, colour);
            painter.add(CubicBezierShape::from_points_stroke(
                points,
                false,
                Color32::TRANSPARENT,
                stroke,
            ));
        };
        for root in [-1.0, -0.45, 0.45, 1.0] {
            let ends =
                [foot + vec2(root * 46.0 * scale, 18.0), foot + vec2(root * 8.0, -24.0) * scale];
            limb(ends, 9.0, bark);
        }
        for branch in Branch::ALL {
            let base = foot + vec2((branch as u8 as f32 - 1.0) * 10.0 * scale, 0.0);
            let mut from = base - vec2(0.0, self.trunk() * 0.3);
            limb([base, from], 16.0, bark);
            for bud in (0..=TIP).map(|level| Bud::Node(branch, level)).chain([Bud::Convergence]) {
                let (to, is_owned) = (self.place(bud), bud.owned(build) > 0);
                let height = (foot.y - to.y) / rect.height();
                let colour = Bud::Node(branch, 0).colour(theme);
                let leaf =
                    if is_owned { theme.lit(colour, 0.55) } else { bark.gamma_multiply(0.5) };
                paint_leaves(painter, to, scale, leaf);
                limb([from, to], 16.0 - 12.0 * height, bark);
                if is_owned {
                    limb([from, to], 2.5, colour);
                }
                from = to;
            }
        }
    }
}

fn paint_leaves(painter: &Painter, around: Pos2, scale: f32, colour: Color32) {
    for leaf in 0..6_u8 {
        let angle = TAU * (f32::from(leaf) + 0.7 * scatter(leaf.into(), 50)) / 6.0;
        let centre = around + Vec2::angled(angle) * vec2(30.0, 22.0) * scale;
        let draw = |canvas: &mut crate::art::Canvas| {
            canvas.fill("M-14 0Q0 -13 15 0Q0 13 -14 0ZM-10 0L8 -0.6V0.6Z", Color32::WHITE);
        };
        Picture::new("leaf", [32.0, 16.0], draw)
            .turned(angle)
            .tinted(colour)
            .paint(painter, Rect::from_center_size(centre, vec2(26.0, 13.0) * scale));
    }
}

//! What a person sees of a table who cannot tell colours apart.

use std::collections::HashMap;

use egui::epaint::{ImageDelta, Primitive};
use egui::{Context, FullOutput, ImageData, Plugin, Pos2, Rect, Rgba, TextureId, vec2};
use plafee_engines::uno::{Colour, View};
use plafee_engines::{Input, connect4, decode, encode};
use plafee_room::{Notice, Stage};

use super::bench::{Bench, DESKTOP, PHONE};
use super::uno::holding;
use crate::look::Language;

/// Samples along each side of a picture.
const FINENESS: u8 = 24;

/// Keeps the textures that a window would have been sent.
#[derive(Default)]
pub(super) struct Textures(HashMap<TextureId, Vec<ImageDelta>>);

impl Plugin for Textures {
    fn debug_name(&self) -> &'static str {
        "textures"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        for (id, delta) in &output.textures_delta.set {
            let patches = self.0.entry(*id).or_default();
            patches.retain(|_| !delta.is_whole());
            patches.push(delta.clone());
        }
    }
}

impl Textures {
    fn texel(&self, id: TextureId, uv: Pos2) -> [f32; 4] {
        let patches = &self.0[&id];
        let [width, height] = patches[0].image.size();
        let at = |along: f32, side: usize| ((along * side as f32) as usize).min(side - 1);
        let read = |patch: &ImageDelta| {
            let (ImageData::Color(image), [left, top]) =
                (&patch.image, patch.pos.unwrap_or([0; 2]));
            let (x, y) = (at(uv.x, width).checked_sub(left)?, at(uv.y, height).checked_sub(top)?);
            (x < image.width() && y < image.height()).then(|| image[(x, y)])
        };
        patches.iter().rev().find_map(read).unwrap().to_normalized_gamma_f32()
    }
}

impl Bench {
    /// The brightness, from 0 to 1, of a grid of points over `rect` in the latest frame.
    fn greys(&self, rect: Rect) -> Vec<f32> {
        let ctx = &self.harness.ctx;
        let along = |step: u8| (f32::from(step) + 0.493) / f32::from(FINENESS);
        let grid = (0..FINENESS).flat_map(|y| (0..FINENESS).map(move |x| [along(x), along(y)]));
        let mut pixels: Vec<_> = grid.map(|at| (rect.lerp_inside(at), Rgba::BLACK)).collect();
        let mut shapes = self.harness.output().shapes.clone();
        shapes.retain(|it| it.shape.visual_bounding_rect().intersects(rect));
        let (primitives, textures) = (ctx.tessellate(shapes, 1.0), ctx.plugin::<Textures>());
        let textures = textures.lock();
        for clipped in primitives {
            let Primitive::Mesh(mesh) = clipped.primitive else { continue };
            for corners in mesh.triangles() {
                let [a, b, c] = corners.map(|index| mesh.vertices[index as usize]);
                let bounds = Rect::from_points(&[a.pos, b.pos, c.pos]).intersect(clipped.clip_rect);
                if !bounds.intersects(rect) {
                    continue;
                }
                let area = |p: Pos2, q: Pos2, r: Pos2| (q - p).rot90().dot(r - p);
                for (at, under) in pixels.iter_mut().filter(|(at, _)| bounds.contains(*at)) {
                    let shares = [(b, c), (c, a), (a, b)]
                        .map(|(p, q)| area(*at, p.pos, q.pos) / area(a.pos, b.pos, c.pos));
                    if shares.iter().all(|share| *share >= 0.0) {
                        let uv = a.uv + (b.uv - a.uv) * shares[1] + (c.uv - a.uv) * shares[2];
                        let tints = [a, b, c].map(|it| it.color.to_normalized_gamma_f32());
                        let texel = textures.texel(mesh.texture_id, uv);
                        let [red, green, blue, alpha] = [0, 1, 2, 3].map(|n| {
                            texel[n] * (0..3).map(|it| tints[it][n] * shares[it]).sum::<f32>()
                        });
                        *under = Rgba::from_rgba_premultiplied(red, green, blue, alpha)
                            + *under * (1.0 - alpha);
                    }
                }
            }
        }
        pixels.iter().map(|(_, it)| 0.2126 * it.r() + 0.7152 * it.g() + 0.0722 * it.b()).collect()
    }

    fn brightness(&self, rect: Rect) -> f32 {
        self.greys(rect).iter().sum::<f32>() / f32::from(FINENESS).powi(2)
    }

    /// Where `rect` is dark. Unlike its greys, that owes nothing to which colour lights the rest.
    fn silhouette(&self, rect: Rect) -> Vec<bool> {
        self.greys(rect).into_iter().map(|grey| grey < 0.27).collect()
    }
}

#[track_caller]
fn assert_all_differ(silhouettes: &[Vec<bool>]) {
    assert_eq!(silhouettes.len(), 4);
    for (index, one) in silhouettes.iter().enumerate() {
        for other in &silhouettes[..index] {
            let differing = one.iter().zip(other).filter(|(one, other)| one != other).count();
            assert!(
                differing * 100 >= one.len() * 6,
                "only {differing} of {} points differ",
                one.len()
            );
        }
    }
}

#[test]
fn a_shape_tells_each_uno_colour_in_the_hand() {
    let mut bench = holding(PHONE, "red_5 yellow_5 green_5 blue_5", |_| {});
    bench.harness.run_steps(4);
    assert_all_differ(&Colour::ALL.map(|colour| {
        let card = bench.place_of(&format!("Play {} 5", colour.id()));
        bench.silhouette(Rect::from_center_size(card.center(), vec2(70.0, 70.0)))
    }));
}

#[test]
fn a_shape_tells_the_colour_named_for_a_wild() {
    let mut bench = holding(PHONE, "red_5", |view| view.table.top = "wild".parse().unwrap());
    assert_all_differ(&Colour::ALL.map(|colour| {
        bench.restate(|table| {
            let mut view: View = decode(&table.view).unwrap();
            view.table.colour = colour;
            table.view = encode(&view);
        });
        let card = bench.place_of("Top card: Wild");
        bench.silhouette(Rect::from_center_size(card.center(), card.size() * vec2(0.75, 0.5)))
    }));
}

#[test]
fn a_shape_tells_each_of_four_sets_of_tokens() {
    let mut bench = Bench::home(PHONE, Language::English).enter("connect4", 4, &[]).start(1);
    for seat in 0..4 {
        bench.apply(&Input::Seat(seat, encode(&connect4::Action::Drop(seat + 1))));
    }
    bench.harness.run_steps(2);
    assert_all_differ(&[1, 2, 3, 4].map(|column| {
        let column = bench.place_of(&format!("Column {column}"));
        let cell = column.with_min_y(column.bottom() - column.width());
        bench.silhouette(cell.shrink(cell.width() * 0.27))
    }));
}

#[test]
fn an_arrow_marks_whose_turn_it_is() {
    let mut bench = Bench::home(PHONE, Language::English).enter("connect4", 2, &[]).start(1);
    for expected in [[true, false], [false, true]] {
        let has_arrow = ["Ann, You", "Ben, Seat 2"].map(|plate| {
            let over = bench.place_of(plate).center_top() - vec2(0.0, 2.0);
            bench.brightness(Rect::from_center_size(over, vec2(4.0, 2.0))) > 0.45
        });
        assert_eq!(has_arrow, expected);
        bench.advance();
    }
}

/// Nothing else that happens at a table turns its bar solid or lights the window's edge.
#[test]
fn ones_own_turn_has_a_cue_unlike_any_other() {
    for size in [PHONE, DESKTOP] {
        let mut bench = Bench::home(size, Language::English).enter("connect4", 2, &[]).start(1);
        let bar = bench.place_of("Your turn");
        let edge = Rect::from_min_size(Pos2::new(0.3, 200.0), vec2(1.2, 200.0));
        let cues = |bench: &Bench| [bar.expand(4.0), edge].map(|it| bench.brightness(it) > 0.45);
        assert_eq!(cues(&bench), [true; 2]);
        let others: [fn(&mut Bench); 4] = [
            |bench| bench.advance(),
            |bench| bench.change(|record| record.stage = Stage::Paused),
            |bench| bench.hear(Notice::HostLost),
            |bench| {
                bench.hear(Notice::Joined { seat: Some(0), route: None });
                while !bench.is_over() {
                    bench.advance();
                }
            },
        ];
        for happen in others {
            happen(&mut bench);
            assert_eq!(cues(&bench), [false; 2]);
        }
    }
}

//! Text in any script: fonts borrowed from the system as they are needed.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use egui::{Context, FontData, FullOutput, Plugin, Shape};
use unicode_bidi::{BidiClass, bidi_class};

use super::Face;
use super::fonts::fonts;

/// Anyone in a room can send any character, so what that may cost is bounded.
const MOST_SEARCHES: u32 = 64;
const MOST_BYTES: usize = 96 << 20;

type Found = Option<(Vec<u8>, u32)>;

/// Watches what is painted for characters that no font has. Until there is one, it does nothing.
#[derive(Default)]
struct Typefaces {
    is_plain: bool,
    borrowed: Vec<Arc<FontData>>,
    /// Those that have a font, or that the system has none for.
    settled: BTreeSet<char>,
    sought: Vec<char>,
    answer: Arc<Mutex<Option<Found>>>,
    searches: u32,
}

pub(crate) fn install_fonts(ctx: &Context, is_plain: bool) {
    let plugin = ctx.plugin_or_default::<Typefaces>();
    let mut typefaces = plugin.lock();
    typefaces.is_plain = is_plain;
    ctx.set_fonts(fonts(is_plain, &typefaces.borrowed));
}

impl Plugin for Typefaces {
    fn debug_name(&self) -> &'static str {
        "typefaces"
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        let answer = self.answer.lock().ok().and_then(|mut answer| answer.take());
        match answer {
            Some(Some((file, index))) => {
                // It is kept for good, and egui would copy a font that it owned.
                self.borrowed
                    .push(Arc::new(FontData { index, ..FontData::from_static(file.leak()) }));
                self.sought.clear();
                ctx.set_fonts(fonts(self.is_plain, &self.borrowed));
                ctx.request_repaint();
                return;
            }
            Some(None) => self.settled.extend(self.sought.drain(..)),
            None => {}
        }
        if self.sought.is_empty() && self.searches < MOST_SEARCHES {
            output.shapes.iter().for_each(|clipped| self.note(ctx, &clipped.shape));
            if !self.sought.is_empty() {
                self.search(ctx);
            }
        }
    }
}

impl Typefaces {
    fn note(&mut self, ctx: &Context, shape: &Shape) {
        let text = match shape {
            Shape::Vec(shapes) => return shapes.iter().for_each(|shape| self.note(ctx, shape)),
            Shape::Text(text) if !text.galley.text().is_ascii() => text.galley.text(),
            _ => return,
        };
        for character in text.chars().filter(|character| !character.is_ascii()) {
            if self.settled.contains(&character) || self.sought.contains(&character) {
                continue;
            }
            let is_bare_mark = matches!(bidi_class(character), BidiClass::NSM | BidiClass::BN);
            let width =
                ctx.fonts_mut(|fonts| fonts.glyph_width(&Face::Body.sized(14.0), character));
            if is_bare_mark || width > 0.0 {
                self.settled.insert(character);
            } else {
                self.sought.push(character);
            }
        }
    }

    fn search(&mut self, ctx: &Context) {
        self.searches += 1;
        let held: usize = self.borrowed.iter().map(|data| data.font.len()).sum();
        let (answer, ctx) = (self.answer.clone(), ctx.clone());
        plafee_runtime::find_font(self.sought.clone(), MOST_BYTES - held, move |found| {
            if let Ok(mut answer) = answer.lock() {
                *answer = Some(found);
            }
            ctx.request_repaint();
        });
    }
}

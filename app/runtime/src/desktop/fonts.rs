//! The system's fonts, for scripts that the bundled ones lack.

use fontdb::{Database, FaceInfo, Stretch, Style, Weight};
use skrifa::{FontRef, MetadataProvider};

/// Looks, on a thread, for the font that draws most of `wanted` and is no larger than `limit`
/// bytes. `done` gets its file and its index there.
pub fn find_font(
    wanted: Vec<char>,
    limit: usize,
    done: impl FnOnce(Option<(Vec<u8>, u32)>) + Send + 'static,
) {
    std::thread::spawn(move || {
        let mut fonts = Database::new();
        fonts.load_system_fonts();
        done(best(&fonts, &wanted, limit));
    });
}

fn best(fonts: &Database, wanted: &[char], limit: usize) -> Option<(Vec<u8>, u32)> {
    let count = |face: &FaceInfo| {
        let count =
            |bytes: &[u8], index| drawn(bytes, index, wanted).filter(|_| bytes.len() <= limit);
        fonts.with_face_data(face.id, count).flatten().filter(|&count| count > 0)
    };
    let ranked = fonts.faces().filter_map(|face| Some((count(face)?, plainness(face), face.id)));
    let (_, _, id) = ranked.max_by_key(|(count, plainness, _)| (*count, *plainness))?;
    fonts.with_face_data(id, |bytes, index| (bytes.to_vec(), index))
}

/// How many of `wanted` have an outline. Emoji made of bitmaps or colour layers cannot be drawn.
fn drawn(bytes: &[u8], index: u32, wanted: &[char]) -> Option<usize> {
    let font = FontRef::from_index(bytes, index).ok()?;
    let (characters, outlines) = (font.charmap(), font.outline_glyphs());
    let has_bitmaps = !font.bitmap_strikes().is_empty();
    let is_drawn = |wanted: char| {
        characters.map(wanted).is_some_and(|glyph| {
            let bounds =
                font.glyph_metrics(skrifa::instance::Size::unscaled(), &[][..]).bounds(glyph);
            let is_blank = bounds.is_none_or(|bounds| bounds.x_max <= bounds.x_min);
            let is_picture = has_bitmaps && wanted >= '\u{1F000}';
            outlines.get(glyph).is_some() && !is_blank && !is_picture
        })
    };
    Some(wanted.iter().filter(|&&wanted| is_drawn(wanted)).count())
}

/// Higher for a face that looks at home in running text.
fn plainness(face: &FaceInfo) -> [bool; 5] {
    let is_named = |word| face.families.iter().any(|(family, _)| family.contains(word));
    [
        // It has a box for every character.
        !is_named("LastResort") && !is_named("Last Resort"),
        face.style == Style::Normal,
        face.weight == Weight::NORMAL && face.stretch == Stretch::Normal,
        ["Sans", "UI", "Gothic", "Hei"].into_iter().any(is_named),
        !face.monospaced,
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_font_that_draws_most_is_chosen_if_it_is_small_enough() {
        let mut fonts = Database::new();
        fonts.load_fonts_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../ui/fonts"));
        let widest = include_bytes!("../../../ui/fonts/JetBrainsMono-Regular.ttf");
        let wanted = ['A', 'Ж', '∀', '李'];
        assert!(best(&fonts, &wanted, usize::MAX).is_some_and(|(file, _)| file == widest));
        assert!(best(&fonts, &wanted, widest.len() - 1).is_some_and(|(file, _)| file != widest));
        assert_eq!(best(&fonts, &['李'], usize::MAX), None);
    }
}

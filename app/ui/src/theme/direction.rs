//! Right-to-left words among left-to-right ones.

use egui::{Color32, Context, FontId};
use unicode_bidi::{BidiClass, BidiInfo, Level, bidi_class};

/// egui shapes each Arabic or Hebrew word rightly, but lays the words out from left to right.
/// This puts them in the order that they are read in.
pub(crate) fn in_reading_order(text: String) -> String {
    if !has_leftward(&text) {
        return text;
    }
    let (bidi, mut ordered) = (BidiInfo::new(&text, Some(Level::ltr())), String::new());
    for paragraph in &bidi.paragraphs {
        let (levels, runs) = bidi.visual_runs(paragraph, paragraph.range.clone());
        for run in runs {
            if levels[run.start].is_ltr() {
                ordered += &text[run];
                continue;
            }
            let characters: Vec<char> = text[run].chars().collect();
            let is_in_word = |character| {
                is_leftward(character)
                    || matches!(bidi_class(character), BidiClass::NSM | BidiClass::BN)
            };
            let pieces = characters.chunk_by(|one, next| is_in_word(*one) && is_in_word(*next));
            ordered.extend(pieces.rev().flatten().map(|&character| mirrored(character)));
        }
    }
    ordered
}

/// [`in_reading_order`], for text that wraps. It is broken into lines first, since egui would put
/// its last words on top. The first line has less room, by `indent`.
pub(crate) fn in_reading_lines(
    ctx: &Context,
    text: &str,
    font: &FontId,
    room: f32,
    indent: f32,
) -> String {
    /// egui must find no line too long, however it rounds.
    const SLACK: f32 = 0.5;
    if !has_leftward(text) {
        return text.to_owned();
    }
    let space = ctx.fonts_mut(|fonts| fonts.glyph_width(font, ' '));
    let (mut lines, mut left) = (String::new(), room - indent);
    for word in text.split_inclusive([' ', '\n']) {
        let bare = word.trim_end().to_owned();
        let galley =
            ctx.fonts_mut(|it| it.layout_no_wrap(bare, font.clone(), Color32::PLACEHOLDER));
        let width = galley.size().x + SLACK;
        if width > left && lines.ends_with(' ') {
            lines.pop();
            lines.push('\n');
            left = room;
        }
        lines += word;
        left = if word.ends_with('\n') { room } else { left - width - space };
    }
    in_reading_order(lines)
}

fn is_leftward(character: char) -> bool {
    matches!(bidi_class(character), BidiClass::R | BidiClass::AL)
}

fn has_leftward(text: &str) -> bool {
    !text.is_ascii() && text.chars().any(is_leftward)
}

fn mirrored(character: char) -> char {
    let pairs = [('(', ')'), (')', '('), ('[', ']'), (']', '['), ('«', '»'), ('»', '«')];
    pairs.into_iter().find(|(one, _)| *one == character).map_or(character, |(_, other)| other)
}

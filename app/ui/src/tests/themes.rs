use egui::Color32;
use plafee_runtime::BuiltInTheme;

use crate::theme::{Theme, luminance};

fn every_theme() -> impl Iterator<Item = Theme> {
    let hues = (0..360_u16).map(|hue| Theme::built_in(BuiltInTheme::Rgb, f32::from(hue) / 360.0));
    Theme::SOLD.into_iter().chain([Theme::built_in(BuiltInTheme::BlackAndWhite, 0.0)]).chain(hues)
}

/// Each colour that text is written in, with each surface that it is written on.
fn pairs(theme: &Theme) -> Vec<(Color32, Color32)> {
    let accents = [theme.primary, theme.focus, theme.alert, theme.gold, theme.blue, theme.ember];
    let accents = accents.into_iter().chain((0..8).map(|seat| theme.seat(seat)));
    let rooms = [theme.background, theme.panel, theme.shade, theme.lit(theme.primary, 0.115)];
    let prose = [theme.text, theme.bright, theme.dim];
    let mut pairs = Vec::new();
    for accent in accents {
        // A button under the pointer, a filled one, and a seat's plate on its turn.
        pairs.extend([(accent, theme.lit(accent, 0.19)), (theme.background, accent)]);
        pairs.extend(prose.map(|ink| (ink, theme.lit(accent, 0.16))));
        pairs.extend(rooms.map(|ground| (accent, ground)));
    }
    for ground in rooms {
        pairs.extend(prose.map(|ink| (ink, ground)));
    }
    pairs.extend([theme.text, theme.bright, theme.gold].map(|ink| (ink, theme.felt)));
    pairs.extend([
        (theme.dim, theme.lit(theme.felt, 0.8)),
        (theme.bright, theme.lit(theme.focus, 0.35)),
    ]);
    pairs
}

fn faint_pairs(theme: &Theme) -> Vec<(Color32, Color32)> {
    let is_faint = |(ink, ground): &(Color32, Color32)| {
        let [ink, ground] = [ink, ground].map(|colour| luminance(*colour) + 0.05);
        ink.max(ground) / ink.min(ground) < 4.5
    };
    pairs(theme).into_iter().filter(is_faint).collect()
}

#[test]
fn text_stands_out_from_what_it_is_written_on_in_every_theme_and_at_every_hue() {
    for theme in every_theme() {
        assert_eq!(faint_pairs(&theme), [], "in {} with {:?}", theme.id, theme.primary);
    }
    let mut pure_blue = Theme::MODERN;
    pure_blue.primary = Color32::BLUE;
    assert_ne!(faint_pairs(&pure_blue), []);
}

#[test]
fn tables_stay_dark_in_every_theme() {
    for theme in every_theme() {
        let grounds = [theme.background, theme.panel, theme.felt];
        assert!(grounds.map(luminance).iter().all(|&light| light < 0.06), "{}", theme.id);
    }
}

#[test]
fn every_theme_that_the_shop_sells_has_its_colours() {
    let items =
        include_str!("../../../../schema/supabase/migrations/20261225001100_shop_items.sql");
    let sold =
        items.lines().filter(|line| line.trim().starts_with("('") && line.contains("'app_theme'"));
    let themes: Vec<_> = sold.map(|line| Theme::of_item(line.split('\'').nth(1)?)).collect();
    assert_eq!(themes.iter().flatten().count(), Theme::SOLD.len());
    assert_eq!(themes.len(), Theme::SOLD.len());
}

//! People's words and names, made safe to show.

use crate::Seat;

/// The names at a table, by seat.
#[derive(Clone, Copy, Debug)]
pub struct Names<'a>(pub &'a [String]);

impl<'a> Names<'a> {
    /// Total, because the seat may come from an untrusted host.
    pub fn of(self, seat: Seat) -> &'a str {
        self.0.get(usize::from(seat)).map_or("?", String::as_str)
    }
}

/// Drops control and text-direction characters, and leaves one space between words.
pub fn tidy(text: &str) -> String {
    let visible: String = text.chars().filter(|&c| c.is_whitespace() || !is_invisible(c)).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Joiners stay: emoji and several scripts need them.
fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{061C}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FEFF}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tidying_keeps_any_script_and_drops_what_steers_a_terminal() {
        assert_eq!(tidy("  Zoé \t 李\r\n"), "Zoé 李");
        assert_eq!(tidy("\u{1b}[2Ja\u{202E}b\u{0}"), "[2Jab");
        assert_eq!(tidy("\u{FEFF}\u{200B} "), "");
    }
}

//! Lines from a person or a program, of bounded length.

use std::io::{BufRead, Read};

use thiserror::Error;

/// In bytes.
const MAX_LINE: usize = 64 << 10;

#[derive(Debug, PartialEq, Eq, Error)]
pub(crate) enum BadLine {
    #[error("the line is longer than {MAX_LINE} bytes")]
    TooLong,
    #[error("the line is not UTF-8 text")]
    NotText,
}

/// Each line without its ending, byte-order mark or outer spaces. A bad line does not stop the next.
pub(crate) struct Lines<R> {
    reader: R,
    /// The rest of a line that was read up to a line feed, and has bare carriage returns in it.
    unread: std::vec::IntoIter<String>,
}

impl<R: BufRead> Lines<R> {
    pub(crate) fn new(reader: R) -> Self {
        Self { reader, unread: Vec::new().into_iter() }
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<String, BadLine>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(line) = self.unread.next() {
            return Some(Ok(line));
        }
        let mut bytes = Vec::new();
        self.reader
            .by_ref()
            .take(MAX_LINE as u64 + 1)
            .read_until(b'\n', &mut bytes)
            .ok()
            .filter(|&read| read > 0)?;
        if bytes.len() > MAX_LINE && !bytes.ends_with(b"\n") {
            self.reader.skip_until(b'\n').ok()?;
            return Some(Err(BadLine::TooLong));
        }
        let Some(text) = String::from_utf8(bytes).ok().filter(|text| !text.contains('\0')) else {
            return Some(Err(BadLine::NotText));
        };
        let lines = text
            .trim_start_matches('\u{FEFF}')
            .trim()
            .split('\r')
            .map(|line| line.trim().to_owned());
        self.unread = lines.collect::<Vec<_>>().into_iter();
        self.next()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_line_ending_works_and_a_bad_line_spares_the_rest() {
        let input = [
            b"\xEF\xBB\xBFone\r\n\n two \n\xFF\n".as_slice(),
            &[b'x'; 2 * MAX_LINE],
            b"\nthree\rfour",
        ]
        .concat();
        let lines: Vec<_> = Lines::new(input.as_slice()).collect();
        let line = |text: &str| Ok(text.to_owned());
        let bad = [Err(BadLine::NotText), Err(BadLine::TooLong)];
        assert_eq!(lines[..3], [line("one"), line(""), line("two")]);
        assert_eq!(lines[3..5], bad);
        assert_eq!(lines[5..], [line("three"), line("four")]);
    }
}

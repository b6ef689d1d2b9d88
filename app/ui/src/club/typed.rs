//! Numbers and times, as people type them in either language.

/// Thousands may be set apart, by a comma or any space.
pub(super) fn whole_number(text: &str) -> Option<u64> {
    let groups: Vec<&str> = text.trim().split(|c: char| c == ',' || c.is_whitespace()).collect();
    groups[1..].iter().all(|group| group.len() == 3).then(|| groups.concat().parse().ok())?
}

/// As `2027-01-31 18:30`, in no zone. A day alone stands for its midnight.
pub(super) fn time(text: &str) -> Option<String> {
    let parts = text.split(|c: char| "-/:hT".contains(c) || c.is_whitespace());
    let numbers = parts.filter(|it| !it.is_empty()).map(|part| part.parse().ok());
    let [year, month, day, hour, minute] = match numbers.collect::<Option<Vec<u16>>>()?[..] {
        [year, month, day] => [year, month, day, 0, 0],
        [year, month, day, hour] => [year, month, day, hour, 0],
        [year, month, day, hour, minute] => [year, month, day, hour, minute],
        _ => return None,
    };
    let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    let days = [31, 28 + u16::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    let last = *days.get(usize::from(month).checked_sub(1)?)?;
    ((2000..=9999).contains(&year) && (1..=last).contains(&day) && hour < 24 && minute < 60)
        .then(|| format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_people_write_them() {
        let read = [" 12 ", "1,500", "1 500", "10\u{202f}000 000", "007"].map(whole_number);
        assert_eq!(read, [12, 1500, 1500, 10_000_000, 7].map(Some));
        let wrong = ["", "1,5", "1.5", "-3", "12 1", "99999999999999999999", "ten"];
        assert_eq!(wrong.map(whole_number), [None; 7]);
    }

    #[test]
    fn a_time_is_one_that_exists_and_leaves_no_doubt() {
        assert_eq!(time(" 2027/3/1 ").as_deref(), Some("2027-03-01 00:00"));
        assert_eq!(time("2028-02-29  18h30").as_deref(), Some("2028-02-29 18:30"));
        assert_eq!(time("2027-01-31 18h").as_deref(), Some("2027-01-31 18:00"));
        let dates = ["", "2027-02-29", "01/03/2027", "2027-03", "2027-00-01", "soon"];
        for wrong in dates.into_iter().chain(["2027-03-01 24:00", "2027-03-01 18:30+02"]) {
            assert_eq!(time(wrong), None, "{wrong}");
        }
    }
}

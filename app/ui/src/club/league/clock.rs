//! The league's times, which are those of Paris for everyone, as its days are.

use plafee_club::league::Rules;

use crate::look::{Look, say};

const HOUR: i64 = 60;
const DAY: i64 = 24 * HOUR;

/// Days since 1 January 1970.
fn day_number(year: i64, month: i64, day: i64) -> i64 {
    // A year that starts in March has its leap day last.
    let (year, month) = if month < 3 { (year - 1, month + 9) } else { (year, month - 3) };
    365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day - 719_469
}

fn calendar(number: i64) -> [i64; 3] {
    let year =
        (1969 + number / 366..).find(|&year| day_number(year + 1, 1, 1) > number).unwrap_or(0);
    let month = (1..=12).rfind(|&month| day_number(year, month, 1) <= number).unwrap_or(1);
    [year, month, number - day_number(year, month, 1) + 1]
}

/// Minutes since 1970, of an ISO 8601 date or time.
fn minutes(time: &str) -> Option<i64> {
    let part =
        |text: &str, at: usize, digits: usize| text.get(at..at + digits)?.parse::<i64>().ok();
    let day = day_number(part(time, 0, 4)?, part(time, 5, 2)?, part(time, 8, 2)?);
    let of_day = |text: &str| Some(part(text, 1, 2)? * HOUR + part(text, 4, 2).unwrap_or(0));
    let clock = time.get(10..)?;
    let offset = clock.find(['+', '-']).and_then(|at| {
        Some(of_day(&clock[at..])? * if clock[at..].starts_with('-') { -1 } else { 1 })
    });
    Some(day * DAY + of_day(clock).unwrap_or(0) - offset.unwrap_or(0))
}

/// Days since 1970, of a date.
pub(super) fn days(date: &str) -> Option<i64> {
    Some(minutes(date)? / DAY)
}

/// "2026-12-01 18:30", which is also how a time is typed.
pub(super) fn in_paris(time: &str) -> String {
    let Some(utc) = minutes(time) else { return plafee_engines::tidy(time) };
    // Summer time runs from the last Sunday of March to that of October, from 01:00 UTC.
    let change = |month| {
        let last = day_number(calendar(utc / DAY)[0], month, 31);
        (last - (last + 4).rem_euclid(7)) * DAY + HOUR
    };
    let local = utc + if (change(3)..change(10)).contains(&utc) { 2 * HOUR } else { HOUR };
    let ([year, month, day], minute) = (calendar(local.div_euclid(DAY)), local.rem_euclid(DAY));
    format!("{year}-{month:02}-{day:02} {:02}:{:02}", minute / HOUR, minute % HOUR)
}

pub(super) fn day(look: &Look, time: &str) -> String {
    look.date(&in_paris(time))
}

/// "25 Dec 18:30".
pub(super) fn moment(look: &Look, time: &str) -> String {
    let (date, local) = (day(look, time), in_paris(time));
    let without_year = date.rsplit_once(' ').map_or("", |(start, _)| start);
    format!("{without_year} {}", local.get(11..).unwrap_or_default())
}

/// "4 days", "2 h 05" or "12 min".
pub(super) fn span(look: &Look, minutes: i64) -> String {
    let (hours, rest) = (minutes / HOUR, minutes % HOUR);
    match minutes {
        ..HOUR => say!(look, "league-minutes", minutes = minutes.max(1)),
        _ if minutes >= 2 * DAY => say!(look, "league-days", days = (minutes + DAY / 2) / DAY),
        _ if rest == 0 => say!(look, "league-hours", hours = hours),
        _ => format!("{} {rest:02}", say!(look, "league-hours", hours = hours)),
    }
}

pub(super) fn between(look: &Look, from: &str, to: &str) -> String {
    span(look, minutes(to).zip(minutes(from)).map_or(0, |(to, from)| to - from))
}

/// A date with or without a time, from the field named by `key`, as the club reads it.
pub(super) fn read(look: &Look, rules: &Rules, key: &str, typed: &str) -> Result<String, String> {
    let time = crate::club::typed::time(typed)
        .ok_or_else(|| say!(look, "league-not-a-date", field = say!(look, key)))?;
    Ok(format!("{time} {}", rules.time_zone))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_those_of_paris_in_winter_and_in_summer() {
        let times = [
            ("2026-11-30T23:00:00+00:00", "2026-12-01 00:00"),
            ("2028-02-28T20:15:59.25-03:30", "2028-02-29 00:45"),
            ("2026-12-31T23:30:00Z", "2027-01-01 00:30"),
            ("2027-03-28T00:59:00+00:00", "2027-03-28 01:59"),
            ("2027-03-28T01:00:00+00:00", "2027-03-28 03:00"),
            ("2027-10-31T02:59:00+02:00", "2027-10-31 02:59"),
            ("2027-10-31T01:00:00+00:00", "2027-10-31 02:00"),
        ];
        assert_eq!(times.map(|(time, _)| in_paris(time)), times.map(|(_, local)| local));
        assert_eq!(days("1970-01-02"), Some(1));
    }
}

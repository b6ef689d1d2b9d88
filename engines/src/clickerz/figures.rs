//! Large numbers in a few characters.

/// How a language writes numbers. They are whole up to 999,999, then have three digits and a
/// suffix, and past the last suffix a power of ten.
#[derive(Clone, Copy, Debug)]
pub struct Notation {
    decimal: &'static str,
    group: &'static str,
    /// For millions, and each thousandfold after.
    suffixes: &'static [&'static str],
}

impl Notation {
    pub const ENGLISH: Self =
        Self { decimal: ".", group: ",", suffixes: &["M", "B", "T", "Qa", "Qi"] };
    pub const FRENCH: Self = Self {
        decimal: ",",
        group: "\u{a0}",
        suffixes: &["\u{a0}M", "\u{a0}Md", "\u{a0}Bn", "\u{a0}Bd", "\u{a0}Tn"],
    };

    /// Rounded down.
    pub fn balance(&self, value: f64) -> String {
        self.write(value, f64::floor)
    }

    /// Rounded up, except for the last bit of a product such as 1,000 x 0.9 x 0.9.
    pub fn price(&self, value: f64) -> String {
        self.write(value, |digits| (digits * (1.0 - 1e-14)).ceil())
    }

    /// Rounded to the nearest, with a tenth under 1,000.
    pub fn rate(&self, value: f64) -> String {
        let tenths = (value * 10.0).round() as u64;
        match (tenths / 10, tenths % 10) {
            (whole @ ..1000, tenth @ 1..) => format!("{whole}{}{tenth}", self.decimal),
            _ => self.write(value, f64::round),
        }
    }

    fn write(&self, value: f64, round: fn(f64) -> f64) -> String {
        let value = value.clamp(0.0, f64::MAX);
        match round(value) as u64 {
            whole @ ..1000 => return whole.to_string(),
            whole @ 1000..1_000_000 => {
                return format!("{}{}{:03}", whole / 1000, self.group, whole % 1000);
            }
            _ => {}
        }
        // The first power of ten that leaves three digits once they are rounded.
        let leading = |power: usize| round(value / 10f64.powf(power as f64 - 2.0));
        let power = (6..308).find(|&power| leading(power) < 1000.0).unwrap_or(308);
        let digits = leading(power).max(100.0).to_string();
        let (whole, suffix) = match self.suffixes.get(power / 3 - 2) {
            Some(suffix) => (power % 3 + 1, (*suffix).to_owned()),
            None => (1, format!("e{power}")),
        };
        let (whole, fraction) = digits.split_at(whole);
        let point = if fraction.is_empty() { "" } else { self.decimal };
        format!("{whole}{point}{fraction}{suffix}")
    }
}

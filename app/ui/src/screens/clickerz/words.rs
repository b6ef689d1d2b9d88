//! The marsh's numbers, spans of time and sentences, in the player's language.

use plafee_engines::Millis;
use plafee_engines::clickerz::{
    Achievement, BALANCE, BuildError, Effect, Fault, Marsh, Metric, Notation, SaveError,
};
use plafee_runtime::MarshTrouble;

use crate::look::{Language, Look, say};

impl Look {
    fn notation(&self) -> Notation {
        match self.language {
            Language::English => Notation::ENGLISH,
            Language::French => Notation::FRENCH,
        }
    }

    pub(super) fn amount(&self, value: f64) -> String {
        self.notation().balance(value)
    }

    pub(super) fn price(&self, value: f64) -> String {
        self.notation().price(value)
    }

    pub(super) fn rate(&self, value: f64) -> String {
        self.notation().rate(value)
    }

    /// With up to two decimals.
    pub(super) fn factor(&self, value: f64) -> String {
        let digits = ((value * 100.0).round() / 100.0).to_string();
        if self.language == Language::French { digits.replace('.', ",") } else { digits }
    }

    /// In its two largest units.
    pub(super) fn span(&self, millis: Millis) -> String {
        let seconds = millis / 1000;
        let (units, large, small) = match seconds {
            ..60 => (["s", "s"], seconds, 0),
            60..3600 => (["min", "s"], seconds / 60, seconds % 60),
            3600..86_400 => (["h", "min"], seconds / 3600, seconds / 60 % 60),
            _ => (["d", "h"], seconds / 86_400, seconds / 3600 % 24),
        };
        let part = |unit, count: u64| say!(self, format!("clickerz-unit-{unit}"), count = count);
        match small {
            0 => part(units[0], large),
            _ => format!("{} {}", part(units[0], large), part(units[1], small)),
        }
    }

    /// The name of anything in the balance table.
    pub(super) fn named(&self, id: &str) -> String {
        say!(self, format!("clickerz-{id}"))
    }

    /// Such as "Generation 4 · Wriggler".
    pub(super) fn lineage(&self, marsh: &Marsh) -> String {
        let title = self.named(marsh.milestones().last().map_or("keeper", |it| it.title));
        say!(self, "clickerz-standing", number = marsh.save().generations + 1, title = title)
    }

    pub(super) fn effect(&self, effect: Effect) -> String {
        let by =
            |key: &str, by: f64| say!(self, format!("clickerz-effect-{key}"), by = self.factor(by));
        let tiers = |is_in: &dyn Fn(usize) -> bool| {
            let kinds = BALANCE.generators.iter().enumerate().filter(|(tier, _)| is_in(*tier));
            self.list(kinds.map(|(_, kind)| self.named(kind.id)))
        };
        match effect {
            Effect::Click(factor) => by("click", factor),
            Effect::Share(share) => by("share", 100.0 * share),
            Effect::AutoClicks(clicks) => by("auto", clicks),
            Effect::Output(factors) if !factors.contains(&1.0) => by("output", factors[0]),
            Effect::Output(factors) => {
                let factor = self.factor(factors.into_iter().fold(1.0, f64::max));
                format!("{} ×{factor}", tiers(&|tier| factors[tier] > 1.0))
            }
            Effect::PerAchievement(bonus) => by("achievement", 100.0 * bonus),
            Effect::PerType(bonus) => by("type", 100.0 * bonus),
            Effect::Global(factor) => by("global", factor),
            Effect::EarlyLake => say!(self, "clickerz-effect-lake"),
            Effect::GeneratorPrices(factor) => by("prices", factor),
            Effect::UpgradePrices(factor) => by("upgrades", factor),
            Effect::StartTadpoles(tadpoles) => by("tadpoles", tadpoles),
            Effect::StartOwned(owned) => {
                let kinds = tiers(&|tier| owned[tier] > 0);
                say!(self, "clickerz-effect-gift", count = owned[0], kinds = kinds)
            }
            Effect::OfflineHold(share) => by("hold", 100.0 * share),
            Effect::OfflineCap(cap) => by("cap", 100.0 * cap),
            Effect::OfflineWindow(more) => {
                say!(self, "clickerz-effect-window", span = self.span(more))
            }
        }
    }

    /// Its family's name, with its step if there are several.
    pub(super) fn achievement(&self, achievement: &Achievement) -> String {
        let step = |(family, step): (_, &str)| {
            let numeral = ["I", "II", "III", "IV"].get(step.parse::<usize>().ok()? - 1)?;
            Some(format!("{} {numeral}", self.named(family)))
        };
        let id = achievement.id;
        id.rsplit_once('_').and_then(step).unwrap_or_else(|| self.named(id))
    }

    pub(super) fn goal(&self, achievement: &Achievement) -> String {
        let key = match achievement.metric {
            Metric::Clicks => "clicks",
            Metric::Tadpoles => "tadpoles",
            Metric::Generators => "generators",
            Metric::Output => "output",
            Metric::Generations => "generations",
            Metric::Capstones => "capstones",
            Metric::Convergence => "omega",
            Metric::Types => "types",
            Metric::HoursAway => "away",
            Metric::QuickRuns => "quick",
        };
        let (count, span) = (achievement.goal, self.span(BALANCE.quick_run));
        let key = format!("clickerz-goal-{key}");
        say!(self, key, goal = self.amount(count), count = count, span = span)
    }

    /// Why a purchase or a command was not carried out.
    pub(super) fn marsh_fault(&self, fault: Fault) -> String {
        let key = match fault {
            Fault::Locked => "locked",
            Fault::NotEnoughTadpoles => "tadpoles",
            Fault::NotEnoughDna => "dna",
            Fault::EmptyTree => "empty-tree",
            Fault::RunTooSmall | Fault::RunTooShort => "run",
            Fault::Waiting => "waiting",
            _ => "other",
        };
        say!(self, format!("clickerz-fault-{key}"))
    }

    pub(super) fn marsh_trouble(&self, trouble: &MarshTrouble) -> String {
        match trouble {
            MarshTrouble::Club(fault) => self.club_error(fault),
            MarshTrouble::File(fault) => self.storage_error(fault),
            MarshTrouble::Save(SaveError::Newer(version)) => {
                say!(self, "clickerz-newer", version = *version)
            }
            MarshTrouble::Save(SaveError::Damaged(_)) => say!(self, "clickerz-damaged"),
        }
    }

    pub(super) fn build_error(&self, fault: BuildError) -> String {
        let (key, part) = match fault {
            BuildError::NotABuild => ("none", String::new()),
            BuildError::Version(version) => ("version", version.to_string()),
            BuildError::Missing(letter) => ("missing", letter.into()),
            BuildError::Unreadable(letter) => ("unreadable", letter.into()),
            BuildError::Trailing => ("trailing", String::new()),
            BuildError::TooManyNodes(letter) => ("nodes", letter.into()),
            BuildError::RankBeforeCapstone(letter) => ("capstone", letter.into()),
            BuildError::RankTooHigh(letter) => ("rank", letter.into()),
            BuildError::NoSuchTier => ("tier", String::new()),
            BuildError::TierOutOfReach(tier) => ("reach", self.named(tier)),
        };
        say!(self, format!("clickerz-build-{key}"), part = part)
    }
}

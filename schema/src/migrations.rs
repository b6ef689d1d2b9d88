//! The files of `supabase/migrations`, embedded.

#[derive(Debug, PartialEq, Eq)]
pub struct Migration {
    /// `<timestamp>_<subject>`, as its file is named.
    pub name: &'static str,
    pub sql: &'static str,
}

const TIMESTAMP_DIGITS: usize = 14;

impl Migration {
    pub fn version(&self) -> &'static str {
        &self.name[..TIMESTAMP_DIGITS]
    }

    pub fn subject(&self) -> &'static str {
        &self.name[TIMESTAMP_DIGITS + 1..]
    }
}

macro_rules! embed {
    ($($name:literal,)*) => {
        &[$(Migration {
            name: $name,
            sql: include_str!(concat!("../supabase/migrations/", $name, ".sql")),
        }),*]
    };
}

/// Oldest first.
pub static MIGRATIONS: &[Migration] = embed![
    "20261225000100_foundation",
    "20261225000150_checks",
    "20261225000200_profiles",
    "20261225000250_rate_limits",
    "20261225000260_notifications",
    "20261225000280_admins",
    "20261225000300_device_keys",
    "20261225000400_avatars",
    "20261225000410_catalogue_images",
    "20261225000500_games",
    "20261225000550_tallies",
    "20261225000600_results",
    "20261225000620_friendships",
    "20261225000630_group_tables",
    "20261225000700_standings",
    "20261225000800_progress",
    "20261225000900_fees",
    "20261225001000_referrals",
    "20261225001100_shop_items",
    "20261225001150_badges",
    "20261225001200_trophy_list",
    "20261225001250_events",
    "20261225001300_trophies",
    "20261225001400_reports",
    "20261225001500_record_game_result",
    "20261225001600_shop",
    "20261225001700_player_pages",
    "20261225001800_leaderboards",
    "20261225001890_trophy_counts",
    "20261225001900_trophy_hall",
    "20261225001905_inbox",
    "20261225001910_presence",
    "20261225001912_channels",
    "20261225001915_friends",
    "20261225001920_public_tables",
    "20261225001925_group_chat",
    "20261225001930_groups",
    "20261225001935_group_members",
    "20261225001940_moderation",
    "20261225001945_questions",
    "20261225001950_admin",
    "20261225001952_statistics",
    "20261225001954_admin_players",
    "20261225001956_admin_trophies",
    "20261225001958_admin_badges",
    "20261225001960_admin_economy",
    "20261225001962_admin_events",
    "20261225001964_admin_moderation",
    "20261225001966_admin_disputes",
    "20261225001968_god_mode",
    "20261225002000_export_and_deletion",
    "20261225002100_clickerz_balance",
    "20261225002110_clickerz_marsh",
    "20261225002120_clickerz_snapshots",
    "20261225002130_clickerz_commands",
    "20261225002140_clickerz_calls",
    "20261225003001_league_rules",
    "20261225003002_league_seasons",
    "20261225003003_league_tables",
    "20261225003004_league_flakes",
    "20261225003005_league_codes",
    "20261225003006_league_games",
    "20261225003007_league_boosters",
    "20261225003008_league_subs",
    "20261225003009_league_duels",
    "20261225003010_league_members",
    "20261225003011_league_twitch",
    "20261225003012_league_pages",
    "20261225003013_league_overlays",
    "20261225003014_league_admin",
];

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn every_file_is_embedded_in_order() {
        let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/supabase/migrations"));
        let mut files: Vec<_> =
            folder.unwrap().map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
        files.sort();
        let embedded: Vec<_> = MIGRATIONS.iter().map(|m| format!("{}.sql", m.name)).collect();
        assert_eq!(embedded, files);
        assert!(MIGRATIONS.is_sorted_by(|a, b| a.version() < b.version()));
    }

    #[test]
    fn every_migration_can_be_quoted_in_the_script() {
        for migration @ Migration { name, sql } in MIGRATIONS {
            let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_';
            assert!(migration.version().chars().all(|c| c.is_ascii_digit()), "{name}");
            assert!(name.chars().all(is_plain), "{name}");
            assert!(!sql.contains("$step$") && !sql.contains("$migration$"), "{name}");
        }
    }
}

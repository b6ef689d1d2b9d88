//! The club's database: its migrations, and two ways to apply them.
//!
//! [`apply`], the [`script`] and `supabase db push` note what they have applied in the same table,
//! so any of them can follow another. The database must already have Supabase's roles and its
//! `auth` and `storage` schemas, or the hub's stand-ins for them.

mod migrations;

use thiserror::Error;
use tokio_postgres::Client;

pub use migrations::{MIGRATIONS, Migration};

/// Waits for anyone else who is migrating, and makes the table that Supabase's CLI keeps.
const PREAMBLE: &str = "\
set local client_min_messages = warning;
select pg_advisory_xact_lock(hashtext('plafee'), hashtext('migrations'));
create schema if not exists supabase_migrations;
create table if not exists supabase_migrations.schema_migrations (
  version text primary key,
  statements text[],
  name text
);
";

#[derive(Debug, Error)]
pub enum SchemaError {
    #[error("the database has migration {0}, from a newer PLAFEE: update this one")]
    Newer(String),
    #[error("migration {name} failed, and the database was left as it was")]
    Migration { name: &'static str, source: tokio_postgres::Error },
    #[error("cannot read or note the database's migrations")]
    Database(#[from] tokio_postgres::Error),
}

/// Applies the migrations that the database lacks, in order and all or none. Returns them.
pub async fn apply(client: &mut Client) -> Result<Vec<&'static Migration>, SchemaError> {
    let transaction = client.transaction().await?;
    transaction.batch_execute(PREAMBLE).await?;
    let versions = "select version from supabase_migrations.schema_migrations order by version";
    let rows = transaction.query(versions, &[]).await?;
    let applied: Vec<&str> = rows.iter().map(|row| row.get(0)).collect();
    if let Some(&last) = applied.last()
        && MIGRATIONS.iter().all(|known| known.version() < last)
    {
        return Err(SchemaError::Newer(last.to_owned()));
    }

    let missing: Vec<_> =
        MIGRATIONS.iter().filter(|migration| !applied.contains(&migration.version())).collect();
    for migration in &missing {
        let done = transaction.batch_execute(migration.sql).await;
        done.map_err(|source| SchemaError::Migration { name: migration.name, source })?;
        transaction.batch_execute(&note(migration)).await?;
    }
    transaction.commit().await?;
    Ok(missing)
}

/// The whole club as one transaction for a SQL editor. It skips what is already applied, so it is
/// also how a club is upgraded.
pub fn script() -> String {
    script_of(MIGRATIONS.iter())
}

/// The [`script`] of the club as it was when `version` was its last migration.
pub fn script_up_to(version: &str) -> Result<String, SchemaError> {
    let last = MIGRATIONS.iter().position(|known| known.version() == version);
    let last = last.ok_or_else(|| SchemaError::Newer(version.to_owned()))?;
    Ok(script_of(MIGRATIONS[..=last].iter()))
}

fn script_of<'a>(migrations: impl Iterator<Item = &'a Migration>) -> String {
    let steps: String = migrations.map(step).collect();
    format!(
        "-- The PLAFEE club. It is safe to run this again.\nbegin;\n{PREAMBLE}{steps}\n\
         notify pgrst, 'reload schema';\ncommit;\n"
    )
}

fn step(migration: &Migration) -> String {
    let Migration { name, sql } = migration;
    let (version, note) = (migration.version(), note(migration));
    format!(
        "
-- {name}
do $step$ begin
if not exists (select from supabase_migrations.schema_migrations where version = '{version}') then
execute $migration$
{sql}$migration$;
{note}
end if;
end $step$;
"
    )
}

fn note(migration: &Migration) -> String {
    format!(
        "insert into supabase_migrations.schema_migrations (version, name) values ('{}', '{}');",
        migration.version(),
        migration.subject()
    )
}

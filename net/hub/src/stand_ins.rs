//! What the migrations expect of Supabase, for a database that is not on Supabase.

use plafee_schema::SchemaError;
use thiserror::Error;
use tokio_postgres::Client;

pub(crate) const STAND_INS: [&str; 4] = [
    include_str!("stand_ins/roles.sql"),
    include_str!("stand_ins/auth.sql"),
    include_str!("stand_ins/storage.sql"),
    include_str!("stand_ins/realtime.sql"),
];
pub(crate) const HUB: &str = include_str!("stand_ins/hub.sql");
const LOCK: &str = "set local client_min_messages = warning;
    select pg_advisory_xact_lock(hashtext('plafee'), hashtext('stand-ins'))";

#[derive(Debug, Error)]
pub enum PrepareError {
    #[error("this database is Supabase's and needs no hub: give the app its URL and key instead")]
    OnSupabase,
    #[error("cannot create the roles and the auth, storage and realtime schemas")]
    StandIns(#[from] tokio_postgres::Error),
    #[error(transparent)]
    Schema(#[from] SchemaError),
}

/// Brings a database, empty or not, up to this version of the club.
pub async fn prepare(client: &mut Client) -> Result<(), PrepareError> {
    install_stand_ins(client).await?;
    for migration in plafee_schema::apply(client).await? {
        tracing::debug!(migration.name, "applied a migration");
    }
    Ok(())
}

/// As [`prepare`], with the tables that only a hub has.
pub(crate) async fn prepare_hub(client: &mut Client) -> Result<(), PrepareError> {
    prepare(client).await?;
    Ok(client.batch_execute(&format!("{LOCK};{HUB}")).await?)
}

/// Makes a database look like an empty Supabase project. It can be repeated, and takes a role
/// that may create roles.
pub async fn install_stand_ins(client: &mut Client) -> Result<(), PrepareError> {
    let transaction = client.transaction().await?;
    let is_supabase = "select to_regrole('supabase_auth_admin') is not null";
    if transaction.query_one(is_supabase, &[]).await?.get(0) {
        return Err(PrepareError::OnSupabase);
    }
    transaction.batch_execute(LOCK).await?;
    for sql in STAND_INS {
        transaction.batch_execute(sql).await?;
    }
    Ok(transaction.commit().await?)
}

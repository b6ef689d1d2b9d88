//! What a caller may do on a channel. As on Supabase, it is what the policies of
//! `realtime.messages` let them do with a trial row, which is then rolled back.

use deadpool_postgres::Pool;
use tokio_postgres::error::SqlState;

use crate::gateway::Refusal;
use crate::gateway::caller::Caller;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Hearing {
    pub(super) broadcasts: bool,
    pub(super) presence: bool,
}

/// `name` is the topic without its `realtime:`.
pub(super) async fn hearing(
    trials: &Pool,
    caller: &Caller,
    name: &str,
) -> Result<Hearing, Refusal> {
    let mut client = trials.get().await?;
    let trial = client.transaction().await?;
    let planted = "with planted as (
            insert into realtime.messages (topic, extension, private)
            values ($1, 'broadcast', true), ($1, 'presence', true) returning id
        )
        select array_agg(id)::text, set_config('realtime.topic', $1, true) from planted";
    let ids: String =
        trial.query_one(&trial.prepare_cached(planted).await?, &[&name]).await?.get(0);
    caller.assume(&trial).await?;
    let seen = "select extension from realtime.messages where id = any ($1::text::uuid[])";
    let seen = trial.query(&trial.prepare_cached(seen).await?, &[&ids]).await?;
    trial.rollback().await?;
    let sees = |extension: &str| seen.iter().any(|row| row.get::<_, &str>(0) == extension);
    Ok(Hearing { broadcasts: sees("broadcast"), presence: sees("presence") })
}

/// `extension` is `broadcast` or `presence`.
pub(super) async fn may_send(
    trials: &Pool,
    caller: &Caller,
    name: &str,
    extension: &str,
) -> Result<bool, Refusal> {
    let mut client = trials.get().await?;
    let trial = caller.begin(&mut client).await?;
    let topic = trial.prepare_cached("select set_config('realtime.topic', $1, true)").await?;
    trial.execute(&topic, &[&name]).await?;
    let insert = "insert into realtime.messages (topic, extension, private) values ($1, $2, true)";
    let inserted = trial.execute(&trial.prepare_cached(insert).await?, &[&name, &extension]).await;
    trial.rollback().await?;
    match inserted {
        Err(error) if error.code() == Some(&SqlState::INSUFFICIENT_PRIVILEGE) => Ok(false),
        inserted => Ok(inserted? == 1),
    }
}

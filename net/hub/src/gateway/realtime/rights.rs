//! Asking the database what a caller may do on a channel.

use deadpool_postgres::{Hook, HookError, Pool};

use crate::Database;
use crate::gateway::caller::Caller;
use crate::gateway::{Refusal, pool};

const AT_ONCE: usize = 4;
/// A trial keeps nothing, so it need not wait for the disk. Its table looks empty to the planner, but
/// is full of dead rows.
const SETTINGS: &str = "set statement_timeout = '8s'; set synchronous_commit = off;
    set enable_seqscan = off; set jit = off";

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Hearing {
    pub(super) broadcasts: bool,
    pub(super) presence: bool,
}

/// It has connections of its own, so that a rush of joins delays no call. A `name` is a topic
/// without its `realtime:`.
pub(super) struct Policies(Pool);

impl Policies {
    pub(super) fn of(database: &Database) -> Self {
        let set_up = Hook::async_fn(|client, _| {
            Box::pin(async { client.batch_execute(SETTINGS).await.map_err(HookError::Backend) })
        });
        let pool = pool(database.as_owner(), AT_ONCE).post_create(set_up);
        Self(pool.build().expect("the pool has a runtime"))
    }

    pub(super) async fn hearing(&self, caller: &Caller, name: &str) -> Result<Hearing, Refusal> {
        let allowed = self.try_channel(caller, name, None).await?;
        let hears = |extension: &str| allowed.iter().any(|it| it == extension);
        Ok(Hearing { broadcasts: hears("broadcast"), presence: hears("presence") })
    }

    /// `extension` is `broadcast` or `presence`.
    pub(super) async fn may_send(
        &self,
        caller: &Caller,
        name: &str,
        extension: &str,
    ) -> Result<bool, Refusal> {
        Ok(!self.try_channel(caller, name, Some(extension)).await?.is_empty())
    }

    async fn try_channel(
        &self,
        caller: &Caller,
        name: &str,
        sending: Option<&str>,
    ) -> Result<Vec<String>, Refusal> {
        let (client, (role, claims)) = (self.0.get().await?, caller.role_and_claims());
        let trial = client.prepare_cached("select hub.try_channel($1, $2, $3, $4)").await?;
        Ok(client.query_one(&trial, &[&role, &claims, &name, &sending]).await?.get(0))
    }
}

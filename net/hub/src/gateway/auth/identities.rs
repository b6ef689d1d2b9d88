//! The Twitch identities of accounts, stored as Supabase stores them.

use axum::extract::{Path, State};
use axum::http::HeaderMap;
use deadpool_postgres::Transaction;
use serde_json::json;

use super::sessions;
use super::twitch::TwitchUser;
use crate::gateway::{Refusal, Reply, Shared, json_reply};

pub(super) async fn settings(State(gateway): Shared) -> Reply {
    Ok(json_reply(json!({
        "external": {"email": true, "twitch": gateway.auth.twitch.is_some()},
        "disable_signup": false, "mailer_autoconfirm": gateway.auth.mailer.is_none(),
    })))
}

/// Returns the account of this Twitch user: the one they had, the one to be linked, or a new one.
pub(super) async fn enter(
    transaction: &Transaction<'_>,
    user: &TwitchUser,
    linking: Option<String>,
) -> Result<String, Refusal> {
    let turn = "select pg_advisory_xact_lock(hashtext('twitch'), hashtext($1))";
    transaction.execute(turn, &[&user.id]).await?;
    let find =
        "select user_id::text from auth.identities where provider = 'twitch' and provider_id = $1";
    let known = transaction.query_opt(find, &[&user.id]).await?.map(|row| row.get::<_, String>(0));
    let email = user.email.as_deref().filter(|email| !email.is_empty()).map(str::to_lowercase);
    let account = match (known, linking) {
        (Some(known), Some(linking)) if known != linking => {
            let taken = "Identity is already linked to another user";
            return Err(Refusal::new(422, "identity_already_exists", taken));
        }
        (Some(account), _) => account,
        (None, Some(account)) => {
            refuse_a_second(transaction, &account).await?;
            account
        }
        (None, None) => create(transaction, email.as_deref()).await?,
    };
    let data =
        json!({"sub": user.id, "name": user.login, "nickname": user.display_name, "email": email});
    let store = "insert into auth.identities (user_id, provider, provider_id, identity_data, last_sign_in_at)
        select id, 'twitch', $2, $3::text::jsonb, now() from auth.users where id = $1::text::uuid
        on conflict (provider_id, provider) do update
        set identity_data = excluded.identity_data, last_sign_in_at = now(), updated_at = now()";
    if transaction.execute(store, &[&account, &user.id, &data.to_string()]).await? == 0 {
        return Err(Refusal::new(403, "user_not_found", "The account no longer exists"));
    }
    list_providers(transaction, &account).await?;
    Ok(account)
}

/// The Account tab shows one Twitch identity, so a second would be a way in that its owner never sees.
async fn refuse_a_second(transaction: &Transaction<'_>, account: &str) -> Result<(), Refusal> {
    let turn = "select from auth.users where id = $1::text::uuid for no key update";
    transaction.execute(turn, &[&account]).await?;
    let held = "select from auth.identities where user_id = $1::text::uuid and provider = 'twitch'";
    if transaction.execute(held, &[&account]).await? > 0 {
        let one = "This account is linked to another Twitch account";
        return Err(Refusal::new(422, "identity_already_exists", one));
    }
    Ok(())
}

/// Supabase would join an account that has the same address. A hub may never have checked that
/// address, so its owner signs in first, and links Twitch from there.
async fn create(transaction: &Transaction<'_>, email: Option<&str>) -> Result<String, Refusal> {
    let unclaimed = "delete from auth.users where email = $1 and email_confirmed_at is null";
    transaction.execute(unclaimed, &[&email]).await?;
    let insert = r#"insert into auth.users (email, email_confirmed_at, raw_app_meta_data)
        values ($1, now(), '{"provider": "twitch"}') on conflict (email) do nothing returning id::text"#;
    let made = transaction.query_opt(insert, &[&email]).await?;
    let taken = || Refusal::new(422, "email_exists", "An account has this address already");
    Ok(made.ok_or_else(taken)?.get(0))
}

async fn list_providers(transaction: &Transaction<'_>, account: &str) -> Result<(), Refusal> {
    let list = "update auth.users u set updated_at = now(), raw_app_meta_data = raw_app_meta_data
        || jsonb_build_object('providers', array(
            select distinct provider from auth.identities where user_id = u.id order by 1
        )) where id = $1::text::uuid";
    transaction.execute(list, &[&account]).await?;
    Ok(())
}

pub(super) async fn unlink(
    State(gateway): Shared,
    Path(identity): Path<String>,
    headers: HeaderMap,
) -> Reply {
    let account = sessions::live(&gateway, &headers).await?.sub;
    let mut client = gateway.owner.get().await?;
    let transaction = client.transaction().await?;
    let lock = "select from auth.identities where user_id = $1::text::uuid for update";
    if transaction.execute(lock, &[&account]).await? < 2 {
        let only = "An account keeps at least one identity";
        return Err(Refusal::new(422, "single_identity_not_deletable", only));
    }
    let remove = "delete from auth.identities
        where user_id = $1::text::uuid and id::text = $2 and provider = 'twitch'";
    if transaction.execute(remove, &[&account, &identity]).await? == 0 {
        return Err(Refusal::new(422, "identity_not_found", "No such Twitch identity is linked"));
    }
    list_providers(&transaction, &account).await?;
    transaction.commit().await?;
    Ok(json_reply("{}"))
}

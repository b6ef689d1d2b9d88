//! Signing in and out, and refresh tokens.
//!
//! The database holds only the digests of refresh tokens. Each token is derived from the one before
//! with the hub's secret, so a client whose answer was lost can be given the same one again.

use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use deadpool_postgres::{GenericClient, Transaction};
use serde::Deserialize;
use serde_json::json;

use super::{flows, query_value, user};
use crate::gateway::caller::Caller;
use crate::gateway::signer::{Claims, unix_time};
use crate::gateway::{Gateway, Refusal, Reply, Shared, json_reply, random, read_json};

const ACCESS_SECONDS: u64 = 3600;

pub(super) async fn grant(State(gateway): Shared, request: Request) -> Reply {
    #[derive(Deserialize)]
    struct Password {
        email: String,
        password: String,
    }
    #[derive(Deserialize)]
    struct Refresh {
        refresh_token: String,
    }
    let source = gateway.auth.source(&request);
    let grant_type = query_value(&request, "grant_type");
    match grant_type.as_deref() {
        Some("password") => {
            gateway.auth.sign_ins.spend(source)?;
            let Password { email, password } = read_json(request.into_body()).await?;
            sign_in(&gateway, &email.trim().to_lowercase(), password).await
        }
        Some("refresh_token") => {
            gateway.auth.refreshes.spend(source)?;
            let Refresh { refresh_token } = read_json(request.into_body()).await?;
            refresh(&gateway, refresh_token).await
        }
        Some("pkce") => {
            gateway.auth.sign_ins.spend(source)?;
            flows::grant(&gateway, request).await
        }
        _ => Err(Refusal::new(400, "validation_failed", "A hub knows no such grant_type")),
    }
}

async fn sign_in(gateway: &Gateway, email: &str, password: String) -> Reply {
    let wrong = || Refusal::new(400, "invalid_credentials", "Invalid login credentials");
    let find = "select encrypted_password from auth.users where email = $1";
    let found = gateway.owner.get().await?.query_opt(find, &[&email]).await?;
    let stored: Option<String> = found.and_then(|row| row.get(0));
    if !gateway.auth.hasher.matches(password, stored.clone()).await? {
        return Err(wrong());
    }
    let mut client = gateway.owner.get().await?;
    let transaction = client.transaction().await?;
    // The password may have been changed while it was being checked.
    let lock = "select id::text, email_confirmed_at is not null from auth.users
        where email = $1 and encrypted_password = $2 for no key update";
    let account = transaction.query_opt(lock, &[&email, &stored]).await?.ok_or_else(wrong)?;
    if !account.get::<_, bool>(1) {
        return Err(Refusal::new(400, "email_not_confirmed", "Email not confirmed"));
    }
    let reply = open(gateway, &transaction, account.get(0)).await?;
    transaction.commit().await?;
    Ok(reply)
}

/// Starts a session, and gives its first tokens.
pub(super) async fn open(gateway: &Gateway, transaction: &Transaction<'_>, account: &str) -> Reply {
    let start =
        "with seen as (update auth.users set last_sign_in_at = now() where id = $1::text::uuid)
        insert into auth.sessions (user_id) values ($1::text::uuid) returning id::text";
    let session: String = transaction.query_one(start, &[&account]).await?.get(0);
    let token = data_encoding::BASE64URL_NOPAD.encode(&random::<32>());
    store(gateway, transaction, &session, &token).await?;
    tokens(gateway, transaction, account, session, &token).await
}

async fn refresh(gateway: &Gateway, mut token: String) -> Reply {
    let digest = |token: &str| gateway.signer.digest("stored", token);
    let next = |token: &str| gateway.signer.digest("next", token);
    let mut client = gateway.owner.get().await?;
    let transaction = client.transaction().await?;
    let lock = "select id::text, user_id::text from auth.sessions
        where id = (select session_id from auth.refresh_tokens where token = $1) for update";
    let unknown = || Refusal::new(400, "refresh_token_not_found", "Invalid Refresh Token");
    let found = transaction.query_opt(lock, &[&digest(&token)]).await?.ok_or_else(unknown)?;
    let (session, account): (String, String) = (found.get(0), found.get(1));

    let age = "select count(newer.id), t.updated_at > now() - interval '10 seconds'
        from auth.refresh_tokens t
        left join auth.refresh_tokens newer on newer.session_id = t.session_id and newer.id > t.id
        where t.token = $1 group by t.id";
    let age = transaction.query_opt(age, &[&digest(&token)]).await?.ok_or_else(unknown)?;
    let (successors, was_just_used): (i64, bool) = (age.get(0), age.get(1));
    if successors > 1 && !was_just_used {
        // Two parties hold this chain, and nothing tells which is the thief.
        transaction
            .execute("delete from auth.sessions where id = $1::text::uuid", &[&session])
            .await?;
        transaction.commit().await?;
        return Err(Refusal::new(400, "refresh_token_already_used", "Invalid Refresh Token"));
    }
    for _ in 0..successors.max(1) {
        token = next(&token);
    }
    if successors == 0 {
        store(gateway, &transaction, &session, &token).await?;
    }
    let reply = tokens(gateway, &transaction, &account, session, &token).await?;
    transaction.commit().await?;
    Ok(reply)
}

/// Makes `token` the session's current one, and forgets those that were used long ago.
async fn store(
    gateway: &Gateway,
    transaction: &Transaction<'_>,
    session: &str,
    token: &str,
) -> Result<(), Refusal> {
    let store = "with forgotten as (
            delete from auth.refresh_tokens
            where session_id = $1::text::uuid and revoked and updated_at < now() - interval '30 days'
        ), used as (
            update auth.refresh_tokens set revoked = true, updated_at = now()
            where session_id = $1::text::uuid and not revoked
        )
        insert into auth.refresh_tokens (session_id, token) values ($1::text::uuid, $2)";
    transaction.execute(store, &[&session, &gateway.signer.digest("stored", token)]).await?;
    Ok(())
}

async fn tokens(
    gateway: &Gateway,
    transaction: &Transaction<'_>,
    account: &str,
    session_id: String,
    refresh_token: &str,
) -> Reply {
    let banned = "select from auth.users where id = $1::text::uuid and banned_until > now()";
    if transaction.query_opt(banned, &[&account]).await?.is_some() {
        return Err(Refusal::new(400, "user_banned", "User is banned"));
    }
    let user = user(transaction, account).await?;
    let now = unix_time();
    let others = json!({
        "role": "authenticated", "aud": "authenticated", "iat": now, "email": user["email"],
        "is_anonymous": false,
        "app_metadata": user["app_metadata"], "user_metadata": user["user_metadata"],
    });
    let claims = Claims { sub: account.to_owned(), session_id, exp: now + ACCESS_SECONDS, others };
    Ok(json_reply(json!({
        "access_token": gateway.signer.sign(&claims), "token_type": "bearer",
        "expires_in": ACCESS_SECONDS, "expires_at": claims.exp,
        "refresh_token": refresh_token, "user": user,
    })))
}

/// The caller's claims, provided that their session has not ended.
pub(super) async fn live(gateway: &Gateway, headers: &HeaderMap) -> Result<Claims, Refusal> {
    let claims = Caller::of(headers, gateway).ok().and_then(|caller| caller.0);
    let claims = claims.ok_or_else(|| Refusal::new(403, "bad_jwt", "The JWT is not valid"))?;
    unless_ended(gateway, claims).await
}

pub(super) async fn unless_ended(gateway: &Gateway, claims: Claims) -> Result<Claims, Refusal> {
    let find = "select from auth.sessions where id = $1::text::uuid";
    let session = gateway.owner.get().await?.query_opt(find, &[&claims.session_id]).await?;
    session
        .map(|_| claims)
        .ok_or_else(|| Refusal::new(403, "session_not_found", "The session has ended"))
}

pub(super) async fn sign_out(State(gateway): Shared, request: Request) -> Reply {
    let scope = query_value(&request, "scope").unwrap_or_else(|| "global".to_owned());
    if !["global", "local", "others"].contains(&&*scope) {
        return Err(Refusal::new(400, "validation_failed", "A scope is global, local or others"));
    }
    let claims = live(&gateway, &request.into_parts().0.headers).await?;
    end(&gateway.owner.get().await?, &claims, &scope).await?;
    Ok(StatusCode::NO_CONTENT.into_response())
}

pub(super) async fn end(
    client: &impl GenericClient,
    claims: &Claims,
    scope: &str,
) -> Result<(), Refusal> {
    let end = "delete from auth.sessions where user_id = $1::text::uuid
        and $3 in ('global', case when id = $2::text::uuid then 'local' else 'others' end)";
    client.execute(end, &[&claims.sub, &claims.session_id, &scope]).await?;
    Ok(())
}

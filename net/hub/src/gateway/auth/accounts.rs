//! Making an account, and reading or changing one's own.

use axum::extract::{Request, State};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::codes::{self, Purpose};
use super::{address, passwords, sessions, user};
use crate::gateway::{Gateway, Refusal, Reply, Shared, json_reply, read_json};

/// It travels in every access token, and so in the head of every request.
const MAX_METADATA: usize = 2048;

#[derive(Deserialize)]
struct Fields {
    email: Option<String>,
    password: Option<String>,
    data: Option<Map<String, Value>>,
}

fn metadata(data: Map<String, Value>) -> Result<String, Refusal> {
    let text = Value::Object(data);
    let text = Some(text.to_string()).filter(|text| text.len() <= MAX_METADATA);
    text.ok_or_else(|| Refusal::new(400, "validation_failed", "`data` is too large"))
}

pub(super) async fn sign_up(State(gateway): Shared, request: Request) -> Reply {
    let auth = &gateway.auth;
    auth.changes.spend(auth.source(&request))?;
    let Fields { email, password, data } = read_json(request.into_body()).await?;
    let anonymous = || Refusal::new(422, "anonymous_provider_disabled", "An address is needed");
    let address = address(&email.ok_or_else(anonymous)?)?;
    let (email, data) = (address.to_string(), metadata(data.unwrap_or_default())?);
    let password = passwords::strong(password.unwrap_or_default())?;
    let hash = auth.hasher.hash(password.clone()).await?;
    let mut repeated = None;
    if auth.mailer.is_some() {
        codes::spend_mail(&gateway, &address)?;
        repeated = waiting_hash_of(&gateway, &email, password).await?;
    }

    // Until an address is confirmed, anyone may have typed it. After two different passwords nothing
    // tells which is its owner's, so the account keeps neither: whoever has the code sets one.
    let insert = "with account as (
            insert into auth.users as u (email, encrypted_password, raw_user_meta_data, email_confirmed_at)
            values ($1, $2, $3::text::jsonb, case when $4 then now() end)
            on conflict (email) do update set
                encrypted_password = case
                    when $4 then excluded.encrypted_password when u.encrypted_password = $5 then $5
                end,
                raw_user_meta_data = excluded.raw_user_meta_data,
                email_confirmed_at = excluded.email_confirmed_at, updated_at = now()
                where u.email_confirmed_at is null
            returning id, email
        ), identity as (
            insert into auth.identities (user_id, provider, provider_id, identity_data)
            select id, 'email', id, jsonb_build_object('sub', id, 'email', email) from account
            on conflict do nothing
        )
        select id::text from account";
    let mut client = gateway.owner.get().await?;
    let transaction = client.transaction().await?;
    let is_trusted = auth.mailer.is_none();
    let made =
        transaction.query_opt(insert, &[&email, &hash, &data, &is_trusted, &repeated]).await?;
    let account = made.map(|row| row.get::<_, String>(0));

    let Some(mailer) = auth.mailer.clone() else {
        let taken = || Refusal::new(422, "user_already_exists", "User already registered");
        let reply = sessions::open(&gateway, &transaction, &account.ok_or_else(taken)?).await?;
        transaction.commit().await?;
        return Ok(reply);
    };
    // With confirmation on, the answer does not tell whether the address has an account.
    let id = transaction.query_one("select gen_random_uuid()::text", &[]).await?.get(0);
    let letter = match &account {
        Some(_) => codes::issue(&gateway, &transaction, &email, Purpose::SignUp).await?,
        None => None,
    };
    transaction.commit().await?;
    drop(client);
    let (subject, text) = letter.unwrap_or_else(codes::already_a_member);
    mailer.send(address, subject, text).await?;
    let id = account.unwrap_or(id);
    Ok(json_reply(json!({"id": id, "aud": "authenticated", "email": email, "identities": []})))
}

/// The stored hash of an unconfirmed account, if it is of this password.
async fn waiting_hash_of(
    gateway: &Gateway,
    email: &str,
    password: String,
) -> Result<Option<String>, Refusal> {
    let find =
        "select encrypted_password from auth.users where email = $1 and email_confirmed_at is null";
    let found = gateway.owner.get().await?.query_opt(find, &[&email]).await?;
    let stored: Option<String> = found.and_then(|row| row.get(0));
    let is_same = gateway.auth.hasher.matches(password, stored.clone()).await?;
    Ok(stored.filter(|_| is_same))
}

pub(super) async fn show(State(gateway): Shared, request: Request) -> Reply {
    let claims = sessions::live(&gateway, &request.into_parts().0.headers).await?;
    Ok(json_reply(user(&gateway.owner.get().await?, &claims.sub).await?))
}

pub(super) async fn update(State(gateway): Shared, request: Request) -> Reply {
    gateway.auth.changes.spend(gateway.auth.source(&request))?;
    let (head, body) = request.into_parts();
    let Fields { email, password, data } = read_json(body).await?;
    let claims = sessions::live(&gateway, &head.headers).await?;
    if email.is_some() {
        return Err(Refusal::new(422, "validation_failed", "A hub cannot change an address"));
    }
    let hash = match password {
        Some(password) => Some(gateway.auth.hasher.hash(passwords::strong(password)?).await?),
        None => None,
    };

    let mut client = gateway.owner.get().await?;
    let transaction = client.transaction().await?;
    let held = user(&transaction, &claims.sub).await?;
    let mut merged = held["user_metadata"].as_object().cloned().unwrap_or_default();
    merged.extend(data.unwrap_or_default());
    let change = "update auth.users set encrypted_password = coalesce($2, encrypted_password),
        raw_user_meta_data = $3::text::jsonb, updated_at = now() where id = $1::text::uuid";
    transaction.execute(change, &[&claims.sub, &hash, &metadata(merged)?]).await?;
    if hash.is_some() {
        sessions::end(&transaction, &claims, "others").await?;
    }
    let user = user(&transaction, &claims.sub).await?;
    transaction.commit().await?;
    Ok(json_reply(user))
}

//! Codes sent by mail, which confirm an address or let its owner in to choose a new password.

use axum::extract::{Request, State};
use deadpool_postgres::GenericClient;
use lettre::Address;
use serde::Deserialize;

use super::{address, sessions};
use crate::gateway::{Gateway, Refusal, Reply, Shared, json_reply, random, read_json};

#[derive(Clone, Copy, PartialEq, Deserialize)]
pub(super) enum Purpose {
    #[serde(rename = "signup", alias = "email")]
    SignUp,
    #[serde(rename = "recovery")]
    Recovery,
}

impl Purpose {
    /// How its two columns in `auth.users` start.
    fn column(self) -> &'static str {
        match self {
            Self::SignUp => "confirmation",
            Self::Recovery => "recovery",
        }
    }

    fn digest(self, gateway: &Gateway, email: &str, code: &str) -> String {
        gateway.signer.digest(self.column(), &format!("{email} {code}"))
    }
}

/// A subject and a text.
type Letter = (&'static str, String);

pub(super) fn spend_mail(gateway: &Gateway, to: &Address) -> Result<(), Refusal> {
    let too_many =
        |_| Refusal::new(429, "over_email_send_rate_limit", "Too many mails; wait a little");
    gateway.auth.mails.spend(to.clone()).map_err(too_many)
}

/// Replaces the account's code, and gives the mail that carries it. `None` with no such account.
pub(super) async fn issue(
    gateway: &Gateway,
    client: &impl GenericClient,
    email: &str,
    purpose: Purpose,
) -> Result<Option<Letter>, Refusal> {
    let code = format!("{:06}", u64::from_le_bytes(random()) % 1_000_000);
    let column = purpose.column();
    let store = format!(
        "update auth.users set {column}_token = $2, {column}_sent_at = now() where email = $1"
    );
    let stored = client.execute(&store, &[&email, &purpose.digest(gateway, email, &code)]).await?;
    let (subject, action) = match purpose {
        Purpose::SignUp => ("Confirm your address", "confirm your address"),
        Purpose::Recovery => ("Choose a new password", "choose a new password"),
    };
    let text = format!(
        "Type this code in PLAFEE to {action}:\n\n{code}\n\n\
         It works for an hour. If you did not ask for it, ignore this mail.\n"
    );
    Ok((stored > 0).then_some((subject, text)))
}

pub(super) fn already_a_member() -> Letter {
    let text = "Someone tried to sign up to PLAFEE with this address.\n\
        It already has an account: sign in, or ask for a new password.\n";
    ("You already have an account", text.to_owned())
}

pub(super) async fn recover(State(gateway): Shared, request: Request) -> Reply {
    #[derive(Deserialize)]
    struct Fields {
        email: String,
    }
    gateway.auth.changes.spend(gateway.auth.source(&request))?;
    let Fields { email } = read_json(request.into_body()).await?;
    let address = address(&email)?;
    let no_mail = || Refusal::new(422, "no_mail", "This club sends no mail: ask its operator");
    let mailer = gateway.auth.mailer.clone().ok_or_else(no_mail)?;
    spend_mail(&gateway, &address)?;
    let client = gateway.owner.get().await?;
    let letter = issue(&gateway, &client, address.as_ref(), Purpose::Recovery).await?;
    if let Some((subject, text)) = letter {
        // Waiting for the mail server would tell the caller that the account exists.
        tokio::spawn(mailer.send(address, subject, text));
    }
    Ok(json_reply("{}"))
}

pub(super) async fn verify(State(gateway): Shared, request: Request) -> Reply {
    #[derive(Deserialize)]
    struct Fields {
        r#type: Purpose,
        email: String,
        token: String,
    }
    gateway.auth.changes.spend(gateway.auth.source(&request))?;
    let Fields { r#type: purpose, email, token } = read_json(request.into_body()).await?;
    let address = address(&email)?;
    let email = address.to_string();
    gateway.auth.guesses.spend(address)?;

    // Whoever chose the password of an unconfirmed account may not be the one who recovers it.
    let column = purpose.column();
    let redeem = format!(
        "update auth.users set confirmation_token = '', recovery_token = '', updated_at = now(),
            encrypted_password = case when $3 or email_confirmed_at is not null then encrypted_password end,
            email_confirmed_at = coalesce(email_confirmed_at, now())
        where email = $1 and {column}_token = $2 and {column}_sent_at > now() - interval '1 hour'
        returning id::text"
    );
    let digest = purpose.digest(&gateway, &email, token.trim());
    let mut client = gateway.owner.get().await?;
    let transaction = client.transaction().await?;
    let account =
        transaction.query_opt(&redeem, &[&email, &digest, &(purpose == Purpose::SignUp)]).await?;
    let account =
        account.ok_or_else(|| Refusal::new(403, "otp_expired", "The code is wrong or too old"))?;
    let reply = sessions::open(&gateway, &transaction, account.get(0)).await?;
    transaction.commit().await?;
    Ok(reply)
}

//! Signing up, in and out, and recovering an account.

use reqwest::Method;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use crate::session::Tokens;
use crate::{Club, ClubError, Code, http};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SignUp {
    SignedIn,
    /// Pass the code in the mail to [`Club::confirm`]. Signing up again sends another.
    MailSent,
}

/// Before any call that takes a password, see [`crate::ClubAddress::exposes_passwords`].
impl Club {
    /// The account has no nickname until [`Club::set_nickname`].
    pub async fn sign_up(&self, email: &str, password: &str) -> Result<SignUp, ClubError> {
        let body = json!({"email": email.trim(), "password": password});
        let reply: Value =
            http::send(self.patient().json(Method::POST, "auth/v1/signup", &body)).await?;
        if reply["access_token"].is_null() {
            *self.unconfirmed() = Some((email.trim().to_lowercase(), password.to_owned()));
            return reply["id"].is_string().then_some(SignUp::MailSent).ok_or(ClubError::BadReply);
        }
        self.begin(Tokens::deserialize(reply).map_err(|_| ClubError::BadReply)?);
        Ok(SignUp::SignedIn)
    }

    /// Confirms an address, and signs in.
    pub async fn confirm(&self, email: &str, code: &str) -> Result<(), ClubError> {
        self.enter(
            "verify",
            json!({"type": "signup", "email": email.trim(), "token": code.trim()}),
        )
        .await?;
        // Until now anyone could sign up with this address too. Supabase may then hold their
        // password, and a hub holds none.
        let chosen = self.unconfirmed().take().filter(|it| it.0 == email.trim().to_lowercase());
        let Some((_, password)) = chosen else { return Ok(()) };
        match self.set_password(&password).await {
            Err(error) if error.code() == Some(Code::SamePassword) => Ok(()),
            answer => answer,
        }
    }

    pub async fn sign_in(&self, email: &str, password: &str) -> Result<(), ClubError> {
        self.enter(
            "token?grant_type=password",
            json!({"email": email.trim(), "password": password}),
        )
        .await
    }

    /// Has a code mailed, for [`Club::recover`]. It succeeds for an address with no account too.
    pub async fn ask_for_recovery(&self, email: &str) -> Result<(), ClubError> {
        let request = self.json(Method::POST, "auth/v1/recover", &json!({"email": email.trim()}));
        http::send::<IgnoredAny>(request).await.map(drop)
    }

    /// Signs in with a mailed code. [`Club::set_password`] should follow.
    pub async fn recover(&self, email: &str, code: &str) -> Result<(), ClubError> {
        self.enter(
            "verify",
            json!({"type": "recovery", "email": email.trim(), "token": code.trim()}),
        )
        .await
    }

    /// It ends the account's other sessions.
    pub async fn set_password(&self, password: &str) -> Result<(), ClubError> {
        let account = self.account()?;
        let request = || self.json(Method::PUT, "auth/v1/user", &json!({"password": password}));
        match self.send_as::<IgnoredAny>(&account, request).await {
            Err(error) if error.code() == Some(Code::SessionEnded) => {
                self.forget(&account);
                Err(ClubError::SignedOut)
            }
            answer => answer.map(drop),
        }
    }

    /// This device is signed out even on an error, which only says that the club was not told.
    pub async fn sign_out(&self) -> Result<(), ClubError> {
        let Some(session) = self.session() else { return Ok(()) };
        let account = session.account.clone();
        self.forget(&account);
        // The token may need a refresh first, and that must not sign this device in again.
        let leaving = Self::resume(self.address().clone(), Some(session), |_| ());
        let request = || self.request(Method::POST, "auth/v1/logout?scope=local");
        match leaving.send_as::<IgnoredAny>(&account, request).await {
            Err(ClubError::SignedOut | ClubError::Refused { code: Code::SessionEnded, .. }) => {
                Ok(())
            }
            answer => answer.map(drop),
        }
    }

    /// Removes the avatar, then the account with all of its rows, and signs out.
    pub async fn delete_account(&self) -> Result<(), ClubError> {
        let account = self.account()?;
        self.remove_avatar_files(&account, None).await?;
        self.call_as::<()>(&account, "delete_my_account", json!({})).await?;
        self.forget(&account);
        Ok(())
    }

    pub(crate) async fn enter(&self, path: &str, body: Value) -> Result<(), ClubError> {
        self.begin(http::send(self.json(Method::POST, &format!("auth/v1/{path}"), &body)).await?);
        Ok(())
    }
}

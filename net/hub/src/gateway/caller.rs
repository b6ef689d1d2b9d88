//! Who a request comes from, and a transaction with their rights.

use axum::http::{HeaderMap, header};
use deadpool_postgres::{Client, Transaction};

use super::signer::{BadToken, Claims, unix_time};
use super::{Gateway, Refusal};

pub(super) struct Caller(pub(super) Option<Claims>);

impl Caller {
    pub(super) fn of(headers: &HeaderMap, gateway: &Gateway) -> Result<Self, Refusal> {
        let Some(value) = headers.get(header::AUTHORIZATION) else { return Ok(Self(None)) };
        let token = (value.to_str().unwrap_or_default().split_once(' '))
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
            .map_or("", |(_, token)| token);
        // Signed out, supabase-js sends the key again here.
        if token == gateway.key {
            return Ok(Self(None));
        }
        match gateway.signer.verify(token, unix_time()) {
            Ok(claims) => Ok(Self(Some(claims))),
            Err(BadToken::Forged) => Err(Refusal::new(401, "PGRST301", "The JWT is not valid")),
            Err(BadToken::Expired) => Err(Refusal::new(401, "PGRST303", "JWT expired")),
        }
    }

    pub(super) fn role_and_claims(&self) -> (&'static str, String) {
        match &self.0 {
            Some(claims) => {
                ("authenticated", serde_json::to_string(claims).expect("claims are a JSON object"))
            }
            None => ("anon", r#"{"role": "anon"}"#.to_owned()),
        }
    }

    /// The role and the time limits are Supabase's, and end with the transaction.
    pub(super) async fn begin<'a>(
        &self,
        client: &'a mut Client,
    ) -> Result<Transaction<'a>, Refusal> {
        let (role, claims) = self.role_and_claims();
        let limit = if self.0.is_some() { "8s" } else { "3s" };
        let transaction = client.transaction().await?;
        let settings =
            "select set_config('role', $1, true), set_config('statement_timeout', $2, true),
            set_config('lock_timeout', '8s', true), set_config('request.jwt.claims', $3, true)";
        let settings = transaction.prepare_cached(settings).await?;
        transaction.execute(&settings, &[&role, &limit, &claims]).await?;
        Ok(transaction)
    }

    /// For `map_err`, on a statement that ran with the caller's rights.
    pub(super) fn refused(&self) -> impl Fn(tokio_postgres::Error) -> Refusal + use<> {
        let signed_in = self.0.is_some();
        move |error| Refusal::of_call(error, signed_in)
    }
}

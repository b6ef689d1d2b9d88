//! Why a request failed, and the three ways in which Supabase's services say it.

use axum::extract::Request;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use deadpool_postgres::PoolError;
use serde_json::json;

use super::json_reply;

const API_VERSION: &str = "x-supabase-api-version";

#[derive(Clone, Debug)]
pub(super) struct Refusal {
    pub(super) status: u16,
    pub(super) code: String,
    message: String,
    details: Option<String>,
    hint: Option<String>,
}

impl Refusal {
    pub(super) fn new(status: u16, code: &str, message: impl Into<String>) -> Self {
        Self { status, code: code.to_owned(), message: message.into(), details: None, hint: None }
    }

    pub(super) fn too_large(limit: usize) -> Self {
        Self::new(413, "too_large", format!("The body is larger than {limit} bytes"))
    }

    pub(super) fn unavailable() -> Self {
        Self::new(503, "unavailable", "The club is busy or restarting; try again")
    }

    /// The error of a statement that ran with the caller's rights, which is theirs to read.
    pub(super) fn of_call(error: tokio_postgres::Error, signed_in: bool) -> Self {
        let Some(raised) = error.as_db_error() else { return error.into() };
        let code = raised.code().code();
        Self {
            details: raised.detail().map(str::to_owned),
            hint: raised.hint().map(str::to_owned),
            ..Self::new(status_of(code, signed_in), code, raised.message())
        }
    }
}

/// As PostgREST maps a SQLSTATE.
fn status_of(state: &str, signed_in: bool) -> u16 {
    match (state, state.split_at_checked(2).unwrap_or_default()) {
        (_, ("PT", status)) => {
            status.parse().ok().filter(|it| (400..600).contains(it)).unwrap_or(500)
        }
        ("42501", _) if signed_in => 403,
        ("42501", _) => 401,
        ("23503" | "23505", _) => 409,
        ("42883" | "42P01", _) => 404,
        ("25006", _) => 405,
        ("P0001", _) => 400,
        ("21000" | "42P17" | "53400", _) => 500,
        (_, ("0L" | "0P" | "28", _)) => 403,
        (_, ("08" | "53", _)) => 503,
        (_, ("09" | "25" | "2D" | "38" | "39" | "3B" | "40" | "54" | "55" | "57" | "58", _)) => 500,
        (_, ("F0" | "HV" | "XX" | "P0", _)) => 500,
        _ => 400,
    }
}

/// The error of one of the gateway's own statements. Its text may quote a row, so neither the
/// caller nor the log gets more than its code.
impl From<tokio_postgres::Error> for Refusal {
    fn from(error: tokio_postgres::Error) -> Self {
        match error.code().map(|state| state.code()) {
            Some(state) if state.starts_with("22") => {
                Self::new(400, "validation_failed", "The request holds text that cannot be stored")
            }
            Some(state) if !state.starts_with("57") => {
                tracing::error!("a statement of the gateway's failed with SQLSTATE {state}");
                Self::new(500, "unexpected_failure", "The database refused the request")
            }
            _ => Self::unavailable(),
        }
    }
}

impl From<PoolError> for Refusal {
    fn from(error: PoolError) -> Self {
        tracing::debug!("no connection to the database: {error}");
        Self::unavailable()
    }
}

/// It travels in the response until [`Dialect::word`] gives it a body.
impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let mut response = StatusCode::INTERNAL_SERVER_ERROR.into_response();
        response.extensions_mut().insert(self);
        response
    }
}

#[derive(Clone, Copy)]
pub(super) enum Dialect {
    Auth,
    VersionedAuth,
    Rest,
    Storage,
}

impl Dialect {
    pub(super) fn of(request: &Request) -> Self {
        match request.uri().path().split('/').nth(1) {
            Some("auth") if request.headers().contains_key(API_VERSION) => Self::VersionedAuth,
            Some("auth") => Self::Auth,
            Some("storage") => Self::Storage,
            _ => Self::Rest,
        }
    }

    pub(super) fn word(self, refusal: Refusal) -> Response {
        let Refusal { status, code, message, details, hint } = refusal;
        let reply = |status, body| {
            let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
            (status, json_reply(body))
        };
        match self {
            Self::Auth => {
                reply(status, json!({"code": status, "error_code": code, "msg": message}))
                    .into_response()
            }
            Self::VersionedAuth => {
                let body = json!({"code": code, "message": message});
                ([(API_VERSION, "2024-01-01")], reply(status, body)).into_response()
            }
            Self::Rest => {
                let body =
                    json!({"code": code, "message": message, "details": details, "hint": hint});
                reply(status, body).into_response()
            }
            Self::Storage => {
                let body =
                    json!({"statusCode": status.to_string(), "error": code, "message": message});
                reply(if status < 500 { 400 } else { status }, body).into_response()
            }
        }
    }
}

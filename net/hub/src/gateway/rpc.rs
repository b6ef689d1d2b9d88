//! `POST /rest/v1/rpc/<name>`: a function of `public`, called with the caller's rights.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use axum::routing::post;
use serde::de::IgnoredAny;
use tokio_postgres::Row;

use super::caller::Caller;
use super::{Gateway, MAX_JSON, Refusal, Reply, Shared, json_reply, read_body};

const MAX_ROWS: usize = 1000;

/// Asked on each call, so that a function made in `psql` is served at once.
const FUNCTIONS_NAMED: &str = "
    select quote_ident(proname), proretset, prorettype = 'void'::regtype,
        (pronargs - pronargdefaults)::integer,
        array(
            select name from unnest(proargnames, proargmodes) with ordinality a (name, mode, place)
            where coalesce(mode, 'i') in ('i', 'b') order by place
        ),
        array(
            select format_type(kind, null)
            from unnest(proargtypes::oid[]) with ordinality a (kind, place) order by place
        )
    from pg_catalog.pg_proc
    where proname = $1::text and pronamespace = 'public'::regnamespace and prokind = 'f'";

type Given = BTreeMap<String, IgnoredAny>;

pub(super) fn routes() -> Router<Arc<Gateway>> {
    Router::new().route("/rest/v1/rpc/{name}", post(call))
}

async fn call(
    State(gateway): Shared,
    Path(name): Path<String>,
    headers: HeaderMap,
    body: Body,
) -> Reply {
    let body = read_body(body, MAX_JSON).await?;
    let caller = Caller::of(&headers, &gateway)?;
    if headers.get("content-profile").is_some_and(|schema| schema != "public") {
        return Err(Refusal::new(406, "PGRST106", "Only the schema `public` is served"));
    }
    let not_an_object = || Refusal::new(400, "PGRST102", "The body is not a JSON object");
    let json =
        if body.is_empty() { "{}" } else { str::from_utf8(&body).map_err(|_| not_an_object())? };
    let given: Given = serde_json::from_str(json).map_err(|_| not_an_object())?;

    let mut client = gateway.callers.get().await?;
    let named = client.prepare_cached(FUNCTIONS_NAMED).await?;
    let named = client.query(&named, &[&name]).await?;
    let fitting: Vec<_> = named.iter().map(Function::of).filter(|it| it.takes(&given)).collect();
    let function = match &fitting[..] {
        [function] => function,
        [] => return Err(Refusal::new(404, "PGRST202", "No function has that name and arguments")),
        _ => return Err(Refusal::new(300, "PGRST203", "Several functions fit those arguments")),
    };

    let transaction = caller.begin(&mut client).await?;
    let statement = transaction.prepare_cached(&function.statement(&given)).await;
    let statement = statement.map_err(caller.refused())?;
    let result = transaction.query_one(&statement, &[&json]).await.map_err(caller.refused())?;
    transaction.commit().await.map_err(caller.refused())?;
    Ok(if function.returns_nothing {
        StatusCode::NO_CONTENT.into_response()
    } else {
        json_reply(result.get::<_, Option<&str>>(0).unwrap_or("null"))
    })
}

struct Function<'a> {
    quoted_name: &'a str,
    returns_set: bool,
    returns_nothing: bool,
    required: usize,
    arguments: Vec<&'a str>,
    types: Vec<&'a str>,
}

impl<'a> Function<'a> {
    fn of(row: &'a Row) -> Self {
        Self {
            quoted_name: row.get(0),
            returns_set: row.get(1),
            returns_nothing: row.get(2),
            required: row.get::<_, i32>(3) as usize,
            arguments: row.get(4),
            types: row.get(5),
        }
    }

    fn takes(&self, given: &Given) -> bool {
        let required = self.arguments.get(..self.required);
        required.is_some_and(|required| required.iter().all(|&name| given.contains_key(name)))
            && given.keys().all(|name| self.arguments.contains(&name.as_str()))
    }

    /// Every word of it comes from the catalogue. The caller's JSON is its one parameter.
    fn statement(&self, given: &Given) -> String {
        let (mut columns, mut passed) = (Vec::new(), Vec::new());
        for (&name, kind) in self.arguments.iter().zip(&self.types) {
            if given.contains_key(name) {
                let name = format!("\"{}\"", name.replace('"', "\"\""));
                columns.push(format!("{name} {kind}"));
                passed.push(format!("{name} => given.{name}"));
            }
        }
        let call = format!("public.{}({})", self.quoted_name, passed.join(", "));
        let source = if columns.is_empty() {
            "(select $1::text) given".to_owned()
        } else {
            format!("json_to_record($1::text::json) given ({})", columns.join(", "))
        };
        if self.returns_nothing {
            format!("select {call}::text from {source}")
        } else if self.returns_set {
            format!(
                "select coalesce(json_agg(item), '[]')::text
                from (select {call} as item from {source} limit {MAX_ROWS}) items"
            )
        } else {
            format!("select to_json({call})::text from {source}")
        }
    }
}

//! `/storage/v1`: writing and removing files. A file's row is written with the caller's rights, so
//! policies decide.

use std::convert::Infallible;
use std::sync::Arc;

use axum::Router;
use axum::body::{Body, Bytes};
use axum::extract::{Path, State};
use axum::http::{HeaderMap, Method, header};
use axum::routing::{delete, post};
use deadpool_postgres::Transaction;
use serde::Deserialize;
use serde_json::json;

use super::caller::Caller;
use super::{Gateway, Refusal, Reply, Shared, json_reply, read_body, read_json};

/// Whatever a bucket allows, since a file is held in memory.
const MAX_FILE: usize = 4 * 1024 * 1024;
/// What a form may add around its file.
const FORM_ALLOWANCE: usize = 4 * 1024;

pub(super) fn routes() -> Router<Arc<Gateway>> {
    Router::new()
        .route("/storage/v1/object/{bucket}/{*name}", post(upload).put(upload))
        .route("/storage/v1/object/{bucket}", delete(remove))
}

async fn upload(
    State(gateway): Shared,
    Path((bucket, name)): Path<(String, String)>,
    method: Method,
    headers: HeaderMap,
    body: Body,
) -> Reply {
    let caller = Caller::of(&headers, &gateway)?;
    let rules = "select file_size_limit, allowed_mime_types from storage.buckets where id = $1";
    let rules = gateway.owner.get().await?.query_opt(rules, &[&bucket]).await?;
    let rules = rules.ok_or_else(|| Refusal::new(404, "not_found", "Bucket not found"))?;
    let limit = rules.get::<_, Option<i64>>(0).and_then(|limit| usize::try_from(limit).ok());
    let limit = limit.unwrap_or(MAX_FILE).min(MAX_FILE);
    let replaces = method == Method::PUT || headers.get("x-upsert").is_some_and(|it| it == "true");
    let object = Object { bucket: &bucket, name: &name, replaces };

    // A trial, so that someone whom the policies refuse never gets to fill the hub's memory.
    {
        let mut client = gateway.callers.get().await?;
        let trial = caller.begin(&mut client).await?;
        object.write(&trial, "", 0).await?;
        trial.rollback().await?;
    }

    let _turn = gateway.uploads.acquire().await.map_err(|_| Refusal::unavailable())?;
    let (kind, bytes) = read_file(&headers, body, limit).await?;
    if rules.get::<_, Option<Vec<&str>>>(1).is_some_and(|allowed| !allowed.contains(&&*kind)) {
        return Err(Refusal::new(415, "invalid_mime_type", "The bucket does not take this type"));
    }
    let mut client = gateway.callers.get().await?;
    let transaction = caller.begin(&mut client).await?;
    let id = object.write(&transaction, &kind, bytes.len()).await?;
    transaction.batch_execute("set local role none").await?;
    let store = "insert into hub.files values ($1::text::uuid, $2)
        on conflict (object_id) do update set bytes = excluded.bytes";
    transaction.execute(store, &[&id, &&bytes[..]]).await?;
    transaction.commit().await?;
    Ok(json_reply(json!({"Key": format!("{bucket}/{name}"), "Id": id})))
}

struct Object<'a> {
    bucket: &'a str,
    name: &'a str,
    replaces: bool,
}

impl Object<'_> {
    /// Returns the row's id.
    async fn write(
        &self,
        to: &Transaction<'_>,
        kind: &str,
        size: usize,
    ) -> Result<String, Refusal> {
        let replace = "on conflict (bucket_id, name) do update set
            version = excluded.version, metadata = excluded.metadata, updated_at = now()";
        let insert = format!(
            "insert into storage.objects (bucket_id, name, owner_id, version, metadata)
            values ($1, $2, auth.uid(), gen_random_uuid(), $3::text::jsonb) {} returning id::text",
            if self.replaces { replace } else { "" }
        );
        let metadata = json!({"mimetype": kind, "size": size}).to_string();
        let row = to.query_one(&insert, &[&self.bucket, &self.name, &metadata]).await;
        // Storage answers 403 to a visitor too.
        Ok(row.map_err(|error| Refusal::of_call(error, true))?.get(0))
    }
}

/// The file's type and bytes, from a bare body or from the form in which supabase-js sends a Blob.
async fn read_file(
    headers: &HeaderMap,
    body: Body,
    limit: usize,
) -> Result<(String, Bytes), Refusal> {
    let kind =
        headers.get(header::CONTENT_TYPE).and_then(|it| it.to_str().ok()).unwrap_or_default();
    let Ok(boundary) = multer::parse_boundary(kind) else {
        let kind = kind.split(';').next().unwrap_or_default().trim().to_ascii_lowercase();
        return Ok((kind, read_body(body, limit).await?));
    };
    let form = read_body(body, limit + FORM_ALLOWANCE).await?;
    let mut form =
        multer::Multipart::new(futures::stream::iter([Ok::<_, Infallible>(form)]), boundary);
    let no_file = || Refusal::new(400, "bad_body", "The form holds no file");
    while let Some(field) = form.next_field().await.map_err(|_| no_file())? {
        if field.file_name().is_some() {
            let kind =
                field.content_type().map(|it| it.essence_str().to_owned()).unwrap_or_default();
            let bytes = field.bytes().await.map_err(|_| no_file())?;
            return if bytes.len() > limit {
                Err(Refusal::too_large(limit))
            } else {
                Ok((kind, bytes))
            };
        }
    }
    Err(no_file())
}

async fn remove(
    State(gateway): Shared,
    Path(bucket): Path<String>,
    headers: HeaderMap,
    body: Body,
) -> Reply {
    #[derive(Deserialize)]
    struct Names {
        prefixes: Vec<String>,
    }
    let Names { prefixes } = read_json(body).await?;
    let caller = Caller::of(&headers, &gateway)?;
    let mut client = gateway.callers.get().await?;
    let transaction = caller.begin(&mut client).await?;
    let delete = "with removed as (
            delete from storage.objects where bucket_id = $1 and name = any ($2) returning *
        ) select coalesce(json_agg(removed), '[]')::text from removed";
    let removed = transaction.query_one(delete, &[&bucket, &prefixes]).await;
    let removed: String = removed.map_err(caller.refused())?.get(0);
    transaction.commit().await?;
    Ok(json_reply(removed))
}

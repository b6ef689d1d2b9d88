//! `/storage/v1/object/public`: files that anyone may fetch.
//!
//! A file is read from the database a piece at a time, as fast as its client takes it. So a slow
//! client holds little memory, and no turn that another waits for.

use std::io;
use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::extract::{Path, Request, State};
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::get;
use futures::{StreamExt, stream};
use tokio_postgres::Row;

use super::{Gateway, Refusal, Reply, Shared};

/// Half of the connections that signing in needs too.
pub(super) const READS_AT_ONCE: usize = 2;
const PIECE_BYTES: usize = 64 * 1024;

pub(super) fn routes() -> Router<Arc<Gateway>> {
    Router::new().route("/storage/v1/object/public/{bucket}/{*name}", get(download))
}

/// A page shows these as images, which carry no key.
pub(super) fn is_public(request: &Request) -> bool {
    request.method().is_safe() && request.uri().path().starts_with("/storage/v1/object/public/")
}

async fn download(State(gateway): Shared, Path((bucket, name)): Path<(String, String)>) -> Reply {
    let file = Arc::new(File { gateway, bucket, name });
    let first = file.piece(0).await?;
    let (size, version): (i32, Option<String>) = (first.get("size"), first.get("version"));
    let headers = [
        (header::CONTENT_TYPE, first.get::<_, Option<&str>>("type").unwrap_or_default()),
        (header::CONTENT_LENGTH, &size.to_string()),
        (header::CACHE_CONTROL, "max-age=3600"),
        // Whatever was uploaded, it never runs as a page of the hub's.
        (header::CONTENT_SECURITY_POLICY, "sandbox; default-src 'none'"),
    ];
    let rest = stream::iter((0..size).step_by(PIECE_BYTES).skip(1)).then(move |offset| {
        let (file, version) = (file.clone(), version.clone());
        async move {
            // The connection is cut, so that no client keeps halves of two pictures.
            let is_same = |piece: &Row| piece.get::<_, Option<String>>("version") == version;
            let piece = file.piece(offset).await.ok().filter(is_same);
            piece.map(|it| it.get("bytes")).ok_or(io::Error::from(io::ErrorKind::UnexpectedEof))
        }
    });
    let pieces = stream::iter([Ok(first.get::<_, Vec<u8>>("bytes"))]).chain(rest);
    Ok((headers, Body::from_stream(pieces)).into_response())
}

struct File {
    gateway: Arc<Gateway>,
    bucket: String,
    name: String,
}

impl File {
    async fn piece(&self, offset: i32) -> Result<Row, Refusal> {
        let query = "select o.metadata ->> 'mimetype' as type, o.version, length(f.bytes) as size,
                substr(f.bytes, $3 + 1, $4) as bytes
            from storage.objects o
            join storage.buckets b on b.id = o.bucket_id join hub.files f on f.object_id = o.id
            where b.public and b.id = $1 and o.name = $2";
        let _turn = self.gateway.downloads.acquire().await.map_err(|_| Refusal::unavailable())?;
        let client = self.gateway.owner.get().await?;
        let (query, length) = (client.prepare_cached(query).await?, PIECE_BYTES as i32);
        let piece = client.query_opt(&query, &[&self.bucket, &self.name, &offset, &length]).await?;
        piece.ok_or_else(|| Refusal::new(404, "not_found", "Object not found"))
    }
}

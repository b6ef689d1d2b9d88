//! The browser client's files, as a hub and a host on a LAN both serve them.

use std::collections::HashMap;
use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use axum::Router;
use axum::body::Bytes;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};
use tokio::net::TcpListener;
use tokio::sync::Mutex;

use crate::Overlays;
use crate::server::Server;

const INDEX: &str = "index.html";
/// Nothing else is served, whatever the folder holds, and no part of a request becomes a path.
const FILES: [&str; 11] = [
    INDEX,
    "icon-192.png",
    "icon-512.png",
    "loader.js",
    "manifest.webmanifest",
    "offline.js",
    "page.js",
    "plafee.js",
    "plafee_bg.wasm",
    "ticker.js",
    "timers.js",
];
/// The smallest first, each with the end of its files' names.
const CODINGS: [(&str, &str); 2] = [("br", "br"), ("gzip", "gz")];
const NO_BUNDLE: &str = "This PLAFEE has no browser client. Whoever runs it can build one with \
    `cargo xtask web`, and put that folder beside the program as `web`, or name it in PLAFEE_WEB.\n";

/// The folder that `cargo xtask web` makes. It may appear, or change, while it is being served.
#[derive(Clone)]
pub struct Bundle {
    /// The first that holds a page is the one.
    folders: Vec<PathBuf>,
    /// One copy of each file, however many are downloading it.
    loaded: Arc<Mutex<HashMap<PathBuf, Loaded>>>,
}

#[derive(Clone)]
struct Loaded {
    modified: SystemTime,
    tag: HeaderValue,
    bytes: Bytes,
}

impl Bundle {
    fn at(folders: Vec<PathBuf>) -> Self {
        Self { folders, loaded: Arc::default() }
    }

    /// `PLAFEE_WEB`; else `web` beside this program, or one folder up, as in cargo's `target`.
    pub fn installed() -> Self {
        if let Some(folder) = std::env::var_os("PLAFEE_WEB").filter(|folder| !folder.is_empty()) {
            return Self::at(vec![folder.into()]);
        }
        let program = std::env::current_exe().unwrap_or_default();
        Self::at(program.ancestors().skip(1).take(2).map(|folder| folder.join("web")).collect())
    }

    pub fn is_there(&self) -> bool {
        self.folder().is_some()
    }

    fn folder(&self) -> Option<&PathBuf> {
        self.folders.iter().find(|folder| folder.join("plafee_bg.wasm").is_file())
    }

    pub(crate) fn routes(&self) -> Router {
        let paths = FILES.map(|name| (format!("/{name}"), name));
        paths.into_iter().chain([("/".to_owned(), INDEX)]).fold(
            Router::new(),
            |routes, (path, name)| {
                let bundle = self.clone();
                routes.route(
                    &path,
                    get(async move |asked: HeaderMap| bundle.answer(name, &asked).await),
                )
            },
        )
    }

    async fn answer(&self, name: &str, asked: &HeaderMap) -> Response {
        let Some(folder) = self.folder() else {
            return (StatusCode::NOT_FOUND, NO_BUNDLE).into_response();
        };
        let packed = CODINGS.map(|(coding, end)| (coding, folder.join(format!("{name}.{end}"))));
        let packed =
            packed.into_iter().find(|(coding, path)| takes(asked, coding) && path.is_file());
        let (coding, path) = packed.unzip();
        let Ok(file) = self.load(&path.unwrap_or_else(|| folder.join(name))).await else {
            return (StatusCode::NOT_FOUND, NO_BUNDLE).into_response();
        };
        let mut response = match asked.get(header::IF_NONE_MATCH) == Some(&file.tag) {
            true => StatusCode::NOT_MODIFIED.into_response(),
            false => file.bytes.into_response(),
        };
        let fixed = [
            (header::CONTENT_TYPE, media_type(name)),
            // Asking each time costs a few bytes, and a guest never runs an older version than its host.
            (header::CACHE_CONTROL, "no-cache"),
            (header::VARY, "accept-encoding"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::X_FRAME_OPTIONS, "DENY"),
        ];
        let headers = response.headers_mut();
        for (name, value) in
            fixed.into_iter().chain(coding.map(|coding| (header::CONTENT_ENCODING, coding)))
        {
            headers.insert(name, HeaderValue::from_static(value));
        }
        headers.insert(header::ETAG, file.tag);
        response
    }

    async fn load(&self, path: &Path) -> io::Result<Loaded> {
        let modified = tokio::fs::metadata(path).await?.modified()?;
        let mut loaded = self.loaded.lock().await;
        if let Some(file) = loaded.get(path).filter(|file| file.modified == modified) {
            return Ok(file.clone());
        }
        let bytes = Bytes::from(tokio::fs::read(path).await?);
        let tag = format!("\"{}\"", HEXLOWER.encode(&Sha256::digest(&bytes)[..12]));
        let file = Loaded { modified, tag: tag.try_into().expect("it is ASCII"), bytes };
        loaded.insert(path.to_owned(), file.clone());
        Ok(file)
    }
}

fn takes(asked: &HeaderMap, wanted: &str) -> bool {
    let lists = asked.get_all(header::ACCEPT_ENCODING).iter().filter_map(|list| list.to_str().ok());
    lists.flat_map(|list| list.split(',')).any(|entry| {
        let (coding, weight) = entry.split_once(';').unwrap_or((entry, ""));
        let is_refused = weight.trim().strip_prefix("q=").is_some_and(|q| q.parse() == Ok(0.0));
        coding.trim().eq_ignore_ascii_case(wanted) && !is_refused
    })
}

pub(crate) fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("woff2") => "font/woff2",
        Some("wasm") => "application/wasm",
        _ => "application/manifest+json",
    }
}

/// A bundle or the overlays, and nothing else. It serves until it is dropped.
pub struct PageServer {
    _server: Server,
}

impl PageServer {
    /// A room is 16 browsers of six connections each, and its own sockets need files too.
    const MAX_CONNECTIONS: usize = 128;

    /// It must be called in a tokio runtime.
    pub async fn start(bundle: &Bundle, address: SocketAddr) -> io::Result<(Self, u16)> {
        Self::serve(bundle.routes(), address).await
    }

    pub async fn start_overlays(pages: &Overlays, address: SocketAddr) -> io::Result<(Self, u16)> {
        Self::serve(pages.routes(), address).await
    }

    async fn serve(routes: Router, address: SocketAddr) -> io::Result<(Self, u16)> {
        let listener = TcpListener::bind(address).await?;
        let port = listener.local_addr()?.port();
        let server = Server::start_bounded(listener, routes, Self::MAX_CONNECTIONS);
        Ok((Self { _server: server }, port))
    }
}

//! The Winter League's pages for OBS, as a hub and a streamer's app both serve them. They are
//! static: each asks the club for its events, with the key that is in its link's fragment.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::Router;
use axum::http::{HeaderName, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use serde_json::json;
use url::Url;

use crate::gateway::json_reply;
use crate::web::media_type;

macro_rules! embed {
    ($($name:literal)*) => {
        &[$(($name, include_bytes!(concat!("../overlays/", $name)))),*]
    };
}

static FILES: &[(&str, &[u8])] = embed![
    "booster.css" "booster.html" "booster.js"
    "duel.css" "duel.html" "duel.js"
    "subs.css" "subs.html" "subs.js"
    "demo.js" "feed.js" "link.js" "stage.css" "stage.js" "words.js"
    "art/personal.svg" "art/community.svg" "art/frenzy.svg" "art/finisher.svg"
    "art/common.svg" "art/rare.svg" "art/ultra_rare.svg" "art/legendary.svg"
    "art/flake.svg" "art/peaks.svg" "art/slope.svg" "art/pine.svg" "art/rock.svg" "art/snowman.svg"
    "fonts/display.woff2" "fonts/text.woff2"
];

/// What the three pages have around their bodies.
const FRAME: &str = include_str!("../overlays/frame.html");

/// Nothing inline runs, and no string can become markup.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; \
    base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; trusted-types 'none'";

/// Clones are the same pages.
#[derive(Clone, Default)]
pub struct Overlays(Arc<Mutex<Source>>);

/// The club that the pages read.
#[derive(Default)]
struct Source {
    url: String,
    key: String,
}

impl Overlays {
    /// For a hub, whose club is one folder up from its pages under whatever name it is reached.
    pub(crate) fn of_own_club(key: &str) -> Self {
        let overlays = Self::default();
        overlays.read_from("..", key);
        overlays
    }

    /// `key` is the club's publishable one.
    pub fn read_from(&self, url: &str, key: &str) {
        *self.source() = Source { url: url.to_owned(), key: key.to_owned() };
    }

    fn source(&self) -> MutexGuard<'_, Source> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn routes(&self) -> Router {
        let overlays = self.clone();
        let club = async move || {
            let Source { url, key } = &*overlays.source();
            json_reply(json!({"url": url, "key": key}))
        };
        let routes = Router::new().route("/overlays/club.json", get(club));
        FILES.iter().fold(routes, |routes, &(name, bytes)| {
            let (path, overlays) = (name.trim_end_matches(".html"), self.clone());
            routes
                .route(&format!("/overlays/{path}"), get(async move || overlays.file(name, bytes)))
        })
    }

    fn file(&self, name: &str, bytes: &'static [u8]) -> Response {
        let club = Url::parse(&self.source().url).map(|url| url.origin().ascii_serialization());
        let club = club.unwrap_or_default();
        let policy = format!("{POLICY}; connect-src 'self' {club}; img-src 'self' {club}");
        let headers = [
            (header::CONTENT_SECURITY_POLICY, policy.as_str()),
            (header::CONTENT_TYPE, media_type(name)),
            // OBS keeps a cache of its own, which would outlive an update.
            (header::CACHE_CONTROL, "no-cache"),
            (header::REFERRER_POLICY, "no-referrer"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (HeaderName::from_static("x-robots-tag"), "noindex, nofollow"),
        ];
        let Some(page) = name.strip_suffix(".html") else {
            return (headers, bytes).into_response();
        };
        let body = String::from_utf8_lossy(bytes);
        (headers, FRAME.replace("{name}", page).replace("{body}", &body)).into_response()
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;

    #[test]
    fn every_file_that_a_page_can_use_is_embedded() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("overlays");
        let files = ["", "art", "fonts"].map(|folder| fs::read_dir(root.join(folder)).unwrap());
        let mut left_out: Vec<_> = (files.into_iter().flatten())
            .map(|entry| entry.unwrap().path())
            .filter(|path| path.is_file() && FILES.iter().all(|(name, _)| root.join(name) != *path))
            .collect();
        left_out.sort();
        assert_eq!(
            left_out,
            ["fonts/OFL.txt", "frame.html", "shapes.d.ts"].map(|name| root.join(name))
        );
    }

    #[tokio::test]
    async fn a_page_is_its_body_in_the_frame() {
        let page = Overlays::default().file("duel.html", b"<main></main>").into_body();
        let page = axum::body::to_bytes(page, usize::MAX).await.unwrap();
        let page = str::from_utf8(&page).unwrap();
        assert!(page.contains(r#"src="duel.js""#) && page.contains("<body>\n<main></main>"));
    }

    #[test]
    fn a_page_may_reach_its_club_and_no_other_place() {
        let overlays = Overlays::of_own_club("key");
        let header = |name| overlays.file("duel.html", b"").headers()[name].clone();
        let policy = || header("content-security-policy").to_str().unwrap().to_owned();
        assert!(policy().starts_with("default-src 'none'") && !policy().contains("http"));
        overlays.read_from("https://club.example/play", "key");
        assert!(policy().contains("; connect-src 'self' https://club.example;"));
        assert_eq!(header("referrer-policy"), "no-referrer");
        assert_eq!(header("x-robots-tag"), "noindex, nofollow");
    }
}

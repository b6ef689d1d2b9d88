//! Links to the league's pages for OBS. A hub serves them; for a club on Supabase, this app does.

use std::sync::Arc;

use plafee_club::ClubAddress;
use thiserror::Error;

use super::{ClubChoice, Membership};
use crate::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Booster,
    Duel,
    Subs,
}

impl Overlay {
    pub const ALL: [Self; 3] = [Self::Booster, Self::Duel, Self::Subs];

    pub fn name(self) -> &'static str {
        match self {
            Self::Booster => "booster",
            Self::Duel => "duel",
            Self::Subs => "subs",
        }
    }

    /// The width and height to give its source in OBS.
    pub fn size(self) -> [u32; 2] {
        if self == Self::Subs { [860, 400] } else { [1920, 1080] }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OverlayLinks {
    server: String,
    /// The links then work only on this computer, while the app is open.
    pub is_served_by_this_app: bool,
}

impl OverlayLinks {
    /// `key` is the season's overlay key, so the link is a secret: keep it off the screen.
    pub fn live(&self, overlay: Overlay, key: &str, language: Language) -> String {
        self.link(overlay, &format!("key={key}"), language)
    }

    /// It shows invented events, and reads nothing.
    pub fn demo(&self, overlay: Overlay, language: Language) -> String {
        self.link(overlay, "demo", language)
    }

    fn link(&self, overlay: Overlay, mode: &str, language: Language) -> String {
        format!("{}/overlays/{}#{mode}&lang={}", self.server, overlay.name(), language.code())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum OverlayError {
    #[error("no club is set, or it has not answered yet")]
    NoClub,
    #[error("the overlays of a club on Supabase are served by the desktop app")]
    NeedsDesktop,
    #[error("the overlays cannot be served: {0}")]
    CannotServe(String),
}

/// Serves the overlays of that club from now on, and gives the server's URL. The error is its cause.
pub type ServeOverlays = Arc<dyn Fn(&ClubAddress) -> Result<String, String> + Send + Sync>;

impl Membership {
    /// For a club on Supabase, this starts the app's own server, now and at each later launch.
    /// It reads a file, so ask once and not at every frame.
    pub fn overlay_links(&self) -> Result<OverlayLinks, OverlayError> {
        let standing = self.standing();
        let (choice, club) = standing.choice.zip(standing.club).ok_or(OverlayError::NoClub)?;
        let server = match &choice {
            ClubChoice::Hub { url } => url.clone(),
            ClubChoice::ThisComputer => club.address().url().to_owned(),
            ClubChoice::Supabase { url, .. } => {
                let serve = self.0.serve_overlays.get().ok_or(OverlayError::NeedsDesktop)?;
                let server = serve(club.address()).map_err(OverlayError::CannotServe)?;
                if self.remembered().overlays_of.as_ref() != Some(url) {
                    let kept = self.0.files.remember(|it| it.overlays_of = Some(url.clone()));
                    self.0.post.warn_if_failed(kept);
                }
                server
            }
        };
        let is_served_by_this_app = !matches!(choice, ClubChoice::Hub { .. });
        Ok(OverlayLinks { server, is_served_by_this_app })
    }

    /// Brings back the links that an earlier launch gave out.
    pub(crate) fn serve_overlays_with(&self, serve: ServeOverlays) {
        self.0.serve_overlays.get_or_init(|| serve);
        if let Some(ClubChoice::Supabase { url, .. }) = self.standing().choice
            && self.remembered().overlays_of == Some(url)
            && let Err(fault) = self.overlay_links()
        {
            // Most likely another copy of the app serves them. The desk says so when it is opened.
            tracing::warn!("{fault}");
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicUsize;
    use std::sync::atomic::Ordering::SeqCst;

    use super::*;
    use crate::{Device, DeviceConfig, Reach};

    #[test]
    fn the_app_serves_the_overlays_of_a_supabase_club_once_asked_and_again_at_each_launch() {
        // It never answers, and no link needs it to.
        let club = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", club.local_addr().unwrap());
        let (home, starts) = (tempfile::tempdir().unwrap(), Arc::new(AtomicUsize::new(0)));
        let counted = starts.clone();
        let serve: ServeOverlays = Arc::new(move |_| {
            counted.fetch_add(1, SeqCst);
            Ok("http://127.0.0.1:8792".to_owned())
        });
        let launch = |url: &str, serve: Option<&ServeOverlays>| {
            let config = DeviceConfig {
                home: Some(home.path().into()),
                reach: Reach::Loopback,
                club: ClubChoice::supabase(url, "key").ok(),
                serve_overlays: serve.cloned(),
                ..DeviceConfig::default()
            };
            Device::open(config).unwrap()
        };
        let links = |device: Device| device.membership().overlay_links();
        assert_eq!(links(launch("", Some(&serve))), Err(OverlayError::NoClub));
        assert_eq!(links(launch(&url, None)), Err(OverlayError::NeedsDesktop));

        let first = launch(&url, Some(&serve));
        assert_eq!(starts.load(SeqCst), 0);
        let links = links(first).unwrap();
        assert_eq!(
            links.live(Overlay::Duel, "1.2.ab", Language::French),
            "http://127.0.0.1:8792/overlays/duel#key=1.2.ab&lang=fr"
        );
        assert!(links.demo(Overlay::Subs, Language::English).ends_with("/subs#demo&lang=en"));

        launch(&url, Some(&serve));
        assert_eq!(starts.load(SeqCst), 2);
        launch(&format!("{url}/another"), Some(&serve));
        assert_eq!(starts.load(SeqCst), 2);
    }
}

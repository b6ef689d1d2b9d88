//! The club's screens.
//!
//! To add a page: a type that implements [`Page`], and its line in `frame::TABS`. A page is made
//! afresh each time that its tab is opened, and draws itself down a scrolling column. It reads with
//! a [`Remote`] and writes with an [`Errand`]. After a write, `counter.membership.refresh()` brings
//! the player's card up to date, and any change in the profile has every `Remote` read again.
//! `parts` has what pages draw alike, and `words` their errors, dates and numbers.

mod account;
mod admin;
mod badges;
mod billboard;
mod boards;
#[cfg(not(target_arch = "wasm32"))]
mod bridge;
mod celebration;
mod chart;
mod circle;
mod company;
mod connect;
mod cropper;
mod events;
mod files;
mod form;
mod frame;
mod gallery;
mod gate;
mod groups;
mod hall;
mod history;
mod identity;
mod idleness;
mod input;
mod league;
mod links;
pub(crate) mod parts;
mod password;
mod porch;
mod portraits;
mod preferences;
mod profile;
mod questions;
mod receipt;
mod remote;
mod reporting;
mod shop;
mod tabs;
mod trophies;
mod turnstile;
mod twitch;
mod typed;
mod wallet;
mod words;

use egui::{Context, Ui};
use plafee_club::Club;
use plafee_room::Target;
use plafee_runtime::{ClubChoice, ClubLink, ClubNews, Destination, Membership, Settings, Standing};

use self::celebration::Celebration;
pub(crate) use self::circle::{Chimes, Drawer};
pub(crate) use self::company::Company;
use self::frame::Lounge;
pub(crate) use self::porch::Porch;
pub(crate) use self::portraits::Portraits;
pub(crate) use self::questions::PublicPool;
pub(crate) use self::receipt::Till;
use self::remote::{Errand, Remote};
use crate::look::{Look, say};
use crate::news::Weight;
use crate::visit::Visit;
use crate::widgets::Toasts;

trait Page {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter);

    /// A link has led here: see [`links::tab_of`]. It is called before the page is first drawn.
    fn go_to(&mut self, _: Destination) {}
}

/// What a page draws with and calls on.
struct Counter<'a> {
    look: &'a Look,
    membership: &'a Membership,
    standing: &'a Standing,
    club: &'a Club,
    portraits: &'a Portraits,
    toasts: &'a mut Toasts,
    celebration: &'a mut Celebration,
    circle: &'a mut circle::Circle,
    /// Set it to a nickname, to open that player's profile over the page.
    look_up: Option<String>,
}

/// All of the club that is in the window. With no membership it shows nothing.
#[derive(Default)]
pub(crate) struct Clubhouse {
    membership: Option<Membership>,
    pub standing: Standing,
    pub portraits: Portraits,
    celebration: Celebration,
    idleness: idleness::Idleness,
    trend: porch::Trend,
    #[cfg(not(target_arch = "wasm32"))]
    bridge: bridge::Watch,
    gallery: gallery::Gallery,
    billboard: billboard::Billboard,
    turnstile: turnstile::Turnstile,
    roaming: preferences::Roaming,
    circle: circle::Circle,
    overlay: circle::Overlay,
    /// The club that the last room's link named, for a player with none.
    named_by_link: Option<ClubChoice>,
    /// That club, or else the hub of the last room that had one.
    offered: Option<ClubChoice>,
    /// The club's own screens, while they are open.
    lounge: Option<Lounge>,
}

/// What the club has done to the rest of the window.
#[derive(Default)]
pub(crate) struct Aftermath {
    pub has_signed_out: bool,
}

impl Clubhouse {
    pub(crate) fn new(ctx: &Context, membership: Membership) -> Self {
        let ctx = ctx.clone();
        membership.on_change(move || ctx.request_repaint());
        let standing = membership.standing();
        let roaming = preferences::Roaming::new(&standing);
        Self { standing, roaming, membership: Some(membership), ..Self::default() }
    }

    /// `None` until a club's address is known.
    fn counter<'a>(
        &'a mut self,
        look: &'a Look,
        toasts: &'a mut Toasts,
    ) -> Option<(Counter<'a>, &'a mut circle::Overlay)> {
        let Self { membership, standing, portraits, celebration, circle, overlay, .. } = self;
        let (membership, club) = (membership.as_ref()?, standing.club.as_ref()?);
        let counter = Counter {
            look,
            membership,
            standing,
            club,
            portraits,
            toasts,
            celebration,
            circle,
            look_up: None,
        };
        Some((counter, overlay))
    }

    pub(crate) fn open(&mut self) {
        self.lounge = Some(Lounge::offering(self.offered.clone()));
        self.refresh();
    }

    /// Opens the page that `link` leads to, once the player has agreed to its club.
    pub(crate) fn follow(&mut self, link: ClubLink) {
        self.lounge = Some(Lounge::following(link));
        self.refresh();
    }

    pub(crate) fn note_offer(&mut self, target: &Target) {
        let Target::Link(invite) = target else { return self.named_by_link = None };
        let named = invite.club.as_ref();
        self.named_by_link = named.and_then(|it| ClubChoice::supabase(&it.url, &it.key).ok());
    }

    pub(crate) fn is_open(&self) -> bool {
        self.lounge.is_some()
    }

    /// Trophies that depend on time are checked on coming home.
    pub(crate) fn refresh(&self) {
        self.membership.iter().for_each(Membership::refresh);
    }

    /// Takes in what the club has said. Works in a hidden window.
    pub(crate) fn listen(
        &mut self,
        ctx: &Context,
        look: &Look,
        toasts: &mut Toasts,
        mut visit: Option<&mut Visit>,
    ) -> Aftermath {
        let mut aftermath = Aftermath::default();
        let Some(membership) = &self.membership else { return aftermath };
        let earlier = std::mem::replace(&mut self.standing, membership.standing());
        if earlier.revision != self.standing.revision {
            self.portraits.forget_failures();
        }
        self.idleness.follow(ctx, membership, &self.standing);
        #[cfg(not(target_arch = "wasm32"))]
        self.bridge.listen(look, membership, toasts);
        if let Some(lounge) = twitch::listen(ctx, membership) {
            self.lounge = Some(lounge);
        }
        self.gallery.follow(ctx, &self.standing);
        self.turnstile.follow(ctx, membership, &self.standing);
        for news in membership.take_news() {
            let till = visit.as_deref_mut().map(|visit| &mut visit.till);
            match news {
                ClubNews::Queued { match_id } => {
                    till.into_iter().for_each(|till| till.expect(match_id.clone()));
                }
                ClubNews::Settled { match_id, answer } => {
                    if let Ok(receipt) = &answer {
                        self.celebration.add(receipt.trophies.clone());
                    }
                    if !till.is_some_and(|till| till.settle(&match_id, &answer)) {
                        receipt::tell_late(look, toasts, &answer);
                    }
                }
                ClubNews::Unlocked(trophies) => self.celebration.add(trophies),
                ClubNews::OutboxFull => toasts.warn(say!(look, "club-outbox-full")),
                ClubNews::SignedOut => {
                    aftermath.has_signed_out = true;
                    self.celebration = Celebration::default();
                    toasts.tell(say!(look, "club-signed-out"));
                }
                ClubNews::Warning(fault) => toasts.warn(look.storage_error(&fault)),
            }
        }
        if let Some(visit) = visit.as_deref_mut().filter(|_| self.standing.choice.is_none())
            && let Some(club) = self.named_by_link.clone().or_else(|| hub_with_members(visit))
            && self.offered.replace(club).is_none()
        {
            visit.report(Weight::Aside.of(say!(look, "connect-offered")), toasts);
        }
        self.follow_circle(ctx, look, toasts, visit.as_deref_mut());
        if let (Some(visit), Some(club)) = (visit, &self.standing.club) {
            visit.club = Some(club.clone());
            visit.till.follow(ctx, club, &self.standing);
            if let Some(record) = &visit.record {
                visit.company.follow(ctx, club, &self.portraits, record);
            }
        }
        aftermath
    }

    pub(crate) fn share_preferences(&mut self, ctx: &Context, settings: &mut Settings) {
        self.roaming.notifications = self.circle.wants_pop_ups;
        self.roaming.follow(ctx, &self.standing, settings);
    }

    /// The whole screen, while [`Self::is_open`].
    pub(crate) fn ui(&mut self, ui: &mut Ui, look: &Look, toasts: &mut Toasts) {
        let mut lounge = self.lounge.take();
        if lounge.take_if(|lounge| !lounge.ui(ui, look, self, toasts)).is_some() {
            ui.ctx().request_repaint();
        }
        self.lounge = lounge;
    }

    /// Over any screen but a match in progress.
    pub(crate) fn celebration_ui(&mut self, ui: &Ui, look: &Look) {
        self.celebration.ui(ui, look);
    }
}

/// The room's hub, if its host is signed in, and so most likely at that hub's club.
fn hub_with_members(visit: &Visit) -> Option<ClubChoice> {
    let record = visit.record.as_ref()?;
    let host = record.member(record.host).filter(|host| host.account.is_some())?;
    ClubChoice::hub(host.addresses.iter().find_map(|address| address.hub())?).ok()
}

//! The club's screen: its bar, its tabs, and the page between them.

use egui::{Align2, Key, Rect, ScrollArea, Ui, vec2};
use plafee_runtime::{ClubChoice, ClubLink, Destination, Standing};

use super::account::AccountPage;
use super::admin::{AdminPage, is_admin};
use super::boards::BoardsPage;
use super::circle::FriendsPage;
use super::connect::Connect;
use super::events::EventsPage;
use super::gate::Gate;
use super::groups::GroupsPage;
use super::league::{self, LeaguePage};
use super::profile::ProfilePage;
use super::shop::ShopPage;
use super::tabs::{Sign, Tabs};
use super::trophies::TrophiesPage;
use super::wallet::WalletPage;
use super::{Clubhouse, Counter, Page, links, parts};
use crate::art::Icon;
use crate::cosmetics::paint_player;
use crate::look::{Look, say};
use crate::screens::{is_wide, stage};
use crate::theme::{Face, GAP, TARGET};
use crate::widgets::{Button, Cut, Text, Toasts, announce, region};

const WIDEST: f32 = 1240.0;

struct Tab {
    name: &'static str,
    icon: Icon,
    /// Until someone has signed in, it shows the way to do so.
    needs_account: bool,
    is_shown: fn(&Standing) -> bool,
    open: fn() -> Box<dyn Page>,
}

impl Tab {
    /// Hides it from everyone else.
    const fn only_if(self, is_shown: fn(&Standing) -> bool) -> Self {
        Self { is_shown, ..self }
    }
}

const fn tab<P: Page + Default + 'static>(
    name: &'static str,
    icon: Icon,
    needs_account: bool,
) -> Tab {
    Tab { name, icon, needs_account, is_shown: |_| true, open: || Box::new(P::default()) }
}

static TABS: &[Tab] = &[
    tab::<ProfilePage>("tab-profile", Icon::Person, true),
    tab::<FriendsPage>("tab-friends", Icon::People, true),
    tab::<GroupsPage>("tab-groups", Icon::Chat, true),
    tab::<BoardsPage>("tab-boards", Icon::Crown, false),
    tab::<TrophiesPage>("tab-trophies", Icon::Trophy, false),
    tab::<EventsPage>("tab-events", Icon::Calendar, false),
    tab::<ShopPage>("tab-shop", Icon::Bag, false),
    tab::<WalletPage>("tab-wallet", Icon::Purse, true),
    tab::<LeaguePage>(league::TAB, Icon::Flake, false),
    tab::<AccountPage>("tab-account", Icon::Shield, true),
    tab::<AdminPage>("tab-admin", Icon::Sliders, true).only_if(is_admin),
];

#[derive(Default)]
pub(super) struct Lounge {
    tab: usize,
    tabs: Tabs,
    page: Option<Box<dyn Page>>,
    /// Another player's profile, over the tab's page.
    looked_up: Option<ProfilePage>,
    gate: Gate,
    league: league::Herald,
    connect: Connect,
    /// A link, until the player is at its club.
    link: Option<ClubLink>,
    /// For the page, when it is made.
    destination: Option<Destination>,
}

impl Lounge {
    pub(super) fn offering(club: Option<ClubChoice>) -> Self {
        Self { connect: Connect::offering(club), ..Self::default() }
    }

    pub(super) fn following(link: ClubLink) -> Self {
        Self { link: Some(link.clone()), ..Self::offering(link.club) }
    }

    /// Returns false once closed.
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        house: &mut Clubhouse,
        toasts: &mut Toasts,
    ) -> bool {
        let Some(membership) = &house.membership.clone() else { return false };
        let (standing, circle) = (&house.standing, &house.circle);
        let stage = stage(ui, look);
        let mut rect = stage.shrink2(vec2(((stage.width() - WIDEST) / 2.0).max(0.0), 0.0));
        let mut bar = rect.cut_top(TARGET);
        let goes_back =
            back_ui(ui, look, &mut bar, self.looked_up.is_some() || circle.stay.is_some());
        let is_open = !goes_back || self.looked_up.take().is_some();

        if let Some(ClubLink { club, .. }) = &mut self.link
            && let Some(offered) = club.clone().filter(|offered| !standing.is_at(offered))
        {
            scrolled(ui, "detour", rect, |ui| {
                if self.connect.detour_ui(ui, look, (membership, standing), &offered) {
                    *club = None;
                    ui.ctx().request_repaint();
                }
            });
            return is_open;
        }
        let Some((mut counter, overlay)) = house.counter(look, toasts) else {
            (self.page, self.gate) = Default::default();
            scrolled(ui, "connect", rect, |ui| {
                self.connect.ui(ui, look, membership, &house.standing)
            });
            return is_open;
        };
        if let Some(chimes) = overlay.chimes {
            counter.circle.requests.extend(chimes.bell_at(ui, look, bar.cut_right(TARGET)));
        }
        player_ui(ui, &counter, bar);
        if let Some(link) = self.link.take() {
            self.go_to(link.to);
        }
        self.tabs_ui(ui, &counter, &mut rect);
        let tab = &TABS[self.tab];
        let is_gated = tab.needs_account && self.gate.is_shut(&counter);
        scrolled(ui, (self.tab, is_gated, self.looked_up.is_some()), rect, |ui| {
            match &mut self.looked_up {
                Some(profile) => profile.ui(ui, &mut counter),
                None if is_gated => {
                    self.page = None;
                    parts::centred(ui, 460.0, |ui| self.gate.ui(ui, &mut counter));
                }
                None => {
                    let page = self.page.get_or_insert_with(tab.open);
                    self.destination.take().into_iter().for_each(|it| page.go_to(it));
                    page.ui(ui, &mut counter);
                }
            }
        });
        if let Some(nickname) = counter.look_up {
            self.looked_up = Some(ProfilePage::of(nickname));
        }
        is_open
    }

    fn tabs_ui(&mut self, ui: &mut Ui, counter: &Counter, rect: &mut Rect) {
        // A link leads to the league before the club has said whether it has one.
        let has_league =
            self.league.has_news(ui.ctx(), counter) || TABS[self.tab].name == league::TAB;
        let is_shown = |tab: &&Tab| {
            (tab.is_shown)(counter.standing) && (has_league || tab.name != league::TAB)
        };
        if !is_shown(&&TABS[self.tab]) {
            self.turn_to(TABS[0].name);
        }
        let sign = |tab: &Tab| Sign {
            name: tab.name,
            icon: tab.icon,
            is_on: tab.name == TABS[self.tab].name,
            waiting: counter.circle.waiting_at(tab.name),
        };
        let signs: Vec<_> = TABS.iter().filter(is_shown).map(sign).collect();
        if let Some(name) = self.tabs.ui(ui, counter.look, rect, &signs) {
            self.turn_to(name);
        }
    }

    /// Opens the tab of this name afresh.
    pub(super) fn turn_to(&mut self, name: &str) {
        self.tab = TABS.iter().position(|tab| tab.name == name).unwrap_or_default();
        (self.page, self.looked_up, self.destination) = (None, None, None);
    }

    pub(super) fn go_to(&mut self, destination: Destination) {
        self.turn_to(links::tab_of(&destination));
        match &destination {
            Destination::Player(nickname) => {
                self.looked_up = Some(ProfilePage::of(nickname.clone()));
            }
            Destination::Referral(sponsor) => self.gate = Gate::sponsored_by(sponsor.clone()),
            _ => {}
        }
        self.destination = Some(destination);
    }
}

/// The way back and the title, off the left of `bar`. True when the player goes back.
fn back_ui(ui: &Ui, look: &Look, bar: &mut Rect, is_over_a_page: bool) -> bool {
    let name = if is_over_a_page { say!(look, "club-back") } else { say!(look, "go-home") };
    let is_free =
        !ui.ctx().text_edit_focused() && ui.memory(|memory| memory.top_modal_layer().is_none());
    let escapes = is_free && ui.input(|input| input.key_pressed(Key::Escape));
    let goes_back =
        Button::new(look, name).id("back").icon_only(Icon::Back).at(ui, bar.cut_left(TARGET));
    let title = Text::new(say!(look, "club"), Face::Title, 22.0, look.theme.gold).glowing();
    title.at(ui, bar.cut_left(104.0), Align2::CENTER_CENTER);
    goes_back || escapes
}

/// Who is signed in and their FEES, at the right of `bar`.
fn player_ui(ui: &Ui, counter: &Counter, mut bar: Rect) {
    let (look, painter, standing) = (counter.look, ui.painter(), counter.standing);
    if let Some(me) = &standing.me {
        let words = say!(look, "club-fees", fees = look.number(me.profile.fees_balance));
        let fees = Text::new(&words, Face::Digits, 28.0, look.theme.gold);
        let place = bar.cut_right(fees.width(painter).min(bar.width()) + GAP);
        fees.at(ui, place.shrink2(vec2(GAP / 2.0, 0.0)), Align2::RIGHT_CENTER);
    }
    if let Some(card) = standing.card.as_ref().filter(|_| is_wide(ui)) {
        let place = bar.cut_right(230.0);
        paint_player(
            painter,
            look,
            place,
            card,
            counter.portraits.of(ui.ctx(), counter.club, card),
        );
        announce(ui, place, &say!(look, "club-signed-in-as", name = look.nickname(card)));
    }
}

fn scrolled(
    ui: &mut Ui,
    id: impl std::hash::Hash + std::fmt::Debug,
    rect: Rect,
    page: impl FnOnce(&mut Ui),
) {
    let scroll = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    scroll.content_margin(4.0).show(&mut region(ui, id, rect), page);
}

//! The club's screen: its bar, its tabs, and the page between them.

use egui::{Align2, Key, Rect, ScrollArea, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};

use super::account::AccountPage;
use super::boards::BoardsPage;
use super::connect::Connect;
use super::gate::Gate;
use super::profile::ProfilePage;
use super::shop::ShopPage;
use super::trophies::TrophiesPage;
use super::wallet::WalletPage;
use super::{Clubhouse, Counter, Page, parts};
use crate::art::Icon;
use crate::cosmetics::paint_player;
use crate::look::{Look, say};
use crate::screens::{is_wide, stage};
use crate::theme::{Face, GAP, TARGET};
use crate::widgets::{Button, Cut, Text, Toasts, announce, hotspot, paint_panel, region};

const WIDEST: f32 = 1240.0;

struct Tab {
    name: &'static str,
    icon: Icon,
    /// Until someone has signed in, it shows the way to do so.
    needs_account: bool,
    open: fn() -> Box<dyn Page>,
}

const fn tab<P: Page + Default + 'static>(
    name: &'static str,
    icon: Icon,
    needs_account: bool,
) -> Tab {
    Tab { name, icon, needs_account, open: || Box::new(P::default()) }
}

static TABS: &[Tab] = &[
    tab::<ProfilePage>("tab-profile", Icon::Person, true),
    tab::<BoardsPage>("tab-boards", Icon::Crown, false),
    tab::<TrophiesPage>("tab-trophies", Icon::Trophy, false),
    tab::<ShopPage>("tab-shop", Icon::Bag, false),
    tab::<WalletPage>("tab-wallet", Icon::Purse, true),
    tab::<AccountPage>("tab-account", Icon::Shield, true),
];

#[derive(Default)]
pub(super) struct Lounge {
    tab: usize,
    page: Option<Box<dyn Page>>,
    /// Another player's profile, over the tab's page.
    looked_up: Option<ProfilePage>,
    gate: Gate,
    connect: Connect,
}

impl Lounge {
    pub(super) fn offering(hub: Option<String>) -> Self {
        Self { connect: Connect::offering(hub), ..Self::default() }
    }

    /// Returns false once closed.
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        house: &mut Clubhouse,
        toasts: &mut Toasts,
    ) -> bool {
        let Clubhouse { membership: Some(membership), standing, portraits, celebration, .. } =
            house
        else {
            return false;
        };
        let stage = stage(ui, look);
        let mut rect = stage.shrink2(vec2(((stage.width() - WIDEST) / 2.0).max(0.0), 0.0));
        let mut bar = rect.cut_top(TARGET);
        let goes_back = back_ui(ui, look, &mut bar, self.looked_up.is_some());
        let is_open = !goes_back || self.looked_up.take().is_some();

        let Some(club) = &standing.club else {
            (self.page, self.gate) = Default::default();
            scrolled(ui, "connect", rect, |ui| self.connect.ui(ui, look, membership, standing));
            return is_open;
        };
        let mut counter = Counter {
            look,
            membership,
            standing,
            club,
            portraits,
            toasts,
            celebration,
            look_up: None,
        };
        player_ui(ui, &counter, bar);
        self.tabs_ui(ui, look, &mut rect);
        let tab = &TABS[self.tab];
        let is_gated = tab.needs_account && self.gate.is_shut(&counter);
        scrolled(ui, (self.tab, is_gated, self.looked_up.is_some()), rect, |ui| {
            match &mut self.looked_up {
                Some(profile) => profile.ui(ui, &mut counter),
                None if is_gated => {
                    self.page = None;
                    parts::centred(ui, 460.0, |ui| self.gate.ui(ui, &mut counter));
                }
                None => self.page.get_or_insert_with(tab.open).ui(ui, &mut counter),
            }
        });
        if let Some(nickname) = counter.look_up {
            self.looked_up = Some(ProfilePage::of(nickname));
        }
        is_open
    }

    /// Down the left of `rect`, or along its bottom on a narrow screen.
    fn tabs_ui(&mut self, ui: &Ui, look: &Look, rect: &mut Rect) {
        let (theme, painter, is_rail) = (&look.theme, ui.painter(), is_wide(ui));
        let count = TABS.len() as f32;
        let (plate, size, step) = if is_rail {
            let rail = rect.cut_left(204.0).shrink2(vec2(0.0, 4.0));
            let size = vec2(rail.width() - 2.0 * GAP, 52.0);
            (rail.with_max_y(rail.top() + size.y * count + 2.0 * GAP), size, vec2(0.0, size.y))
        } else {
            let strip = rect.cut_bottom(56.0);
            let size = vec2(strip.width() / count, strip.height());
            (strip, size, vec2(size.x, 0.0))
        };
        paint_panel(painter, look, plate, theme.primary);
        let first = Rect::from_min_size(plate.shrink(if is_rail { GAP } else { 0.0 }).min, size);
        for (at, tab) in TABS.iter().enumerate() {
            let (place, name, is_on) =
                (first.translate(step * at as f32), say!(look, tab.name), at == self.tab);
            let response = hotspot(ui, look, place, tab.name, &name, true);
            response
                .widget_info(|| WidgetInfo::selected(WidgetType::RadioButton, true, is_on, &name));
            if is_on {
                let (fill, edge) =
                    (theme.lit(theme.primary, 0.16), Stroke::new(1.5, theme.primary));
                painter.rect(place.shrink(2.0), 6.0, fill, edge, StrokeKind::Inside);
            }
            let ink = if is_on || response.hovered() { theme.bright } else { theme.dim };
            if is_rail {
                let mut inside = place.shrink2(vec2(12.0, 0.0));
                tab.icon.paint(painter, inside.cut_left(24.0).center(), 22.0, ink);
                Text::heading(name, ink).paint(painter, inside, Align2::LEFT_CENTER);
            } else {
                let (upper, lower) =
                    place.shrink2(vec2(2.0, 6.0)).split_top_bottom_at_fraction(0.62);
                tab.icon.paint(painter, upper.center(), 22.0, ink);
                Text::new(name, Face::Body, 10.0, ink).paint(painter, lower, Align2::CENTER_CENTER);
            }
            if response.clicked() {
                (self.tab, self.page, self.looked_up) = (at, None, None);
            }
        }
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

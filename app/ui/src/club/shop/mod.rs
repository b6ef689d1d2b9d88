//! The shop: its shelves, and the calls that buy and wear.

mod fitting;
mod preview;
mod ware;

use egui::{Align2, Context, Ui, vec2};
use plafee_club::{Card, Club, ClubError, ShopItem, Trophy};

use self::fitting::{Fitting, Wish};
pub(super) use self::preview::Model;
use self::ware::{LABEL_HEIGHT, Ware, name_of};
use super::{Counter, Errand, Page, Remote, parts};
use crate::cosmetics::{Shelf, paint_player};
use crate::look::say;
use crate::sound::{self, Cue};
use crate::widgets::{Cut, Text, dialog_ui, paint_panel, panel_ui, row};

#[derive(Default)]
pub(super) struct ShopPage {
    items: Remote<Vec<ShopItem>>,
    fitting: Option<Fitting>,
    errand: Errand<Sale>,
}

/// What was asked of the club, and the trophies that it brought.
type Sale = (ShopItem, Wish, Result<Vec<Trophy>, ClubError>);

impl Page for ShopPage {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter) {
        if let Some(sale) = self.errand.answer() {
            self.settle(ui.ctx(), counter, sale);
        }
        let read = |club: Club| async move { club.shop().await };
        let Some(items) = self.items.show(ui, counter, read) else { return };
        let (look, visitor) = (counter.look, visitor(say!(counter.look, "default-name")));
        let card = counter.standing.card.as_ref().unwrap_or(&visitor);
        let model = Model { look, card, photo: counter.portraits.of(ui.ctx(), counter.club, card) };
        let wares: Vec<Ware> = items.iter().map(|item| Ware { item, model }).collect();
        mirror_ui(ui, model, &items);
        for shelf in Shelf::ALL.into_iter().map(Some).chain([None]) {
            let wares: Vec<Ware> = wares.iter().copied().filter(|it| it.shelf() == shelf).collect();
            if !wares.is_empty() {
                let title = say!(look, format!("shop-shelf-{}", shelf.map_or("other", Shelf::id)));
                panel_ui(ui, look, &title, |ui| self.shelf_ui(ui, &wares));
            }
        }
        self.fitting_ui(ui, counter, &wares);
    }
}

impl ShopPage {
    fn shelf_ui(&mut self, ui: &mut Ui, wares: &[Ware]) {
        let (narrowest, preview) =
            if ui.available_width() < 620.0 { (140.0, 108.0) } else { (168.0, 136.0) };
        let places = parts::grid(ui, wares.len(), narrowest, preview + LABEL_HEIGHT);
        for (ware, place) in wares.iter().zip(places) {
            if ware.tile_ui(ui, place) {
                self.fitting = Some(Fitting::of(&ware.item.id));
            }
        }
    }

    fn fitting_ui(&mut self, ui: &Ui, counter: &mut Counter, wares: &[Ware]) {
        let (look, Some(fitting)) = (counter.look, &mut self.fitting) else { return };
        let Some(&ware) = wares.iter().find(|ware| ware.item.id == fitting.item) else {
            // The club has withdrawn it, and what it said outlives the dialog.
            fitting.refusal.take().into_iter().for_each(|refusal| counter.toasts.warn(refusal));
            self.fitting = None;
            return;
        };
        let balance = counter.standing.me.as_ref().map(|me| me.profile.fees_balance);
        let mut wish = None;
        let is_open = dialog_ui(ui, look, &name_of(look, ware.item), 420.0, |ui| {
            wish = fitting.ui(ui, ware, balance, !self.errand.is_busy());
        });
        if let Some(wish) = wish {
            fitting.refusal = None;
            self.errand.start(ui.ctx(), ask(counter.club.clone(), ware.item.clone(), wish));
        }
        self.fitting.take_if(|_| !is_open);
    }

    fn settle(&mut self, ctx: &Context, counter: &mut Counter, (item, wish, answer): Sale) {
        let (look, name) = (counter.look, name_of(counter.look, &item));
        // Even after a refusal, whose cause is often a price or a balance that has changed.
        self.items.reload();
        counter.membership.refresh();
        match (answer, self.fitting.as_mut().filter(|fitting| fitting.item == item.id)) {
            (Err(fault), Some(fitting)) => fitting.refusal = Some(look.club_error(&fault)),
            (Err(fault), None) => counter.toasts.warn(look.club_error(&fault)),
            (Ok(trophies), _) => {
                self.fitting.take_if(|fitting| fitting.item == item.id);
                if matches!(wish, Wish::Buy(_)) {
                    sound::play(ctx, Cue::Coin);
                }
                counter.celebration.add(trophies);
                counter.toasts.tell(match wish {
                    Wish::Buy(_) => say!(look, "shop-bought", name = name),
                    Wish::Wear => say!(look, "shop-wearing", name = name),
                    Wish::TakeOff => say!(look, "shop-taken-off", name = name),
                });
            }
        }
    }
}

async fn ask(club: Club, item: ShopItem, wish: Wish) -> Sale {
    let answer = match &wish {
        Wish::Buy(words) => club
            .buy_item(&item.id, item.price, words.as_deref())
            .await
            .map(|bought| bought.trophies),
        Wish::Wear => club.equip_item(&item.id).await.map(|_| Vec::new()),
        Wish::TakeOff => club.unequip_shelf(&item.shelf).await.map(|_| Vec::new()),
    };
    (item, wish, answer)
}

/// Whom items are shown on, for someone who has not signed in.
fn visitor(nickname: String) -> Card {
    Card { nickname: Some(nickname), level: 1, ..Card::default() }
}

/// The player as they are dressed now, and how much of the shop is theirs.
fn mirror_ui(ui: &mut Ui, model: Model, items: &[ShopItem]) {
    let (look, theme, is_narrow) = (model.look, &model.look.theme, ui.available_width() < 620.0);
    let rect = row(ui, if is_narrow { 128.0 } else { 112.0 });
    paint_panel(ui.painter(), look, rect, theme.gold);
    let mut inside = rect.shrink2(vec2(18.0, 14.0));
    let mut tally = match is_narrow {
        true => inside.cut_bottom(28.0),
        false => inside.cut_right(inside.width() * 0.36).shrink2(vec2(0.0, 26.0)),
    };
    paint_player(ui.painter(), look, inside, model.card, model.photo);
    let sold = || items.iter().filter(|item| !item.is_default);
    let (owned, count) = (sold().filter(|item| item.owned).count(), sold().count());
    let filled = owned as f32 / count.max(1) as f32;
    parts::paint_meter(ui.painter(), look, tally.cut_bottom(8.0), filled, theme.gold);
    let words = say!(look, "shop-collected", owned = owned, count = count);
    Text::body(words, theme.text).at(ui, tally, Align2::LEFT_CENTER);
}

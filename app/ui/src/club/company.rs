//! The club's cards for the people in a room.

use std::collections::BTreeMap;

use egui::{Context, TextureId};
use plafee_club::{Card, Club, ClubError, Seat};
use plafee_room::{MAX_PEOPLE, PeerKey, Record};
use plafee_runtime::seat_of_person;

use super::{Errand, Portraits};

const RETRY_SECONDS: f64 = 20.0;

type Cards = BTreeMap<PeerKey, (Card, Option<TextureId>)>;

/// A person has a card only if the account that they claim lists their key.
#[derive(Default)]
pub(crate) struct Company {
    cards: Cards,
    /// The claims that were last asked about, and at which deal: each match asks again.
    asked: (Vec<Seat>, u32),
    failed_at: Option<f64>,
    errand: Errand<Result<Cards, ClubError>>,
}

impl Company {
    /// With their photo, if they have one.
    pub(crate) fn card(&self, key: PeerKey) -> Option<(&Card, Option<TextureId>)> {
        self.cards.get(&key).map(|(card, photo)| (card, *photo))
    }

    pub(super) fn follow(
        &mut self,
        ctx: &Context,
        club: &Club,
        portraits: &Portraits,
        record: &Record,
    ) {
        let claimants = record.people().filter(|member| member.account.is_some()).take(MAX_PEOPLE);
        let (keys, seats): (Vec<_>, Vec<_>) = claimants
            .map(|member| (member.key, seat_of_person(member.key, member.account)))
            .unzip();
        let question = (seats.clone(), record.deals);
        if !seats.is_empty() && std::mem::replace(&mut self.asked, question) != self.asked {
            let club = club.clone();
            self.errand.start(ctx, async move {
                let cards = keys.into_iter().zip(club.table_players(&seats).await?);
                Ok(cards.filter_map(|(key, card)| Some((key, (card?, None)))).collect())
            });
        }
        let now = ctx.input(|input| input.time);
        match self.errand.answer() {
            Some(Ok(cards)) => self.cards.extend(cards),
            Some(Err(_)) => self.failed_at = Some(now),
            None => {}
        }
        if self.failed_at.take_if(|failed_at| now - *failed_at > RETRY_SECONDS).is_some() {
            self.asked = Default::default();
        }
        self.cards.retain(|&key, (card, _)| {
            let claimed = record.member(key).and_then(|member| member.account);
            claimed.is_some_and(|account| account.to_string() == card.id.0)
        });
        for (card, photo) in self.cards.values_mut() {
            *photo = portraits.of(ctx, club, card);
        }
    }
}

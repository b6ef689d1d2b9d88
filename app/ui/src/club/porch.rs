//! What home shows of the club.

use egui::{Context, TextureId};
use plafee_club::{Card, ClubError};
use plafee_room::GameId;

use super::{Clubhouse, Errand};

#[derive(Default)]
pub(super) struct Trend {
    errand: Errand<Result<String, ClubError>>,
    asked_at_revision: Option<u64>,
    game: Option<GameId>,
}

/// With no club, it is empty.
#[derive(Default)]
pub(crate) struct Porch {
    pub has_club: bool,
    /// The game that the club has played most this week.
    pub trend: Option<GameId>,
    /// The signed-in player, once they have a nickname, with their photo.
    pub member: Option<(Card, Option<TextureId>)>,
    /// Those that are live.
    pub events: Vec<plafee_club::ListedEvent>,
}

impl Clubhouse {
    pub(crate) fn porch(&mut self, ctx: &Context) -> Porch {
        let (standing, trend) = (&self.standing, &mut self.trend);
        match &standing.club {
            Some(club) if trend.asked_at_revision != Some(standing.revision) => {
                trend.asked_at_revision = Some(standing.revision);
                let club = club.clone();
                trend.errand.start(ctx, async move { club.trending_game().await });
            }
            Some(_) => {}
            None => *trend = Trend::default(),
        }
        // While the club is down, this device's own trend stands in.
        if let Some(answer) = trend.errand.answer() {
            trend.game = answer.ok().and_then(|game| game.parse().ok());
        }
        let member = standing.card.clone().filter(|card| card.nickname.is_some()).map(|card| {
            let photo = standing.club.as_ref().and_then(|club| self.portraits.of(ctx, club, &card));
            (card, photo)
        });
        let events = self.billboard.live.clone();
        Porch { has_club: standing.choice.is_some(), trend: trend.game, member, events }
    }
}

//! What the seat on turn may do.

use super::sets::Kinds;
use super::{Card, Cause, Colour, Event, Evidence, Face, Phase, Refusal, Uno};
use crate::{Events, Millis, Seat};

const BLUFF_PENALTY: u8 = 4;
const WRONG_CHALLENGE_PENALTY: u8 = 6;

impl Uno {
    pub(super) fn play(
        &mut self,
        card: Card,
        named: Option<Colour>,
        now: Millis,
        events: &mut Events<Event>,
    ) -> Result<(), Refusal> {
        let seat = self.table.turn;
        if !self.place(seat).hand.kinds().has(card) {
            return Err(Refusal::NotInHand);
        }
        if !self.table.allows(self.drawn).has(card) {
            return Err(self.what_is_owed(Refusal::DoesNotFit));
        }
        let colour = match (card.colour(), named) {
            (Some(colour), None) | (None, Some(colour)) => colour,
            (None, None) => return Err(Refusal::NameAColour),
            (Some(_), Some(_)) => return Err(Refusal::NotAWild),
        };

        let place = &mut self.places[usize::from(seat)];
        place.hand.remove(card);
        place.special_cards += u32::from(!card.is_number());
        let (hand, called) = (place.hand, place.called);
        if card.face() == Face::WildDrawFour {
            let guilty = !(hand.kinds() & Kinds::coloured(self.table.colour)).is_empty();
            self.evidence = Evidence { hand, guilty };
        }
        self.discards.add(self.table.top);
        self.drawn = None;
        let table = &mut self.table;
        (table.top, table.colour, table.played_by) = (card, colour, Some(seat));
        table.pending = table.pending.saturating_add(card.attack());
        events.tell_all(Event::Played { seat, card, colour });

        if hand.is_empty() && called {
            self.win_round(now, events);
            return Ok(());
        }
        if hand.is_empty() {
            events.tell_all(Event::ForgotToCall { seat });
            self.punish_silence(seat, now, events);
        }
        self.take_effect(card, events);
        Ok(())
    }

    fn take_effect(&mut self, card: Card, events: &mut Events<Event>) {
        let seat = self.table.turn;
        let next = self.after(seat);
        match card.face() {
            Face::Number(_) | Face::Wild => self.begin_turn(next, Phase::Play),
            Face::Reverse if self.seats() > 2 => {
                self.reverse(events);
                self.begin_turn(self.after(seat), Phase::Play);
            }
            Face::Skip | Face::Reverse => self.skip(next, events),
            _ if self.options.stacking => self.threaten(next, Phase::Stack, events),
            Face::WildDrawFour if self.options.challenge => {
                self.threaten(next, Phase::Challenge, events);
            }
            Face::DrawTwo | Face::WildDrawFour => self.suffer_attack(next, events),
        }
    }

    pub(super) fn draw(&mut self, events: &mut Events<Event>) -> Result<(), Refusal> {
        let seat = self.table.turn;
        match self.table.phase {
            Phase::Drawn => return Err(Refusal::AlreadyDrew),
            Phase::Stack | Phase::Challenge => self.suffer_attack(seat, events),
            _ => {
                let taken = self.take(seat, 1, Cause::Turn, events);
                self.drawn = (taken.kinds() & self.table.allows(None)).iter().next();
                match self.drawn {
                    Some(_) => self.table.phase = Phase::Drawn,
                    None => self.end_turn_unplayed(false, events),
                }
            }
        }
        Ok(())
    }

    pub(super) fn pass(&mut self, events: &mut Events<Event>) -> Result<(), Refusal> {
        if self.table.phase != Phase::Drawn {
            return Err(self.what_is_owed(Refusal::DrawFirst));
        }
        self.end_turn_unplayed(true, events);
        Ok(())
    }

    pub(super) fn challenge(&mut self, events: &mut Events<Event>) -> Result<(), Refusal> {
        let (Phase::Challenge, Some(offender)) = (self.table.phase, self.table.played_by) else {
            return Err(Refusal::NothingToChallenge);
        };
        let (seat, Evidence { hand, guilty }) = (self.table.turn, self.evidence);
        events.tell_all(Event::Challenged { seat, offender, guilty });
        events.tell_only(seat, Event::HandShown { seat: offender, cards: hand });
        self.table.pending = 0;
        if guilty {
            self.table.phase = Phase::Play;
            self.take(offender, BLUFF_PENALTY, Cause::Penalty, events);
        } else {
            self.take(seat, WRONG_CHALLENGE_PENALTY, Cause::Penalty, events);
            self.skip(seat, events);
        }
        Ok(())
    }

    pub(super) fn reverse(&mut self, events: &mut Events<Event>) {
        self.table.clockwise = !self.table.clockwise;
        events.tell_all(Event::Reversed { clockwise: self.table.clockwise });
    }

    pub(super) fn draw_pending(&mut self, victim: Seat, events: &mut Events<Event>) {
        let pending = std::mem::take(&mut self.table.pending);
        self.take(victim, pending, Cause::Attack, events);
    }

    /// The refusal that names what this phase wants, or `ordinarily` on a plain turn.
    fn what_is_owed(&self, ordinarily: Refusal) -> Refusal {
        match self.table.phase {
            Phase::Drawn => Refusal::AlreadyDrew,
            Phase::Stack => Refusal::AnswerTheStack,
            Phase::Challenge => Refusal::AnswerTheFour,
            _ => ordinarily,
        }
    }

    fn threaten(&mut self, seat: Seat, phase: Phase, events: &mut Events<Event>) {
        events.tell_all(Event::Threatened { seat, pending: self.table.pending });
        self.begin_turn(seat, phase);
    }

    fn suffer_attack(&mut self, victim: Seat, events: &mut Events<Event>) {
        self.draw_pending(victim, events);
        self.skip(victim, events);
    }

    fn skip(&mut self, seat: Seat, events: &mut Events<Event>) {
        events.tell_all(Event::Skipped { seat });
        self.begin_turn(self.after(seat), Phase::Play);
    }

    fn end_turn_unplayed(&mut self, by_choice: bool, events: &mut Events<Event>) {
        let seat = self.table.turn;
        events.tell_all(Event::Passed { seat, by_choice });
        self.begin_turn(self.after(seat), Phase::Play);
    }

    fn begin_turn(&mut self, seat: Seat, phase: Phase) {
        // A call made with two cards lapses unless one of them was played.
        let ending = self.place_mut(self.table.turn);
        ending.called &= ending.hand.len() == 1;
        (self.table.turn, self.table.phase, self.drawn) = (seat, phase, None);
    }
}

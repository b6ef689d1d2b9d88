//! A round from the bottle to the verdict, and the end of the game.

use super::{Answer, Card, Event, Phase, Round, SPIN_TIME, Truth, Verdict};
use crate::{Events, Millis, Seat};

impl Truth {
    pub(super) fn begin(&mut self, now: Millis, events: &mut Events<Event>) {
        for (counters, person) in self.counters.iter_mut().zip(&self.table.people) {
            counters.took_part = person.present;
        }
        self.stack_decks();
        self.spin(now, events);
    }

    pub(super) fn spin(&mut self, now: Millis, events: &mut Events<Event>) {
        let previous = self.table.round.take();
        let fewest = self.fewest_picks(None);
        let mut due: Vec<Seat> =
            self.table.players().filter(|&seat| Some(self.person(seat).picks) == fewest).collect();
        if due.len() > 1 {
            due.retain(|&seat| previous.as_ref().is_none_or(|round| round.player != seat));
        }
        let player = *self.rng.pick(&due).expect("a spin needs players");
        let number = previous.map_or(1, |round| round.number + 1);
        self.person_mut(player).picks += 1;
        self.plan_round(number);
        self.table.round = Some(Round { number, player, card: None, answer: None, verdict: None });
        self.enter(Phase::Spinning, Some(now.saturating_add(SPIN_TIME)));
        events.tell_all(Event::Spun { round: number, player });
    }

    /// Turns over a card, in place of any that is showing.
    pub(super) fn reveal(&mut self, now: Millis, events: &mut Events<Event>) {
        let number = self.round_mut().number;
        let card = self.draw_card(number);
        self.enter(Phase::Reading, Some(now.saturating_add(card.reading_time())));
        let round = self.round_mut();
        let swapped = round.card.replace(card.clone()).is_some();
        events.tell_all(Event::Revealed { player: round.player, card, swapped });
    }

    pub(super) fn open_answers(&mut self, events: &mut Events<Event>) {
        self.enter(Phase::Answering, None);
        events.tell_all(Event::AnswersOpened { player: self.round_mut().player });
    }

    pub(super) fn answer(&mut self, player: Seat, answer: Answer, events: &mut Events<Event>) {
        let pool = self.face_up_card().pool();
        self.counters[usize::from(player)].note_answer(pool);
        self.round_mut().answer = Some(answer.clone());
        self.enter(Phase::Judging, None);
        events.tell_all(Event::Answered { player, answer });
    }

    pub(super) fn end_round(&mut self, verdict: Verdict, events: &mut Events<Event>) {
        self.round_mut().verdict = Some(verdict);
        let round = self.round_mut().clone();
        let player = round.player;
        match verdict {
            Verdict::Valid => {
                self.person_mut(player).score += 1;
                if let Some(author) = self.face_up_card().author().filter(|&seat| seat != player) {
                    self.counters[usize::from(author)].own_questions_answered += 1;
                }
            }
            Verdict::Skipped => {
                let pool = self.face_up_card().pool();
                self.counters[usize::from(player)].note_skip(pool);
            }
            Verdict::Invalid | Verdict::Void => {}
        }
        self.has_finished_round |= verdict != Verdict::Void;
        self.recap.push(round);
        self.enter(Phase::BetweenRounds, None);
        events.tell_all(Event::RoundEnded { player, verdict });
    }

    pub(super) fn end_game(&mut self, complete: bool, events: &mut Events<Event>) {
        (self.complete, self.table.round) = (complete, None);
        self.enter(Phase::Over, None);
        events.tell_all(Event::Ended { winner: self.winner(), complete });
    }

    /// `None` for the chef, and for someone who left before the start.
    pub(super) fn ranked_score(&self, seat: Seat) -> Option<u32> {
        let is_ranked = self.table.chef != Some(seat) && self.counters[usize::from(seat)].took_part;
        is_ranked.then(|| self.person(seat).score)
    }

    pub(super) fn winner(&self) -> Option<Seat> {
        let top = self.table.seats().filter_map(|seat| self.ranked_score(seat)).max()?;
        let mut leaders = self.table.seats().filter(|&seat| self.ranked_score(seat) == Some(top));
        leaders.next().filter(|_| top > 0 && leaders.next().is_none())
    }

    fn enter(&mut self, phase: Phase, deadline: Option<Millis>) {
        (self.table.phase, self.deadline) = (phase, deadline);
    }

    fn round_mut(&mut self) -> &mut Round {
        self.table.round.as_mut().expect("there is a round from the first spin to the end")
    }

    fn face_up_card(&self) -> &Card {
        self.table.card().expect("a card is turned over before answers open")
    }
}

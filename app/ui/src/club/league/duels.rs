//! Duels: making a challenge, taking one up, and those that are settled.

use egui::Ui;
use plafee_club::league::{Duel, Duels, League, Me, OpenDuel, Who};

use super::flakes::can_play;
use super::pieces::{self, Entry};
use super::race::Race;
use super::{Deed, Dialog, Section, Venue, art, clock, form, words};
use crate::art::Icon;
use crate::club::parts::{self, Side};
use crate::club::{Counter, Remote};
use crate::look::{Look, say};
use crate::theme::TARGET;
use crate::widgets::{Button, Text, dialog_ui, panel_ui};

const STAKE: &str = "league-stake";

#[derive(Default)]
pub(super) struct Arena {
    duels: Remote<Duels>,
    stake: String,
    challenging: Deed<Duel>,
    cancelling: Deed<Duel>,
    /// The player's own challenges that were seen open.
    awaited: Vec<i64>,
}

/// The winner and the loser of a settled duel.
pub(super) fn sides(duel: &Duel) -> [Option<&Who>; 2] {
    let (host, guest) = (duel.host.as_ref(), duel.guest.as_ref());
    if duel.host_won == Some(true) { [host, guest] } else { [guest, host] }
}

impl Section for Arena {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter, venue: &mut Venue) {
        let look = counter.look;
        if let Some(duel) = self.challenging.done(look, &mut venue.wishes) {
            self.stake.clear();
            self.awaited.push(duel.id);
        }
        self.cancelling.done(look, &mut venue.wishes);
        let read = |league: League| async move { league.duels().await };
        let Some(duels) = venue.show(&mut self.duels, ui, counter, read) else { return };
        // The host watches the race too, as soon as someone has taken up their challenge.
        let is_free = ui.memory(|memory| memory.top_modal_layer().is_none());
        if let Some(duel) =
            duels.latest.iter().find(|duel| is_free && self.awaited.contains(&duel.id))
        {
            self.awaited.retain(|id| *id != duel.id);
            venue.present(Race::of(duel.clone()));
        }
        parts::spread(ui, 0.5, |ui, side| match side {
            Side::Left => {
                panel_ui(ui, look, &say!(look, "league-challenge"), |ui| match can_play(venue) {
                    Ok(me) => self.challenge_ui(ui, look, venue, me),
                    Err(why) => pieces::hint_ui(ui, look, &say!(look, why)),
                });
                panel_ui(ui, look, &say!(look, "league-open-duels"), |ui| {
                    self.open_ui(ui, look, venue, &duels.open)
                });
            }
            Side::Right => {
                for (title, duels) in
                    [("league-latest", &duels.latest), ("league-largest", &duels.largest)]
                {
                    panel_ui(ui, look, &say!(look, title), |ui| settled_ui(ui, look, venue, duels));
                }
            }
        });
    }
}

impl Arena {
    fn challenge_ui(&mut self, ui: &mut Ui, look: &Look, venue: &Venue, me: &Me) {
        let (rules, flakes) = (venue.rules, me.purse.flakes);
        Text::body(
            say!(look, "league-challenge-help", flakes = words::flakes(look, flakes)),
            look.theme.text,
        )
        .show(ui);
        let is_submitted = form::text_ui(ui, look, STAKE, 12, &mut self.stake);
        let stake = form::whole(look, STAKE, &self.stake, rules.min_stake..=rules.max_stake)
            .and_then(|stake| {
                if stake <= flakes {
                    Ok(stake)
                } else {
                    Err(say!(look, "refused-not-enough-flakes"))
                }
            });
        if let Ok(stake) = stake {
            cap_ui(ui, look, None, stake.saturating_sub(me.room));
        }
        self.challenging.fault_ui(ui, look);
        let is_idle = self.challenging.is_idle();
        let throw = Button::new(look, say!(look, "league-throw"))
            .icon(Icon::Snowball)
            .filled()
            .enabled(is_idle);
        if (throw.leads(false).show(ui) || is_submitted && is_idle)
            && let Some(stake) = self.challenging.check(stake)
        {
            let (league, key) = (venue.league.clone(), self.challenging.retry_key(&stake));
            self.challenging.start(ui, async move { league.open_duel(stake, &key).await });
        }
    }

    fn open_ui(&mut self, ui: &mut Ui, look: &Look, venue: &mut Venue, open: &[OpenDuel]) {
        if open.is_empty() {
            parts::empty_ui(ui, look, Icon::Snowball, say!(look, "league-no-open-duels"));
        }
        self.cancelling.fault_ui(ui, look);
        ui.spacing_mut().item_spacing.y = 4.0;
        for offer in open {
            let Duel { id, host, stake, expires_at, .. } = &offer.duel;
            let (is_mine, host) = (
                host.as_ref().is_some_and(|who| venue.is_me(who)),
                words::who(look, host.as_ref()),
            );
            let lost =
                if is_mine { offer.host_would_lose } else { offer.i_would_lose.unwrap_or(0) };
            let detail = [
                venue.page.map(|page| {
                    say!(look, "league-ends-in", span = clock::between(look, &page.now, expires_at))
                }),
                (lost > 0).then(|| {
                    say!(look, "league-you-would-lose", flakes = words::flakes(look, lost))
                }),
            ];
            let tool = match is_mine {
                true => Some((
                    say!(look, "league-withdraw", stake = words::count(look, *stake)),
                    Icon::Close,
                )),
                false if can_play(venue).is_ok() => Some((
                    say!(look, "league-take-up", name = &host, stake = words::count(look, *stake)),
                    Icon::Play,
                )),
                false => None,
            };
            let entry = Entry {
                figure: Some((words::count(look, *stake), look.theme.blue)),
                trail: if tool.is_some() { TARGET } else { 0.0 },
                is_mine,
                ..Entry::new(host, words::joined(detail))
            };
            let place = entry.show(ui, look).trail;
            if is_mine && !self.awaited.contains(id) {
                self.awaited.push(*id);
            }
            if tool.is_some_and(|tool| pieces::tool_at(ui, look, place, tool, *id)) {
                let (league, id) = (venue.league.clone(), *id);
                match is_mine {
                    true => self.cancelling.start(ui, async move { league.cancel_duel(id).await }),
                    false => {
                        venue.present(Acceptance { offer: offer.clone(), deed: Deed::default() })
                    }
                }
            }
        }
    }
}

/// What the cap would destroy of a win: the player's own, or `whose`.
fn cap_ui(ui: &mut Ui, look: &Look, whose: Option<&str>, lost: u32) {
    let flakes = words::flakes(look, lost);
    let words = match whose {
        _ if lost == 0 => return,
        Some(name) => say!(look, "league-they-would-lose", name = name, flakes = flakes),
        None => say!(look, "league-you-would-lose", flakes = flakes),
    };
    parts::notice_ui(ui, look, Icon::Warning, look.theme.ember, &words);
}

fn settled_ui(ui: &mut Ui, look: &Look, venue: &mut Venue, duels: &[Duel]) {
    if duels.is_empty() {
        Text::body(say!(look, "league-no-duels"), look.theme.dim).show(ui);
    }
    ui.spacing_mut().item_spacing.y = 4.0;
    for duel in duels {
        let [winner, loser] = sides(duel).map(|who| words::who(look, who));
        let when = clock::moment(look, duel.closed_at.as_deref().unwrap_or_default());
        let entry = Entry {
            figure: Some((words::count(look, duel.stake), look.theme.blue)),
            lead: 24.0,
            is_mine: sides(duel).into_iter().flatten().any(|who| venue.is_me(who)),
            ..Entry::new(say!(look, "league-beat", winner = winner, loser = loser), when)
        };
        let placed = entry.button(ui, look, ("duel", duel.id));
        let colour = if duel.host_won == Some(true) { look.theme.focus } else { look.theme.ember };
        art::paint_snowball(
            ui.painter(),
            look,
            placed.lead.center(),
            (11.0, duel.id as f32),
            colour,
        );
        if placed.is_clicked {
            venue.present(Race::of(duel.clone()));
        }
    }
}

/// The terms of a challenge, before the stake is paid.
struct Acceptance {
    offer: OpenDuel,
    deed: Deed<Duel>,
}

impl Dialog for Acceptance {
    fn ui(&mut self, ui: &Ui, counter: &mut Counter, venue: &mut Venue) -> bool {
        let (look, Self { offer, deed }) = (counter.look, self);
        if let Some(duel) = deed.done(look, &mut venue.wishes) {
            venue.present(Race::of(duel));
            return false;
        }
        let (duel, host) = (&offer.duel, words::who(look, offer.duel.host.as_ref()));
        let is_open = dialog_ui(ui, look, &say!(look, "league-challenge"), 420.0, |ui| {
            let [stake, pot] =
                [duel.stake, 2 * duel.stake].map(|amount| words::flakes(look, amount));
            Text::body(
                say!(look, "league-terms", name = &host, stake = stake, pot = pot),
                look.theme.bright,
            )
            .show(ui);
            cap_ui(ui, look, None, venue.me.map_or(0, |me| duel.stake.saturating_sub(me.room)));
            cap_ui(ui, look, Some(&host), offer.host_would_lose);
            deed.fault_ui(ui, look);
            if Button::new(look, say!(look, "league-accept"))
                .filled()
                .leads(false)
                .enabled(deed.is_idle())
                .show(ui)
            {
                let (league, id) = (venue.league.clone(), duel.id);
                deed.start(ui, async move { league.accept_duel(id).await });
            }
        });
        is_open || !deed.is_idle()
    }
}

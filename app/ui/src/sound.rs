//! What the arcade should sound like, as orders for the speakers. Any screen may call [`play`];
//! buttons need not, since every click is heard.

use egui::output::OutputEvent;
use egui::{Context, Id};
use plafee_room::{MatchResult, Notice, PeerKey, Record, TableView};
use plafee_runtime::Settings;
pub(crate) use plafee_sound::Cue;
use plafee_sound::{Levels, Order, Tune};

use crate::look::Animations;
use crate::manner::Manner;
use crate::tables::Cabinet;
use crate::visit::Visit;

/// Between a step's last cue and the call to one's turn, or the verdict.
const BREATH_SECONDS: f32 = 0.3;
/// More than any honest step makes.
const MOST_CUES_IN_A_STEP: usize = 16;

/// Sounds at the end of this frame, so call it once, not in every frame.
pub(crate) fn play(ctx: &Context, cue: Cue) {
    ask(ctx, [(cue, 0.0)]);
}

/// For a step that comes from no room, as a replay's does.
pub(crate) fn play_step(ctx: &Context, step: &TableView) {
    ask(ctx, cues_of(step, Manner::of(ctx).animations));
}

/// Each with its delay in seconds.
type Cues = Vec<(Cue, f32)>;

fn ask(ctx: &Context, cues: impl IntoIterator<Item = (Cue, f32)>) {
    ctx.data_mut(|data| data.get_temp_mut_or_default::<Cues>(Id::NULL).extend(cues));
}

fn cues_of(step: &TableView, animations: Animations) -> Cues {
    let mut score = Score { cues: Vec::new(), at: 0.0, animations };
    if let Some(cabinet) = Cabinet::of(step.game) {
        (cabinet.sounds)(step, &mut score);
    }
    score.cues.truncate(MOST_CUES_IN_A_STEP);
    score.cues
}

/// How a game sounds.
pub(crate) struct Voicing<E> {
    /// For the start of a match, which has no event.
    pub opening: Option<Cue>,
    pub of_event: fn(&E, &mut Score),
}

/// The cues of one step, each at the moment when its table shows what it stands for.
pub(crate) struct Score {
    cues: Cues,
    at: f32,
    pub animations: Animations,
}

impl Score {
    pub(crate) fn play(&mut self, cue: Cue) -> &mut Self {
        self.cues.push((cue, self.at));
        self
    }

    /// A suspense, which lasts as long with animations off.
    pub(crate) fn wait(&mut self, seconds: f32) -> &mut Self {
        self.at += seconds;
        self
    }

    /// A movement that makes a sound all along. With animations off there is neither.
    pub(crate) fn accompany(&mut self, cue: Cue, seconds: f32) -> &mut Self {
        if self.animations != Animations::Off { self.play(cue).wait(seconds) } else { self }
    }

    /// A movement, which takes no time with animations off.
    pub(crate) fn travel(&mut self, seconds: f32) -> &mut Self {
        self.wait(if self.animations != Animations::Off { seconds } else { 0.0 })
    }
}

#[derive(Default)]
pub(crate) struct Sounds {
    orders: Vec<Order>,
    /// When the table has given away all that it was holding back.
    unveiled: f64,
    levels: Option<Levels>,
    tune: Option<Tune>,
    animations: Option<Animations>,
}

impl Sounds {
    /// `visit` has not yet heard the notice. The speakers keep the time, so no frame is needed.
    pub(crate) fn hear(&mut self, notice: &Notice, visit: &Visit, now: f64) {
        let cue = match notice {
            Notice::Table(view) => return self.hear_step(view, visit, now),
            Notice::Ended(result) => return self.play_unveiled(verdict(result, visit), now),
            Notice::TableRestated(view) if is_call(view, visit) => Some(Cue::YourTurn),
            Notice::Chat(line)
                if line.from != visit.me && !visit.desk.muted.contains(&line.from) =>
            {
                Some(Cue::Chat)
            }
            Notice::Room(record) => match &visit.record {
                Some(earlier) if has_more_people(earlier, record) => Some(Cue::Left),
                Some(earlier) if !has_more_people(record, earlier) => None,
                _ => Some(Cue::Joined),
            },
            Notice::Refused(_) | Notice::Closed(Err(_)) => Some(Cue::Refused),
            _ => None,
        };
        self.orders.extend(cue.map(|cue| Order::Play(cue, 0.0)));
    }

    fn hear_step(&mut self, view: &TableView, visit: &Visit, now: f64) {
        for (cue, delay) in cues_of(view, self.animations.unwrap_or(Animations::Off)) {
            self.orders.push(Order::Play(cue, delay));
            self.unveiled = self.unveiled.max(now + f64::from(delay + BREATH_SECONDS));
        }
        if is_call(view, visit) {
            self.play_unveiled(Cue::YourTurn, now);
        }
    }

    /// For a cue that would tell how the table's suspense ends.
    fn play_unveiled(&mut self, cue: Cue, now: f64) {
        self.orders.push(Order::Play(cue, (self.unveiled - now).max(0.0) as f32));
    }

    /// For when the table is left.
    pub(crate) fn hush(&mut self) {
        self.orders.push(Order::Hush);
    }

    /// All that the speakers have yet to be told. Music stops while the window is hidden.
    pub(crate) fn take_orders(
        &mut self,
        ctx: &Context,
        settings: &Settings,
        is_at_table: bool,
    ) -> Vec<Order> {
        self.animations = Some(Manner::of(ctx).animations);
        let levels = Levels { effects: settings.effects.level(), music: settings.music.level() };
        let mut orders = Vec::new();
        let earlier = self.levels.replace(levels);
        if earlier != Some(levels) {
            orders.push(Order::Levels(levels));
        }
        // Someone who sets the volume hears what they get.
        if earlier.is_some_and(|earlier| earlier.effects != levels.effects) {
            orders.push(Order::Play(Cue::Safe, 0.0));
        }
        let is_hidden = ctx.input(|input| input.viewport().visible() == Some(false));
        let tune = (!is_hidden).then_some(if is_at_table { Tune::Table } else { Tune::Floor });
        let is_click = |event: &OutputEvent| matches!(event, OutputEvent::Clicked(_));
        let has_clicked = ctx.output(|output| output.events.iter().any(is_click));
        if std::mem::replace(&mut self.tune, tune) != tune {
            orders.push(Order::Tune(tune));
        }
        orders.append(&mut self.orders);
        let asked = ctx.data_mut(|data| data.remove_temp::<Cues>(Id::NULL)).unwrap_or_default();
        let cues = asked.into_iter().chain(has_clicked.then_some((Cue::Button, 0.0)));
        orders.extend(cues.map(|(cue, delay)| Order::Play(cue, delay)));
        orders
    }
}

/// A new decision is owed, and not just because one's own move asks for a second one.
fn is_call(view: &TableView, visit: &Visit) -> bool {
    let earlier = visit.game().filter(|game| game.view.id == view.id);
    view.prompt.is_some()
        && earlier.is_none_or(|game| game.view.prompt != view.prompt && game.answered.is_none())
}

fn verdict(result: &MatchResult, visit: &Visit) -> Cue {
    let winners = &result.outcome.winners;
    match visit.game().and_then(|game| game.view.seat) {
        Some(seat) if result.forfeited.contains(seat) => Cue::Loss,
        Some(seat) if winners.contains(&seat) => Cue::Win,
        Some(_) if !winners.is_empty() => Cue::Loss,
        _ => Cue::Over,
    }
}

/// Whether `one` has someone whom `other` lacks.
fn has_more_people(one: &Record, other: &Record) -> bool {
    let is_known = |key: PeerKey| other.people().any(|member| member.key == key);
    one.people().any(|member| !is_known(member.key))
}

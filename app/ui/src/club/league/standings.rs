//! The standings: a podium of snowmen, the leaders' climb, and everyone in order.

use egui::{Align, Align2, Rect, Ui, vec2};
use plafee_club::league::{Climb, League, Standing, Who};
use plafee_engines::tidy;

use super::pieces::{self, Entry};
use super::{Section, Venue, art, chart, words};
use crate::art::Icon;
use crate::club::parts::{self, Side};
use crate::club::{Counter, Remote};
use crate::look::{Look, say};
use crate::theme::Face;
use crate::widgets::{Cut, Text, columns, panel_ui, row};

#[derive(Default)]
pub(super) struct Standings(Remote<(Vec<Standing>, Vec<Climb>)>);

impl Section for Standings {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter, venue: &mut Venue) {
        let read = |league: League| async move {
            Ok((league.standings().await?, league.chart(chart::LINES).await?))
        };
        let Some(known) = venue.show(&mut self.0, ui, counter, read) else { return };
        let (look, (standings, climbs)) = (counter.look, &*known);
        parts::spread(ui, 0.5, |ui, side| match side {
            Side::Left => panel_ui(ui, look, &say!(look, "league-standings"), |ui| {
                table_ui(ui, look, venue, standings)
            }),
            Side::Right => {
                panel_ui(ui, look, &say!(look, "league-climb"), |ui| chart::ui(ui, look, climbs))
            }
        });
    }
}

fn table_ui(ui: &mut Ui, look: &Look, venue: &mut Venue, standings: &[Standing]) {
    match standings.first() {
        None => parts::empty_ui(ui, look, Icon::Crown, say!(look, "league-nobody")),
        Some(leader) if leader.games > 0 => podium_ui(ui, look, standings),
        Some(_) => {}
    }
    ui.spacing_mut().item_spacing.y = 4.0;
    for standing in standings {
        let Standing { rank, who, game_name, points, games, firsts, kills, best } = standing;
        if *rank == venue.rules.finalists + 1 {
            Text::caption(say!(look, "league-cut", count = venue.rules.finalists), look.theme.gold)
                .show_centred(ui);
        }
        let tally = say!(
            look,
            "league-tally",
            games = games,
            limit = venue.season.game_limit,
            firsts = firsts,
            kills = kills,
            best = best
        );
        let entry = Entry {
            figure: Some((words::count(look, *points), look.theme.gold)),
            ..Entry::new(
                words::joined([Some(tidy(&who.name)), words::alias(who, game_name)]),
                tally,
            )
        };
        ranked_ui(ui, look, venue, (*rank, who), entry);
    }
}

pub(super) fn ranked_ui(
    ui: &mut Ui,
    look: &Look,
    venue: &mut Venue,
    (rank, who): (u32, &Who),
    entry: Entry,
) {
    let colour = if rank <= venue.rules.finalists { look.theme.gold } else { look.theme.dim };
    let placed = pieces::player_ui(
        ui,
        look,
        venue,
        who,
        Entry { lead: 28.0, preface: format!("{rank}. "), ..entry },
    );
    Text::new(rank.to_string(), Face::Digits, 30.0, colour).paint(
        ui.painter(),
        placed.lead,
        Align2::CENTER_CENTER,
    );
}

fn podium_ui(ui: &mut Ui, look: &Look, standings: &[Standing]) {
    let stage = row(ui, 190.0);
    let stage = stage.shrink2(vec2(((stage.width() - 420.0) / 2.0).max(0.0), 0.0));
    for (mut step, at) in columns(stage, 3).into_iter().zip([1, 0, 2]) {
        let block = step.cut_bottom([84.0, 70.0, 60.0][at]);
        let Some(standing) = standings.get(at).filter(|it| it.games > 0) else { continue };
        let size = vec2(84.0, 105.0) * if at == 0 { 1.0 } else { 0.86 };
        let snowman =
            Rect::from_center_size(block.center_top() - vec2(0.0, size.y / 2.0 - 4.0), size);
        art::paint_snowman(ui.painter(), look, snowman, at);
        art::paint_ice_block(ui.painter(), look, block);
        let mut inside = block.shrink(4.0).with_min_y(block.top() + 14.0);
        let points =
            Text::new(words::count(look, standing.points), Face::Digits, 26.0, look.theme.gold);
        points.paint(ui.painter(), inside.cut_bottom(18.0), Align2::CENTER_CENTER);
        let name = words::shortened(&standing.who.name, (inside.width() / 7.5) as usize);
        Text::caption(name, look.theme.bright).within(
            ui,
            inside.expand2(vec2(0.0, 4.0)),
            Align::Center,
        );
    }
}

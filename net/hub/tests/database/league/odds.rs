//! Cards, drawn as an opening draws them, against the published odds.

use futures::future::join_all;

use super::clients;
use crate::support::Server;

const BOOSTERS: [&str; 4] = ["personal", "community", "frenzy", "finisher"];

async fn draw(draws: i32) {
    let server = Server::shared();
    let (config, _) = server.club(&format!("league_odds_{draws}")).await;
    let clients = clients(&config, BOOSTERS.len()).await;
    let tally = "select format('%s %s: %s for %s', $1::text, rarity, drawn, round(expected)), fits
        from test.league_odds($1, $2)";
    let tallies = (clients.iter().zip(BOOSTERS))
        .map(async |(client, booster)| client.query(tally, &[&booster, &draws]).await.unwrap());
    let rows = join_all(tallies).await.concat();
    rows.iter().for_each(|row| println!("{}", row.get::<_, &str>(0)));
    assert_eq!(rows.iter().map(|row| row.get(1)).collect::<Vec<bool>>(), [true; 16]);
}

#[tokio::test]
async fn a_few_thousand_cards_from_each_booster_fit_its_odds() {
    draw(5000).await;
}

#[tokio::test]
#[ignore = "it is long: `cargo xtask bench league-odds` runs it"]
async fn a_million_cards_from_each_booster_fit_its_odds() {
    draw(1_000_000).await;
}

//! Random play, honest and not: the engine and the club give the same verdicts and saves.

use std::collections::BTreeSet;

use plafee_engines::Rng;
use plafee_engines::clickerz::{Cabinet, Purchase, Request, Snapshot, Verdict, dna_for};

use super::{Club, START, any_command, any_item, fiddle, periods};
use crate::support::Server;

fn tamper(snapshot: &mut Snapshot, rng: &mut Rng) {
    match rng.below(9) {
        0 | 1 => snapshot.gained *= 1.0 + f64::from(rng.below(300)) / 997.0,
        2 => snapshot.gained *= f64::from(rng.below(100)) / 101.0,
        3 => snapshot.gained = *rng.pick(&[f64::NAN, f64::INFINITY, -1.0]).unwrap(),
        4 => snapshot.clicks += u64::from(rng.below(400)),
        5 => snapshot.played += u64::from(rng.below(200_000)),
        6 => snapshot.purchases.reverse(),
        7 => snapshot.purchases.iter_mut().for_each(|purchase| purchase.at /= 8),
        _ => {
            let (item, count) = (any_item(rng), rng.below(3));
            snapshot.purchases.push(Purchase { at: snapshot.played, item, count });
        }
    }
}

#[tokio::test]
async fn rust_and_sql_agree_over_random_play() {
    let server = Server::shared();
    let mut club = Club::new(server.club("clickerz_differential").await.1).await;
    let (mut rng, mut now) = (Rng::numbered(9, 0), START);
    let mut verdicts = BTreeSet::new();
    for period in 0..periods() {
        if period % 15 == 0 {
            club.start_anew(&mut rng, now).await;
        }
        let mut cabinet = Cabinet::new(u64::from(rng.below(u32::MAX)), None, now);
        while let Some(request) = cabinet.request() {
            cabinet.answered(club.answer(&request, now).await);
        }
        for _ in 0..=rng.below(29) {
            now += u64::from(rng.below(1000)) + 1;
            cabinet.tick(now);
            fiddle(&mut cabinet, &mut rng);
        }
        cabinet.flush();
        let honest = cabinet.request().unwrap();
        let mut forged = honest.clone();
        if let Request::Save { snapshot, key, .. } = &mut forged {
            tamper(snapshot, &mut rng);
            key.push('x');
        }
        for request in [forged, honest] {
            verdicts.insert(format!("{:?}", club.answer(&request, now).await.verdict));
        }

        now += u64::from(rng.below(40)).pow(rng.below(6));
        let (revision, command) = (club.save.revision, any_command(&mut rng));
        let request = Request::Command { revision, key: period.to_string(), command };
        let verdict = club.answer(&request, now).await.verdict;
        verdicts.insert(format!("{verdict:?}"));
        if verdict == Verdict::Accepted && rng.chance(10) {
            assert_eq!(club.answer(&request, now).await.save.revision, revision + 1);
        }
    }
    // All but `Malformed` and `UnknownId`, which the engine's types cannot say.
    assert_eq!(verdicts.len(), 14, "{verdicts:?}");

    let grid = "select total, generations, clickerz_dna(total, generations)
        from generate_series(0, 65) generations, generate_series(50, 200) tenths,
            power(10::float8, tenths::float8 / 10) total";
    for row in club.client.query(grid, &[]).await.unwrap() {
        let (total, generations, dna): (f64, i32, i64) = (row.get(0), row.get(1), row.get(2));
        assert_eq!(dna_for(total, generations as u32), dna as u64, "{total}, {generations}");
    }
}

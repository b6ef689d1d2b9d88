//! Clickerz's engine against the club's SQL. `PLAFEE_CLICKERZ_PERIODS` sets how long both play.

mod differential;
mod honest;
mod speed;

use plafee_engines::clickerz::{
    Amount, BALANCE, Branch, Cabinet, Command, Item, Reply, Request, Save, Slot, Verdict,
};
use plafee_engines::{Millis, Rng};
use serde_json::{Value, json};
use tokio_postgres::{Client, Statement};

use crate::support::{Server, connect, text};

const START: Millis = 1_930_478_400_000;
const CALL: &str = "select test.at('epoch'::timestamptz + $1::bigint * interval '1 ms')::text,
    test.run('ann', $2)::text";

fn periods() -> usize {
    std::env::var("PLAFEE_CLICKERZ_PERIODS").map_or(300, |periods| periods.parse().unwrap())
}

/// Ann's marsh in SQL. Every request also goes to the engine's referee, which must agree.
struct Club {
    client: Client,
    call: Statement,
    save: Save,
}

impl Club {
    async fn new(client: Client) -> Self {
        let set_up = "select test.sign_up('ann'), test.run('ann', 'open_clickerz()');
            set extra_float_digits = 0; set synchronous_commit = off";
        client.batch_execute(set_up).await.unwrap();
        Self { call: client.prepare(CALL).await.unwrap(), client, save: Save::new(START) }
    }

    /// Replaces the marsh by one at some stage of the game, from the first click to past Omega.
    async fn start_anew(&mut self, rng: &mut Rng, now: Millis) {
        let stage = rng.below(8);
        let mut save = Save::new(now);
        save.revision = self.save.revision + 1;
        save.generations = rng.below(stage * stage * 3 + 1);
        save.dna = u64::from(rng.below(6u32.pow(stage)));
        save.tadpoles = f64::from(rng.below(1000)) * 30f64.powi(stage as i32);
        (save.run_total, save.all_tadpoles) = (save.tadpoles, save.tadpoles);
        let [s, m, a] = [(); 3].map(|()| stage * 2 - rng.below(stage.min(3) + 1));
        let [s, m, a] =
            [s, m, a].map(|level| format!("{}.{}", level.min(7), level.saturating_sub(7)));
        let mut tiers = (0..=rng.below(6)).rev();
        save.build = tiers.find_map(|c| format!("CZ1-S{s}-M{m}-A{a}-C{c}").parse().ok()).unwrap();
        save.dna_paid = save.build.cost();
        self.replace(save).await;
    }

    async fn replace(&mut self, save: Save) {
        let replace = "insert into clickerz_saves select * from jsonb_populate_record(
            null::clickerz_saves, $1::text::jsonb || jsonb_build_object('player_id', test.id('ann')))";
        self.client.batch_execute("delete from clickerz_saves").await.unwrap();
        self.client.execute(replace, &[&save.to_json()]).await.unwrap();
        self.save = save;
    }

    async fn ask(&self, request: &Request, now: Millis) -> Reply {
        let arguments: Vec<_> = (json!(request).as_object().unwrap().iter())
            .map(|(name, value)| match value {
                Value::String(key) if name == "key" => format!("key => '{key}'"),
                _ => format!("{name} => '{value}'"),
            })
            .collect();
        let call = format!("{}({})", request.function(), arguments.join(", "));
        let row = self.client.query_one(&self.call, &[&(now as i64), &call]).await.unwrap();
        Reply::from_json(serde_json::from_str(row.get(1)).unwrap()).unwrap()
    }

    async fn answer(&mut self, request: &Request, now: Millis) -> Reply {
        let (reply, before) = (self.ask(request, now).await, self.save.clone());
        let expected = self.save.answer(request, now);
        let (sql, rust) = (json!(reply.save), json!(expected.save));
        assert_eq!(
            (reply.verdict, reply.now),
            (expected.verdict, now),
            "{request:?} on {before:?}"
        );
        assert!(agree(&sql, &rust, before.run_total), "{request:?} on {before:?}:\n{sql}\n{rust}");
        assert!(reply.verdict == Verdict::Accepted || reply.save == before, "{request:?}");
        self.save = reply.save.clone();
        reply
    }
}

/// Whole numbers and words are equal, and floats are within their last bits.
fn agree(a: &Value, b: &Value, scale: f64) -> bool {
    match (a, b) {
        (Value::Object(a), Value::Object(b)) => {
            a.keys().eq(b.keys()) && a.iter().all(|(key, value)| agree(value, &b[key], scale))
        }
        _ if a.is_f64() && b.is_f64() => {
            let (a, b) = (a.as_f64().unwrap(), b.as_f64().unwrap());
            (a - b).abs() <= 1e-13 * a.max(scale)
        }
        _ => a == b,
    }
}

fn any_item(rng: &mut Rng) -> Item {
    *rng.pick(&Item::all().collect::<Vec<_>>()).unwrap()
}

fn any_command(rng: &mut Rng) -> Command {
    let cosmetics = ["eggshell", "ribbon_fin", "lily_crown", "sleepy_lids", "goggles", "halo", "x"];
    match rng.below(12) {
        0 => Command::Return,
        1 => Command::ResetTree,
        2 | 3 => Command::Converge,
        4 | 5 => Command::NewGeneration,
        6 => Command::Wear((*rng.pick(&cosmetics).unwrap()).to_owned()),
        7 => Command::TakeOff(*rng.pick(&[Slot::Hat, Slot::Eyes, Slot::Held]).unwrap()),
        _ => Command::Evolve(*rng.pick(&Branch::ALL).unwrap()),
    }
}

/// One moment of a player who clicks in bursts and tries to buy anything.
fn fiddle(cabinet: &mut Cabinet, rng: &mut Rng) {
    for _ in 0..rng.below(20) {
        cabinet.click();
    }
    for _ in 0..rng.below(3) {
        let amount = *rng.pick(&[Amount::One, Amount::Ten, Amount::Most]).unwrap();
        cabinet.buy(any_item(rng), amount).ok();
    }
}

/// The migration that gives the club the engine's balance table.
fn balance_migration() -> String {
    let line = |(name, value): (&String, &Value)| match value.as_array() {
        Some(rows) if value.to_string().len() > 100 => {
            let rows: Vec<_> = rows.iter().map(|row| format!("    {row}")).collect();
            let rows = rows.join(",\n").replace("},{\"dna\"", "},\n     {\"dna\"");
            format!("  \"{name}\": [\n{rows}\n  ]")
        }
        _ => format!("  \"{name}\": {value}"),
    };
    let lines: Vec<_> = json!(BALANCE).as_object().unwrap().iter().map(line).collect();
    format!(
        "-- Generated from `engines/src/clickerz/balance.rs`: a test prints it anew when they differ.
create or replace function private.clickerz_balance() returns jsonb
language sql immutable set search_path = '' as $$ select '{{\n{}\n}}'::jsonb $$;\n",
        lines.join(",\n")
    )
}

#[tokio::test]
async fn the_club_has_the_engines_balance_table() {
    let server = Server::shared();
    let (_, client) = server.club("clickerz_balance").await;
    let is_same =
        text(&client, &format!("private.clickerz_balance() = '{}'", json!(BALANCE))).await;
    assert!(is_same == "true", "the club needs this migration:\n\n{}", balance_migration());
}

#[tokio::test]
async fn of_two_devices_that_save_at_once_one_earns() {
    let server = Server::shared();
    let (config, client) = server.club("clickerz_devices").await;
    let (first, second) = (Club::new(client).await.client, connect(&config).await.unwrap());
    first.batch_execute("select test.wait('1 hour')").await.unwrap();
    let snapshot = json!({"played": 1000, "clicks": 5, "gained": 5, "purchases": []});
    for revision in 0..20 {
        let [a, b] = ["a", "b"].map(|key| {
            format!("test.run('ann', $$save_clickerz({revision}, '{key}', '{snapshot}')$$) ->> 'verdict'")
        });
        let mut verdicts: [String; 2] = tokio::join!(text(&first, &a), text(&second, &b)).into();
        verdicts.sort();
        assert_eq!(verdicts, ["accepted", "stale"]);
    }
    assert_eq!(text(&first, "select tadpoles from clickerz_saves").await, "100");
}

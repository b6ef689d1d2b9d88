//! Runs the files of `schema/tests`.

use std::fs;

use plafee_hub::internals::install_stand_ins;
use tokio_postgres::Client;

use crate::support::{Server, connect, load, load_helpers, schema_folder, text};

pub(crate) const RECOUNT: &str =
    "select test.gives('operator', 'select array_agg(what) from test.miscounts', 'null')";

/// Each file runs in a transaction that is rolled back, and must leave every total right.
async fn run(client: &Client, files: &[String]) {
    let mut failures = Vec::new();
    for file in files {
        let sql = fs::read_to_string(schema_folder().join("tests").join(file)).unwrap();
        if let Err(error) = client.batch_execute(&format!("begin; {sql}\n{RECOUNT}")).await {
            let error = error.as_db_error().unwrap();
            failures.push(format!("{file}: {error}\n{}", error.where_().unwrap_or_default()));
        }
        client.batch_execute("rollback").await.unwrap();
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

#[tokio::test]
async fn every_file_passes_on_the_hub() {
    let files: Vec<_> = (fs::read_dir(schema_folder().join("tests")).unwrap())
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .filter(|name| name.ends_with(".sql"))
        .collect();
    assert!(files.iter().any(|file| file == "catalogue.sql"));
    let server = Server::shared();
    run(&server.club("suite").await.1, &files).await;
}

#[tokio::test]
async fn rights_are_the_same_under_the_old_default_grants_and_a_limited_owner() {
    let server = Server::shared();
    let (mut config, mut superuser) = server.database("old_grants").await;
    install_stand_ins(&mut superuser).await.unwrap();
    load(&superuser, "tests/support/limited_owner.sql").await;

    let owner = connect(config.user("limited_owner")).await.unwrap();
    load(&owner, "tests/support/old_default_grants.sql").await;
    owner.batch_execute(&plafee_schema::script()).await.unwrap();
    load_helpers(&owner).await;
    let files = ["access.sql", "avatars.sql", "catalogue.sql", "export_and_deletion.sql"];
    run(&owner, &files.map(String::from)).await;
}

#[tokio::test]
async fn the_benchmark_data_is_a_sound_club() {
    let server = Server::shared();
    let (_, client) = server.club("generated").await;
    client.batch_execute("set bench.players = 50; set bench.results = 400").await.unwrap();
    load(&client, "bench/generate.sql").await;
    assert_eq!(text(&client, "select count(*) from game_results").await, "400");
    client.batch_execute("select test.win('player1', 'uno')").await.unwrap();
    client.batch_execute(RECOUNT).await.unwrap();
}

/// The pages of the club's manual whose names start so, in order.
fn pages(prefix: &str) -> String {
    let folder = fs::read_dir(schema_folder().join("../docs/club")).unwrap();
    let mut pages: Vec<_> = folder.map(|page| page.unwrap().path()).collect();
    pages.retain(|page| page.file_name().unwrap().to_string_lossy().starts_with(prefix));
    pages.sort_by_key(|page| page.with_extension(""));
    pages.iter().map(|page| fs::read_to_string(page).unwrap()).collect()
}

#[tokio::test]
async fn every_example_in_the_admins_guide_works_in_sql_and_signed_in() {
    let server = Server::shared();
    for who in ["operator", "boss"] {
        let (_, client) = server.club(&format!("guide_{who}")).await;
        load(&client, "tests/support/guide.sql").await;
        let followed = client.execute("select test.follow($1, $2)", &[&who, &pages("admin")]).await;
        followed.unwrap_or_else(|error| panic!("{who}: {error:?}"));
        client.batch_execute(RECOUNT).await.unwrap();
    }
}

#[test]
fn the_manual_names_every_function_and_error_code() {
    let manual = pages("") + include_str!("../../../../docs/league/functions.md");
    let sql = || plafee_schema::MIGRATIONS.iter().map(|migration| migration.sql);
    let words_after = |mark: &'static str| {
        let rests = sql().flat_map(move |sql| sql.split(mark).skip(1));
        rests.filter_map(|rest| rest.split(['(', '\'']).next())
    };
    let names: Vec<_> =
        words_after("create function public.").chain(words_after("raise '")).collect();
    assert!(names.contains(&"record_game_result") && names.contains(&"not_enough_fees"));
    let is_named =
        |name| [format!("`{name}"), format!(" {name}(")].iter().any(|it| manual.contains(it));
    let missing: Vec<_> = names.into_iter().filter(|&name| !is_named(name)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

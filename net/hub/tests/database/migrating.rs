use plafee_hub::internals::{install_stand_ins, prepare};
use plafee_schema::{MIGRATIONS, SchemaError, apply, script};

use crate::support::{Server, connect, text};

#[tokio::test]
async fn the_script_can_be_run_again_and_keeps_the_data() {
    let server = Server::shared();
    let (_, mut client) = server.database("script").await;
    install_stand_ins(&mut client).await.unwrap();
    client.batch_execute("insert into auth.users default values").await.unwrap();
    client.batch_execute(&script()).await.unwrap();
    client.batch_execute("update shop_items set price = 1 where id = 'gilded'").await.unwrap();

    client.batch_execute(&script()).await.unwrap();
    assert_eq!(text(&client, "select price from shop_items where id = 'gilded'").await, "1");
    assert_eq!(text(&client, "select count(*) from profiles").await, "1");
    assert!(apply(&mut client).await.unwrap().is_empty());

    // Either way adds just what is missing.
    let hall = MIGRATIONS.iter().find(|it| it.subject() == "trophy_hall").unwrap();
    let undo = format!(
        "drop function public.get_trophy_hall;
        delete from supabase_migrations.schema_migrations where version = '{}'",
        hall.version()
    );
    client.batch_execute(&undo).await.unwrap();
    client.batch_execute(&script()).await.unwrap();
    assert_eq!(text(&client, "to_regproc('get_trophy_hall') is not null").await, "true");
    client.batch_execute(&undo).await.unwrap();
    assert_eq!(apply(&mut client).await.unwrap(), [hall]);
}

#[tokio::test]
async fn migrations_apply_where_there_is_no_realtime() {
    let server = Server::shared();
    let (_, mut client) = server.database("no_realtime").await;
    install_stand_ins(&mut client).await.unwrap();
    client.batch_execute("drop schema realtime cascade").await.unwrap();
    assert_eq!(apply(&mut client).await.unwrap().len(), MIGRATIONS.len());
}

#[tokio::test]
async fn migrations_apply_once_and_all_or_none() {
    let server = Server::shared();
    let (config, mut client) = server.database("applied").await;
    install_stand_ins(&mut client).await.unwrap();

    client.batch_execute("create table public.wallets ()").await.unwrap();
    let error = apply(&mut client).await.unwrap_err();
    assert!(matches!(error, SchemaError::Migration { name, .. } if name.ends_with("_fees")));
    assert_eq!(text(&client, "to_regclass('profiles') is null").await, "true");
    client.batch_execute("drop table public.wallets").await.unwrap();

    let mut rival = connect(&config).await.unwrap();
    let (ours, theirs) = tokio::join!(apply(&mut client), apply(&mut rival));
    assert_eq!(ours.unwrap().len() + theirs.unwrap().len(), MIGRATIONS.len());
    prepare(&mut client).await.unwrap();

    let newer = "insert into supabase_migrations.schema_migrations values ('99990101000000')";
    client.batch_execute(newer).await.unwrap();
    assert!(matches!(apply(&mut client).await, Err(SchemaError::Newer(_))));
}

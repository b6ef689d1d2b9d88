use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, Uid};
use plafee_hub::PostgresError;
use plafee_hub::internals::{Postgres, PostgresConfig};
use tokio_postgres::Client;

use crate::support::{config, connect, open_folder, text};

fn pid_in(file: &Path) -> Pid {
    Pid::from_raw(fs::read_to_string(file).unwrap().lines().next().unwrap().parse().unwrap())
}

/// A program under the account that owns the data, as the server is.
fn as_server(program: impl AsRef<Path>, data: &Path) -> Command {
    let (mut command, data) = (Command::new(program.as_ref()), fs::metadata(data).unwrap());
    command.uid(data.uid()).gid(data.gid()).current_dir("/");
    command
}

async fn connect_to_successor(postgres: &Postgres, old_start: &str) -> Client {
    let began = Instant::now();
    loop {
        let query = "select pg_postmaster_start_time()::text <> $1";
        if let Ok(client) = connect(&postgres.connection()).await
            && client.query_one(query, &[&old_start]).await.is_ok_and(|row| row.get(0))
        {
            return client;
        }
        assert!(began.elapsed() < Duration::from_secs(300), "Postgres never came back");
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
}

#[tokio::test]
async fn commits_outlive_a_kill_a_stale_pid_file_and_an_orphaned_server() {
    let root = open_folder();
    let config = config(root.path(), "club");
    let data = config.folder.join("postgres/data");
    let pid_file = data.join("postmaster.pid");
    let commits = async |postgres: &Postgres| {
        text(&connect(&postgres.connection()).await.unwrap(), "select count(*) from kept").await
    };

    // What a first start leaves when it is cut short.
    fs::create_dir_all(config.folder.join("postgres/data.new/base")).unwrap();
    let postgres = Postgres::start(&config).unwrap();
    let client = connect(&postgres.url().parse().unwrap()).await.unwrap();
    assert_eq!(text(&client, "current_setting('fsync')").await, "on");
    assert_eq!(text(&client, "current_setting('listen_addresses')").await, "");
    let socket = text(&client, "current_setting('unix_socket_directories')").await;
    assert_eq!(fs::metadata(&socket).unwrap().mode() & 0o777, 0o700);
    assert!(matches!(Postgres::start(&config), Err(PostgresError::InUse(_))));

    client.batch_execute("select 'a secret'::integer").await.unwrap_err();
    assert!(!fs::read_to_string(config.folder.join("postgres.log")).unwrap().contains("a secret"));

    client.batch_execute("create table kept ()").await.unwrap();
    for _ in 0..50 {
        client.batch_execute("insert into kept default values").await.unwrap();
    }
    let started = text(&client, "pg_postmaster_start_time()").await;
    kill(pid_in(&pid_file), Signal::SIGKILL).unwrap();
    connect_to_successor(&postgres, &started).await;
    assert_eq!(commits(&postgres).await, "50");

    let (pid, old_pid_file) = (pid_in(&pid_file), fs::read_to_string(&pid_file).unwrap());
    let binaries = postgres.binaries().to_owned();
    drop(postgres);
    assert!(!pid_file.exists(), "a clean stop removes it");

    // After a reboot, the pid in the file can be another program's.
    let mut bystander = as_server("sleep", &data).arg("600").spawn().unwrap();
    let stale = old_pid_file.replacen(&pid.to_string(), &bystander.id().to_string(), 1);
    fs::write(&pid_file, stale).unwrap();
    let postgres = Postgres::start(&config);
    let was_spared = bystander.try_wait().unwrap().is_none();
    bystander.kill().and_then(|()| bystander.wait()).unwrap();
    assert!(was_spared);
    assert_eq!(commits(&postgres.unwrap()).await, "50");

    // A hub that is killed leaves its server running.
    let mut orphan = as_server(binaries.join("pg_ctl"), &data);
    orphan.arg("start").arg("-D").arg(&data).arg("-l").arg(data.join("orphan.log"));
    let options = format!("-k {socket} -p 5432 -c listen_addresses=");
    assert!(orphan.args(["--silent", "-o", &options]).status().unwrap().success());
    let orphan = pid_in(&pid_file);
    let postgres = Postgres::start(&config).unwrap();
    assert_ne!(pid_in(&pid_file), orphan);
    assert_eq!(commits(&postgres).await, "50");
    drop(postgres);

    fs::write(data.join("postgresql.auto.conf"), "no_such_setting = 1").unwrap();
    let error = Postgres::start(&config).unwrap_err().to_string();
    assert!(error.contains("no_such_setting"), "{error}");
}

#[tokio::test]
async fn a_closed_folder_with_a_long_odd_name_serves_too() {
    let root = open_folder();
    let name = format!("l'été, {}", "long ".repeat(20));
    let config = PostgresConfig {
        shared_folder: root.path().join(format!("shared {name}")),
        ..config(root.path(), &name)
    };
    fs::create_dir(&config.folder).unwrap();
    fs::set_permissions(&config.folder, Permissions::from_mode(0o700)).unwrap();

    let postgres = Postgres::start(&config).unwrap();
    let client = connect(&postgres.url().parse().unwrap()).await.unwrap();
    let socket = text(&client, "current_setting('unix_socket_directories')").await;
    assert_eq!(fs::metadata(&socket).unwrap().mode() & 0o777, 0o700);
    assert_eq!(config.folder.join("postgres").is_symlink(), Uid::effective().is_root());
    assert_eq!(fs::metadata(&config.folder).unwrap().mode() & 0o777, 0o700);
    drop(postgres);
    assert!(!Path::new(&socket).exists());
}

#[test]
fn a_setting_that_names_no_postgres_is_an_error() {
    let root = open_folder();
    let config =
        PostgresConfig { binaries: Some(root.path().into()), ..config(root.path(), "club") };
    assert!(matches!(Postgres::start(&config), Err(PostgresError::WrongBinaries { .. })));
}

//! Programs that others wrote, against the hub, the client and the migrations.

use std::fs::{self, File};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use plafee_club::ClubAddress;

use crate::support::hub::{Home, HubProcess};
use crate::support::tour::tour;
use crate::targets::Targets;

const REPOSITORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const LITE_KEY: &str = "sb_publishable_interop";

pub(crate) async fn run(home: &Home, tools: &Path, targets: &mut Targets) -> Result<()> {
    let project = home.path().join("project");
    let migrations = project.join("supabase/migrations");
    fs::create_dir_all(&migrations)?;
    for file in fs::read_dir(format!("{REPOSITORY}/schema/supabase/migrations"))? {
        let file = file?;
        fs::copy(file.path(), migrations.join(file.file_name()))?;
    }
    let tool = |words: &str| {
        let mut words = words.split(' ');
        let mut command =
            Command::new(tools.join("node_modules/.bin").join(words.next().unwrap_or_default()));
        let quiet = ["DO_NOT_TRACK", "SUPABASE_TELEMETRY_DISABLED", "SUPABASE_NO_UPDATE_NOTIFIER"];
        command.args(words).envs(quiet.map(|name| (name, "1"))).env("EXPERIMENTAL_STORAGE", "1");
        command.current_dir(&project).stdin(Stdio::null());
        command
    };
    let mut check = |name: &str, command: &mut Command| -> Result<()> {
        let status = command.status().with_context(|| format!("cannot start {name}"))?;
        targets.report(name, "no fault", status.success());
        Ok(())
    };

    let hub = HubProcess::start(home);
    let types =
        "tsc --noEmit --strict --skipLibCheck --module nodenext --target es2023 --types node";
    check("the scripts' types", tool(types).args(["visit.mts", "live.mts"]).current_dir(tools))?;
    for (script, name) in
        [("visit.mts", "supabase-js on the hub"), ("live.mts", "supabase-js on its live socket")]
    {
        let mut node = Command::new("node");
        node.arg("--experimental-strip-types").arg(tools.join(script));
        check(name, node.args([hub.address().url(), hub.address().key()]))?;
    }

    let database = hub.ready["database_url"].as_str().context("the hub names no database")?;
    let lint =
        "supabase db lint --schema public,private --level warning --fail-on warning --db-url";
    check("supabase db lint", tool(lint).arg(database))?;
    let advisors = "supabase db advisors --level warn --fail-on warn --db-url";
    check("supabase db advisors", tool(advisors).arg(database))?;
    drop(hub);

    // Lite makes Supabase's roles only after the migrations, which name them.
    let roles = format!("{REPOSITORY}/net/hub/src/stand_ins/roles.sql");
    fs::copy(roles, migrations.join("20000101000000_roles.sql"))?;
    let address = TcpListener::bind("127.0.0.1:0")?.local_addr()?;
    fs::write(project.join("supabase/config.toml"), lite_config(address.port()))?;
    check("the migrations on Lite", &mut tool("lite migration up"))?;
    let log = File::create(project.join("lite.log"))?;
    let mut start = tool("lite start --no-admin --host 127.0.0.1");
    let mut lite = Lite(start.stdout(log.try_clone()?).stderr(log).spawn()?);
    while TcpStream::connect(address).is_err() {
        ensure!(lite.0.try_wait()?.is_none(), "{}", fs::read_to_string(project.join("lite.log"))?);
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    tour(&ClubAddress::new(&format!("http://{address}"), LITE_KEY)?).await?;
    targets.report("the client on Lite", "no fault", true);
    Ok(())
}

/// Its `postgres` driver encodes JSON arguments twice, and `pglite` does not.
fn lite_config(port: u16) -> String {
    format!(
        r#"api.port = {port}
db = {{ driver = "pglite", url = "file:./supabase/.temp/data" }}
storage.enabled = true

[auth]
enabled = true
enable_signup = true
email.enable_confirmations = false
jwt_secret = "for-a-database-that-lasts-a-minute-0123456789"
publishable_key = "{LITE_KEY}"
"#
    )
}

/// Killed when dropped.
struct Lite(Child);

impl Drop for Lite {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

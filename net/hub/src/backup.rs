//! A club as one script for `psql`: its migrations, then its rows, in the order of a restore.

use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::pin::pin;
use std::process::Stdio;

use futures::TryStreamExt;
use tempfile::NamedTempFile;
use tokio_postgres::{IsolationLevel, Transaction};

use crate::stand_ins::{HUB, STAND_INS};
use crate::{Database, HubError};

const FIRST_LINE: &str = "-- PLAFEE club backup, format 1\n";
const LAST_LINE: &str = "-- End of the backup.\n";

/// It comes before the migrations, so that a club in use is not even upgraded.
const ONLY_IF_EMPTY: &str = "\
\\set ON_ERROR_STOP on
\\encoding UTF8
do $$ begin
  if exists (select from auth.users) then
    raise 'this database already has accounts: restore into an empty one';
  end if;
end $$;
";

/// Supabase keeps files outside its database, where no script can put them.
const STOP_UNLESS_HUB: &str = "\
select to_regnamespace('hub') is null as is_elsewhere \\gset
\\if :is_elsewhere
update public.profiles set avatar_path = null where avatar_path is not null;
update public.badges set image_path = null where image_path is not null;
update public.events set image_path = null where image_path is not null;
update public.shop_items set image_path = null where image_path is not null;
update public.trophies set image_path = null where image_path is not null;
commit;
analyze public.profiles, public.game_results, public.standings;
\\quit
\\endif
";

/// Writes the club as it is at one instant, even while a hub serves it. `file` is replaced only
/// once the backup is whole, and is private to its user.
pub async fn backup(database: &Database, file: &Path) -> Result<(), HubError> {
    let mut client = database.connect_to_club().await?;
    let snapshot = client.build_transaction().isolation_level(IsolationLevel::RepeatableRead);
    let snapshot = snapshot.read_only(true).start().await?;

    let draft = NamedTempFile::new_in(file.parent().unwrap_or(file));
    let (out, draft) = draft.map_err(HubError::at(file))?.into_parts();
    let mut script = Script { snapshot, out: BufWriter::new(out), file };
    script.write_club().await?;
    let synced = script.out.flush().and_then(|()| script.out.get_ref().sync_all());
    synced.and_then(|()| Ok(draft.persist(file)?)).map_err(HubError::at(file))
}

struct Script<'a> {
    snapshot: Transaction<'a>,
    out: BufWriter<File>,
    file: &'a Path,
}

impl Script<'_> {
    async fn write_club(&mut self) -> Result<(), HubError> {
        self.snapshot.batch_execute("set local datestyle = iso; set local timezone = utc").await?;
        let version = "select max(version) from supabase_migrations.schema_migrations";
        let version: String = self.snapshot.query_one(version, &[]).await?.get(0);
        let schema = plafee_schema::script_up_to(&version).map_err(crate::PrepareError::from)?;
        let tables = "select format('%I.%I', schemaname, tablename) from pg_tables
            where schemaname in ('public', 'private') order by 1";
        let tables = self.texts(tables).await?;

        self.write(format!(
            "{FIRST_LINE}{ONLY_IF_EMPTY}{schema}
begin;
do $$ begin
  if (select max(version) from supabase_migrations.schema_migrations) <> '{version}' then
    raise 'this database has a newer schema than the backup: restore into a new one';
  end if;
end $$;
set local statement_timeout = 0;
-- The rows that triggers would add are in the backup.
set local session_replication_role = replica;
truncate {};
",
            tables.join(", ")
        ))?;
        for table in
            ["auth.users", "auth.identities"].into_iter().chain(tables.iter().map(|t| &**t))
        {
            self.copy(table).await?;
        }
        let sequences = "select format(E'select setval(%L, %s);\\n',
                format('%I.%I', schemaname, sequencename), last_value)
            from pg_sequences where schemaname in ('public', 'private') and last_value is not null";
        let sequences = self.texts(sequences).await?;
        self.write(sequences.concat() + STOP_UNLESS_HUB)?;
        self.write("truncate storage.buckets, storage.objects, hub.files;\n")?;
        for table in ["storage.buckets", "storage.objects", "hub.files"] {
            self.copy(table).await?;
        }
        // Apps remember the publishable key. The secret stays out, and everyone signs in again.
        let key =
            "select format('update hub.keys set publishable = %L;', publishable) from hub.keys";
        let key = self.texts(key).await?.concat();
        self.write(format!("{key}\ncommit;\nvacuum analyze;\n{LAST_LINE}"))
    }

    async fn copy(&mut self, table: &str) -> Result<(), HubError> {
        let columns = "select string_agg(quote_ident(attname), ', ' order by attnum) from pg_attribute
            where attrelid = $1::text::regclass and attnum > 0 and not attisdropped and attgenerated = ''";
        let columns: String = self.snapshot.query_one(columns, &[&table]).await?.get(0);
        self.write(format!("copy {table} ({columns}) from stdin;\n"))?;
        let rows = self.snapshot.copy_out(&format!("copy {table} ({columns}) to stdout")).await?;
        let mut rows = pin!(rows);
        while let Some(row) = rows.try_next().await? {
            self.write(row)?;
        }
        self.write("\\.\n")
    }

    async fn texts(&self, query: &str) -> Result<Vec<String>, HubError> {
        Ok(self.snapshot.query(query, &[]).await?.iter().map(|row| row.get(0)).collect())
    }

    fn write(&mut self, bytes: impl AsRef<[u8]>) -> Result<(), HubError> {
        self.out.write_all(bytes.as_ref()).map_err(HubError::at(self.file))
    }
}

/// Loads a backup into a database that has no accounts: a bare one, a hub's or Supabase's. The rows
/// go in all or none. It blocks, and goes through `psql`, which brings its own TLS.
pub fn restore(database: &Database, file: &Path) -> Result<(), HubError> {
    let mut backup = File::open(file).map_err(HubError::at(file))?;
    // psql takes a script that was cut short for a success.
    if !is_whole(&mut backup).map_err(HubError::at(file))? {
        return Err(HubError::NotABackup(file.to_owned()));
    }
    let stand_ins = format!(
        "select to_regnamespace('auth') is null as is_bare \\gset\n\
         \\if :is_bare\nbegin;\n{}{HUB}commit;\n\\endif\n",
        STAND_INS.concat()
    );
    let mut psql = database.psql();
    psql.args(["--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=on", "--set=VERBOSITY=terse"]);
    psql.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut psql = psql.spawn().map_err(HubError::NoPsql)?;
    let mut input = psql.stdin.take().expect("the input is piped");
    let feeding =
        std::thread::spawn(move || io::copy(&mut stand_ins.as_bytes().chain(backup), &mut input));
    let ran = psql.wait_with_output().map_err(HubError::NoPsql)?;
    match feeding.join().expect("copying does not panic") {
        // psql stops reading at an error, and before the part that is for hubs alone.
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => Err(HubError::at(file)(cause)),
        _ if ran.status.success() => Ok(()),
        _ => Err(HubError::NotRestored(String::from_utf8_lossy(&ran.stderr).trim().to_owned())),
    }
}

fn is_whole(backup: &mut File) -> io::Result<bool> {
    let (mut first, mut last) = ([0; FIRST_LINE.len()], [0; LAST_LINE.len()]);
    let Some(end) = backup.metadata()?.len().checked_sub((first.len() + last.len()) as u64) else {
        return Ok(false);
    };
    backup.read_exact(&mut first)?;
    backup.seek(SeekFrom::Start(end + first.len() as u64))?;
    backup.read_exact(&mut last)?;
    backup.rewind()?;
    Ok(first == FIRST_LINE.as_bytes() && last == LAST_LINE.as_bytes())
}

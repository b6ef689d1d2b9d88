//! A panic, in any thread, leaves a log in the data folder.

use std::fs;
use std::io::{self, Write};
use std::panic::PanicHookInfo;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{SystemTime, UNIX_EPOCH};

use super::files;

const FOLDER: &str = "crashes";
/// Names the latest log, until a window has told of it.
const UNTOLD: &str = "untold";
const LOGS_KEPT: usize = 10;
const LONGEST_MESSAGE: usize = 2000;
const HIDDEN: &str = "[hidden]";

/// From now on a panic also writes a log under `home`, and says so on stderr.
pub fn log_crashes(home: &Path) {
    let folder = home.join(FOLDER);
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        usual(panic);
        let words = match write_log(&folder, &describe(panic)) {
            Ok(path) => format!("a crash log is in {}", path.display()),
            Err(cause) => format!("no crash log could be written in {}: {cause}", folder.display()),
        };
        // `eprintln!` would panic again on a closed stderr, and that aborts.
        writeln!(io::stderr(), "plafee: {words}").ok();
    }));
}

/// The log of a crash that nobody has been told of yet. It is returned once.
pub(crate) fn take_crash(home: &Path) -> Option<PathBuf> {
    let folder = home.join(FOLDER);
    let name = String::from_utf8(files::read(&folder.join(UNTOLD), 100).ok()?).ok()?;
    fs::remove_file(folder.join(UNTOLD)).ok()?;
    Some(folder.join(Path::new(name.trim()).file_name()?)).filter(|log| log.is_file())
}

fn describe(panic: &PanicHookInfo) -> String {
    use std::env::consts::{ARCH, OS};
    let place = panic.location().map_or("unknown".to_owned(), |place| {
        // A dependency's path starts with the home folder of whoever built the program.
        let place = place.to_string().replace('\\', "/");
        place.rsplit_once("/registry/src/").map_or(place.as_str(), |(_, rest)| rest).to_owned()
    });
    format!(
        "PLAFEE crash log, format 1\nversion: {}\nsystem: {OS} {ARCH}\nthread: {}\nplace: {place}\nmessage: {}\n",
        env!("CARGO_PKG_VERSION"),
        std::thread::current().name().unwrap_or("unnamed"),
        without_secrets(panic.payload_as_str().unwrap_or("none")),
    )
}

/// A message may print any value, and a log is made to be passed on. Text that was printed is in
/// double quotes and bytes are in brackets; links, codes, keys and tokens are told by their shape.
fn without_secrets(message: &str) -> String {
    // Slicing a string badly quotes that string.
    let message = message.split_once(" of `").map_or(message, |(before, _)| before);
    let (mut plain, mut closer, mut is_escaped) = (String::new(), None, false);
    for sign in message.chars().take(LONGEST_MESSAGE) {
        match (closer, sign) {
            (None, '"' | '[') => {
                closer = Some(if sign == '"' { '"' } else { ']' });
                plain.push_str(HIDDEN);
            }
            (None, _) => plain.push(sign),
            (Some(_), _) if closer == Some(sign) && !is_escaped => closer = None,
            (Some(_), _) => {}
        }
        is_escaped = sign == '\\' && !is_escaped;
    }
    let words =
        plain.split_whitespace().map(|word| if may_be_secret(word) { HIDDEN } else { word });
    words.collect::<Vec<_>>().join(" ")
}

fn may_be_secret(word: &str) -> bool {
    let mut parts = word.split(|sign: char| !sign.is_ascii_alphanumeric() && !"-_".contains(sign));
    let is_code = |part: &str| {
        !part.contains(char::is_lowercase) && part.parse::<plafee_room::Code>().is_ok()
    };
    let is_token =
        |part: &str| part.len() >= 20 && part.contains(|sign: char| sign.is_ascii_digit());
    word.contains("://") || word.contains('@') || parts.any(|part| is_code(part) || is_token(part))
}

fn write_log(folder: &Path, text: &str) -> io::Result<PathBuf> {
    static WRITTEN: AtomicU32 = AtomicU32::new(0);
    let seconds = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    let serial = WRITTEN.fetch_add(1, Ordering::Relaxed);
    // One panic often causes others, and the first is the one to keep.
    if serial as usize >= LOGS_KEPT {
        return Err(io::Error::other("this run has left enough of them"));
    }
    let name = format!("{seconds}-{}-{serial}.log", std::process::id());
    let path = folder.join(&name);
    files::replace(&path, text.as_bytes())?;
    if serial == 0 {
        files::replace(&folder.join(UNTOLD), name.as_bytes())?;
    }

    let mut others = files::list(folder);
    others.retain(|(log, _)| *log != path && log.extension().is_some_and(|ending| ending == "log"));
    others.sort_by_key(|&(_, written)| std::cmp::Reverse(written));
    for (old, _) in others.iter().skip(LOGS_KEPT - 1) {
        // One too many is better than none.
        files::remove(old).ok();
    }
    Ok(path)
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use super::*;

    const CRASHING_IN: &str = "PLAFEE_TEST_CRASHING_IN";

    /// The hook belongs to a whole process, so this test runs itself again to be the one that crashes.
    #[test]
    fn a_panic_in_any_thread_leaves_a_log_says_where_and_is_told_once() {
        if let Some(home) = std::env::var_os(CRASHING_IN) {
            log_crashes(Path::new(&home));
            let thread = std::thread::Builder::new().name("room".to_owned());
            return thread.spawn(|| panic!("no seat in K7QF-M2XD")).unwrap().join().unwrap();
        }
        let home = tempfile::tempdir().unwrap();
        let crash = |home: &Path| {
            let mut again = Command::new(std::env::current_exe().unwrap());
            let output = again
                .args(["--nocapture", "a_panic_in_any_thread"])
                .env(CRASHING_IN, home)
                .output();
            String::from_utf8(output.unwrap().stderr).unwrap()
        };
        assert_eq!(take_crash(home.path()), None);
        for _ in 0..LOGS_KEPT {
            let said = crash(home.path());
            let log = take_crash(home.path()).unwrap();
            assert!(said.contains(&format!("a crash log is in {}", log.display())), "{said}");
            let text = fs::read_to_string(&log).unwrap();
            let head =
                format!("PLAFEE crash log, format 1\nversion: {}\n", env!("CARGO_PKG_VERSION"));
            assert!(
                text.starts_with(&head)
                    && text.contains("thread: room\nplace: app/runtime/src/desktop/crash.rs:"),
                "{text}"
            );
            assert!(text.ends_with("message: no seat in [hidden]\n"), "{text}");
            assert_eq!(take_crash(home.path()), None);
        }
        assert_eq!(files::list(&home.path().join(FOLDER)).len(), LOGS_KEPT);

        let not_a_folder = home.path().join("file");
        fs::write(&not_a_folder, "").unwrap();
        assert!(crash(&not_a_folder).contains("no crash log could be written"));
    }

    #[test]
    fn a_message_keeps_its_sense_and_loses_what_may_be_secret() {
        for (message, kept) in [
            ("index out of bounds: the len is 3 but the index is 7", None),
            ("called `Option::unwrap()` on a `None` value", None),
            ("bad link plafee://join#K7QF-M2XD.ABC", Some("bad link [hidden]")),
            (
                r#"Login { password: "a \" b", key: [1, 2] }"#,
                Some("Login { password: [hidden], key: [hidden] }"),
            ),
            (
                "ann@example.org has eyJhbGciOiJIUzI1NiIsInR5cCI6.e30.x",
                Some("[hidden] has [hidden]"),
            ),
            ("byte index 9 is out of bounds of `my answer`", Some("byte index 9 is out of bounds")),
        ] {
            assert_eq!(without_secrets(message), kept.unwrap_or(message));
        }
        assert!(without_secrets(&"é ".repeat(9000)).chars().count() <= LONGEST_MESSAGE);
    }
}

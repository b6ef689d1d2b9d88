//! Files in `localStorage`, which is written at once and whole, as a journal needs.
//!
//! An item's key is the file's path. Its value is words with a space between them: the format's
//! version, when the file was made in milliseconds since 1970, then each write in Base64.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use data_encoding::BASE64_NOPAD;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, Storage};
use web_time::SystemTime;

const FORMAT_VERSION: &str = "1";
const HOME: &str = "plafee";

pub(crate) fn default_home() -> Option<PathBuf> {
    Some(PathBuf::from(HOME))
}

fn storage() -> io::Result<Storage> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
    storage.ok_or_else(|| io::Error::other("this browser lets the site store nothing"))
}

fn as_io_error(thrown: JsValue) -> io::Error {
    match thrown.dyn_ref::<DomException>() {
        Some(fault) if fault.name() == "QuotaExceededError" => {
            io::Error::new(io::ErrorKind::QuotaExceeded, "this browser's storage is full")
        }
        Some(fault) => io::Error::other(fault.message()),
        None => io::Error::other(format!("{thrown:?}")),
    }
}

fn get(path: &Path) -> io::Result<String> {
    let value = storage()?.get_item(&path.to_string_lossy()).map_err(as_io_error)?;
    value.ok_or(io::ErrorKind::NotFound.into())
}

/// A site has about 5 MB. Old replays give way, or they would end by costing a seat.
fn set(path: &Path, value: &str) -> io::Result<()> {
    loop {
        match storage()?.set_item(&path.to_string_lossy(), value).map_err(as_io_error) {
            Err(full) if full.kind() == io::ErrorKind::QuotaExceeded => {
                let replays = list(&Path::new(HOME).join("replays"));
                remove(&replays.into_iter().min_by_key(|&(_, at)| at).ok_or(full)?.0)?;
            }
            stored => return stored,
        }
    }
}

/// When the file was made, and its bytes in Base64.
fn split(value: &str) -> Option<(SystemTime, &str)> {
    let (made, writes) = value.strip_prefix(FORMAT_VERSION)?.strip_prefix(' ')?.split_once(' ')?;
    Some((SystemTime::UNIX_EPOCH.checked_add(Duration::from_millis(made.parse().ok()?))?, writes))
}

pub(crate) fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let value = get(path)?;
    let decode = |(_, writes): (_, &str)| -> Option<Vec<Vec<u8>>> {
        writes.split(' ').map(|write| BASE64_NOPAD.decode(write.as_bytes()).ok()).collect()
    };
    // A damaged item is a damaged file, which its reader will set aside.
    let mut bytes = split(&value).and_then(decode).map_or(value.clone().into(), |it| it.concat());
    bytes.truncate(limit);
    Ok(bytes)
}

pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let now = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
    set(path, &format!("{FORMAT_VERSION} {} {}", now.as_millis(), BASE64_NOPAD.encode(bytes)))
}

pub(crate) fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    set(path, &format!("{} {}", get(path)?, BASE64_NOPAD.encode(bytes)))
}

/// The browser decides when its storage reaches the disk.
pub(crate) fn sync(_: &Path) -> io::Result<()> {
    Ok(())
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    storage()?.remove_item(&path.to_string_lossy()).map_err(as_io_error)
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    set(to, &get(from)?)?;
    remove(from)
}

pub(crate) fn exists(path: &Path) -> bool {
    get(path).is_ok()
}

pub(super) fn made_at(path: &Path) -> Option<SystemTime> {
    Some(split(&get(path).ok()?)?.0)
}

pub(crate) fn list(folder: &Path) -> Vec<(PathBuf, SystemTime)> {
    let Ok(storage) = storage() else { return Vec::new() };
    (0..storage.length().unwrap_or(0))
        .filter_map(|index| storage.key(index).ok()?.map(PathBuf::from))
        .filter(|path| path.parent() == Some(folder))
        .filter_map(|path| made_at(&path).map(|at| (path, at)))
        .collect()
}

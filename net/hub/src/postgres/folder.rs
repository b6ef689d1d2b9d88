//! Where a server's files are, and who owns them.

use std::fs::{self, DirBuilder, File, Permissions, TryLockError};
use std::io::{self, ErrorKind};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt, lchown, symlink};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use nix::unistd::{Uid, User};

use super::error::at;
use super::{PostgresConfig, PostgresError};

/// A socket's whole path must fit in about 100 bytes.
const LONGEST_SOCKET_FOLDER: usize = 80;

#[derive(Debug)]
pub(super) struct Folder {
    /// Holds the data, and is closed to all but the server's account.
    pub(super) home: PathBuf,
    pub(super) socket: PathBuf,
    pub(super) log: PathBuf,
    /// Who runs the server when we are root.
    pub(super) account: Option<User>,
    /// The system releases it when this process ends, however it ends.
    lock: File,
}

impl Folder {
    pub(super) fn claim(config: &PostgresConfig) -> Result<Self, PostgresError> {
        fs::create_dir_all(&config.folder).map_err(at(&config.folder))?;
        let folder = fs::canonicalize(&config.folder).map_err(at(&config.folder))?;
        let home = folder.join("postgres");
        let account = account_for(&home)?;
        if let Some(user) = &account
            && !home.is_symlink()
            && !home.exists()
            && !can_reach(user, &folder)
        {
            link_to_shared(&home, &config.shared_folder, user)?;
        }
        if !home.is_symlink() {
            make_private(&home, account.as_ref()).map_err(at(&home))?;
        }
        let home = fs::canonicalize(&home).map_err(at(&home))?;
        require_reach(account.as_ref(), &home)?;

        // On the folder itself, so that every path that leads to it meets the same lock.
        let lock = File::open(&home).map_err(at(&home))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => PostgresError::InUse(folder.clone()),
            TryLockError::Error(cause) => at(&home)(cause),
        })?;
        let socket = socket_folder(&home).map_err(at(&home))?;
        make_private(&socket, account.as_ref()).map_err(at(&socket))?;
        Ok(Self { home, socket, log: folder.join("postgres.log"), account, lock })
    }

    pub(super) fn data(&self) -> PathBuf {
        self.home.join("data")
    }

    /// `None` before the server is created.
    pub(super) fn major_version(&self) -> Result<Option<u32>, PostgresError> {
        if !self.data().exists() {
            return Ok(None);
        }
        let file = self.data().join("PG_VERSION");
        let text = fs::read_to_string(&file).map_err(at(&file))?;
        text.trim().parse().map(Some).map_err(io::Error::other).map_err(at(&file))
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        if self.socket != self.home
            && let Err(error) = fs::remove_dir(&self.socket)
        {
            tracing::debug!("{} stays: {error}", self.socket.display());
        }
        // Closing is not enough while another thread is starting a program, which shares the file.
        if let Err(error) = self.lock.unlock() {
            tracing::warn!("cannot unlock {}: {error}", self.home.display());
        }
    }
}

/// Existing files stay with their owner, even once a better account has been installed.
fn account_for(home: &Path) -> Result<Option<User>, PostgresError> {
    if !Uid::effective().is_root() {
        return Ok(None);
    }
    let owner = fs::metadata(home).map(|home| Uid::from_raw(home.uid())).ok();
    let owner = owner.filter(|uid| !uid.is_root()).and_then(|uid| User::from_uid(uid).ok()?);
    let named =
        || ["postgres", "nobody"].into_iter().find_map(|name| User::from_name(name).ok()?);
    owner.or_else(named).map(Some).ok_or(PostgresError::NoAccount)
}

fn can_reach(user: &User, path: &Path) -> bool {
    path.ancestors().filter_map(|folder| fs::metadata(folder).ok()).all(|folder| {
        let may_enter = match (folder.uid(), folder.gid()) {
            (uid, _) if uid == user.uid.as_raw() => 0o100,
            (_, gid) if gid == user.gid.as_raw() => 0o010,
            _ => 0o001,
        };
        folder.mode() & may_enter != 0
    })
}

pub(super) fn require_reach(account: Option<&User>, path: &Path) -> Result<(), PostgresError> {
    match account {
        Some(user) if !can_reach(user, path) => {
            Err(PostgresError::OutOfReach { user: user.name.clone(), path: path.to_owned() })
        }
        _ => Ok(()),
    }
}

fn link_to_shared(link: &Path, shared: &Path, user: &User) -> Result<(), PostgresError> {
    if !shared.exists() {
        fs::create_dir_all(shared).map_err(at(shared))?;
        fs::set_permissions(shared, Permissions::from_mode(0o755)).map_err(at(shared))?;
    }
    let shared = fs::canonicalize(shared).map_err(at(shared))?;
    require_reach(Some(user), &shared)?;
    let moment = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    let home = shared.join(format!("postgres-{:x}", moment.as_nanos()));
    make_private(&home, Some(user)).map_err(at(&home))?;
    tracing::warn!(
        "the club's data goes in {}, because Postgres runs as `{}`, who cannot reach {}",
        home.display(),
        user.name,
        link.display()
    );
    symlink(&home, link).map_err(at(link))
}

/// Whoever can enter the socket's folder is the superuser, so a stranger's folder is refused.
fn make_private(folder: &Path, account: Option<&User>) -> io::Result<()> {
    match DirBuilder::new().mode(0o700).create(folder) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error),
        _ => {}
    }
    let found = fs::symlink_metadata(folder)?;
    let owner = Uid::from_raw(found.uid());
    if !found.is_dir() || owner != Uid::effective() && account.is_none_or(|it| it.uid != owner) {
        return Err(io::Error::other("it is not a folder of this user's"));
    }
    fs::set_permissions(folder, Permissions::from_mode(0o700))?;
    account.map_or(Ok(()), |it| lchown(folder, Some(it.uid.as_raw()), Some(it.gid.as_raw())))
}

/// `home`, unless its path is too long for a socket or would need quoting in a URL.
pub(super) fn socket_folder(home: &Path) -> io::Result<PathBuf> {
    let path = home.as_os_str().as_encoded_bytes();
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"/._-".contains(byte);
    if path.len() <= LONGEST_SOCKET_FOLDER && path.iter().all(is_plain) {
        return Ok(home.to_owned());
    }
    let home = fs::metadata(home)?;
    Ok(format!("/tmp/plafee-{}-{:x}-{:x}", home.uid(), home.dev(), home.ino()).into())
}

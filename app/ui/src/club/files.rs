//! Files that go between the player and the club: a photo in, an export out.

use plafee_runtime::{Membership, Photo, PhotoError, StorageError};

pub(super) enum PhotoFault {
    Unreadable(StorageError),
    Unusable(PhotoError),
}

/// `None` if the player chose nothing, or the system has no way to ask.
pub(super) async fn ask_for_photo() -> Option<Result<Photo, PhotoFault>> {
    let dialog = rfd::AsyncFileDialog::new().add_filter("JPEG, PNG, WebP", &EXTENSIONS);
    let file = dialog.pick_file().await?;
    #[cfg(not(target_arch = "wasm32"))]
    return Some(read_photo(file.path().to_owned()).await);
    #[cfg(target_arch = "wasm32")]
    return Some(Photo::open(&file.read().await).map_err(PhotoFault::Unusable));
}

/// Some systems' filters tell the cases apart.
const EXTENSIONS: [&str; 8] = ["jpg", "jpeg", "png", "webp", "JPG", "JPEG", "PNG", "WEBP"];

pub(super) async fn read_photo(path: std::path::PathBuf) -> Result<Photo, PhotoFault> {
    plafee_runtime::run_blocking(move || {
        Photo::open(&Photo::read_file(&path).map_err(PhotoFault::Unreadable)?)
            .map_err(PhotoFault::Unusable)
    })
    .await
}

/// Returns where it is: a path, or the name of a browser's download.
#[cfg(not(target_arch = "wasm32"))]
pub(super) async fn save_export(
    membership: &Membership,
    json: &[u8],
) -> Result<String, StorageError> {
    Ok(membership.save_export(json)?.display().to_string())
}

#[cfg(target_arch = "wasm32")]
pub(super) async fn save_export(_: &Membership, json: &[u8]) -> Result<String, StorageError> {
    const NAME: &str = "plafee-account.json";
    if let Some(file) = rfd::AsyncFileDialog::new().set_file_name(NAME).save_file().await {
        file.write(json).await.map_err(|cause| StorageError::Write { path: NAME.into(), cause })?;
    }
    Ok(NAME.to_owned())
}

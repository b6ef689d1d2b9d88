//! Players' pictures and the catalogue's, each in their bucket.

use reqwest::{Method, RequestBuilder};
use serde::de::IgnoredAny;
use serde_json::json;

use crate::{AccountId, Card, Club, ClubError, Code, http};

pub const MAX_AVATAR_BYTES: usize = 2 * 1024 * 1024;
pub const MAX_CATALOGUE_IMAGE_BYTES: usize = 1024 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImageFormat {
    Webp,
    Jpeg,
    Png,
}

impl ImageFormat {
    const ALL: [Self; 3] = [Self::Webp, Self::Jpeg, Self::Png];

    fn extension_and_type(self) -> (&'static str, &'static str) {
        match self {
            Self::Webp => ("webp", "image/webp"),
            Self::Jpeg => ("jpg", "image/jpeg"),
            Self::Png => ("png", "image/png"),
        }
    }

    fn path(self, account: &AccountId) -> String {
        format!("{}/avatar.{}", account.0, self.extension_and_type().0)
    }
}

impl Club {
    /// Uploads and shows an image, which the caller has cropped and encoded.
    pub async fn set_avatar(&self, format: ImageFormat, image: &[u8]) -> Result<(), ClubError> {
        if image.len() > MAX_AVATAR_BYTES {
            return Err(Code::TooLarge.into());
        }
        let account = self.account()?;
        let path = format.path(&account);
        self.upload(&account, &format!("avatars/{path}"), format.extension_and_type().1, image)
            .await?;
        self.call_as::<()>(&account, "set_avatar", json!({"path": path})).await?;
        self.remove_avatar_files(&account, Some(format)).await
    }

    pub async fn remove_avatar(&self) -> Result<(), ClubError> {
        let account = self.account()?;
        self.call_as::<()>(&account, "set_avatar", json!({"path": null})).await?;
        self.remove_avatar_files(&account, None).await
    }

    /// The bytes are whatever that player uploaded: decode them with limits.
    pub async fn avatar(&self, player: &Card) -> Result<Option<Vec<u8>>, ClubError> {
        let mut paths = ImageFormat::ALL.into_iter().map(|format| format.path(&player.id));
        let Some(path) = paths.find(|path| player.avatar_path.as_ref() == Some(path)) else {
            return Ok(None);
        };
        let request = self.download(&format!("avatars/{path}"));
        // The path stays when the picture changes, so this is what gets past a cache.
        http::fetch(request.query(&[("set", &player.avatar_set_at)])).await.map(Some)
    }

    pub(crate) async fn remove_avatar_files(
        &self,
        account: &AccountId,
        except: Option<ImageFormat>,
    ) -> Result<(), ClubError> {
        let others = ImageFormat::ALL.into_iter().filter(|&format| Some(format) != except);
        let body =
            json!({"prefixes": others.map(|format| format.path(account)).collect::<Vec<_>>()});
        let request = || self.json(Method::DELETE, "storage/v1/object/avatars", &body);
        self.send_as::<IgnoredAny>(account, request).await.map(drop)
    }
}

impl Club {
    /// For admins. `path` is a name such as `star.png`, for an `image_path`.
    pub async fn upload_catalogue_image(&self, path: &str, image: &[u8]) -> Result<(), ClubError> {
        let kind = image_type(path).ok_or(Code::WrongType)?;
        if image.len() > MAX_CATALOGUE_IMAGE_BYTES {
            return Err(Code::TooLarge.into());
        }
        self.upload(&self.account()?, &format!("catalogue/{path}"), kind, image).await
    }

    /// For anyone. Decode the bytes with limits.
    pub async fn catalogue_image(&self, path: &str) -> Result<Vec<u8>, ClubError> {
        image_type(path).ok_or(Code::WrongType)?;
        http::fetch(self.download(&format!("catalogue/{path}"))).await
    }
}

/// An `object` is a bucket and a path in it.
impl Club {
    async fn upload(
        &self,
        account: &AccountId,
        object: &str,
        kind: &str,
        image: &[u8],
    ) -> Result<(), ClubError> {
        let request = || {
            (self.patient().request(Method::POST, &format!("storage/v1/object/{object}")))
                .header("content-type", kind)
                .header("x-upsert", "true")
                .body(image.to_vec())
        };
        self.send_as::<IgnoredAny>(account, request).await.map(drop)
    }

    fn download(&self, object: &str) -> RequestBuilder {
        self.patient().request(Method::GET, &format!("storage/v1/object/public/{object}"))
    }
}

/// `None` for a name that the bucket does not take, which also keeps a path from leaving it.
fn image_type(path: &str) -> Option<&'static str> {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "_-".contains(c);
    match path.split_once('.').filter(|(name, _)| name.chars().all(is_plain))?.1 {
        "png" => Some("image/png"),
        "jpg" | "jpeg" => Some("image/jpeg"),
        "webp" => Some("image/webp"),
        "gif" => Some("image/gif"),
        _ => None,
    }
}

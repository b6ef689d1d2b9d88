//! The short messages of the directory and of hole punching: postcard, after a two-byte length.

use std::io;

use futures::{AsyncReadExt, AsyncWriteExt};
use libp2p::Stream;
use serde::Serialize;
use serde::de::DeserializeOwned;

const MAX_LENGTH: usize = 2_048;

pub(crate) async fn send(stream: &mut Stream, message: &(impl Serialize + Sync)) -> io::Result<()> {
    let bytes = postcard::to_stdvec(message).map_err(io::Error::other)?;
    let length = u16::try_from(bytes.len()).map_err(io::Error::other)?;
    stream.write_all(&[&length.to_be_bytes()[..], &bytes].concat()).await?;
    stream.flush().await
}

pub(crate) async fn receive<T: DeserializeOwned>(stream: &mut Stream) -> io::Result<T> {
    let mut prefix = [0; 2];
    stream.read_exact(&mut prefix).await?;
    let length = usize::from(u16::from_be_bytes(prefix));
    if length > MAX_LENGTH {
        return Err(io::Error::other(format!("a message of {length} bytes is too long")));
    }
    let mut bytes = vec![0; length];
    stream.read_exact(&mut bytes).await?;
    postcard::from_bytes(&bytes).map_err(io::Error::other)
}

//! A WebSocket of text messages, on a desktop or in a browser.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod platform;

use std::pin::pin;

use futures::future::{Either, select};
use futures_timer::Delay;
use thiserror::Error;

use crate::http::TIMEOUT;

/// Each ends the socket.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum SocketError {
    #[error("the other end closed the socket")]
    Closed { code: Option<u16> },
    #[error("the other end took too long to answer")]
    TimedOut,
    #[error("the other end sent a message that is too large")]
    TooLarge,
    #[error("the socket failed: {0}")]
    Failed(String),
}

/// It closes when dropped. On a desktop it needs tokio, and trusts the authorities that calls to a club do.
pub struct WebSocket(platform::Socket);

impl WebSocket {
    /// `url` starts with `ws://` or `wss://`. A message of more than `max_message` bytes is an error.
    pub async fn open(url: &str, max_message: usize) -> Result<Self, SocketError> {
        in_time(platform::Socket::open(url, max_message)).await.map(Self)
    }

    pub async fn send(&mut self, text: String) -> Result<(), SocketError> {
        in_time(self.0.send(text)).await
    }

    /// Answers pings and skips binary messages. Nothing is lost if it is dropped while it waits.
    pub async fn receive(&mut self) -> Result<String, SocketError> {
        self.0.receive().await
    }
}

async fn in_time<T>(step: impl Future<Output = Result<T, SocketError>>) -> Result<T, SocketError> {
    match select(pin!(step), Delay::new(TIMEOUT)).await {
        Either::Left((done, _)) => done,
        Either::Right(_) => Err(SocketError::TimedOut),
    }
}

use futures::{SinkExt, StreamExt};
use gloo_net::websocket::futures::WebSocket;
use gloo_net::websocket::{Message, State, WebSocketError};

use super::SocketError;

pub(super) struct Socket {
    socket: WebSocket,
    max_message: usize,
}

impl Socket {
    pub(super) async fn open(url: &str, max_message: usize) -> Result<Self, SocketError> {
        let mut socket =
            WebSocket::open(url).map_err(|error| SocketError::Failed(error.message))?;
        futures::future::poll_fn(|context| socket.poll_ready_unpin(context))
            .await
            .map_err(failure)?;
        match socket.state() {
            State::Open => Ok(Self { socket, max_message }),
            _ => Err(failure(WebSocketError::ConnectionError)),
        }
    }

    pub(super) async fn send(&mut self, text: String) -> Result<(), SocketError> {
        self.socket.send(Message::Text(text)).await.map_err(failure)
    }

    pub(super) async fn receive(&mut self) -> Result<String, SocketError> {
        loop {
            match self.socket.next().await.transpose().map_err(failure)? {
                Some(Message::Text(text)) if text.len() <= self.max_message => return Ok(text),
                Some(Message::Text(_)) => return Err(SocketError::TooLarge),
                Some(Message::Bytes(_)) => {}
                None => return Err(SocketError::Closed { code: None }),
            }
        }
    }
}

fn failure(error: WebSocketError) -> SocketError {
    match error {
        WebSocketError::ConnectionClose(event) => SocketError::Closed { code: Some(event.code) },
        other => SocketError::Failed(other.to_string()),
    }
}

//! Hole punching: over a relay, two peers swap addresses and agree on a moment to dial each other.
//!
//! Each one's first packet opens its own router to the other's. The timing is DCUtR's.

use std::io;

use futures::AsyncWriteExt;
use futures_timer::Delay;
use libp2p::Stream;
use plafee_room::Address;
use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::message::{receive, send};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Offer {
    pub(crate) addresses: Vec<Address>,
    /// The answering peer's name for the link on this relayed connection, by which it is moved.
    pub(crate) ticket: Option<u64>,
}

/// For the peer that dialled the relayed connection. Returns when it is time to dial.
pub(crate) async fn propose(mut stream: Stream, ours: Vec<Address>) -> io::Result<Offer> {
    let asked = Instant::now();
    send(&mut stream, &ours).await?;
    let offer = receive(&mut stream).await?;
    let one_way = asked.elapsed() / 2;
    send(&mut stream, &()).await?;
    stream.close().await?;
    Delay::new(one_way).await;
    Ok(offer)
}

/// Returns the proposer's addresses when it is time to dial them.
pub(crate) async fn answer(mut stream: Stream, ours: Offer) -> io::Result<Vec<Address>> {
    let theirs = receive(&mut stream).await?;
    send(&mut stream, &ours).await?;
    receive::<()>(&mut stream).await?;
    Ok(theirs)
}

//! What waits to be written to one socket. Posting never waits, and a socket that falls behind is dropped.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use tokio::sync::{Notify, mpsc};
use tokio::time::timeout;

use super::frames::{Encoded, Frame, Version};
use crate::websocket::Sender;

const MAX_WAITING_BYTES: usize = 256 << 10;
const STALL: Duration = Duration::from_secs(15);

pub(super) struct Outbox {
    pub(super) version: Version,
    queue: mpsc::UnboundedSender<Arc<Encoded>>,
    waiting_bytes: AtomicUsize,
    overflow: Notify,
}

impl Outbox {
    /// The future writes to the socket, and ends when that should be closed.
    pub(super) fn open(version: Version, sender: Sender) -> (Arc<Self>, impl Future<Output = ()>) {
        let (queue, queued) = mpsc::unbounded_channel();
        let (waiting_bytes, overflow) = Default::default();
        let outbox = Arc::new(Self { version, queue, waiting_bytes, overflow });
        (outbox.clone(), async move {
            tokio::select! {
                biased;
                () = outbox.overflow.notified() => tracing::debug!("a slow socket is dropped"),
                _ = outbox.write(queued, sender) => {}
            }
        })
    }

    pub(super) fn post(&self, frame: &Frame) {
        if let Some(encoded) = frame.encode(self.version) {
            self.post_encoded(encoded.into());
        }
    }

    pub(super) fn post_encoded(&self, frame: Arc<Encoded>) {
        let size = frame.size();
        if self.waiting_bytes.fetch_add(size, Ordering::Relaxed) + size > MAX_WAITING_BYTES {
            return self.overflow.notify_one();
        }
        // It fails only if the socket has closed.
        self.queue.send(frame).ok();
    }

    async fn write(
        &self,
        mut queued: mpsc::UnboundedReceiver<Arc<Encoded>>,
        mut sender: Sender,
    ) -> Option<()> {
        loop {
            let frame = queued.recv().await?;
            let written = async {
                match &*frame {
                    Encoded::Text(text) => sender.send_text(text).await?,
                    Encoded::Binary(bytes) => sender.send_binary(bytes).await?,
                }
                sender.flush().await
            };
            timeout(STALL, written).await.ok()?.ok()?;
            self.waiting_bytes.fetch_sub(frame.size(), Ordering::Relaxed);
        }
    }
}

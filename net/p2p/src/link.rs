//! One link: frames on a stream, each after its length in two big-endian bytes.
//!
//! A relayed link can move to a direct stream. Each side ends the old one with a mark and goes on
//! in the new, which the other side reads only once it has seen that mark.

use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use futures::channel::{mpsc, oneshot};
use futures::future::{Either, select};
use futures::io::{ReadHalf, WriteHalf};
use futures::{
    AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, SinkExt, StreamExt, select_biased,
};
use futures_timer::Delay;
use plafee_room::{LinkId, MAX_FRAME, NetEvent};

use crate::network::News;

/// The bytes that may wait to be sent on one link.
const MAX_QUEUED: usize = 1 << 20;
/// What a queued frame costs besides its bytes, so that tiny ones are bounded too.
const FRAME_OVERHEAD: usize = 64;
/// How long a link that we closed has to deliver its last frames.
const LINGER: Duration = Duration::from_secs(3);
/// How long we try to answer the end of the other side's stream with the end of ours.
const FAREWELL: Duration = Duration::from_millis(100);

/// In place of a length: the frames go on in another stream.
const MOVED: u16 = u16::MAX;

/// Gives a running link its next stream, once.
pub(crate) struct Mover<S>(oneshot::Sender<ReadHalf<S>>, oneshot::Sender<WriteHalf<S>>);
pub(crate) struct NextStream<S>(oneshot::Receiver<ReadHalf<S>>, oneshot::Receiver<WriteHalf<S>>);

impl<S: AsyncRead + AsyncWrite> Mover<S> {
    pub(crate) fn new() -> (Self, NextStream<S>) {
        let (reader, writer) = (oneshot::channel(), oneshot::channel());
        (Self(reader.0, writer.0), NextStream(reader.1, writer.1))
    }

    pub(crate) fn move_to(self, stream: S) {
        let (reader, writer) = stream.split();
        // A link that is closing has no more use for one half, or for both.
        self.0.send(reader).ok();
        self.1.send(writer).ok();
    }
}

#[derive(Debug, PartialEq)]
enum End {
    Closed,
    Moved,
}

/// The sending end of a link. Dropping it closes the link once the queue has gone out.
pub(crate) struct Outbox {
    frames: mpsc::UnboundedSender<Vec<u8>>,
    queued: Arc<AtomicUsize>,
    /// `None` once the link has been cut.
    cut: Option<oneshot::Sender<()>>,
}

impl Outbox {
    /// A frame that does not fit cuts the link, since the other side must never see a gap.
    pub(crate) fn send(&mut self, frame: Vec<u8>) {
        let fits = frame.len() <= MAX_FRAME
            && self.queued.load(Ordering::Relaxed) + cost(&frame) <= MAX_QUEUED;
        // Either channel fails only when the link has ended, which `Closed` reports.
        if fits && self.cut.is_some() {
            self.queued.fetch_add(cost(&frame), Ordering::Relaxed);
            self.frames.unbounded_send(frame).ok();
        } else if let Some(cut) = self.cut.take() {
            tracing::debug!(length = frame.len(), "a frame does not fit: cutting its link");
            cut.send(()).ok();
        }
    }
}

fn cost(frame: &[u8]) -> usize {
    frame.len() + FRAME_OVERHEAD
}

/// Announces a link with `opened`, then carries its frames until either side ends it.
pub(crate) async fn run<S: AsyncRead + AsyncWrite>(
    link: LinkId,
    opened: NetEvent,
    stream: S,
    NextStream(next_reader, next_writer): NextStream<S>,
    mut news: mpsc::Sender<News>,
) {
    let (frames, queue) = mpsc::unbounded();
    let (cut, ending) = oneshot::channel();
    let queued = Arc::new(AtomicUsize::new(0));
    let outbox = Outbox { frames, queued: queued.clone(), cut: Some(cut) };
    if news.send(News { event: opened, outbox: Some(outbox) }).await.is_err() {
        return;
    }

    // Closing a connection discards what is in flight. So the side that closes a link keeps
    // reading: the end of the other's stream proves that everything arrived.
    let (reader, mut writer) = stream.split();
    let read = {
        let reading = pin!(async {
            if read_frames(link, reader, &mut news).await? == End::Moved {
                read_frames(link, next_reader.await.map_err(io::Error::other)?, &mut news).await?;
            }
            io::Result::Ok(())
        });
        let writing = pin!(async {
            if let Err(error) = write_frames(&mut writer, next_writer, queue, &queued).await {
                tracing::debug!(?link, %error, "cannot write");
            }
            Delay::new(LINGER).await;
        });
        let ending = pin!(async {
            if ending.await == Err(oneshot::Canceled) {
                Delay::new(LINGER).await;
            }
        });
        match select(reading, select(writing, ending)).await {
            Either::Left((read, _)) => read,
            Either::Right(_) => return,
        }
    };
    match read {
        Ok(()) => drop(select(writer.close(), Delay::new(FAREWELL)).await),
        Err(error) => tracing::debug!(?link, %error, "cannot read"),
    }
}

async fn read_frames(
    link: LinkId,
    mut reader: impl AsyncRead + Unpin,
    news: &mut mpsc::Sender<News>,
) -> io::Result<End> {
    loop {
        let mut prefix = [0; 2];
        match reader.read_exact(&mut prefix).await {
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => return Ok(End::Closed),
            other => other?,
        }
        let length = match u16::from_be_bytes(prefix) {
            MOVED => return Ok(End::Moved),
            length => usize::from(length),
        };
        if length > MAX_FRAME {
            return Err(io::Error::other(format!("a frame of {length} bytes is too long")));
        }
        let mut frame = vec![0; length];
        reader.read_exact(&mut frame).await?;
        // Waiting here is the back-pressure. After a shutdown nobody listens, and we read on.
        news.send(NetEvent::Frame { link, frame }.into()).await.ok();
    }
}

async fn write_frames<W: AsyncWrite + Unpin>(
    writer: &mut W,
    mut next_writer: oneshot::Receiver<W>,
    mut queue: mpsc::UnboundedReceiver<Vec<u8>>,
    queued: &AtomicUsize,
) -> io::Result<()> {
    loop {
        let frame = select_biased! {
            next = next_writer => {
                if let Ok(next) = next {
                    let mut old = std::mem::replace(writer, next);
                    old.write_all(&MOVED.to_be_bytes()).await?;
                    old.close().await?;
                }
                continue;
            }
            frame = queue.next() => frame,
            complete => None,
        };
        let Some(frame) = frame else { break };
        let length = u16::try_from(frame.len()).expect("the outbox refuses long frames");
        writer.write_all(&[&length.to_be_bytes()[..], &frame].concat()).await?;
        // Unflushed frames would merge into a WebRTC message over 8,192 bytes, which is fatal.
        writer.flush().await?;
        queued.fetch_sub(cost(&frame), Ordering::Relaxed);
    }
    writer.close().await
}

#[cfg(test)]
mod tests {
    use futures::executor::block_on;
    use futures::io::Cursor;

    use super::*;

    const LINK: LinkId = LinkId(1);

    /// The frames in `wire`, how reading ended, and how many bytes were read.
    fn read(wire: &[u8]) -> (Vec<NetEvent>, io::Result<End>, u64) {
        let (mut sender, news) = mpsc::channel(8);
        let mut cursor = Cursor::new(wire);
        let ended = block_on(read_frames(LINK, &mut cursor, &mut sender));
        drop(sender);
        (block_on(news.map(|news| news.event).collect()), ended, cursor.position())
    }

    #[test]
    fn a_frame_follows_its_length() {
        let (events, ended, _) = read(&[0, 2, 7, 8, 0, 0]);
        assert_eq!(events, [vec![7, 8], vec![]].map(|frame| NetEvent::Frame { link: LINK, frame }));
        assert!(ended.is_ok());
    }

    #[test]
    fn a_frame_that_is_too_long_is_not_read() {
        let length = u16::try_from(MAX_FRAME + 1).unwrap().to_be_bytes();
        let (events, ended, position) = read(&[&length[..], &[0; MAX_FRAME + 1]].concat());
        assert_eq!((events, position), (vec![], 2));
        assert_eq!(ended.unwrap_err().to_string(), "a frame of 8001 bytes is too long");
    }

    #[test]
    fn a_link_that_moves_ends_its_old_stream_with_a_mark_and_goes_on_in_the_new() {
        let (mut old, mut new, queued) = (Vec::new(), Vec::new(), AtomicUsize::new(MAX_QUEUED));
        {
            let ((frames, queue), (moving, next)) = (mpsc::unbounded(), oneshot::channel());
            let mut writer = &mut old;
            let mut writing = pin!(write_frames(&mut writer, next, queue, &queued));
            frames.unbounded_send(vec![7]).unwrap();
            assert!(futures::FutureExt::now_or_never(&mut writing).is_none());
            moving.send(&mut new).unwrap();
            frames.unbounded_send(vec![8]).unwrap();
            drop(frames);
            block_on(writing).unwrap();
        }
        for (wire, frame, end) in [(old, vec![7], End::Moved), (new, vec![8], End::Closed)] {
            let (events, ended, _) = read(&wire);
            assert_eq!(
                (events, ended.unwrap()),
                (vec![NetEvent::Frame { link: LINK, frame }], end)
            );
        }
    }

    #[test]
    fn half_a_frame_is_not_delivered() {
        let (events, ended, _) = read(&[0, 3, 7, 8]);
        assert_eq!(events, []);
        assert!(ended.is_err());
    }
}

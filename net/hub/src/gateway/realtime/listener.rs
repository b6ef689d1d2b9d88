//! The connection on which the hub hears the database's `realtime.send`.

use std::sync::Arc;
use std::time::Duration;

use futures::StreamExt;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_postgres::{AsyncMessage, Client, Config, NoTls};

use super::exchange::Exchange;
use super::frames::Frame;

/// The database sends it on a channel whose policies now give other answers.
const REJOIN: &str = "rejoin";
const RETRY: Duration = Duration::from_millis(500);
/// How often the connection is tried, and how long it has to answer.
const CHECK: Duration = Duration::from_secs(15);

#[derive(Deserialize)]
struct Sent {
    topic: String,
    event: String,
    private: bool,
    payload: Value,
}

/// It is listening on return. The future keeps it so, and says when it is not.
pub(super) async fn start(
    mut config: Config,
    exchange: Arc<Exchange>,
    is_listening: watch::Sender<bool>,
) -> Result<impl Future<Output = ()>, tokio_postgres::Error> {
    config.application_name("plafee realtime");
    let mut line = Line::open(&config, &exchange).await?;
    Ok(async move {
        loop {
            line.until_lost().await;
            is_listening.send_replace(false);
            tracing::warn!("live updates are paused until the database is back");
            line = loop {
                sleep(RETRY).await;
                if let Ok(Ok(line)) = timeout(CHECK, Line::open(&config, &exchange)).await {
                    break line;
                }
            };
            is_listening.send_replace(true);
        }
    })
}

struct Line {
    client: Client,
    reader: JoinSet<()>,
}

impl Line {
    async fn open(
        config: &Config,
        exchange: &Arc<Exchange>,
    ) -> Result<Self, tokio_postgres::Error> {
        let (client, mut connection) = config.connect(NoTls).await?;
        let (exchange, mut reader) = (exchange.clone(), JoinSet::new());
        reader.spawn(async move {
            let mut messages = futures::stream::poll_fn(|context| connection.poll_message(context));
            while let Some(Ok(message)) = messages.next().await {
                if let AsyncMessage::Notification(notification) = message {
                    deliver(notification.payload(), &exchange);
                    // Sockets get their turn to write, or a burst would overflow healthy ones.
                    tokio::task::coop::consume_budget().await;
                }
            }
        });
        client.batch_execute("listen realtime").await?;
        Ok(Self { client, reader })
    }

    async fn until_lost(mut self) {
        while timeout(CHECK, self.reader.join_next()).await.is_err()
            && matches!(timeout(CHECK, self.client.batch_execute("select")).await, Ok(Ok(())))
        {
        }
    }
}

fn deliver(notification: &str, exchange: &Exchange) {
    let Ok(Sent { topic, event, private: true, payload }) = serde_json::from_str(notification)
    else {
        return;
    };
    let topic = format!("realtime:{topic}");
    if event == REJOIN {
        return exchange.evict(&topic);
    }
    let mut message = json!({"type": "broadcast", "event": event, "meta": {"id": payload["id"]}});
    message["payload"] = payload;
    exchange.broadcast(&Frame::new(&topic, "broadcast", message));
}

//! Where the system's browser comes back to after a sign-in: a port on 127.0.0.1, open meanwhile.

use std::io;
use std::net::Ipv4Addr;
use std::time::Duration;

use futures::StreamExt;
use futures::stream::FuturesUnordered;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;

const MAX_HEAD: u64 = 32 * 1024;
const MAX_CALLERS: usize = 16;
const PATIENCE: Duration = Duration::from_secs(10);

pub(crate) struct Doorstep {
    listener: TcpListener,
    port: u16,
    /// Random, so that no other page in the browser can end the wait.
    path: String,
}

impl Doorstep {
    pub(crate) async fn open() -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let secret = getrandom::u64().expect("the system has a random generator");
        Ok(Self { port: listener.local_addr()?.port(), listener, path: format!("/{secret:016x}") })
    }

    pub(crate) fn address(&self) -> String {
        format!("http://127.0.0.1:{}{}", self.port, self.path)
    }

    /// The app stays open, so it has nothing to leave behind.
    pub(crate) fn leave(&self, _: &str) -> io::Result<()> {
        Ok(())
    }

    pub(crate) fn come_back() -> Option<(String, String)> {
        None
    }

    /// The query that the browser brings. It is shown `farewell`.
    pub(crate) async fn wait(self, farewell: &str) -> io::Result<String> {
        // Browsers open spare connections, and say nothing on them.
        let mut callers = FuturesUnordered::new();
        loop {
            tokio::select! {
                caller = self.listener.accept(), if callers.len() < MAX_CALLERS => {
                    callers.push(timeout(PATIENCE, self.answer(caller?.0, farewell)));
                }
                Some(answered) = callers.next() => {
                    if let Ok(Ok(Some(query))) = answered {
                        return Ok(query);
                    }
                }
            }
        }
    }

    async fn answer(&self, mut stream: TcpStream, farewell: &str) -> io::Result<Option<String>> {
        let mut head = BufReader::new((&mut stream).take(MAX_HEAD)).lines();
        let first = head.next_line().await?.unwrap_or_default();
        while head.next_line().await?.is_some_and(|header| !header.is_empty()) {}
        let target = first.strip_prefix("GET ").and_then(|rest| rest.split(' ').next());
        let query = target.and_then(|target| target.strip_prefix(&self.path)?.strip_prefix('?'));
        let (status, page) = match query {
            Some(_) => ("200 OK", page(farewell)),
            None => ("404 Not Found", String::new()),
        };
        let reply = format!(
            "HTTP/1.1 {status}\r\ncontent-type: text/html; charset=utf-8\r\ncontent-length: {}\r\n\
             cache-control: no-store\r\nconnection: close\r\n\r\n{page}",
            page.len()
        );
        // The query has come, even if the tab is closed before it is answered.
        stream.write_all(reply.as_bytes()).await.ok();
        Ok(query.map(str::to_owned))
    }
}

fn page(words: &str) -> String {
    format!(
        "<!doctype html><title>PLAFEE</title><meta name=color-scheme content=dark>\
         <body style='font: 1.3rem system-ui; text-align: center; margin: 30vh 2rem'>\
         <h1>PLAFEE</h1><p>{}",
        words.replace('&', "&amp;").replace('<', "&lt;")
    )
}

//! Just enough of an SMTP server for a hub to mail its codes to. It refuses `nobody@`.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};

use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

pub(crate) struct Inbox {
    pub(crate) smtp_url: String,
    pub(crate) mails: UnboundedReceiver<String>,
}

impl Inbox {
    pub(crate) fn open() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").expect("loopback has a free port");
        let smtp_url = format!("smtp://{}", listener.local_addr().expect("it is bound"));
        let (sender, mails) = mpsc::unbounded_channel();
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                receive(stream, &sender).ok();
            }
        });
        Self { smtp_url, mails }
    }

    pub(crate) async fn next_code(&mut self, address: &str) -> String {
        let mail = self.mails.recv().await.expect("the server outlives its inbox");
        assert!(mail.contains(&format!("To: {address}")), "{mail}");
        let is_code = |line: &&str| line.len() == 6 && line.parse::<u32>().is_ok();
        mail.lines().find(is_code).expect(&mail).to_owned()
    }
}

fn receive(mut stream: TcpStream, mails: &UnboundedSender<String>) -> io::Result<()> {
    let mut lines = BufReader::new(stream.try_clone()?).lines().map_while(Result::ok);
    stream.write_all(b"220 ready\r\n")?;
    while let Some(command) = lines.next() {
        if command == "DATA" {
            stream.write_all(b"354 go on\r\n")?;
            let mail: Vec<_> = lines.by_ref().take_while(|line| line != ".").collect();
            mails.send(mail.join("\n")).ok();
        }
        let reply = if command.contains("nobody@") { "550 no\r\n" } else { "250 ok\r\n" };
        stream.write_all(reply.as_bytes())?;
    }
    Ok(())
}

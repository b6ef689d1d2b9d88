//! Linux: samples go to the system's own player, so that building needs no audio headers.

use std::io::{self, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use socket2::SockRef;

use super::{BLOCK, RATE, Sink};

/// In order of preference. `pw-cat` came to need `--raw`, which its older versions refuse.
const PLAYERS: [&str; 4] = [
    "pacat --raw --format=s16le --channels=1 --rate=RATE --latency-msec=50 --client-name=PLAFEE --stream-name=PLAFEE",
    "pw-cat --playback --raw --format=s16 --channels=1 --rate=RATE --latency=30ms -",
    "pw-cat --playback --format=s16 --channels=1 --rate=RATE --latency=30ms -",
    "aplay --quiet --file-type=raw --format=S16_LE --channels=1 --rate=RATE --buffer-time=80000",
];
/// A player that takes nothing for this long is given up.
const STALL: Duration = Duration::from_secs(5);

/// The first player that works. One that finds no server or device ends, and the next takes over.
pub(super) struct Players {
    current: Player,
    untried: std::slice::Iter<'static, &'static str>,
}

pub(super) fn open() -> io::Result<Players> {
    let mut untried = PLAYERS.iter();
    Ok(Players { current: start_next(&mut untried)?, untried })
}

fn start_next<'a>(untried: &mut impl Iterator<Item = &'a &'static str>) -> io::Result<Player> {
    let started = untried.find_map(|command| Player::start(command).ok());
    started.ok_or_else(|| io::Error::other("none of pacat, pw-cat and aplay can play"))
}

impl Sink for Players {
    fn write(&mut self, block: &[f32]) -> io::Result<()> {
        let whole = |sample: &f32| ((sample * f32::from(i16::MAX)) as i16).to_le_bytes();
        let bytes: Vec<u8> = block.iter().flat_map(whole).collect();
        while self.current.input.write_all(&bytes).is_err() {
            self.current = start_next(&mut self.untried)?;
        }
        Ok(())
    }
}

struct Player {
    process: Child,
    input: UnixStream,
}

impl Player {
    fn start(command: &str) -> io::Result<Self> {
        // A pipe would hold most of a second, and every cue would be that late. A socket can be made small.
        let (input, theirs) = UnixStream::pair()?;
        SockRef::from(&input).set_send_buffer_size(8 * BLOCK)?;
        input.set_write_timeout(Some(STALL))?;
        let command = command.replace("RATE", &RATE.to_string());
        let (program, arguments) = command.split_once(' ').expect("every player takes arguments");
        let process = Command::new(program)
            .args(arguments.split(' '))
            .stdin(OwnedFd::from(theirs))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        Ok(Self { process, input })
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        // It may have ended by itself.
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

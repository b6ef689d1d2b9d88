//! A hub behind nginx, set up as the manual says, with a certificate from an authority of our own.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use futures::StreamExt;
use futures::channel::mpsc::unbounded;
use plafee_club::{Broadcast, ClubAddress, Heard};
use serde_json::Value;

use super::{AS_HELPER, PLAYING, reaches, two_homes};
use crate::support::club::players::player;
use crate::support::lab::Nat::Symmetric;
use crate::support::lab::Place::{Home, Server};
use crate::support::lab::{Lab, Place};
use crate::support::peer::{Peer, agreed_results, in_lab, new_home};
use crate::support::screen::Process;

const MANUAL: &str = include_str!("../../docs/club/hub.md");
const URL: &str = "https://192.88.99.2:8443";
const HEARD: &str = "a broadcast came over wss";

fn make_certificates(folder: &Path) {
    let new = "req -x509 -days 2 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1";
    let authority = "-subj /CN=Test -keyout ca.key -out ca.pem";
    let site = "-subj /CN=hub -keyout hub.key -out hub.pem -CA ca.pem -CAkey ca.key \
        -addext basicConstraints=CA:FALSE -addext subjectAltName=IP:192.88.99.2,DNS:localhost";
    for made in [authority, site] {
        let mut openssl = Command::new("openssl");
        let ran = openssl.args(new.split(' ')).args(made.split(' ')).current_dir(folder).output();
        assert!(ran.as_ref().is_ok_and(|ran| ran.status.success()), "{ran:?}");
    }
}

fn start_nginx(lab: &Lab, folder: &Path) -> Process {
    let (_, location) = MANUAL.split_once("location / {").expect("the manual has an nginx block");
    let (location, _) = location.split_once('}').expect("the block ends");
    let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    let scratch = scratch.map(|kind| format!("{kind}_temp_path {kind};")).concat();
    let config = format!(
        "daemon off; master_process off; pid nginx.pid; events {{}} http {{ access_log off; {scratch}
         server {{ listen 8443 ssl; ssl_certificate hub.pem; ssl_certificate_key hub.key;
         location / {{ {location} }} }} }}"
    );
    fs::write(folder.join("nginx.conf"), config).expect("the folder is ours");
    let mut nginx = lab.command(Server, "/usr/sbin/nginx");
    nginx.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder);
    Process(nginx.spawn().expect("nginx starts"))
}

#[test]
fn a_match_and_the_club_pass_through_a_tls_proxy() {
    if std::env::var_os(AS_HELPER).is_some() {
        return listen_through_the_proxy();
    }
    let (lab, folder, home) = (two_homes(Symmetric), new_home(), new_home());
    make_certificates(folder.path());
    let _nginx = start_nginx(&lab, folder.path());
    // Under root, Postgres runs as another user.
    fs::set_permissions(&home, fs::Permissions::from_mode(0o755)).unwrap();
    let serving = format!("hub --listen 127.0.0.1:8787 --behind-proxy --public-url {URL}");
    let mut hub = Orderly(Peer::spawn(in_lab(&lab, Server, home.path()), &serving, home));
    hub.0.next("ready");

    let trusting = |place: Place, args: &str| {
        let home = new_home();
        let mut command = in_lab(&lab, place, home.path());
        command.env("PLAFEE_CA_FILE", folder.path().join("ca.pem"));
        Peer::spawn(command, args, home)
    };
    let mut host = trusting(Home(0, 0), &format!("host --game connect4 --hub {URL} {PLAYING}"));
    let (code, _) = host.hosting();
    reaches(&mut host, "anywhere");
    let mut peers = [host, trusting(Home(1, 0), &format!("join {code} --hub {URL} {PLAYING}"))];
    agreed_results(&mut peers, "ok");
    let is_proxied = |it: &Value| it["relayed"] == true && it["transport"] == "websocket";
    assert!(peers[1].all("joined").all(is_proxied));

    let about = |doctor: &mut Peer, topic: &str| {
        doctor.wait_until(|event| event["topic"] == topic)["message"].as_str().unwrap().to_owned()
    };
    // The only name that the lab can resolve.
    let mut by_name = trusting(Server, "doctor --hub https://localhost:8443");
    let mut wary = Peer::start_at(&lab, Home(1, 1), &format!("doctor --hub {URL}"));
    assert!(about(&mut by_name, "hub").starts_with("https://localhost:8443 relays"));
    assert_eq!(about(&mut by_name, "club"), format!("{URL} answers."));
    assert_eq!(by_name.finish(), Some(0));
    assert!(about(&mut wary, "hub").contains("has a certificate that this machine does not trust"));
    assert_eq!(wary.finish(), Some(1));

    let mut member = lab.command(Home(1, 0), std::env::current_exe().unwrap());
    member.args(std::thread::current().name()).args(["--exact", "--nocapture"]).env(AS_HELPER, "1");
    let ran = member.env("PLAFEE_CA_FILE", folder.path().join("ca.pem")).output().unwrap();
    assert!(String::from_utf8_lossy(&ran.stdout).contains(HEARD), "{ran:?}");
}

/// Only a window opens a live socket, so here the test itself is the club's client.
#[tokio::main]
async fn listen_through_the_proxy() {
    let ann = player(&ClubAddress::discover(URL).await.unwrap(), "ann").await;
    let ((_watchlists, to_watch), (hear, mut heard)) = (unbounded(), unbounded());
    let exchange = async {
        assert_eq!(heard.next().await, Some(Heard::Connected));
        ann.mark_notifications_read(None).await.unwrap();
        assert_eq!(heard.next().await, Some(Heard::Broadcast(Broadcast::NotificationsRead {})));
    };
    tokio::select! {
        () = ann.listen(to_watch, |it| drop(hear.unbounded_send(it))) => {}
        () = exchange => println!("{HEARD}"),
        () = tokio::time::sleep(Duration::from_secs(120)) => {}
    }
}

/// A hub that is asked to stop, so that its Postgres does too.
struct Orderly(Peer);

impl Drop for Orderly {
    fn drop(&mut self) {
        self.0.signal("TERM");
        self.0.finish();
    }
}

//! The web server of a host, and a hub's, over plain sockets.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use tempfile::TempDir;

use crate::support::lab::{Lab, Nat, Place};
use crate::support::peer::{Peer, in_lab, new_home, on_loopback};

/// What a server needs of one, beside things that it must keep to itself.
fn bundle() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for name in
        ["index.html", "plafee_bg.wasm", "plafee_bg.wasm.br", "plafee_bg.wasm.gz", "secret.txt"]
    {
        fs::write(folder.path().join(name), format!("<{name}>")).unwrap();
    }
    folder
}

fn start(bundle: &TempDir, args: &str) -> Peer {
    let home = new_home();
    let mut command = on_loopback(home.path());
    command.env("PLAFEE_WEB", bundle.path());
    Peer::spawn(command, args, home)
}

fn connect(url: &str) -> TcpStream {
    let stream = TcpStream::connect(url.split('/').nth(2).unwrap()).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
    stream
}

fn ask(url: &str, request: &str, headers: &str) -> String {
    let (mut stream, mut answer) = (connect(url), String::new());
    let head = format!("{request} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n{headers}\r\n");
    // A server that refuses a request may close before it has read all of it.
    stream.write_all(head.as_bytes()).ok();
    stream.read_to_string(&mut answer).ok();
    answer
}

fn assert_serves_its_own_files_only(url: &str) {
    let status = |request: &str, headers: &str| ask(url, request, headers)[9..12].to_owned();
    assert!(ask(url, "GET /?v=1", "").ends_with("<index.html>"));
    let small = ask(url, "GET /plafee_bg.wasm", "Accept-Encoding: gzip, br\r\n");
    assert!(small.contains("content-encoding: br") && small.ends_with(".br>"), "{small}");
    let packed = ask(url, "GET /plafee_bg.wasm", "Accept-Encoding: zstd, GZIP;q=0.5\r\n");
    assert!(packed.contains("content-encoding: gzip") && packed.ends_with(".gz>"), "{packed}");
    let plain = ask(url, "GET /plafee_bg.wasm", "Accept-Encoding: gzip;q=0\r\n");
    assert!(plain.contains("application/wasm") && plain.ends_with(".wasm>"), "{plain}");
    let tag = plain.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    assert_eq!(status("GET /plafee_bg.wasm", &format!("If-None-Match: {tag}\r\n")), "304");

    for path in ["/secret.txt", "/../secret.txt", "/%2e%2e/secret.txt", "//secret.txt", "/."] {
        assert_eq!(status(&format!("GET {path}"), ""), "404", "{path}");
    }
    assert_eq!(status("POST /", "Content-Length: 9000000000\r\n"), "405");
    assert!(!ask(url, "GET /", &format!("X: {}\r\n", "x".repeat(100_000))).contains(" 200 "));
}

#[test]
fn a_host_serves_the_client_and_a_desktop_joins_by_that_link() {
    let bundle = bundle();
    let mut host = start(&bundle, "host --game scopa --web-port 0");
    let link = host.next("hosting")["web_link"].as_str().unwrap().to_owned();
    assert!(link.starts_with("http://127.0.0.1:"), "{link}");
    assert_serves_its_own_files_only(&link);
    assert_eq!(Peer::start(&format!("join {link}")).next("joined")["seat"], 1);

    let crowd: Vec<_> = (0..128).map(|_| connect(&link)).collect();
    let mut late = connect(&link);
    late.write_all(b"GET / HTTP/1.0\r\n\r\n").unwrap();
    late.set_read_timeout(Some(Duration::from_millis(300))).unwrap();
    assert!(late.read(&mut [0]).is_err(), "past the limit, a connection waits");
    drop(crowd);
    assert!(ask(&link, "GET /", "").ends_with("<index.html>"));
}

#[test]
fn a_hub_serves_the_client_as_soon_as_it_is_there_and_until_then_says_how_to_get_it() {
    let (bundle, spare) = (bundle(), tempfile::tempdir().unwrap());
    let [program, aside] = [&bundle, &spare].map(|it| it.path().join("plafee_bg.wasm"));
    fs::rename(&program, &aside).unwrap();
    let mut hub = start(&bundle, "hub --listen 127.0.0.1:0 --no-club");
    let url = hub.next("ready")["url"].as_str().unwrap().to_owned();
    assert!(ask(&url, "GET /", "").contains("cargo xtask web"));
    assert!(ask(&url, "GET /.well-known/plafee.json", "").contains(r#""web":false"#));
    fs::rename(aside, program).unwrap();
    assert!(ask(&url, "GET /.well-known/plafee.json", "").contains(r#""web":true"#));
    assert_serves_its_own_files_only(&url);
}

#[test]
fn phones_are_sent_to_the_hubs_page_or_to_the_hosts_if_the_hub_has_none() {
    const HUB: &str = "http://192.88.99.2:8787";
    let (full, empty) = (bundle(), tempfile::tempdir().unwrap());
    for (hubs_bundle, page) in [(&full, HUB), (&empty, "http://10.1.0.11:")] {
        let lab = Lab::new(&[(Nat::Cone, 1)]);
        let start_at = |place, bundle: &TempDir, args: &str| {
            let home = new_home();
            let mut command = in_lab(&lab, place, home.path());
            command.env("PLAFEE_WEB", bundle.path());
            Peer::spawn(command, args, home)
        };
        let mut hub = start_at(Place::Server, hubs_bundle, "hub --no-club");
        hub.next("ready");
        let mut host = start_at(Place::Home(0, 0), &full, &format!("host --game uno --hub {HUB}"));
        host.wait_until(|event| event["event"] == "reach" && event["who"] == "anywhere");
        let link = &host.all("hosting").last().unwrap()["web_link"];
        assert!(link.as_str().unwrap().starts_with(page), "{link}");
    }
}

#[test]
fn a_host_with_no_bundle_or_no_port_plays_on_and_says_why_phones_cannot_join() {
    let mut host = start(&tempfile::tempdir().unwrap(), "host --game scopa");
    let hosting = host.next("hosting");
    assert!(hosting["web_link"].is_null());
    assert!(hosting["web_error"].as_str().unwrap().contains("cargo xtask web"), "{hosting}");

    let (taken, bundle) = (std::net::TcpListener::bind("127.0.0.1:0").unwrap(), bundle());
    let port = taken.local_addr().unwrap().port();
    let hosting = start(&bundle, &format!("host --game scopa --web-port {port}")).next("hosting");
    assert!(hosting["web_error"].as_str().unwrap().contains(&format!("port {port}")), "{hosting}");
}

//! The program outside its checkout, laid out as `cargo install` and the Debian package leave it.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::support::peer::{PLAFEE, Peer, agreed_results, confined, new_home};
use crate::support::run::Run;

/// A folder with `bin`, and the program at `place`.
fn install(place: &str) -> TempDir {
    let root = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = root.path().join(place);
    fs::create_dir_all(root.path().join("bin")).unwrap();
    fs::create_dir_all(program.parent().unwrap()).unwrap();
    fs::hard_link(PLAFEE, program).unwrap();
    root
}

fn command(root: &TempDir, home: &Path) -> Command {
    let mut command = confined(Command::new(root.path().join("bin/plafee")), "loopback", home);
    command.env_remove("PLAFEE_WEB").current_dir(home);
    command
}

fn start(root: &TempDir, args: &str) -> Peer {
    let home = new_home();
    Peer::spawn(command(root, home.path()), args, home)
}

#[test]
fn the_program_alone_starts_a_hub_hosts_joins_and_says_how_to_get_the_browser_client() {
    let (root, home) = (install("bin/plafee"), new_home());
    let (mut serve, said) = (command(&root, home.path()), home.path().join("stderr"));
    serve.stderr(fs::File::create(&said).unwrap());
    let mut hub = Peer::spawn(serve, "hub --no-club --listen 127.0.0.1:0", home);
    let url = hub.next("ready")["url"].take();
    let playing = format!("--hub {} --autoplay easy --pace 0", url.as_str().unwrap());
    let mut host = start(&root, &format!("host --game connect4 {playing}"));
    let guest = start(&root, &format!("join {} {playing}", host.hosting().0));
    let mut peers = [host, guest];
    agreed_results(&mut peers, "ok");

    let to_the_host = peers[0].all("hosting").last().unwrap()["web_error"].to_string();
    for advice in [to_the_host, fs::read_to_string(said).unwrap()] {
        assert!(advice.contains("`web` folder from a release archive"), "{advice}");
    }
}

#[test]
fn a_packaged_program_finds_its_browser_client_and_takes_the_desktop_entrys_links() {
    let (root, home) = (install("lib/plafee/plafee"), new_home());
    symlink("../lib/plafee/plafee", root.path().join("bin/plafee")).unwrap();
    fs::create_dir(root.path().join("lib/plafee/web")).unwrap();
    fs::write(root.path().join("lib/plafee/web/plafee_bg.wasm"), "").unwrap();
    let hosting = start(&root, "host --game scopa --web-port 0").next("hosting");
    assert!(hosting["web_link"].is_string(), "{hosting}");

    let open = |link: &str| {
        let mut window = command(&root, home.path());
        window.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        Run::of_command(window.arg(link), b"")
    };
    let link = hosting["link"].as_str().unwrap();
    // Some programs give a link a path before they pass it on.
    for link in [link, &link.replace('#', "/#"), "plafee://club/#player=Ann"] {
        open(link).assert_fails(1, "no display");
    }
    open("plafee://join").assert_fails(2, "nor a room");
}

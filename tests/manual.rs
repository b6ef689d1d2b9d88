//! The manual's examples, run as they are printed.

use std::env;
use std::path::Path;
use std::process::Command;

use crate::support::peer::{PLAFEE, confined, new_home};

#[test]
fn the_example_bot_finishes_matches_of_several_games() {
    let page = include_str!("../docs/writing-a-bot.md");
    let (_, bot) = page.split_once("```python\n").expect("the page has a bot");
    let (bot, _) = bot.split_once("```").expect("the block ends");
    let ours = Path::new(PLAFEE).parent().unwrap().to_owned();
    let usual = env::var_os("PATH").unwrap();
    let path = env::join_paths([ours].into_iter().chain(env::split_paths(&usual))).unwrap();

    for game in ["connect4", "scopa"] {
        let home = new_home();
        let mut python = confined(Command::new("python3"), "loopback", home.path());
        python.env("PATH", &path).args(["-c", bot, "host", "--game", game]);
        let run = python.args("--bot easy --matches 2 --pace 0".split(' ')).output().unwrap();
        assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
        assert_eq!(String::from_utf8_lossy(&run.stdout).matches("winners: [").count(), 2);
    }
}

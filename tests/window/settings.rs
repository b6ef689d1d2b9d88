use std::fs;

use super::driver::Window;
use crate::support::lan::Lan;

#[test]
fn a_setting_outlives_the_window_and_a_mistake_in_the_file_is_named_and_left_there() {
    let lan = Lan::new(1);
    let mut window = Window::open(&lan, 0);
    let path = window.home().join("settings.toml");
    window.click_until("Settings", "Streamer mode");
    window.click_until("Animations: Off", "Nothing moves");
    window.wait_until("the save", || fs::read_to_string(&path).unwrap().contains("\"off\""));

    let edited = format!("\u{FEFF}{}SCALE = huge\r\n", fs::read_to_string(&path).unwrap());
    fs::write(&path, &edited).unwrap();
    window.kill_and_reopen(&lan, 0);
    window.click_until("Settings", "Nothing moves");
    let line = edited.lines().count();
    window.wait_for(&format!("{}: Line {line}: scale cannot be huge.", path.display()));
    window.click_until("Language: Français", "Réglages");
    window.click_until("Retour", "Ton nom");
    assert_eq!(fs::read_to_string(&path).unwrap(), edited);
}

#[test]
fn the_settings_check_the_connection_and_name_a_hub_that_is_down() {
    let lan = Lan::new(1);
    let window = Window::open_prepared(&lan, 0, |_, plafee| {
        plafee.env("PLAFEE_HUB", "127.0.0.1:9");
    });
    window.click_until("Settings", "Check my connection");
    window.tick("Check my connection");
    window.wait_for("The hub at http://127.0.0.1:9 does not answer");
    assert!(window.shows("Friends on this wifi can join"));
}

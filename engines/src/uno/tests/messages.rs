//! The shapes that other people's programs rely on.

use serde_json::{from_value, json, to_value};

use super::*;
use crate::{decode, encode};

#[test]
fn actions_have_their_documented_json() {
    let wild = json!({"play": {"card": "wild_draw_four", "colour": "blue"}});
    assert_eq!(to_value(play("wild_draw_four blue")).unwrap(), wild);
    assert_eq!(to_value(Action::ContreUno).unwrap(), json!("contre_uno"));
    assert_eq!(from_value::<Action>(json!({"play": {"card": " Red_7"}})).unwrap(), play("red_7"));
}

#[test]
fn impossible_cards_and_hands_are_rejected() {
    assert_eq!(encode(&card("wild")).len(), 1);
    assert!(decode::<Card>(&[54]).is_err());
    let fault = |hand| from_value::<Cards>(hand).unwrap_err().to_string();
    assert!(fault(json!(["red_10"])).starts_with("\"red_10\" is no card"));
    assert_eq!(fault(json!(["red_0", "red_0"])), "more of red_0 than the deck holds");
}

#[test]
fn every_action_has_its_own_shortcut() {
    let mut view = Scene::new(&["red_1", "red_2"]).game.view(Viewer::Seat(ANN));
    view.hand = Cards::deck();
    let mut actions = vec![Action::Pass, Action::Challenge];
    for colour in Colour::ALL {
        view.table.colour = colour;
        actions.extend(
            view.legal().into_iter().filter(|it| !actions.contains(it)).collect::<Vec<_>>(),
        );
    }
    let shortcuts: std::collections::BTreeSet<_> = actions.iter().map(text::shortcut).collect();
    assert_eq!((actions.len(), shortcuts.len()), (65, 65));
}

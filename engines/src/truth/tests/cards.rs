//! Pools, themes and custom questions.

use std::collections::BTreeSet;

use serde_json::{from_value, json, to_value};

use super::*;
use crate::encode;

fn distinct(cards: &[Card], language: Language) -> usize {
    cards.iter().map(|card| card.words(language)).collect::<BTreeSet<_>>().len()
}

fn places_of_customs(cards: &[Card]) -> Vec<usize> {
    (0..cards.len()).filter(|&place| cards[place].author().is_some()).collect()
}

#[test]
fn every_pool_has_sixty_questions_and_fifteen_dares_in_both_languages() {
    let mut all = Vec::new();
    for pool in Pool::ALL {
        for (kind, least, ending) in [(Kind::Question, 60, '?'), (Kind::Dare, 15, '.')] {
            let cards: Vec<Card> = BuiltIn::all(pool, kind).map(Card::BuiltIn).collect();
            assert!(cards.len() >= least, "{pool:?} has {} of {kind:?}", cards.len());
            for card in &cards {
                let words = [Language::English, Language::French].map(|it| card.words(it));
                assert!(words.iter().all(|words| words.ends_with(ending)), "{words:?}");
            }
            all.extend(cards);
        }
    }
    assert_eq!([Language::English, Language::French].map(|it| distinct(&all, it)), [all.len(); 2]);
}

#[test]
fn a_built_in_card_is_a_reference_on_the_wire_and_spelled_out_in_json() {
    let card = BuiltIn::all(Pool::Clean, Kind::Dare).nth(4).unwrap();
    assert_eq!(encode(&card), [0, 1, 4]);
    let spelled = json!({
        "pool": "clean", "kind": "dare", "number": 4,
        "en": "Tell the worst joke you know.", "fr": "Raconte la pire blague que tu connaisses.",
    });
    assert_eq!(to_value(card).unwrap(), spelled);
    assert!(
        from_value::<BuiltIn>(json!({"pool": "clean", "kind": "dare", "number": 200})).is_err()
    );
}

#[test]
fn clean_and_hard_draw_their_whole_pool_before_any_repeat() {
    for pool in [Pool::Clean, Pool::Hard] {
        let mut scene = Scene::new(&[("theme", pool.id()), ("rounds", "free")], 0);
        assert_eq!(scene.game.adults_only(), pool == Pool::Hard);
        let size = BuiltIn::all(pool, Kind::Question).count();
        for _ in 0..2 {
            let cards = scene.skip_rounds(size);
            assert!(cards.iter().all(|card| (card.pool(), card.kind()) == (pool, Kind::Question)));
            assert_eq!(distinct(&cards, Language::English), size);
        }
    }
}

#[test]
fn the_normal_theme_has_one_pointed_round_in_each_block_of_four() {
    let mut in_ten_rounds = BTreeSet::new();
    for seed in 0..20 {
        let cards = Scene::new(&[("theme", "normal"), ("rounds", "20")], seed).skip_rounds(20);
        let count = |cards: &[Card], pool| cards.iter().filter(|it| it.pool() == pool).count();
        assert!(cards.chunks(4).all(|block| Pool::ALL.map(|it| count(block, it)) == [3, 1, 0]));
        in_ten_rounds.insert(count(&cards[..10], Pool::Normal));
    }
    assert_eq!(in_ten_rounds, [2, 3].into());
}

#[test]
fn a_dare_is_marked_as_done_and_judged_like_an_answer() {
    let mut scene = Scene::new(&[("dares", "on"), ("rounds", "free")], 0);
    while scene.ask_of(ANN).game.table.card().unwrap().kind() != Kind::Dare {
        assert!(scene.settle(None).round().number <= 75);
    }
    assert_eq!(scene.refusal(ANN, typed("Fine")), Refusal::IsADare);
    assert_eq!(scene.act(ANN, Action::Done).act(CHEF, VALID).scores(), [0, 1, 0, 0]);
}

#[test]
fn custom_questions_are_bounded_in_length_and_number_and_never_repeat() {
    let mut scene = Scene::new(&[], 0);
    assert_eq!(scene.refusal(ANN, add(Pool::Clean, "  a    b?  ")), Refusal::QuestionLength);
    assert_eq!(scene.refusal(ANN, add(Pool::Clean, &"é".repeat(201))), Refusal::QuestionLength);
    for number in 0..40 {
        scene.act(number / 10, add(Pool::Clean, &format!("Été {number}?")));
        if number == 9 {
            assert_eq!(scene.refusal(0, add(Pool::Hard, "One more?")), Refusal::TooManyOfYours);
            assert_eq!(scene.refusal(ANN, add(Pool::Hard, " éTÉ  3?")), Refusal::DuplicateQuestion);
        }
    }
    assert_eq!(
        scene.room(RoomAction::Join(DEE)).refusal(DEE, add(Pool::Clean, "Mine?")),
        Refusal::TooManyAtTable
    );
    assert_eq!(places_of_customs(&scene.skip_rounds(10)).len(), 10);
}

#[test]
fn only_its_author_reads_a_question_before_it_is_drawn() {
    let mut scene = Scene::new(&[], 0);
    scene.act(ANN, add(Pool::Clean, "A secret?"));
    let reads = |viewer| to_value(scene.game.view(viewer)).unwrap().to_string().contains("secret");
    assert_eq!(
        [Viewer::Seat(ANN), Viewer::Seat(CHEF), Viewer::Watcher].map(reads),
        [true, false, false]
    );
}

#[test]
fn questions_added_beforehand_lie_within_reach() {
    for (rounds, depth) in [("10", 10), ("20", 20), ("free", 12)] {
        let mut places = BTreeSet::new();
        for seed in 0..60 {
            let mut scene = Scene::new(&[("rounds", rounds)], seed);
            scene.act(ANN, add(Pool::Clean, "First?")).act(BEN, add(Pool::Clean, "Second?"));
            let found =
                places_of_customs(&scene.act(CAL, add(Pool::Hard, "Unused?")).skip_rounds(depth));
            assert_eq!(found.len(), 2);
            places.extend(found);
        }
        assert_eq!(places, (0..depth).collect());
    }
}

#[test]
fn a_question_added_in_play_is_among_the_next_three() {
    let places = (0..30).map(|seed| {
        let mut scene = Scene::new(&[], seed);
        scene.skip_rounds(1);
        places_of_customs(&scene.act(CHEF, add(Pool::Clean, "Late?")).skip_rounds(3))[0]
    });
    assert_eq!(places.collect::<BTreeSet<_>>(), [0, 1, 2].into());
}

#[test]
fn custom_questions_go_on_top_of_the_normal_pool() {
    for seed in 0..10 {
        let mut scene = Scene::new(&[("theme", "normal")], seed);
        for text in ["Before?", "During?"] {
            let block = scene.act(ANN, add(Pool::Normal, text)).skip_rounds(4);
            assert!(block.iter().any(|card| card.words(Language::French) == text));
        }
    }
}

#[test]
fn the_author_or_the_owner_removes_a_question_only_before_the_start() {
    let (mut scene, remove) = (Scene::new(&[], 0), || Action::RemoveQuestion { id: 0 });
    assert_eq!(
        scene.act(ANN, add(Pool::Clean, "Oops?")).refusal(BEN, remove()),
        Refusal::CannotRemove
    );
    for seat in [ANN, CHEF] {
        assert_eq!(
            scene.clone().act(seat, remove()).refusal(seat, remove()),
            Refusal::NoSuchQuestion
        );
    }
    assert_eq!(scene.spin().refusal(ANN, remove()), Refusal::CannotRemove);
}

#[test]
fn an_author_is_credited_for_valid_answers_by_others_and_keeps_the_question_for_a_rematch() {
    for (player, valid, credit) in [(BEN, true, 1), (BEN, false, 0), (ANN, true, 0)] {
        let mut scene = Scene::new(&[("theme", "normal")], 0);
        scene.act(ANN, add(Pool::Normal, "Whose is this?"));
        (0..4).for_each(|_| _ = scene.ask_of(player).settle(Some(valid)));
        assert_eq!(scene.stopped().seats[1].counters["own_questions_answered"], credit);
        let carried = scene.room(RoomAction::Stop).game.carry_over();
        assert_eq!(carried, [(ANN, add(Pool::Normal, "Whose is this?"))]);
    }
}

#[test]
fn up_to_sixty_public_questions_are_shuffled_into_their_pools() {
    let public = |id: i64, text: &str| PublicQuestion { id, pool: Pool::Clean, text: text.into() };
    let sample = |ids: std::ops::Range<i64>| Action::MixIn {
        questions: ids.map(|id| public(id, &format!(" Public  {id}?"))).collect(),
    };
    let mut scene = Scene::new(&[("rounds", "free")], 1);
    assert_eq!(scene.refusal(ANN, sample(0..1)), Refusal::OnlyChefOrOwner);
    let unfit = vec![public(90, "Hm?"), public(91, "PUBLIC 0?"), public(92, "tea or coffee?")];
    scene.act(ANN, add(Pool::Clean, "Tea or coffee?")).act(CHEF, sample(0..30));
    scene.act(CHEF, Action::MixIn { questions: unfit });
    let mut cards = scene.skip_rounds(1);
    scene.act(CHEF, sample(20..80));
    let built_in = BuiltIn::all(Pool::Clean, Kind::Question).count();
    cards.extend(scene.skip_rounds(built_in + 60));

    let drawn: Vec<_> = cards.iter().filter(|card| matches!(card, Card::Public(_))).collect();
    assert_eq!(drawn.len(), 60);
    assert!((0..60).all(|id| drawn.contains(&&Card::Public(public(id, &format!("Public {id}?"))))));
    let early = cards[..built_in].iter().filter(|card| drawn.contains(card)).count();
    assert!((15..45).contains(&early), "{early} lie in the upper half");
}

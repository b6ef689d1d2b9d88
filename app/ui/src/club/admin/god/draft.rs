//! A player's values as inputs, each under its key in the club's draft.

use plafee_engines::tidy;
use serde_json::{Map, Value};

use crate::club::admin::catalogue::badge_title;
use crate::club::admin::economy::item_title;
use crate::club::admin::register::Row;
use crate::club::form::values;
use crate::club::input::{Entry, Input, Kind, plain};
use crate::cosmetics::Shelf;
use crate::look::{Look, say};

const IDENTITY: [Entry; 3] = [
    Entry::new("nickname", Kind::Text(3, 20)),
    Entry::new("bio", Kind::Text(0, 200)),
    Entry::new("fees_balance", Kind::Number(0, 1_000_000_000_000)),
];
const PICKED: Kind = Kind::Choice("", &[]);

pub(super) struct Draft {
    /// As the club gave it, so that it can tell what has changed since.
    pub loaded: Value,
    pub inputs: Vec<Input>,
}

/// `wins` of `wins.uno`.
pub(super) fn family(key: &str) -> &str {
    key.split_once('.').map_or(key, |(family, _)| family)
}

impl Draft {
    /// `read` is the club's draft, then its trophies, badges and items.
    pub(super) fn new(look: &Look, read: &[Value]) -> Self {
        let [loaded, trophies, badges, items] = [0, 1, 2, 3].map(|at| &read[at]);
        let inputs =
            IDENTITY.iter().map(|entry| Input::new(look, entry, loaded.get(entry.key))).collect();
        let mut draft = Self { loaded: loaded.clone(), inputs };
        let picked = Entry::new("", PICKED).optional();
        if let Some(path) = loaded["avatar_path"].as_str() {
            let kept = vec![(path.to_owned(), say!(look, "god-photo-kept"))];
            draft.add(look, "avatar_path".to_owned(), say!(look, "god-photo"), picked, kept);
        }
        for game in loaded
            .as_object()
            .into_iter()
            .flat_map(Map::keys)
            .filter_map(|key| key.strip_prefix("wins."))
        {
            for (total, name) in [("wins", "god-wins"), ("losses", "god-losses")] {
                let label = say!(look, name, game = look.game_name(game));
                draft.add(
                    look,
                    format!("{total}.{game}"),
                    label,
                    Entry::new("", Kind::Number(0, 50_000)),
                    Vec::new(),
                );
            }
        }
        for shelf in Shelf::ALL.map(Shelf::id) {
            let wares =
                Row::all(items).filter(|it| it.word("shelf") == shelf && !it.is("is_default"));
            let wares = wares.map(|it| (it.word("id").to_owned(), item_title(look, it))).collect();
            draft.add(
                look,
                format!("equipped.{shelf}"),
                look.term("admin-shelf", shelf),
                picked,
                wares,
            );
        }
        let switch = Entry::new("", Kind::Switch);
        for it in Row::all(trophies) {
            draft.add(
                look,
                format!("trophy.{}", it.text("id")),
                look.catalogue(it.word("name")),
                switch,
                Vec::new(),
            );
        }
        for it in Row::all(badges) {
            draft.add(
                look,
                format!("badge.{}", it.text("id")),
                badge_title(look, it),
                switch,
                Vec::new(),
            );
        }
        for it in Row::all(items) {
            let entry = if it.is("takes_text") {
                Entry::new("", Kind::Text(1, 5)).optional()
            } else {
                switch
            };
            draft.add(
                look,
                format!("item.{}", it.word("id")),
                item_title(look, it),
                entry,
                Vec::new(),
            );
        }
        draft
    }

    /// Unless the club's draft has no such key.
    fn add(
        &mut self,
        look: &Look,
        key: String,
        label: String,
        entry: Entry,
        choices: Vec<(String, String)>,
    ) {
        let Some(stored) = self.loaded.get(&key) else { return };
        // An item that takes words is false while it is not owned.
        let is_unowned = *stored == false && matches!(entry.kind, Kind::Text(..));
        let mut input = Input::new(look, &entry, Some(stored).filter(|_| !is_unowned));
        if entry.kind == PICKED {
            input.offer(look, choices);
        }
        (input.key, input.label) = (key, label);
        self.inputs.push(input);
    }

    pub(super) fn edits(&self) -> usize {
        self.inputs.iter().filter(|input| input.has_changed()).count()
    }

    /// The values that were changed. To wear an item is also to own it. `None` if one is unfit.
    pub(super) fn edited(&mut self, look: &Look) -> Option<Map<String, Value>> {
        let worn =
            self.inputs.iter().filter(|it| family(&it.key) == "equipped" && it.has_changed());
        let worn: Vec<_> = worn.map(|it| format!("item.{}", it.text)).collect();
        for input in
            self.inputs.iter_mut().filter(|it| it.kind == Kind::Switch && worn.contains(&it.key))
        {
            input.text = true.to_string();
        }
        let mut edited = values(look, self.inputs.iter_mut().filter(|input| input.has_changed()))?;
        let unowned =
            edited.iter_mut().filter(|(key, value)| family(key) == "item" && value.is_null());
        unowned.for_each(|(_, value)| *value = false.into());
        Some(edited)
    }

    /// Each game's wins, then its losses.
    pub(super) fn totals_mut(&mut self) -> impl Iterator<Item = &mut Input> {
        self.inputs.iter_mut().filter(|it| matches!(family(&it.key), "wins" | "losses"))
    }

    pub(super) fn totals(&mut self, look: &Look) -> Option<Map<String, Value>> {
        values(look, self.totals_mut())
    }

    pub(super) fn take_totals(&mut self, totals: &Value) {
        self.totals_mut().for_each(|input| input.text = plain(&totals[&input.key]));
    }

    /// A line of the summary.
    pub(super) fn change(&self, look: &Look, change: Row) -> String {
        let key = change.word("field");
        let input = self.inputs.iter().find(|input| input.key == key);
        let name = input.map_or_else(|| tidy(key), |input| input.label.clone());
        if let (Some(_), Some(is_held)) =
            (change.0["before"].as_bool(), change.0["after"].as_bool())
        {
            let name =
                say!(look, "option-is", option = look.term("god-one", family(key)), value = name);
            return format!("{} {name}", if is_held { '+' } else { '-' });
        }
        let said = |column| match &change.0[column] {
            Value::Number(_) => look.number(change.number(column)),
            Value::String(text) if !text.is_empty() => {
                input.and_then(|it| it.name_of(text)).unwrap_or_else(|| tidy(text))
            }
            _ => say!(look, "form-none"),
        };
        say!(
            look,
            "option-is",
            option = name,
            value = format!("{} → {}", said("before"), said("after"))
        )
    }
}

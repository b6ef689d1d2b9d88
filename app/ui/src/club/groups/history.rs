//! The messages that an open chat holds.

use std::collections::BTreeMap;

use plafee_club::GroupMessage;

const PAGE: usize = 50;
/// Beyond this many, and those that the player has paged back for, the oldest are let go.
const MOST_KEPT: usize = 4 * PAGE;

/// An unbroken run of messages that ends with the newest.
#[derive(Default)]
pub(super) struct History {
    messages: BTreeMap<i64, GroupMessage>,
    has_older: Option<bool>,
    paged_back: usize,
}

impl History {
    /// Oldest first.
    pub(super) fn messages(&self) -> impl Iterator<Item = &GroupMessage> {
        self.messages.values()
    }

    pub(super) fn oldest(&self) -> Option<i64> {
        self.messages.keys().next().copied()
    }

    /// `None` until the first page.
    pub(super) fn has_older(&self) -> Option<bool> {
        self.has_older
    }

    /// One from before the run would leave a hole in it.
    pub(super) fn hear(&mut self, message: GroupMessage) {
        if self.oldest().is_none_or(|oldest| oldest <= message.id) {
            self.add(message);
        }
    }

    pub(super) fn add_latest(&mut self, page: Vec<GroupMessage>) {
        match page.get(PAGE - 1) {
            None => self.has_older = Some(false),
            Some(oldest) if self.messages.contains_key(&oldest.id) => {
                self.has_older.get_or_insert(true);
            }
            // More than a page may have been missed.
            Some(oldest) => {
                (self.messages, self.has_older) = (self.messages.split_off(&oldest.id), Some(true));
            }
        }
        page.into_iter().for_each(|message| self.add(message));
    }

    /// Returns the id of its newest. It is left out if the run no longer starts at `before`.
    pub(super) fn add_older(
        &mut self,
        before: Option<i64>,
        page: Vec<GroupMessage>,
    ) -> Option<i64> {
        if before != self.oldest() {
            return None;
        }
        self.has_older = Some(page.len() == PAGE);
        self.paged_back += page.len();
        let newest = page.first()?.id;
        page.into_iter().for_each(|message| self.add(message));
        Some(newest)
    }

    /// A page that was read before a deletion may arrive after it.
    fn add(&mut self, message: GroupMessage) {
        if self.messages.get(&message.id).is_none_or(|known| !known.deleted) {
            self.messages.insert(message.id, message);
        }
        if self.messages.len() > MOST_KEPT + self.paged_back {
            self.messages.pop_first();
            self.has_older = Some(true);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::ops::RangeInclusive;

    use super::*;

    /// Newest first, as the club gives them.
    fn page(ids: RangeInclusive<i64>) -> Vec<GroupMessage> {
        let (kind, text, author, subject, created_at) = Default::default();
        let (id, group_id, deleted) = (0, 1, false);
        let any = GroupMessage { id, group_id, kind, text, author, subject, created_at, deleted };
        ids.rev().map(|id| GroupMessage { id, ..any.clone() }).collect()
    }

    #[test]
    fn a_chat_left_open_forgets_its_oldest_and_pages_back_with_no_hole() {
        let held = |history: &History| history.messages().map(|it| it.id).collect::<Vec<_>>();
        let mut history = History::default();
        history.add_latest(page(1..=3));
        page(4..=1000).into_iter().rev().for_each(|message| history.hear(message));
        assert_eq!((held(&history), history.has_older()), ((801..=1000).collect(), Some(true)));

        history.add_latest(page(952..=1001));
        assert_eq!(history.add_older(Some(801), page(751..=800)), None);
        assert_eq!(history.add_older(Some(802), page(752..=801)), Some(801));
        assert_eq!(held(&history), Vec::from_iter(752..=1001));
    }
}

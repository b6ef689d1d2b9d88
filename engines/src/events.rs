//! What an input did, and who may know.

use crate::{Seat, Viewer};

#[derive(Clone, Copy, Debug)]
enum Audience {
    Everyone,
    Only(Seat),
    AllBut(Seat),
}

/// The events of one input, each with its audience.
#[derive(Clone, Debug)]
pub struct Events<E>(Vec<(Audience, E)>);

impl<E> Default for Events<E> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<E> Events<E> {
    pub(crate) fn tell_all(&mut self, event: E) {
        self.0.push((Audience::Everyone, event));
    }

    pub(crate) fn tell_only(&mut self, seat: Seat, event: E) {
        self.0.push((Audience::Only(seat), event));
    }

    /// Tells the other seats and the watchers.
    pub(crate) fn tell_all_but(&mut self, seat: Seat, event: E) {
        self.0.push((Audience::AllBut(seat), event));
    }

    pub fn seen_by(&self, viewer: Viewer) -> impl Iterator<Item = &E> {
        let hears = move |audience| match audience {
            Audience::Everyone => true,
            Audience::Only(seat) => viewer == Viewer::Seat(seat),
            Audience::AllBut(seat) => viewer != Viewer::Seat(seat),
        };
        self.0.iter().filter(move |(audience, _)| hears(*audience)).map(|(_, event)| event)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

//! What describes a list of rows, and the deeds that an admin can do to one.

use egui::{Color32, Rect, Ui};
use plafee_engines::tidy;
use serde_json::Value;

use crate::art::Icon;
use crate::club::input::{Entry, plain};
use crate::look::Look;

/// One row, as a function gave it. What it lacks reads as empty.
#[derive(Clone, Copy)]
pub(super) struct Row<'a>(pub &'a Value);

impl<'a> Row<'a> {
    pub(super) fn all(rows: &'a Value) -> impl Iterator<Item = Self> {
        rows.as_array().into_iter().flatten().map(Self)
    }

    /// As it is, for a look-up.
    pub(super) fn word(self, column: &str) -> &'a str {
        self.0[column].as_str().unwrap_or_default()
    }

    pub(super) fn maybe(self, column: &str) -> Option<&'a str> {
        self.0[column].as_str()
    }

    /// Fit to be shown.
    pub(super) fn text(self, column: &str) -> String {
        tidy(&plain(&self.0[column]))
    }

    pub(super) fn number(self, column: &str) -> u64 {
        self.0[column].as_u64().unwrap_or(0)
    }

    pub(super) fn is(self, column: &str) -> bool {
        self.0[column] == true
    }
}

/// A row in words.
pub(super) struct Line {
    pub title: String,
    /// Under the title. Empty ones are left out.
    pub facts: Vec<String>,
    /// What someone wrote, under the facts.
    pub words: String,
    /// A number or a state, at the right.
    pub tag: String,
    pub colour: Color32,
}

impl Line {
    pub(super) fn new(look: &Look, title: String, facts: Vec<String>) -> Self {
        Self { title, facts, words: String::new(), tag: String::new(), colour: look.theme.primary }
    }

    pub(super) fn quoting(self, words: String) -> Self {
        Self { words, ..self }
    }

    pub(super) fn tagged(self, tag: String, colour: Color32) -> Self {
        Self { tag, colour, ..self }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Paging {
    Whole,
    /// By `skip`.
    Offset,
    /// By `before`, which is this column of the last row.
    Cursor(&'static str),
}

pub(super) struct Register {
    /// Its title is the string `admin-NAME`.
    pub name: &'static str,
    pub icon: Icon,
    /// Less its `admin_`. With none, the club's rules are read.
    pub function: Option<&'static str>,
    pub filters: &'static [Entry],
    pub paging: Paging,
    /// Puts what was read into the rows that are shown.
    pub arrange: fn(Value) -> Value,
    pub line: fn(&Look, Row) -> Line,
    /// In place of the icon.
    pub picture: Option<fn(&Ui, &Look, Rect, Row)>,
    pub new: Option<Deed>,
    pub deeds: &'static [Deed],
}

impl Register {
    /// What a register has unless it says otherwise.
    pub(super) const PLAIN: Self = Self {
        name: "",
        icon: Icon::Menu,
        function: None,
        filters: &[],
        paging: Paging::Whole,
        arrange: |rows| rows,
        line: |look, row| Line::new(look, row.text("name"), Vec::new()),
        picture: None,
        new: None,
        deeds: &[],
    };
}

#[derive(Clone, Copy)]
pub(super) enum Act {
    /// Each entry is an argument of this function.
    Call(&'static str),
    /// The entries that have changed are this function's `changes`.
    Edit(&'static str),
    Open(&'static Register),
    GodMode,
}

#[derive(Clone, Copy)]
pub(super) struct Deed {
    /// Its button is the string `admin-do-NAME`. Its form starts with `admin-about-NAME`, if any.
    pub name: &'static str,
    pub icon: Icon,
    pub act: Act,
    /// The arguments that name the row, each with its column.
    pub subject: &'static [(&'static str, &'static str)],
    pub fixed: Option<(&'static str, &'static str)>,
    /// Each starts on the row's column of the same name.
    pub entries: &'static [Entry],
    pub is_grave: bool,
    pub needs_super_admin: bool,
    pub is_offered: fn(Row) -> bool,
}

impl Deed {
    pub(super) const fn new(name: &'static str, icon: Icon, act: Act) -> Self {
        Self {
            name,
            icon,
            act,
            subject: &[],
            fixed: None,
            entries: &[],
            is_grave: false,
            needs_super_admin: false,
            is_offered: |_| true,
        }
    }

    pub(super) const fn call(function: &'static str, icon: Icon) -> Self {
        Self::new(function, icon, Act::Call(function))
    }

    pub(super) const fn edit(function: &'static str) -> Self {
        Self::new(function, Icon::Pencil, Act::Edit(function))
    }

    pub(super) const fn on(self, subject: &'static [(&'static str, &'static str)]) -> Self {
        Self { subject, ..self }
    }

    pub(super) const fn with(self, argument: &'static str, value: &'static str) -> Self {
        Self { fixed: Some((argument, value)), ..self }
    }

    pub(super) const fn asking(self, entries: &'static [Entry]) -> Self {
        Self { entries, ..self }
    }

    pub(super) const fn grave(self) -> Self {
        Self { is_grave: true, ..self }
    }

    pub(super) const fn for_super_admins(self) -> Self {
        Self { needs_super_admin: true, ..self }
    }

    pub(super) const fn when(self, is_offered: fn(Row) -> bool) -> Self {
        Self { is_offered, ..self }
    }
}

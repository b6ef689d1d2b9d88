//! Notifications, events, reports and public questions.

use std::collections::BTreeMap;

use serde_json::json;

use crate::shapes::community::*;
use crate::{Club, ClubError};

impl Club {
    pub async fn notifications(&self) -> Result<Inbox, ClubError> {
        self.call("get_notifications", json!({})).await
    }

    /// For polling: a list is out of date when its number differs from the last time.
    pub async fn signals(&self) -> Result<BTreeMap<String, u64>, ClubError> {
        self.call("get_signals", json!({})).await
    }

    /// With no id, all of them.
    pub async fn mark_notifications_read(&self, id: Option<i64>) -> Result<(), ClubError> {
        self.call("mark_notifications_read", json!({"id": id})).await
    }

    /// Each is given once.
    pub async fn take_warnings(&self) -> Result<Vec<String>, ClubError> {
        self.call("take_warnings", json!({})).await
    }

    /// Those that are live or start within seven days.
    pub async fn events(&self) -> Result<Vec<ListedEvent>, ClubError> {
        self.ask("get_events", json!({})).await
    }

    /// `install_id` is a random UUID that the device keeps.
    pub async fn record_visit(&self, install_id: &str) -> Result<(), ClubError> {
        self.ask("record_visit", json!({"install_id": install_id})).await
    }

    pub async fn report_player(
        &self,
        nickname: &str,
        reason: ReportReason,
        details: &str,
    ) -> Result<(), ClubError> {
        self.call(
            "report_player",
            json!({"nickname": nickname, "reason": reason, "details": details}),
        )
        .await
    }

    /// A pool is `clean`, `normal` or `hard`, which takes `adult`.
    pub async fn draw_questions(
        &self,
        pools: &[&str],
        max_rows: u16,
        adult: bool,
    ) -> Result<Vec<Question>, ClubError> {
        self.ask("draw_questions", json!({"pools": pools, "max_rows": max_rows, "adult": adult}))
            .await
    }

    pub async fn submit_question(
        &self,
        pool: &str,
        text: &str,
        adult: bool,
    ) -> Result<Question, ClubError> {
        self.call("submit_question", json!({"pool": pool, "text": text, "adult": adult})).await
    }

    pub async fn my_questions(&self) -> Result<Vec<Question>, ClubError> {
        self.call("get_my_questions", json!({})).await
    }

    /// `text` is what the player read. It is refused unless that question says the same.
    pub async fn report_question(&self, question_id: i64, text: &str) -> Result<(), ClubError> {
        self.call("report_question", json!({"question_id": question_id, "text": text})).await
    }
}

//! Administration of roles, players and what they report. `docs/club/admin.md` has the details.

use serde_json::{Value, json};

use crate::shapes::admin::*;
use crate::{Club, ClubError};

impl Club {
    /// Calls `admin_NAME`, for screens that treat the rows of every function alike.
    pub async fn admin(&self, name: &str, arguments: Value) -> Result<Value, ClubError> {
        self.call(&format!("admin_{name}"), arguments).await
    }

    pub async fn admin_help(&self) -> Result<Vec<Help>, ClubError> {
        self.call("admin_help", json!({})).await
    }

    /// A role is `player`, `admin` or `super_admin`.
    pub async fn admin_set_role(&self, nickname: &str, role: &str) -> Result<LogLine, ClubError> {
        self.call("admin_set_role", json!({"nickname": nickname, "role": role})).await
    }

    pub async fn admin_list_admins(&self) -> Result<Vec<Admin>, ClubError> {
        self.call("admin_list_admins", json!({})).await
    }

    pub async fn admin_audit_log(
        &self,
        max_rows: u16,
        before: Option<i64>,
    ) -> Result<Vec<LogLine>, ClubError> {
        self.call("admin_audit_log", json!({"max_rows": max_rows, "before": before})).await
    }

    pub async fn admin_visits(&self, days: u16) -> Result<Vec<DayVisits>, ClubError> {
        self.call("admin_visits", json!({"days": days})).await
    }

    pub async fn admin_stats(&self) -> Result<ClubStats, ClubError> {
        let [stats] = self.call("admin_stats", json!({})).await?;
        Ok(stats)
    }

    pub async fn admin_game_stats(&self) -> Result<Vec<GameMatches>, ClubError> {
        self.call("admin_game_stats", json!({})).await
    }

    pub async fn admin_find_players(
        &self,
        search: &str,
        max_rows: u16,
        skip: u32,
    ) -> Result<Vec<Account>, ClubError> {
        self.call(
            "admin_find_players",
            json!({"search": search, "max_rows": max_rows, "skip": skip}),
        )
        .await
    }

    pub async fn admin_ban(&self, nickname: &str, reason: &str) -> Result<LogLine, ClubError> {
        self.call("admin_ban", json!({"nickname": nickname, "reason": reason})).await
    }

    pub async fn admin_unban(&self, nickname: &str) -> Result<LogLine, ClubError> {
        self.call("admin_unban", json!({"nickname": nickname})).await
    }

    pub async fn admin_list_bans(&self, max_rows: u16, skip: u32) -> Result<Vec<Ban>, ClubError> {
        self.call("admin_list_bans", json!({"max_rows": max_rows, "skip": skip})).await
    }

    pub async fn admin_warn(&self, nickname: &str, warning: &str) -> Result<LogLine, ClubError> {
        self.call("admin_warn", json!({"nickname": nickname, "warning": warning})).await
    }

    pub async fn admin_grant_fees(
        &self,
        nickname: &str,
        amount: u64,
        reason: &str,
    ) -> Result<LogLine, ClubError> {
        self.call(
            "admin_grant_fees",
            json!({"nickname": nickname, "amount": amount, "reason": reason}),
        )
        .await
    }

    pub async fn admin_remove_fees(
        &self,
        nickname: &str,
        amount: u64,
        reason: &str,
    ) -> Result<LogLine, ClubError> {
        self.call(
            "admin_remove_fees",
            json!({"nickname": nickname, "amount": amount, "reason": reason}),
        )
        .await
    }

    pub async fn admin_ledger(
        &self,
        nickname: Option<&str>,
        kind: Option<&str>,
        max_rows: u16,
        before: Option<i64>,
    ) -> Result<Vec<Movement>, ClubError> {
        self.call(
            "admin_ledger",
            json!({"nickname": nickname, "kind": kind, "max_rows": max_rows, "before": before}),
        )
        .await
    }

    pub async fn admin_reset_player(&self, nickname: &str) -> Result<LogLine, ClubError> {
        self.call("admin_reset_player", json!({"nickname": nickname})).await
    }

    pub async fn admin_list_reports(
        &self,
        status: Option<&str>,
        max_rows: u16,
        before: Option<i64>,
    ) -> Result<Vec<PlayerReport>, ClubError> {
        self.call(
            "admin_list_reports",
            json!({"status": status, "max_rows": max_rows, "before": before}),
        )
        .await
    }

    pub async fn admin_handle_report(
        &self,
        report: i64,
        status: &str,
        note: Option<&str>,
    ) -> Result<LogLine, ClubError> {
        self.call("admin_handle_report", json!({"report": report, "status": status, "note": note}))
            .await
    }

    pub async fn admin_list_questions(
        &self,
        reported_only: bool,
        max_rows: u16,
        before: Option<i64>,
    ) -> Result<Vec<ReportedQuestion>, ClubError> {
        self.call(
            "admin_list_questions",
            json!({"reported_only": reported_only, "max_rows": max_rows, "before": before}),
        )
        .await
    }

    pub async fn admin_hide_question(&self, question: i64) -> Result<LogLine, ClubError> {
        self.call("admin_hide_question", json!({"question": question})).await
    }

    pub async fn admin_restore_question(&self, question: i64) -> Result<LogLine, ClubError> {
        self.call("admin_restore_question", json!({"question": question})).await
    }

    pub async fn admin_delete_question(&self, question: i64) -> Result<LogLine, ClubError> {
        self.call("admin_delete_question", json!({"question": question})).await
    }

    pub async fn admin_disputed_matches(
        &self,
        max_rows: u16,
        before: Option<i64>,
    ) -> Result<Vec<DisputedReport>, ClubError> {
        self.call("admin_disputed_matches", json!({"max_rows": max_rows, "before": before})).await
    }

    pub async fn admin_settle_match(
        &self,
        session: i64,
        believe: Option<&str>,
    ) -> Result<LogLine, ClubError> {
        self.call("admin_settle_match", json!({"match": session, "believe": believe})).await
    }

    pub async fn admin_god_load(&self, nickname: &str) -> Result<Draft, ClubError> {
        self.call("admin_god_load", json!({"nickname": nickname})).await
    }

    pub async fn admin_god_win_rate(&self, draft: &Draft, rate: f64) -> Result<Draft, ClubError> {
        self.call("admin_god_win_rate", json!({"draft": draft, "rate": rate})).await
    }

    /// A preview lists the changes and saves nothing.
    pub async fn admin_god_save(
        &self,
        nickname: &str,
        draft: &Draft,
        loaded: &Draft,
        preview: bool,
    ) -> Result<Vec<Change>, ClubError> {
        self.call(
            "admin_god_save",
            json!({"nickname": nickname, "draft": draft, "loaded": loaded, "preview": preview}),
        )
        .await
    }
}

//! Events of the type `channel.chat.notification`, in the streamer's chat.

use std::sync::atomic::{AtomicU64, Ordering};

use serde_json::{Value, json};

use super::{STREAMER, User};

/// With no chatter, it is anonymous.
pub fn notice(chatter: Option<User>, kind: &str, details: Value) -> Value {
    static SERIAL: AtomicU64 = AtomicU64::new(0);
    let mut event = json!({
        "broadcaster_user_id": STREAMER.0, "broadcaster_user_login": STREAMER.login(),
        "broadcaster_user_name": STREAMER.1,
        "chatter_user_id": chatter.map(|it| it.0), "chatter_user_login": chatter.map(User::login),
        "chatter_user_name": chatter.map(|it| it.1), "chatter_is_anonymous": chatter.is_none(),
        "color": "", "badges": [], "system_message": "",
        "message_id": format!("chat-{}", SERIAL.fetch_add(1, Ordering::Relaxed)),
        "message": {"text": "my own words", "fragments": []},
        "notice_type": kind, "sub": null, "resub": null, "sub_gift": null,
        "community_sub_gift": null, "raid": null, "source_broadcaster_user_id": null,
    });
    event[kind] = details;
    event
}

pub fn sub(user: User, tier: u8, is_prime: bool) -> Value {
    let details =
        json!({"sub_tier": format!("{tier}000"), "is_prime": is_prime, "duration_months": 1});
    notice(Some(user), "sub", details)
}

pub fn resub(user: User, is_gift: bool) -> Value {
    let details = json!({
        "cumulative_months": 4, "duration_months": 1, "streak_months": null, "sub_tier": "1000",
        "is_prime": false, "is_gift": is_gift, "gifter_is_anonymous": is_gift.then_some(true),
    });
    notice(Some(user), "resub", details)
}

/// Its total, then one notice for each recipient.
pub fn mass_gift(gifter: Option<User>, tier: u8, total: usize) -> Vec<Value> {
    let tier = format!("{tier}000");
    let whole = json!({"id": "gift", "total": total, "sub_tier": tier, "cumulative_total": null});
    let singles = (0..total).map(|number| {
        let details = json!({
            "duration_months": 1, "cumulative_total": null, "sub_tier": tier,
            "recipient_user_id": format!("9{number}"), "recipient_user_name": "Lucky",
            "recipient_user_login": "lucky", "community_gift_id": "gift",
        });
        notice(gifter, "sub_gift", details)
    });
    [notice(gifter, "community_sub_gift", whole)].into_iter().chain(singles).collect()
}

/// A sub to another channel, with which the chat is shared.
pub fn shared_sub(user: User) -> Value {
    let mut event = notice(Some(user), "shared_chat_sub", sub(user, 3, false)["sub"].take());
    event["source_broadcaster_user_id"] = "777".into();
    event
}

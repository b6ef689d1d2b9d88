//! Phoenix's frames, in the two versions that Supabase's clients speak.

use serde::Deserialize;
use serde_json::{Value, json};

/// Of a topic or a reference, which a binary frame must be able to hold.
const MAX_NAME: usize = 255;
const BINARY_PUSH: u8 = 3;
const BINARY_BROADCAST: u8 = 4;
const BYTES_ENCODING: u8 = 0;
const JSON_ENCODING: u8 = 1;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Version {
    /// 1.0.0
    Objects,
    /// 2.0.0
    Arrays,
}

/// Serde reads it from an object, or from an array in this order.
#[derive(Default, Deserialize)]
pub(super) struct Frame {
    #[serde(default)]
    pub(super) join_ref: Value,
    #[serde(default, rename = "ref")]
    pub(super) reference: Value,
    pub(super) topic: String,
    pub(super) event: String,
    pub(super) payload: Value,
    /// A broadcast's payload that is not JSON.
    #[serde(skip)]
    pub(super) bytes: Option<Vec<u8>>,
}

impl Frame {
    pub(super) fn new(topic: &str, event: &str, payload: Value) -> Self {
        Self { topic: topic.to_owned(), event: event.to_owned(), payload, ..Self::default() }
    }

    /// `phx_close` or `phx_error`, which end one join of a topic.
    pub(super) fn ending(topic: &str, event: &str, join_ref: &Value) -> Self {
        let (join_ref, reference) = (join_ref.clone(), join_ref.clone());
        Self { join_ref, reference, ..Self::new(topic, event, json!({})) }
    }

    pub(super) fn reply(&self, answer: Result<Value, &str>) -> Self {
        let payload = match answer {
            Ok(response) => json!({"status": "ok", "response": response}),
            Err(reason) => json!({"status": "error", "response": {"reason": reason}}),
        };
        let (join_ref, reference) = (self.join_ref.clone(), self.reference.clone());
        Self { join_ref, reference, ..Self::new(&self.topic, "phx_reply", payload) }
    }

    pub(super) fn from_text(text: &[u8]) -> Option<Self> {
        let frame: Self = serde_json::from_slice(text).ok()?;
        let is_short = |name: &Value| match name {
            Value::String(name) => name.len() <= MAX_NAME,
            other => other.is_null() || other.is_number(),
        };
        (frame.topic.len() <= MAX_NAME && is_short(&frame.join_ref) && is_short(&frame.reference))
            .then_some(frame)
    }

    /// A client's broadcast: its kind, five lengths, an encoding, five strings, then the payload.
    pub(super) fn from_binary(bytes: &[u8]) -> Option<Self> {
        let (&[BINARY_PUSH, lengths @ .., encoding], mut rest) = bytes.split_first_chunk::<7>()?
        else {
            return None;
        };
        let [join_ref, reference, topic, event, _metadata] =
            lengths.map(|length| str::from_utf8(rest.split_off(..usize::from(length))?).ok());
        let mut payload = json!({"type": "broadcast", "event": event?});
        let mut bytes = None;
        match encoding {
            JSON_ENCODING => payload["payload"] = serde_json::from_slice(rest).ok()?,
            BYTES_ENCODING => bytes = Some(rest.to_vec()),
            _ => return None,
        }
        let (join_ref, reference) = (join_ref?.into(), reference?.into());
        Some(Self { join_ref, reference, bytes, ..Self::new(topic?, "broadcast", payload) })
    }

    /// `None` for bytes, in the version that has only text.
    pub(super) fn encode(&self, version: Version) -> Option<Encoded> {
        let Self { join_ref, reference, topic, event, payload, bytes } = self;
        let names = || (Value::from(&**topic), Value::from(&**event));
        match (bytes, version) {
            (None, Version::Objects) => {
                let (topic, event) = names();
                Some(Encoded::Text(format!(
                    r#"{{"topic":{topic},"event":{event},"payload":{payload},"ref":{reference}}}"#
                )))
            }
            (None, Version::Arrays) => {
                let (topic, event) = names();
                Some(Encoded::Text(format!("[{join_ref},{reference},{topic},{event},{payload}]")))
            }
            (Some(_), Version::Objects) => None,
            (Some(bytes), Version::Arrays) => {
                let event = payload["event"].as_str()?;
                let length = |name: &str| u8::try_from(name.len()).ok();
                let head = [BINARY_BROADCAST, length(topic)?, length(event)?, 0, BYTES_ENCODING];
                Some(Encoded::Binary([&head, topic.as_bytes(), event.as_bytes(), bytes].concat()))
            }
        }
    }
}

pub(super) enum Encoded {
    Text(String),
    Binary(Vec<u8>),
}

impl Encoded {
    pub(super) fn size(&self) -> usize {
        match self {
            Self::Text(text) => text.len(),
            Self::Binary(bytes) => bytes.len(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_binary_push_is_read_whole_or_not_at_all() {
        let push = b"\x03\x01\x02\x05\x02\x00\x01142topichi{\"a\":1}";
        let frame = Frame::from_binary(push).unwrap();
        assert_eq!((frame.join_ref, frame.reference), (json!("1"), json!("42")));
        assert_eq!(frame.payload, json!({"type": "broadcast", "event": "hi", "payload": {"a": 1}}));
        assert!((0..push.len()).all(|length| Frame::from_binary(&push[..length]).is_none()));
    }

    #[test]
    fn bytes_go_only_to_the_version_that_has_them() {
        let frame = Frame::from_binary(b"\x03\x01\x01\x05\x02\x00\x0012topichi\xff\x00").unwrap();
        assert!(frame.encode(Version::Objects).is_none());
        let Some(Encoded::Binary(sent)) = frame.encode(Version::Arrays) else {
            panic!("not bytes")
        };
        assert_eq!(sent, b"\x04\x05\x02\x00\x00topichi\xff\x00");
    }
}

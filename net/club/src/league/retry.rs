use serde::Serialize;

/// Names one request. Sent again with the same key, the request gives its first result and changes
/// nothing; a different request needs a new key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct RetryKey(String);

impl RetryKey {
    pub fn fresh() -> Self {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).expect("the system has a source of randomness");
        // Postgres reads a UUID without its dashes too.
        Self(data_encoding::HEXLOWER.encode(&bytes))
    }
}

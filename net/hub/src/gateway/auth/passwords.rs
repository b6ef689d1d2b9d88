//! Passwords: which are accepted, and their Argon2id hashes, which Supabase can check too.

use std::sync::mpsc::{self, SyncSender};

use argon2::password_hash::{Output, Salt, SaltString};
use argon2::{Argon2, Block, Params, PasswordHash, Version};
use tokio::sync::oneshot;

use crate::gateway::{Refusal, random};
use crate::{Database, HubError};

/// Supabase's own limit, so that a password still works after a move.
const MAX_BYTES: usize = 72;
const MAX_WAITING: usize = 128;

pub(super) fn strong(password: String) -> Result<String, Refusal> {
    let has = |wanted: fn(char) -> bool| password.chars().any(wanted);
    let is_mixed =
        has(char::is_uppercase) && has(|c| c.is_ascii_digit()) && has(|c| !c.is_alphanumeric());
    if is_mixed && password.chars().count() >= 8 && password.len() <= MAX_BYTES {
        return Ok(password);
    }
    let rule = "A password has from 8 characters to 72 bytes, with a capital, a digit and a symbol";
    Err(Refusal::new(422, "weak_password", rule))
}

/// Argon2's 19 MiB, kept from one hash to the next: allocated anew each time, they pile up in the heap.
#[derive(Default)]
struct Memory(Vec<Block>);

impl Memory {
    fn hash(&mut self, password: &str) -> String {
        let salt = SaltString::encode_b64(&random::<16>()).expect("16 bytes make a salt");
        let mut hash = PasswordHash {
            algorithm: argon2::ARGON2ID_IDENT,
            version: Some(Version::default().into()),
            params: Params::default().try_into().expect("the default parameters are valid"),
            salt: Some(salt.as_salt()),
            hash: None,
        };
        hash.hash = Some(self.output(password, &hash).expect("a password is short enough"));
        hash.to_string()
    }

    /// With no usable hash it takes as long, so that the time does not tell who has an account.
    fn matches(&mut self, password: &str, stored: &str) -> bool {
        let Ok(stored) = PasswordHash::new(stored) else {
            std::hint::black_box(self.hash(password));
            return false;
        };
        // `Output` compares in constant time.
        self.output(password, &stored).is_some_and(|output| Some(output) == stored.hash)
    }

    fn output(&mut self, password: &str, recipe: &PasswordHash) -> Option<Output> {
        let params = Params::try_from(recipe).ok()?;
        let mut salt = [0; Salt::MAX_LENGTH];
        let salt = recipe.salt?.decode_b64(&mut salt).ok()?;
        let mut output = vec![0; params.output_len().unwrap_or(Params::DEFAULT_OUTPUT_LEN)];
        self.0.resize(params.block_count(), Block::default());
        Argon2::new(recipe.algorithm.try_into().ok()?, recipe.version?.try_into().ok()?, params)
            .hash_password_into_with_memory(password.as_bytes(), salt, &mut output, &mut self.0)
            .ok()?;
        Output::new(&output).ok()
    }
}

type Job = Box<dyn FnOnce(&mut Memory) + Send>;

/// One thread, since each hash takes a whole core: a flood of sign-ins slows only sign-ins.
pub(super) struct Hasher(SyncSender<Job>);

impl Hasher {
    pub(super) fn start() -> Self {
        let (queue, jobs) = mpsc::sync_channel::<Job>(MAX_WAITING);
        let mut memory = Memory::default();
        std::thread::spawn(move || jobs.into_iter().for_each(|job| job(&mut memory)));
        Self(queue)
    }

    pub(super) async fn hash(&self, password: String) -> Result<String, Refusal> {
        self.run(move |memory| memory.hash(&password)).await
    }

    pub(super) async fn matches(
        &self,
        password: String,
        stored: Option<String>,
    ) -> Result<bool, Refusal> {
        self.run(move |memory| memory.matches(&password, &stored.unwrap_or_default())).await
    }

    async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Memory) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let (done, result) = oneshot::channel();
        // The request may have gone away in the meantime.
        let job = Box::new(move |memory: &mut Memory| drop(done.send(job(memory))));
        self.0.try_send(job).map_err(|_| Refusal::unavailable())?;
        result.await.map_err(|_| Refusal::unavailable())
    }
}

/// Gives the account with this address or nickname a random password, which it returns. It ends the
/// account's sessions, and confirms its address.
pub async fn reset_password(database: &Database, account: &str) -> Result<String, HubError> {
    let password =
        format!("P1-{}", data_encoding::BASE32_NOPAD.encode(&random::<10>()).to_lowercase());
    let reset = "with account as (
            update auth.users set encrypted_password = $2, confirmation_token = '', recovery_token = '',
                email_confirmed_at = coalesce(email_confirmed_at, now()), updated_at = now()
            where email = $1 or id = (select id from public.profiles where lower(nickname) = $1)
            returning id
        ), ended as (delete from auth.sessions where user_id in (select id from account))
        select from account";
    let hash = Memory::default().hash(&password);
    let client = database.connect_to_club().await?;
    let reset = client.execute(reset, &[&account.trim().to_lowercase(), &hash]).await?;
    if reset > 0 { Ok(password) } else { Err(HubError::NoAccount) }
}

#[cfg(test)]
mod tests {
    use argon2::PasswordVerifier;

    use super::*;

    #[test]
    fn a_hash_is_a_standard_one_and_fits_only_its_password() {
        let mut memory = Memory::default();
        let (first, second) = (memory.hash("one"), memory.hash("one"));
        assert!(first != second && second.starts_with("$argon2id$v=19$m=19456,t=2,p=1$"));
        Argon2::default().verify_password(b"one", &PasswordHash::new(&second).unwrap()).unwrap();
        assert!(memory.matches("one", &first));
        assert!(!memory.matches("two", &first) && !memory.matches("", ""));
    }
}

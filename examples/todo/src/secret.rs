//! Password hashes and session tokens.

use sha2::{Digest, Sha256};

pub fn new_token() -> String {
    random_hex::<32>()
}

/// Returns `salt:digest`.
pub fn hash_password(password: &str) -> String {
    let salt = random_hex::<16>();
    format!("{salt}:{}", digest(&salt, password))
}

pub fn verify_password(password: &str, hash: &str) -> bool {
    hash.split_once(':').is_some_and(|(salt, expected)| digest(salt, password) == expected)
}

// SHA-256 keeps the example quick. A real service would use a slow hash such as Argon2.
fn digest(salt: &str, password: &str) -> String {
    hex::encode(Sha256::new().chain_update(salt).chain_update(password).finalize())
}

fn random_hex<const BYTES: usize>() -> String {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("the operating system provides randomness");
    hex::encode(bytes)
}

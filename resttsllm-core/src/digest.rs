//! Content hashes.

use sha2::{Digest as _, Sha256};

use crate::json;

crate::text_type! {
    /// A SHA-256 in hexadecimal.
    Digest
}

impl Digest {
    pub fn of_bytes(bytes: impl AsRef<[u8]>) -> Self {
        Self(Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect())
    }

    /// The hash of parsed content, which layout, comments and key order do not change.
    pub fn of(content: &impl serde::Serialize) -> Self {
        let mut value = json::of(content);
        value.sort_all_objects();
        Self::of_bytes(value.to_string())
    }
}

//! What several of Geoint's crates need and none of them is about: digests, output files, parallel
//! work and TLS settings. It knows nothing of geometry or Lean.

pub mod ordered;
pub mod output;
pub mod tls;

use sha2::{Digest, Sha256};

/// The SHA-256 of a list of texts, in hexadecimal. Moving text between them changes it.
pub fn digest(texts: &[&str]) -> String {
    let mut hash = Sha256::new();
    for text in texts {
        hash.update((text.len() as u64).to_le_bytes());
        hash.update(text);
    }
    hex(&hash.finalize())
}

/// Two hexadecimal digits for each byte.
pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Text from a response or a record, cut to a length that suits a message.
pub fn brief(text: &str) -> String {
    match text.char_indices().nth(400) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

//! The bearer token.

use std::io::Read;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

/// The longest token, in bytes.
const LONGEST: usize = 4096;

/// Only the token's digest is kept, so nothing can print the token, and a comparison takes the
/// same time whatever its length.
#[derive(Clone)]
pub struct Token([u8; 32]);

/// No message holds any part of the token.
#[derive(Debug, thiserror::Error)]
pub enum TokenError {
    /// There is nothing but white space.
    #[error("the token is empty")]
    Empty,
    /// It is too long, or has a character that an HTTP header cannot carry.
    #[error("a token is at most {LONGEST} visible ASCII characters, with no spaces")]
    Unsendable,
    /// This file could not be read.
    #[error("cannot read {}: {}", .0.display(), .1)]
    Unreadable(PathBuf, std::io::Error),
}

impl Token {
    /// White space around the token is no part of it.
    pub fn new(text: &[u8]) -> Result<Token, TokenError> {
        match text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text).trim_ascii() {
            [] => Err(TokenError::Empty),
            text if text.len() > LONGEST || !text.iter().all(u8::is_ascii_graphic) => {
                Err(TokenError::Unsendable)
            }
            text => Ok(Token(Sha256::digest(text).into())),
        }
    }

    /// Reads the token from a file.
    pub fn read(path: &Path) -> Result<Token, TokenError> {
        let mut text = Vec::new();
        std::fs::File::open(path)
            .and_then(|file| file.take(2 * LONGEST as u64).read_to_end(&mut text))
            .map_err(|error| TokenError::Unreadable(path.to_owned(), error))?;
        Token::new(&text)
    }

    /// Whether the value of an `Authorization` header bears this token.
    pub(crate) fn admits(&self, header: &[u8]) -> bool {
        let Some((scheme, given)) = header.split_at_checked("Bearer ".len()) else { return false };
        scheme.eq_ignore_ascii_case(b"Bearer ")
            && bool::from(Sha256::digest(given.trim_ascii())[..].ct_eq(&self.0))
    }
}

//! The secret, and keeping it out of messages.

use std::ffi::OsString;

use ureq::http::HeaderValue;

use super::ChatError;

const EXCERPT_CHARACTERS: usize = 400;

/// A run of this many of the key's characters is hidden, so an escaped or cut echo is hidden too.
const TELLING_RUN: usize = 8;

/// It has no `Debug`.
pub(super) struct Key {
    pub variable: String,
    /// Visible ASCII, and not empty.
    secret: Option<String>,
}

impl Key {
    pub(crate) fn read(
        name: &str,
        required: bool,
        variable: impl Fn(&str) -> Option<OsString>,
    ) -> Result<Key, ChatError> {
        // Only capitals, so that a key pasted in place of the name is not repeated in a message.
        let allowed = |c| matches!(c, 'A'..='Z' | '0'..='9' | '_');
        if name.is_empty() || !name.chars().all(allowed) {
            let rule = "must be the name of an environment variable, in capitals, and not the key";
            return Err(ChatError::setting("key_env", rule));
        }
        let value = variable(name).unwrap_or_default();
        let secret = value.to_string_lossy().trim().to_owned();
        let fault = |what| ChatError::setting("key_env", format!("names {name}, {what}"));
        if secret.is_empty() && required {
            return Err(fault("which is not set; set it to the key"));
        }
        if !secret.chars().all(|c| c.is_ascii_graphic()) {
            return Err(fault("which has a space or an odd character; set it to the key alone"));
        }
        Ok(Key { variable: name.to_owned(), secret: (!secret.is_empty()).then_some(secret) })
    }

    pub(crate) fn is_set(&self) -> bool {
        self.secret.is_some()
    }

    pub(crate) fn authorization(&self) -> Option<HeaderValue> {
        let mut value = HeaderValue::try_from(format!("Bearer {}", self.secret.as_ref()?)).ok()?;
        value.set_sensitive(true);
        Some(value)
    }

    /// A model's text, without any copy of the key. A short key is a placeholder and not a secret,
    /// and may be an ordinary word.
    pub(crate) fn removed_from(&self, text: String) -> String {
        match &self.secret {
            Some(secret) if secret.len() >= TELLING_RUN => text.replace(secret, "[key]"),
            _ => text,
        }
    }

    /// Another party's text, made fit for a message: one short line, without the key.
    pub(crate) fn excerpt(&self, text: &str) -> String {
        let words = text.split(|c: char| c.is_whitespace() || c.is_control());
        let spaced = words.filter(|word| !word.is_empty()).flat_map(|w| w.chars().chain([' ']));
        let characters: Vec<_> = spaced.take(EXCERPT_CHARACTERS + TELLING_RUN).collect();
        let mut hidden = vec![false; characters.len()];
        if let Some(secret) = &self.secret {
            let run = secret.len().min(TELLING_RUN);
            for (at, window) in characters.windows(run).enumerate() {
                if secret.contains(&String::from_iter(window)) {
                    hidden[at..at + run].fill(true);
                }
            }
        }
        let mut excerpt = String::new();
        for (at, &c) in characters.iter().enumerate().take(EXCERPT_CHARACTERS) {
            if !hidden[at] {
                excerpt.push(c);
            } else if at == 0 || !hidden[at - 1] {
                excerpt.push_str("[key]");
            }
        }
        let more = if characters.len() > EXCERPT_CHARACTERS + 1 { "…" } else { "" };
        format!("{}{more}", excerpt.trim_end())
    }
}

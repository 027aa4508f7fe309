//! Reads a server's reply: the model's text, or what went wrong.

use serde_json::Value;

use super::key::Key;
use super::transport::Reply;
use super::{Completion, Fault};

/// The model's message, as the server divides it.
pub(super) struct Message {
    content: String,
    reasoning: String,
    truncated: bool,
}

impl Message {
    /// The finished answer, without the thinking.
    pub(crate) fn answer(&self) -> Result<&str, Fault> {
        let unusable = |reason: &str| Err(Fault::Unusable(reason.to_owned()));
        match without_thinking(self.content.trim()) {
            _ if self.truncated => unusable("it ran out of tokens"),
            "" => unusable("it has no answer"),
            answer => Ok(answer),
        }
    }

    pub(crate) fn whole(self, key: &Key) -> Completion {
        let Completion { text, truncated } =
            Completion::joined(&self.reasoning, self.content, self.truncated);
        Completion { text: key.removed_from(text), truncated }
    }
}

pub(super) fn message(reply: &Reply, key: &Key) -> Result<Message, Fault> {
    let body: Value = serde_json::from_str(&reply.body).unwrap_or_default();
    // Some gateways wrap an error in a list.
    let body = body.get(0).unwrap_or(&body);
    if !(200..300).contains(&reply.status) {
        return Err(fault(reply.status, body, reply, key));
    }
    let choice = &body["choices"][0];
    // A gateway that has already sent 200 reports a failure in the body.
    if let Some(failed) = [body, choice].into_iter().find(|part| !part["error"].is_null()) {
        let code = failed["error"]["code"].as_u64().filter(|code| (400..600).contains(code));
        return Err(fault(code.map_or(500, |code| code as u16), failed, reply, key));
    }
    let message = &choice["message"];
    let truncated = Completion::is_truncation(choice["finish_reason"].as_str());
    if !message.is_object() && !truncated {
        return Err(Fault::Malformed(key.excerpt(&reply.body)));
    }
    if let Some(refusal) = message["refusal"].as_str().filter(|refusal| !refusal.is_empty()) {
        return Err(Fault::Declined(key.excerpt(refusal)));
    }
    if choice["finish_reason"] == "content_filter" {
        return Err(Fault::Declined("content filter".to_owned()));
    }
    Ok(Message { content: content(message), reasoning: reasoning(message).to_owned(), truncated })
}

/// The text of a message, or of a piece of a streamed one.
pub(super) fn content(message: &Value) -> String {
    match &message["content"] {
        Value::Array(parts) => (parts.iter().filter(|part| part["type"] == "text"))
            .filter_map(|part| part["text"].as_str())
            .collect(),
        content => content.as_str().unwrap_or_default().to_owned(),
    }
}

/// The thinking that the server has set apart from that text.
pub(super) fn reasoning(message: &Value) -> &str {
    message["reasoning_content"].as_str().or(message["reasoning"].as_str()).unwrap_or_default()
}

/// The opening tag is often part of the server's prompt, so the closing one alone counts, unless it
/// is inside an answer that has already begun.
fn without_thinking(content: &str) -> &str {
    match content.rsplit_once("</think>") {
        Some(_) if content.starts_with('{') || content.starts_with("```") => content,
        Some((_, answer)) => answer.trim_start(),
        None if content.starts_with("<think>") => "",
        None => content,
    }
}

fn fault(status: u16, body: &Value, reply: &Reply, key: &Key) -> Fault {
    let error = &body["error"];
    let message = [&error["message"], error, &body["message"], &body["detail"]];
    let message = message.into_iter().find_map(Value::as_str).unwrap_or(&reply.body);
    let said = match key.excerpt(message) {
        message if message.is_empty() => format!("HTTP {status}"),
        message => format!("HTTP {status}: {message}"),
    };
    let is = |kind| error["code"] == kind || error["type"] == kind;
    let is_filtered =
        is("content_filter") || is("content_policy_violation") || message.contains("was flagged");
    let variable = key.variable.clone();
    match status {
        300..=399 => {
            let target = reply.location.as_deref().and_then(|to| to.split(['?', '#']).next());
            Fault::Redirected(key.excerpt(target.unwrap_or("another address")))
        }
        403 if is_filtered => Fault::Declined("content filter".to_owned()),
        // These replies tend to quote the ends of the key, so they are not repeated.
        401 | 403 if key.is_set() => Fault::WrongKey { variable },
        401 | 403 => Fault::NoKey { variable },
        _ if status == 402 || is("insufficient_quota") => Fault::Quota(said),
        _ if is_filtered => Fault::Declined(said),
        404 | 405 => Fault::NotFound(said),
        429 => Fault::RateLimited(said),
        408 | 409 | 500.. => Fault::Server(said),
        _ => Fault::Rejected(said),
    }
}

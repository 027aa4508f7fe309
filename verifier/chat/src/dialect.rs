//! Writes a request, leaving out what a server has shown that it does not take.

use serde_json::{Value, json};

use super::{Exchange, Fault, Request, Sampling};

/// How the server is asked to send its reply.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Delivery {
    Whole,
    Streamed,
}

/// The optional parts of the protocol that are in use.
#[derive(Clone, Copy)]
pub(super) struct Dialect {
    response_format: bool,
    system_role: bool,
    stream: bool,
    /// These three are sent in any case where the request insists on them.
    temperature: bool,
    top_p: bool,
    limit: bool,
    /// The older name of `max_completion_tokens`, which more servers know.
    max_tokens: bool,
}

impl Dialect {
    pub(crate) const FULL: Dialect = Dialect {
        response_format: true,
        system_role: true,
        stream: true,
        temperature: true,
        top_p: true,
        limit: true,
        max_tokens: true,
    };

    /// `objection` says what was wrong with the last reply. Without it, a model at temperature 0
    /// would repeat itself.
    pub(crate) fn body(
        self,
        model: &str,
        request: &Request,
        delivery: Delivery,
        objection: Option<&str>,
    ) -> String {
        let Sampling { temperature, top_p, max_tokens, seed, optional } = request.sampling;
        let temperature = temperature.filter(|_| self.temperature || !optional.temperature);
        let top_p = top_p.filter(|_| self.top_p || !optional.top_p);
        let max_tokens = max_tokens.filter(|_| self.limit || !optional.max_tokens);
        let limit = if self.max_tokens { "max_tokens" } else { "max_completion_tokens" };
        let formatted = self.response_format && request.json;
        let options = [
            ("temperature", temperature.map(Value::from).or(self.temperature.then(|| json!(0)))),
            ("top_p", top_p.map(Value::from)),
            (limit, max_tokens.map(Value::from)),
            ("seed", seed.map(Value::from)),
            ("response_format", formatted.then(|| json!({"type": "json_object"}))),
        ];
        let messages = self.messages(request, objection);
        let stream = self.stream && delivery == Delivery::Streamed;
        let mut body = json!({"model": model, "messages": messages, "stream": stream});
        for (name, value) in options {
            if let Some(value) = value {
                body[name] = value;
            }
        }
        body.to_string()
    }

    fn messages(self, request: &Request, objection: Option<&str>) -> Vec<Value> {
        let Request { system, question, image, exchanges, .. } = request;
        let mut messages = Vec::new();
        let mut text = question.clone();
        if let Some(objection) = objection {
            text += &format!("\n\nYour last reply could not be used: {objection}. ");
            text += "Reply briefly, in exactly the form asked for.";
        }
        if self.system_role {
            messages.push(json!({"role": "system", "content": system}));
        } else {
            text = format!("{system}\n\n{text}");
        }
        let content = match image {
            Some(url) => json!([
                {"type": "image_url", "image_url": {"url": url}},
                {"type": "text", "text": text},
            ]),
            None => json!(text),
        };
        messages.push(json!({"role": "user", "content": content}));
        for Exchange { reply, feedback } in exchanges {
            messages.push(json!({"role": "assistant", "content": reply}));
            messages.push(json!({"role": "user", "content": feedback}));
        }
        messages
    }

    /// A dialect with one part fewer, if this fault may be due to that part.
    pub(crate) fn after(
        self,
        fault: &Fault,
        request: &Request,
        delivery: Delivery,
    ) -> Option<Dialect> {
        let (said, rejected) = match fault {
            Fault::Rejected(said) => (said.to_lowercase(), true),
            Fault::Server(said) => (said.to_lowercase(), false),
            _ => return None,
        };
        let names = |words: &[&str]| words.iter().any(|word| said.contains(word));
        let formatted = self.response_format && request.json;
        let streamed = self.stream && delivery == Delivery::Streamed;
        let Sampling { temperature, top_p, max_tokens, optional, .. } = request.sampling;
        let spare_temperature = self.temperature && (optional.temperature || temperature.is_none());
        let spare_top_p = self.top_p && optional.top_p && top_p.is_some();
        let spare_limit = self.limit && optional.max_tokens && max_tokens.is_some();
        if self.max_tokens && rejected && names(&["use 'max_completion_tokens'"]) {
            Some(Dialect { max_tokens: false, ..self })
        } else if formatted && names(&["response_format", "json_object"]) {
            Some(Dialect { response_format: false, ..self })
        } else if spare_top_p && rejected && names(&["top_p"]) {
            Some(Dialect { top_p: false, ..self })
        } else if spare_temperature && rejected && names(&["temperature"]) {
            Some(Dialect { temperature: false, ..self })
        } else if self.system_role && names(&["system role", "'system'", "roles must alternate"]) {
            Some(Dialect { system_role: false, ..self })
        } else if streamed && rejected && said.replace("upstream", "").contains("stream") {
            Some(Dialect { stream: false, ..self })
        } else if spare_limit && rejected {
            // The limit may be more than the model's context, which servers say in many ways.
            Some(Dialect { limit: false, ..self })
        } else {
            // A server that gives no reason most often lacks this part.
            (formatted && rejected).then_some(Dialect { response_format: false, ..self })
        }
    }
}

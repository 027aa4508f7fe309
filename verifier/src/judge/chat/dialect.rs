//! Writes a request, leaving out what a server has shown that it does not take.

use serde_json::json;

use super::{Fault, Request};

/// The optional parts of the protocol that are in use.
#[derive(Clone, Copy)]
pub(super) struct Dialect {
    response_format: bool,
    temperature: bool,
    system_role: bool,
}

impl Dialect {
    pub const FULL: Dialect =
        Dialect { response_format: true, temperature: true, system_role: true };

    /// `objection` says what was wrong with the last reply. Without it, a model at temperature 0
    /// would repeat itself.
    pub fn body(self, model: &str, request: &Request, objection: Option<&str>) -> String {
        let Request { system, user, json } = request;
        let mut user = user.clone();
        if let Some(objection) = objection {
            user += &format!("\n\nYour last reply could not be used: {objection}. ");
            user += "Reply briefly, in exactly the form asked for.";
        }
        let messages = if self.system_role {
            json!([{"role": "system", "content": system}, {"role": "user", "content": user}])
        } else {
            json!([{"role": "user", "content": format!("{system}\n\n{user}")}])
        };
        let mut body = json!({"model": model, "messages": messages, "stream": false});
        if self.temperature {
            body["temperature"] = json!(0);
        }
        if self.response_format && *json {
            body["response_format"] = json!({"type": "json_object"});
        }
        body.to_string()
    }

    /// A dialect with one part fewer, if this fault may be due to that part.
    pub fn after(self, fault: &Fault, request: &Request) -> Option<Dialect> {
        let (said, rejected) = match fault {
            Fault::Rejected(said) => (said.to_lowercase(), true),
            Fault::Server(said) => (said.to_lowercase(), false),
            _ => return None,
        };
        let names = |words: &[&str]| words.iter().any(|word| said.contains(word));
        let formatted = self.response_format && request.json;
        if formatted && names(&["response_format", "json_object"]) {
            Some(Dialect { response_format: false, ..self })
        } else if self.temperature && rejected && names(&["temperature"]) {
            Some(Dialect { temperature: false, ..self })
        } else if self.system_role && names(&["system role", "'system'", "roles must alternate"]) {
            Some(Dialect { system_role: false, ..self })
        } else {
            // A server that gives no reason most often lacks this part.
            (formatted && rejected).then_some(Dialect { response_format: false, ..self })
        }
    }
}

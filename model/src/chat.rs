//! A model's tokenizer and chat template.

use minijinja::{Environment, ErrorKind};
use serde_json::{Value, json};
use tokenizers::Tokenizer;

use crate::model::Companions;
use crate::{Error, Image, Result};

/// What a model is asked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Question {
    /// The system prompt.
    pub system: Option<String>,
    /// The user's first message.
    pub text: String,
    /// The picture that goes with it. A model with no vision encoder ignores it.
    pub image: Option<Image>,
    /// The model's earlier replies, each with what it was told in return.
    pub exchanges: Vec<(String, String)>,
}

pub(crate) struct Chat {
    tokenizer: Tokenizer,
    templates: Environment<'static>,
    /// The tokens that structure a chat.
    specials: Vec<String>,
    /// Whether the template takes a message as a list of parts, as those of vision models do.
    has_parts: bool,
    /// What the template puts between the prompt and a response, such as a space.
    lead: String,
    /// The tokens that end a response. Fine-tuning teaches the first of them.
    pub stops: Vec<u32>,
}

fn fault(why: impl std::fmt::Display) -> Error {
    Error::Input(format!("the tokenizer or the chat template fails: {why}"))
}

impl Chat {
    pub fn new(files: &Companions, has_parts: bool) -> Result<Chat> {
        let mut tokenizer =
            Tokenizer::from_bytes(files.needed("tokenizer.json")?).map_err(fault)?;
        tokenizer.with_padding(None).with_truncation(None).map_err(fault)?;
        let settings = files.json("tokenizer_config.json")?;
        let named = |name: &str| settings[name].as_str().or(settings[name]["content"].as_str());

        let mut templates = Environment::new();
        templates.set_trim_blocks(true);
        templates.set_lstrip_blocks(true);
        templates.add_function(
            "raise_exception",
            |why: String| -> std::result::Result<String, _> {
                Err(minijinja::Error::new(ErrorKind::InvalidOperation, why))
            },
        );
        for name in ["bos_token", "eos_token"] {
            templates.add_global(name, named(name).unwrap_or_default().to_owned());
        }
        templates.add_template_owned("chat", template(files, &settings)?).map_err(fault)?;

        let mut stops =
            Vec::from_iter(named("eos_token").and_then(|end| tokenizer.token_to_id(end)));
        let others = &files.json("generation_config.json")?["eos_token_id"];
        let others = others.as_array().map_or(std::slice::from_ref(others), Vec::as_slice);
        stops.extend(others.iter().filter_map(|id| u32::try_from(id.as_u64()?).ok()));
        if stops.is_empty() {
            return Err(fault("tokenizer_config.json names no `eos_token`"));
        }
        let added = tokenizer.get_added_tokens_decoder().into_values();
        let mut specials: Vec<_> = added.filter(|t| t.special).map(|t| t.content).collect();
        specials.sort();
        let mut chat =
            Chat { tokenizer, templates, specials, has_parts, lead: String::new(), stops };
        chat.lead = chat.find_lead()?;
        Ok(chat)
    }

    /// Finds `lead` by rendering a chat with a response and without one.
    fn find_lead(&self) -> Result<String> {
        let turns = [self.turn("user", "?", false), self.turn("assistant", "RESPONSE", false)];
        let (prompt, whole) = (self.render(&turns[..1], true)?, self.render(&turns, false)?);
        let lead = whole.strip_prefix(&prompt).and_then(|rest| rest.split_once("RESPONSE"));
        Ok(lead.map_or("", |(lead, _)| lead).to_owned())
    }

    /// The text, with a zero-width space in anything that would be read as a special token.
    fn inert(&self, text: &str) -> String {
        let found = self.specials.iter().filter(|special| text.contains(*special));
        found.fold(text.to_owned(), |text, special| {
            let (first, rest) = special.split_at(special.chars().next().map_or(0, char::len_utf8));
            text.replace(special, &format!("{first}\u{200b}{rest}"))
        })
    }

    fn turn(&self, role: &str, text: &str, has_image: bool) -> Value {
        let text = self.inert(text);
        let content = match (self.has_parts, has_image) {
            (false, _) => json!(text),
            (true, false) => json!([{ "type": "text", "text": text }]),
            (true, true) => json!([{ "type": "image" }, { "type": "text", "text": text }]),
        };
        json!({ "role": role, "content": content })
    }

    fn render(&self, messages: &[Value], opens_reply: bool) -> Result<String> {
        let context = json!({ "messages": messages, "add_generation_prompt": opens_reply });
        self.templates.get_template("chat").and_then(|chat| chat.render(context)).map_err(fault)
    }

    /// The text of a prompt, with one token for its picture.
    pub fn prompt(&self, question: &Question) -> Result<String> {
        let mut turns =
            Vec::from_iter(question.system.iter().map(|s| self.turn("system", s, false)));
        turns.push(self.turn("user", &question.text, question.image.is_some()));
        for (reply, feedback) in &question.exchanges {
            turns
                .extend([self.turn("assistant", reply, false), self.turn("user", feedback, false)]);
        }
        self.render(&turns, true)
    }

    pub fn encode(&self, text: &str) -> Result<Vec<u32>> {
        Ok(self.tokenizer.encode_fast(text, false).map_err(fault)?.get_ids().to_vec())
    }

    pub fn response(&self, text: &str) -> Result<Vec<u32>> {
        let mut tokens = self.encode(&format!("{}{}", self.lead, self.inert(text)))?;
        tokens.extend(self.stops.first());
        Ok(tokens)
    }

    pub fn text_of_response(&self, tokens: &[u32]) -> Result<String> {
        let text = self.tokenizer.decode(tokens, true).map_err(fault)?;
        Ok(text.strip_prefix(&self.lead).unwrap_or(&text).to_owned())
    }

    pub fn spelling(&self, token: u32) -> Result<String> {
        self.tokenizer.id_to_token(token).ok_or_else(|| fault(format!("it has no token {token}")))
    }

    pub fn greatest_token(&self) -> u32 {
        self.tokenizer.get_vocab(true).into_values().max().unwrap_or(0)
    }
}

fn template(files: &Companions, settings: &Value) -> Result<String> {
    if let Ok(bytes) = files.needed("chat_template.jinja") {
        return Ok(String::from_utf8_lossy(bytes).into_owned());
    }
    let older = files.json("chat_template.json")?;
    let text = older["chat_template"].as_str().or(settings["chat_template"].as_str());
    let missing = "the model has no chat template\nhelp: use its instruction-tuned version";
    text.map(str::to_owned).ok_or_else(|| Error::Input(missing.into()))
}

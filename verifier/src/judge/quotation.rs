//! Turns any text into a bounded quotation that it cannot leave.

const MARGIN: &str = "> ";
const GAP: &str = "\n(text is left out here for length)\n> ";

/// The smallest bound that leaves room for some text around the gap.
pub(super) const LEAST_BOUND: usize = 256;

/// The text with a margin on every line, in at most `max_bytes`.
pub(super) fn quote(text: &str, max_bytes: usize) -> String {
    let mut quoted = String::from(MARGIN);
    let text = text.trim().replace("\r\n", "\n");
    let mut characters = text.chars().filter(|&c| !is_hidden(c)).peekable();
    while let Some(c) = characters.next() {
        if is_line_break(c) {
            quoted.push('\n');
            quoted.push_str(MARGIN);
            continue;
        }
        quoted.push(c);
        if characters.peek().is_some_and(|&next| may_open_token(c, next)) {
            quoted.push(' ');
        }
    }
    cut(quoted, max_bytes)
}

fn is_line_break(c: char) -> bool {
    matches!(c, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Controls, and characters that a model reads but a person does not see: those of no width, those
/// that change the direction of writing, and Unicode's tags.
fn is_hidden(c: char) -> bool {
    c.is_control() && c != '\t' && !is_line_break(c)
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
        || matches!(c, '\u{feff}' | '\u{e0000}'..='\u{e007f}')
}

/// Servers read `<|im_end|>`, `</s>` or `[INST]` inside a message as the end of a turn. A space
/// after the bracket prevents that, and leaves the meaning of `a<b` and `[ABC]` alone.
fn may_open_token(c: char, next: char) -> bool {
    matches!(c, '<' | '[') && (next.is_alphabetic() || matches!(next, '|' | '｜' | '/' | '<'))
}

/// Keeps both ends, since a proof sets out its constructions first and concludes last.
fn cut(quoted: String, max_bytes: usize) -> String {
    if quoted.len() <= max_bytes {
        return quoted;
    }
    let half = (max_bytes - GAP.len()) / 2;
    let boundary = |at: &usize| quoted.is_char_boundary(*at);
    let head = (0..=half).rfind(boundary).unwrap_or(0);
    let tail = (quoted.len() - half..quoted.len()).find(boundary).unwrap_or(quoted.len());
    [quoted[..head].trim_end_matches(['\n', '>', ' ']), GAP, &quoted[tail..]].concat()
}

//! The parts of a response: its wrapper, its final answer and its proof lines.

const TAGS: [&str; 4] = ["<think>", "</think>", "<answer>", "</answer>"];

/// Whether it is exactly `<think>…</think><answer>…</answer>`, but for white space around the two.
pub fn is_wrapped(response: &str, think_opened: Option<bool>) -> bool {
    let is_in_order = || {
        let thinking = match (response.trim().strip_prefix(TAGS[0]), think_opened) {
            (Some(_), Some(true)) | (None, Some(false)) => None,
            (after_tag, _) => after_tag.or(Some(response.trim())),
        };
        let (_, rest) = thinking.filter(|text| !text.contains(TAGS[0]))?.split_once(TAGS[1])?;
        rest.trim_start().strip_prefix(TAGS[2])?.strip_suffix(TAGS[3])
    };
    TAGS[1..].iter().all(|tag| response.matches(tag).count() == 1) && is_in_order().is_some()
}

/// The final answers: those in tags after the thinking, or else in tags anywhere, or else a text
/// after the thinking that has `\boxed`. A tag that is never closed leaves none.
pub fn answers(response: &str) -> Vec<&str> {
    let after = response.split_once(TAGS[1]).map(|(_, after)| after);
    if let Some(text) = after.into_iter().chain([response]).find(|text| text.contains(TAGS[2])) {
        let closed = text.split(TAGS[2]).skip(1).map(|rest| Some(rest.split_once(TAGS[3])?.0));
        let mut answers: Vec<&str> = closed.collect::<Option<_>>().unwrap_or_default();
        answers.dedup_by_key(|answer| answer.trim());
        return answers;
    }
    let conclusion = after.or(Some(response).filter(|text| !text.contains(TAGS[0])));
    let prose = conclusion.and_then(|text| text.rsplit("```").next());
    prose.filter(|text| text.contains("\\boxed")).into_iter().collect()
}

/// The fenced `lean` and `lean4` blocks since the last `-- restart`, joined.
#[derive(Debug, Default)]
pub struct Proof {
    pub text: String,
    /// For each line of `text`, its number in the response.
    numbers: Vec<usize>,
    /// Whether anything but tags stands outside the blocks.
    pub has_prose: bool,
}

/// The line that opens a block.
struct Fence<'a> {
    marks: &'a str,
    is_lean: bool,
}

impl<'a> Fence<'a> {
    /// Text may come before a `lean` fence, as in ``<think>```lean``.
    fn opening(line: &'a str) -> Option<Fence<'a>> {
        let start = line.find("```").or_else(|| line.find("~~~"))?;
        let mark = char::from(line.as_bytes()[start]);
        let info = line[start..].trim_start_matches(mark);
        let language = info.split_whitespace().next().unwrap_or_default();
        let is_lean = ["lean", "lean4"].iter().any(|name| language.eq_ignore_ascii_case(name));
        let leads = matches!(line[..start].trim(), "" | "<think>" | "<answer>");
        let marks = &line[start..line.len() - info.len()];
        (!info.contains(mark) && (leads || is_lean)).then_some(Fence { marks, is_lean })
    }

    /// Where the block ends within a line. The end of the thinking ends a block that is left open.
    fn closing(&self, line: &str) -> Option<usize> {
        [self.marks, TAGS[1], TAGS[3]].iter().filter_map(|end| line.find(end)).min()
    }
}

fn restarts(line: &str) -> bool {
    let comment = line.trim_start().strip_prefix("--").map(str::trim_start);
    comment.and_then(|text| text.get(..7)).is_some_and(|word| word.eq_ignore_ascii_case("restart"))
}

fn is_prose(line: &str) -> bool {
    let thought = line.split(TAGS[2]).next().unwrap_or_default();
    !TAGS.iter().fold(thought.trim(), |rest, tag| rest.trim_start_matches(tag)).is_empty()
}

impl Proof {
    pub fn of(response: &str) -> Proof {
        let mut proof = Proof::default();
        let mut lines = (1..).zip(response.lines());
        while let Some((_, line)) = lines.next() {
            let Some(fence) = Fence::opening(line) else {
                proof.has_prose |= is_prose(line);
                continue;
            };
            let mut block = Vec::new();
            for (number, line) in lines.by_ref() {
                let end = fence.closing(line);
                block.push((number, &line[..end.unwrap_or(line.len())]));
                if end.is_some() {
                    break;
                }
            }
            if fence.is_lean {
                block.retain(|(_, line)| !line.trim().is_empty());
                proof.append(&block);
            }
        }
        proof
    }

    /// Each block is moved to the margin, so that blocks may be indented differently.
    fn append(&mut self, block: &[(usize, &str)]) {
        if block.first().is_some_and(|(_, line)| restarts(line)) {
            self.text.clear();
            self.numbers.clear();
        }
        let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
        let code = block.iter().filter(|(_, line)| !line.trim_start().starts_with("--"));
        let margin = code.map(|(_, line)| indent(line)).min().unwrap_or(0);
        for (number, line) in block {
            self.text.push_str(&line[margin.min(indent(line))..]);
            self.text.push('\n');
            self.numbers.push(*number);
        }
    }

    /// The response's number for a line of the text, both counting from 1.
    pub fn number(&self, line: usize) -> Option<usize> {
        self.numbers.get(line.checked_sub(1)?).copied()
    }
}

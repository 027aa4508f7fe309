//! The parts of a response: its wrapper, its final answer and its fenced blocks.

use std::ops::Range;

const TAGS: [&str; 4] = ["<think>", "</think>", "<answer>", "</answer>"];

/// Whether it is `<think>…</think><answer>…</answer>`. Only white space may stand round the two,
/// unless a lean block stands between them. `think_opened` says whether the prompt has the first tag.
pub(super) fn is_wrapped(response: &str, think_opened: Option<bool>) -> bool {
    let is_in_order = || {
        let thinking = match (response.trim().strip_prefix(TAGS[0]), think_opened) {
            (Some(_), Some(true)) | (None, Some(false)) => None,
            (after_tag, _) => after_tag.or(Some(response.trim())),
        };
        let (_, rest) = thinking.filter(|text| !text.contains(TAGS[0]))?.split_once(TAGS[1])?;
        let (between, _) = rest.strip_suffix(TAGS[3])?.split_once(TAGS[2])?;
        Some(between.trim().is_empty() || !Fenced::of(between).blocks.is_empty())
    };
    TAGS[1..].iter().all(|tag| response.matches(tag).count() == 1) && is_in_order() == Some(true)
}

/// The final answers: those in tags after the thinking, or else in tags anywhere, or else a text
/// after the thinking that has `\boxed`. A tag that is never closed leaves none.
pub(super) fn answers(response: &str, think_opened: Option<bool>) -> Vec<&str> {
    let after = response.split_once(TAGS[1]).map(|(_, after)| after);
    if let Some(text) = after.into_iter().chain([response]).find(|text| text.contains(TAGS[2])) {
        let closed = text.split(TAGS[2]).skip(1).map(|rest| Some(rest.split_once(TAGS[3])?.0));
        let mut answers: Vec<&str> =
            closed.map(|text| text.map(beside_blocks)).collect::<Option<_>>().unwrap_or_default();
        answers.dedup_by_key(|answer| answer.trim());
        return answers;
    }
    let is_thinking = think_opened == Some(true) || response.contains(TAGS[0]);
    let conclusion = after.or((!is_thinking).then_some(response));
    let prose = conclusion.and_then(|text| text.rsplit("```").next());
    prose.filter(|text| text.contains("\\boxed")).into_iter().collect()
}

/// What an answer says after the lean blocks in it, or before them if it ends with one.
fn beside_blocks(answer: &str) -> &str {
    if Fenced::of(answer).blocks.is_empty() {
        return answer;
    }
    let after = answer.rsplit("```").next().filter(|text| !text.trim().is_empty());
    after.or(answer.split("```").next()).unwrap_or_default()
}

/// The fenced `lean` and `lean4` blocks of a text.
#[derive(Debug, Default)]
pub struct Fenced {
    /// Where the inside of each is.
    pub blocks: Vec<Range<usize>>,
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

fn is_prose(line: &str) -> bool {
    let thought = line.split(TAGS[2]).next().unwrap_or_default();
    !TAGS.iter().fold(thought.trim(), |rest, tag| rest.trim_start_matches(tag)).is_empty()
}

impl Fenced {
    /// Finds the fenced blocks of a Markdown text.
    pub fn of(text: &str) -> Fenced {
        let mut fenced = Fenced::default();
        let mut lines = text
            .split_inclusive('\n')
            .scan(0, |next, line| Some((std::mem::replace(next, *next + line.len()), line)));
        while let Some((start, line)) = lines.next() {
            let Some(fence) = Fence::opening(line) else {
                fenced.has_prose |= is_prose(line);
                continue;
            };
            let end = lines.find_map(|(start, line)| Some(start + fence.closing(line)?));
            if fence.is_lean {
                fenced.blocks.push(start + line.len()..end.unwrap_or(text.len()));
            }
        }
        fenced
    }
}

//! Extracts the proof from a response. A response may make several attempts, or *drafts*, and the
//! last finished one counts. Fences and theorem headers are stripped, leaving bare proof lines.

mod line;

use std::ops::Range;

use geoint_engine::diagnostic::Span;
use geoint_engine::language::{self, Action, Statement};
use geoint_engine::syntax::layout::{self, SECTIONING, STEPS, TACTICS};
use geoint_engine::syntax::lexer::{self, DECLARATIONS, Token};
use geoint_engine::syntax::parse_proof;

use self::line::{Line, Role};
use super::response::Fenced;

/// Commands that a Lean file has round its theorem, and that say nothing of the proof.
const PREAMBLE: &[&str] = &["import", "open", "set_option"];

/// The closing line that is supplied where one is missing. The `;` ends any line before it, and the
/// margin ends any nested proof.
const CLOSING: &str = ";\ngeo";

/// Deeper indentation means nothing, and many lines after one `;` would each repeat it.
const MOST_INDENT: usize = 200;

/// The proof lines of a response, with the place in the response that each comes from.
#[derive(Debug, Default)]
pub struct Proof {
    /// The lines, without fences or a theorem's header.
    pub text: String,
    /// Where each line that the response wrote is in `text`, and where it is in the response.
    sources: Vec<(Range<usize>, Source)>,
    /// Whether anything but tags stands outside the blocks.
    pub has_prose: bool,
}

/// Where a proof line is in a response.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// Counting from 1.
    pub line: usize,
    /// Where it is in the response, in Unicode characters, counting from 0.
    pub span: Range<usize>,
}

/// One try at the proof.
#[derive(Default)]
struct Draft<'a> {
    /// `None` stands for a closing line that is supplied.
    lines: Vec<Option<Line<'a>>>,
    /// The closing line of the present goal. A [`Role::Closing`] goes last, wherever it is written.
    closing: Option<Line<'a>>,
    /// Whether the present goal has lines, and so wants a closing line.
    is_begun: bool,
    has_arm: bool,
    /// Whether a line has left several goals, so that each closing line keeps its place.
    has_branched: bool,
    /// The head of the first line that introduces a name.
    first: Vec<&'a str>,
}

impl<'a> Draft<'a> {
    fn add(&mut self, mut line: Line<'a>) {
        if self.has_branched && line.role == Role::Closing {
            line.role = Role::Subgoal;
        }
        let is_passed = line.role != Role::Connect && !(line.role == Role::Arm && self.has_arm);
        let earlier = self.closing.take_if(|own| is_passed && own.role != Role::Closing);
        self.lines.extend(earlier.map(Some));
        match line.role {
            Role::Rewriting | Role::Subgoal => {
                self.closing.get_or_insert(line);
                return;
            }
            Role::Branch => (self.closing, self.has_branched) = (None, true),
            Role::Closing => {
                // Of two closing lines, the one that gives a reason is meant.
                if self.closing.as_ref().is_none_or(|own| own.is_one_word && !line.is_one_word) {
                    self.closing = Some(line);
                }
                return;
            }
            Role::Turn | Role::Split => self.closing = None,
            // The lines before the first arm have no goal of their own to close.
            Role::Arm if !self.has_arm => (self.closing, self.has_arm) = (None, true),
            Role::Arm => self.close(),
            Role::Step | Role::Connect => {}
        }
        if self.first.is_empty() {
            self.first.clone_from(&line.head);
        }
        self.is_begun = line.role != Role::Split;
        self.lines.push(Some(line));
    }

    fn close(&mut self) {
        if self.closing.is_some() || self.is_begun {
            self.lines.push(self.closing.take());
        }
    }

    /// Whether a line says again what this draft began with.
    fn is_begun_again_by(&self, line: &Line) -> bool {
        !self.first.is_empty() && line.head == self.first
    }
}

/// The drafts so far: the last with a closing line, and any after it.
#[derive(Default)]
struct Drafts<'a> {
    finished: Option<Draft<'a>>,
    present: Draft<'a>,
}

impl<'a> Drafts<'a> {
    fn begin_another(&mut self) {
        let earlier = std::mem::take(&mut self.present);
        if earlier.closing.is_some() {
            self.finished = Some(earlier);
        }
    }

    fn read_block(&mut self, response: &'a str, block: Range<usize>) {
        let text = &response[block.clone()];
        if restarts(text) {
            *self = Drafts::default();
        }
        let tokens = lexer::tokens(text);
        let starts_theorem = |token: &Token| token.starts_line && token.is_one_of(DECLARATIONS);
        for theorem in tokens.chunk_by(|_, next| !starts_theorem(next)) {
            let has_header = starts_theorem(&theorem[0]);
            let body = without_preamble(if has_header { after_header(theorem) } else { theorem });
            let margin = body.iter().map(|token| token.indent).min().unwrap_or(0);
            let nodes = layout::outline(layout::lines(&body));
            let lines = nodes.iter().map(|node| Line::new(node, block.start, margin));
            self.read_lines(lines.collect(), has_header);
        }
    }

    fn read_lines(&mut self, lines: Vec<Line<'a>>, has_header: bool) {
        let mut roles = lines.iter().map(|line| line.role).filter(|&role| role != Role::Connect);
        let is_rewritten = self.present.closing.as_ref().is_some_and(|l| l.role == Role::Rewriting);
        let continues = roles.next().is_none_or(|role| {
            matches!(role, Role::Arm | Role::Subgoal) || is_rewritten && role == Role::Closing
        });
        if has_header
            || self.present.closing.is_some() && !continues
            || lines.iter().any(|line| self.present.is_begun_again_by(line))
        {
            self.begin_another();
        }
        for line in lines {
            if self.present.closing.is_some() && self.present.is_begun_again_by(&line) {
                self.begin_another();
            }
            self.present.add(line);
        }
    }
}

/// Whether a block begins `-- restart`.
fn restarts(block: &str) -> bool {
    let comment = block.trim_start().strip_prefix("--").map(|text| text.trim_start_matches(' '));
    comment.and_then(|text| text.get(..7)).is_some_and(|word| word.eq_ignore_ascii_case("restart"))
}

/// What follows a theorem's statement, which ends at `:=` or else where a proof line begins.
fn after_header<'t, 'a>(theorem: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let ends = |token: &Token| {
        token.is(":=") || token.starts_line && (token.is_one_of(STEPS) || token.is_one_of(TACTICS))
    };
    match &theorem[theorem.iter().position(ends).unwrap_or(theorem.len())..] {
        [sign, by, body @ ..] if sign.is(":=") && by.is("by") => body,
        [sign, body @ ..] if sign.is(":=") => body,
        body => body,
    }
}

fn without_preamble<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let is_preamble = |head: &Token| head.is_one_of(PREAMBLE) || head.is_one_of(SECTIONING);
    let lines = tokens.chunk_by(|_, next| !next.starts_line);
    lines.filter(|line| !is_preamble(&line[0])).flatten().copied().collect()
}

impl Proof {
    pub(crate) fn of(response: &str) -> Proof {
        let Fenced { blocks, has_prose } = Fenced::of(response);
        let mut drafts = Drafts::default();
        blocks.into_iter().for_each(|block| drafts.read_block(response, block));
        let Drafts { finished, present } = drafts;
        let mut draft = finished.filter(|_| present.closing.is_none()).unwrap_or(present);
        draft.close();

        let (mut text, mut written) = (String::new(), Vec::new());
        for line in draft.lines {
            let Some(Line { rows, .. }) = line else {
                text.extend([CLOSING, "\n"]);
                continue;
            };
            for (range, indent) in rows {
                text.extend(std::iter::repeat_n(' ', indent.min(MOST_INDENT)));
                written.push((text.len()..text.len() + range.len(), range.clone()));
                text.extend([&response[range], "\n"]);
            }
        }
        Proof { text, sources: located(response, written), has_prose }
    }

    /// Supplies a closing line where the last one cannot be read in a proof of this statement.
    pub(super) fn close(&mut self, statement: &Statement) {
        let lines = parse_proof(statement, &self.text).lines;
        let is_invalid = |line: &language::Line| matches!(line.action, Action::Invalid(_));
        if lines.last().is_some_and(|line| is_invalid(line) && self.source(line.span).is_some()) {
            self.text.push_str(CLOSING);
        }
    }

    /// Where the response has the line with this span in the text. A supplied line has no place.
    /// One step may be written in several lines, or in a part of one, and it then has all of them.
    pub fn source(&self, span: Span) -> Option<Source> {
        let at = |byte: usize| {
            let place = self.sources.partition_point(|(range, _)| range.end <= byte);
            self.sources.get(place).filter(|(range, _)| range.contains(&byte))
        };
        let (_, first) = at(span.start)?;
        let last = at(span.end.saturating_sub(1)).map_or(first, |(_, last)| last);
        Some(Source { line: first.line, span: first.span.start..first.span.end.max(last.span.end) })
    }
}

/// Turns ranges of bytes into sources, in one pass over the response.
fn located(
    response: &str,
    mut lines: Vec<(Range<usize>, Range<usize>)>,
) -> Vec<(Range<usize>, Source)> {
    lines.sort_by_key(|(_, range)| range.start);
    let (mut byte, mut character, mut number) = (0, 0, 1);
    let mut advance = |to: usize| {
        let passed = &response[std::mem::replace(&mut byte, to)..to];
        character += passed.chars().count();
        number += passed.matches('\n').count();
        (character, number)
    };
    let mut sources = Vec::from_iter(lines.into_iter().map(|(place, range)| {
        let (start, line) = advance(range.start);
        (place, Source { line, span: start..advance(range.end).0 })
    }));
    sources.sort_by_key(|(place, _)| place.start);
    sources
}

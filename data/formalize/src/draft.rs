//! Finds the theorem in a reply, and divides it into the fields of a record.

use geoint_verifier::reward::Fenced;

const KEYWORDS: [&str; 3] = ["theorem", "lemma", "example"];

/// It has no comments: a statement is shown to solvers, and a comment could give its answer away.
#[derive(Clone, Debug)]
pub(crate) struct Draft {
    /// On one line, with the answer written in.
    pub statement: String,
    pub constructions: String,
    pub steps: String,
}

/// The reply without any thinking, unless the theorem is only there.
pub(crate) fn after_thinking(reply: &str) -> &str {
    let after = reply.rsplit_once("</think>").map(|(_, after)| after);
    after.filter(|after| after.contains(":=")).unwrap_or(reply).trim()
}

impl Draft {
    /// Of several theorems, the last is meant.
    pub(crate) fn read(reply: &str) -> Result<Draft, String> {
        let blocks = Fenced::of(reply).blocks.into_iter().map(|block| &reply[block]);
        let fenced = Vec::from_iter(blocks).join("\n");
        let code = uncommented(if fenced.is_empty() { reply } else { &fenced });
        let lines: Vec<&str> = code.lines().filter(|line| !line.trim().is_empty()).collect();
        let begins =
            |line: &&str| line.split_whitespace().next().is_some_and(|w| KEYWORDS.contains(&w));
        let start = (lines.iter().rposition(begins))
            .ok_or("there is no theorem; write one in a fenced lean block")?;
        let ends = |line: &&&str| !line.trim().starts_with("```") && !line.starts_with("end");
        let theorem =
            lines[start..].iter().take_while(ends).copied().collect::<Vec<_>>().join("\n");
        let (head, proof) = (theorem.split_once(":="))
            .and_then(|(head, rest)| Some((head, rest.trim_start().strip_prefix("by")?)))
            .ok_or("the goal must be followed by `:= by` and the proof lines")?;
        let binders = head.find(['(', '{', ':']).map_or("", |start| &head[start..]);
        let (constructions, steps) = divided(proof);
        let statement = binders.split_whitespace().collect::<Vec<_>>().join(" ");
        Ok(Draft { statement, constructions, steps })
    }

    /// The lines in the order in which a record's are read.
    pub(crate) fn proof(&self) -> String {
        format!("{}\n{}", self.constructions, self.steps)
    }
}

/// The `construct` and `connect` lines outside any block, and the other lines.
fn divided(proof: &str) -> (String, String) {
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let (first, rest) = proof.split_once('\n').unwrap_or((proof, ""));
    let margin = rest.lines().map(indent).min().unwrap_or(0);
    let lines =
        [first.trim()].into_iter().chain(rest.lines().map(|line| line[margin..].trim_end()));
    let (mut constructions, mut steps, mut draws) = (Vec::new(), Vec::new(), false);
    for line in lines.filter(|line| !line.is_empty()) {
        if indent(line) == 0 {
            draws = matches!(line.split_whitespace().next(), Some("construct" | "connect"));
        }
        if draws { &mut constructions } else { &mut steps }.push(line);
    }
    (constructions.join("\n"), steps.join("\n"))
}

fn uncommented(mut rest: &str) -> String {
    let (mut code, mut depth) = (String::new(), 0);
    while let Some(next) = rest.chars().next() {
        let length = if rest.starts_with("/-") {
            depth += 1;
            2
        } else if depth > 0 && rest.starts_with("-/") {
            depth -= 1;
            code.extend((depth == 0).then_some(' '));
            2
        } else if depth == 0 && rest.starts_with("--") {
            rest.find('\n').unwrap_or(rest.len())
        } else {
            code.extend((depth == 0).then_some(next));
            next.len_utf8()
        };
        rest = &rest[length..];
    }
    code
}

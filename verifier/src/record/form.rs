//! How the numbers that a statement asks for make a final answer of another kind, such as an equation.

use geoint_engine::language::{Expr, Word};

/// What stands for each number in a form.
const BLANK: char = '_';

/// A record's `answer_form`, such as `x^2/_ + y^2/_ = 1`.
#[derive(Clone, Copy, Debug)]
pub struct Form<'a>(pub(super) &'a str);

impl Form<'_> {
    /// How many numbers it takes.
    pub fn blanks(self) -> usize {
        self.0.matches(BLANK).count()
    }

    /// The answer that these numbers make. A set of values for one blank makes a set of answers.
    pub fn filled(self, numbers: &[Expr]) -> String {
        let answers = numbers.chunks(self.blanks().max(1)).map(|numbers| self.one(numbers));
        match &Vec::from_iter(answers)[..] {
            [only] => only.clone(),
            several => format!("{{{}}}", several.join(", ")),
        }
    }

    fn one(self, numbers: &[Expr]) -> String {
        let mut pieces = self.0.split(BLANK);
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for (number, after) in numbers.iter().zip(pieces) {
            if *number == Expr::numeral(0u8) && text.ends_with('±') {
                text.pop();
            }
            let stands_alone = (text.is_empty()
                || text.ends_with(['('])
                || text.ends_with(", ")
                || text.ends_with("= "))
                && !after.starts_with(['*', '/', '^']);
            let shown = number.display(&[]);
            text += &match stands_alone || matches!(number.word(), None | Some(Word::Sqrt)) {
                true => format!("{shown}{after}"),
                false => format!("({shown}){after}"),
            };
        }
        text
    }
}

impl std::fmt::Display for Form<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.0)
    }
}

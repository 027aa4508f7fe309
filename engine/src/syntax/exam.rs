//! The forms of exam solutions that are recognised, in order to be refused by name.

use crate::diagnostic::{Diagnostic, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExamForm {
    Cases,
    Contradiction,
    Existence,
    ExtremeValue,
    Coordinates,
    Let,
    RoundedAnswer,
    SeveralAnswers,
}

impl ExamForm {
    /// The form of a proof line that starts with this word.
    pub fn of_line(keyword: &str) -> Option<Self> {
        match keyword {
            "cases" | "rcases" | "by_cases" => Some(Self::Cases),
            "by_contra" => Some(Self::Contradiction),
            "use" => Some(Self::Existence),
            "bound" | "attained" => Some(Self::ExtremeValue),
            "let" => Some(Self::Let),
            _ => None,
        }
    }

    /// The form of a term that has this word or symbol.
    pub fn of_term(word: &str) -> Option<Self> {
        match word {
            "∃" | "exists" => Some(Self::Existence),
            "least" | "greatest" => Some(Self::ExtremeValue),
            "⬝" | "‖" => Some(Self::Coordinates),
            "≈" => Some(Self::RoundedAnswer),
            _ => None,
        }
    }

    pub fn unsupported(self, span: Span) -> Diagnostic {
        let (form, way_out) = match self {
            Self::Cases => ("proof by cases", "state one theorem for each case"),
            Self::Contradiction => ("proof by contradiction", "argue from the hypotheses"),
            Self::Existence => ("a claim of existence", "name the point in the statement"),
            Self::ExtremeValue => ("a least or greatest value", "state the bound with `≤`"),
            Self::Coordinates => ("work in coordinates or vectors", "use lengths and angles"),
            Self::Let => ("a name given with `let`", "name a point with `construct`"),
            Self::RoundedAnswer => ("a rounded answer", "give the exact value with `=`"),
            Self::SeveralAnswers => ("a set of answers", "join the equations with `∨`"),
        };
        Diagnostic::new(span, format!("{form} is not supported")).hint(way_out)
    }
}

//! Whether what follows a marked answer lets it stand.

use super::span::{ends_sentence, formula_at};
use super::{Rival, Rivalry};
use crate::read::statement::padding;
use crate::read::token::{Kind, Role, Token, UnitWord};
use crate::read::vocabulary::{MULTIPLES, lists};

/// Words that take an answer back, wherever they follow it.
const RETRACTIONS: &str = "wrong|incorrect|false|mistake|mistaken|error|oops|wait|actually|sorry|\
    correction|ignore|disregard|scratch|reject|rejected|kidding|guess|unsure|meant|\
    contradiction|ruled|错|舍|误|猜";

/// Words that a negation turns into a retraction: "that is not right".
const APPROVALS: &str = "correct|right|true|valid|answer|sure|certain|final|正确|对|答案";

/// Words that make an alternative of any value in their sentence.
const ALTERNATIVES: &str = "but|however|alternatively|alternative|also|too|another|other|else|\
    otherwise|instead|rather|possibility|should|versus|vs|但|也|另";

/// Words after an alternative value that are not its noun: "6 works too".
const AFTER_ALTERNATIVES: &str =
    "works|fits|holds|satisfies|also|too|as|can|may|would|will|should|seems|也";

/// Words that lead to a reason or a circumstance, whose values are not answers.
const CIRCUMSTANCES: &str = "when|where|with|for|given|as|at|from|after|check|checking|verify|\
    verification|当|其";

/// Words that make the answer of their sentence depend on something.
const CONDITIONS: &str = "if|unless|depending|otherwise|如果|若";

/// The other values that are offered after an answer, up to the next answer or to the end of the
/// text. `None` if the answer is taken back, doubted or changed.
pub(super) fn rivals(tokens: &[Token], ends_text: bool) -> Option<Vec<Rival<'_>>> {
    let mut sentences = without_drawings(tokens).flat_map(|prose| prose.split(ends_sentence));
    let own = sentences.next().unwrap_or_default();
    if changes(own) {
        return None;
    }
    let (mut rivals, mut last) = (Vec::new(), None);
    for (number, sentence) in [own].into_iter().chain(sentences).enumerate() {
        if retracts(sentence) {
            return None;
        }
        let offers =
            |token: &Token| token.has(&[Role::Or, Role::Doubt]) || token.says(ALTERNATIVES);
        let is_alternative = sentence.iter().any(offers);
        let (mut place, mut is_reason) = (0, false);
        while let [token, after @ ..] = &sentence[place..] {
            // An "or" that opens a clause offers whatever comes next.
            if token.has(&[Role::Or]) && sentence[..place].iter().rev().take(2).all(is_slight) {
                rivals.push(Rival {
                    tokens: formula_at(&after[padding(after)..]),
                    rivalry: Rivalry::Alternative,
                });
            }
            is_reason |= token.has(&[Role::Because]) || token.says(CIRCUMSTANCES);
            is_reason &= !token.has(&[Role::Therefore]);
            let formula = formula_at(&sentence[place..]);
            let (before, after) = (&sentence[..place], &sentence[place + formula.len()..]);
            place += formula.len().max(1);
            if formula.is_empty() {
                continue;
            } else if (is_alternative && !is_in_passing(before, formula, after))
                || is_listed(before, formula, after, number == 0)
            {
                rivals.push(Rival { tokens: formula, rivalry: Rivalry::Nearby });
            } else if !is_reason && is_result(before, formula, after, number == 0) {
                last = Some(formula);
            }
        }
    }
    // Working may follow the answer, but must not end in another. Between boxes it leads to the next.
    rivals.extend(
        last.filter(|_| ends_text).map(|tokens| Rival { tokens, rivalry: Rivalry::Nearby }),
    );
    Some(rivals)
}

/// The stretches outside `[asy]` and `[/asy]`, between which is the code of a drawing.
fn without_drawings(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    tokens.split(|token| token.says("[asy]")).step_by(2)
}

/// Whether a token adds nothing to the clause that it is in.
fn is_slight(token: &Token) -> bool {
    token.is_separator() || token.is_padding() || token.is('(')
}

/// Whether the rest of the answer's own sentence changes it, or denies or doubts it.
fn changes(rest: &[Token]) -> bool {
    let is_doubt = |token: &Token| token.has(&[Role::Doubt]) && !token.says("could|might");
    let is_denial = |token: &Token| token.has(&[Role::Negation]) || token.says("too");
    let mut words = rest.iter().filter(|token| !is_slight(token));
    let first = words.next();
    // "\boxed{5}, not 6" and "\boxed{5}, but …" deny something else.
    let is_contrast = rest.first().is_some_and(Token::is_separator)
        && !rest.iter().take_while(|token| is_slight(token)).any(|t| t.has(&[Role::Copula]));
    let adds_part = match rest {
        [and, _, part, ..] => and.has(&[Role::And]) && part.says("half|third|quarter|bit"),
        _ => false,
    };
    rest.iter().any(|token| is_doubt(token) || token.says(CONDITIONS))
        || (first.is_some_and(is_denial) && !is_contrast)
        || rest.first().is_some_and(|next| lists(MULTIPLES, &next.text) || next.says("ish"))
        || adds_part
        || matches!(rest, [_, than, number, ..] if than.says("than") && number.kind == Kind::Number)
}

fn retracts(sentence: &[Token]) -> bool {
    let denies_approval = |(place, token): (usize, &Token)| {
        let after = &sentence[place + 1..];
        let is_short_denial = sentence.len() <= 4 && after.iter().all(is_slight);
        token.has(&[Role::Negation])
            && (is_short_denial || after.iter().take(3).any(|word| word.says(APPROVALS)))
    };
    // "The answer is not 5", "The answer is unknown".
    let withdraws = |(place, token): (usize, &Token)| {
        token.has(&[Role::Marker])
            && match &sentence[place + 1..] {
                [is, word] if word.kind == Kind::Word => is.has(&[Role::Copula]),
                [is, not, ..] => is.has(&[Role::Copula]) && not.has(&[Role::Negation]),
                _ => false,
            }
    };
    matches!(sentence, [no, comma, ..] if no.says("no|不") && comma.has(&[Role::Comma]))
        || sentence.iter().enumerate().any(withdraws)
        || sentence.iter().any(|token| token.says(RETRACTIONS))
        || sentence.iter().enumerate().any(denies_approval)
}

/// Whether a value is a sentence of its own, or is listed with the answer: `5, 6`, "5 to 6".
fn is_listed(before: &[Token], formula: &[Token], after: &[Token], follows_answer: bool) -> bool {
    let links = |token: &Token| (is_slight(token) && !token.says("of")) || token.says("to");
    let is_first = before.len() <= 4 && before.iter().all(links);
    let is_bare = !formula.iter().any(Token::is_relation);
    is_first && is_bare && (after.iter().all(is_slight) || (follows_answer && !before.is_empty()))
}

/// Whether a number only counts something in passing: "but each step removes 2 layers".
fn is_in_passing(before: &[Token], formula: &[Token], after: &[Token]) -> bool {
    let names_things = |next: &Token| next.kind == Kind::Word && !next.says(AFTER_ALTERNATIVES);
    let is_given = |last: &Token| last.has(&[Role::Copula, Role::Or, Role::Doubt, Role::Negation]);
    let has_noun = formula.last().is_some_and(|last| last.kind == Kind::Unit(UnitWord::Noun));
    (has_noun || after.first().is_some_and(names_things)) && !before.last().is_some_and(is_given)
}

/// Whether a sentence ends by giving a value: "so the area is 6 cm²", "AB = 6".
fn is_result(before: &[Token], formula: &[Token], after: &[Token], follows_answer: bool) -> bool {
    let gives = |token: &Token| {
        (token.has(&[Role::Copula, Role::Therefore]) && !token.says("has"))
            || token.is(':')
            || token.says("get|gives|obtain|find|exactly|just|only|得")
    };
    // In "2 solutions of the equation f(x) = 0" the equation only describes the answer.
    let describes = follows_answer && !before.last().is_some_and(Token::is_separator);
    let is_equation = formula.iter().any(|token| token.is_any("=≈")) && !describes;
    let is_given = before.last().is_some_and(gives) || is_equation;
    is_given && after.len() <= 2 && after.iter().all(|t| t.is_padding() || t.kind == Kind::Word)
}

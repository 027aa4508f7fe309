//! Whether the words that lead to a marked answer assert it.

use super::span::{bare_formula, ends_sentence, formula_before};
use super::{Rival, Rivalry};
use crate::read::token::{Kind, Role, Token, UnitWord, has_free_number};

/// The most tokens of a sentence that are looked at before its answer.
const LONGEST: usize = 300;

/// Words that make another value of the one after them: "twice 5", "half of 5".
const OPERATIONS: &str = "twice|thrice|double|triple|half|third|quarter|opposite|reciprocal|\
    square|inverse|supplement|complement|multiple|log|ln|under|below|above|beyond|exceeds|\
    nearly|almost";

/// Words that turn from one thought to the next, and deny nothing unless the value comes next.
const TURNS: &str = "but|however|actually|wait|instead|但";

const CONDITIONS: &str = "if|如果|若";

/// Words that reject or only suppose what their clause goes on to give: "a wrong value is 5".
const REJECTIONS: &str =
    "wrong|incorrect|false|impossible|reject|rejected|otherwise|else|suppose|错|舍|假设";

/// Words after which a negation is of the whole claim: "I do not think that it is 5".
const CLAIMS: &str = "true|case|think|believe|say|conclude|mean|follow|sure|certain|claim|clear|\
    know|show|prove|that|whether|认|确";

/// Words after which a formula is a clause of its own: "we find that x = 5".
const OPENERS: &str = "that|get|find|obtain|gives|yields|then|us|have|segment|side|line|得";

/// The other values that the sentence offers before the answer at `start..end`. `None` if it
/// denies the answer, doubts it or makes something else of it.
pub(super) fn rivals(tokens: &[Token], start: usize, end: usize) -> Option<Vec<Rival<'_>>> {
    let (earlier, sentence) = tokens[..start].split_at(sentence_start(&tokens[..start]));
    let lead = conclusion_of(sentence);
    let mut rivals = Vec::new();
    for (place, token) in lead.iter().enumerate() {
        let (before, after) = (&lead[..place], &lead[place + 1..]);
        let is_harmless = match token.kind {
            Kind::Role(Role::Or) => {
                let offered = formula_before(without_separators(before));
                if !joins_within_subject(before, after)
                    && !restates_words(before, &tokens[start..end])
                {
                    rivals.push(Rival { tokens: offered, rivalry: Rivalry::Alternative });
                }
                true
            }
            Kind::Role(Role::Doubt) => token.says("could|might") && is_within_subject(after),
            _ if token.says(CONDITIONS) => !after.is_empty() && !is_one_of_cases(earlier, before),
            _ if token.says(TURNS) => !after.is_empty(),
            _ if token.says(REJECTIONS) => after.iter().any(|token| token.has(&[Role::Comma])),
            _ if token.says("alternatively") => after.iter().any(|token| token.kind == Kind::Word),
            // "He needs at least \boxed{6} tiles" answers a question for the least number.
            _ if token.says("at least|at most|至少|至多") && counts_things(tokens, end) => true,
            Kind::Role(Role::Negation) => {
                let opens = before.is_empty() && token.says("not");
                let has_ended =
                    after.iter().any(|token| token.has(&[Role::Comma, Role::Semicolon]));
                let by_how_much = token.says("than") && after.last().is_some_and(|t| t.says("by"));
                !opens && (has_ended || by_how_much || is_within_subject(after))
            }
            _ => true,
        };
        if !is_harmless {
            return None;
        }
    }
    if lead.iter().rfind(|token| !token.says("of")).is_some_and(|last| last.says(OPERATIONS)) {
        return None;
    }
    let listed = listed_before(lead, &tokens[start..end]);
    // A text that opens with a bare value has given that as its answer, unless the mark has a
    // subject of its own.
    let has_subject = lead.iter().any(|token| token.kind == Kind::Word);
    let opening = bare_formula(without_separators(earlier))
        .filter(|formula| !has_subject && is_bare_value(formula));
    rivals.extend(
        listed.into_iter().chain(opening).map(|tokens| Rival { tokens, rivalry: Rivalry::Nearby }),
    );
    Some(rivals)
}

/// Whether a formula after these tokens is a clause of its own, so that its left side is the whole
/// name of its value. In "the distance from P to AB = 5" it is not.
pub(super) fn opens_clause(before: &[Token]) -> bool {
    let is_link = |token: &Token| token.has(&[Role::Copula, Role::Because]) || token.is(':');
    match before {
        [.., length, of] if of.says("of") => length.says("length|measure|value"),
        [.., between, _, and] if and.has(&[Role::And]) && between.says("between") => false,
        [.., last] => last.is_separator() || is_link(last) || last.says(OPENERS),
        [] => true,
    }
}

/// Where the last sentence begins. A line that ends in "or" or "the answer is" goes on below.
fn sentence_start(tokens: &[Token]) -> usize {
    use Role::*;
    let is_open =
        |last: &Token| last.has(&[Or, Negation, Marker, Copula, Therefore]) || last.is(':');
    let earliest = tokens.len().saturating_sub(LONGEST);
    let ends = |&place: &usize| match &*tokens[place].text {
        "?" => true,
        "\n" => {
            let last = tokens[earliest..place].iter().rfind(|token| token.text != "\n");
            ends_sentence(&tokens[place]) && !last.is_some_and(is_open)
        }
        _ => ends_sentence(&tokens[place]),
    };
    (earliest..tokens.len()).rfind(ends).map_or(earliest, |place| place + 1)
}

/// What follows the last "therefore", unless that is itself denied or an alternative.
fn conclusion_of(sentence: &[Token]) -> &[Token] {
    let start = sentence.iter().position(|token| !token.has(&[Role::Stop])).unwrap_or(0);
    let sentence = &sentence[start..];
    let concludes = |&place: &usize| {
        sentence[place].has(&[Role::Therefore])
            && !sentence[..place].last().is_some_and(|t| t.has(&[Role::Or, Role::Negation]))
    };
    (0..sentence.len()).rfind(concludes).map_or(sentence, |place| &sentence[place + 1..])
}

fn without_separators(tokens: &[Token]) -> &[Token] {
    &tokens[..tokens.iter().rposition(|token| !token.is_separator()).map_or(0, |last| last + 1)]
}

/// Whether a word that these tokens follow only describes the subject: "the part not covered is".
fn is_within_subject(after: &[Token]) -> bool {
    let is_verb = |token: &Token| token.says("is|are|was|equals|是|为") || token.is(':');
    after.iter().rposition(is_verb).is_some_and(|verb| {
        after[..verb].iter().any(|token| token.kind == Kind::Word || token.says("be"))
            && !after.iter().any(|token| token.says(CLAIMS) || token.has(&[Role::Marker]))
    })
}

/// Whether an "or" joins two words or two numbers in an earlier part of the sentence: "the number
/// of cubes with 2 or 3 red faces is".
fn joins_within_subject(before: &[Token], after: &[Token]) -> bool {
    let (Some(left), [right, rest @ ..]) = (before.last(), after) else { return false };
    let is_word = |token: &Token| token.kind == Kind::Word || token.has(&[Role::Filler]);
    let are_alike = (is_word(left) && right.kind == Kind::Word)
        || (!left.is_prose() && (!right.is_prose() || right.says("more|fewer|less|both")));
    are_alike
        && rest.iter().any(|token| token.has(&[Role::Copula, Role::Comma]))
        && after.iter().any(|token| token.kind == Kind::Word)
}

/// Whether an "or" after these tokens gives the number for what they say in words: "half the
/// third side, or 3".
fn restates_words(before: &[Token], answer: &[Token]) -> bool {
    before.last().is_some_and(|last| last.has(&[Role::Comma]))
        && before.iter().any(|token| token.kind == Kind::Word)
        && !formula_before(without_separators(before)).iter().any(Token::is_name)
        && !has_free_number(before)
        && has_free_number(answer)
}

/// Whether an "if" is one of several, each of which may have its own answer.
fn is_one_of_cases(earlier: &[Token], before: &[Token]) -> bool {
    let earlier = without_separators(earlier);
    let previous = conclusion_of(&earlier[sentence_start(earlier)..]);
    before.iter().any(|token| token.says(CONDITIONS))
        || (before.is_empty() && previous.first().is_some_and(|token| token.says(CONDITIONS)))
}

/// Whether the answer that ends at `end` is followed by the name of what it counts.
fn counts_things(tokens: &[Token], end: usize) -> bool {
    tokens[end - 1].kind == Kind::Unit(UnitWord::Noun)
        || tokens.get(end).is_some_and(|t| t.kind == Kind::Word)
}

/// The value that the answer is listed with: the 6 of `6, 5`, of "from 6 to 5" and of `x = 6, x = 5`.
fn listed_before<'a>(lead: &'a [Token], answer: &[Token]) -> Option<&'a [Token]> {
    use Role::*;
    let links = |token: &Token| token.has(&[Comma, And, Semicolon]) || token.says("to");
    let end = lead.iter().rposition(|token| !links(token))? + 1;
    let formula = Some(formula_before(&lead[..end])).filter(|_| end < lead.len())?;
    let stem = |tokens: &[Token]| match tokens {
        [name, equals, ..] if equals.is('=') => name.text.split('_').next().map(str::to_owned),
        _ => None,
    };
    let is_letter =
        |tokens: &[Token]| tokens.len() <= 3 && tokens.iter().any(|t| t.capital().is_some());
    let is_listed = match stem(answer) {
        Some(own) => {
            stem(formula) == Some(own) || bare_formula(&lead[..end]).is_some_and(is_bare_value)
        }
        None => {
            is_bare_value(answer)
                && (has_free_number(formula) || is_letter(formula) && is_letter(answer))
        }
    };
    is_listed.then_some(formula)
}

fn is_bare_value(formula: &[Token]) -> bool {
    !formula.iter().any(Token::is_relation)
}

//! Whether the final answer to a proof problem denies the claim.

/// How much of each end of a text is read.
const MOST_BYTES: usize = 4096;

/// Clauses that are a denial in themselves. Within a longer clause they may be part of the claim.
const VERDICTS: &str = "false|no|nope|incorrect|wrong|untrue|invalid|impossible|not true|\
    not correct|not necessarily|not always|not in general|does not hold|not always true|\
    not necessarily true|false in general|no proof|unknown|否|不|不是|不对|错|错误|假|不正确|不成立|\
    不一定|不一定成立|不能";

/// Phrases that say that there is no proof, whatever their subject is.
const FAILURES: &str = "disproved|disproven|disprove|refuted|unprovable|unproved|unproven|\
    not provable|not proved|not proven|not be proved|not be proven|not be shown|\
    not be established|not been proved|not been proven|not prove|not show|not find a proof|\
    not complete the proof|not finish the proof|unable to|not able to|failed to|fail to prove|\
    impossible to prove|not possible to prove|no proof|give up|do not know|not be determined|\
    not enough information|insufficient|not sufficient|proof is incomplete|counterexample|\
    counterexamples|counter example|无法证|不能证|证不出|未能证|不会证|无法完成|无法确定|无法判断|\
    反例|假命题|条件不足";

/// Phrases that call their subject false.
const FALSEHOODS: &str = "false|untrue|incorrect|wrong|invalid|flawed|fails|not true|not correct|\
    not valid|not hold|not follow|not always|not necessarily|not generally|not be true|\
    not in general|不成立|不一定成立|不能成立|错误|有误|不正确|不对|是错的|为假|是假的";

/// What a proof by contradiction shows to be false.
const SUPPOSITIONS: &str = "assumption|supposition|hypothesis|contrary|opposite|negation|converse|\
    假设|反设|否定|逆命题";

/// Words that open a case that is only supposed.
const CONDITIONS: &str = "if|suppose|supposing|assume|assuming|otherwise|若|如果|假如|否则";

/// Phrases in which a counterexample is itself denied.
const NO_FAILURES: &str = "no counterexample|no counterexamples|not be disproved|not be refuted|\
    not false|没有反例|无反例|不存在反例";

/// Names for what was to be proved.
const CLAIMS: &str = "claim|statement|proposition|conclusion|assertion|theorem|result|problem|\
    命题|结论|题目";

/// Phrases that say that the claim holds, where it is their subject.
const SUCCESSES: &str = "holds|true|proved|proven|follows|成立|正确";

/// Words that end a proof by contradiction.
const ENDINGS: &str = "contradiction|contradicts|得证|矛盾";

/// What a clause says of the claim.
#[derive(PartialEq, Eq)]
enum Stance {
    Denies,
    /// It calls something false, which may be a step of a proof by contradiction.
    CallsFalse,
    Affirms,
    Nothing,
}

/// Words that lead to a verdict and add nothing to it.
const LEADS: &str =
    "the|final|answer|is|so|thus|hence|therefore|conclusion|答案是|答案为|答案|所以|因此|故";

/// Whether the final answer to a proof problem denies the claim, or says that it was not proved.
///
/// A restated claim is no denial, even if it is negative: "AB is not parallel to CD". Of a long
/// text, only 4096 bytes at each end are read.
pub fn denies(text: &str) -> bool {
    let boundary = |from: usize| (from..text.len()).find(|&at| text.is_char_boundary(at));
    let head = &text[..boundary(MOST_BYTES).unwrap_or(text.len())];
    let tail = boundary(text.len().saturating_sub(MOST_BYTES).max(1)).filter(|_| head != text);
    [head, tail.map_or("", |start| &text[start..])].into_iter().any(|part| {
        let plain = plain(part);
        let clauses = plain.split(['.', ',', ';', ':', '!', '\n', '。', '，', '；', '：', '！']);
        let stances: Vec<_> = clauses.map(stance).filter(|s| *s != Stance::Nothing).collect();
        stances.contains(&Stance::Denies) || stances.last() == Some(&Stance::CallsFalse)
    })
}

fn stance(clause: &str) -> Stance {
    let words: Vec<&str> = clause.split(|c: char| !c.is_alphanumeric()).collect();
    let words: Vec<&str> = words.into_iter().filter(|word| !word.is_empty()).collect();
    let clause = format!(" {} ", words.join(" "));
    // English phrases match whole words. Chinese has no spaces between words.
    let has = |phrases: &str| {
        phrases.split('|').any(|phrase| match phrase.is_ascii() {
            true => clause.contains(&format!(" {phrase} ")),
            false => clause.contains(phrase),
        })
    };
    if has(CONDITIONS) || has(NO_FAILURES) || has(SUPPOSITIONS) && !has(FAILURES) {
        return Stance::Nothing;
    }
    let mut verdict = clause.trim();
    while let Some(rest) = LEADS.split('|').find_map(|lead| verdict.strip_prefix(lead)) {
        verdict = rest.trim_start();
    }
    let is_verdict = VERDICTS.split('|').any(|listed| listed == verdict);
    if is_verdict || has(FAILURES) || (has(FALSEHOODS) && has(CLAIMS)) {
        Stance::Denies
    } else if has(FALSEHOODS) {
        Stance::CallsFalse
    } else if has(ENDINGS) || (has(SUCCESSES) && has(CLAIMS)) {
        Stance::Affirms
    } else {
        Stance::Nothing
    }
}

/// Lower case, without LaTeX's commands, and with "not" as a word of its own.
fn plain(text: &str) -> String {
    let mut pieces = text.split('\\');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        plain.push(' ');
        plain += piece.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    }
    plain.to_lowercase().replace('’', "'").replace("n't", " not").replace("cannot", "can not")
}

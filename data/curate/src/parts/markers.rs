//! The marks that number a problem's parts, apart from what only looks like one.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use crate::{narrow, pattern};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Numerals {
    Arabic,
    Letters,
    Capitals,
    Roman,
    CapitalRoman,
    Circled,
    Chinese,
    /// Any numeral in a heading such as 【小问 1 详解】, which is never that of a case.
    Heading,
}

/// One reading of a mark. `(i)` has two: the first Roman numeral, and the ninth letter.
#[derive(Clone, Debug)]
pub(super) struct Marker {
    pub span: Range<usize>,
    pub numerals: Numerals,
    /// Counting from 1.
    pub number: usize,
}

const ROMAN: [&str; 12] =
    ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"];

static MARK: LazyLock<Regex> = LazyLock::new(|| {
    let number = "([0-9０-９]{1,2}|[ivxｉｖｘ]{2,4}|[IVXＩＶＸⅠ]{2,4}|[a-zA-Zａ-ｚＡ-ＺⅠ-Ⅻⅰ-ⅻ一二三四五六七八九十])";
    let forms = [
        r"【\s*(?:小问|第)\s*[(（]?N[)）]?\s*(?:小?[问题])?\s*(?:详解|解析|解答)?\s*】",
        r"\b(?:Part|PART|Question)\s+(?:\(N\)|N(?-u:\b))[.:)]?",
        r"第\s*[(（]?N[)）]?\s*小?[问题][:：]?",
        r"问题N[:：]",
        r"\$\(\s*(?:\\(?:mathrm|text)\s*\{\s*)?N[\s}]*\)\$",
        r"[(（]\s*\$(?:\\(?:mathrm|text)\s*\{\s*)?N[\s}]*\$\s*[)）]",
        r"[(（]\s*N\s*[)）]",
        r"([①-⑳⑴-⒇])",
        r"(?m:^)[ \t]*N(?:[)）、]|[.．](?:\s|\p{Han}))",
        r"[.?:;]\s+N\)\s",
    ];
    pattern(&forms.map(|form| form.replace('N', number)).join("|"))
});

/// What makes the mark after it a reference, an argument or a term.
static BEFORE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?:(?i:\b(?:fig(?:ure)?s?|diagrams?|eq(?:uation|n)?s?|formula|table|case|condition|step",
        r"|parts?|questions?|in|from|by|of|to|with|using|use|see|point|options?))\.?\s*",
        r"|(?:图|由|在|根据|同|第|于|式|结合|利用|代入|参照|条件|问题|满足)\s*",
        r"|[=+×÷/^_<>≤≥√]\s*|[A-Za-z0-9α-ω'′\\}-])$",
    ))
});

/// What makes the mark before it a reference, unless that begins a sentence.
static AFTER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^\s*(?:[的中知得式,，.。;；]|可[知得]|所示)"));

/// What joins the references of a list, as in "Figures (1) and (2)".
static JOINT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^\s*(?:[,、和与或及~–-]|and|or|to)?\s*$"));

static FORMULA: LazyLock<Regex> = LazyLock::new(|| pattern(r"\$\$?[^$\n]+\$\$?|\\\(.*?\\\)"));

fn readings(numeral: &str) -> Vec<(Numerals, usize)> {
    use Numerals::*;
    let numeral: &str = &numeral.chars().map(narrow).collect::<String>().replace('Ⅰ', "I");
    if let Ok(number) = numeral.parse() {
        return vec![(Arabic, number)];
    }
    let is_capital = numeral.starts_with(char::is_uppercase);
    let roman = ROMAN.iter().position(|roman| roman.eq_ignore_ascii_case(numeral));
    let mut places = vec![(if is_capital { CapitalRoman } else { Roman }, roman)];
    if let Ok(sign) = numeral.parse::<char>() {
        let alphabets = [
            (Letters, 'a'..='z'),
            (Capitals, 'A'..='Z'),
            (Roman, 'ⅰ'..='ⅻ'),
            (CapitalRoman, 'Ⅰ'..='Ⅻ'),
            (Circled, '①'..='⑳'),
            (Arabic, '⑴'..='⒇'),
        ];
        places.extend(
            alphabets.map(|(numerals, mut signs)| (numerals, signs.position(|c| c == sign))),
        );
        places.push((Chinese, "一二三四五六七八九十".chars().position(|c| c == sign)));
    }
    places.into_iter().filter_map(|(numerals, place)| Some((numerals, place? + 1))).collect()
}

fn begins_a_sentence(before: &str) -> bool {
    let before = before.trim_end_matches([' ', '\t']);
    before.is_empty()
        || before.ends_with(['\n', '\r', '.', '?', ':', ';', '。', '．', '？', '：', '；'])
}

fn is_reference(before: &str, after: &str) -> bool {
    let near = before.char_indices().rev().take(24).take_while(|(_, c)| *c != '\n').last();
    near.is_some_and(|(start, _)| BEFORE.is_match(&before[start..]))
        || (!begins_a_sentence(before) && AFTER.is_match(after))
}

/// Every reading of every mark in a text, in order.
pub(super) fn markers(text: &str) -> Vec<Marker> {
    let formulas: Vec<Range<usize>> = FORMULA.find_iter(text).map(|found| found.range()).collect();
    let is_in_formula = |span: &Range<usize>| {
        let last = formulas.partition_point(|formula| formula.start < span.start);
        last > 0 && span.start < formulas[last - 1].end
    };
    let (mut markers, mut last_reference) = (Vec::new(), None);
    for mark in MARK.captures_iter(text) {
        let mut groups = mark.iter().flatten();
        let (Some(whole), Some(numeral)) = (groups.next(), groups.next()) else { continue };
        // Some forms take in the end of the sentence before, or the first sign after.
        let written = whole.as_str().trim_start_matches(['.', '?', ':', ';']).trim_start();
        let start = whole.end() - written.len();
        let is_open = written.contains(['.', '．']);
        let span =
            start..start + written.trim_end_matches(|c: char| is_open && c.is_alphabetic()).len();
        if written.starts_with('【') {
            let number = readings(numeral.as_str()).into_iter().map(|(_, number)| number).min();
            markers.extend(number.map(|number| Marker {
                span,
                numerals: Numerals::Heading,
                number,
            }));
            continue;
        }
        let is_listed = last_reference.take().is_some_and(|end: usize| {
            !text[end..span.start].contains('\n') && JOINT.is_match(&text[end..span.start])
        });
        if is_listed || is_in_formula(&span) || is_reference(&text[..span.start], &text[span.end..])
        {
            last_reference = Some(span.end);
            continue;
        }
        let read = |(numerals, number)| Marker { span: span.clone(), numerals, number };
        markers.extend(readings(numeral.as_str()).into_iter().map(read));
    }
    markers
}

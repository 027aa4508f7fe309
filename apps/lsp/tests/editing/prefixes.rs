//! Whatever is typed so far, every feature answers.

use geoint_engine::diagnostic::Span;
use geoint_lsp::{Document, completion, diagnostics, hover, navigation, rename};

use crate::common::*;

fn ask_everything(document: &Document, cursor: usize) {
    let text = &document.text;
    let cursor = text.offset(text.position(cursor));
    let within = |inner: Span, outer: Span| {
        assert!(outer.start <= inner.start && inner.end <= outer.end, "{inner:?} in {}", &**text);
        text.slice(inner).len()
    };
    let all = Span { start: 0, end: text.len() };
    if let Some((span, explanation)) = hover::hover(document, &CHECKS, cursor) {
        assert!(within(span, all) > 0 && !explanation.code.is_empty());
    }
    let completion = completion::complete(document, cursor);
    if !completion.offers.is_empty() {
        within(completion.typed, text.line_at(cursor));
    }
    for theorem in navigation::outline(document, &CHECKS) {
        assert!(within(theorem.title, theorem.span) > 0);
        for part in theorem.parts {
            assert!(within(part.title, part.span) > 0 && within(part.span, theorem.span) > 0);
        }
    }
    for remark in diagnostics::remarks(document, &diagnostics::known(document, &CHECKS), false) {
        within(remark.diagnostic.span, all);
    }
    navigation::definitions(document, &CHECKS, cursor);
    navigation::references(document, cursor, true);
    if let Ok(edits) = rename::rename(document, cursor, "fresh") {
        assert!(text.edited(&edits).contains("fresh"));
    }
}

#[test]
fn every_prefix_of_an_example_is_answered() {
    for text in some_examples(1, 12) {
        for end in (0..=text.len()).filter(|&end| text.is_char_boundary(end)) {
            ask_everything(&document(&text[..end]), end);
        }
    }
}

#[test]
fn an_example_with_a_part_cut_out_or_pasted_in_is_answered() {
    let mut random = fastrand::Rng::with_seed(2);
    let scraps = [
        "", "", "(", ")", ":", ":=", "\n", "\r", "²", "𝒜", "\\", "| inr", "bound ", "/-", "`",
        "∃ ", "by ", ";",
    ];
    for text in examples() {
        let cuts: Vec<usize> = text.char_indices().map(|(index, _)| index).collect();
        for _ in 0..20 {
            let first = random.usize(..cuts.len());
            let (start, end) =
                (cuts[first], cuts[(first + random.usize(..12)).min(cuts.len() - 1)]);
            let scrap = scraps[random.usize(..scraps.len())];
            let document = document(&[&text[..start], scrap, &text[end..]].concat());
            ask_everything(&document, start);
            ask_everything(&document, start + scrap.len());
        }
    }
}

#[test]
fn a_text_over_the_limit_is_told_so() {
    let document = document(&PYRAMID.repeat(4000));
    let remarks = diagnostics::remarks(&document, &[], false);
    assert!(remarks[0].diagnostic.message.starts_with("over the limit"));
    ask_everything(&document, 10);
}

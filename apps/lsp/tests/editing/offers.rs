use geoint_lsp::completion::complete;

use crate::common::*;

const START: &str = "theorem t (A B C : Point) (x : ℝ) (abc : Triangle A B C) : x = x := by
  construct M := midpoint A B
  have half : Midpoint M A B := by geo
";

fn labels(text: &str) -> Vec<String> {
    let (document, cursor) = with_cursor(text);
    complete(&document, cursor).offers.into_iter().map(|offer| offer.label).collect()
}

#[test]
fn each_place_is_offered_what_belongs_there() {
    let cases: [(&str, &[&str], &[&str]); 13] = [
        ("  have h : M.‸", &["x", "y"], &["A"]),
        ("  let F := frame A B C M\n  have h : F.co‸", &["coords", "vec"], &["x"]),
        ("  ‸", &["have", "construct", "geo"], &["A", "dist"]),
        ("  ha‸", &["have"], &["half"]),
        (
            "  have h : ‸",
            &["M", "A", "x", "dist", "centroid", "Midpoint"],
            &["half", "midline", "P"],
        ),
        ("  have h : dist A ‸\n  construct N := midpoint A C", &["M"], &["N"]),
        ("  construct N := midpoint A ‸", &["C"], &["N"]),
        ("  have h : x = x := by ‸", &["geo", "exact"], &["have"]),
        ("  have h : x = x := by geo [‸", &["half", "abc", "midline", "midsegment"], &["A", "h"]),
        ("  geo [half,\n    py‸]", &["pythagoras"], &["dist"]),
        ("  exact ‸", &["half", "abc"], &["midline"]),
        (
            "  cases abc with\n  | inl one => geo\n  | inr two => exact ‸",
            &["two", "half"],
            &["one"],
        ),
        ("  geo\ntheorem u (P Q : Point) (h : ‸", &["P", "Point3", "Between"], &["A", "M"]),
    ];
    for (rest, present, absent) in cases {
        let labels = labels(&format!("{START}{rest}"));
        let has = |label: &&str| labels.iter().any(|offered| offered == label);
        assert!(present.iter().all(has) && !absent.iter().any(has), "{rest}: {labels:?}");
    }
}

#[test]
fn nothing_is_offered_for_a_new_name_or_in_a_comment() {
    for rest in [
        "  have ‸",
        "  construct N‸",
        "  -- a ‸",
        "  /- a ‸ -/",
        "  geo\ntheorem u (P ‸",
        "  geo\ntheorem u‸",
    ] {
        assert_eq!(labels(&format!("{START}{rest}")), [""; 0], "{rest}");
    }
}

#[test]
fn a_symbol_takes_the_place_of_its_backslash() {
    let (document, cursor) = with_cursor(&format!("{START}  have h : line A B \\per‸ line"));
    let completion = complete(&document, cursor);
    assert_eq!(document.text.slice(completion.typed), "\\per");
    assert!(completion.offers.iter().any(|offer| (&*offer.label, &*offer.text) == ("\\perp", "⟂")));
    assert!(!labels(&format!("{START}  have h : x = x /\\‸")).contains(&"\\perp".to_owned()));
}

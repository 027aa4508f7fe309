//! The worker means by each word just what Lean means by its notation.

use std::fs;
use std::path::Path;

use geoint_engine::certificate::{export, job};
use geoint_engine::language::{Expr, Sort, Var, Word};
use geoint_verifier::check::pool::Judgement;

use crate::common::{Draft, lean, pool, run};

/// A use of the word in which no two arguments are alike. `next` counts the points used so far.
fn example(word: Word, next: &mut u16) -> Expr {
    let mut argument = |(place, sort): (usize, &Sort)| match sort {
        Sort::Real if word == Word::Pow && place == 1 => Expr::numeral(3u8),
        Sort::Real if word == Word::SomeNumber => Expr::var(Var(8)),
        Sort::Point => {
            *next += 1;
            Expr::var(Var(*next % 8))
        }
        Sort::Line => example(Word::Line, next),
        Sort::Plane => example(Word::Plane, next),
        Sort::Circle => example(Word::Circle, next),
        Sort::Vector => example(Word::Arrow, next),
        Sort::Frame => example(Word::Frame, next),
        Sort::Triple => example(Word::Triple, next),
        Sort::Real => example(Word::Dist, next),
        Sort::Prop if word == Word::ForallNumber => {
            Expr::apply(Word::Le, [Expr::apply(Word::MovingNumber, []), Expr::var(Var(8))])
        }
        Sort::Prop if word.is_binding() && word != Word::SomeNumber && word != Word::SomePoint => {
            Expr::apply(Word::SamePoint, [Expr::apply(Word::Moving, []), Expr::var(Var(0))])
        }
        Sort::Prop => example(Word::Triangle, next),
    };
    Expr::apply(word, word.arguments().iter().enumerate().map(&mut argument).collect::<Vec<_>>())
}

/// Assumes a claim about each word, and concludes the first.
fn draft(point: &str, words: impl Iterator<Item = Word>) -> Draft {
    let mut draft = Draft::new(&format!("(A B C D E F G H : {point}) (x : ℝ)"));
    for word in words {
        let example = example(word, &mut 0);
        let claim = match word.sort() {
            Sort::Prop => example,
            Sort::Point => Expr::apply(Word::SamePoint, [example, draft.term("A")]),
            Sort::Real => Expr::apply(Word::Eq, [example, draft.term("x")]),
            Sort::Vector => {
                Expr::apply(Word::SameVector, [example, self::example(Word::Arrow, &mut 5)])
            }
            Sort::Triple => Expr::apply(Word::SameTriple, [example.clone(), example]),
            // Each is an argument of other words.
            Sort::Line | Sort::Plane | Sort::Circle | Sort::Frame => continue,
        };
        draft.assume("h", claim.clone());
        draft.assume("h", Expr::apply(Word::Not, [claim]));
    }
    draft.assume("h", draft.claim("0 * 1 + 2.5 = 98765432109876543210987654321"));
    draft.conclude("goal", 0);
    draft
}

#[tokio::test]
async fn every_word_is_the_term_that_its_notation_elaborates_to() {
    // The moving point and number occur only under a quantifier.
    let all =
        Word::ALL.iter().copied().filter(|word| ![Word::Moving, Word::MovingNumber].contains(word));
    let flat = [
        Word::OnCircle,
        Word::Tangent,
        Word::Concyclic,
        Word::Abscissa,
        Word::Ordinate,
        Word::Rotate,
        Word::InterCircles,
        Word::PointAt,
        Word::VectorOf,
        Word::Sweep,
        Word::Inclination,
        Word::DirectedAngle,
        Word::SameTurn,
    ];
    let drafts = [
        draft("Point", all.clone().filter(|w| *w != Word::PointInSpace)),
        draft("Point3", all.filter(|w| !flat.contains(w))),
    ];

    let (pool, folder) = (pool(), tempfile::tempdir().unwrap());
    let folder = folder.path();
    for (number, draft) in (1..).zip(&drafts) {
        assert_eq!(draft.judge(&pool).await, Judgement::Accepted);
        let job = job(&draft.obligation, &draft.certificate, 1).unwrap();
        fs::write(folder.join(format!("Solution{number}.words")), &job[4..]).unwrap();
    }
    fs::write(folder.join("Exported.lean"), export(&drafts.map(|d| d.exported("words")))).unwrap();
    run(lean(folder).args(["-o", "Exported.olean", "Exported.lean"])).unwrap();

    let sources = Path::new(env!("CARGO_MANIFEST_DIR")).join("../lean");
    let mut compare = lean(folder);
    compare.arg("--run").arg(sources.join("Tests/Translation.lean"));
    let said = run(compare.args(["Solution1.words", "Solution2.words"]));
    assert_eq!(said.as_deref(), Ok("Solution1.words agrees\nSolution2.words agrees\n"));
}

//! What cannot be read is named with its line, and the rest is still read.

use geoint_tikz::read;

use crate::cases::{assert_none, pictures};

/// Each stands on line 3, between two points that must survive it.
const UNREAD: [(&str, &str); 30] = [
    (r"\draw (A) -- (Q);", "no point is named `Q`"),
    (r"\draw (A) -- (1,\height);", r"`\height` is not defined"),
    (r"\draw (A) -- (1,1)", "the path has no `;`"),
    (r"\draw (A) -- (1,1;", "has no closing `)`"),
    (r"\draw (A) svg {h 10};", "the path is not read from `svg"),
    (r"\coordinate (C) at (1/0,1);", "`1/0` has no value"),
    (r"\coordinate (C) at (rand,1);", "`rand` has no fixed value"),
    (r"\coordinate (C) at (intersection of 0,0--1,0 and 0,1--1,1);", "do not cross"),
    (r"\node (n) at (7,7) {text}; \draw (n.north) -- (A);", "depends on the size of a text"),
    (r"\node at (9,9) {$Z$};", "the label `$Z$` is near no vertex"),
    (r"\node[left] at (A) {$A$}; \node[left] at (9,9) {$A$};", "two points are labelled `A`"),
    (r"\node[diamond, draw, minimum size=2cm] {};", "the shape `diamond` is not read"),
    (r"\node (n) [right=7cm of A] {text};", "the place of `n` depends on its size"),
    (r"\draw[to path={-| (\tikztotarget)}] (7,7) to (8,8);", "`to path` is not read"),
    (r"\tkzDrawCircle[orthogonal from=A](A,A)", "is not read with `orthogonal from=A`"),
    (r"\tkzDefPoint(1,0){a} \tkzInterLC(A,a)(A,a)", "TeX may swap the results"),
    (r"\tkzDefPoint(1,0){a} \tkzInterLC[common=A](A,a)(A,a)", "`common` point is neither result"),
    (r"\input{other.tex}", r"`\input` is not followed"),
    (r"\draw plot file {table.dat};", "needs a file or a program"),
    (r"\begin{axis} \addplot {x}; \end{axis}", "the environment `axis` is not read"),
    (r"\pgfpathmoveto{\pgfpointorigin}", r"`\pgfpathmoveto` is not read"),
    (r"\draw[transform canvas={scale=2}] (A);", "`transform canvas` is not read"),
    (r"\tkzDefRandPointOn[line=A--A] \tkzGetPoint{C}", r"`\tkzDefRandPointOn` is not read"),
    (
        r"\path[name path=a] (0,0) -- (1,0); \path[name intersections={of=a and a, by=X}];",
        "`X` is nowhere",
    ),
    (r"\def\again{\again\again} \again", "nested over 60 deep"),
    (r"\def\grow#1{\grow{#1#1}} \grow{x}", "too much work"),
    (r"\tikzset{s/.style={s,s}} \draw[s] (A);", "nested over 60 deep"),
    (r"\tikzset{declare function={f(\x)=f(\x)+f(\x);}} \draw (0,{f(1)});", "nested over 60 deep"),
    (r"\foreach \i in {1,...,99999999} {}", "over 10,000 turns"),
    (r"\foreach \i in {1,...,9999} \foreach \j in {1,...,9999} {}", "too much work"),
];

#[test]
fn each_is_named_and_the_rest_is_read() {
    assert_none(UNREAD.iter().filter_map(|(line, message)| {
        let [reading] = pictures(&format!(
            "\\begin{{tikzpicture}}\n\\coordinate (A) at (0,0);\n{line}\n\
             \\draw (A) -- (4,0) coordinate (B);\n\\end{{tikzpicture}}"
        ));
        let is_named = reading.faults.iter().any(|f| f.line == 3 && f.message.contains(message));
        let is_right = is_named && reading.segments() == [["A", "B"]];
        (!is_right).then(|| format!("{line}: {:?} {:?}", reading.faults, reading.segments()))
    }));
}

#[test]
fn a_fault_in_a_long_path_or_a_loop_has_its_own_line() {
    let [reading] = pictures(
        "\\draw (0,0)\r\n -- (1,0) % (P)\r\n -- (Q);\r\n\\foreach \\i in {1,2} {\r\n\\oops\r\n}",
    );
    assert_eq!(reading.faults.iter().map(|fault| fault.line).collect::<Vec<_>>(), [3, 5]);
}

#[test]
fn prose_and_quoted_pictures_are_passed_over() {
    let document = read(
        r"\documentclass{article} \setlength{\parindent}{0.1\textwidth} \begin{document} 50\% of $\frac{a}{b}$
          \begin{verbatim} \tikz \draw (0,0) -- (Q); \end{verbatim}
          \iffalse \tikz \draw (Q); \fi % \begin{tikzpicture}
          \begin{center} \tikz \coordinate (A) at (1,2); \end{center} \end{document}",
    );
    assert_eq!((document.pictures.len(), document.faults), (1, vec![]));
    assert_eq!(document.pictures[0].points[0].coordinates, [1.0, 2.0]);
}

#[test]
fn deep_brackets_do_not_overflow_the_stack() {
    for [open, close] in [["(", ")"], ["{", "}"], ["($", "$)"], ["-", ""], ["([shift={", "}]A)"]] {
        let [reading] =
            pictures(&format!("\\tikz \\draw ({}1{},0);", open.repeat(3000), close.repeat(3000)));
        assert!(!reading.faults.is_empty(), "{open}");
    }
}

//! Quadrilaterals, and the pentagon.

use geoint_engine::figure::plane::{Circle, Line, left, midpoint, turn};
use geoint_engine::figure::vector::Vector;

use super::Place::{On, Together};
use super::{Branches, Construction};
use crate::jgex::dice::Dice;

pub(super) const TABLE: &[Construction] = &[
    Construction {
        name: "quadrangle",
        parameters: "ABCD",
        facts: "ncoll abc, ncoll bcd, ncoll cda, ncoll dab",
        english: "$a$b$c$d is a quadrilateral",
        place: Together(|_, dice| if_convex([dice.free::<4>()])),
    },
    Construction {
        name: "pentagon",
        parameters: "ABCDE",
        facts: "ncoll abc, ncoll bcd, ncoll cde, ncoll dea, ncoll eab",
        english: "$a$b$c$d$e is a pentagon",
        place: Together(|_, dice| if_convex([dice.free::<5>()])),
    },
    Construction {
        name: "eq_quadrangle",
        parameters: "ABCD",
        facts: "ncoll abc, ncoll bcd, ncoll cda, ncoll dab, cong dabc",
        english: "$a$b$c$d is a quadrilateral with $a$d = $b$c",
        place: Together(|_, dice| {
            let [a, b, c] = dice.free();
            if_convex([[a, b, c, dice.on(3, Circle::new(a, a + c - b))]])
        }),
    },
    Construction {
        name: "eqdia_quadrangle",
        parameters: "ABCD",
        facts: "ncoll abc, ncoll bcd, ncoll cda, ncoll dab, cong dbac",
        english: "$a$b$c$d is a quadrilateral with $a$c = $b$d",
        place: Together(|_, dice| {
            let [a, b, c] = dice.free();
            if_convex([[a, b, c, dice.on(3, Circle::new(b, b + c - a))]])
        }),
    },
    Construction {
        name: "trapezoid",
        parameters: "ABCD",
        facts: "ncoll abc, para abcd",
        english: "$a$b$c$d is a trapezoid with $a$b parallel to $c$d",
        place: Together(|_, dice| {
            let [a, b, c] = dice.free();
            if_convex([[a, b, c, dice.on(3, Line::along(c, b - a))]])
        }),
    },
    Construction {
        name: "eq_trapezoid",
        parameters: "ABCD",
        facts: "ncoll abc, para dcab, cong dabc",
        english: "$a$b$c$d is an isosceles trapezoid with $a$b parallel to $c$d",
        place: Together(isosceles_trapezoid),
    },
    Construction {
        name: "iso_trapezoid",
        parameters: "ABCD",
        facts: "ncoll abc, para dcab, cong dabc",
        english: "$a$b$c$d is an isosceles trapezoid with $a$b parallel to $c$d",
        place: Together(isosceles_trapezoid),
    },
    Construction {
        name: "iso_trapezoid2",
        parameters: "Xabc",
        facts: "ncoll abc, cong xbac, cong xabc",
        english: "$x completes an isosceles trapezoid with bases $a$b and $c$x",
        place: On(|p| {
            Branches::first(1, [Line::mediator(p[0], p[1]).reflect(p[2]), p[0] + p[1] - p[2]])
        }),
    },
    Construction {
        name: "r_trapezoid",
        parameters: "ABCD",
        facts: "ncoll abc, para abcd, perp abad",
        english: "$a$b$c$d is a trapezoid with $a$b parallel to $c$d and a right angle at $a",
        place: Together(|_, dice| {
            let [a, b, c] = dice.free();
            if_convex([[a, b, c, Line::normal(a, a, b).foot(c)]])
        }),
    },
    Construction {
        name: "parallelogram",
        parameters: "abcX",
        facts: "ncoll abc, para abcx, para axbc, cong abcx, cong axbc",
        english: "$x completes the parallelogram $a$b$c$x",
        place: On(|p| Branches::only(p[0] + p[2] - p[1])),
    },
    Construction {
        name: "test_r25",
        parameters: "ABCDM",
        facts: "ncoll abc, midp mab, midp mcd",
        english: "The segments $a$b and $c$d bisect each other at $m",
        place: Together(|_, dice| {
            let [a, b, c] = dice.free();
            Branches::only([a, b, c, a + b - c, midpoint(a, b)])
        }),
    },
    Construction {
        name: "rectangle",
        parameters: "ABCD",
        facts: "ncoll abc, perp abbc, para abcd, para adbc, perp abad, cong abcd, cong adbc, \
            cong acbd",
        english: "$a$b$c$d is a rectangle",
        place: Together(|_, dice| {
            let [a, b] = dice.free();
            let c = dice.on(2, Line::normal(b, a, b));
            Branches::only([a, b, c, a + c - b])
        }),
    },
    Construction {
        name: "square",
        parameters: "abXY",
        facts: "diff ab, perp abbx, cong abbx, para abxy, para aybx, perp ayyx, cong bxxy, \
            cong xyya, perp axby, cong axby",
        english: "$x and $y complete the square $a$b$x$y",
        place: Together(|p, _| Branches::any(squares(p[0], p[1]))),
    },
    Construction {
        name: "isquare",
        parameters: "ABCD",
        facts: "ncoll abc, perp abbc, cong abbc, para abcd, para adbc, perp addc, cong bccd, \
            cong cdda, perp acbd, cong acbd",
        english: "$a$b$c$d is a square",
        place: Together(|_, dice| {
            let [a, b] = dice.free();
            Branches::any(squares(a, b).map(|[c, d]| [a, b, c, d]))
        }),
    },
];

fn isosceles_trapezoid(_: &[Vector], dice: &Dice) -> Branches<Vec<Vector>> {
    let [a, b, c] = dice.free();
    if_convex([Line::mediator(a, b).reflect(c), a + c - b].map(|d| [a, b, c, d]))
}

/// The other two vertices of each square on AB.
fn squares(a: Vector, b: Vector) -> [[Vector; 2]; 2] {
    [left(b - a), left(a - b)].map(|side| [b + side, a + side])
}

/// Polygons, of which the first is meant if it is convex.
fn if_convex<const N: usize, const M: usize>(polygons: [[Vector; N]; M]) -> Branches<Vec<Vector>> {
    let vertex = |i: usize| polygons[0][i % N];
    let turns_left = |i, k| turn(vertex(i), vertex(i + 1), vertex(i + k)) > 0.0;
    let is_convex = (0..N).all(|i| (2..N).all(|k| turns_left(i, k) == turns_left(0, 2)));
    Branches::first(usize::from(is_convex), polygons)
}

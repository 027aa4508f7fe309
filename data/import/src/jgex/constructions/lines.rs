//! Points that are made with lines, lengths and angles.

use geoint_engine::figure::plane::{Circle, Line, bearing, heading, left, midpoint, turn};

use super::Place::{On, Together};
use super::{Branches, Construction};
use crate::jgex::locus::{Hyperbola, Locus};

pub(super) const TABLE: &[Construction] = &[
    Construction {
        name: "free",
        parameters: "A",
        facts: "",
        english: "$a is any point",
        place: On(|_| Branches::only(Locus::Plane)),
    },
    Construction {
        name: "segment",
        parameters: "AB",
        facts: "diff ab",
        english: "$a$b is a segment",
        place: Together(|_, dice| Branches::only(dice.free::<2>())),
    },
    Construction {
        name: "between",
        parameters: "CAB",
        facts: "between acb",
        english: "$a$b is a segment, and $c lies within it",
        place: Together(|_, dice| {
            let [_, a, b] = dice.free();
            Branches::only([dice.on(0, Locus::Segment(a, b)), a, b])
        }),
    },
    Construction {
        name: "between_bound",
        parameters: "Xab",
        facts: "diff ab, between axb",
        english: "$x lies on segment $a$b",
        place: On(|p| Branches::only(Locus::Segment(p[0], p[1]))),
    },
    Construction {
        name: "on_line",
        parameters: "Xab",
        facts: "diff ab, coll xab",
        english: "$x lies on line $a$b",
        place: On(|p| Branches::only(Line::new(p[0], p[1]))),
    },
    Construction {
        name: "on_opline",
        parameters: "Xab",
        facts: "diff ab, coll xab, between xab",
        english: "$x lies on the extension of $b$a beyond $a",
        place: On(|p| Branches::only(Line::new(p[0], p[1]))),
    },
    Construction {
        name: "on_pline",
        parameters: "Xabc",
        facts: "ncoll abc, para xabc",
        english: "$x lies on the parallel to $b$c through $a",
        place: On(|p| Branches::only(Line::along(p[0], p[2] - p[1]))),
    },
    Construction {
        name: "on_pline0",
        parameters: "Xabc",
        facts: "diff bc, para xabc",
        english: "$x lies on the line through $a in the direction of $b$c",
        place: On(|p| Branches::only(Line::along(p[0], p[2] - p[1]))),
    },
    Construction {
        name: "on_tline",
        parameters: "Xabc",
        facts: "diff bc, perp xabc",
        english: "$x lies on the perpendicular to $b$c through $a",
        place: On(|p| Branches::only(Line::normal(p[0], p[1], p[2]))),
    },
    Construction {
        name: "on_bline",
        parameters: "Xab",
        facts: "diff ab, cong xaxb, eqangle axabbabx",
        english: "$x lies on the perpendicular bisector of $a$b",
        place: On(|p| Branches::only(Line::mediator(p[0], p[1]))),
    },
    Construction {
        name: "on_aline",
        parameters: "Xabcde",
        facts: "ncoll cde, eqangle axabdcde",
        english: "$x makes the directed angle $x$a$b equal to $c$d$e",
        place: On(|p| Branches::only(Line::turned(p[1], p[0], -turn(p[2], p[3], p[4])))),
    },
    Construction {
        name: "on_aline0",
        parameters: "Xabcdefg",
        facts: "diff ab, diff cd, diff ef, diff gx, eqangle abcdefgx",
        english: "$x makes the directed angle from $e$f to $g$x equal to that from $a$b to $c$d",
        place: On(|p| {
            let angle = bearing(p[3] - p[2]) - bearing(p[1] - p[0]);
            Branches::only(Line::along(p[6], heading(bearing(p[5] - p[4]) + angle)))
        }),
    },
    Construction {
        name: "on_aline2",
        parameters: "Xabcde",
        facts: "ncoll cde, eqangle xaxbdcde",
        english: "$x makes the directed angle $a$x$b equal to $c$d$e",
        place: On(|p| Branches::only(Circle::seeing(p[0], p[1], turn(p[2], p[3], p[4])))),
    },
    Construction {
        name: "eqangle2",
        parameters: "Xabc",
        facts: "ncoll abc, eqangle abaxcxcb",
        english: "$x makes the directed angles $b$a$x and $x$c$b equal",
        place: On(|p| Branches::only(Locus::Hyperbola(Hyperbola([p[0], p[1], p[2]])))),
    },
    Construction {
        name: "eqangle3",
        parameters: "Xabdef",
        facts: "ncoll def, diff ab, eqangle xaxbdedf",
        english: "$x makes the directed angle $a$x$b equal to $e$d$f",
        place: On(|p| Branches::only(Circle::seeing(p[0], p[1], turn(p[3], p[2], p[4])))),
    },
    Construction {
        name: "angle_bisector",
        parameters: "Xabc",
        facts: "ncoll abc, eqangle babxbxbc",
        english: "$x lies on the bisector of angle $a$b$c",
        place: On(|p| Branches::first(1, Line::bisectors(p[0], p[1], p[2]))),
    },
    Construction {
        name: "angle_mirror",
        parameters: "Xabc",
        facts: "ncoll abc, eqangle babcbcbx",
        english: "$x lies on the reflection of line $b$a in line $b$c",
        place: On(|p| Branches::only(Line::turned(p[2], p[1], turn(p[0], p[1], p[2])))),
    },
    Construction {
        name: "trisect",
        parameters: "XYabc",
        facts: "ncoll abc, coll xac, coll yac, eqangle babxbxby, eqangle bxbybybc",
        english: "The trisectors of angle $a$b$c meet $a$c at $x and $y, with $x nearer to $a",
        place: Together(|p, _| {
            let feet = |half_turns: f64| {
                let third = (turn(p[0], p[1], p[2]) + half_turns * std::f64::consts::PI) / 3.0;
                [third, 2.0 * third]
                    .map(|by| Line::turned(p[0], p[1], by).cut(Line::new(p[0], p[2])))
            };
            Branches::first(1, [0.0, 1.0, 2.0].map(feet))
        }),
    },
    Construction {
        name: "eqdistance",
        parameters: "Xabc",
        facts: "diff bc, cong xabc",
        english: "$x satisfies $a$x = $b$c",
        place: On(|p| Branches::only(Circle::new(p[0], p[0] + p[2] - p[1]))),
    },
    Construction {
        name: "midpoint",
        parameters: "Xab",
        facts: "diff ab, midp xab",
        english: "$x is the midpoint of $a$b",
        place: On(|p| Branches::only(midpoint(p[0], p[1]))),
    },
    Construction {
        name: "mirror",
        parameters: "Xab",
        facts: "diff ab, midp bax",
        english: "$x is the reflection of $a in $b",
        place: On(|p| Branches::only(p[1] * 2.0 - p[0])),
    },
    Construction {
        name: "trisegment",
        parameters: "XYab",
        facts: "diff ab, coll xab, coll yab, cong xaxy, cong yxyb, between axy, between xyb",
        english: "$x and $y trisect $a$b, with $x nearer to $a",
        place: Together(|p, _| {
            Branches::only([1.0, 2.0].map(|k| p[0] + (p[1] - p[0]) * (k / 3.0)))
        }),
    },
    Construction {
        name: "foot",
        parameters: "Xabc",
        facts: "ncoll abc, perp xabc, coll xbc",
        english: "$x is the foot of the perpendicular from $a to $b$c",
        place: On(|p| Branches::only(Line::new(p[1], p[2]).foot(p[0]))),
    },
    Construction {
        name: "reflect",
        parameters: "Xabc",
        facts: "ncoll abc, cong babx, cong cacx, perp bcax, diff xa",
        english: "$x is the reflection of $a in line $b$c",
        place: On(|p| Branches::only(Line::new(p[1], p[2]).reflect(p[0]))),
    },
    Construction {
        name: "shift",
        parameters: "Xbcd",
        facts: "diff db, cong xbcd, cong xcbd",
        english: "$x is the image of $b under the translation from $d to $c",
        place: On(|p| {
            let image = p[0] + p[1] - p[2];
            Branches::first(1, [image, Line::new(p[0], p[1]).reflect(image)])
        }),
    },
    Construction {
        name: "psquare",
        parameters: "Xab",
        facts: "diff ab, cong xaab, perp xaab",
        english: "$x is the image of $b under a counterclockwise quarter turn about $a",
        place: On(|p| Branches::first(1, [1.0, -1.0].map(|way| p[0] + left(p[1] - p[0]) * way))),
    },
    Construction {
        name: "nsquare",
        parameters: "Xab",
        facts: "diff ab, cong xaab, perp xaab",
        english: "$x is the image of $b under a clockwise quarter turn about $a",
        place: On(|p| Branches::first(1, [-1.0, 1.0].map(|way| p[0] + left(p[1] - p[0]) * way))),
    },
    Construction {
        name: "intersection_ll",
        parameters: "Xabcd",
        facts: "npara abcd, coll xab, coll xcd",
        english: "$x is where lines $a$b and $c$d meet",
        place: On(|p| Branches::only(Line::new(p[0], p[1]).cut(Line::new(p[2], p[3])))),
    },
    Construction {
        name: "intersection_lp",
        parameters: "Xabcmn",
        facts: "npara mnab, ncoll abc, ncoll cmn, coll xab, para cxmn",
        english: "$x is where line $a$b meets the parallel to $m$n through $c",
        place: On(|p| Branches::only(Line::new(p[0], p[1]).cut(Line::along(p[2], p[4] - p[3])))),
    },
    Construction {
        name: "intersection_lt",
        parameters: "Xabcde",
        facts: "ncoll abc, nperp abde, coll xab, perp xcde",
        english: "$x is where line $a$b meets the perpendicular to $d$e through $c",
        place: On(|p| Branches::only(Line::new(p[0], p[1]).cut(Line::normal(p[2], p[3], p[4])))),
    },
    Construction {
        name: "intersection_pp",
        parameters: "Xabcdef",
        facts: "diff ad, npara bcef, para xabc, para xdef",
        english: "$x is where the parallel to $b$c through $a meets the parallel to $e$f through \
            $d",
        place: On(|p| {
            Branches::only(Line::along(p[0], p[2] - p[1]).cut(Line::along(p[3], p[5] - p[4])))
        }),
    },
    Construction {
        name: "intersection_tt",
        parameters: "Xabcdef",
        facts: "diff ad, npara bcef, perp xabc, perp xdef",
        english: "$x is where the perpendicular to $b$c through $a meets the perpendicular to \
            $e$f through $d",
        place: On(|p| {
            Branches::only(Line::normal(p[0], p[1], p[2]).cut(Line::normal(p[3], p[4], p[5])))
        }),
    },
];

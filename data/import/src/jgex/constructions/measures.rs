//! Points that are made to have a given angle, length or ratio.

use geoint_engine::figure::plane::{Circle, Line, bearing, distance, heading};

use super::Place::{AtAngle, AtSize, On};
use super::{Branches, Construction};
use crate::jgex::locus::Locus;

pub(super) const TABLE: &[Construction] = &[
    Construction {
        name: "s_angle",
        parameters: "abX",
        facts: "diff ab, aconst babx",
        english: "$x makes the directed angle $a$b$x equal to #°",
        place: AtAngle(|p, angle| Line::turned(p[0], p[1], angle).into()),
    },
    Construction {
        name: "aconst",
        parameters: "abcX",
        facts: "diff ab, diff cx, aconst abcx",
        english: "$x makes the directed angle from $a$b to $c$x equal to #°",
        place: AtAngle(|p, angle| Line::along(p[2], heading(bearing(p[1] - p[0]) + angle)).into()),
    },
    Construction {
        name: "lconst",
        parameters: "Xa",
        facts: "lconst xa",
        english: "$x satisfies $a$x = #",
        place: AtSize(|p, radius| Circle { centre: p[0], radius }.into()),
    },
    Construction {
        name: "l2const",
        parameters: "Xa",
        facts: "l2const xa",
        english: "$x satisfies $a$x² = #",
        place: AtSize(|p, square| Circle { centre: p[0], radius: square.sqrt() }.into()),
    },
    Construction {
        name: "rconst",
        parameters: "abcX",
        facts: "diff ab, rconst abcx",
        english: "$x satisfies $a$b : $c$x = #",
        place: AtSize(|p, ratio| {
            Circle { centre: p[2], radius: distance(p[0], p[1]) / ratio }.into()
        }),
    },
    Construction {
        name: "r2const",
        parameters: "abcX",
        facts: "diff ab, r2const abcx",
        english: "$x satisfies $a$b² : $c$x² = #",
        place: AtSize(|p, square| {
            Circle { centre: p[2], radius: distance(p[0], p[1]) / square.sqrt() }.into()
        }),
    },
    Construction {
        name: "rconst2",
        parameters: "Xab",
        facts: "diff ab, rconst xaxb",
        english: "$x satisfies $a$x : $b$x = #",
        place: AtSize(|p, ratio| Locus::of_ratio(p[0], p[1], ratio)),
    },
    Construction {
        name: "eqratio",
        parameters: "Xabcdefg",
        facts: "diff ab, diff cd, diff ef, eqratio abcdefgx",
        english: "$x satisfies $a$b : $c$d = $e$f : $g$x",
        place: On(|p| {
            let radius = distance(p[4], p[5]) * distance(p[2], p[3]) / distance(p[0], p[1]);
            Branches::only(Circle { centre: p[6], radius })
        }),
    },
    Construction {
        name: "eqratio6",
        parameters: "Xacefgh",
        facts: "diff ac, diff ef, diff gh, eqratio axcxefgh",
        english: "$x satisfies $a$x : $c$x = $e$f : $g$h",
        place: On(|p| {
            Branches::only(Locus::of_ratio(p[0], p[1], distance(p[2], p[3]) / distance(p[4], p[5])))
        }),
    },
];

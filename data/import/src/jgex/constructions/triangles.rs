//! Triangles and their centres.

use geoint_engine::figure::plane::{
    Circle, Line, barycentre, circumcentre, distance, left, midpoint, orthocentre, side_lengths,
    wedge,
};
use geoint_engine::figure::vector::Vector;

use super::Place::{On, Together};
use super::{Branches, Construction};
use crate::jgex::dice::Dice;

pub(super) const TABLE: &[Construction] = &[
    Construction {
        name: "triangle",
        parameters: "ABC",
        facts: "ncoll abc",
        english: "$a$b$c is a triangle",
        place: Together(|_, dice| Branches::only(dice.free::<3>())),
    },
    Construction {
        name: "iso_triangle",
        parameters: "ABC",
        facts: "ncoll abc, eqangle babccbca, cong abac",
        english: "$a$b$c is a triangle with $a$b = $a$c",
        place: Together(isosceles),
    },
    Construction {
        name: "iso_triangle0",
        parameters: "ABC",
        facts: "ncoll abc, cong abac",
        english: "$a$b$c is a triangle with $a$b = $a$c",
        place: Together(isosceles),
    },
    Construction {
        name: "iso_triangle_vertex",
        parameters: "Xbc",
        facts: "diff bc, cong xbxc",
        english: "$x is equidistant from $b and $c",
        place: On(|p| Branches::only(Line::mediator(p[0], p[1]))),
    },
    Construction {
        name: "iso_triangle_vertex_angle",
        parameters: "Xbc",
        facts: "ncoll xbc, eqangle xbbcbcxc",
        english: "$x makes the angles of triangle $x$b$c at $b and $c equal",
        place: On(|p| Branches::only(Line::mediator(p[0], p[1]))),
    },
    Construction {
        name: "acute_triangle",
        parameters: "ABC",
        facts: "ncoll abc, acute cab, acute abc, acute bca",
        english: "$a$b$c is an acute triangle",
        place: Together(|_, dice| Branches::only(dice.free::<3>())),
    },
    Construction {
        name: "r_triangle",
        parameters: "ABC",
        facts: "ncoll abc, perp abac",
        english: "$a$b$c is a triangle with a right angle at $a",
        place: Together(|_, dice| {
            let [a, b] = dice.free();
            Branches::only([a, b, dice.on(2, Line::normal(a, a, b))])
        }),
    },
    Construction {
        name: "risos",
        parameters: "ABC",
        facts: "ncoll abc, perp abac, cong abac, eqangle babccbca",
        english: "$a$b$c is an isosceles triangle with a right angle at $a",
        place: Together(|_, dice| {
            let [a, b] = dice.free();
            Branches::any([1.0, -1.0].map(|way| [a, b, a + left(b - a) * way]))
        }),
    },
    Construction {
        name: "triangle12",
        parameters: "ABC",
        facts: "ncoll abc, half abac",
        english: "$a$b$c is a triangle in which $a$c is twice $a$b",
        place: Together(|_, dice| {
            let [a, b] = dice.free();
            Branches::only([a, b, dice.on(2, Circle::new(a, b * 2.0 - a))])
        }),
    },
    Construction {
        name: "ieq_triangle",
        parameters: "ABC",
        facts: "ncoll abc, cong abbc, cong bcca, eqangle abaccacb, eqangle cacbbcba",
        english: "$a$b$c is an equilateral triangle",
        place: Together(|_, dice| {
            let [a, b] = dice.free();
            Branches::any(apexes(a, b).map(|c| [a, b, c]))
        }),
    },
    Construction {
        name: "eq_triangle",
        parameters: "Xbc",
        facts: "diff bc, cong xbbc, cong bccx, eqangle bxbccbcx, eqangle xcxbbxbc",
        english: "$x makes triangle $x$b$c equilateral",
        place: On(|p| Branches::any(apexes(p[0], p[1]))),
    },
    Construction {
        name: "simtri",
        parameters: "Rabcpq",
        facts: "ncoll abc, diff pq, simtri abcpqr, eqangle babcqpqr, eqangle cacbrprq",
        english: "$r makes triangle $p$q$r similar to $a$b$c, with the same orientation",
        place: On(|p| Branches::only(similar_vertex(p, [p[3], p[4]], 1.0))),
    },
    Construction {
        name: "simtrir",
        parameters: "Rabcpq",
        facts: "ncoll abc, diff pq, simtri abcpqr, eqangle babcqrqp, eqangle cacbrqrp",
        english: "$r makes triangle $p$q$r similar to $a$b$c, with the opposite orientation",
        place: On(|p| Branches::only(similar_vertex(p, [p[3], p[4]], -1.0))),
    },
    Construction {
        name: "contri",
        parameters: "QRabcp",
        facts: "ncoll abc, contri abcpqr, eqangle babcqpqr, eqangle cacbrprq",
        english: "$q and $r make triangle $p$q$r congruent to $a$b$c, with the same orientation",
        place: Together(|p, dice| congruent_vertices(p, dice, 1.0)),
    },
    Construction {
        name: "contrir",
        parameters: "QRabcp",
        facts: "ncoll abc, contri abcpqr, eqangle babcqrqp, eqangle cacbrqrp",
        english: "$q and $r make triangle $p$q$r congruent to $a$b$c, with the opposite \
            orientation",
        place: Together(|p, dice| congruent_vertices(p, dice, -1.0)),
    },
    Construction {
        name: "orthocenter",
        parameters: "Xabc",
        facts: "ncoll abc, perp xabc, perp xbca, perp xcab",
        english: "$x is the orthocentre of triangle $a$b$c",
        place: On(|p| Branches::only(orthocentre([p[0], p[1], p[2]]))),
    },
    Construction {
        name: "incenter",
        parameters: "Xabc",
        facts: "ncoll abc, eqangle abaxaxac, eqangle cacxcxcb, eqangle bcbxbxba",
        english: "$x is the incentre of triangle $a$b$c",
        place: On(|p| Branches::first(1, tritangent_centres(p, 1.0))),
    },
    Construction {
        name: "excenter",
        parameters: "Xabc",
        facts: "ncoll abc, eqangle abaxaxac, eqangle cacxcxcb, eqangle bcbxbxba",
        english: "$x is the excentre of triangle $a$b$c opposite $a",
        place: On(|p| Branches::first(1, tritangent_centres(p, -1.0))),
    },
    Construction {
        name: "incenter2",
        parameters: "XYZIabc",
        facts: "ncoll abc, eqangle abaiaiac, eqangle cacicicb, eqangle bcbibiba, coll xbc, \
            perp ixbc, coll yca, perp iyca, coll zab, perp izab, cong ixiy, cong iyiz",
        english: "The incircle of triangle $a$b$c has centre $i, and touches $b$c, $c$a and $a$b \
            at $x, $y and $z",
        place: Together(|p, _| with_contacts(p, 1.0)),
    },
    Construction {
        name: "excenter2",
        parameters: "XYZIabc",
        facts: "ncoll abc, eqangle abaiaiac, eqangle cacicicb, eqangle bcbibiba, coll xbc, \
            perp ixbc, coll yca, perp iyca, coll zab, perp izab, cong ixiy, cong iyiz",
        english: "The excircle of triangle $a$b$c opposite $a has centre $i, and touches lines \
            $b$c, $c$a and $a$b at $x, $y and $z",
        place: Together(|p, _| with_contacts(p, -1.0)),
    },
    Construction {
        name: "centroid",
        parameters: "XYZIabc",
        facts: "ncoll abc, midp xbc, midp yca, midp zab, coll axi, coll byi, coll czi",
        english: "The medians $a$x, $b$y and $c$z of triangle $a$b$c meet at $i",
        place: Together(|p, _| {
            let [x, y, z] = sides(p).map(|[a, b]| midpoint(a, b));
            Branches::only([x, y, z, (x + y + z) * (1.0 / 3.0)])
        }),
    },
    Construction {
        name: "ninepoints",
        parameters: "XYZIabc",
        facts: "ncoll abc, midp xbc, midp yca, midp zab, cong ixiy, cong iyiz",
        english: "$x, $y and $z are the midpoints of $b$c, $c$a and $a$b, and $i is the centre \
            of the circle through them",
        place: Together(|p, _| {
            let [x, y, z] = sides(p).map(|[a, b]| midpoint(a, b));
            Branches::only([x, y, z, circumcentre([x, y, z])])
        }),
    },
    Construction {
        name: "3peq",
        parameters: "XYZabc",
        facts: "ncoll abc, coll zbc, coll xab, coll yac, coll xyz, cong zxzy, diff xy",
        english: "$x, $y and $z lie on lines $a$b, $a$c and $b$c, and $z is the midpoint of $x$y",
        place: Together(|p, dice| {
            let z = dice.on(2, Line::new(p[1], p[2]));
            let x = Line::along(z * 2.0 - p[2], p[2] - p[0]).cut(Line::new(p[0], p[1]));
            Branches::only([x, z * 2.0 - x, z])
        }),
    },
];

fn isosceles(_: &[Vector], dice: &Dice) -> Branches<Vec<Vector>> {
    let [a, b] = dice.free();
    Branches::only([a, b, dice.on(2, Circle::new(a, b))])
}

/// The point R for which PQR is similar to ABC: turning the same way if `side` is 1, and the other
/// way if it is −1.
fn similar_vertex(triangle: &[Vector], [p, q]: [Vector; 2], side: f64) -> Vector {
    let (base, arm) = (triangle[1] - triangle[0], triangle[2] - triangle[0]);
    p + ((q - p) * base.dot(arm) + left(q - p) * (side * wedge(base, arm))) * base.dot(base).recip()
}

/// Points Q and R for which PQR is congruent to ABC, given A, B, C and P.
fn congruent_vertices(known: &[Vector], dice: &Dice, side: f64) -> Branches<Vec<Vector>> {
    let q = dice.on(0, Circle { centre: known[3], radius: distance(known[0], known[1]) });
    Branches::only([q, similar_vertex(known, [known[3], q], side)])
}

/// The side that faces each vertex.
fn sides(triangle: &[Vector]) -> [[Vector; 2]; 3] {
    [[1, 2], [2, 0], [0, 1]].map(|ends| ends.map(|end| triangle[end]))
}

/// The third vertices of the equilateral triangles on AB.
fn apexes(a: Vector, b: Vector) -> [Vector; 2] {
    [0.5, -0.5].map(|half| midpoint(a, b) + left(b - a) * (half * 3f64.sqrt()))
}

/// The incentre and the excentres. First is the one whose weight at the first vertex has this sign.
fn tritangent_centres(triangle: &[Vector], sign: f64) -> [Vector; 4] {
    let triangle = [triangle[0], triangle[1], triangle[2]];
    let [a, b, c] = side_lengths(triangle);
    [[sign * a, b, c], [-sign * a, b, c], [a, -b, c], [a, b, -c]]
        .map(|weights| barycentre(triangle, weights))
}

/// Each of the [`tritangent_centres`], after the points at which its circle touches the sides.
fn with_contacts(triangle: &[Vector], sign: f64) -> Branches<Vec<Vector>> {
    let contacts = |centre| {
        let [x, y, z] = sides(triangle).map(|[a, b]| Line::new(a, b).foot(centre));
        [x, y, z, centre]
    };
    Branches::first(1, tritangent_centres(triangle, sign).map(contacts))
}

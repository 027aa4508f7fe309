//! Keys are equal for all spellings of a statement, and for no others.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use geoint_curation::{Key, Numbers, identity, key_of_record, read_statement, shape};
use geoint_verifier::record::{Kind, Record};

fn keys(text: &str) -> (Key, Key) {
    let statement = read_statement(text).unwrap_or_else(|fault| panic!("{text}: {fault:?}"));
    (shape(&statement), identity(&statement))
}

/// A statement in the points `P0`, `P1` and so on, with its points and hypotheses shuffled.
fn disguised(rng: &mut Rng, count: usize, sort: &str, claims: &[String], goal: &str) -> String {
    let mut names: Vec<String> = (0..count).map(|n| format!("Q{n}")).collect();
    let binder = format!("({} : {sort})", names.join(" "));
    rng.shuffle(&mut names);
    let mut claims = claims.to_vec();
    rng.shuffle(&mut claims);
    let given = claims.iter().enumerate().map(|(n, claim)| format!("(h{n} : {claim} ) "));
    let body = given.collect::<String>() + ": " + goal;
    let renamed = |word: &str| match word.strip_prefix('P').and_then(|n| n.parse::<usize>().ok()) {
        Some(n) => names[n].clone(),
        None => word.to_owned(),
    };
    format!("{binder} {}", body.split(' ').map(renamed).collect::<Vec<_>>().join(" "))
}

/// A graph, as a statement that its edges have length 1.
fn graph(rng: &mut Rng, count: usize, edges: &[(usize, usize)]) -> Key {
    let claim = |&(a, b): &(usize, usize)| match rng.bool() {
        true => format!("dist P{a} P{b} = 1"),
        false => format!("1 = dist P{b} P{a}"),
    };
    let claims: Vec<String> = edges.iter().map(claim).collect();
    keys(&disguised(rng, count, "Point", &claims, "0 < 1")).1
}

fn pairs(count: usize, joins: impl Fn(usize, usize) -> bool) -> Vec<(usize, usize)> {
    let all = (0..count).flat_map(|a| (0..a).map(move |b| (a, b)));
    all.filter(|&(a, b)| joins(a, b)).collect()
}

#[test]
fn the_graphs_on_five_points_have_34_keys() {
    let (mut rng, all) = (Rng::with_seed(1), pairs(5, |_, _| true));
    let chosen = |bits: usize| -> Vec<_> {
        all.iter().enumerate().filter(|(n, _)| bits >> n & 1 == 1).map(|(_, &e)| e).collect()
    };
    let keys: HashSet<Key> = (0..1024).map(|bits| graph(&mut rng, 5, &chosen(bits))).collect();
    assert_eq!(keys.len(), 34);
}

#[test]
fn regular_graphs_that_colours_cannot_tell_apart_each_have_one_key() {
    let rings = |sizes: &[usize]| -> Vec<(usize, usize)> {
        let starts = sizes.iter().scan(0, |at, &n| Some((std::mem::replace(at, *at + n), n)));
        starts.flat_map(|(at, n)| (0..n).map(move |i| (at + i, at + (i + 1) % n))).collect()
    };
    let step = |a: usize, b: usize| ((a / 4 + 4 - b / 4) % 4, (a + 16 - b) % 4);
    let rook = pairs(16, |a, b| a / 4 == b / 4 || a % 4 == b % 4);
    let shrikhande =
        pairs(16, |a, b| matches!(step(a, b), (0, 1 | 3) | (1 | 3, 0) | (1, 1) | (3, 3)));
    let beside = |one: &[(usize, usize)], other: &[(usize, usize)]| -> Vec<_> {
        one.iter().copied().chain(other.iter().map(|(a, b)| (a + 16, b + 16))).collect()
    };
    let graphs = [
        rings(&[12]),
        rings(&[6, 6]),
        rings(&[3, 3, 6]),
        rings(&[3, 4, 5]),
        rings(&[3, 3, 3, 4, 4, 5, 6, 6]),
        beside(&rook, &shrikhande),
        beside(&rook, &rook),
        rook,
        shrikhande,
        pairs(14, |_, _| true),
        pairs(32, |a, b| (a ^ b).is_power_of_two()),
        pairs(32, |a, b| a / 2 == b / 2),
    ];
    let (mut rng, mut owners) = (Rng::with_seed(2), HashMap::new());
    for (place, edges) in graphs.iter().enumerate() {
        let count = edges.iter().map(|&(a, b)| a.max(b) + 1).max().unwrap();
        for _ in 0..3 {
            assert_eq!(*owners.entry(graph(&mut rng, count, edges)).or_insert(place), place);
        }
        assert_eq!(owners.len(), place + 1, "graph {place} has several keys");
    }
}

/// Spellings of one claim, about the points `a` to `h` and the number `n`.
const SPELLINGS: [&[&str]; 12] = [
    &["∠ a b c = n°", "n° = ∠ c b a"],
    &["Midpoint a b c", "Midpoint a c b"],
    &["line a b ⟂ plane c d e", "plane e d c ⟂ line b a"],
    &["dist a b + dist c d + n = dist e f", "dist f e = n + (dist d c + dist a b )"],
    &["Rhombus a b c d", "Rhombus b a d c", "Rhombus c d a b"],
    &["Cube a b c d e f g h", "Cube e f g h a b c d", "Cube a d h e b c g f"],
    &["△ a b c ∼ △ d e f", "△ e d f ∼ △ b a c"],
    &["Equilateral a b c", "Equilateral b a c", "Equilateral c a b"],
    &["Regular a b c d e f", "Regular c b a f e d", "Regular b c d e f a"],
    &["d = centroid a b c", "centroid c a b = d"],
    &["RightPrism a b c d e f", "RightPrism e f d b c a", "RightPrism a c b d f e"],
    &["dist a b < n ∧ a ∈ segment c d", "a ∈ segment d c ∧ n > dist b a"],
];

#[test]
fn random_statements_keep_their_keys_in_any_spelling() {
    let (mut rng, mut shapes) = (Rng::with_seed(3), HashSet::new());
    for _ in 0..200 {
        let mut draw = |_| {
            let mut points: Vec<usize> = (0..9).collect();
            rng.shuffle(&mut points);
            (rng.choice(SPELLINGS).unwrap(), points, rng.u8(1..90))
        };
        let facts: Vec<_> = (0..5).map(&mut draw).collect();
        let mut spelled = |added: u8| {
            let mut claims = Vec::new();
            for (spellings, points, number) in &facts {
                let word = |word: &str| match word.as_bytes() {
                    [letter @ b'a'..=b'h'] => format!("P{}", points[usize::from(letter - b'a')]),
                    [b'n', ..] => word.replace('n', &(number + added).to_string()),
                    _ => word.to_owned(),
                };
                let words = rng.choice(*spellings).unwrap().split(' ').map(word);
                claims.push(words.collect::<Vec<_>>().join(" "));
            }
            keys(&disguised(&mut rng, 9, "Point3", &claims[1..], &claims[0]))
        };
        let (first, second, renumbered) = (spelled(0), spelled(0), spelled(7));
        assert_eq!(first, second, "{facts:?}");
        assert_eq!(first.0, renumbered.0, "{facts:?}");
        let has_number = facts.iter().any(|f| f.0[0].contains(" n ") || f.0[0].contains("n°"));
        assert_eq!(first.1 != renumbered.1, has_number, "{facts:?}");
        shapes.insert(first.0);
    }
    assert_eq!(shapes.len(), 200);
}

#[test]
fn what_each_key_ignores() {
    let of = |rest: &str| keys(&format!("(A B C D E : Point) (x : ℝ) {rest}"));
    let convex = "(h : Convex A B C D E) (k : dist A B = 1) : area A B C D E = answer(_)";
    let turned = "(h : Convex C B A E D) (k : dist A B = 1) : area C B A E D = answer(_)";
    let table = [
        (": dist A B = 1.5", ": dist A B = 3 / 2", true, true),
        (": dist A B = 2 * √3", ": dist A B = 5", true, false),
        (": dist A B = 2 * x - 3", ": dist A B = 1 + x * 4", true, false),
        (": dist A B = answer(7)", ": dist A B = answer(_)", true, true),
        (": dist A B ∈ answer({5, 11})", ": dist A B ∈ answer(_)", true, true),
        ("(h : A ≠ B ∧ B ≠ C) : x = 1", "(h : C ≠ B) (k : B ≠ A) (l : A ≠ B) : x = 1", true, true),
        (convex, turned, true, true),
        (": x ^ 2 = 4", ": x ^ 3 = 4", false, false),
        (": x < 4", ": 4 < x", false, false),
        ("(h : Between A B C) : dist A B = 1", "(h : Between A B C) : dist A C = 1", false, false),
        ("(h : Square A B C D) : A ≠ B", "(h : Square A C B D) : A ≠ B", false, false),
        ("(h : A ≠ B) : x = 1", "(h : x = 1) : A ≠ B", false, false),
    ];
    for (one, other, same_shape, same_identity) in table {
        let (a, b) = (of(one), of(other));
        assert_eq!((a.0 == b.0, a.1 == b.1), (same_shape, same_identity), "{one} | {other}");
    }
    assert_ne!(keys("(A B : Point) : A ≠ B"), keys("(A B : Point3) : A ≠ B"));
}

#[test]
fn prose_is_compared_up_to_names_and_numbers() {
    let of = |text: &str| {
        let record = Record { text: Some(text.to_owned()), ..Record::new("a", Kind::Answer) };
        [Numbers::Ignored, Numbers::Kept].map(|numbers| key_of_record(&record, numbers))
    };
    let table = [
        ("A rod AB is 4. Find $AM$.", "a rod  PQ is 4, find PN", [true, true]),
        ("In △ABC, AB = 4. Find BC.", "In △XYZ, XY=2.5. Find YZ.", [true, false]),
        ("In △ABC, AB = 4. Find BC.", "In △ABC, AB = 4. Find AC.", [false, false]),
        ("在△ABC中，AB＝4，求BC。", "在△DEF中, DE=4, 求EF.", [true, true]),
    ];
    for (one, other, expected) in table {
        let (a, b) = (of(one), of(other));
        assert_eq!([a[0] == b[0], a[1] == b[1]], expected, "{one} | {other}");
    }
}

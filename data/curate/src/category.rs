//! The paper's eight categories, and which of them a problem belongs to.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use geoint_engine::language::{
    DerivedDrawing, Drawing, Expr, Space, Statement, Var, Word, Written,
};
use geoint_verifier::record::Record;
use regex::Regex;
use serde::{Deserialize, Serialize};

use crate::{narrow, pattern, read_statement};

/// A problem's topic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Category {
    /// Triangles.
    Triangle,
    /// Quadrilaterals.
    Quadrilateral,
    /// Circles, arcs and sectors.
    Circle,
    /// Only lines and the angles between them.
    IntersectingParallelLines,
    /// Polygons of five sides or more, segments, and whatever fits nowhere else.
    GeometricFigures,
    /// How circles and lines lie to one another, or lines and planes that are part of no solid.
    PositionalRelationship,
    /// Solids, and measures in space.
    SolidGeometry,
    /// Coordinates and graphs.
    Function,
}

use Category::*;

/// Patterns that each mark a category. The first that matches decides.
struct Signs(Vec<(Category, Regex)>);

impl Signs {
    fn new(signs: &[(Category, &str)]) -> Signs {
        Signs(signs.iter().map(|&(category, sign)| (category, pattern(sign))).collect())
    }

    fn find(&self, text: &str) -> Option<Category> {
        self.0.iter().find(|(_, sign)| sign.is_match(text)).map(|(category, _)| *category)
    }
}

/// Coordinates as they are typed: `K (0, -12)`, `\vec{a} = (1, m)` and `the point (2, 3)`.
fn coordinates() -> String {
    let number = r"(?:[a-z]?(?:[-+−0-9/.\s{}^_√π]|\\[a-z]+))*[a-z]?";
    let owner = r"(?:^|[^A-Za-z])[A-Z](?:_\{?[0-9]\}?|['′}])*|=|(?i:\b(?:points?|at|through|vertices))|[点过]";
    format!(r"(?:{owner})[\s$]*(?:\\left)?\({number},{number}\)")
}

/// A line or curve that is given by an equation in x or y: `the line y = 2x`, `圆 C: x^2 + y^2 = 5`.
/// An equation alone is no sign, since x and y may be lengths or angles.
fn equation() -> String {
    let terms = r"(?:(?:[A-Z]|[a-z]{0,2})(?:[-+−0-9\s${}()^_:²]|\\[a-z]+))*";
    let curve = r"(?i:\b(?:lines?|curves?|circles?|equations?))|[直曲]线|圆|方程[为是]?";
    format!(r"(?:{curve}){terms}[a-z]?[xy]{terms}[a-z]?=")
}

static PROSE: LazyLock<Signs> = LazyLock::new(|| {
    Signs::new(&[
        (
            SolidGeometry,
            r"(?i)\b(?:pyramid|prism|cube|cuboid|tetrahedr|octahedr|polyhedr|parallelepiped|sphere|cylind|cone\b|frustum|dihedral|volume|surface area|solid\b)|棱|正方体|长方体|面体|几何体|球[的面心体]|圆[柱锥台]|二面角|体积|表面积|三视图",
        ),
        (
            Function,
            r"(?i)\b(?:(?:linear|quadratic|proportion(?:al)?) function|function \$?[fgy]\b|parabola|hyperbola|ellipse|coordinate|[xy]\$?[- ]axis|origin\b|complex plane|slope of (?:the )?line|graph of)|(?:^|[^角])函数|抛物线|双曲线|椭圆|坐标|[xy]\$?\s*轴|斜率|象限|复平面|参数方程|准线|离心率",
        ),
        (Function, &coordinates()),
        (Function, &equation()),
        (
            PositionalRelationship,
            r"(?i:position(?:al)? relation|relative position|skew lines|(?:ex|in)ternally tangent|tangent (?:ex|in)ternally|\bplanes\b)|\b[Pp]lane \$?(?:[A-Z]{3}|[αβγ]|\\alpha|\\beta)|位置关系|异面|[两三]个(?:不同的?|不重合的)?平面|[为是]平面[,.。]|共面|线面|两圆|相离|平面\s*\$?(?:[A-Z]{3}|[αβγ]|\\alpha|\\beta)",
        ),
        (
            Circle,
            r"(?i)circle|\b(?:chord|arcs?\b|sector|radius|radii|diameter|circumference|(?:con)?cyclic|tangent to|secant)|[⊙☉⨀圆弧]|\\odot|\\widehat|[^正余]弦|扇形|切线|[直半]径",
        ),
        (
            GeometricFigures,
            r"(?i)\b(?:polygon|(?:pent|hex|hept|oct|non|dec|dodec)agon)|[五六七八九十多n]边形",
        ),
        (
            Quadrilateral,
            r"(?i:\b(?:quadrilateral|parallelogram|rectang|rhomb|trapez|kite|square\b(?:$|[.,]| \$?(?-i:[A-Z]{4})\b))|\b(?:a|the|in) square (?:[^r]|r[^o]))|四边形|矩形|长方形|正方形|菱形|梯形|[▱□▭]|对角线|\bdiagonals?\b|\\(?:square|Box)\b|\\parallelogram",
        ),
        (Triangle, r"(?i)triangle|hypotenuse|isosceles|equilateral|[△∆]|三角|斜边"),
        (
            IntersectingParallelLines,
            r"(?i)parallel|transversal|intersect|perpendicular|vertical angles|[∥⊥⟂]|//|\\perp|平行|相交|垂直|对顶角|同位角|内错角",
        ),
    ])
});

impl Category {
    /// The eight categories.
    pub const ALL: [Category; 8] = [
        Triangle,
        Quadrilateral,
        Circle,
        IntersectingParallelLines,
        GeometricFigures,
        PositionalRelationship,
        SolidGeometry,
        Function,
    ];

    /// What a record's `category` holds.
    pub fn as_str(self) -> &'static str {
        match self {
            Triangle => "triangle",
            Quadrilateral => "quadrilateral",
            Circle => "circle",
            IntersectingParallelLines => "intersecting_parallel_lines",
            GeometricFigures => "geometric_figures",
            PositionalRelationship => "positional_relationship",
            SolidGeometry => "solid_geometry",
            Function => "function",
        }
    }

    /// A record's category, judged by its statement or else by its text. It is `None` if neither
    /// gives a sign.
    pub fn of(record: &Record) -> Option<Category> {
        let by_text = || Category::of_text(record.text.as_deref()?);
        let Some(statement) = record.statement.as_deref().and_then(|s| read_statement(s).ok())
        else {
            return by_text();
        };
        let named = match statement.space {
            Space::Solid => Some(in_space(&statement)),
            Space::Plane if statement.has_coordinates() => Some(Function),
            Space::Plane => named_in_plane(&statement),
        };
        // Nearly any text speaks of lines, so that says less than the statement does.
        let named = named.or_else(|| by_text().filter(|&found| found != IntersectingParallelLines));
        named.or_else(|| Some(measured_in_plane(&statement)))
    }

    /// The category that the words of a problem suggest, in English or Chinese.
    pub fn of_text(text: &str) -> Option<Category> {
        PROSE.find(&text.chars().map(narrow).collect::<String>())
    }
}

fn claims(statement: &Statement) -> impl Iterator<Item = &Expr> {
    statement.hypotheses.iter().map(|h| &h.claim.expr).chain([&statement.goal.expr])
}

fn mentions(statement: &Statement, words: &[Word]) -> bool {
    claims(statement).any(|claim| claim.has(|word| words.contains(&word)))
}

fn in_space(statement: &Statement) -> Category {
    use Word::*;
    let bodies = [Cube, Cuboid, Coplanar, Convex, Parallelogram, Rectangle, Rhombus, Square];
    let is_measured = claims(statement).any(|claim| claim.has(|word| matches!(word, Eq | Rounds)));
    if is_measured || mentions(statement, &bodies) { SolidGeometry } else { PositionalRelationship }
}

/// The category that one part of a plane statement points to, if it names a figure.
fn named_by(part: &Expr) -> Option<Category> {
    let derived = part.written().and_then(|written| match written.drawing()? {
        (DerivedDrawing::Circles, parts) if parts.len() > 2 => Some(PositionalRelationship),
        (DerivedDrawing::Polygon, _) => Some(GeometricFigures),
        _ => None,
    });
    let by_form = part.written().and_then(|Written { word, operands }| {
        let is_round = |token| matches!(token, "circle" | "arc" | "sector" | "c");
        let is_polygon = word.name == "perimeter" && operands.len() > 4;
        let round = word.form.split([' ', '(', ')']).any(is_round).then_some(Circle);
        round.or(is_polygon.then_some(GeometricFigures))
    });
    let core = part.word().and_then(|word| match (word.drawing(), word.arguments().len()) {
        (Drawing::Circle | Drawing::Circumcircle | Drawing::Arc, _) => Some(Circle),
        (Drawing::Polygon, 4) => Some(Quadrilateral),
        (Drawing::Polygon | Drawing::Triangles, _) => Some(Triangle),
        _ => None,
    });
    derived.or(by_form).or(core)
}

/// By the figures that a statement names.
fn named_in_plane(statement: &Statement) -> Option<Category> {
    let mut named = Vec::new();
    claims(statement).for_each(|claim| claim.walk(&mut |part| named.extend(named_by(part))));
    let goal = &statement.goal.expr;
    if goal.written().map_or(goal.word() == Some(Word::Tangent), |w| w.word.name == "Tangent") {
        named.push(PositionalRelationship);
    }
    let by_precedence = [PositionalRelationship, Circle, GeometricFigures, Quadrilateral, Triangle];
    by_precedence.into_iter().find(|category| named.contains(category))
}

/// Whether the segments that a statement speaks of close a triangle.
fn has_triangle(statement: &Statement) -> bool {
    let mut runs: Vec<Vec<Var>> = Vec::new();
    let mut note = |part: &Expr| match (part.word(), &part.variables()[..]) {
        (Some(Word::Dist | Word::Line | Word::Between | Word::Midpoint), run) => {
            runs.push(run.to_vec());
        }
        (Some(Word::Angle), &[a, b, c]) => runs.extend([vec![a, b], vec![b, c]]),
        _ => {}
    };
    claims(statement).for_each(|claim| claim.walk(&mut note));
    let in_line = |points: &[Var]| runs.iter().any(|run| points.iter().all(|p| run.contains(p)));
    let points = || (0..statement.variables.len()).map(|place| Var(place as u16));
    let closes =
        |a, b| points().any(|c| in_line(&[a, c]) && in_line(&[b, c]) && !in_line(&[a, b, c]));
    points().any(|a| points().any(|b| a < b && in_line(&[a, b]) && closes(a, b)))
}

/// By what is measured, where no figure is named.
fn measured_in_plane(statement: &Statement) -> Category {
    let has = |words| mentions(statement, words);
    let has_directions = has(&[Word::Angle, Word::AngleOfLines, Word::Line]);
    if has(&[Word::ParallelLines]) && !has(&[Word::Dist]) {
        IntersectingParallelLines
    } else if !has_directions && has(&[Word::Between, Word::Midpoint]) {
        GeometricFigures
    } else if has_triangle(statement) {
        Triangle
    } else if has_directions {
        IntersectingParallelLines
    } else {
        GeometricFigures
    }
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// Case, spaces, hyphens and an "and" make no difference.
impl FromStr for Category {
    type Err = String;

    fn from_str(name: &str) -> Result<Category, String> {
        let lower = name.to_lowercase();
        let words = lower.split(|c: char| !c.is_alphanumeric());
        let words: Vec<&str> = words.filter(|word| !matches!(*word, "" | "and")).collect();
        Category::ALL.into_iter().find(|known| known.as_str() == words.join("_")).ok_or_else(|| {
            format!("{name:?} is not one of {}", Category::ALL.map(Category::as_str).join(", "))
        })
    }
}

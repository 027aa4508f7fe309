//! Works a problem out in one frame: the coordinates of its points, and then what is asked.
//!
//! The checker does the algebra. The worksheet reads from its table of equations what is known of
//! each coordinate, and writes that down as a line, with unknowns in it if need be. Each such line
//! lets the checker turn more of the hypotheses into equations.

use super::frames::{Perpendicular, Plan};
use super::measures::{computed, parts, planes};
use super::triples::Triple;
use super::writing::numbered;
use crate::algebra::{Atom, Poly};
use crate::check::Verdict;
use crate::deduce::Search;
use crate::language::{Action, Claim, Expr, Sort, Tactic, Var, Variable, Word};
use crate::solve::analytic::milestones::squared;
use crate::solve::analytic::notebook::Notebook;
use crate::solve::answers::{self, Question};
use crate::solve::numbers::written_in;
use crate::solve::{Found, Solver, apply};

/// A coordinate with more terms than this is written as an unknown of its own.
const LONGEST: usize = 4;

/// The most unknowns whose values are sought in one round.
const MOST_UNKNOWNS: usize = 6;

/// What a line may use.
#[derive(Clone, Copy)]
pub(super) enum By {
    Routine,
    Theorem(&'static str),
    AnyTheorem,
}

pub(super) struct Worksheet<'a> {
    pub solver: &'a Solver<'a>,
    pub notebook: Notebook,
    pub frame: Expr,
    /// The segment on the x-axis. Where a problem gives no length, coordinates are multiples of it.
    pub unit: Expr,
    /// The points whose coordinates have been written.
    placed: Vec<Expr>,
    /// The claims that have been put to the checker, whether it took them or not.
    tried: Vec<Expr>,
    /// For each line, the variables that its proof speaks of.
    pub speaks_of: Vec<Vec<Var>>,
    /// Whether it takes no conditional line, and stops once it has done the solver's `work` in all.
    is_exact: bool,
    spent: u64,
}

impl<'a> Worksheet<'a> {
    /// An empty worksheet, whose lines may read nothing from the figure.
    pub fn new(solver: &'a Solver, frame: &Expr) -> Worksheet<'a> {
        Worksheet {
            solver,
            notebook: Notebook::new(solver.problem, solver.statement.clone()),
            frame: frame.clone(),
            unit: Expr::apply(Word::Dist, frame.arguments()[..2].to_vec()),
            placed: Vec::new(),
            tried: Vec::new(),
            speaks_of: Vec::new(),
            is_exact: true,
            spent: 0,
        }
    }

    /// Constructs a frame, and shows that its axes are perpendicular.
    pub fn in_frame(solver: &'a Solver, plan: &Plan) -> Option<Worksheet<'a>> {
        let Plan { origin, x, others, .. } = plan;
        let mut sheet = Worksheet::new(solver, &apply(Word::Frame, [origin, x, x, x]));
        sheet.is_exact = false;
        let y = sheet.axis(origin, &others[0], ["G", "Y"])?;
        let z = sheet.axis(origin, &others[1], ["H", "Z"])?;
        sheet.frame = apply(Word::Frame, [origin, x, &y, &z]);
        sheet.add(Action::Let(sheet.frame.clone()))?;
        let is_orthogonal = apply(Word::Orthogonal, [&sheet.frame]);
        sheet.search().look_at(&is_orthogonal);
        (sheet.search().has_fact(&is_orthogonal) || sheet.have(&is_orthogonal, By::AnyTheorem))
            .then_some(sheet)
    }

    /// A point of the axis that has the direction of a perpendicular. It constructs what is missing,
    /// with these names for the foot and the point.
    fn axis(&mut self, origin: &Expr, direction: &Perpendicular, names: [&str; 2]) -> Option<Expr> {
        let is_upright = direction.claim().is_some_and(|claim| {
            self.search().look_at(&claim);
            self.search().has_fact(&claim) || self.have(&claim, By::AnyTheorem)
        });
        let foot = match direction.foot.clone().filter(|_| is_upright) {
            Some(foot) if foot == *origin => return Some(direction.top.clone()),
            Some(foot) => foot,
            None => self.construct(names[0], direction.dropped())?,
        };
        self.construct(names[1], apply(Word::Translate, [origin, &foot, &direction.top]))
    }

    fn construct(&mut self, letter: &str, definition: Expr) -> Option<Expr> {
        self.solver.constructions.then_some(())?;
        let (name, variables) =
            (self.solver.fresh(numbered(letter)), &mut self.notebook.solution.variables);
        let var = Var(variables.len() as u16);
        let (definition, span) = (Some(definition), Default::default());
        variables.push(Variable { name, sort: Sort::Point, definition, span });
        self.add(Action::Construct(var)).map(|()| Expr::var(var))
    }

    pub fn search(&mut self) -> &mut Search {
        self.notebook.bookmark.search()
    }

    /// The notebook with one more line and its verdict, if the checker takes it while there is time.
    fn attempt(&mut self, action: Action) -> Option<(Notebook, Verdict)> {
        if (self.solver.out_of_time)() || self.is_exact && self.spent > self.solver.work {
            return None;
        }
        let longer = self.notebook.followed_by(action, &mut self.spent);
        longer.filter(|(_, verdict)| *verdict == Verdict::Proved || !self.is_exact)
    }

    fn keep(&mut self, notebook: Notebook) {
        let uses = notebook.bookmark.last().and_then(|finding| finding.outcome.as_ref().ok());
        self.speaks_of.push(uses.into_iter().flat_map(|uses| uses.variables.clone()).collect());
        self.notebook = notebook;
    }

    fn add(&mut self, action: Action) -> Option<()> {
        self.attempt(action).map(|(notebook, _)| self.keep(notebook))
    }

    /// Writes a claim if the checker takes it.
    pub fn have(&mut self, claim: &Expr, by: By) -> bool {
        self.add(line(claim, by)).is_some()
    }

    /// The same, unless the claim has been tried before.
    fn have_once(&mut self, claim: &Expr, by: By) -> bool {
        let is_new = !self.tried.contains(claim);
        self.tried.extend(is_new.then(|| claim.clone()));
        is_new && self.have(claim, by)
    }

    pub fn written(&mut self, poly: &Poly) -> Expr {
        let search = self.search();
        written_in(poly, &|atom| search.meaning_of(atom))
    }

    /// What is known of the coordinates of a point. One that is known only in terms of other lengths
    /// than those of the axes stays an unknown, since that would rest on an order in the figure.
    pub fn at(&mut self, point: &Expr) -> Option<Triple> {
        let (frame, search) = (self.frame.clone(), self.search());
        let [origin, x, y, z] = frame.arguments() else { return None };
        let lengths = [x, y, z].map(|axis| search.simplified(&apply(Word::Dist, [origin, axis])));
        let of_axes = Vec::from_iter(lengths.iter().flatten().flat_map(Poly::unknowns));
        let [x, y, z] = [x, y, z].map(|axis| {
            let coordinate = apply(Word::Coordinate, [origin, axis, point]);
            let value = search.simplified(&coordinate).filter(|value| {
                let is_plain = |atom| {
                    let word = search.meaning_of(atom).word();
                    of_axes.contains(&atom) || word.is_none_or(|word| word == Word::Coordinate)
                };
                value.degree() <= 1 && value.terms().len() <= LONGEST && value.atoms().all(is_plain)
            });
            value.or_else(|| search.unsimplified(&coordinate))
        });
        Some(Triple([x?, y?, z?]))
    }

    /// The unknowns that are left in a number. The unit is none where it is free.
    fn unknowns_in(&mut self, value: &Poly) -> Vec<Atom> {
        let unit = self.unit.clone();
        let is_fixed = crate::solve::exact_value(&unit, self.search().figures()).is_ok();
        let free =
            self.search().simplified(&unit).filter(|_| !is_fixed).map(|unit| unit.unknowns());
        let free = free.filter(|atoms| atoms.len() == 1).unwrap_or_default();
        value.unknowns().into_iter().filter(|atom| !free.contains(atom)).collect()
    }

    pub fn is_settled(&mut self, value: &Poly) -> bool {
        self.unknowns_in(value).is_empty()
    }

    /// The unknowns that are left in the coordinates of a point, or in the value of a number.
    fn unknowns_of(&mut self, var: Var) -> Vec<Atom> {
        let values = match self.notebook.solution.variables[var.index()].sort {
            Sort::Point => self.at(&Expr::var(var)).map(|triple| triple.0.to_vec()),
            _ => self.search().simplified(&Expr::var(var)).map(|value| vec![value]),
        };
        values.iter().flatten().flat_map(|value| self.unknowns_in(value)).collect()
    }

    fn triple(&mut self, triple: &Triple) -> Expr {
        Expr::apply(Word::Triple, triple.0.each_ref().map(|part| self.written(part)))
    }

    /// Writes the coordinates of a point, as far as they are known.
    fn place(&mut self, point: &Expr) -> Option<()> {
        let coordinates = apply(Word::Coords, [&self.frame, point]);
        if !self.placed.contains(point) {
            self.placed.push(point.clone());
            self.search().look_at(&coordinates);
        }
        let known = self.at(point)?;
        let claim = apply(Word::SameTriple, [&coordinates, &self.triple(&known)]);
        let is_origin = self.frame.arguments()[0] == *point;
        (is_origin || self.have_once(&claim, By::Routine)).then_some(())
    }

    /// Writes a normal of a plane, and says whether that is news.
    fn write_normal(&mut self, plane: &Expr) -> bool {
        let corners = plane.arguments().iter().map(|corner| self.at(corner));
        let Some([a, b, c]) =
            corners.collect::<Option<Vec<_>>>().and_then(|all| <[_; 3]>::try_from(all).ok())
        else {
            return false;
        };
        let product = a.to(&b).cross(&a.to(&c));
        let Some(lowest) = product.in_lowest_terms() else { return false };
        let [lowest, product] = [lowest, product].map(|normal| {
            let normal = self.triple(&normal);
            let normal = apply(Word::FrameVector, [&self.frame, &normal]);
            apply(Word::NormalOfPlane, [&normal, plane])
        });
        // With unknowns in it, a vector may be known not to be 0 only as a cross product.
        !self.tried.contains(&lowest)
            && (self.have_once(&lowest, By::Routine) || self.have_once(&product, By::Routine))
    }

    /// The variables of the statement, with those of the goal first.
    fn variables(&self) -> Vec<Var> {
        let (statement, asked) =
            (self.solver.statement, self.solver.statement.goal.expr.variables());
        let mut all = Vec::from_iter((0..).map(Var).take(statement.variables.len()));
        all.sort_by_key(|var| !asked.contains(var));
        all
    }

    /// Whether every point and number of the goal is known.
    fn is_ready(&mut self) -> bool {
        let asked = self.solver.statement.goal.expr.variables();
        asked.into_iter().all(|var| self.unknowns_of(var).is_empty())
    }

    /// Places one point after another, those of which most is known first, until the goal's are known.
    fn place_points(&mut self) {
        let mut open = self.variables();
        open.retain(|var| self.solver.statement.variables[var.index()].sort == Sort::Point);
        while !open.is_empty() && !self.is_ready() {
            let next = (0..open.len()).min_by_key(|&place| self.unknowns_of(open[place]).len());
            self.place(&Expr::var(open.remove(next.unwrap_or_default())));
        }
    }

    /// Writes the normals and formulas that turn the hypotheses into equations, those with the fewest
    /// unknowns first. It stops at the first that is news, and says whether there is one.
    fn translate_hypotheses(&mut self) -> bool {
        let hypotheses = self.solver.statement.hypotheses.iter();
        let mut needs = Vec::new();
        for part in hypotheses.flat_map(|hypothesis| parts(&hypothesis.claim.expr)) {
            // A perpendicular to a plane gives its equations without a normal.
            if part.word() != Some(Word::PerpendicularLinePlane) {
                needs.extend(planes(&part));
            }
            needs.extend(part.word().is_some_and(Word::is_measure).then_some(part));
        }
        needs.sort_by_cached_key(|need| {
            need.variables().into_iter().map(|var| self.unknowns_of(var).len()).sum::<usize>()
        });
        needs.iter().any(|need| self.translate(need))
    }

    /// Writes what a plane or a measure of the hypotheses calls for, and says whether that is news.
    fn translate(&mut self, need: &Expr) -> bool {
        if need.word() == Some(Word::Plane) {
            return self.write_normal(need);
        }
        if let Some((claim, by)) = self.formula(need) {
            return !self.search().knows(&claim) && self.have_once(&claim, by);
        }
        // The checker uses the formula for an angle once a line has its sine or cosine.
        let is_angle = computed(need).is_some_and(|number| number != *need);
        is_angle && self.value(need).is_some_and(|claim| self.have_once(&claim, By::Routine))
    }

    /// Proves the value that the figures give to some unknown, with no condition if it can.
    fn find_an_unknown(&mut self) -> bool {
        let mut unknowns = Vec::new();
        for atom in
            self.variables().into_iter().flat_map(|var| self.unknowns_of(var)).collect::<Vec<_>>()
        {
            unknowns.extend((!unknowns.contains(&atom)).then_some(atom));
        }
        let mut claims = Vec::new();
        for atom in unknowns {
            let unknown = self.search().meaning_of(atom);
            claims.extend(self.guessed(&unknown).filter(|claim| !self.search().knows(claim)));
        }
        let mut conditional = None;
        for claim in claims.iter().take(MOST_UNKNOWNS) {
            match self.attempt(line(claim, By::Routine)) {
                Some((notebook, Verdict::Proved)) => {
                    conditional = Some(notebook);
                    break;
                }
                found => conditional = conditional.or(found.map(|(notebook, _)| notebook)),
            }
        }
        conditional.map(|notebook| self.keep(notebook)).is_some()
    }

    /// Writes the coordinates, normals and measures of a claim.
    pub fn prepare(&mut self, goal: &Expr) {
        let variables = &self.solver.statement.variables;
        let points =
            goal.variables().into_iter().filter(|var| variables[var.index()].sort == Sort::Point);
        for point in points {
            self.place(&Expr::var(point));
        }
        let parts = parts(goal);
        for part in &parts {
            for plane in planes(part) {
                self.write_normal(&plane);
            }
            if part.word().is_some_and(|word| word.sort() == Sort::Point) {
                self.place(part);
            }
            if let Some((claim, by)) = self.formula(part) {
                self.have_once(&claim, by);
            }
            if let Some(claim) = self.value(part) {
                self.have(&claim, By::Routine);
            }
        }
    }

    /// Writes the square of an inequality, since that is what coordinates give of a length or a ratio.
    fn square_bounds(&mut self) {
        let goal = &self.solver.statement.goal.expr;
        if let Some(relation @ (Word::Le | Word::Lt)) = goal.word() {
            self.have(&Expr::apply(relation, goal.arguments().iter().map(squared)), By::Routine);
        }
    }

    /// Ways to write a solution, the shortest first.
    pub fn solve(mut self, questions: &[Question]) -> Option<[Found; 2]> {
        self.place_points();
        while !self.is_ready() && (self.translate_hypotheses() || self.find_an_unknown()) {}
        self.prepare(&self.solver.statement.goal.expr);
        self.square_bounds();
        let goal = &self.solver.statement.goal.expr;
        self.search().look_at(&answers::fill(goal, &vec![Expr::numeral(0u8); questions.len()]));
        let values = questions.iter().map(|question| question.answer(self.search()));
        let values = values.collect::<Option<Vec<_>>>()?;
        let goal = answers::fill(goal, &values);
        let last = self.notebook.solution.lines.last().map(|line| &line.action);
        let is_done = matches!(last, Some(Action::Have(claim, _)) if claim.expr == goal);
        (is_done || self.have(&goal, By::AnyTheorem)).then_some(())?;
        let answers = questions.iter().zip(values).map(|(question, value)| question.with(value));
        Some(self.written_out(answers.collect()))
    }
}

fn line(claim: &Expr, by: By) -> Action {
    let tactic = match by {
        By::Routine => Tactic::Routine,
        By::Theorem(name) => Tactic::GeoWith {
            facts: Vec::new(),
            theorems: vec![(name.to_owned(), Default::default())],
        },
        By::AnyTheorem => Tactic::Geo,
    };
    Action::Have(Claim { expr: claim.clone(), span: Default::default() }, tactic)
}

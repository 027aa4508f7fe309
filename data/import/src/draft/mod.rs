//! A statement being written. Its methods are the school vocabulary that the sets share, with each
//! word that the proof language lacks spelled out by its definition.

mod circles;
mod layout;
mod lines;
mod polygons;
mod sides;

use std::collections::BTreeSet;

pub(crate) use circles::Arcs;
use circles::Circle;
pub(crate) use layout::Trust;
use layout::{Layout, Turns};

use crate::Reading;
use crate::point::{Point, spaced};
use crate::quantity::Quantity;
use crate::term::Term;

/// How far a hypothesis is trusted when a problem contradicts itself, the furthest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rank {
    Relation,
    Incidence,
    Equation,
    /// An equation with a decimal in it, which may have been rounded.
    Decimal,
    /// Something that only the picture suggests.
    Assumed,
    Side(Trust),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hypothesis {
    pub claim: String,
    pub rank: Rank,
}

impl Hypothesis {
    pub(crate) fn is_of_angles(&self) -> bool {
        self.claim.contains('∠')
    }
}

/// A fact that the statement does not have.
pub(crate) struct Omission {
    pub fact: String,
    pub reason: String,
}

pub(crate) struct Goal {
    claim: String,
    pub asks_angle: bool,
}

pub(crate) struct Draft {
    pub points: BTreeSet<Point>,
    unknowns: BTreeSet<String>,
    pub hypotheses: Vec<Hypothesis>,
    pub goal: Reading<Goal>,
    pub omitted: Vec<Omission>,
    /// Whether a fact that could not be read is one that the problem gives.
    pub lacks_a_given: bool,
    pub layout: Layout,
    /// The turns of the whole problem, from a first reading of it.
    turns: Turns,
    arcs: Arcs,
    circles: Vec<Circle>,
    /// The polygons that a hypothesis says are convex.
    stated_convex: Vec<Vec<Point>>,
    /// Quadrilaterals to call convex if their corners agree.
    quadrilaterals: Vec<[Point; 4]>,
    /// Parallels AB and CD that point the same way.
    same_directions: Vec<[Point; 4]>,
    /// Pairs of points that the problem takes to differ.
    measured: BTreeSet<[Point; 2]>,
    /// The numbers of vertices of the polygons that are named, and of those that are only drawn.
    named_sizes: BTreeSet<usize>,
    drawn_sizes: BTreeSet<usize>,
    has_parallels: bool,
}

impl Draft {
    /// Reads a problem twice, since how an arc is measured depends on facts that may follow it.
    pub(crate) fn of(read: &dyn Fn(&mut Draft), arcs: Arcs) -> Draft {
        let mut first = Draft::new(Turns::default(), arcs);
        read(&mut first);
        let mut draft = Draft::new(first.layout.turns(), arcs);
        read(&mut draft);
        draft.state_configuration();
        draft.points.extend(draft.layout.segments.iter().flatten());
        draft
    }

    fn new(turns: Turns, arcs: Arcs) -> Draft {
        Draft {
            points: BTreeSet::new(),
            unknowns: BTreeSet::new(),
            hypotheses: Vec::new(),
            goal: Err("its logic forms have no goal".to_owned()),
            omitted: Vec::new(),
            lacks_a_given: false,
            layout: Layout::default(),
            turns,
            arcs,
            circles: Vec::new(),
            stated_convex: Vec::new(),
            quadrilaterals: Vec::new(),
            same_directions: Vec::new(),
            measured: BTreeSet::new(),
            named_sizes: BTreeSet::new(),
            drawn_sizes: BTreeSet::new(),
            has_parallels: false,
        }
    }

    /// The binders and the goal, with these of the hypotheses: the diagram's first.
    pub(crate) fn statement(&self, hypotheses: &[Hypothesis]) -> Reading<String> {
        let goal = self.goal.as_ref()?;
        let mut text = String::new();
        if !self.points.is_empty() {
            text += &format!("({} : Point) ", spaced(&Vec::from_iter(self.points.clone())));
        }
        if !self.unknowns.is_empty() {
            text += &format!("({} : ℝ) ", Vec::from_iter(self.unknowns.clone()).join(" "));
        }
        let mut hypotheses: Vec<_> = hypotheses.iter().collect();
        hypotheses.sort_by_key(|hypothesis| match hypothesis.rank {
            Rank::Incidence => 0,
            Rank::Side(_) => 1,
            Rank::Relation | Rank::Assumed => 2,
            Rank::Equation | Rank::Decimal => 3,
        });
        for (index, hypothesis) in hypotheses.iter().enumerate() {
            text += &format!("(h{} : {}) ", index + 1, hypothesis.claim);
        }
        Ok(format!("{text}: {}", goal.claim))
    }

    /// Whether the goal is an angle, or an unknown that stands in one.
    pub(crate) fn is_after_an_angle(&self) -> bool {
        let Ok(goal) = &self.goal else { return false };
        let asked = goal.claim.split(" = ").next();
        let has_it =
            |claim: &str| claim.split([' ', '(', ')', '°']).any(|word| Some(word) == asked);
        goal.asks_angle || self.hypotheses.iter().any(|h| h.is_of_angles() && has_it(&h.claim))
    }

    /// The paper's category that fits best.
    pub(crate) fn category(&self) -> &'static str {
        let size = self.named_sizes.last().or(self.drawn_sizes.first());
        match size {
            _ if !self.circles.is_empty() => "circle",
            _ if self.has_parallels && self.named_sizes.is_empty() && self.is_about_angles() => {
                "intersecting_parallel_lines"
            }
            Some(3) => "triangle",
            Some(4) => "quadrilateral",
            None if self.turns.group_count() > 0 => "intersecting_parallel_lines",
            _ => "geometric_figures",
        }
    }

    fn is_about_angles(&self) -> bool {
        !self.hypotheses.iter().any(|hypothesis| hypothesis.claim.contains("dist "))
    }

    /// Reads one logic form. If that fails, it is listed as omitted and leaves no hypothesis.
    pub(crate) fn fact(&mut self, form: &str, read: impl FnOnce(&mut Draft, &Term) -> Reading<()>) {
        let before = self.hypotheses.len();
        if let Err(reason) = Term::parse(form).and_then(|term| read(self, &term)) {
            self.hypotheses.truncate(before);
            self.omitted.push(Omission { fact: form.to_owned(), reason });
            self.lacks_a_given = true;
        }
    }

    /// Adds a hypothesis, whose points are bound from then on.
    pub(crate) fn assume(&mut self, claim: String, rank: Rank) {
        self.bind(&claim);
        if self.hypotheses.iter().all(|hypothesis| hypothesis.claim != claim) {
            self.hypotheses.push(Hypothesis { claim, rank });
        }
    }

    fn bind(&mut self, claim: &str) {
        let words = claim.split([' ', '(', ')']);
        self.points.extend(words.filter_map(|word| Point::named(word).ok()));
    }

    /// Marks what `state` adds as suggested by the picture alone.
    pub(crate) fn suppose(&mut self, state: impl FnOnce(&mut Draft)) {
        let before = self.hypotheses.len();
        state(self);
        self.hypotheses[before..].iter_mut().for_each(|h| h.rank = Rank::Assumed);
    }

    pub(crate) fn ask(&mut self, asked: Reading<Quantity>) {
        self.goal = asked.map_err(|why| format!("its goal cannot be stated: {why}")).map(|asked| {
            self.bind(&asked.to_string());
            Goal { claim: format!("{asked} = answer(_)"), asks_angle: asked.is_angle }
        });
    }

    /// Makes the goal of what `state` would add.
    pub(crate) fn ask_for_proof(&mut self, state: impl FnOnce(&mut Draft) -> Reading<()>) {
        let givens = std::mem::take(&mut self.hypotheses);
        let stated = state(self).map_err(|why| format!("its goal cannot be stated: {why}"));
        let claims = std::mem::replace(&mut self.hypotheses, givens);
        let claim = claims.into_iter().map(|h| h.claim).collect::<Vec<_>>().join(" ∧ ");
        self.goal = stated.map(|()| Goal { claim, asks_angle: false });
    }

    /// `pi`, or a product of unknowns of one letter each.
    pub(crate) fn unknown(&mut self, name: &str) -> Reading<Quantity> {
        const GREEK: [(&str, &str); 3] = [("alpha", "α"), ("beta", "β"), ("theta", "θ")];
        let name = GREEK.iter().find(|(spelled, _)| *spelled == name).map_or(name, |pair| pair.1);
        if name == "pi" {
            return Ok(Quantity::atom("π"));
        }
        if name.chars().count() > 2 || !name.chars().all(char::is_lowercase) {
            return Err(format!("`{name}` is not the name of an unknown"));
        }
        self.unknowns.extend(name.chars().map(String::from));
        Quantity::operate("Mul", name.chars().map(Quantity::atom).collect())
    }

    pub(crate) fn equal(&mut self, left: Quantity, right: Quantity) {
        let (left, right) = left.alike(right);
        let is_known = |h: &Hypothesis| h.claim == format!("{right} = {left}");
        if left != right && !self.hypotheses.iter().any(is_known) {
            let claim = format!("{left} = {right}");
            let rank = if claim.contains('.') { Rank::Decimal } else { Rank::Equation };
            self.assume(claim, rank);
        }
    }
}

//! Starting points for the solver: a random figure, or a known one with one thing changed.
//!
//! Where a school problem has a second configuration, it nearly always comes from reflecting part
//! of the first. So many of the changes are reflections.

use super::random::Random;
use super::solver::State;
use super::system::System;
use crate::figure::vector::{Vector, centroid_and_radius};
use crate::language::Space;

impl System<'_> {
    pub fn random_state(&self, random: &mut Random) -> State {
        let layout = &self.layout;
        let mut unknowns = vec![0.0; layout.unknowns];
        let size = 0.8 * random.factor(0.3);
        let unevenness = if random.chance(0.3) { 0.7 } else { 0.0 };
        layout.transform(&mut unknowns, |_| {
            random.vector(layout.space) * (size * random.factor(unevenness))
        });
        for &number in &layout.numbers {
            let sign = if random.chance(0.25) { -1.0 } else { 1.0 };
            unknowns[layout.unknown(number)] = sign * random.factor(1.0);
        }
        let cases = self.cases.iter().map(|&count| random.below(count)).collect();
        State { unknowns, cases, held: Vec::new(), wish: None }
    }

    /// Moves everything by about `amount` of the figure's radius.
    pub fn shake(&self, state: &mut State, amount: f64, random: &mut Random) {
        let layout = &self.layout;
        let radius = self.recentre(state);
        layout.transform(&mut state.unknowns, |p| {
            p + random.vector(layout.space) * (amount * radius)
        });
        for &number in &layout.numbers {
            state.unknowns[layout.unknown(number)] *= random.factor(amount);
        }
    }

    /// Stretches or squashes the figure in one direction.
    pub fn stretch(&self, state: &mut State, random: &mut Random) {
        self.recentre(state);
        let axis = random.vector(self.layout.space).unit();
        let factor = random.between(2.0, 5.0);
        let (along, across) = if random.chance(0.5) { (factor, 1.0) } else { (1.0, factor) };
        self.layout.transform(&mut state.unknowns, |p| {
            (p * across + axis * (p.dot(axis) * (along - across))) * (1.3 / factor)
        });
    }

    /// Switches a random disjunction, within `fact` if one is given, to another of its cases. Says
    /// whether there was one to switch.
    pub fn switch_case(&self, state: &mut State, fact: Option<usize>, random: &mut Random) -> bool {
        let rows = self.rows.iter().filter(|row| fact.is_none_or(|fact| row.fact == fact));
        let branches: Vec<_> = rows.filter_map(|row| row.branch).collect();
        let Some(mut branch) = random.pick(&branches).map(|i| self.branches[i]) else {
            return false;
        };
        while let Some(within) = branch.within.filter(|_| random.chance(0.5)) {
            branch = self.branches[within];
        }
        let (case, count) = (&mut state.cases[branch.disjunction], self.cases[branch.disjunction]);
        *case = (*case + 1 + random.below(count - 1)) % count;
        true
    }

    /// Sends one variable somewhere else that its facts may allow.
    pub fn displace(&self, state: &mut State, variable: usize, random: &mut Random) {
        let layout = &self.layout;
        let radius = self.recentre(state);
        if layout.numbers.contains(&variable) {
            let number = &mut state.unknowns[layout.unknown(variable)];
            match random.below(4) {
                0 => *number = -*number * random.factor(0.5),
                1 => *number = 3.0 * random.bell(),
                _ => *number *= random.factor(1.2),
            }
            return;
        }
        let mut others = self.neighbours[variable].clone();
        if others.len() < layout.dimensions() {
            others.extend(&layout.points);
            others.retain(|&other| other != variable);
        }
        let [first, second, third] = [(); 3].map(|()| match others.len() {
            0 => variable,
            count => others.swap_remove(random.below(count)),
        });
        let [p, a, b, c] =
            [variable, first, second, third].map(|v| layout.point(v, &state.unknowns));
        let across = match layout.space {
            Space::Plane => (b - a).cross(Vector::new(0.0, 0.0, 1.0)),
            Space::Solid if random.chance(0.6) => (b - a).cross(c - a),
            Space::Solid => (b - a).cross(p - a).cross(b - a),
        };
        let mirror = |point: Vector, normal: Vector| {
            point - normal.unit() * (2.0 * (point - a).dot(normal.unit()))
        };
        if random.chance(0.5) {
            state.held = vec![variable, first, second];
        }
        let on_mirror = (p - a).dot(across.unit()).abs() < 1e-3 * radius;
        let target = match random.below(10) {
            0..3 if !on_mirror => mirror(p, across),
            3 if !on_mirror => {
                // Reflect every point that is on the same side as this one.
                let side = (p - a).dot(across);
                return layout.transform(&mut state.unknowns, |point| {
                    if (point - a).dot(across) * side > 0.0 { mirror(point, across) } else { point }
                });
            }
            // The other point of line `bp` that is as far from `a`.
            4 | 5 => mirror(p, p - b),
            6 => {
                layout.place(first, p, &mut state.unknowns);
                a
            }
            7 => random.vector(layout.space) * (radius * random.factor(0.7)),
            8 => a + (b - a) * random.between(-1.0, 2.0),
            _ => a + (a - p) * random.factor(0.6),
        };
        let jitter = random.vector(layout.space) * (0.03 * radius);
        layout.place(variable, target + jitter, &mut state.unknowns);
    }

    /// Centres the figure, gives it a moderate size if it may have any, and returns its radius.
    fn recentre(&self, state: &mut State) -> f64 {
        let (centre, radius) = centroid_and_radius(&self.layout.positions(&state.unknowns));
        let centre = if self.units.anchored { Vector::default() } else { centre };
        let scale = if self.units.scale_free && radius > 1e-6 { 0.8 / radius } else { 1.0 };
        self.layout.transform(&mut state.unknowns, |point| (point - centre) * scale);
        if radius > 1e-6 { radius * scale } else { 1.0 }
    }
}

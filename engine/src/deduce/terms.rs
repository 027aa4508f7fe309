//! Gives each point and quantity of a solution an index, and asks the figures about them.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::facts::Instance;
use crate::algebra::{Atom, Poly};
use crate::figure::{Figure, Truth, Value, Vector};
use crate::language::{Expr, Kind, Var, Word};
use crate::rules::Rules;
use crate::rules::pattern::{Binding, Filling, Form, Plain, constant_atom};
use crate::rules::shape::{Leaf, Literal, Shape, Tuple};

/// A polynomial is remembered if it took more products of terms than this to multiply out.
const WORTH_KEEPING: u64 = 30;

/// Whether the figures satisfy everything that is supposed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    /// They do, so a claim that is false in one of them cannot follow.
    Clear,
    /// They do not, as in a proof by contradiction. The search keeps the figures from outside the
    /// block as a guide, but a claim may follow that is false in them.
    Blind,
}

/// The leaves and atoms of a search, each with its index and its values in the figures.
#[derive(Clone, Debug)]
pub struct Terms {
    rules: &'static Rules,
    pub figures: Vec<Figure>,
    leaves: Vec<Expr>,
    leaf_numbers: FxHashMap<Expr, Leaf>,
    /// Each leaf's value, for each figure.
    values: Vec<Vec<Value>>,
    /// Each atom in its canonical form, with its value in the first figure.
    atoms: Vec<(Literal, f64)>,
    atom_numbers: FxHashMap<Literal, Atom>,
    /// Points that have two names, and the one that is used.
    aliases: FxHashMap<Expr, Expr>,
    readable: FxHashMap<Literal, bool>,
    plausible: FxHashMap<Literal, bool>,
    /// A relation's gap is taken for 0 below this share of the size of its terms.
    tolerance: f64,
    /// Whether some literal has been found to hold in the first figure but not in all.
    pub differ: bool,
    sight: Sight,
    /// How often a figure has been asked for a truth or a value, and the budget not yet told.
    looks: u64,
    /// The same for the terms that have been multiplied in reading numbers.
    products: u64,
    /// The numbers that took many such products.
    multiplied_out: FxHashMap<Expr, Option<Arc<Poly>>>,
    /// The gaps of some instances' premises, by their places, where those are linear.
    pub premises: FxHashMap<(Instance, usize), Option<Poly>>,
}

impl Terms {
    pub fn new(rules: &'static Rules, figures: Vec<Figure>) -> Terms {
        let tolerance =
            figures.first().map_or(0.0, |f| (1e3 * f.error() / f.size()).clamp(1e-8, 1e-3));
        let mut terms = Terms {
            rules,
            values: vec![Vec::new(); figures.len()],
            figures,
            leaves: Vec::new(),
            leaf_numbers: FxHashMap::default(),
            atoms: Vec::new(),
            atom_numbers: FxHashMap::default(),
            aliases: FxHashMap::default(),
            readable: FxHashMap::default(),
            plausible: FxHashMap::default(),
            tolerance,
            differ: false,
            sight: Sight::Clear,
            looks: 0,
            products: 0,
            multiplied_out: FxHashMap::default(),
            premises: FxHashMap::default(),
        };
        terms.atom_of(&Expr::apply(Word::Pi, []));
        terms
    }

    /// The same names for points, in other figures.
    pub fn in_figures(&self, figures: Vec<Figure>, sight: Sight) -> Terms {
        Terms { aliases: self.aliases.clone(), sight, ..Terms::new(self.rules, figures) }
    }

    pub fn is_blind(&self) -> bool {
        self.sight == Sight::Blind
    }

    /// The looks at the figures since this was last asked.
    pub fn take_looks(&mut self) -> u64 {
        std::mem::take(&mut self.looks)
    }

    /// The expression with definitions unfolded where the rules expect that, and with one name for
    /// each constructed point. The kernel sees no difference.
    pub fn plain(&self, expr: &Expr) -> Expr {
        let plain = match expr.kind() {
            Kind::Apply(word, arguments) => {
                let arguments: Vec<Expr> =
                    arguments.iter().map(|argument| self.plain(argument)).collect();
                let to_foot = |foot| {
                    let foot = self.plain(&Expr::apply(foot, arguments.clone()));
                    Expr::apply(Word::Dist, [arguments[0].clone(), foot])
                };
                match word {
                    Word::Rounds => Expr::rounding(&arguments),
                    Word::DistToLine => to_foot(Word::FootOnLine),
                    Word::DistToPlane => to_foot(Word::FootOnPlane),
                    Word::Not if arguments[0].word() == Some(Word::Collinear) => {
                        Expr::apply(Word::Triangle, arguments[0].arguments().iter().cloned())
                    }
                    _ => Expr::apply(*word, arguments),
                }
            }
            _ => expr.clone(),
        };
        self.aliases.get(&plain).cloned().unwrap_or(plain)
    }

    /// Names a constructed point, and says whether the point is new.
    pub fn name(&mut self, var: Var, definition: &Expr) -> bool {
        let new = definition.word().is_some() && !self.leaf_numbers.contains_key(definition);
        let (name, definition) = (Expr::var(var), definition.clone());
        if new {
            self.aliases.insert(definition, name)
        } else {
            self.aliases.insert(name, definition)
        };
        new
    }

    /// Whether the numbers for leaves are about to run out.
    pub fn is_full(&self) -> bool {
        self.leaves.len() > 30_000
    }

    pub fn leaf(&mut self, expr: &Expr) -> Leaf {
        *self.leaf_numbers.entry(expr.clone()).or_insert_with(|| {
            for (figure, values) in self.figures.iter().zip(&mut self.values) {
                values.push(figure.value(expr).unwrap_or(Value::Real(f64::NAN)));
            }
            self.leaves.push(expr.clone());
            (self.leaves.len() - 1) as Leaf
        })
    }

    pub fn known_leaf(&self, expr: &Expr) -> Option<Leaf> {
        self.leaf_numbers.get(expr).copied()
    }

    pub fn leaf_expr(&self, leaf: Leaf) -> &Expr {
        &self.leaves[usize::from(leaf)]
    }

    /// Where a point is in the first figure.
    pub fn place(&self, leaf: Leaf) -> Option<Vector> {
        self.values[0][usize::from(leaf)].point()
    }

    /// The literal of an expression, if any rule speaks of its shape.
    pub fn literal(&mut self, expr: &Expr) -> Option<Literal> {
        let (shape, leaves) = self.rules.shapes.find(expr)?;
        Some(Literal { shape, tuple: Tuple::of(leaves.into_iter().map(|leaf| self.leaf(leaf))) })
    }

    pub fn expr(&self, literal: Literal) -> Expr {
        self.fill(&self.rules.shapes.info(literal.shape).skeleton, &literal.tuple.0)
    }

    /// An expression of a rule, with its variables replaced.
    pub fn fill(&self, pattern: &Expr, leaves: &[Leaf]) -> Expr {
        pattern.substitute(&|var| self.leaf_expr(leaves[var.index()]).clone())
    }

    pub fn atom(&mut self, literal: Literal) -> Atom {
        if let Some(&atom) = self.atom_numbers.get(&literal) {
            return atom;
        }
        let canonical = self.rules.shapes.canonical(literal);
        let atom = self.atom_numbers.get(&canonical).copied().unwrap_or_else(|| {
            let value = self.value_in(0, canonical);
            self.looks += 1;
            self.atoms.push((canonical, value));
            self.atom_numbers.insert(canonical, self.atoms.len() as Atom - 1);
            self.atoms.len() as Atom - 1
        });
        self.atom_numbers.insert(literal, atom);
        atom
    }

    pub fn atom_of(&mut self, expr: &Expr) -> Atom {
        let literal = self
            .literal(expr)
            .unwrap_or_else(|| Literal { shape: Shape::LEAF, tuple: Tuple::of([self.leaf(expr)]) });
        self.atom(literal)
    }

    pub fn atom_literal(&self, atom: Atom) -> Literal {
        self.atoms[atom as usize].0
    }

    /// The word at the top of an atom, if any rule speaks of it.
    pub fn word(&self, atom: Atom) -> Option<Word> {
        self.rules.shapes.info(self.atom_literal(atom).shape).words.first().copied()
    }

    pub fn atom_expr(&self, atom: Atom) -> Expr {
        self.expr(self.atom_literal(atom))
    }

    /// The atom's value in the first figure.
    pub fn value(&self, atom: Atom) -> f64 {
        self.atoms[atom as usize].1
    }

    pub fn filling(&mut self, plain: &Plain, binding: &Binding) -> Filling {
        let atoms = plain.atoms.iter().map(|pattern| self.atom(pattern.fill(binding)));
        [crate::algebra::PI].into_iter().chain(atoms).collect()
    }

    pub fn read(&mut self, expr: &Expr) -> Option<Poly> {
        if let Some(known) = self.multiplied_out.get(expr) {
            self.products += known.as_ref().map_or(1, |poly| poly.terms().len() as u64);
            return known.as_deref().cloned();
        }
        let mut work = 0;
        let mut atom =
            |atom: &Expr| constant_atom(atom).unwrap_or_else(|| Poly::atom(self.atom_of(atom)));
        let poly = Poly::read(expr, &mut atom, &mut work);
        self.products += work;
        if work > WORTH_KEEPING {
            self.multiplied_out.insert(expr.clone(), poly.clone().map(Arc::new));
        }
        poly
    }

    pub fn gap(&mut self, relation: &Expr) -> Option<Poly> {
        let [left, right] = relation.arguments() else { return None };
        let left = self.read(left)?;
        Some(&self.read(right)? - &left)
    }

    /// The terms multiplied since this was last asked.
    pub fn take_products(&mut self) -> u64 {
        std::mem::take(&mut self.products)
    }

    pub fn write(&self, poly: &Poly) -> Expr {
        poly.write(&|atom| self.atom_expr(atom))
    }

    /// Whether a gap with this value and size may satisfy the relation in the first figure.
    pub fn fits(&self, relation: Word, (value, size): (f64, f64)) -> bool {
        let slack = self.tolerance * size.max(1e-3 * self.figures[0].size().min(1.0).powi(4));
        match relation {
            Word::Eq => value.abs() <= slack,
            Word::Le => value >= -slack,
            _ => value > 1e-13 * size,
        }
    }

    pub fn poly_fits(&self, relation: Word, gap: &Poly) -> bool {
        self.is_blind() || self.fits(relation, gap.value(&|atom| self.value(atom)))
    }

    /// Whether a rule's relation is false in the first figure, as its sides show without being filled
    /// in. Sides that are equal but for rounding are not strictly in order.
    pub fn is_plainly_false(&mut self, form: &Form, binding: &Binding) -> bool {
        if self.is_blind() {
            return false;
        }
        self.looks += 1;
        let values = self.values_of(0, binding);
        let side =
            |place: usize| self.figures[0].value_with(&form.expr.arguments()[place], &values);
        let [Ok(Value::Real(x)), Ok(Value::Real(y))] = [side(0), side(1)] else { return false };
        let size = x.abs() + y.abs();
        match form.relation {
            Word::Eq => (x - y).abs() > 0.01 * (1.0 + size),
            Word::Le => x - y > 0.01 * (1.0 + size),
            _ => y - x < 1e-9 * size,
        }
    }

    /// Whether a gap may be positive, or not negative, in every figure.
    pub fn fits_everywhere(&mut self, relation: Word, gap: &Poly) -> bool {
        if self.is_blind() || !self.poly_fits(relation, gap) {
            return self.is_blind();
        }
        self.looks += (self.figures.len() * gap.terms().len()) as u64;
        (1..self.figures.len()).all(|figure| {
            let (value, size) = gap.value(&|atom| self.value_in(figure, self.atom_literal(atom)));
            value.is_nan() || value >= -1e-3 * size
        })
    }

    fn value_in(&self, figure: usize, measure: Literal) -> f64 {
        let skeleton = &self.rules.shapes.info(measure.shape).skeleton;
        match self.figures[figure].value_with(skeleton, &self.values_of(figure, &measure.tuple.0)) {
            Ok(Value::Real(value)) => value,
            _ => f64::NAN,
        }
    }

    /// Whether a literal holds clearly in every figure.
    pub fn is_readable(&mut self, literal: Literal) -> bool {
        self.remembered(
            |terms| &mut terms.readable,
            literal,
            |terms, literal| {
                let count = (0..terms.figures.len())
                    .take_while(|&f| terms.truth(f, literal) == Truth::Holds)
                    .count();
                terms.differ |= 0 < count && count < terms.figures.len();
                count == terms.figures.len()
            },
        )
    }

    /// Whether a literal is not plainly false in the first figure.
    pub fn is_plausible(&mut self, literal: Literal) -> bool {
        self.remembered(
            |terms| &mut terms.plausible,
            literal,
            |terms, literal| terms.is_blind() || terms.truth(0, literal) != Truth::Fails,
        )
    }

    fn remembered(
        &mut self,
        memory: fn(&mut Terms) -> &mut FxHashMap<Literal, bool>,
        literal: Literal,
        decide: fn(&mut Terms, Literal) -> bool,
    ) -> bool {
        if let Some(&known) = memory(self).get(&literal) {
            return known;
        }
        let canonical = self.rules.shapes.canonical(literal);
        let known = memory(self).get(&canonical).copied();
        let result = known.unwrap_or_else(|| decide(self, canonical));
        memory(self).extend([(canonical, result), (literal, result)]);
        result
    }

    fn truth(&mut self, figure: usize, literal: Literal) -> Truth {
        self.looks += 1;
        let skeleton = &self.rules.shapes.info(literal.shape).skeleton;
        self.figures[figure]
            .truth_with(skeleton, &self.values_of(figure, &literal.tuple.0))
            .unwrap_or(Truth::Fails)
    }

    fn values_of<'a>(&'a self, figure: usize, leaves: &'a [Leaf]) -> impl Fn(Var) -> Value + 'a {
        move |var| self.values[figure][usize::from(leaves[var.index()])]
    }
}

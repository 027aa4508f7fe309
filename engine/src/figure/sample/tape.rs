//! Automatic differentiation. Formulas in the unknowns are recorded once as a list of operations,
//! the *tape*, which is then run many times to give their values and derivatives.
//!
//! Equal terms are shared and constants are folded, so a formula of space costs no more than its
//! plane form when every `z` is 0.

use std::cell::RefCell;
use std::ops::{Add, Div, Mul, Neg, Sub};

use rustc_hash::FxHashMap;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Op {
    Unknown,
    Constant(u64),
    Add,
    Sub,
    Mul,
    Div,
    Sqrt,
    Abs,
    Sin,
    Cos,
    Atan2,
    Pow,
}

impl Op {
    /// The result, and its derivatives by each argument.
    #[inline(always)]
    fn apply(self, a: f64, b: f64) -> [f64; 3] {
        match self {
            Op::Unknown => [0.0; 3],
            Op::Constant(bits) => [f64::from_bits(bits), 0.0, 0.0],
            Op::Add => [a + b, 1.0, 1.0],
            Op::Sub => [a - b, 1.0, -1.0],
            Op::Mul => [a * b, b, a],
            Op::Div => {
                let inverse = 1.0 / b;
                [a * inverse, inverse, -a * inverse * inverse]
            }
            Op::Sqrt if a > 0.0 => [a.sqrt(), 0.5 / a.sqrt(), 0.0],
            Op::Sqrt => [0.0; 3],
            Op::Abs => [a.abs(), 1f64.copysign(a), 0.0],
            Op::Sin => [libm::sin(a), libm::cos(a), 0.0],
            Op::Cos => [libm::cos(a), -libm::sin(a), 0.0],
            Op::Atan2 => {
                let inverse = 1.0 / (a * a + b * b + 1e-100);
                [libm::atan2(a, b), b * inverse, -a * inverse]
            }
            Op::Pow if b == 0.0 => [1.0, 0.0, 0.0],
            Op::Pow => [libm::pow(a, b), b * libm::pow(a, b - 1.0), 0.0],
        }
    }
}

/// A term's place on its tape. The unknowns come first.
pub(super) type Slot = u32;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Node {
    op: Op,
    arguments: [Slot; 2],
}

/// Records terms.
pub(super) struct Recorder {
    nodes: RefCell<(Vec<Node>, FxHashMap<Node, Slot>)>,
}

impl Recorder {
    pub fn new(unknowns: usize) -> Self {
        let nodes = vec![Node { op: Op::Unknown, arguments: [0; 2] }; unknowns];
        let known = FxHashMap::with_capacity_and_hasher(400, Default::default());
        Self { nodes: RefCell::new((nodes, known)) }
    }

    pub fn unknown(&self, index: usize) -> Term<'_> {
        Term { recorder: self, slot: index as Slot }
    }

    pub fn constant(&self, value: f64) -> Term<'_> {
        self.record(Node { op: Op::Constant(value.to_bits()), arguments: [0; 2] })
    }

    fn record(&self, node: Node) -> Term<'_> {
        let (nodes, known) = &mut *self.nodes.borrow_mut();
        let slot = *known.entry(node).or_insert_with(|| {
            nodes.push(node);
            nodes.len() as Slot - 1
        });
        Term { recorder: self, slot }
    }

    /// All but the unknowns: a name, two arguments, and a constant's value.
    pub fn operations(&self) -> Vec<(&'static str, Slot, Slot, f64)> {
        let describe = |&Node { op, arguments: [a, b] }: &Node| {
            let name = match op {
                Op::Unknown => return None,
                Op::Constant(bits) => return Some(("constant", a, b, f64::from_bits(bits))),
                Op::Add => "add",
                Op::Sub => "sub",
                Op::Mul => "mul",
                Op::Div => "div",
                Op::Sqrt => "sqrt",
                Op::Abs => "abs",
                Op::Sin => "sin",
                Op::Cos => "cos",
                Op::Atan2 => "atan2",
                Op::Pow => "pow",
            };
            Some((name, a, b, 0.0))
        };
        self.nodes.borrow().0.iter().filter_map(describe).collect()
    }

    /// The tape that computes these terms.
    pub fn finish(&self, outputs: impl Iterator<Item = Slot>) -> Tape {
        let nodes = self.nodes.borrow().0.clone();
        let mut last_user = vec![usize::MAX; nodes.len()];
        let mut pending = Vec::new();
        let outputs = (outputs.enumerate())
            .map(|(index, slot)| {
                let mut output = Output { slot, steps: Vec::new(), unknowns: Vec::new() };
                pending.push(slot);
                while let Some(slot) = pending.pop() {
                    let node = nodes[slot as usize];
                    match node.op {
                        _ if last_user[slot as usize] == index => {}
                        Op::Unknown => output.unknowns.push(slot as usize),
                        Op::Constant(_) => {}
                        _ => {
                            output.steps.push(slot);
                            pending.extend(node.arguments);
                        }
                    }
                    last_user[slot as usize] = index;
                }
                output.steps.sort_unstable();
                output.unknowns.sort_unstable();
                output
            })
            .collect();
        let is_step = |&slot: &Slot| {
            let op = nodes[slot as usize].op;
            last_user[slot as usize] != usize::MAX && !matches!(op, Op::Unknown | Op::Constant(_))
        };
        let steps: Vec<_> = (0..nodes.len() as Slot).filter(is_step).collect();
        let results = nodes.iter().map(|node| node.op.apply(0.0, 0.0)).collect();
        Tape {
            adjoints: vec![0.0; nodes.len()],
            nodes,
            needed: steps.len(),
            steps,
            outputs,
            results,
        }
    }
}

/// A number that depends on the unknowns.
#[derive(Clone, Copy)]
pub(super) struct Term<'r> {
    recorder: &'r Recorder,
    pub slot: Slot,
}

impl Term<'_> {
    /// Its value, if it depends on no unknown.
    pub fn as_constant(self) -> Option<f64> {
        match self.recorder.nodes.borrow().0[self.slot as usize].op {
            Op::Constant(bits) => Some(f64::from_bits(bits)),
            _ => None,
        }
    }

    pub fn is_zero(self) -> bool {
        self.as_constant() == Some(0.0)
    }

    fn with(self, op: Op, other: Self) -> Self {
        let mut arguments = [self.slot, other.slot];
        match (op, self.as_constant(), other.as_constant()) {
            (_, Some(a), Some(b)) => return self.recorder.constant(op.apply(a, b)[0]),
            (Op::Add, Some(0.0), _) | (Op::Mul, Some(1.0), _) | (Op::Mul, _, Some(0.0)) => {
                return other;
            }
            (Op::Add | Op::Sub, _, Some(0.0))
            | (Op::Mul | Op::Div | Op::Pow, _, Some(1.0))
            | (Op::Mul | Op::Div, Some(0.0), _) => return self,
            (Op::Sub, ..) if self.slot == other.slot => return self.recorder.constant(0.0),
            (Op::Pow, _, Some(2.0)) => return self * self,
            (Op::Add | Op::Mul, ..) => arguments.sort_unstable(),
            _ => {}
        }
        self.recorder.record(Node { op, arguments })
    }

    /// The square root, which is 0 for a negative number.
    pub fn sqrt(self) -> Self {
        self.with(Op::Sqrt, self)
    }

    pub fn abs(self) -> Self {
        self.with(Op::Abs, self)
    }

    pub fn sin(self) -> Self {
        self.with(Op::Sin, self)
    }

    pub fn cos(self) -> Self {
        self.with(Op::Cos, self)
    }

    pub fn atan2(self, x: Self) -> Self {
        self.with(Op::Atan2, x)
    }

    /// The exponent is a constant.
    pub fn pow(self, exponent: Self) -> Self {
        self.with(Op::Pow, exponent)
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident),*) => {$(
        impl $trait for Term<'_> {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                self.with(Op::$trait, other)
            }
        }

        impl $trait<f64> for Term<'_> {
            type Output = Self;
            fn $method(self, other: f64) -> Self {
                self.with(Op::$trait, self.recorder.constant(other))
            }
        }
    )*};
}

operators!(Add add, Sub sub, Mul mul, Div div);

impl Neg for Term<'_> {
    type Output = Self;
    fn neg(self) -> Self {
        self * -1.0
    }
}

struct Output {
    slot: Slot,
    /// The operations that it depends on, in order.
    steps: Vec<Slot>,
    unknowns: Vec<usize>,
}

/// Computes its outputs, and their gradients by reverse accumulation.
pub(super) struct Tape {
    nodes: Vec<Node>,
    /// The operations that some output depends on, in order.
    steps: Vec<Slot>,
    /// How many of the steps a run takes.
    needed: usize,
    outputs: Vec<Output>,
    /// What [`Op::apply`] gave for each node in the last run.
    results: Vec<[f64; 3]>,
    adjoints: Vec<f64>,
}

impl Tape {
    /// Limits the runs to what these outputs need, and whatever was recorded before it.
    pub fn restrict(&mut self, outputs: impl Iterator<Item = usize>) {
        let last = outputs.map(|output| self.outputs[output].slot).max();
        self.needed = self.steps.partition_point(|&slot| Some(slot) <= last);
    }

    /// Computes the outputs, and returns the number of operations.
    pub fn run(&mut self, unknowns: &[f64]) -> usize {
        for (result, &value) in self.results.iter_mut().zip(unknowns) {
            result[0] = value;
        }
        for &slot in &self.steps[..self.needed] {
            let Node { op, arguments: [a, b] } = self.nodes[slot as usize];
            self.results[slot as usize] =
                op.apply(self.results[a as usize][0], self.results[b as usize][0]);
        }
        self.needed
    }

    /// The unknowns that an output depends on, in order.
    pub fn unknowns(&self, output: usize) -> &[usize] {
        &self.outputs[output].unknowns
    }

    /// An output's value in the last run.
    pub fn value(&self, output: usize) -> f64 {
        self.results[self.outputs[output].slot as usize][0]
    }

    /// Appends an output's derivatives in the last run, by unknown in order, and returns the
    /// number of operations.
    pub fn gradient(&mut self, output: usize, gradient: &mut Vec<(usize, f64)>) -> usize {
        let output = &self.outputs[output];
        self.adjoints[output.slot as usize] = 1.0;
        for &slot in output.steps.iter().rev() {
            let adjoint = std::mem::take(&mut self.adjoints[slot as usize]);
            let ([a, b], [_, by_a, by_b]) =
                (self.nodes[slot as usize].arguments, self.results[slot as usize]);
            self.adjoints[a as usize] += adjoint * by_a;
            self.adjoints[b as usize] += adjoint * by_b;
        }
        let derivative = |&unknown: &usize| (unknown, std::mem::take(&mut self.adjoints[unknown]));
        gradient.extend(output.unknowns.iter().map(derivative));
        output.steps.len()
    }
}

//! Writes certificates as Lean source, which stock Lean checks without the engine.
//!
//! An export is the term that the worker builds, less the arguments that Lean's elaborator finds.
//! Its steps are tactics, which Lean elaborates several times as fast as the same `have`s in a term.
//! In a proof without blocks, the checkers' computations are left as goals until the end: for a `by`
//! within a step, Lean goes through every step before it.

use rustc_hash::FxHashMap;

use super::names::{self, Names};
use super::proof::Proof;
use super::term::{Id, Subterm, Terms};
use super::{Certificate, Obligation};
use crate::language::{Expr, Kind, Sort, Space, Var, Word};

const HEADER: &str = "import Geoint.Library
open Geoint

set_option linter.unusedVariables false
set_option maxRecDepth 100000
set_option maxHeartbeats 0
";

/// The length past which a part of a proof gets a line of its own.
const LONG: usize = 160;

/// A theorem to export. Its goal is the last of the obligation's conclusions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exported {
    /// The theorem's name in the Lean file.
    pub name: String,
    /// What the theorem states.
    pub obligation: Obligation,
    /// Its proof.
    pub certificate: Certificate,
}

/// One Lean file that proves all the theorems.
///
/// Each stands in a namespace of its own, so its name clashes with nothing, and the file ends by
/// opening them all. A malformed certificate becomes a proof that fails with the reason.
pub fn export(theorems: &[Exported]) -> String {
    let mut file = HEADER.to_owned();
    let mut namespaces = Vec::new();
    for (number, theorem) in (1..).zip(theorems) {
        let namespace = format!("Solution{number}");
        let name = names::theorem(&theorem.name);
        let declaration = Writer::new(&theorem.obligation).declaration(&theorem.certificate);
        // A theorem's name is in scope within it. One that would hide a word is given afterwards.
        if theorem.name.split('.').any(|part| names::is_mentioned(part) || part == "_root_") {
            file += &format!("\ntheorem {namespace}{declaration}");
            file += &format!("\ntheorem {namespace}.{name} : type_of% @_root_.{namespace} :=\n");
            file += &format!("  @_root_.{namespace}\n");
        } else {
            file += &format!("\ntheorem {namespace}.{name}{declaration}");
        }
        namespaces.push(namespace);
    }
    if !namespaces.is_empty() {
        file += &format!("\nopen {}\n", namespaces.join(" "));
    }
    file
}

struct Writer<'a> {
    obligation: &'a Obligation,
    names: Names,
    variables: Vec<String>,
    assumptions: Vec<String>,
    /// The lines of the proof so far.
    body: String,
    /// What each line of the present block starts with.
    margin: String,
    /// For each variable, whether it is the moving point or is constructed from it.
    moves: Vec<bool>,
    /// Whether computations are left until the end.
    defers: bool,
}

/// What is known of each term of a proof while it is written.
struct Texts {
    /// A term's text, while that is in scope.
    written: Vec<String>,
    /// How many terms have each as a part.
    uses: Vec<u32>,
    /// Whether a term is the proof of a step, and so stays with its claim.
    stays: Vec<bool>,
    /// The names of the conclusions.
    given: FxHashMap<Id, String>,
}

impl<'a> Writer<'a> {
    fn new(obligation: &'a Obligation) -> Self {
        let mut names = Names::default();
        let variables = obligation.variables.iter().map(|v| names.fresh(&v.name)).collect();
        let assumptions = obligation.assumptions.iter().map(|a| names.fresh(&a.name)).collect();
        let mut moves = Vec::new();
        for variable in &obligation.variables {
            moves.push(variable.definition.as_ref().is_some_and(|definition| {
                definition.word() == Some(Word::Moving)
                    || definition.variables().iter().any(|v| moves.get(v.index()) == Some(&true))
            }));
        }
        let (body, margin) = (String::new(), "  ".to_owned());
        Self { obligation, names, variables, assumptions, body, margin, moves, defers: false }
    }

    /// All that follows the theorem's name.
    fn declaration(mut self, certificate: &Certificate) -> String {
        let statement = self.statement();
        match Proof::new(self.obligation, certificate) {
            Ok(proof) => self.proof(&proof),
            Err(fault) => self.body += &format!("  fail \"{fault}\"\n"),
        }
        format!("{statement} := by\n{}", self.body)
    }

    fn expr(&self, expr: &Expr) -> String {
        // No solution has this name, so Lean reports a variable that is out of scope.
        let unknown = || "Geoint.«no variable»".to_owned();
        let name = |var: Var| self.variables.get(var.index()).cloned().unwrap_or_else(unknown);
        expr.exported(&name).to_string()
    }

    fn sort(&self, sort: Sort) -> &'static str {
        match (sort, self.obligation.space) {
            (Sort::Point, Space::Plane) => "Point",
            (Sort::Point, Space::Solid) => "Point3",
            _ => "ℝ",
        }
    }

    fn mentions_construction(&self, claim: &Expr) -> bool {
        let mut found = false;
        claim.walk(&mut |expr| {
            if let Kind::Var(var) = expr.kind() {
                let variable = self.obligation.variables.get(var.index());
                found |= variable.is_some_and(|variable| variable.definition.is_some());
            }
        });
        found
    }

    /// The binders and the goal. The constructed points are in the statement if it mentions any,
    /// and otherwise they begin the proof.
    fn statement(&mut self) -> String {
        let Obligation { variables, assumptions, conclusions, .. } = self.obligation;
        let mut text = String::new();
        let named = variables.iter().zip(&self.variables).zip(&self.moves);
        let named: Vec<_> = named.filter(|(_, moves)| !**moves).map(|(named, _)| named).collect();
        let quantified: Vec<_> = named.iter().filter(|(v, _)| v.definition.is_none()).collect();
        for group in quantified.chunk_by(|(a, _), (b, _)| a.sort == b.sort) {
            let names: Vec<_> = group.iter().map(|(_, name)| name.as_str()).collect();
            text += &format!(" ({} : {})", names.join(" "), self.sort(group[0].0.sort));
        }
        let definitions: Vec<_> = named
            .iter()
            .filter_map(|(variable, name)| {
                let definition = self.expr(variable.definition.as_ref()?);
                Some(format!("let {name} : {} := {definition}\n", self.sort(variable.sort)))
            })
            .collect();

        let binder =
            |i: usize| format!("({} : {})", self.assumptions[i], self.expr(&assumptions[i].claim));
        let plain =
            assumptions.iter().take_while(|a| !self.mentions_construction(&a.claim)).count();
        text.extend((0..plain).map(|i| format!("\n    {}", binder(i))));
        text += " :\n";
        let goal = conclusions.last().map(|goal| &goal.claim);
        if plain < assumptions.len() || goal.is_some_and(|goal| self.mentions_construction(goal)) {
            text.extend(definitions.iter().map(|definition| format!("    {definition}")));
            text.extend((plain..assumptions.len()).map(|i| format!("    ∀ {},\n", binder(i))));
            let constructed = named.iter().filter(|(v, _)| v.definition.is_some());
            let names = constructed.map(|(_, name)| *name).chain(&self.assumptions[plain..]);
            self.body += &format!("  intro {}\n", names.cloned().collect::<Vec<_>>().join(" "));
        } else {
            self.body.extend(definitions.iter().map(|definition| format!("  {definition}")));
        }
        text += &format!("    {}", goal.map_or("True".to_owned(), |goal| self.expr(goal)));
        text
    }

    fn proof(&mut self, proof: &Proof) {
        let terms = &proof.terms;
        let mut given = FxHashMap::default();
        for (conclusion, id) in self.obligation.conclusions.iter().zip(&proof.conclusions) {
            given.entry(*id).or_insert_with(|| self.names.fresh(&conclusion.name));
        }
        let roots = [&proof.steps[..], &proof.conclusions].concat();
        let all_parts = |subterm: &Subterm, parts: &mut Vec<Id>| match subterm {
            Subterm::Discharge(_, _, proof) | Subterm::Generalize(_, proof) => parts.push(*proof),
            _ => written_parts(subterm, parts),
        };
        let order = terms.in_order(&roots, all_parts);
        let mut uses = vec![0u32; terms.count()];
        let mut parts = Vec::new();
        order.iter().for_each(|&id| all_parts(terms.subterm(id), &mut parts));
        parts.iter().for_each(|part| uses[part.index()] += 1);
        // The proof of a step stays with its claim, from which Lean learns the implicit arguments.
        let mut stays = vec![false; terms.count()];
        for &id in &order {
            if let Subterm::Claim(_, proof) = terms.subterm(id) {
                stays[proof.index()] = true;
            }
        }
        let has = |test: fn(&Subterm) -> bool| {
            order.iter().chain(&parts).any(|&id| test(terms.subterm(id)))
        };
        self.defers = has(|subterm| matches!(subterm, Subterm::Computed))
            && !has(|subterm| matches!(subterm, Subterm::Discharge(..) | Subterm::Generalize(..)));
        let mut texts = Texts { written: vec![String::new(); terms.count()], uses, stays, given };
        self.lines(terms, &roots, &mut texts);
        let goal = proof.conclusions.last().map_or("True.intro", |id| &texts.written[id.index()]);
        self.body += &format!("  exact {goal}\n");
        if self.defers {
            self.body += "  all_goals decide +kernel\n";
        }
    }

    /// Writes the lines for the roots and those of their parts that are not in scope.
    fn lines(&mut self, terms: &Terms, roots: &[Id], texts: &mut Texts) {
        for id in terms.in_order(roots, written_parts) {
            if !texts.written[id.index()].is_empty() {
                continue;
            }
            let text = match terms.subterm(id) {
                Subterm::Discharge(..) | Subterm::Generalize(..) => self.block(terms, id, texts),
                _ => self.text(terms, id, &texts.written),
            };
            let shared = texts.uses[id.index()] > 1;
            texts.written[id.index()] = match terms.subterm(id) {
                Subterm::Claim(claim, _) => {
                    let name =
                        texts.given.remove(&id).unwrap_or_else(|| self.names.numbered("step"));
                    self.line("have", name, &format!(" : {}", texts.written[claim.index()]), &text)
                }
                Subterm::Apply(_, arguments)
                    if (shared || text.len() > LONG)
                        && !texts.stays[id.index()]
                        && arguments.iter().any(|argument| !argument.implicit) =>
                {
                    let name = self.names.numbered("part");
                    self.line("have", name, "", &text)
                }
                Subterm::Cons(..) if shared => {
                    let name = self.names.numbered("atoms");
                    self.line("let", name, " : List ℝ", &text)
                }
                Subterm::Parameter(_) if shared && text.len() > 12 => {
                    let name = self.names.numbered("number");
                    self.line("let", name, " : Nat", &text)
                }
                _ => text,
            };
        }
    }

    /// The tactics that prove a block. What they name is out of scope afterwards.
    fn block(&mut self, terms: &Terms, id: Id, texts: &mut Texts) -> String {
        let (body, written) = (std::mem::take(&mut self.body), texts.written.clone());
        self.margin += "    ";
        let proof = match *terms.subterm(id) {
            Subterm::Discharge(_, supposed, proof) => {
                let name = self.names.numbered("supposed");
                self.body += &format!("{}intro {name}\n", self.margin);
                texts.written[supposed.index()] = name;
                proof
            }
            Subterm::Generalize(bound, proof) => {
                self.body += &format!("{}intro {}\n", self.margin, bound.spelling());
                for (place, variable) in self.obligation.variables.iter().enumerate() {
                    if let Some(value) = variable.definition.as_ref().filter(|_| self.moves[place])
                    {
                        let sort = format!(" : {}", self.sort(variable.sort));
                        self.line("let", self.variables[place].clone(), &sort, &self.expr(value));
                    }
                }
                proof
            }
            _ => id,
        };
        self.lines(terms, &[proof], texts);
        let text =
            format!("by\n{}{}exact {}", self.body, self.margin, texts.written[proof.index()]);
        self.margin.truncate(self.margin.len() - 4);
        (self.body, texts.written) = (body, written);
        text
    }

    /// Binds a name, and returns it.
    fn line(&mut self, keyword: &str, name: String, ascription: &str, value: &str) -> String {
        let margin = &self.margin;
        let is_long = ascription.len() + value.len() > 80 && !value.contains('\n');
        let gap = if is_long { format!("\n{margin}  ") } else { " ".to_owned() };
        self.body += &format!("{margin}{keyword} {name}{ascription} :={gap}{value}\n");
        name
    }

    /// A term, from the texts of its written parts. For a claim, it is the proof.
    fn text(&self, terms: &Terms, id: Id, texts: &[String]) -> String {
        match terms.subterm(id) {
            Subterm::Expr(expr) => self.expr(expr),
            Subterm::Nat(value) | Subterm::Parameter(value) => value.to_string(),
            Subterm::Nil | Subterm::Cons(..) => {
                let (mut list, mut members) = (id, Vec::new());
                while let Subterm::Cons(member, rest) = terms.subterm(list) {
                    members.push(self.text(terms, *member, texts));
                    list = *rest;
                }
                format!("[{}]", members.join(", "))
            }
            Subterm::Assumption(index) => self.assumptions[*index].clone(),
            Subterm::Theorem(name)
                if name.starts_with("Linear.") || name.starts_with("Polynomial.") =>
            {
                names::theorem(name)
            }
            Subterm::Theorem(name) => format!("Geoint.{}", names::theorem(name)),
            Subterm::Function(_) => {
                unreachable!("a function occurs only within implicit arguments")
            }
            Subterm::Apply(function, arguments) => {
                let mut text = texts[function.index()].clone();
                for argument in arguments.iter().filter(|argument| !argument.implicit) {
                    let part = &texts[argument.term.index()];
                    let bare = !part.contains([' ', '-']) || part.starts_with('[');
                    text += &if bare { format!(" {part}") } else { format!(" ({part})") };
                }
                text
            }
            Subterm::Claim(_, proof) => texts[proof.index()].clone(),
            Subterm::Property(claim) => {
                let (point, sort) = (Word::Moving.spelling(), self.sort(Sort::Point));
                format!("fun {point} : {sort} => {}", texts[claim.index()])
            }
            Subterm::Witness(_, values, proof) if values.is_empty() => texts[proof.index()].clone(),
            Subterm::Witness(_, values, proof) => {
                let parts = values.iter().chain([proof]).map(|part| texts[part.index()].as_str());
                format!("⟨{}⟩", Vec::from_iter(parts).join(", "))
            }
            // Within its block it has a name, and a block has its tactics.
            Subterm::Supposed(_) | Subterm::Discharge(..) | Subterm::Generalize(..) => {
                "Geoint.«no supposition»".to_owned()
            }
            Subterm::Evident => "rfl".to_owned(),
            Subterm::Computed if self.defers => "?_".to_owned(),
            Subterm::Computed => "by decide +kernel".to_owned(),
        }
    }
}

fn written_parts(subterm: &Subterm, parts: &mut Vec<Id>) {
    match subterm {
        Subterm::Claim(claim, proof) => parts.extend([claim, proof]),
        Subterm::Property(claim) => parts.push(*claim),
        Subterm::Witness(_, values, proof) => parts.extend(values.iter().chain([proof])),
        Subterm::Apply(function, arguments) => {
            parts.push(*function);
            parts.extend(arguments.iter().filter(|a| !a.implicit).map(|argument| argument.term));
        }
        _ => {}
    }
}

//! Writes a job for the worker, in the form that `lean/Worker/Job.lean` reads and describes.
//!
//! The statement is written from the obligation alone, before the certificate is looked at. No name
//! that a user chose is sent.

use dashu_int::UBig;
use rustc_hash::FxHashMap;

use super::outside::outside;
use super::proof::{Fault, Proof};
use super::term::{Id, Subterm};
use super::{Certificate, Named, Obligation};
use crate::language::{Expr, Kind, Sort, Space, Word};

/// The line that a worker prints when it is ready for jobs of this form.
pub const GREETING: &str = "geoint-worker 3";

/// The most bytes in a job.
const SIZE_LIMIT: usize = 4 << 20;

#[derive(Clone, Copy)]
enum Tag {
    Word,
    Numeral,
    Assumption,
    Theorem,
    Function,
    Apply,
    Claim,
    Nat,
    Nil,
    Cons,
    Computed,
    Supposed,
    Discharge,
    Generalize,
    Witness,
    GeneralizeNumber,
}

/// The bytes that ask a worker to check a certificate within `work` of the kernel's heartbeats.
pub fn job(
    obligation: &Obligation,
    certificate: &Certificate,
    work: u32,
) -> Result<Vec<u8>, Fault> {
    let mut job = Bytes(vec![0; 4]);
    job.count(work as usize);
    let mut table = Table::default();
    table.statement(&mut job, obligation)?;
    table.evidence(&mut job, &Proof::new(obligation, certificate)?)?;
    let length = job.0.len() - 4;
    if length > SIZE_LIMIT {
        return Err(Fault::TooLarge);
    }
    job.0[..4].copy_from_slice(&(length as u32).to_le_bytes());
    Ok(job.0)
}

#[derive(Default)]
struct Bytes(Vec<u8>);

impl Bytes {
    fn count(&mut self, mut value: usize) {
        while value >= 128 {
            self.0.push(value as u8 | 128);
            value >>= 7;
        }
        self.0.push(value as u8);
    }

    fn counts(&mut self, values: impl IntoIterator<Item = usize>) {
        values.into_iter().for_each(|value| self.count(value));
    }

    fn bytes(&mut self, bytes: &[u8]) {
        self.count(bytes.len());
        self.0.extend_from_slice(bytes);
    }

    fn natural(&mut self, value: &UBig) {
        self.bytes(&value.to_le_bytes());
    }
}

/// The worker's table of terms.
#[derive(Default)]
struct Table {
    size: usize,
    /// The place of each variable, or of its definition.
    variables: Vec<usize>,
    places: FxHashMap<Expr, usize>,
    /// The records that are not yet in the job, and how many they are.
    records: Bytes,
    pending: usize,
}

impl Table {
    fn statement(&mut self, job: &mut Bytes, obligation: &Obligation) -> Result<(), Fault> {
        job.count(match obligation.space {
            Space::Plane => 0,
            Space::Solid => 1,
        });
        self.size = obligation.variables.iter().filter(|v| v.definition.is_none()).count();
        job.count(self.size);
        let mut quantified = 0..;
        for variable in &obligation.variables {
            let place = match &variable.definition {
                Some(definition) => self.expr(definition)?,
                None => {
                    job.count(match variable.sort {
                        Sort::Point => 0,
                        Sort::Real => 1,
                        _ => return Err(Fault::Malformed("a variable is not a point or a number")),
                    });
                    quantified.next().expect("the range is endless")
                }
            };
            self.variables.push(place);
        }
        let assumptions = self.claims(&obligation.assumptions)?;
        let conclusions = self.claims(&obligation.conclusions)?;
        job.count(assumptions.len());
        self.flush(job);
        job.counts(assumptions);
        job.count(conclusions.len());
        job.counts(conclusions);
        Ok(())
    }

    fn claims(&mut self, claims: &[Named]) -> Result<Vec<usize>, Fault> {
        claims.iter().map(|named| self.expr(&named.claim)).collect()
    }

    fn evidence(&mut self, job: &mut Bytes, proof: &Proof) -> Result<(), Fault> {
        let order = proof.terms.in_order(&proof.conclusions, |subterm, parts| subterm.parts(parts));
        let outside = outside(&proof.terms, &order);
        let mut places = vec![0; proof.terms.count()];
        for id in order {
            places[id.index()] =
                self.subterm(proof.terms.subterm(id), |part| places[part.index()])?;
            if let Some(steps) = outside.get(&id) {
                self.records.count(steps.len());
                self.records.counts(steps.iter().map(|step| places[step.index()]));
            }
        }
        self.flush(job);
        job.counts(proof.conclusions.iter().map(|id| places[id.index()]));
        Ok(())
    }

    fn subterm(&mut self, subterm: &Subterm, place: impl Fn(Id) -> usize) -> Result<usize, Fault> {
        match subterm {
            Subterm::Expr(expr) => return self.expr(expr),
            Subterm::Nat(value) | Subterm::Parameter(value) => self.record(Tag::Nat).natural(value),
            Subterm::Nil => _ = self.record(Tag::Nil),
            Subterm::Cons(head, tail) => {
                self.record(Tag::Cons).counts([place(*head), place(*tail)])
            }
            Subterm::Assumption(index) => self.record(Tag::Assumption).count(*index),
            Subterm::Theorem(name) => self.record(Tag::Theorem).bytes(name.as_bytes()),
            Subterm::Function(name) => self.record(Tag::Function).bytes(name.as_bytes()),
            Subterm::Apply(function, arguments) => {
                let record = self.record(Tag::Apply);
                record.counts([place(*function), arguments.len()]);
                record.counts(arguments.iter().map(|argument| place(argument.term)));
            }
            Subterm::Claim(claim, proof) => {
                self.record(Tag::Claim).counts([place(*claim), place(*proof)]);
            }
            Subterm::Supposed(step) => self.record(Tag::Supposed).count(*step),
            Subterm::Discharge(claim, supposed, proof) => {
                self.record(Tag::Discharge).counts([*claim, *supposed, *proof].map(place));
            }
            Subterm::Generalize(Word::MovingNumber, body) => {
                self.record(Tag::GeneralizeNumber).count(place(*body))
            }
            Subterm::Generalize(_, body) | Subterm::Property(body) => {
                self.record(Tag::Generalize).count(place(*body))
            }
            Subterm::Witness(claim, values, proof) => {
                let record = self.record(Tag::Witness);
                record.counts([place(*claim), place(*proof), values.len()]);
                record.counts(values.iter().map(|value| place(*value)));
            }
            Subterm::Evident | Subterm::Computed => _ = self.record(Tag::Computed),
        }
        Ok(self.size - 1)
    }

    fn expr(&mut self, expr: &Expr) -> Result<usize, Fault> {
        if let Some(&place) = self.places.get(expr) {
            return Ok(place);
        }
        match expr.kind() {
            Kind::Var(var) => {
                let place = self.variables.get(var.index()).copied();
                return place.ok_or(Fault::Malformed("a variable is not in scope"));
            }
            Kind::Numeral(value) => self.record(Tag::Numeral).natural(value),
            Kind::Apply(word, arguments) => {
                if arguments.len() != word.arguments().len() {
                    return Err(Fault::Malformed("a word has the wrong number of arguments"));
                }
                let places: Vec<_> =
                    arguments.iter().map(|a| self.expr(a)).collect::<Result<_, _>>()?;
                let record = self.record(Tag::Word);
                record.bytes(word.key().as_bytes());
                record.counts(places);
            }
        }
        self.places.insert(expr.clone(), self.size - 1);
        Ok(self.size - 1)
    }

    /// Begins the record of the next term.
    fn record(&mut self, tag: Tag) -> &mut Bytes {
        self.size += 1;
        self.pending += 1;
        self.records.0.push(tag as u8);
        &mut self.records
    }

    fn flush(&mut self, job: &mut Bytes) {
        job.count(std::mem::take(&mut self.pending));
        job.0.append(&mut self.records.0);
    }
}

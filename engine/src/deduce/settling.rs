//! From a first proof of a line to one whose side conditions are all proved, or else conceded.

use super::budget::allowance;
use super::facts::FactId;
use super::side::Literals;
use super::state::State;
use super::{Allowed, Conditions, Search, Stop};
use crate::language::Expr;

/// The most proofs that are sought without the side conditions that could not be conceded.
const PROOFS_BY_CONCEDED: usize = 3;

/// A claim's fact, the state in which it holds, and what it reads that could not be shown.
struct Proof {
    fact: FactId,
    state: State,
    open: Literals,
}

impl Search {
    /// Settles the side conditions of a first proof, or else those of another.
    pub(super) fn settled(
        &mut self,
        claim: &Expr,
        allowed: Allowed,
        first: (FactId, State),
    ) -> Result<FactId, Stop> {
        let mut proofs = vec![self.with_sides(first).ok_or(Stop::OutOfWork)?];
        if proofs[0].open.is_empty() {
            return Ok(proofs[0].fact);
        }
        let base = self.state.clone();
        let mut result = self.outright(claim, allowed, &mut proofs);
        // Later lines rest on the same coordinates, and would each have to find their proofs again.
        if let Some(fact) = result.filter(|_| self.reads_only_proved_planes()) {
            return Ok(fact);
        }
        if result.is_none() && self.side_prover().has_coplanarity(&proofs[0].open) {
            self.budget().allow(allowance::PROOF_BY_PROVED_PLANES);
            self.state = base.clone();
            let banned = self.side_prover().unproved_planes();
            self.rebuild(&banned);
            proofs.extend(
                self.find_as_drawn(claim, allowed).and_then(|found| self.with_sides(found)),
            );
            result = proofs.iter().find(|proof| proof.open.is_empty()).map(|proof| proof.fact);
        }
        if result.is_none() {
            self.state = base.clone();
            result = self.among_fewer_facts(claim, allowed, &mut proofs);
        }
        let needs = proofs[0].open.iter().map(|literal| self.terms.expr(*literal)).collect();
        let may_concede = allowed.conditions.are_allowed();
        let result =
            result.or_else(|| may_concede.then(|| self.with_conditions(claim, allowed, proofs))?);
        self.state = base;
        result.ok_or(Stop::Unsettled(needs))
    }

    /// A claim's fact from the facts that the figure says it rests on, if it has no open side condition.
    pub(super) fn outright_from_few_facts(
        &mut self,
        claim: &Expr,
        allowed: Allowed,
    ) -> Option<FactId> {
        self.with_facts_relied_on(claim, |search| {
            let proof = search.find(claim, allowed).and_then(|found| search.with_sides(found))?;
            proof.open.is_empty().then_some(proof.fact)
        })
    }

    /// The fact of a proof with no open side condition, from only some of the facts. A proof that
    /// still has some is added to the list.
    fn among_fewer_facts(
        &mut self,
        claim: &Expr,
        allowed: Allowed,
        proofs: &mut Vec<Proof>,
    ) -> Option<FactId> {
        let narrow = self.with_facts_relied_on(claim, |search| search.find(claim, allowed));
        proofs.extend(narrow.and_then(|found| self.with_sides(found)));
        let outright = proofs.iter().find(|proof| proof.open.is_empty()).map(|proof| proof.fact);
        // Once a condition is conceded, the solution can be no better than conditional.
        if outright.is_some() || self.side_conditions.has_conceded(&self.facts) {
            return outright;
        }
        self.with_lines_behind(claim, proofs[0].fact, |search| {
            let first = search.find(claim, allowed)?;
            let mut proofs = vec![search.with_sides(first)?];
            search.outright(claim, allowed, &mut proofs)
        })
    }

    /// The fact of a proof with no open side condition. It looks for others after the one that is
    /// given, each in a state that does not lean on what could not be shown, and adds them to the list.
    fn outright(
        &mut self,
        claim: &Expr,
        allowed: Allowed,
        proofs: &mut Vec<Proof>,
    ) -> Option<FactId> {
        let base = self.state.clone();
        let in_frame = self.reads_only_proved_planes();
        let mut banned = Vec::from_iter(base.banned.iter().copied().filter(|_| in_frame));
        let (most_proofs, work) = match allowed.conditions {
            Conditions::Allowed if in_frame => (4, allowance::SECOND_PROOF_IN_FRAME),
            Conditions::Allowed => (3, allowance::SECOND_PROOF),
            Conditions::Forbidden => (6, allowance::SECOND_PROOF_OUTRIGHT),
        };
        let is_done = |proofs: &[Proof]| proofs.iter().any(|proof| proof.open.is_empty());
        while !is_done(proofs) && proofs.len() < most_proofs {
            banned.extend(proofs.last()?.open.iter().copied());
            self.budget().allow(work);
            self.rebuild(&banned);
            let found = match allowed.conditions {
                Conditions::Allowed => self.find_as_drawn(claim, allowed),
                Conditions::Forbidden => self.find(claim, allowed),
            };
            let Some(proof) = found.and_then(|found| self.with_sides(found)) else { break };
            proofs.push(proof);
        }
        if !is_done(proofs) && !in_frame {
            self.state = base;
            let rivals = self.side_prover().rivals(&proofs[0].open)?;
            self.budget().allow(work);
            self.rebuild(&rivals);
            self.side_prover().settle_afresh(&mut proofs[0].open);
        }
        proofs.iter().find(|proof| proof.open.is_empty()).map(|proof| proof.fact)
    }

    /// The fact of the first proof whose open side conditions can all be conceded. Some cannot be,
    /// since they rest on points being coplanar. Failing that, it looks for a proof without those.
    fn with_conditions(
        &mut self,
        claim: &Expr,
        allowed: Allowed,
        mut proofs: Vec<Proof>,
    ) -> Option<FactId> {
        let mut banned = Vec::new();
        let concede = |search: &mut Search, mut proof: Proof, banned: &mut Vec<_>| {
            search.state = proof.state;
            search.side_prover().concede(&mut proof.open);
            banned.extend(proof.open.iter().copied());
            proof.open.is_empty().then_some(proof.fact)
        };
        proofs.sort_by_key(|proof| proof.open.len());
        let mut fact = proofs.into_iter().find_map(|proof| concede(self, proof, &mut banned));
        for _ in 0..PROOFS_BY_CONCEDED {
            if fact.is_none() {
                self.budget().allow(allowance::PROOF_BY_CONCEDED);
                self.rebuild(&banned);
                let proof =
                    self.find_as_drawn(claim, allowed).and_then(|found| self.with_sides(found))?;
                fact = concede(self, proof, &mut banned);
            }
        }
        fact
    }

    /// Proves the side conditions of a fact. It starts from the facts before the step, since later
    /// steps can reuse what is matched there, and adds the facts of the step only if that fails.
    fn with_sides(&mut self, (fact, mut state): (FactId, State)) -> Option<Proof> {
        let mut open = self.side_prover().unsettled(fact)?;
        self.side_prover().settle(&mut open);
        if !open.is_empty() && state.version != self.state.version {
            std::mem::swap(&mut self.state, &mut state);
            self.side_prover().settle(&mut open);
            std::mem::swap(&mut self.state, &mut state);
        }
        Some(Proof { fact, state, open })
    }
}

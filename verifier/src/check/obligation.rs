//! What the kernel is asked comes from the solution, so a fault in the search cannot change it.

use geoint_engine::certificate::{Named, Obligation, Reason, needed_steps};
use geoint_engine::check::Attempt;
use geoint_engine::language::{Action, Expr, Solution, Word};

/// Makes an attempt's obligation say what its findings say of the solution: the lines that stand
/// follow from the hypotheses, the faulty lines and the listed conditions. Any other assumption is
/// taken away, so a certificate that rests on one is rejected. So is a faulty line that none uses.
///
/// The lines of blocks are checked as parts of the conclusions that the attempt lists after the
/// others. Those must include each later line that stands outside all blocks, as one does after a
/// nested proof. If no line has a fault, the last of them must be the goal.
///
/// It says whether the obligation then concludes the goal, and assumes no faulty line.
pub(super) fn confine(solution: &Solution, attempt: &mut Attempt) -> Result<bool, &'static str> {
    let Solution { statement, variables, lines, .. } = solution;
    let Attempt { findings, obligation, certificate, .. } = attempt;
    let first_block = lines.iter().position(|line| matches!(line.action, Action::Block(_)));
    let closed = (solution.outside_nested())
        .any(|(_, line)| matches!(line.action, Action::Close(_) | Action::Block(_)));
    if findings.len() < lines.len() + usize::from(!closed)
        || findings[lines.len()..].iter().any(|finding| finding.outcome.is_ok())
    {
        return Err("its findings are for other lines");
    }

    let mut given: Vec<Expr> = statement.hypotheses.iter().map(|h| h.claim.expr.clone()).collect();
    let (mut conclusions, mut faulty) = (Vec::new(), Vec::new());
    for (place, (line, finding)) in lines.iter().zip(&*findings).enumerate() {
        let claim = match &line.action {
            Action::Have(claim, _) => claim.expr.clone(),
            Action::Close(_) => solution.goal_at(place),
            _ => continue,
        };
        match &finding.outcome {
            Ok(uses) => {
                given.extend(uses.conditions.iter().cloned());
                if first_block.is_none_or(|first| place < first) {
                    conclusions.push(Named { name: line.at.clone(), claim });
                }
            }
            Err(_) => faulty.push(claim),
        }
    }
    if first_block.is_some() {
        conclusions.extend(obligation.conclusions.iter().skip(conclusions.len()).cloned());
        let outermost = (solution.outside_nested())
            .take_while(|(_, line)| !matches!(line.action, Action::Block(_)));
        for (_, line) in outermost.filter(|(place, _)| findings[*place].outcome.is_ok()) {
            let claim = match &line.action {
                Action::Have(claim, _) => &claim.expr,
                Action::Close(_) => &statement.goal.expr,
                _ => continue,
            };
            if !conclusions.iter().any(|conclusion| conclusion.claim == *claim) {
                return Err("it does not conclude a line that stands");
            }
        }
        let has_goal = conclusions.last().is_some_and(|last| last.claim == statement.goal.expr);
        if !has_goal && findings.iter().all(|finding| finding.outcome.is_ok()) {
            return Err("its blocks do not conclude the goal");
        }
    }

    let mut assumptions = Vec::new();
    let mut places = Vec::new();
    let mut is_whole = conclusions.iter().any(|conclusion| conclusion.claim == statement.goal.expr);
    let needed = needed_steps(certificate).unwrap_or_default();
    let used = certificate.steps.iter().zip(needed).filter(|(_, is_needed)| *is_needed);
    let used = Vec::from_iter(used.filter_map(|(step, _)| match step.reason {
        Reason::Assumption(place) => Some(place),
        _ => None,
    }));
    for (place, assumption) in std::mem::take(&mut obligation.assumptions).into_iter().enumerate() {
        let is_among = |claims: &[Expr]| claims.iter().any(|c| is_weaker(&assumption.claim, c));
        let is_sound = is_among(&given);
        let granted = is_sound || used.contains(&place) && is_among(&faulty);
        // One that is not granted was left by a search that was given up, and no proof may use it.
        is_whole &= is_sound || !granted;
        places.push(granted.then_some(assumptions.len()));
        assumptions.extend(granted.then_some(assumption));
    }
    for step in &mut certificate.steps {
        if let Reason::Assumption(place) = &mut step.reason {
            *place = places.get(*place).copied().flatten().unwrap_or(usize::MAX);
        }
    }
    let variables = variables.clone();
    *obligation = Obligation { space: statement.space, variables, assumptions, conclusions };
    Ok(is_whole)
}

/// Whether an assumption is a claim, perhaps with further premises.
fn is_weaker(assumption: &Expr, claim: &Expr) -> bool {
    assumption == claim
        || match (assumption.word(), assumption.arguments(), claim.word(), claim.arguments()) {
            (Some(Word::Implies), [p, rest], Some(Word::Implies), [q, claim]) if p == q => {
                is_weaker(rest, claim)
            }
            (Some(Word::Implies | Word::Forall), [.., rest], ..) => is_weaker(rest, claim),
            _ => false,
        }
}

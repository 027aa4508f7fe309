//! What the kernel is asked comes from the solution, so a fault in the search cannot change it.

use geoint_engine::certificate::{Named, Obligation, Reason};
use geoint_engine::check::Attempt;
use geoint_engine::language::{Action, Expr, Solution, Word};

/// Makes an attempt's obligation say what its findings say of the solution: the lines that stand
/// follow from the hypotheses, the faulty lines and the listed conditions. Any other assumption is
/// taken away, so a certificate that rests on one is rejected.
pub fn confine(solution: &Solution, attempt: &mut Attempt) -> Result<(), &'static str> {
    let Solution { statement, variables, lines, .. } = solution;
    let Attempt { findings, obligation, certificate, .. } = attempt;
    let closed = lines.iter().any(|line| matches!(line.action, Action::Close(_)));
    if findings.len() != lines.len() + usize::from(!closed)
        || findings[lines.len()..].iter().any(|finding| finding.outcome.is_ok())
    {
        return Err("its findings are for other lines");
    }

    let mut given: Vec<&Expr> = statement.hypotheses.iter().map(|h| &h.claim.expr).collect();
    let mut conclusions = Vec::new();
    for (line, finding) in lines.iter().zip(findings) {
        let claim = match &line.action {
            Action::Have(claim, _) => &claim.expr,
            Action::Close(_) => &statement.goal.expr,
            Action::Construct(_) | Action::Connect(..) | Action::Invalid(_) => continue,
        };
        match &finding.outcome {
            Ok(uses) => {
                given.extend(&uses.conditions);
                conclusions.push(Named { name: line.at.clone(), claim: claim.clone() });
            }
            Err(_) => given.push(claim),
        }
    }

    let mut assumptions = Vec::new();
    let mut places = Vec::new();
    for assumption in std::mem::take(&mut obligation.assumptions) {
        let granted = match (assumption.claim.word(), assumption.claim.arguments()) {
            (Some(Word::Implies), [_, condition]) => given.contains(&condition),
            _ => given.contains(&&assumption.claim),
        };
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
    Ok(())
}

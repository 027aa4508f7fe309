//! The *share*: how much of a proof the response wrote, and how much the checker had to supply.
//!
//! The proof is a list of reasons, each with a weight. A line earns some of the weight of the
//! reasons that it introduces, and the share is the weight earned over the total. `docs/ladder.md`
//! has the rule.

use geoint_engine::check::{Argument, Ground, Part, Reason, Repair};
use geoint_engine::language::{Action, Solution};
use geoint_engine::rules::Rules;

/// The weight of a theorem. A lesser reason, such as an angle sum or a non-linear fact in algebra,
/// weighs 1.
const THEOREM: usize = 3;

/// The most theorems that a line can earn by naming them, and so the most that it may name.
const NAMED: usize = 3;

/// A claim is *spare* if the goal does not need it. Spare claims cost nothing up to twice the
/// number of needed ones, plus this many.
const FREE_CLAIMS: usize = 6;

/// Spare claims that apply a rule cost nothing up to the number of needed ones, plus this many.
const FREE_RULES: usize = 2;

/// The weights of a proof's reasons, and who wrote them.
#[derive(Clone, Debug, Default)]
pub(super) struct Share {
    /// What each line earns.
    pub earned: Vec<usize>,
    pub total: usize,
    /// Whether earning exactly half of the weight is enough for full credit. See
    /// [`Share::is_enough`].
    is_laid_out: bool,
}

fn weight(reason: &Reason) -> usize {
    match reason.ground {
        Ground::Theorem(_) | Ground::Gap => THEOREM,
        Ground::Routine(_) | Ground::NonLinear => 1,
    }
}

fn total<'a>(reasons: impl IntoIterator<Item = &'a Reason>) -> usize {
    reasons.into_iter().map(weight).sum()
}

/// Whether a proof has no theorem and at most one lesser reason, so that there is nothing to write.
pub(super) fn is_immediate(argument: &Argument) -> bool {
    argument.reaches_goal && total(&argument.reasons) <= 1
}

/// Whether a solution is a formula sheet: a list of formulas that hold of any points, of which
/// several are not needed or add no reason to the proof.
pub(super) fn is_sheet(Argument { parts, reasons, .. }: &Argument) -> bool {
    let (mut used, mut idle) = (0, 0);
    for (place, part) in parts.iter().enumerate() {
        let has_reason = reasons.iter().any(|reason| reason.line == Some(place));
        *(if has_reason { &mut used } else { &mut idle }) += part.needed_formulas;
        idle += part.spare_formulas;
    }
    idle >= 2 && 3 * idle >= used
}

/// The families of theorems that a line names. A line that names more than [`NAMED`] is guessing,
/// and counts as naming none.
fn names(action: &Action) -> Vec<&'static str> {
    let written = action.tactic().into_iter().flat_map(|tactic| tactic.theorems());
    let mut names = Vec::from_iter(written.filter_map(|(name, _)| Rules::library().family(name)));
    names.sort_unstable();
    names.dedup();
    if names.len() > NAMED { Vec::new() } else { names }
}

/// Whether one of the names stands for a reason's family, perhaps as that of its converse.
fn is_named(reason: &Reason, names: &[&str]) -> bool {
    let (Ground::Theorem(name) | Ground::Routine(name)) = &reason.ground else { return false };
    Rules::library().with_kin(names).contains(&name.as_str())
}

fn is_theorem(reason: &Reason) -> bool {
    matches!(reason.ground, Ground::Theorem(_))
}

fn is_filled(part: &Part) -> bool {
    part.repair == Some(Repair::Filled)
}

/// What an intermediate line earns: the weight of its own reasons, up to one theorem's, or else
/// that of the theorems that it both names and uses.
fn of_step(reasons: &[&Reason], names: &[&str], part: &Part) -> usize {
    let own = total(reasons.iter().copied());
    if is_filled(part) {
        return own.saturating_sub(THEOREM).min(THEOREM);
    }
    let named = reasons.iter().filter(|reason| is_theorem(reason) && is_named(reason, names));
    own.min(THEOREM).max(THEOREM * named.count().min(NAMED))
}

/// What a line earns that closes the proof or restates the goal. Anyone who has the answer can
/// write such a line, so only the theorems that it names count. If one of those takes no part in
/// the proof, the names were guesses and it earns nothing.
fn of_conclusion(reasons: &[&Reason], names: &[&str], argument: &Argument) -> usize {
    let takes_part = |name: &str| {
        Rules::library().with_kin(&[name]).iter().any(|kin| argument.families.contains(*kin))
    };
    let idle = Vec::from_iter(names.iter().filter(|name| !takes_part(name)));
    if idle.iter().any(|name| Rules::library().is_theorem(name)) {
        return 0;
    }
    let counts =
        |reason: &&Reason| is_named(reason, names) && (is_theorem(reason) || idle.is_empty());
    total(reasons.iter().copied().filter(counts)).min(THEOREM)
}

impl Share {
    /// Weighs the reasons of a checked proof. `bare` gives the proof that a lone `geo` would find,
    /// with which a detour is compared.
    pub(super) fn of<'a>(
        solution: &Solution,
        argument: &Argument,
        bare: impl FnOnce() -> &'a Argument,
    ) -> Share {
        let Argument { reasons, parts, .. } = argument;
        let is_closing = |place: usize| matches!(solution.lines[place].action, Action::Close(_));
        let used = || (0..parts.len()).filter(|&place| parts[place].is_used);
        // The reasons first used in a line. With `ends` they are those that finish the proof, and
        // otherwise those that lead up to that.
        let of_line = |place: usize, ends: bool| {
            let own = reasons.iter().filter(|reason| reason.line == Some(place));
            Vec::from_iter(own.filter(|reason| ends == (reason.is_restated || is_closing(place))))
        };
        let is_open = argument.has_gap();
        let (mut earned, mut whole) = (vec![0; parts.len()], total(reasons));

        // Formulas earn nothing in a formula sheet, or in a proof with an open gap, since anyone
        // can copy them out without solving the problem.
        let is_sheet = is_sheet(argument);
        let is_own = |&place: &usize| {
            let Part { needed_formulas, uses_hypothesis, .. } = parts[place];
            if is_open {
                needed_formulas == 0 && uses_hypothesis
            } else {
                needed_formulas == 0 || !is_sheet
            }
        };
        for place in used().filter(is_own) {
            let own = of_line(place, false);
            earned[place] = of_step(&own, &names(&solution.lines[place].action), &parts[place]);
            // The checker may use many small facts where a person sees one step, so those that the
            // line cannot earn are left out of the total.
            let theorems = total(own.iter().copied().filter(|reason| is_theorem(reason)));
            if !is_filled(&parts[place]) {
                whole -= total(own) - theorems.max(earned[place]);
            }
        }
        let leading =
            Vec::from_iter(used().filter(is_own).filter(|&place| parts[place].is_geometry));
        let has_steps = earned.iter().any(|&weight| weight > 0);
        // In a proof that is all routine, a geometric claim earns the weight of one lesser reason,
        // even though no reason is attached to its line.
        let is_routine = reasons.iter().all(|reason| weight(reason) == 1);
        if let Some(&place) = leading.last().filter(|_| is_routine && !has_steps) {
            (earned[place], whole) = (1, whole + 1);
        }
        let mut has_others = earned.iter().any(|&weight| weight > 0);

        let last = used().next_back().map(|place| names(&solution.lines[place].action));
        let mut unearned = Vec::new();
        for place in used() {
            let own = Some(names(&solution.lines[place].action)).filter(|own| !own.is_empty());
            let (names, ending) = (own.or(last.clone()).unwrap_or_default(), of_line(place, true));
            // A name alone earns nothing where a gap was filled or is open, since a long search may
            // use that theorem by chance.
            let is_chosen = has_steps || !(is_filled(&parts[place]) || is_open);
            let credit = if is_chosen { of_conclusion(&ending, &names, argument) } else { 0 };
            earned[place] += credit;
            has_others |= credit == THEOREM;
            unearned.extend(ending.into_iter().filter(|r| credit == 0 || !is_named(r, &names)));
        }

        // The lines are a mere detour, and earn nothing, if the checker still has to supply every
        // reason that it would have used for a lone `geo`.
        let unaided = || unearned.iter().copied().filter(|reason| !reason.builds_on_line);
        if has_steps && total(unaided()) > 1 {
            let Argument { reaches_goal, reasons: least, .. } = bare();
            let is_left = |reason: &Reason| {
                let is_alike = |other: &&Reason| other.ground == reason.ground;
                unaided().filter(is_alike).count() >= least.iter().filter(is_alike).count()
            };
            if *reaches_goal && total(least) > 1 && least.iter().all(is_left) {
                earned.fill(0);
            }
        }
        whole -= usize::from(has_others && unearned.iter().any(|reason| weight(reason) == 1));
        let leads_up = leading.len() > 1 || parts.iter().any(|part| part.is_other_measure);
        let is_laid_out =
            has_steps && leads_up || has_others && !unearned.into_iter().any(is_theorem);
        Share { earned, total: whole, is_laid_out }
    }

    /// Whether enough is earned for full credit. More than half always is, since people often take
    /// two steps in one line. Exactly half is enough where several lines lead up to the last
    /// theorem, or where no theorem is left unearned.
    pub(super) fn is_enough(&self) -> bool {
        self.value() > 0.5 || self.value() == 0.5 && self.is_laid_out
    }

    /// The weight earned over the total weight, from 0 to 1.
    pub(super) fn value(&self) -> f64 {
        self.earned.iter().sum::<usize>() as f64 / self.total.max(1) as f64
    }
}

/// The claims of a solution that the goal needs, and those that it does not.
pub(super) struct Padding {
    /// How many spare claims there are beyond those that are free.
    pub excess: usize,
    /// The share of the applied theorems that the goal needs. It is present only where so many are
    /// spare that the solution seems to try theorems at random.
    pub hits: Option<f64>,
}

/// The share of applications of theorems that were of use, if the others clearly outnumber them.
pub(super) fn hits(needed: usize, spare: usize) -> Option<f64> {
    (spare > needed + FREE_RULES).then(|| needed as f64 / (needed + spare) as f64)
}

impl Padding {
    pub(super) fn of(Argument { parts, .. }: &Argument) -> Padding {
        let sum = |count: fn(&Part) -> usize| parts.iter().map(count).sum::<usize>();
        Padding {
            excess: sum(|part| part.spare).saturating_sub(2 * sum(|p| p.needed) + FREE_CLAIMS),
            hits: hits(sum(|part| part.needed_rules), sum(|part| part.spare_rules)),
        }
    }
}

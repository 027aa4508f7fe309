//! How much work a search has done, and how much it may do.
//!
//! Work is counted and not timed, so that a verdict is the same on every machine. A unit is about
//! one comparison of a stored fact with a pattern. [`Task`] says what each thing costs, and
//! [`allowance`] says how much each part of a search gets.

pub mod allowance;
mod task;

pub use task::Task;

/// The work of one search, under two limits: one for the whole solution, and one for the piece of
/// work in hand, such as a line or its side conditions.
#[derive(Clone, Debug)]
pub struct Budget {
    /// The work done, apart from the looks.
    work: u64,
    /// How often the present figures have been asked for a truth or a value.
    looks: u64,
    /// The count at which the piece in hand stops.
    limit: u64,
    /// The count at which the whole solution stops.
    total: u64,
}

/// The limit of a piece of work that has been interrupted for another.
#[must_use]
pub struct OuterLimit(u64);

/// The work that a budget had done and had left when it was lent some.
#[must_use]
pub struct Loan {
    used: u64,
    left: u64,
}

impl Default for Budget {
    fn default() -> Self {
        Budget { work: 0, looks: 0, limit: allowance::LINE, total: allowance::SOLUTION }
    }
}

impl Budget {
    /// Counts a task as done.
    #[inline]
    pub fn charge(&mut self, task: Task) {
        self.work += task.price();
    }

    /// Counts evaluations in the figures.
    #[inline]
    pub fn charge_looks(&mut self, looks: u64) {
        self.looks += looks;
    }

    /// The work so far.
    #[inline]
    fn used(&self) -> u64 {
        self.work + task::LOOK * self.looks
    }

    /// The work done since this was a copy of `earlier`.
    pub fn used_since(&self, earlier: &Budget) -> u64 {
        self.used() - earlier.used()
    }

    /// Whether the piece in hand must stop.
    #[inline]
    pub fn is_spent(&self) -> bool {
        self.used() >= self.limit
    }

    /// Starts a piece of work with this allowance, or with what the solution has left if that is less.
    pub fn allow(&mut self, work: u64) {
        self.limit = (self.used() + work).min(self.total);
    }

    /// Starts a step. Each adds a little to the solution's total, so that a short step can still be
    /// found after an earlier line has used up the rest.
    pub fn begin_step(&mut self) {
        self.total += allowance::STEP;
        self.allow(allowance::LINE);
    }

    /// Starts a directed step, which brings the work for its side conditions with it.
    pub fn begin_directed_step(&mut self, side_conditions: u64) {
        self.total = self.total.max(self.used()) + side_conditions;
        self.begin_step();
    }

    /// Starts a piece of work with this allowance, even if the solution has less left.
    pub fn guarantee(&mut self, work: u64) {
        self.total = self.total.max(self.used() + work);
        self.allow(work);
    }

    /// Leaves the solution exactly this much work, and starts a piece that may use it all.
    pub fn confine(&mut self, work: u64) {
        self.total = self.used() + work;
        self.allow(work);
    }

    /// Starts a part of the piece in hand, which may use no more than this of its allowance.
    pub fn begin_part(&mut self, work: u64) -> OuterLimit {
        let outer = OuterLimit(self.limit);
        self.limit = self.limit.min(self.used() + work);
        outer
    }

    /// Goes back to the whole piece, which has paid for the part.
    pub fn end_part(&mut self, outer: OuterLimit) {
        self.limit = outer.0;
    }

    /// Interrupts the piece in hand for one with an allowance of its own.
    pub fn begin_detour(&mut self, work: u64) -> OuterLimit {
        let outer = OuterLimit(self.limit);
        self.allow(work);
        outer
    }

    /// Goes back to the interrupted piece. The detour counts against it, but does not end it.
    pub fn end_detour(&mut self, outer: OuterLimit) {
        self.limit = outer.0.max(self.used() + 1);
    }

    /// Leaves the solution exactly this much work until the loan is repaid.
    pub fn lend(&mut self, work: u64) -> Loan {
        let loan = Loan { used: self.used(), left: self.total.saturating_sub(self.used()) };
        self.total = loan.used + work;
        loan
    }

    /// Leaves the solution as much work as it had before a loan, and gives the work done since.
    pub fn repay(&mut self, loan: Loan) -> u64 {
        self.total = self.used() + loan.left;
        self.used().saturating_sub(loan.used)
    }

    /// Starts a block. It has figures of its own, in which the looks are counted from 0.
    pub fn enter_block(&mut self) {
        self.looks = 0;
    }

    /// Counts the work of a block that has ended, apart from the looks at its figures.
    pub fn leave_block(&mut self, block: &Budget) {
        self.work = block.work;
    }
}

/// Work that is set aside for several searches of one kind, beside the solution's own.
#[derive(Clone, Copy, Debug)]
pub struct Reserve {
    /// The most that one search gets.
    each: u64,
    left: u64,
}

impl Reserve {
    /// A reserve that allows no search.
    pub const EMPTY: Reserve = Reserve::new(0, 0);

    /// Enough for `searches` that each use all of their allowance, and for more that use less.
    const fn new(each: u64, searches: u64) -> Reserve {
        Reserve { each, left: each * searches }
    }

    /// The allowance of the next search, unless nothing is left.
    pub fn next_allowance(&self) -> Option<u64> {
        Some(self.left.min(self.each)).filter(|&work| work > 0)
    }

    /// Takes out what a search has used.
    pub fn charge(&mut self, work: u64) {
        self.left = self.left.saturating_sub(work);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spend(budget: &mut Budget, work: u64) {
        budget.charge(Task::Pivoting { work });
    }

    /// The work that the piece in hand may still do.
    fn left(budget: &Budget) -> u64 {
        budget.limit.saturating_sub(budget.used())
    }

    #[test]
    fn a_step_gets_a_little_work_after_the_solution_has_used_up_its_own() {
        let mut budget = Budget::default();
        spend(&mut budget, allowance::SOLUTION);
        budget.allow(allowance::LINE);
        assert!(budget.is_spent());
        budget.begin_step();
        assert_eq!(left(&budget), allowance::STEP);
    }

    #[test]
    fn a_part_stays_within_its_piece_and_a_detour_need_not() {
        let mut budget = Budget::default();
        budget.allow(100);
        let outer = budget.begin_part(500);
        assert_eq!(left(&budget), 100);
        spend(&mut budget, 40);
        budget.end_part(outer);
        assert_eq!(left(&budget), 60);
        let outer = budget.begin_detour(500);
        assert_eq!(left(&budget), 500);
        spend(&mut budget, 500);
        budget.end_detour(outer);
        assert_eq!(left(&budget), 1);
    }

    #[test]
    fn a_loan_costs_the_solution_nothing() {
        let mut budget = Budget::default();
        spend(&mut budget, allowance::SOLUTION - 10);
        let loan = budget.lend(1000);
        budget.allow(allowance::LINE);
        assert_eq!(left(&budget), 1000);
        spend(&mut budget, 700);
        assert_eq!(budget.repay(loan), 700);
        budget.allow(allowance::LINE);
        assert_eq!(left(&budget), 10);
    }

    #[test]
    fn a_reserve_gives_what_it_has_left_and_then_nothing() {
        let mut reserve = Reserve::new(100, 2);
        let allowances = [90, 90, 90, 0].map(|used| {
            let allowance = reserve.next_allowance();
            reserve.charge(used);
            allowance
        });
        assert_eq!(allowances, [Some(100), Some(100), Some(20), None]);
    }
}

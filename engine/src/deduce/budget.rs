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
    /// The count past which nothing is allowed, not even a share or a guarantee.
    ceiling: u64,
    /// The steps begun so far.
    steps: u32,
}

/// The limit of a piece of work that has been interrupted for another.
#[must_use]
pub struct OuterLimit(u64);

/// What a piece of work had left when it was interrupted.
#[must_use]
pub struct WorkLeft {
    piece: u64,
    /// The count at which the whole solution stopped.
    total: u64,
}

/// The work that a budget had done and had left when it was lent some.
#[must_use]
pub struct Loan {
    used: u64,
    left: u64,
}

impl Default for Budget {
    fn default() -> Self {
        let (limit, total) = (allowance::LINE, allowance::SOLUTION);
        Budget { work: 0, looks: 0, limit, total, ceiling: u64::MAX, steps: 0 }
    }
}

impl Budget {
    /// Counts a task as done.
    #[inline]
    pub fn charge(&mut self, task: Task) {
        self.work += task.price();
    }

    /// Counts a task as done if the solution can afford it, and says whether it can. The piece in hand
    /// keeps what it has left. A small task is afforded up to the ceiling.
    pub fn pay(&mut self, task: Task) -> bool {
        let price = task.price();
        let most = if price <= allowance::SMALL { self.ceiling } else { self.total };
        let is_affordable = self.used() + price <= most.min(self.ceiling);
        if is_affordable {
            self.total += if price <= allowance::SMALL { price } else { 0 };
            (self.work, self.limit) = (self.work + price, (self.limit + price).min(self.total));
        }
        is_affordable
    }

    /// Counts evaluations in the figures.
    #[inline]
    pub fn charge_looks(&mut self, looks: u64) {
        self.looks += looks;
    }

    /// The work so far.
    #[inline]
    pub fn used(&self) -> u64 {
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

    /// Allows no more than this from now on, whatever else is promised.
    pub fn cap(&mut self, work: u64) {
        self.ceiling = self.used().saturating_add(work);
    }

    /// Whether it has reached the ceiling.
    pub fn is_exhausted(&self) -> bool {
        self.used() >= self.ceiling
    }

    /// Counts towards the ceiling some work that a reserve has paid for.
    pub fn count_aside(&mut self, work: u64) {
        (self.work, self.total) = (self.work + work, self.total + work);
    }

    /// Starts a piece of work with this allowance, or with what the solution has left if that is less.
    pub fn allow(&mut self, work: u64) {
        self.limit = (self.used() + work).min(self.total).min(self.ceiling);
    }

    /// Gives a line its share, however far an earlier one has overrun.
    pub fn begin_line(&mut self) {
        let has_share = self.steps < allowance::STEPS_WITH_A_SHARE;
        let share = if has_share { allowance::STEP } else { allowance::LATE_STEP };
        (self.total, self.steps) = (self.total.max(self.used()) + share, self.steps + 1);
    }

    /// Starts one search for a line's step.
    pub fn begin_step(&mut self) {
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

    /// Interrupts the piece in hand for one that costs it nothing, though the solution pays.
    pub fn begin_extra(&mut self, work: u64) -> WorkLeft {
        let left = WorkLeft { piece: self.limit.saturating_sub(self.used()), total: self.total };
        self.allow(work);
        left
    }

    /// The same, even if the solution has less left.
    pub fn begin_guaranteed(&mut self, work: u64) -> WorkLeft {
        let left = self.begin_extra(work);
        self.guarantee(work);
        left
    }

    /// Goes back to the interrupted piece, with the work that it had left.
    pub fn end_extra(&mut self, left: WorkLeft) {
        self.total = left.total;
        self.allow(left.piece);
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

    /// Counts the work of a block that has ended.
    pub fn leave_block(&mut self, block: &Budget) {
        *self = Budget { limit: self.limit, ..*block };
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
    fn a_step_has_its_share_after_the_solution_has_used_up_its_own() {
        let mut budget = Budget::default();
        spend(&mut budget, allowance::SOLUTION + 500);
        budget.allow(allowance::LINE);
        assert!(budget.is_spent());
        budget.begin_line();
        budget.begin_step();
        assert_eq!(left(&budget), allowance::STEP);
    }

    #[test]
    fn neither_a_share_nor_a_guarantee_goes_past_the_ceiling() {
        let mut budget = Budget::default();
        budget.cap(1000);
        spend(&mut budget, 900);
        budget.begin_line();
        budget.guarantee(5000);
        assert_eq!(left(&budget), 100);
        assert!(
            !budget.pay(Task::Pivoting { work: 101 }) && budget.pay(Task::Pivoting { work: 100 })
        );
        assert!(budget.is_exhausted());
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

//! Deduction evaluates many thousands of claims, so evaluation must not allocate.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use geoint_engine::figure::{Truth, sample};

use crate::corpus::entries;

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn evaluation_allocates_nothing() {
    for entry in entries().iter().filter(|entry| !entry.impossible).step_by(4) {
        let figure = sample(&entry.statement, None).remove(0);
        let before = ALLOCATIONS.get();
        for claim in entry.statement.hypotheses.iter().map(|hypothesis| &hypothesis.claim.expr) {
            assert_eq!(figure.truth(claim), Ok(Truth::Holds));
            assert_eq!(figure.truth_with(claim, &|v| figure.values[v.index()]), Ok(Truth::Holds));
        }
        assert_eq!(ALLOCATIONS.get(), before, "{}", entry.name);
    }
}

//! Audits the auxiliary constructions and the faults of models' rollouts. `docs/audit.md` has the
//! definitions.
//!
//! An audit depends on nothing but the record, the response and the settings. Each cache holds a
//! function of its key, so the order of the work makes no difference.

mod auditor;
mod draft;
mod exhibit;
mod faults;
mod findings;
mod folder;
mod interval;
mod measures;
mod necessity;
mod places;
mod prover;
mod rates;
mod repair;
mod report;
mod rollouts;
mod sheets;

pub use auditor::{Auditor, BUDGET, Config};
pub use findings::{Audit, Construction, Fault, Kind, Sort, Without};
pub use folder::Folder;
pub use interval::interval;
pub use rates::{Rate, Tally};
pub use rollouts::{Blame, Entry, Refusal, Source, Unreadable, VERSION};

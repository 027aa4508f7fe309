//! The memory of the machine.

use std::fs::read_to_string;

use crate::{Error, Result};

/// Fails if the work is known not to fit. `GEOINT_MEMORY_GIB` overrides what is taken to be free.
pub(crate) fn reserve(what: &'static str, needed: u64) -> Result<()> {
    let stated = std::env::var("GEOINT_MEMORY_GIB").ok().and_then(|text| text.parse::<f64>().ok());
    match stated.map(|gibibytes| (gibibytes * f64::from(1 << 30)) as u64).or_else(free) {
        Some(free) if needed > free => Err(Error::Memory { what, needed, free }),
        _ => Ok(()),
    }
}

/// What Linux has available, within the limit of the control group.
fn free() -> Option<u64> {
    let available = field("/proc/meminfo", "MemAvailable:")? * 1024;
    let limit = field("/sys/fs/cgroup/memory.max", "");
    let used = field("/sys/fs/cgroup/memory.stat", "anon ").unwrap_or(0);
    Some(limit.map_or(available, |limit| available.min(limit.saturating_sub(used))))
}

/// The most bytes that this process has held, on Linux.
pub fn peak() -> Option<u64> {
    Some(field("/proc/self/status", "VmHWM:")? * 1024)
}

/// The number after `name`, on the first line of a file that begins with it.
fn field(path: &str, name: &str) -> Option<u64> {
    let text = read_to_string(path).ok()?;
    text.lines().find_map(|line| line.strip_prefix(name))?.split_whitespace().next()?.parse().ok()
}

/// Has the allocator keep the memory that one step frees. If it went back to the system, the next
/// step would pay a page fault for every page of it.
pub(crate) fn keep_freed_pages() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    for (option, bytes) in [
        (libc::M_MMAP_THRESHOLD, 32 << 20),
        (libc::M_TRIM_THRESHOLD, 1 << 30),
        (libc::M_TOP_PAD, 64 << 20),
    ] {
        // SAFETY: it only sets a number in the allocator, under the allocator's lock.
        unsafe { libc::mallopt(option, bytes) };
    }
}

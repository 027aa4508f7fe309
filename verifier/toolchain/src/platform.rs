//! The platforms on which Lean can be installed, and what each source calls them.

use std::env::consts::{ARCH, OS};

/// The stem of the micromamba package whose checksums are listed here.
pub(super) const MICROMAMBA: &str = "micromamba-2.9.0-0";

pub(super) struct Platform {
    /// Rust's names for the operating system and the processor.
    target: (&'static str, &'static str),
    /// The end of the name of Lean's release archive.
    pub release: &'static str,
    /// The folder in a conda channel.
    pub conda: &'static str,
    pub micromamba_sha256: &'static str,
}

static PLATFORMS: [Platform; 4] = [
    Platform {
        target: ("linux", "x86_64"),
        release: "linux",
        conda: "linux-64",
        micromamba_sha256: "8761c382127e6363bd9e0a2451aa3ef90d071a79133f736e2f759a3bf13040dd",
    },
    Platform {
        target: ("linux", "aarch64"),
        release: "linux_aarch64",
        conda: "linux-aarch64",
        micromamba_sha256: "e705ffeed90ce0659eb546e4b1e1028c9eaf0bc9cc854867b19ac5ce0ba5852f",
    },
    Platform {
        target: ("macos", "x86_64"),
        release: "darwin",
        conda: "osx-64",
        micromamba_sha256: "0426ecdc41636d369f57b8fe6acbf4385a69eca45b56d9ee7d3a840a9965d44f",
    },
    Platform {
        target: ("macos", "aarch64"),
        release: "darwin_aarch64",
        conda: "osx-arm64",
        micromamba_sha256: "500f5074feb8d02c4296ef9921c3650ed2874171805a9fbb8fbb53896433646b",
    },
];

impl Platform {
    pub(crate) fn current() -> Option<&'static Platform> {
        PLATFORMS.iter().find(|platform| platform.target == (OS, ARCH))
    }
}

//! Reports from a set-up that has work to do.

use std::fmt;

/// How far a stage has come. Reports repeat while nothing changes, so that a spinner can turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// What is being done.
    pub stage: Stage,
    /// Bytes where [`Stage::counts_bytes`], and otherwise jobs.
    pub done: u64,
    /// Absent while unknown. It can grow during a build, as Lake discovers jobs.
    pub total: Option<u64>,
}

/// A part of the set-up. It displays as a caption for a progress bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Another process is doing the same work.
    Waiting,
    /// Lean's release archive is being downloaded.
    DownloadingLean,
    /// That archive is being unpacked.
    UnpackingLean,
    /// micromamba is being downloaded, to install Lean from conda-forge.
    DownloadingMicromamba,
    /// conda is fetching and installing Lean.
    InstallingLean,
    /// Lake is building the library and the worker.
    Building,
}

impl Stage {
    /// Whether its progress is measured in bytes.
    pub fn counts_bytes(self) -> bool {
        matches!(self, Self::DownloadingLean | Self::UnpackingLean | Self::DownloadingMicromamba)
    }

    /// A report of this stage with nothing to count.
    pub(super) fn under_way(self) -> Progress {
        Progress { stage: self, done: 0, total: None }
    }
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Waiting => "Waiting for another run's set-up",
            Self::DownloadingLean => "Downloading Lean",
            Self::UnpackingLean => "Unpacking Lean",
            Self::DownloadingMicromamba => "Downloading micromamba",
            Self::InstallingLean => "Installing Lean from conda-forge",
            Self::Building => "Building the geometry library",
        })
    }
}

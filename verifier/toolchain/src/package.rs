//! The Lake package that the binary carries.

/// The sources of the library and the worker, with Lake's configuration.
pub(super) struct Package<'a> {
    /// Each file's path from the package's root, and its text.
    pub files: &'a [(&'a str, &'a str)],
    /// A hash of `files`.
    pub digest: &'a [u8],
}

impl Package<'static> {
    pub(crate) const EMBEDDED: Self = include!(concat!(env!("OUT_DIR"), "/package.rs"));
}

impl Package<'_> {
    /// The version that `lean-toolchain` names, such as `4.33.0`.
    pub(crate) fn lean_version(&self) -> &str {
        let (_, toolchain) = self
            .files
            .iter()
            .find(|(path, _)| *path == "lean-toolchain")
            .expect("the package has a lean-toolchain");
        toolchain.trim().trim_start_matches("leanprover/lean4:").trim_start_matches('v')
    }
}

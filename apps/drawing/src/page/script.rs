//! Joins modules of JavaScript into the one script of a page that loads no other file.

/// The modules without their imports and exports. Each must come after those whose constants it uses
/// as it loads, and no two may declare the same name.
pub fn script(modules: &[&str]) -> String {
    let lines = modules.iter().flat_map(|module| module.lines());
    let mut in_import = false;
    let kept = lines.filter(|line| {
        let is_import = in_import || line.starts_with("import ");
        in_import = is_import && !line.ends_with(';');
        !is_import
    });
    kept.flat_map(|line| [line.strip_prefix("export ").unwrap_or(line), "\n"]).collect()
}

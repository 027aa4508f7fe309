//! `geoint theorems`

use std::io::{self, BufWriter, Write};

use geoint_engine::rules::{Family, Rules, Variant};
use serde_json::json;

use crate::diagnostics::printable;
use crate::status::{Failure, Status};

/// List the theorems that `geo [name]` can name
#[derive(clap::Args)]
#[command(after_help = "Example: geoint theorems tangent chord")]
pub struct Arguments {
    /// List only the theorems whose names, description or statements have all these words
    #[arg(value_name = "WORD")]
    words: Vec<String>,
    /// Print a line of JSON for each name
    #[arg(long)]
    json: bool,
    /// Print the page docs/theorems.md
    #[arg(long, conflicts_with_all = ["json", "words"])]
    markdown: bool,
}

const OPENING: &str = "# Theorems

These are the names that `geo [name]` takes. A name stands for every statement listed under it, and each
is proved in the Lean library. `p → q → r` reads: if `p` and `q`, then `r`. A statement holds in the
plane and in space, unless it is marked. `geoint theorems WORD` searches this list.

A name serves for its converse too, so `geo [pythagoras]` may use `pythagoras_converse`, and the reverse.
A family that is also cited as another may be used by a step that names that one.

This page is generated from the library by `geoint theorems --markdown > docs/theorems.md`.
";

/// Whether a section's families are routine, its heading and its opening.
const SECTIONS: [(bool, &str, &str); 2] = [
    (false, "Theorems proper", "A step may use up to three of these, none feeding another."),
    (true, "Routine reasoning", "A step uses these freely, and need not name them."),
];

pub fn run(arguments: &Arguments) -> Result<Status, Failure> {
    let query = arguments.words.join(" ");
    let found = search(&query);
    if found.is_empty() {
        return Err(Failure::usage(format!(
            "no theorem matches `{}`\nhelp: try fewer or shorter words; `geoint theorems` lists them all",
            printable(&query)
        )));
    }
    let mut out = BufWriter::new(io::stdout().lock());
    match arguments {
        Arguments { markdown: true, .. } => page(&mut out, &found)?,
        Arguments { json: true, .. } => found.iter().try_for_each(|f| line(&mut out, f))?,
        _ => found.iter().try_for_each(|family| paragraph(&mut out, family))?,
    }
    out.flush()?;
    Ok(Status::Done)
}

/// The family of that very name comes first, and routine reasoning last.
fn search(query: &str) -> Vec<Family<'static>> {
    let rules = Rules::library();
    let mut found: Vec<_> = rules.catalogue().filter(|family| family.matches(query)).collect();
    found.sort_by_key(|family| (rules.family(query) != Some(family.name), family.routine));
    found
}

fn statement(variant: &Variant) -> String {
    format!("{variant}{}", if variant.plane_only() { "  -- in the plane" } else { "" })
}

fn paragraph(out: &mut impl Write, family: &Family) -> io::Result<()> {
    writeln!(out, "{}{}", family.name, if family.routine { " (routine)" } else { "" })?;
    if !family.description.is_empty() {
        writeln!(out, "  {}", family.description)?;
    }
    if !family.aliases.is_empty() {
        writeln!(out, "  Also named {}.", family.aliases.join(", "))?;
    }
    if !family.cited_as.is_empty() {
        writeln!(out, "  Also cited as {}.", family.cited_as.join(", "))?;
    }
    family.variants.iter().try_for_each(|variant| writeln!(out, "    {}", statement(variant)))?;
    writeln!(out)
}

fn line(out: &mut impl Write, family: &Family) -> io::Result<()> {
    let Family { name, aliases, description, routine, variants, .. } = family;
    let statements = variants.iter().map(|variant| {
        json!({
            "lean": format!("Geoint.{}", variant.name()),
            "premises": variant.premises().collect::<Vec<_>>(),
            "conclusion": variant.conclusion(),
            "plane_only": variant.plane_only(),
        })
    });
    let object = json!({
        "name": name,
        "aliases": aliases,
        "description": description,
        "routine": routine,
        "statements": statements.collect::<Vec<_>>(),
    });
    writeln!(out, "{object}")
}

fn page(out: &mut impl Write, families: &[Family]) -> io::Result<()> {
    write!(out, "{OPENING}")?;
    for (routine, heading, opening) in SECTIONS {
        writeln!(out, "\n## {heading}\n\n{opening}")?;
        for family in families.iter().filter(|family| family.routine == routine) {
            writeln!(out, "\n### `{}`\n", family.name)?;
            let mut text = family.description.to_owned();
            for (how, names) in [("named", &family.aliases), ("cited as", &family.cited_as)] {
                if !names.is_empty() {
                    text += &format!(" Also {how} `{}`.", names.join("`, `"));
                }
            }
            if !text.is_empty() {
                writeln!(out, "{text}\n")?;
            }
            let statements: Vec<_> = family.variants.iter().map(statement).collect();
            writeln!(out, "```lean\n{}\n```", statements.join("\n"))?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_committed_page_is_current() {
        let mut current = Vec::new();
        page(&mut current, &search("")).unwrap();
        let committed = include_str!("../../docs/theorems.md");
        assert!(
            committed.lines().eq(String::from_utf8(current).unwrap().lines()),
            "refresh it with `cargo run -- theorems --markdown > docs/theorems.md`"
        );
    }

    #[test]
    fn an_alias_finds_its_own_family_first() {
        assert_eq!(search("isosceles")[0].name, "isosceles_base_angles");
        assert_eq!(search("sine")[0].name, "trigonometric_ratios");
        assert!(search("no such theorem at all").is_empty());
    }
}

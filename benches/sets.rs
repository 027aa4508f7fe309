//! Imports public problem sets, solves them, and prints a table by category, then each checked
//! answer that differs from the published one.
//!
//! ```text
//! cargo bench --bench sets -- formalgeo FOLDER geometry3k FOLDER conic10k dev.json
//! ```

use std::collections::BTreeMap;
use std::error::Error;
use std::process::{Command, Stdio};

use geoint_datasets::is_published;
use geoint_verifier::answer::same;
use serde_json::Value;

const COLUMNS: [&str; 5] =
    ["Problems", "With a figure", "Published answer", "Of those, `proved`", "Another answer"];

/// The lines of JSON that a command prints.
fn geoint(arguments: &[&str]) -> Result<(String, Vec<Value>), Box<dyn Error>> {
    let output = Command::new(env!("CARGO_BIN_EXE_geoint"))
        .args(arguments)
        .stderr(Stdio::inherit())
        .output()?;
    if !output.status.success() {
        return Err(format!("geoint {} ended with {}", arguments[0], output.status).into());
    }
    let text = String::from_utf8(output.stdout)?;
    let rows = text.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    Ok((text, rows))
}

fn report(set: &str, folder: &str) -> Result<(), Box<dyn Error>> {
    let (text, records) = geoint(&["import", set, folder])?;
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, text)?;
    let (_, results) =
        geoint(&["solve", "--json", "--timeout", "10", &file.path().to_string_lossy()])?;

    let mut rows: BTreeMap<(bool, &str), [usize; 5]> = BTreeMap::new();
    let mut others = Vec::new();
    for (record, result) in records.iter().zip(&results) {
        let verdict = result["verdict"].as_str().unwrap_or_default();
        let answer = record["answer"].as_str().unwrap_or_default();
        let checked = matches!(verdict, "proved" | "conditional");
        let right = checked
            && (record["kind"] == "proof"
                || result["value"]
                    .as_f64()
                    .is_some_and(|x| is_published(x, 1e-7 * x.abs(), answer))
                || result["answer"].as_str().is_some_and(|found| same(answer, found, &[])));
        let marks = [
            true,
            !matches!(verdict, "invalid" | "no_figure"),
            right,
            right && verdict == "proved",
            checked && !right,
        ];
        for key in [(false, record["category"].as_str().unwrap_or("none")), (true, "all")] {
            rows.entry(key)
                .or_default()
                .iter_mut()
                .zip(marks)
                .for_each(|(count, mark)| *count += usize::from(mark));
        }
        if checked && !right {
            let omitted = record["omitted"]
                .as_array()
                .into_iter()
                .flatten()
                .filter_map(|entry| entry["fact"].as_str());
            let (id, found, omitted) =
                (&record["id"], &result["answer"], omitted.collect::<Vec<_>>());
            others.push(format!(
                "{id}: published {answer}, checked {found} = {}, omitted {omitted:?}",
                result["value"]
            ));
        }
    }

    println!("| {set} | {} |\n|{}", COLUMNS.join(" | "), "---|".repeat(COLUMNS.len() + 1));
    for ((_, category), [all, figure, right, proved, other]) in rows {
        let share = |part: usize, whole: usize| {
            format!("{part} ({:.1}%)", 100.0 * part as f64 / whole.max(1) as f64)
        };
        println!(
            "| {category} | {all} | {} | {} | {} | {other} |",
            share(figure, all),
            share(right, all),
            share(proved, right)
        );
    }
    let mut seconds: Vec<f64> =
        results.iter().filter_map(|result| result["seconds"].as_f64()).collect();
    seconds.sort_by(f64::total_cmp);
    if let (Some(median), Some(most)) = (seconds.get(seconds.len() / 2), seconds.last()) {
        println!("\nSeconds a problem: {median:.3} at the median, {most:.1} at most.");
    }
    println!("\n{}\n", others.join("\n"));
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if arguments.is_empty() || !arguments.len().is_multiple_of(2) {
        eprintln!("Skipped: give each set's name and folder, as in `formalgeo formalgeo7k`.");
        return Ok(());
    }
    arguments.chunks_exact(2).try_for_each(|pair| report(&pair[0], &pair[1]))
}

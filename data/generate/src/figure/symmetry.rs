//! The symmetries of a whole rule, which spare the search from finding one instance many times.

use geoint_engine::language::{Expr, Sort, Var};

use crate::pattern::{Binding, Pattern, bound, identity};

/// Pairs of letters whose points may be taken to be in order, the first no later than the second.
///
/// The angle sum says the same of ABC as of BCA. Of the bindings that such renamings turn into one
/// another, the earliest has each of these pairs in order. Only the letters that are `free` are
/// renamed, and the last pattern is the conclusion.
pub(crate) fn ordered_letters(
    patterns: &[Pattern],
    free: impl Fn(usize) -> bool,
) -> Vec<(usize, usize)> {
    let form = |pattern: &Pattern, renaming| bound(&pattern.expr, renaming).canonical(&Expr::clone);
    let (unchanged, renamings) = (identity(), renamings(patterns));
    let forms: Vec<Expr> = patterns.iter().map(|pattern| form(pattern, &unchanged)).collect();
    let mut pairs = Vec::new();
    for renaming in &renamings {
        let mut moved = (0..renaming.len()).filter(|&letter| renaming[letter] != unchanged[letter]);
        let Some(first) = moved.next() else { continue };
        let pair = (first, usize::from(renaming[first]));
        if !pairs.contains(&pair)
            && free(first)
            && moved.all(&free)
            && patterns.last().map(|last| form(last, renaming)).as_ref() == forms.last()
            && patterns.iter().all(|pattern| forms.contains(&form(pattern, renaming)))
        {
            pairs.push(pair);
        }
    }
    pairs
}

/// Each renaming of letters that is a symmetry of some one relation or measure in the patterns.
fn renamings(patterns: &[Pattern]) -> Vec<Binding> {
    let mut renamings = Vec::new();
    let mut note = |part: &Expr| {
        let Some(word) = part.word() else { return };
        let letters: Vec<Var> = part.variables();
        if word.arguments().iter().all(|sort| *sort == Sort::Point)
            && (1..letters.len()).all(|place| !letters[..place].contains(&letters[place]))
        {
            for order in word.orders() {
                let mut renaming = identity();
                for (letter, &from) in letters.iter().zip(order) {
                    renaming[letter.index()] = letters[from].0 as u8;
                }
                renamings.push(renaming);
            }
        }
    };
    patterns.iter().for_each(|pattern| pattern.expr.walk(&mut note));
    renamings.sort_unstable();
    renamings.dedup();
    renamings
}

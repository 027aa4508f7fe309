//! Folds the many Unicode forms of a character into one.

use unicode_normalization::UnicodeNormalization;

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ";
const SUBSCRIPTS: &str = "₀₁₂₃₄₅₆₇₈₉ₙ";

/// Compatibility forms become plain ones, except where that would lose meaning: `2²` is not `22`.
pub(super) fn fold(text: &str) -> Vec<char> {
    let mut folded = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        if character.is_ascii() {
            folded.push(character);
        } else if let Some(plain) = replacement(character) {
            folded.push_str(plain);
        } else if let Some((mark, script)) = [('^', SUPERSCRIPTS), ('_', SUBSCRIPTS)]
            .into_iter()
            .find(|(_, script)| script.contains(character))
        {
            let rest = std::iter::from_fn(|| characters.next_if(|next| script.contains(*next)));
            folded.extend([mark, '{']);
            folded.extend([character].into_iter().chain(rest).nfkc().map(plain_minus));
            folded.push('}');
        } else if matches!(character, '①'..='⑳' | 'ℝ' | '…' | '″') {
            folded.push(character);
        } else {
            let plain: String = character.nfkc().collect();
            match plain.split_once('⁄') {
                Some((top, bottom)) => folded.push_str(&format!(r"\frac{{{top}}}{{{bottom}}}")),
                // Other digits in disguise, such as ❶ or ⑴, must not join a number beside them.
                None if plain.len() > 1 && plain.starts_with(|c: char| c.is_ascii_digit()) => {
                    folded.push(character);
                }
                None => folded.push_str(&plain),
            }
        }
    }
    folded.chars().collect()
}

fn plain_minus(character: char) -> char {
    if character == '−' { '-' } else { character }
}

fn replacement(character: char) -> Option<&'static str> {
    Some(match character {
        '−' | '–' | '—' | '‐' | '‑' | '﹣' => "-",
        '×' | '·' | '⋅' | '∙' | '•' | '∗' | '✕' => r"\cdot ",
        '÷' | '∕' | '⁄' => "/",
        '∶' => ":",
        'º' | '˚' | '∘' => "°",
        '’' | '′' => "'",
        '“' | '”' => "\"",
        '⩽' | '≦' => "≤",
        '⩾' | '≧' => "≥",
        '≒' => "≈",
        '⟂' => "⊥",
        '≌' => "≅",
        '∽' => "∼",
        '∣' => "|",
        '∡' => "∠",
        'Δ' | '∆' => "△",
        '⟨' | '〈' | '【' => "(",
        '⟩' | '〉' | '】' => ")",
        '，' | '、' => ", ",
        '。' => ". ",
        '∴' | '⇒' | '⟹' => r"\therefore ",
        '∵' => r"\because ",
        '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}' | '\u{fe0f}' | '✅' | '✓' | '✔' | '∎' => {
            ""
        }
        _ => return None,
    })
}

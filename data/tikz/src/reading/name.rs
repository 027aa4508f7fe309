//! The names of points, from the text of labels and the names of coordinates.

use crate::tex::scan::Scanner;

const SUBSCRIPTS: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];
const GREEK: &str = "αalpha βbeta γgamma δdelta εvarepsilon εepsilon θtheta λlambda μmu ρrho σsigma \
    τtau φvarphi φphi ψpsi ωomega ΓGamma ΔDelta ΘTheta ΛLambda ΣSigma ΦPhi ΨPsi ΩOmega";
/// The commands that only choose a font or a size, or add space.
const FONTS: &str = "tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge bf it \
    rm sf bfseries itshape sffamily boldmath bm boldsymbol mathbf mathit mathrm mathsf mathnormal \
    text textbf textit textrm textsf emph mbox ensuremath scriptstyle displaystyle strut left right";

/// A label's text without its markup, if that is all that its commands are.
pub(crate) fn plain(text: &str) -> Option<String> {
    let (mut plain, mut scanner) = (String::new(), Scanner::new(text));
    while !scanner.is_done() {
        match scanner.command() {
            None => plain.extend(scanner.character().chars().filter(|c| !"${}^~".contains(*c))),
            Some("prime") => plain.push('\''),
            Some("color" | "textcolor") => drop(scanner.argument().ok()?),
            Some("(" | ")" | "," | ";" | "!" | " ") => {}
            Some(font) if FONTS.split(' ').any(|known| known == font) => {}
            Some(name) => plain.extend(
                GREEK.split(' ').find(|entry| entry.get(2..) == Some(name))?.chars().next(),
            ),
        }
    }
    Some(plain.replace(['′', '’'], "'").replace('″', "''"))
}

/// The name that a text spells: letters, any index and any primes, as in `A₁'`. What follows in
/// round brackets, as in `A(1, 2)`, is no part of it.
pub(crate) fn spelt(text: &str) -> Option<String> {
    let brackets = text.match_indices(['(', '（']).map(|(at, _)| at);
    let end = brackets.into_iter().find(|&at| !text[..at].ends_with('\\')).unwrap_or(text.len());
    let plain = plain(&text[..end]).filter(|plain| plain.len() <= 40)?;
    let primes = "'".repeat(plain.matches('\'').count());
    let bare = plain.replace('\'', "");
    let (stem, index) =
        bare.split_at(bare.find(|c: char| !c.is_alphabetic()).unwrap_or(bare.len()));
    let index = index.strip_prefix(['_', '-']).filter(|rest| !rest.is_empty()).unwrap_or(index);
    let lowered = |c: char| match c.to_digit(10) {
        Some(digit) => Some(SUBSCRIPTS[digit as usize]),
        None => SUBSCRIPTS.contains(&c).then_some(c),
    };
    let index = match index.chars().map(lowered).collect::<Option<String>>() {
        Some(digits) => digits,
        None if index.chars().all(|c| c.is_ascii_alphanumeric()) => format!("_{index}"),
        None => return None,
    };
    let is_word = stem.chars().all(|c| c.is_ascii_alphabetic() || ('Α'..='ω').contains(&c));
    (is_word && !stem.is_empty()).then(|| format!("{stem}{index}{primes}"))
}

/// Whether a text that spells no name may still be meant as one, as `\tilde{A}`, `A^*`, `A = B` and
/// a Cyrillic `А` are: it has capital letters, each alone, and no other letter or digit.
pub(crate) fn is_like_name(text: &str) -> bool {
    let (mut scanner, mut characters) = (Scanner::new(text), Vec::new());
    while !scanner.is_done() {
        match scanner.command() {
            Some(
                "vec" | "overrightarrow" | "mathcal" | "mathscr" | "angle" | "hat" | "widehat",
            ) => return false,
            Some(_) => characters.push(' '),
            None => characters.extend(scanner.character().chars()),
        }
    }
    characters.iter().any(|c| c.is_uppercase())
        && characters.iter().all(|&c| c.is_uppercase() || !c.is_alphanumeric() && c != '(')
        && characters.windows(2).all(|pair| !pair.iter().all(|c| c.is_uppercase()))
}

/// Whether a name is one capital letter, with any index and primes.
pub(crate) fn is_usual(name: &str) -> bool {
    let mut letters = name.chars();
    letters.next().is_some_and(char::is_uppercase)
        && !letters.next().is_some_and(char::is_alphabetic)
}

/// What the spellings of a name have in common: `A1`, `A_1` and `A₁` give the same.
pub(crate) fn key(name: &str) -> String {
    spelt(name).unwrap_or_else(|| name.to_owned()).replace('_', "")
}

/// Whether a coordinate is named after a label, as `Ap` and `A1` are after `A'` and `A₁`.
pub(crate) fn is_after(coordinate: &str, label: &str) -> bool {
    let ascii = |name: &str| {
        let digit = |c| char::from_digit(SUBSCRIPTS.iter().position(|&s| s == c)? as u32, 10);
        let letters = name.chars().map(|c| digit(c).unwrap_or(if c == '\'' { 'p' } else { c }));
        letters.filter(char::is_ascii_alphanumeric).collect::<String>()
    };
    ascii(coordinate) == ascii(label)
}

//! A file checks the same however an editor saves it, and in ASCII.

use crate::common::{EXAMPLES, fed};

const ASCII: [(&str, &str); 17] = [
    ("ℝ", "Real"),
    ("π", "pi"),
    ("∠", "angle"),
    ("°", " deg"),
    ("√", "sqrt "),
    ("≠", "!="),
    ("≤", "<="),
    ("≥", ">="),
    ("¬", "not"),
    ("∧", "/\\"),
    ("∈", "in"),
    ("∉", "not in"),
    ("∥", "||"),
    ("⟂", "_|_"),
    ("△", "triangle"),
    ("≅", "~="),
    ("∼", "~"),
];

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_form_of_a_file_checks_the_same() {
    let sample: Vec<_> = EXAMPLES.iter().step_by(4).collect();
    let text: String = sample.iter().map(|example| example.text.as_str()).collect();
    let check = |bytes: &[u8]| {
        let output = fed("check --json -", bytes);
        (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    };
    let clean = check(text.as_bytes());
    assert_eq!((clean.0, clean.1.lines().count()), (Some(1), sample.len()), "{}", clean.1);

    let windows = text.replace('\n', "\r\n");
    let ascii = ASCII.iter().fold(text.clone(), |text, (symbol, word)| text.replace(symbol, word));
    let forms = [
        ("a byte-order mark", format!("\u{feff}{text}").into_bytes()),
        ("UTF-16LE", utf16(&windows, u16::to_le_bytes)),
        ("UTF-16BE", utf16(&text, u16::to_be_bytes)),
        ("Windows line ends", windows.into_bytes()),
        ("carriage returns", text.replace('\n', "\r").into_bytes()),
        ("tabs", text.replace("  ", "\t").into_bytes()),
        ("no last line end", text.trim_end().into()),
        ("ASCII", ascii.into_bytes()),
    ];
    for (form, bytes) in forms {
        assert_eq!(check(&bytes), clean, "{form}");
    }
}

//! Any texts can be compared as answers. The input is a reference, a given answer and any choices,
//! with `≡` or `≢` between them.

#![no_main]

use geoint_verifier::answer::{same, values};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let texts = Vec::from_iter(text.split(['≡', '≢']).map(|part| part.trim().to_owned()));
    if let [reference, given, choices @ ..] = &texts[..] {
        same(reference, given, choices);
        values(given, choices);
        // No reference takes both of two different numbers.
        assert!(!(same(reference, "7919", &[]) && same(reference, "104729", &[])));
    }
});

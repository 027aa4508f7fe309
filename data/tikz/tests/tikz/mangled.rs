//! Pictures that are cut, doubled and spliced at random are read without a panic, and to an end.

use fastrand::Rng;
use geoint_tikz::{Difference, read};

use crate::cases::{OLDER, PAIRS, STYLES, cases};

const SPLINTERS: &str = r"{ } ( ) [ ] $ ! ; , : \ # #1 % -- ... = / é 角 0 -1 1e308 99999 .5 cycle and \x \p1
    \def\a{\a} \foreach \else \fi \end{scope} \begin{scope}[scale=0] \end{tikzpicture} \tikz \global let [x=0]";

fn mangle(source: &str, others: &[&str], random: &mut Rng) -> String {
    let mut text: Vec<char> = source.chars().collect();
    let splinters: Vec<_> = SPLINTERS.split_whitespace().collect();
    for _ in 0..random.usize(1..6) {
        let start = random.usize(..=text.len());
        let end = (start + random.usize(..12)).min(text.len());
        let (range, added): (_, Vec<char>) = match random.u8(..5) {
            0 => (start..end, Vec::new()),
            1 => (start..start, text[start..end].repeat(random.usize(1..40))),
            2 => (
                start..end,
                others[random.usize(..others.len())].chars().skip(start).take(60).collect(),
            ),
            3 => {
                let digit = (start..text.len()).find(|&at| text[at].is_ascii_digit());
                (digit.map_or(start..start, |at| at..at + 1), vec![random.digit(3)])
            }
            _ => (start..start, splinters[random.usize(..splinters.len())].chars().collect()),
        };
        text.splice(range, added);
    }
    text.into_iter().collect()
}

/// `MANGLED_ROUNDS` sets how many are tried.
#[test]
fn any_text_gives_finite_points_and_faults_within_it() {
    let all = cases(&[&STYLES[..], &[OLDER, PAIRS]].concat());
    let sources: Vec<_> =
        all.iter().map(|case| &case.source[case.source.find('\\').unwrap()..]).collect();
    let rounds = std::env::var("MANGLED_ROUNDS").map_or(3000, |rounds| rounds.parse().unwrap());
    for seed in 0..rounds {
        let source = sources[seed % sources.len()];
        let text = mangle(source, &sources, &mut Rng::with_seed(seed as u64));
        let original = read(source).pictures.remove(0);
        for reading in read(&text).pictures {
            assert!(
                reading.points.iter().flat_map(|p| &p.coordinates).all(|x| x.is_finite()),
                "{text}"
            );
            assert!(
                reading.faults.iter().all(|f| (1..=text.lines().count()).contains(&f.line)),
                "{text}"
            );
            let difference = Difference::between(&original, &reading, None);
            assert!(!difference.to_string().contains("NaN"), "{text}");
            if seed % 20 == 0 {
                assert!(reading.picture().svg().contains("<svg"));
            }
        }
    }
}

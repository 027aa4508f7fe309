//! Loops that the compiler turns into vector instructions.

const LANES: usize = 16;

/// Runs a block with the widest vectors that the CPU has. What it calls must be inlined.
macro_rules! wide {
    ($work:block) => {
        pulp::Arch::new().dispatch(
            #[inline(always)]
            || $work,
        )
    };
}
pub(super) use wide;

/// The exponential, within 3 parts in 10⁷. It has no branch or call, so loops over it vectorise.
#[inline(always)]
pub fn exp(x: f32) -> f32 {
    /// Adding it leaves the nearest whole number in the low bits.
    const ROUND: f32 = 12_582_912.0;
    /// ln 2 in two parts, of which the first has few bits.
    const LN_2: [f32; 2] = [355.0 / 512.0, -2.121_944_4e-4];
    // The floor keeps products of small results from being subnormal, which is slow.
    let x = x.clamp(-60.0, 60.0);
    let shifted = x * std::f32::consts::LOG2_E + ROUND;
    let whole = shifted - ROUND;
    let r = x - whole * LN_2[0] - whole * LN_2[1];
    let tail = 1.0 / 24.0 + r * (1.0 / 120.0 + r * (1.0 / 720.0));
    let series = 1.0 + r * (1.0 + r * (0.5 + r * (1.0 / 6.0 + r * tail)));
    series * f32::from_bits(shifted.to_bits().wrapping_add(127) << 23)
}

#[inline(always)]
fn reduce(
    a: &[f32],
    b: &[f32],
    start: f32,
    term: impl Fn(f32, f32) -> f32,
    join: impl Fn(f32, f32) -> f32,
) -> f32 {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<LANES>(), b.as_chunks::<LANES>());
    let mut lanes = [start; LANES];
    for (a, b) in a.iter().zip(b) {
        for lane in 0..LANES {
            lanes[lane] = join(lanes[lane], term(a[lane], b[lane]));
        }
    }
    // If the compiler could see that the lanes are summed next, it would use narrower vectors in
    // the loop above.
    let mut lanes = std::hint::black_box(lanes);
    for half in [8, 4, 2, 1] {
        for lane in 0..half {
            lanes[lane] = join(lanes[lane], lanes[lane + half]);
        }
    }
    a_rest.iter().zip(b_rest).fold(lanes[0], |all, (&a, &b)| join(all, term(a, b)))
}

#[inline(always)]
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    reduce(a, b, 0.0, |a, b| a * b, |a, b| a + b)
}

/// Turns scores into probabilities, and gives the logarithm of the sum of their exponentials.
#[inline(always)]
pub fn softmax(row: &mut [f32]) -> f32 {
    let greatest = reduce(row, row, f32::MIN, |a, _| a, |a, b| if a > b { a } else { b });
    for x in row.iter_mut() {
        *x = exp(*x - greatest);
    }
    let sum = reduce(row, row, 0.0, |a, _| a, |a, b| a + b);
    let share = 1.0 / sum;
    for x in row.iter_mut() {
        *x *= share;
    }
    greatest + sum.ln()
}

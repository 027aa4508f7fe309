//! The words and LaTeX commands that mean something, in English and Chinese.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::token::Kind::{self, Function, Reciprocal, Symbol, Unit, Word};
use super::token::UnitWord::{After, Before, Length, Mass, Time};
use super::token::{CLOSE_SET, FRACTION, OPEN_SET, Role};
use crate::number::Function::*;

/// The most words, or Chinese characters, in an entry.
pub(super) const LONGEST: usize = 5;

pub(super) const METRE: u32 = 1_000_000;
pub(super) const GRAM: u32 = 1000;

/// Each meaning with its spellings, in lower case and separated by `|`.
const MEANINGS: &[(Kind, &str)] = &[
    (Symbol('+'), "plus"),
    (Symbol('-'), "minus|negative|负"),
    (Symbol('*'), r"\times|\cdot|\ast|times|multiplied by|乘以"),
    (Symbol('/'), r"\div|over|divided by|per|除以"),
    (Symbol('±'), r"\pm|plus or minus|正负"),
    (Symbol('∓'), r"\mp"),
    (Symbol(FRACTION), r"\frac|\dfrac|\tfrac|\cfrac|\nicefrac"),
    (
        Symbol('√'),
        r"\sqrt|\surd|sqrt|root|square root|square root of|the square root of|根号|倍根号",
    ),
    (Symbol('∛'), "cbrt|cube root of|the cube root of|三次根号"),
    (Symbol('π'), r"\pi|\uppi|pi"),
    (Symbol('∞'), r"\infty|infinity|inf|oo"),
    (Symbol('°'), r"\circ|\degree|\textdegree|\deg|degree|degrees|deg|度"),
    (Symbol('′'), r"\prime|分"),
    (Symbol('%'), r"\%|percent|per cent"),
    (Symbol('㎭'), "rad|rads|radian|radians|弧度"),
    (Symbol(':'), r"\colon|比"),
    (Symbol('<'), r"\lt"),
    (Symbol('>'), r"\gt"),
    (Symbol('≤'), r"\le|\leq|\leqslant"),
    (Symbol('≥'), r"\ge|\geq|\geqslant"),
    (Symbol('≠'), r"\ne|\neq"),
    (
        Symbol('≈'),
        r"\approx|\doteq|approximately|approx|about|roughly|around|约|大约|约为|约是|约等于",
    ),
    (Symbol('≈'), "approximately equal to"),
    (Symbol('∈'), r"\in"),
    (Symbol('∪'), r"\cup|\bigcup"),
    (Symbol('|'), r"\mid|\vert|\lvert|\rvert"),
    (Symbol('('), r"\langle"),
    (Symbol(')'), r"\rangle"),
    (Symbol('['), r"\lbrack"),
    (Symbol(']'), r"\rbrack"),
    (Symbol(OPEN_SET), r"\{|\lbrace"),
    (Symbol(CLOSE_SET), r"\}|\rbrace"),
    (Symbol('∠'), r"\angle|\measuredangle"),
    (Symbol('△'), r"\triangle|\bigtriangleup|\Delta"),
    (Symbol('→'), r"\vec|\overrightarrow"),
    (Symbol('⌒'), r"\frown|\overarc|\wideparen|\widehat"),
    (Symbol('⊙'), r"\odot"),
    (Symbol('∥'), r"\parallel"),
    (Symbol('⊥'), r"\perp|\bot"),
    (Symbol('≅'), r"\cong"),
    (Symbol('∼'), r"\sim|\backsim"),
    (Symbol('∅'), r"\emptyset|\varnothing"),
    (Symbol('…'), r"\ldots|\dots|\cdots"),
    (Function(Abs), "abs"),
    (Function(Sin), r"\sin|sin"),
    (Function(Cos), r"\cos|cos"),
    (Function(Tan), r"\tan|tan"),
    (Function(Arcsin), r"\arcsin|arcsin|asin"),
    (Function(Arccos), r"\arccos|arccos|acos"),
    (Function(Arctan), r"\arctan|arctan|atan"),
    (Reciprocal(Sin), r"\csc|csc"),
    (Reciprocal(Cos), r"\sec"),
    (Reciprocal(Tan), r"\cot|cot"),
    (Unit(Length(0, 1)), "unit|units|单位|个单位|单位长度|个单位长度"),
    (Unit(Length(0, 2)), "unit square|unit squares"),
    (Unit(Length(0, 3)), "unit cube|unit cubes"),
    (Unit(Length(1000, 1)), "mm|millimeter|millimeters|millimetre|millimetres|毫米"),
    (Unit(Length(10_000, 1)), "cm|centimeter|centimeters|centimetre|centimetres|厘米"),
    (Unit(Length(100_000, 1)), "dm|decimeter|decimeters|decimetre|decimetres|分米"),
    (Unit(Length(METRE, 1)), "meter|meters|metre|metres|米"),
    (Unit(Length(1000 * METRE, 1)), "km|kilometer|kilometers|kilometre|kilometres|千米|公里"),
    (Unit(Length(25_400, 1)), "in|inch|inches|英寸"),
    (Unit(Length(304_800, 1)), "ft|foot|feet|英尺"),
    (Unit(Length(914_400, 1)), "yd|yds|yard|yards"),
    (Unit(Length(1_609_344_000, 1)), "mi|mile|miles|英里"),
    (Unit(Length(1852 * METRE, 1)), "nmi|nautical mile|nautical miles|海里"),
    (Unit(Length(100 * METRE, 2)), "hectare|hectares|公顷"),
    (Unit(Length(100_000, 3)), "liter|liters|litre|litres|升"),
    (Unit(Length(10_000, 3)), "ml|milliliter|milliliters|millilitre|millilitres|毫升"),
    (Unit(Time(1)), "sec|secs|second|seconds|秒"),
    (Unit(Time(60)), "min|mins|minute|minutes|分钟"),
    (Unit(Time(3600)), "hr|hrs|hour|hours|小时"),
    (Unit(Mass(1)), "milligram|milligrams|毫克"),
    (Unit(Mass(GRAM)), "gram|grams|克"),
    (Unit(Mass(1000 * GRAM)), "kg|kilogram|kilograms|千克|公斤"),
    (Unit(Mass(1_000_000 * GRAM)), "tonne|tonnes|吨"),
    (Unit(Before(2)), "square|sq|平方"),
    (Unit(Before(3)), "cubic|cu|立方"),
    (Unit(After(2)), "squared"),
    (Unit(After(3)), "cubed"),
    (Kind::Role(Role::And), r"\land|\wedge|\&|and|和|与|及|且|以及|并且"),
    (Kind::Role(Role::Or), r"\lor|\vee|or|或|或者|或是|还是"),
    (Kind::Role(Role::Therefore), r"\therefore|\Rightarrow|\implies|\Longrightarrow|so|thus|hence"),
    (Kind::Role(Role::Therefore), "therefore|that is|namely|equivalently|we get|we have|we obtain"),
    (Kind::Role(Role::Therefore), "所以|因此|故|则|即|综上|综上所述|解得|可得"),
    (Kind::Role(Role::Because), r"\because|because|since|by the|using|rounded|to the nearest"),
    (Kind::Role(Role::Because), "correct to|explanation|因为|由于|理由|解析|精确到|保留"),
    (Kind::Role(Role::Copula), "is|are|be|was|equals|equal to|measures|has|是|为|等于"),
    (Kind::Role(Role::Marker), "answer|answers|ans|答案|答"),
    (Kind::Role(Role::Choose), "option|options|choice|choose|select|选|选择|选项"),
    (Kind::Role(Role::Respectively), "respectively|分别"),
    (Kind::Role(Role::Article), "the|an"),
    (Kind::Role(Role::Filler), "final|correct|exactly|exact|simply|just|only|either|both|which|it"),
    (Kind::Role(Role::Filler), "my|this|of|value|values|result|solution|solutions|i think|indeed"),
    (Kind::Role(Role::Filler), "length|area|volume|radius|perimeter|measure|long|wide|high|tall"),
    (Kind::Role(Role::Filler), "sides|edges|faces|vertices|diagonals|in length|in total|qed"),
    (Kind::Role(Role::Filler), "corresponds to|corresponding to|matches|i hope it is correct"),
    (Kind::Role(Role::Filler), "最终|正确|应|应该|本题|对应|个|条|倍|种"),
    (Kind::Role(Role::Negation), r"\neg|\not|\lnot|not|no|never|neither|nor|none|cannot|except"),
    (Kind::Role(Role::Negation), "wrong|incorrect|false|than|at least|at most|up to|if|unless"),
    (Kind::Role(Role::Negation), "but|however|otherwise|else|instead|actually|wait|depending"),
    (Kind::Role(Role::Negation), "alternatively|versus|vs|impossible|reject|rejected|excluding"),
    (
        Kind::Role(Role::Negation),
        "不|非|否|没|无|错|除了|排除|舍|如果|若|但|大于|小于|至少|至多|超过",
    ),
    (Kind::Role(Role::Doubt), "maybe|perhaps|possibly|probably|might|could|likely|guess|unsure"),
    (Kind::Role(Role::Doubt), "可能|也许|或许|大概|猜"),
    // These are listed so that they are not taken for variables, or split into shorter entries.
    (Word, "am|as|at|by|do|he|me|on|to|up|us|we|max|yes|true|sine|cost|in the"),
    (Word, "one can|one could|one may|one might|one of|one another|one way|this one|the one"),
    (Word, "长度|角度|高度|宽度|速度|坡度|度数|比值|比例|部分|平分|内角和|外角和|之和|的和"),
];

const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve \
    thirteen fourteen fifteen sixteen seventeen eighteen nineteen";

const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";

const GREEK: &str = "alpha α beta β gamma γ delta δ theta θ vartheta θ lambda λ mu μ rho ρ sigma σ \
    tau τ phi φ varphi φ psi ψ omega ω ell l";

/// Commands that only change the look or the spacing.
pub(super) const LAYOUT: &str = "left right big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr middle \
    displaystyle textstyle limits quad qquad enspace thinspace space rm bf it large Large small \
    blacksquare checkmark qed";

/// Commands whose argument is read as if it stood alone.
pub(super) const WRAPPERS: &str = "text textbf textit textrm textnormal texttt textsf mathrm mathbf mathit \
    mathsf mathcal boldsymbol bm mbox hbox operatorname underline overline bar emph unit";

/// Words that change the number before them, as in "5 million" and "3 quarters".
pub(super) const MULTIPLES: &str = "hundred hundreds thousand thousands million millions billion billions \
    trillion dozen dozens halves third thirds quarters fourth fourths fifth fifths sixth sixths \
    sevenths eighth eighths ninths tenth tenths twelfths hundredth hundredths thousandth \
    thousandths factorial doubled halved tripled point 百 千 万 亿 之";

pub(super) const BOXES: &str = "boxed fbox framebox";

pub(super) fn lists(names: &str, name: &str) -> bool {
    names.split(' ').any(|listed| listed == name)
}

/// The meaning of a phrase in lower case, or of a command with its backslash.
pub(super) fn meaning(spelling: &str) -> Option<Kind> {
    static TABLE: LazyLock<HashMap<&str, Kind>> = LazyLock::new(|| {
        let entries = MEANINGS.iter().flat_map(|(kind, all)| all.split('|').map(|s| (s, *kind)));
        entries.collect()
    });
    TABLE.get(spelling).copied()
}

pub(super) fn number(word: &str) -> Option<usize> {
    let place = |names: &str| names.split(' ').position(|name| name == word);
    place(NUMBERS).or_else(|| place(TENS).map(|place| 20 + 10 * place))
}

pub(super) fn greek(name: &str) -> Option<&'static str> {
    let mut words = GREEK.split(' ');
    std::iter::from_fn(|| words.next().zip(words.next())).find(|pair| pair.0 == name).map(|p| p.1)
}

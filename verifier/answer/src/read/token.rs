//! The tokens that LaTeX, Unicode and plain text all become.

use crate::number::Function;

/// The symbols that have no character of their own.
pub(super) const FRACTION: char = '⁄';
pub(super) const OPEN_SET: char = '⦃';
pub(super) const CLOSE_SET: char = '⦄';

/// What a word or a mark of punctuation does in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Stop,
    Comma,
    Semicolon,
    And,
    Or,
    /// Leads to a conclusion or a restatement: "so", "that is".
    Therefore,
    /// Leads to a remark, which lasts to the end of its sentence.
    Because,
    /// "is", "equals".
    Copula,
    /// "answer".
    Marker,
    /// "option", "choose".
    Choose,
    Respectively,
    Article,
    /// May stand beside a value and changes nothing.
    Filler,
    /// Denies a value, or makes it depend on something.
    Negation,
    /// "maybe".
    Doubt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum UnitWord {
    /// A length of so many micrometres, to a power. The size 0 is the problem's own "unit".
    Length(u32, i8),
    /// A time of so many seconds.
    Time(u32),
    /// A mass of so many milligrams.
    Mass(u32),
    /// The things that are counted: "cubes", "small tiles".
    Noun,
    /// "square" or "cubic", before a length.
    Before(i8),
    /// "squared" or "cubed".
    After(i8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Digits, perhaps with a point. Digits that repeat for ever follow a `~`.
    Number,
    /// One letter, with its subscript and primes.
    Letter,
    /// Several points in a row, such as `AB`.
    Name,
    Choice(char),
    Symbol(char),
    Function(Function),
    /// The cotangent, secant or cosecant, as one over a function.
    Reciprocal(Function),
    Unit(UnitWord),
    Role(Role),
    /// Any other word.
    Word,
    /// An unknown command, or a control character. Nothing that holds one is mathematics.
    Unknown,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub text: String,
    /// Whether a space comes before it.
    pub spaced: bool,
    /// Whether it is inside `\boxed`.
    pub boxed: bool,
}

impl Token {
    pub(super) fn is(&self, symbol: char) -> bool {
        self.kind == Kind::Symbol(symbol)
    }

    pub(super) fn is_any(&self, symbols: &str) -> bool {
        matches!(self.kind, Kind::Symbol(symbol) if symbols.contains(symbol))
    }

    pub(super) fn has(&self, roles: &[Role]) -> bool {
        matches!(self.kind, Kind::Role(role) if roles.contains(&role))
    }

    /// Whether it is one of these words, which are separated by `|`.
    pub(super) fn says(&self, words: &str) -> bool {
        words.split('|').any(|word| word == self.text)
    }

    pub(super) fn is_separator(&self) -> bool {
        use Role::*;
        self.has(&[Stop, Comma, Semicolon, And, Or, Therefore])
    }

    /// Whether it can be passed over before or after a value.
    pub(super) fn is_padding(&self) -> bool {
        use Role::*;
        self.has(&[Copula, Marker, Choose, Respectively, Article, Filler])
    }

    pub(super) fn is_prose(&self) -> bool {
        matches!(self.kind, Kind::Role(_) | Kind::Word)
    }

    pub(super) fn is_name(&self) -> bool {
        matches!(self.kind, Kind::Letter | Kind::Name)
    }

    pub(super) fn is_relation(&self) -> bool {
        self.is_any("=≈<≤>≥≠∈")
    }

    /// The capital that this is, if it could name a choice.
    pub(super) fn capital(&self) -> Option<char> {
        match self.text.as_bytes() {
            [letter @ b'A'..=b'H'] if self.kind == Kind::Letter => Some(char::from(*letter)),
            _ => None,
        }
    }

    /// How it changes the depth of brackets. Any closing bracket ends any opening one: `[1, 2)`.
    pub(super) fn nesting(&self) -> isize {
        isize::from(self.is_any("([{⦃")) - isize::from(self.is_any(")]}⦄"))
    }
}

/// The places of the tokens outside all brackets, with those of the outermost opening brackets.
pub(super) fn outermost(tokens: &[Token]) -> impl Iterator<Item = usize> {
    let mut depth = 0;
    (0..tokens.len()).filter(move |&place| {
        let outside = depth <= 0;
        depth += tokens[place].nesting();
        outside
    })
}

/// The stretches between the outermost tokens that pass `test`.
pub(super) fn split(tokens: &[Token], test: impl Fn(&Token) -> bool) -> Vec<&[Token]> {
    let mut start = 0;
    let ends = outermost(tokens).filter(|&place| test(&tokens[place])).chain([tokens.len()]);
    ends.map(|end| &tokens[std::mem::replace(&mut start, end + 1)..end]).collect()
}

/// The place of the bracket that closes the first token.
pub(super) fn closing(tokens: &[Token]) -> Option<usize> {
    let mut depth = 0;
    let place = tokens.iter().position(|token| {
        depth += token.nesting();
        depth <= 0
    });
    place.filter(|&place| place > 0)
}

/// Whether a number is written as a value, not as in `∠1` or `cm^2`.
pub(super) fn has_free_number(tokens: &[Token]) -> bool {
    (0..tokens.len()).any(|place| is_free_number(tokens, place))
}

pub(super) fn is_free_number(tokens: &[Token], place: usize) -> bool {
    let before = tokens[..place].iter().rfind(|token| !token.is('{'));
    tokens[place].is('π')
        || tokens[place].kind == Kind::Number && !before.is_some_and(|token| token.is_any("∠^"))
}

//! Parses logic forms: nested calls, with arithmetic in SymPy's notation or in LaTeX.

use std::f64::consts::PI;

use crate::Reading;

/// The most characters in a logic form, which bounds the depth of its tree.
pub(crate) const LONGEST: usize = 600;
/// The most operands that may be open inside one another.
pub(crate) const DEEPEST: usize = 40;

/// An operator is a call of `Add`, `Sub`, `Mul`, `Div`, `Pow` or `Neg`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Term {
    Number(String),
    Name(String),
    Call(String, Vec<Term>),
}

impl Term {
    pub(crate) fn parse(text: &str) -> Reading<Term> {
        if text.chars().count() > LONGEST {
            return Err(format!("it is longer than {LONGEST} characters"));
        }
        let mut parser = Parser { tokens: tokens(text), depth: 0 };
        let term = parser.sum()?;
        while parser.eat(")") {}
        parser.tokens.pop().map_or(Ok(term), |token| Err(format!("`{token}` is out of place")))
    }

    pub(crate) fn call(name: &str, arguments: impl Into<Vec<Term>>) -> Term {
        Term::Call(name.to_owned(), arguments.into())
    }

    /// A call's name and arguments. Anything else has neither.
    pub(crate) fn parts(&self) -> (&str, &[Term]) {
        match self {
            Term::Call(name, arguments) => (name, arguments),
            _ => ("", &[]),
        }
    }

    /// The name or the number, or the name that is called.
    pub(crate) fn head(&self) -> &str {
        let (Term::Number(text) | Term::Name(text) | Term::Call(text, _)) = self;
        text
    }

    /// Whether it is this term, or has it as a part.
    pub(crate) fn contains(&self, part: &Term) -> bool {
        self == part || self.parts().1.iter().any(|own| own.contains(part))
    }

    /// Whether it has this name in it.
    pub(crate) fn mentions(&self, name: &str) -> bool {
        self.contains(&Term::Name(name.to_owned()))
    }

    /// Whether it has a call of this name in it.
    pub(crate) fn calls(&self, name: &str) -> bool {
        self.parts().0 == name || self.parts().1.iter().any(|own| own.calls(name))
    }

    /// The value, if there is no unknown in it. Angles are in radians.
    pub(crate) fn value(&self) -> Option<f64> {
        let arguments: Vec<f64> = self.parts().1.iter().map(Term::value).collect::<Option<_>>()?;
        let value = match (self, self.head(), &arguments[..]) {
            (Term::Number(digits), ..) => digits.parse().ok()?,
            (_, "pi", []) => PI,
            (_, "Add", [x, y]) => x + y,
            (_, "Sub", [x, y]) => x - y,
            (_, "Mul", [x, y]) => x * y,
            (_, "Div", [x, y]) => x / y,
            (_, "Pow", [x, y]) => x.powf(*y),
            (_, "Neg", [x]) => -x,
            (_, "sqrt", [x]) => x.sqrt(),
            (_, "sin", [x]) => x.sin(),
            (_, "cos", [x]) => x.cos(),
            (_, "tan", [x]) => x.tan(),
            (_, "asin", [x]) => x.asin(),
            (_, "acos", [x]) => x.acos(),
            (_, "atan", [x]) => x.atan(),
            _ => return None,
        };
        value.is_finite().then_some(value)
    }
}

/// The tokens, last first. Degree signs are left out, since both sets measure in degrees.
fn tokens(text: &str) -> Vec<String> {
    const SPELLINGS: [(&str, &str); 13] = [
        ("^{\\circ}", ""),
        ("^ { \\circ }", ""),
        ("^\\circ", ""),
        ("°", ""),
        ("\\left", ""),
        ("\\right", ""),
        ("\\cdot", "*"),
        ("\\times", "*"),
        ("**", "^"),
        ("π", " pi "),
        ("−", "-"),
        ("\\", " "),
        ("angle_", "angle "),
    ];
    let text = SPELLINGS.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
    let mut tokens = Vec::new();
    let mut rest = text.trim();
    while let Some(first) = rest.chars().next() {
        let until =
            |goes_on: &dyn Fn(char) -> bool| rest.find(|c| !goes_on(c)).unwrap_or(rest.len());
        let length = match first {
            _ if is_numeral(rest) => until(&|c| c.is_ascii_digit() || c == '.'),
            _ if first.is_lowercase() && !rest.starts_with("radius_") => until(&char::is_lowercase),
            _ if is_name(rest) => until(&|c| c.is_alphanumeric() || "_'$".contains(c)),
            _ => first.len_utf8(),
        };
        tokens.push(rest[..length].to_owned());
        rest = rest[length..].trim_start();
    }
    tokens.reverse();
    tokens
}

fn is_numeral(text: &str) -> bool {
    text.strip_prefix('.').unwrap_or(text).starts_with(|c: char| c.is_ascii_digit())
}

fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_alphabetic() || c == '$')
}

struct Parser {
    tokens: Vec<String>,
    depth: usize,
}

impl Parser {
    fn peek(&self) -> &str {
        self.tokens.last().map_or("", String::as_str)
    }

    fn eat(&mut self, token: &str) -> bool {
        self.tokens.pop_if(|next| next == token).is_some()
    }

    /// Brackets that are open at the end of the text close there.
    fn close(&mut self, bracket: &str) -> Reading<()> {
        match self.eat(bracket) || self.tokens.is_empty() {
            true => Ok(()),
            false => Err(format!("`{}` is out of place", self.peek())),
        }
    }

    fn sum(&mut self) -> Reading<Term> {
        let mut sum = self.product()?;
        loop {
            let name = match () {
                () if self.eat("+") => "Add",
                () if self.eat("-") => "Sub",
                () => return Ok(sum),
            };
            sum = Term::call(name, [sum, self.product()?]);
        }
    }

    fn product(&mut self) -> Reading<Term> {
        let mut product = self.power()?;
        loop {
            let name = match () {
                () if self.eat("/") => "Div",
                () if self.eat("*") || is_name(self.peek()) || self.peek() == "(" => "Mul",
                () => return Ok(product),
            };
            product = Term::call(name, [product, self.power()?]);
        }
    }

    fn power(&mut self) -> Reading<Term> {
        if self.eat("-") {
            return Ok(Term::call("Neg", [self.power()?]));
        }
        let base = self.atom()?;
        Ok(if self.eat("^") { Term::call("Pow", [base, self.power()?]) } else { base })
    }

    fn atom(&mut self) -> Reading<Term> {
        if self.depth == DEEPEST {
            return Err(format!("it nests more than {DEEPEST} levels deep"));
        }
        self.depth += 1;
        let atom = self.operand();
        self.depth -= 1;
        atom
    }

    fn operand(&mut self) -> Reading<Term> {
        let token = self.tokens.pop().ok_or("it ends too soon")?;
        match token.as_str() {
            "(" | "{" => {
                let inner = self.sum()?;
                self.close(if token == "(" { ")" } else { "}" }).map(|()| inner)
            }
            "frac" | "dfrac" => Ok(Term::call("Div", [self.atom()?, self.atom()?])),
            "sqrt" => Ok(Term::call("sqrt", [self.atom()?])),
            "angle" => Ok(Term::call("Angle", [self.atom()?])),
            _ if is_numeral(&token) => self.number(token),
            _ if !is_name(&token) => Err(format!("`{token}` is out of place")),
            _ if token.chars().count() > 1 && token != "pi" && self.eat("(") => {
                let mut arguments = Vec::new();
                while self.peek() != ")" {
                    arguments.push(self.sum()?);
                    if !self.eat(",") {
                        break;
                    }
                }
                self.close(")").map(|()| Term::Call(token, arguments))
            }
            _ => Ok(Term::Name(token)),
        }
    }

    /// A numeral, or a mixed number such as `2 \frac{1}{2}`.
    fn number(&mut self, digits: String) -> Reading<Term> {
        digits.parse::<f64>().map_err(|_| format!("`{digits}` is not a number"))?;
        let zero = if digits.starts_with('.') { "0" } else { "" };
        let number = Term::Number(format!("{zero}{}", digits.trim_end_matches('.')));
        match &self.tokens[..] {
            [.., bottom, _, close, top, _, frac]
                if frac == "frac" && is_numeral(top) && close == "}" && is_numeral(bottom) =>
            {
                Ok(Term::call("Add", [number, self.atom()?]))
            }
            _ => Ok(number),
        }
    }
}

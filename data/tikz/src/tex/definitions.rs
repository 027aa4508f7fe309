//! The commands that define macros, numbers and styles.

use super::macros::{END_OF_VALUE, Key, Macro};
use super::math::printed;
use super::scan::{Scanner, cut, split};
use crate::error::{Result, quoted, unread};
use crate::reader::Reader;

fn defined_name<'a>(scanner: &mut Scanner<'a>) -> Result<&'a str> {
    let name = scanner.argument()?;
    Scanner::new(name).command().ok_or_else(|| unread!("{} is not a command", quoted(name)))
}

impl Reader<'_> {
    /// Runs a command if it is a definition, and says whether it is.
    pub(crate) fn definition(&mut self, command: &str, scanner: &mut Scanner) -> Result<bool> {
        match command {
            "def" | "edef" | "gdef" | "xdef" => self.def(command, scanner)?,
            "newcommand" | "renewcommand" | "providecommand" => {
                scanner.eat("*");
                self.newcommand(defined_name(scanner)?, scanner)?;
            }
            "newenvironment" | "renewenvironment" => {
                let name = scanner.argument()?.trim();
                self.newcommand(name, scanner)?;
                self.macros.set(&format!("end{name}"), scanner.argument()?);
            }
            "newif" => self.newif(defined_name(scanner)?),
            "global" => {
                let next = scanner.command().unwrap_or_default();
                if next != "global" && self.definition(next, scanner)? {
                    self.macros.make_global();
                }
            }
            "let" => {
                let name = defined_name(scanner)?;
                scanner.eat("=");
                let other = scanner.argument()?;
                let meaning = self.macros.command(other.trim_start_matches('\\'));
                let meaning = meaning.map_or(Macro::text(other), |known| Macro::clone(&known));
                self.macros.define(Key::Command(name.into()), meaning);
            }
            "pgfmathsetmacro"
            | "pgfmathtruncatemacro"
            | "pgfmathsetlengthmacro"
            | "pgfmathsetlength"
            | "setlength" => {
                let (name, formula) = (defined_name(scanner)?, scanner.argument()?);
                let value = self.expand(formula).and_then(|formula| self.number(&formula));
                let body = match (command, value) {
                    // A length of the page's layout is no part of any picture.
                    ("setlength", Err(_)) if self.canvas.is_none() => return Ok(true),
                    ("pgfmathsetmacro", value) => printed(value?),
                    ("pgfmathtruncatemacro", value) => printed((value? * (1.0 + 1e-12)).trunc()),
                    ("pgfmathsetlengthmacro", value) => format!("{}pt", printed(value?)),
                    (_, value) => format!("({}pt)", printed(value?)),
                };
                self.macros.set(name, body);
            }
            "pgfmathparse" => self.assign("pgfmathresult", scanner.argument()?)?,
            "tikzmath" => {
                for line in split(scanner.argument()?, ";").into_iter().filter(|l| !l.is_empty()) {
                    let is_plain = |name: &str| {
                        let mut scanner = Scanner::new(name);
                        scanner.command().is_some() && scanner.is_done()
                    };
                    let (name, formula) = (cut(line, "=").filter(|(name, _)| is_plain(name)))
                        .ok_or_else(|| unread!("{} is not a plain assignment", quoted(line)))?;
                    self.assign(name, formula)?;
                }
            }
            "tikzset" => self.set_options(scanner.argument()?)?,
            "tikzstyle" => {
                let name = scanner.argument()?.trim();
                let handler = if scanner.eat("+") { "append style" } else { "style" };
                scanner.eat("=");
                self.define_style(name, handler, scanner.required('[')?)?;
            }
            "tdplotsetmaincoords" => self.tdplot_view(scanner)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub(crate) fn assign(&mut self, name: &str, formula: &str) -> Result {
        let value = self.number(&self.expand(formula)?)?;
        self.macros.set(name, printed(value));
        Ok(())
    }

    fn def(&mut self, command: &str, scanner: &mut Scanner) -> Result {
        let name = defined_name(scanner)?;
        let pattern = scanner.take_while(|c| c != '{');
        let body = scanner.required('{')?;
        let body =
            if matches!(command, "edef" | "xdef") { self.expand(body)? } else { body.into() };
        self.macros.define(Key::Command(name.into()), Macro::with_pattern(pattern, body));
        if matches!(command, "gdef" | "xdef") {
            self.budget.spend(self.macros.mark())?;
            self.macros.make_global();
        }
        Ok(())
    }

    fn newcommand(&mut self, name: &str, scanner: &mut Scanner) -> Result {
        let count = scanner.options()?.trim().parse::<usize>().unwrap_or(0).min(9);
        let default = scanner.group('[')?.map(str::to_owned);
        let delimiters = vec![String::new(); count.saturating_sub(usize::from(default.is_some()))];
        let meaning = Macro { delimiters, default, ..Macro::text(scanner.argument()?) };
        self.macros.define(Key::Command(name.into()), meaning);
        Ok(())
    }

    /// Runs a key such as `name/.style`.
    pub(crate) fn define_style(&mut self, name: &str, handler: &str, body: &str) -> Result {
        let name = name.trim().trim_start_matches("/tikz/").to_owned();
        let mut style = self.macros.get(&Key::Style(name.clone())).map(|old| Macro::clone(&old));
        self.budget.spend(style.as_ref().map_or(0, |style| style.body.len()))?;
        match handler {
            "pic" => self.macros.define(Key::Pic(name.clone()), Macro::text(body)),
            "style" => style.get_or_insert_default().body = body.to_owned(),
            "append style" => style.get_or_insert_default().body.extend([",", body]),
            "default" => style.get_or_insert_default().default = Some(body.to_owned()),
            "style 2 args" => {
                style = Some(Macro::with_pattern(&format!("#1#2{END_OF_VALUE}"), body))
            }
            "style args" | "style n args" => {
                let mut scanner = Scanner::new(body);
                let pattern = match (scanner.argument()?, handler) {
                    (pattern, "style args") => format!("{pattern}{END_OF_VALUE}"),
                    (count, _) => "#1".repeat(self.number(count)?.clamp(0.0, 9.0) as usize),
                };
                style = Some(Macro::with_pattern(&pattern, scanner.argument()?));
            }
            _ => return Err(unread!("the key `{name}/.{handler}` is not read")),
        }
        if let Some(style) = style {
            self.macros.define(Key::Style(name), style);
        }
        Ok(())
    }

    /// Runs `declare function={f(\x)=\x^2; a=3;}`.
    pub(crate) fn declare_functions(&mut self, list: &str) -> Result {
        for line in split(list, ";").into_iter().filter(|line| !line.is_empty()) {
            let (head, body) =
                cut(line, "=").ok_or_else(|| unread!("{} has no `=`", quoted(line)))?;
            let (name, parameters) = head.split_once('(').unwrap_or((head, ""));
            let mark = self.macros.mark();
            for (place, parameter) in parameters.trim_end_matches(')').split(',').enumerate() {
                self.macros.set(parameter, format!("(##{})", place + 1));
            }
            let body = self.expand(body);
            self.macros.restore(mark);
            self.macros.define(Key::Function(name.trim().into()), Macro::text(body?));
        }
        Ok(())
    }

    /// Defines the view of tikz-3dplot, from its tilt and its turn.
    fn tdplot_view(&mut self, scanner: &mut Scanner) -> Result {
        let mut angle =
            || Ok(self.number(&self.expand(scanner.argument()?)?)?.to_radians().sin_cos());
        let angles: [Result<(f64, f64)>; 2] = [angle(), angle()];
        let [tilt, turn] = angles;
        let ((rise, run), (sin, cos)) = (tilt?, turn?);
        let axes = [("x", cos, -run * sin), ("y", sin, run * cos), ("z", 0.0, rise)];
        let axes = axes.map(|(axis, x, y)| format!("{axis}={{({x:.9}cm,{y:.9}cm)}}"));
        self.define_style("tdplot_main_coords", "style", &axes.join(","))?;
        self.define_style("tdplot_screen_coords", "style", "x={(1cm,0cm)},y={(0cm,1cm)}")
    }
}

//! Goes through a source command by command, with its groups, environments and pictures.

use crate::canvas::Canvas;
use crate::error::{Budget, Error, Fault, Result, quoted, unread};
use crate::paths::style::Style;
use crate::tex::macros::Macros;
use crate::tex::scan::Scanner;

const MOST_FAULTS: usize = 100;
const MOST_PICTURES: usize = 5_000;

/// Each command that makes a path, and what it is short for.
const PATHS: [(&str, &str); 12] = [
    ("path", ""),
    ("draw", "[draw]"),
    ("fill", "[fill]"),
    ("filldraw", "[draw,fill]"),
    ("shade", "[fill]"),
    ("shadedraw", "[draw,fill]"),
    ("pattern", "[fill]"),
    ("clip", "[clip]"),
    ("useasboundingbox", ""),
    ("node", "node"),
    ("coordinate", "coordinate"),
    ("pic", "pic"),
];
/// The commands that put nothing in a picture. Any groups after them are passed over too.
const HARMLESS: &str = "usetikzlibrary usepackage usetkzobj definecolor colorlet color centering \
    tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge bfseries itshape \
    sffamily rmfamily boldmath selectfont fontsize relax par noindent newlength newdimen label \
    pgfdeclarelayer pgfsetlayers pgfmathsetseed makeatletter makeatother shorthandoff typeout \
    pause pgfresetboundingbox pgfinterruptboundingbox endpgfinterruptboundingbox";
const FILES: [&str; 5] = ["input", "include", "includegraphics", "import", "subfile"];
const VERBATIM: [&str; 5] = ["verbatim", "comment", "lstlisting", "minted", "Verbatim"];

fn is_harmless(name: &str) -> bool {
    HARMLESS.split(' ').any(|harmless| harmless == name)
}

pub(crate) struct Reader<'s> {
    source: &'s str,
    line_starts: Vec<usize>,
    /// The line of the latest command that stands in the source, and not in a macro.
    pub line: usize,
    pub budget: Budget,
    pub macros: Macros,
    pub style: Style,
    /// What to restore at the end of each open group.
    groups: Vec<(Style, usize)>,
    /// How many groups are outside the open picture.
    picture_level: usize,
    pub canvas: Option<Canvas>,
    pub is_breaking: bool,
    /// Whether the source is for a tkz-euclide before version 4, where some macros mean other things.
    pub has_old_tkz: bool,
    finished: Vec<Canvas>,
    /// Those outside any picture.
    faults: Vec<Fault>,
}

/// The pictures of a source with no comments, and the faults outside them. A source that has
/// commands but no picture is the inside of one.
pub(crate) fn read(source: &str) -> (Vec<Canvas>, Vec<Fault>) {
    let whole = Reader::new(source).outermost(false);
    if !whole.0.is_empty() {
        return whole;
    }
    let inside = Reader::new(source).outermost(true);
    let has_marks = |canvas: &Canvas| !canvas.nodes.is_empty() || !canvas.strokes.is_empty();
    if inside.0.iter().any(has_marks) { inside } else { whole }
}

impl<'s> Reader<'s> {
    fn new(source: &'s str) -> Self {
        let later = source.match_indices('\n').map(|(at, _)| at + 1);
        Reader {
            source,
            line_starts: [0].into_iter().chain(later).collect(),
            line: 1,
            budget: Budget::for_source(source),
            macros: Macros::default(),
            style: Style::default(),
            groups: Vec::new(),
            picture_level: 0,
            canvas: None,
            is_breaking: false,
            has_old_tkz: crate::tkz::is_old(source),
            finished: Vec::new(),
            faults: Vec::new(),
        }
    }

    fn outermost(mut self, is_inside: bool) -> (Vec<Canvas>, Vec<Fault>) {
        if is_inside {
            self.canvas = Some(Canvas { line: 1, unit: 1.0, ..Canvas::default() });
            // This is the picture's own group, without which its first scope would never end.
            self.open().unwrap_or_else(|error| self.report(&error));
        }
        let mut scanner = Scanner::new(self.source);
        while !scanner.is_done() {
            if !self.budget.renew() {
                self.report(&unread!("the source is too much work; the rest of it is left out"));
                break;
            }
            if let Err(error) = self.step(&mut scanner) {
                self.report(&error);
            }
        }
        if self.canvas.is_some() && !is_inside {
            self.report(&unread!("the picture has no `\\end{{tikzpicture}}`"));
        }
        self.end_picture();
        (self.finished, self.faults)
    }

    pub(crate) fn report(&mut self, error: &Error) {
        let faults = self.canvas.as_mut().map_or(&mut self.faults, |canvas| &mut canvas.faults);
        let message = match faults.len() {
            ..MOST_FAULTS => error.to_string(),
            MOST_FAULTS => "further faults are not listed".to_owned(),
            _ => return,
        };
        let fault = Fault { line: self.line, message };
        if !faults.contains(&fault) {
            faults.push(fault);
        }
    }

    /// Reports what is unread, so that the work can go on. A limit is passed up.
    pub(crate) fn tolerate(&mut self, result: Result) -> Result {
        match result {
            Err(error @ Error::Unread(_)) => self.report(&error),
            other => return other,
        }
        Ok(())
    }

    pub(crate) fn canvas(&mut self) -> &mut Canvas {
        self.canvas.get_or_insert_default()
    }

    /// Whether some text stands anywhere in the source.
    pub(crate) fn source_has(&self, text: &str) -> Result<bool> {
        self.budget.spend(self.source.len() / 64)?;
        Ok(self.source.contains(text))
    }

    /// Notes the line of some text, if it is a part of the source.
    pub(crate) fn locate(&mut self, text: &str) {
        let offset = text.as_ptr().addr().wrapping_sub(self.source.as_ptr().addr());
        if offset < self.source.len() {
            self.line = self.line_starts.partition_point(|&start| start <= offset);
        }
    }

    fn open(&mut self) -> Result {
        self.budget.spend(20)?;
        self.groups.push((self.style.clone(), self.macros.mark()));
        Ok(())
    }

    /// Closes groups until `level` of them are left.
    fn close_to(&mut self, level: usize) {
        if let Some((style, mark)) = self.groups.drain(level.min(self.groups.len())..).next() {
            self.style = style;
            self.macros.restore(mark);
        }
    }

    fn close(&mut self) {
        let floor = if self.canvas.is_some() { self.picture_level + 1 } else { 0 };
        self.close_to(self.groups.len().saturating_sub(1).max(floor));
    }

    /// Does some work, whose definitions and options end with it.
    pub(crate) fn grouped<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let level = self.groups.len();
        self.open()?;
        let result = self.nested(work);
        self.close_to(level);
        result
    }

    pub(crate) fn nested<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.budget.descend()?;
        let result = work(self);
        self.budget.ascend(result)
    }

    /// Runs the commands of a body.
    pub(crate) fn run(&mut self, text: &str) -> Result {
        let mut scanner = Scanner::new(text);
        while !scanner.is_done() {
            let result = self.nested(|reader| reader.step(&mut scanner));
            self.tolerate(result)?;
        }
        Ok(())
    }

    fn step(&mut self, scanner: &mut Scanner) -> Result {
        self.locate(scanner.rest);
        if let Some(name) = scanner.command() {
            let left = scanner.rest.len();
            let result = self.command(name, scanner);
            // A bracket that is never closed costs a search of all that is left.
            self.budget.spend(if result.is_err() { left / 16 } else { 5 })?;
            if result.is_err() && left == scanner.rest.len() {
                scanner.take_while(|c| c != '\\' && c != '\n');
            }
            return result.and(self.canvas.as_ref().map_or(Ok(()), Canvas::check_size));
        }
        let text = scanner.take_while(|c| !"\\{}\n".contains(c));
        match if text.is_empty() { scanner.character() } else { text } {
            "{" => self.open()?,
            "}" => self.close(),
            _ if self.canvas.is_none() || text.trim_matches([';', ' ']).is_empty() => {}
            _ => return Err(unread!("{} is not part of a command", quoted(text))),
        }
        Ok(())
    }

    fn command(&mut self, name: &str, scanner: &mut Scanner) -> Result {
        if let Some(body) = self.call(name, scanner)? {
            return self.run(&body);
        }
        if self.definition(name, scanner)? {
            return Ok(());
        }
        if let Some(branch) = self.branch(name, scanner)? {
            return self.run(branch);
        }
        match name {
            "begin" => self.begin(scanner.argument()?.trim(), scanner),
            "end" => self.end(scanner.argument()?.trim()),
            "tikzpicture" | "scope" => self.begin(name, scanner),
            "endtikzpicture" | "endscope" => self.end(&name[3..]),
            "begingroup" => self.open(),
            "endgroup" => self.end("begingroup"),
            "foreach" => self.foreach(scanner, &mut Reader::run),
            "tikz" => {
                self.begin("tikzpicture", scanner)?;
                let result = match scanner.group('{') {
                    Ok(Some(body)) => self.run(body),
                    _ => self.nested(|reader| reader.step(scanner)),
                };
                result.unwrap_or_else(|error| self.report(&error));
                self.end("tikzpicture")
            }
            _ if FILES.contains(&name) && (self.canvas.is_some() || name != "includegraphics") => {
                let file = scanner.options().and_then(|_| scanner.argument())?;
                Err(unread!("`\\{name}` is not followed: put the text of {} here", quoted(file)))
            }
            _ if self.canvas.is_none() => Ok(()),
            _ => self.picture_command(name, scanner),
        }
    }

    fn picture_command(&mut self, name: &str, scanner: &mut Scanner) -> Result {
        if let Some((_, start)) = PATHS.iter().find(|path| path.0 == name) {
            return self.path_command(start, scanner);
        }
        match name {
            "breakforeach" => self.is_breaking = true,
            "tdplotsetcoord" => self.tdplot_point(scanner)?,
            _ if name.starts_with("tkz") => self.tkz(name, scanner)?,
            _ => {
                while scanner.group('{')?.or(scanner.group('[')?).is_some() {}
                let is_word = name.starts_with(|c: char| c.is_ascii_alphabetic());
                if is_word && !is_harmless(name) {
                    scanner.take_while(|c| c != '\\' && c != '\n');
                    return Err(unread!("`\\{name}` is not read"));
                }
            }
        }
        Ok(())
    }

    fn begin(&mut self, environment: &str, scanner: &mut Scanner) -> Result {
        match environment {
            "tikzpicture" => self.begin_picture(scanner),
            "scope" => {
                self.open()?;
                self.set_options("every scope")?;
                self.set_options(scanner.options()?)
            }
            _ if self.macros.command(environment).is_some() => {
                self.open()?;
                self.nested(|reader| reader.command(environment, scanner))
            }
            _ if is_harmless(environment) => self.open(),
            "pgfonlayer" => self.open().and(scanner.argument().map(drop)),
            _ if self.canvas.is_none() && !VERBATIM.contains(&environment) => self.open(),
            _ => {
                let end = format!("\\end{{{environment}}}");
                let missing = || unread!("{} is missing", quoted(&end));
                scanner.rest = scanner.rest.split_once(&end).ok_or_else(missing)?.1;
                match VERBATIM.contains(&environment) {
                    true => Ok(()),
                    false => Err(unread!("the environment {} is not read", quoted(environment))),
                }
            }
        }
    }

    fn end(&mut self, environment: &str) -> Result {
        match environment {
            "tikzpicture" => self.end_picture(),
            _ => {
                if let Some(ending) = self.macros.command(&format!("end{environment}")) {
                    self.run(&ending.body)?;
                }
                self.close();
            }
        }
        Ok(())
    }

    fn begin_picture(&mut self, scanner: &mut Scanner) -> Result {
        if self.canvas.is_some() {
            self.report(&unread!("the picture has no `\\end{{tikzpicture}}`"));
            self.end_picture();
        }
        if self.finished.len() >= MOST_PICTURES {
            return Err(Error::Limit("the source has over 5,000 pictures"));
        }
        self.picture_level = self.groups.len();
        self.open()?;
        self.canvas = Some(Canvas { line: self.line, unit: 1.0, ..Canvas::default() });
        self.set_options("every picture")?;
        self.set_options(scanner.options()?)?;
        let unit = self.style.unit();
        self.canvas().unit = if unit.is_normal() { unit } else { 1.0 };
        Ok(())
    }

    fn end_picture(&mut self) {
        if let Some(canvas) = self.canvas.take() {
            self.finished.push(Canvas { last_line: self.line, ..canvas });
            self.close_to(self.picture_level);
        }
    }
}

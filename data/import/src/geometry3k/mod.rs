//! Geometry3K: a folder for each problem, with logic forms for its text and its diagram.
//!
//! The forms are loose. They name an angle by its vertex or by a number, and say "a trapezoid"
//! without saying which sides are parallel. The positions of the points settle such things.

mod facts;
mod measures;
mod objects;
mod picture;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::draft::Draft;
use crate::files::{self, Error, Object};
use crate::point::{Point, exactly};
use crate::record::{Published, Record};
use crate::settle::settle;
use crate::term::Term;
use picture::Picture;

const CREDIT: &str = "Geometry3K, by Lu et al. (Inter-GPS, 2021)";
const DATA: &str = "data.json";
const FORMS: &str = "logic_form.json";

pub(crate) fn find(path: &Path) -> Result<Vec<PathBuf>, Error> {
    let is_part = |file: &Path| file.ends_with(DATA) || file.ends_with(FORMS);
    let expected = "Geometry3K has a folder for each problem, with data.json and logic_form.json";
    if path.is_file() {
        let folder = path.parent().filter(|_| is_part(path));
        let why = format!("it is not part of a problem\nhelp: {expected}");
        return Ok(vec![folder.ok_or_else(|| Error::new(path, why))?.to_owned()]);
    }
    files::search(path, expected, &|folder, entries| {
        Vec::from_iter(entries.iter().any(|entry| is_part(entry)).then(|| folder.to_owned()))
    })
}

pub(crate) fn import(folder: &Path) -> Result<Record, Error> {
    let data = Object::read(&folder.join(DATA))?;
    let latex_text = data.text("annotat_text")?;
    let text = data.text("problem_text")?.or(latex_text.clone());
    let choices = data.list("choices")?;
    let answer = data.text("answer")?.map(|letter| {
        let place = ('A'..='Z').position(|c| letter.eq_ignore_ascii_case(&c.to_string()));
        let choice = place.and_then(|place| choices.get(place).cloned());
        choice.ok_or_else(|| data.error(format!("its answer `{letter}` is not a choice's letter")))
    });
    let answer = answer.transpose()?;
    let path = folder.join(FORMS);
    let forms = path.exists().then(|| Forms::read(&Object::read(&path)?)).transpose()?;
    let asked = text.as_deref().and_then(asked_unknown);
    let mut settled =
        settle(&|draft| forms.iter().for_each(|forms| forms.state(draft, asked.clone())));
    if forms.is_none() {
        settled.statement = Err(format!("its folder has no {FORMS}"));
    }
    if text.is_none() && settled.statement.is_err() {
        return Err(data.error("it has no `problem_text`, so it is not a Geometry3K problem"));
    }
    let number = data.serial("id")?.unwrap_or_else(|| files::stem(folder));
    let published = Published {
        id: format!("geometry3k-{number}"),
        text,
        latex_text,
        is_proof: false,
        image: files::located(&folder.join("img_diagram.png")),
        answer,
        choices,
        figure: forms.map(|forms| Vec::from_iter(forms.picture.positions)).unwrap_or_default(),
        credit: vec![
            ("set", Some(CREDIT.to_owned())),
            ("licence", Some("MIT".to_owned())),
            ("source", data.text("source")?),
            ("annotation", data.text("annot_id")?),
            ("split", data.text("data_type")?),
        ],
    };
    Ok(published.record(settled))
}

/// A problem's logic forms, with what is needed from all of them to read any one.
struct Forms {
    /// Those of the text, then those of the diagram.
    forms: Vec<String>,
    picture: Picture,
    /// The angles that the diagram labels with a number.
    numbered: BTreeMap<String, [Point; 3]>,
    /// The angles that are given as more than 180°.
    reflex: Vec<[Point; 3]>,
}

impl Forms {
    fn read(file: &Object) -> Result<Forms, Error> {
        // These are the text's forms with the points of the diagram in place of each `$`.
        let mut forms = file.texts("dissolved_text_logic_form")?;
        if forms.is_empty() {
            forms = file.texts("text_logic_form")?;
        }
        forms.extend(file.texts("diagram_logic_form")?);
        let terms: Vec<_> = forms.iter().filter_map(|form| Term::parse(form).ok()).collect();
        let (mut numbered, mut reflex) = (BTreeMap::new(), Vec::new());
        for term in &terms {
            let ("Equals", [left, right]) = term.parts() else { continue };
            for (one, other) in [(left, right), (right, left)] {
                let Some(Ok(angle)) = angle_in(one).map(|a| exactly(&objects::run(a)?)) else {
                    continue;
                };
                if let Some([Term::Number(label)]) = angle_in(other) {
                    numbered.entry(label.clone()).or_insert(angle);
                } else if other.value().is_some_and(|degrees| degrees > 180.0) {
                    reflex.extend([angle, [angle[2], angle[1], angle[0]]]);
                }
            }
        }
        Ok(Forms { picture: Picture::read(file, &terms)?, forms, numbered, reflex })
    }

    /// A `Find` among the forms takes the place of `goal`.
    fn state(&self, draft: &mut Draft, mut goal: Option<Term>) {
        self.picture.state(draft);
        for form in &self.forms {
            match Term::parse(form).as_ref().map(Term::parts) {
                Ok(("Find", [asked, ..])) => goal = Some(asked.clone()),
                Err(why) if form.starts_with("Find") => draft.ask(Err(why.clone())),
                _ => draft.fact(form, |draft, term| self.fact(draft, term)),
            }
        }
        self.picture.suppose_tangents(draft);
        if let Some(goal) = goal {
            let asked = self.quantity(draft, &goal);
            draft.ask(asked);
        }
    }
}

/// The arguments of `Angle(…)` or of `MeasureOf(Angle(…))`.
fn angle_in(term: &Term) -> Option<&[Term]> {
    match term.parts() {
        ("MeasureOf", [inner]) => angle_in(inner),
        ("Angle", arguments) => Some(arguments),
        _ => None,
    }
}

/// The `x` of a text that says "Find x.", for a problem whose forms have no goal.
fn asked_unknown(text: &str) -> Option<Term> {
    let text = text.replace('$', "");
    let (_, rest) = text.split_once("Find ").or_else(|| text.split_once("find "))?;
    let name = rest.trim_start_matches("the value of").split(['.', ',']).next()?.trim();
    (name.len() == 1 && name.chars().all(char::is_lowercase)).then(|| Term::Name(name.to_owned()))
}

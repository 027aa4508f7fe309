//! The rules of the library, compiled for the generator's own reasoning.

use std::sync::LazyLock;

use geoint_engine::language::{Dimension, Drawing, Expr, Space, Word};
use geoint_engine::rules::{Role, RuleView, Rules};

use super::restate::{with_stated_circles, without_feet};
use crate::figure::query::Query;
use crate::pattern::{Form, Pattern};
use crate::words::reasons::{Warrant, reason};

/// A rule with more points, lines and planes than this takes too long to match.
const MOST_OBJECTS: usize = 8;

/// A family whose description has one of these nouns is used only on a circle that the problem
/// states. Elsewhere its reason would puzzle the reader, and a rule about triangles serves.
const OF_CIRCLES: [&str; 4] = ["circle", "semicircle", "chord", "arc"];

/// Some theorems of the plane happen to be true of skew lines too, but their reasons are not. So a
/// theorem is used only within one plane, unless it has a word of space or one of these nouns.
const OF_SOLIDS: [&str; 4] = ["plane", "space", "tetrahedron", "pyramid"];

/// A subject that a figure may be studied with or without. A rule has those of its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Angles,
    /// Rules that relate one angle to others.
    AngleChasing,
    /// Congruent and similar triangles.
    Likeness,
    /// Areas and volumes.
    Areas,
    Trigonometry,
    Coordinates,
    /// An angle or a distance that has a whole line or plane in it, such as a dihedral angle.
    SolidMeasure(Word),
}

impl Topic {
    fn of(word: Word) -> Option<Topic> {
        match (word, word.quantity()) {
            _ if word.drawing() == Drawing::Triangles => Some(Topic::Likeness),
            (Word::Sin | Word::Cos | Word::Tan, _) => Some(Topic::Trigonometry),
            (Word::Abscissa | Word::Ordinate, _) => Some(Topic::Coordinates),
            (Word::Angle, _) => Some(Topic::Angles),
            (Word::Dist, _) => None,
            (_, Some(Dimension::Length(2..))) => Some(Topic::Areas),
            _ => word.is_measure().then_some(Topic::SolidMeasure(word)),
        }
    }
}

/// What a rule's variables stand for.
#[derive(Debug)]
pub(crate) enum Subject {
    /// Points, which a query finds.
    Points(Query),
    /// This many numbers, as in `x = 60° → cos x = 1 / 2`. They are taken to be angles.
    Angles(usize, Vec<Pattern>),
}

#[derive(Debug)]
pub(crate) struct Rule {
    view: RuleView<'static>,
    topics: Vec<Topic>,
    /// Whether its points must lie in one plane.
    pub is_flat: bool,
    pub warrant: Warrant,
    pub subject: Subject,
}

/// Every rule of the library that the generator can use.
pub(crate) static RULES: LazyLock<Vec<Rule>> = LazyLock::new(|| compile(Rules::library()));

/// Each [`Topic::SolidMeasure`] that a rule has.
pub(crate) static SOLID_MEASURES: LazyLock<Vec<Topic>> = LazyLock::new(|| {
    let measures = Word::ALL.iter().map(|&word| Topic::SolidMeasure(word));
    measures.filter(|topic| RULES.iter().any(|rule| rule.topics.contains(topic))).collect()
});

/// The rules that run forwards, and that a figure can test.
pub(crate) fn compile(library: &'static Rules) -> Vec<Rule> {
    let families: Vec<_> = library.catalogue().collect();
    let rule = |view: RuleView<'static>| {
        let family = families.iter().find(|family| family.name == view.family())?;
        Rule::new(view, family.description)
    };
    let forward = [Role::Unfold, Role::Routine, Role::Theorem];
    let with_role = |role: Role| library.views().filter(move |view| view.role() == role);
    let mut rules: Vec<Rule> = forward.into_iter().flat_map(with_role).filter_map(rule).collect();
    // Of two steps that cost the same, the earlier rule's is taken. So routine rules come first,
    // and then those that call each plane by its usual name.
    rules.sort_by_key(|rule| {
        let picks_plane = matches!(&rule.subject, Subject::Points(query) if query.picks_a_plane());
        (rule.warrant.theorem.is_some(), !picks_plane)
    });
    rules
}

fn mentions(description: &str, nouns: &[&str]) -> bool {
    let mut words = description.split(|letter: char| !letter.is_alphabetic());
    words.any(|word| nouns.contains(&word.trim_end_matches('s')))
}

impl Rule {
    fn new(view: RuleView<'static>, description: &str) -> Option<Rule> {
        let mut claims: Vec<Expr> =
            without_feet(view.premises().iter().chain([view.conclusion()]).cloned().collect());
        let mut words = Vec::new();
        claims.iter().for_each(|claim| claim.walk(&mut |part| words.extend(part.word())));
        if words.contains(&Word::Circle) || mentions(description, &OF_CIRCLES) {
            claims = with_stated_circles(claims);
        }
        let patterns: Vec<Pattern> = claims.into_iter().map(Pattern::of).collect::<Option<_>>()?;
        // Conditions are read from the figure, so there is no need to derive one.
        if patterns.last()?.is_condition() {
            return None;
        }
        let is_of_numbers = |pattern: &Pattern| {
            matches!(pattern.form, Form::Equation(_)) && pattern.atoms().all(|a| a.word.is_none())
        };
        let subject = if patterns.iter().all(is_of_numbers) {
            let last = patterns.iter().flat_map(|pattern| pattern.expr.variables()).max()?;
            Subject::Angles(last.index() + 1, patterns)
        } else {
            let is_of_points = |pattern: &Pattern| {
                pattern.is_testable() && pattern.atoms().all(|atom| atom.word.is_some())
            };
            let query = patterns.iter().all(is_of_points).then(|| Query::of_rule(patterns));
            Subject::Points(query.filter(|query| query.objects() <= MOST_OBJECTS)?)
        };
        let is_solid =
            |word: &Word| *word == Word::Coplanar || word.only_in() == Some(Space::Solid);
        let is_flat = view.role() == Role::Theorem
            && !words.iter().any(is_solid)
            && !mentions(description, &OF_SOLIDS);
        let mut topics: Vec<Topic> = words.into_iter().filter_map(Topic::of).collect();
        let angles = topics.iter().filter(|&&topic| topic == Topic::Angles).count();
        topics.extend((angles > 1).then_some(Topic::AngleChasing));
        let theorem = (view.role() == Role::Theorem).then(|| view.family());
        let warrant = Warrant { theorem, reason: reason(view.name(), description) };
        Some(Rule { view, topics, is_flat, warrant, subject })
    }

    /// Whether it is used in a figure of this space that is studied with these topics.
    pub(crate) fn suits(&self, space: Space, topics: &[Topic]) -> bool {
        self.topics.iter().all(|topic| topics.contains(topic)) && self.view.applies_in(space)
    }

    /// Whether it is about numbers, and needs one to be in a range, as getting an angle from its sine
    /// does. The generator would read that range from the figure.
    pub(crate) fn bounds_an_angle(&self) -> bool {
        matches!(&self.subject, Subject::Angles(_, patterns) if patterns.iter().any(Pattern::is_open))
    }

    /// The premises, then the conclusion.
    pub(crate) fn patterns(&self) -> &[Pattern] {
        match &self.subject {
            Subject::Points(query) => &query.patterns,
            Subject::Angles(_, patterns) => patterns,
        }
    }

    pub(crate) fn conclusion(&self) -> &Pattern {
        self.patterns().last().expect("a rule has a conclusion")
    }

    /// The premises that must be derived, which are all but the conditions.
    pub(crate) fn premises(&self) -> impl Iterator<Item = &Pattern> {
        let patterns = self.patterns();
        patterns[..patterns.len() - 1].iter().filter(|pattern| !pattern.is_condition())
    }
}

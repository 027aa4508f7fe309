//! Puts each line of a proof under the line whose proof it is a part of, by their columns.

use std::iter::Peekable;

use super::{STEPS, Tokens, ends_in_proof, is_habit, is_link};
use crate::syntax::limits;

/// A proof line, and the lines that make up its proof.
pub struct Node<'t, 'a> {
    /// Its tokens, of which there is one at least.
    pub line: Tokens<'t, 'a>,
    /// The lines under a bullet, under `calc`, or after a `by` that ends this line.
    pub body: Vec<Node<'t, 'a>>,
}

/// The outermost of these lines, each with those under it. Lines that are nested too deeply are
/// left out, apart from the outermost of them, which the parser refuses.
pub fn outline<'t, 'a>(lines: impl Iterator<Item = Tokens<'t, 'a>>) -> Vec<Node<'t, 'a>> {
    Outliner(lines.peekable()).body(Place { margin: None, in_calc: false, depth: 0 })
}

/// Where some lines are.
#[derive(Clone, Copy)]
struct Place {
    /// The column that they are all to the right of.
    margin: Option<u32>,
    in_calc: bool,
    depth: usize,
}

impl Place {
    fn holds(self, line: Tokens) -> bool {
        self.margin.is_none_or(|margin| line[0].column > margin)
    }
}

struct Outliner<I: Iterator>(Peekable<I>);

impl<'t, 'a: 't, I: Iterator<Item = Tokens<'t, 'a>>> Outliner<I> {
    fn body(&mut self, place: Place) -> Vec<Node<'t, 'a>> {
        let belongs = |line: &Tokens| place.holds(line) && !(place.in_calc && is_link(line));
        let mut nodes = Vec::new();
        while let Some(line) = self.0.next_if(belongs) {
            nodes.push(self.node(line, place));
        }
        nodes
    }

    fn node(&mut self, line: Tokens<'t, 'a>, place: Place) -> Node<'t, 'a> {
        let (head, inside) = (&line[0], Place { depth: place.depth + 1, ..place });
        let body = if place.depth > limits::NESTING.most {
            while self.0.next_if(|next| place.holds(next)).is_some() {}
            Vec::new()
        } else if head.is("calc") {
            self.links(head.column, inside)
        } else if ends_in_proof(line) {
            // Where the line starts in the middle of its line of text, its proof may start further left.
            let first = self.0.peek().map(|next| next[0].column);
            let first = first.filter(|&column| column > head.indent && !head.is_dot);
            let margin = first.map_or(head.column, |column| head.column.min(column - 1));
            self.body(Place { margin: Some(margin), ..inside })
        } else {
            Vec::new()
        };
        Node { line, body }
    }

    /// The steps of a `calc` at this column. One that does not begin with `_` is the first, or is
    /// straight below the first.
    fn links(&mut self, column: u32, place: Place) -> Vec<Node<'t, 'a>> {
        let mut links: Vec<Node> = Vec::new();
        loop {
            let first = links.first().map(|first| first.line[0].column);
            let belongs = |line: &Tokens| match is_link(line) {
                true => !place.in_calc || place.holds(line),
                false if line[0].is_one_of(STEPS) => false,
                false => first.is_none_or(|first| {
                    first == line[0].column && first > column && !is_habit(&line[0])
                }),
            };
            let Some(line) = self.0.next_if(belongs) else { return links };
            links.push(self.node(line, Place { in_calc: true, ..place }));
        }
    }
}

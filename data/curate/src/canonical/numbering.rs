//! A canonical numbering of a tree's variables.
//!
//! Each variable gets a colour from the places where it occurs, until the colours settle. Where
//! several share a colour, each in turn is singled out, and the least of the resulting forms is
//! kept. Two numberings with one form reveal a symmetry, which spares the branches that mirror
//! those already searched.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use super::tree::{Arrangement, Subtree, Tree};

/// The most nodes that are coloured in one search. Past it the least form so far stands, so the key
/// is still that of no other statement, though another spelling may get another key.
const WORK: usize = 10_000_000;

type Colour = u64;

/// Mixes two colours, in the same way on every machine.
fn mix(a: Colour, b: Colour) -> Colour {
    let x = (a.rotate_left(23) ^ b).wrapping_add(a).wrapping_add(0x9e37_79b9_7f4a_7c15);
    let x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}

/// A node, in a list that has children before their parents.
struct Entry<'a> {
    label: Colour,
    arrangement: &'a Arrangement,
    children: Vec<usize>,
}

fn list<'a>(node: &'a Subtree, entries: &mut Vec<Entry<'a>>) -> usize {
    let children = node.children.iter().map(|child| list(child, entries)).collect();
    let label = node.label.bytes().map(u64::from).fold(0, mix);
    entries.push(Entry { label, arrangement: &node.arrangement, children });
    entries.len() - 1
}

/// A complete numbering.
#[derive(Clone)]
struct Leaf {
    form: String,
    numbers: Vec<usize>,
    /// The variables that were singled out on the way to it.
    path: Vec<usize>,
}

struct Search<'a> {
    tree: &'a Tree,
    entries: Vec<Entry<'a>>,
    /// The first leaf and the least.
    leaves: Option<[Leaf; 2]>,
    /// Each as the images of the variables.
    symmetries: Vec<Vec<usize>>,
    work: usize,
}

pub(super) fn canonical_form(tree: &Tree) -> String {
    let mut entries = Vec::new();
    list(&tree.root, &mut entries);
    let mut search = Search { tree, entries, leaves: None, symmetries: Vec::new(), work: 0 };
    let colours = search.refined(vec![0; tree.variables]);
    let _ = search.explore(&colours, &mut Vec::new());
    search.leaves.map(|[_, least]| least.form).unwrap_or_default()
}

/// The variables of each colour.
fn classes(colours: &[Colour]) -> BTreeMap<Colour, Vec<usize>> {
    let mut classes = BTreeMap::<_, Vec<_>>::new();
    for (variable, &colour) in colours.iter().enumerate() {
        classes.entry(colour).or_default().push(variable);
    }
    classes
}

impl Search<'_> {
    /// A break gives the depth to go back to.
    fn explore(&mut self, colours: &[Colour], path: &mut Vec<usize>) -> ControlFlow<usize> {
        let classes = classes(colours);
        let Some(class) = classes.values().filter(|class| class.len() > 1).min_by_key(|c| c.len())
        else {
            let mut numbers = vec![0; colours.len()];
            classes.values().enumerate().for_each(|(number, class)| numbers[class[0]] = number);
            let form = self.tree.root.written(&numbers);
            return self.reach(Leaf { form, numbers, path: path.clone() });
        };
        let mut tried = Vec::new();
        for (variable, singled) in self.branches(colours, class) {
            if self.work > WORK && self.leaves.is_some() {
                break;
            }
            if self.mirrors(variable, &tried, path) {
                continue;
            }
            tried.push(variable);
            path.push(variable);
            let flow = self.explore(&singled, path);
            path.pop();
            if flow.break_value().is_some_and(|depth| depth < path.len()) {
                return flow;
            }
        }
        ControlFlow::Continue(())
    }

    /// The variables of a class that leave the least colours when singled out, with those colours.
    fn branches(&mut self, colours: &[Colour], class: &[usize]) -> Vec<(usize, Vec<Colour>)> {
        let branch = |&variable: &usize| {
            let mut singled = colours.to_vec();
            singled[variable] = mix(colours[variable], 1);
            (variable, self.refined(singled))
        };
        let mut branches: Vec<_> = class.iter().map(branch).collect();
        let sum = |colours: &[Colour]| colours.iter().fold(0, |sum, c| c.wrapping_add(sum));
        let least = branches.iter().map(|(_, colours)| sum(colours)).min();
        branches.retain(|(_, colours)| Some(sum(colours)) == least);
        branches
    }

    fn reach(&mut self, leaf: Leaf) -> ControlFlow<usize> {
        self.work += 10 * self.entries.len();
        let Some(leaves) = &mut self.leaves else {
            self.leaves = Some([leaf.clone(), leaf]);
            return ControlFlow::Continue(());
        };
        if let Some(twin) = leaves.iter().find(|twin| twin.form == leaf.form) {
            let mut named = vec![0; leaf.numbers.len()];
            leaf.numbers.iter().enumerate().for_each(|(variable, &n)| named[n] = variable);
            self.symmetries.push(twin.numbers.iter().map(|&number| named[number]).collect());
            let shared = twin.path.iter().zip(&leaf.path).take_while(|(a, b)| a == b);
            return ControlFlow::Break(shared.count());
        }
        if leaf.form < leaves[1].form {
            leaves[1] = leaf;
        }
        ControlFlow::Continue(())
    }

    /// Whether the known symmetries that fix the path take a variable to one that has been tried.
    fn mirrors(&self, variable: usize, tried: &[usize], path: &[usize]) -> bool {
        let fixes_path = |images: &&Vec<usize>| path.iter().all(|&fixed| images[fixed] == fixed);
        let symmetries: Vec<_> = self.symmetries.iter().filter(fixes_path).collect();
        let mut is_reached = vec![false; self.tree.variables];
        let mut waiting = vec![variable];
        while let Some(next) = waiting.pop() {
            if !std::mem::replace(&mut is_reached[next], true) {
                waiting.extend(symmetries.iter().map(|images| images[next]));
            }
        }
        tried.iter().any(|&other| is_reached[other])
    }

    fn refined(&mut self, mut colours: Vec<Colour>) -> Vec<Colour> {
        let mut count = classes(&colours).len();
        while count < colours.len() {
            self.work += self.entries.len();
            colours = self.recoloured(&colours);
            let before = std::mem::replace(&mut count, classes(&colours).len());
            if count <= before {
                break;
            }
        }
        colours
    }

    /// Adds to each variable's colour those of all the places where it occurs.
    fn recoloured(&self, colours: &[Colour]) -> Vec<Colour> {
        let (contents, roles) = self.contents(colours);
        let mut places = vec![0; self.entries.len()];
        let mut recoloured: Vec<Colour> = colours.iter().map(|&colour| mix(colour, 0)).collect();
        for (at, entry) in self.entries.iter().enumerate().rev() {
            let place = mix(places[at], contents[at]);
            entry.children.iter().for_each(|&child| places[child] = mix(place, roles[child]));
            if let Arrangement::Variable(variable) = *entry.arrangement {
                recoloured[variable] = recoloured[variable].wrapping_add(place);
            }
        }
        recoloured
    }

    /// For each node, the colour of all that is in it, and the positions that it may take among
    /// its siblings when they are in their least order, as bits.
    fn contents(&self, colours: &[Colour]) -> (Vec<Colour>, Vec<u64>) {
        let mut contents: Vec<Colour> = Vec::with_capacity(self.entries.len());
        let mut roles = vec![0; self.entries.len()];
        for Entry { label, arrangement, children } in &self.entries {
            let content = match arrangement {
                Arrangement::Variable(variable) => colours[*variable],
                Arrangement::Any => {
                    children.iter().fold(0, |sum, &c| contents[c].wrapping_add(sum))
                }
                Arrangement::OneOf(orders) => {
                    let colour = |order: &Vec<usize>| {
                        order.iter().fold(0, |colour, &i| mix(colour, contents[children[i]]))
                    };
                    let least = orders.iter().map(colour).min().unwrap_or_default();
                    for order in orders.iter().filter(|order| colour(order) == least) {
                        for (position, &i) in order.iter().enumerate() {
                            roles[children[i]] |= 1 << position;
                        }
                    }
                    least
                }
            };
            contents.push(mix(*label, content));
        }
        (contents, roles)
    }
}

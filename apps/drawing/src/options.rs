//! What a picture shows.

/// How much of a solution a picture shows, and what it highlights.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// How many of the proof's lines are drawn. With 0, it is the problem's own diagram.
    pub lines: usize,
    /// The place of a line whose fact or construction is lit.
    pub lit: Option<usize>,
    /// Whether the given lengths, angles and coordinates are printed.
    pub values: bool,
    /// Further segments of the problem, by the names of their ends. Unknown names are passed over.
    pub segments: Vec<[String; 2]>,
}

impl Default for Options {
    /// The whole proof, with the given values.
    fn default() -> Self {
        Options { lines: usize::MAX, lit: None, values: true, segments: Vec::new() }
    }
}

impl Options {
    /// The problem's own diagram, with nothing from the proof.
    pub fn problem() -> Self {
        Options { lines: 0, ..Options::default() }
    }
}

/// A plane drawing with no statement, at any scale and with `y` upwards. It is drawn as it lies.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bare {
    /// The picture's title.
    pub title: String,
    /// The name and place of each point.
    pub points: Vec<(String, [f64; 2])>,
    /// The ends of each segment.
    pub segments: Vec<[[f64; 2]; 2]>,
    /// Segments drawn as auxiliary lines.
    pub auxiliary: Vec<[[f64; 2]; 2]>,
    /// Centres and radii.
    pub circles: Vec<([f64; 2], f64)>,
}

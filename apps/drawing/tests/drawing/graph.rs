//! The dependency graph.

use geoint_drawing::Graph;
use geoint_engine::check::Problem;
use geoint_engine::language::Solution;
use serde_json::{Value, json};

use crate::{example, examples, stated};

fn graph(solution: &Solution, with_variables: bool) -> Graph {
    let problem = Problem::new(&solution.statement, None).unwrap();
    Graph::of(solution, &problem.attempt(solution, Default::default()).findings, with_variables)
}

#[test]
fn json_has_what_each_line_rests_on() {
    let solution = stated(
        "(A B C M N : Point) (t : Triangle A B C) (m : Midpoint M A B) (n : Midpoint N A C) : line M N ∥ line B C := by
  construct K := midpoint B C
  have wrong : dist A B = dist A C := by geo
  geo [midline]",
    );
    let json: Value = serde_json::from_str(&graph(&solution, false).json()).unwrap();
    let nodes = json["nodes"].as_array().unwrap();
    assert_eq!(json["version"], 1);
    assert_eq!(
        nodes[3],
        json!({"id": 3, "kind": "construction", "name": "K", "text": "midpoint B C", "needed": false})
    );
    assert_eq!(
        (&nodes[4]["fault"], &nodes[5]["theorems"]),
        (&json!("refuted"), &json!(["midline"]))
    );
    assert!(
        json["edges"].as_array().unwrap().contains(&json!({"from": 1, "to": 5, "kind": "uses"}))
    );
    assert_eq!(graph(&solution, true).json().matches(r#""kind":"point""#).count(), 5);
}

#[test]
fn svg_leaves_out_the_edges_that_others_imply() {
    let graph = graph(&example("solid/pyramid"), false);
    let svg = graph.svg().unwrap();
    assert_eq!(svg.matches(r#"class="node""#).count(), 8);
    let edges = svg.matches(r#"class="edge""#).count();
    assert!((7..graph.dot().matches("->").count()).contains(&edges), "{svg}");
}

#[test]
fn nodes_do_not_overlap() {
    for solution in examples("exam") {
        let svg = Graph::of(&solution, &[], true).svg().unwrap();
        let document = roxmltree::Document::parse(&svg).unwrap();
        let boxes = document.descendants().filter(|node| node.has_attribute("rx"));
        let read = |node: roxmltree::Node| {
            ["x", "y", "width", "height"]
                .map(|name| node.attribute(name).unwrap().parse::<f64>().unwrap())
        };
        let boxes: Vec<_> = boxes.map(read).collect();
        for (i, a) in boxes.iter().enumerate() {
            let overlaps =
                |b: &[f64; 4]| (0..2).all(|k| a[k] < b[k] + b[k + 2] && b[k] < a[k] + a[k + 2]);
            assert!(!boxes[..i].iter().any(overlaps), "{}", solution.name);
        }
    }
}

#[test]
fn names_stay_text() {
    let mut solution = example("solid/pyramid");
    solution.name = "\"]; <b>\\N".into();
    solution.statement.hypotheses[0].name = solution.name.clone();
    let graph = Graph::of(&solution, &[], false);
    assert!(graph.dot().contains(r#"[label="\"]; <b>\\N\nParallelogram"#), "{}", graph.dot());
    let svg = graph.svg().unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    assert_eq!(
        document
            .descendants()
            .filter(|node| node.is_text() && node.text() == Some(&solution.name))
            .count(),
        2
    );
}

#[test]
fn a_graph_too_large_to_read_is_refused_as_svg() {
    let lines = "  connect A B\n".repeat(700);
    let solution = stated(&format!("(A B : Point) : A = A := by\n{lines}  geo"));
    assert!(Graph::of(&solution, &[], false).svg().is_err());
}

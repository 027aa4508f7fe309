use std::fs;

use geoint_datasets::{Error, Record, jgex};
use geoint_engine::figure::{Figure, Truth, Value, sample};
use geoint_engine::language::Statement;
use geoint_engine::syntax::parse_problem;

const MIDLINE: &str =
    "a b c = triangle a b c; m = midpoint m a b; n = midpoint n a c ? para m n b c";

fn import_file(bytes: impl AsRef<[u8]>) -> Vec<Result<Record, Error>> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("problems.txt");
    fs::write(&path, bytes).unwrap();
    jgex::read(&[path]).into_iter().map(|entry| entry?.import()).collect()
}

fn import(clauses: &str) -> Record {
    import_file(format!("name\n{clauses}")).remove(0).unwrap()
}

fn place(record: &Record, field: &str, name: &str) -> [f64; 3] {
    let coordinate = |axis: usize| record[field][name][axis].as_f64().unwrap();
    [coordinate(0), coordinate(1), 0.0]
}

/// The engine's verdict on the goal at a record's coordinates, where the hypotheses must hold.
fn goal_in(record: &Record, field: &str, statement: &Statement) -> Truth {
    let places = statement.variables.iter().map(|variable| place(record, field, &variable.name));
    let figure = Figure::new(places.map(Value::Point).collect());
    for hypothesis in &statement.hypotheses {
        assert_eq!(figure.truth(&hypothesis.claim.expr), Ok(Truth::Holds), "{field} of {record:?}");
    }
    figure.truth(&statement.goal.expr).unwrap()
}

fn statement(record: &Record) -> Statement {
    let text = record.get("statement").unwrap_or_else(|| panic!("{record:?}"));
    parse_problem(text.as_str().unwrap(), &[]).unwrap()
}

/// The files use every construction and goal. A name says in which figures its goal holds.
#[test]
fn the_engine_agrees_with_every_figure_and_counterexample() {
    for record in
        [include_str!("jgex.txt"), include_str!("newclid.txt")].into_iter().flat_map(import_file)
    {
        let record = record.unwrap();
        let (id, statement) = (record["id"].as_str().unwrap(), statement(&record));
        assert!(!record.contains_key("reason"), "{record:?}");
        assert_eq!(goal_in(&record, "figure", &statement), Truth::Holds, "{id}");
        assert_eq!(record.contains_key("caveat"), id.starts_with("jgex-sometimes"), "{id}");
        if record.contains_key("caveat") {
            assert_eq!(goal_in(&record, "counterexample", &statement), Truth::Fails, "{id}");
        }
    }
}

#[test]
fn a_second_intersection_is_stated_and_worded_as_such() {
    let record = import("o a1 = segment; i_b = on_line o a1, on_circle o a1 ? midp o a1 i_b");
    assert_eq!(
        record["statement"],
        "(O A₁ I_b : Point) (h1 : O ≠ A₁) (h2 : Collinear I_b O A₁) (h3 : dist O I_b = dist O A₁) \
         (h4 : I_b ≠ A₁) : Midpoint O A₁ I_b"
    );
    assert_eq!(
        record["text"],
        "OA₁ is a segment. I_b lies on line OA₁ and on the circle with centre O through A₁, and is \
         not A₁. Prove that O is the midpoint of A₁I_b."
    );
    assert_eq!(record["category"], "circle");
    assert_eq!(record["kind"], "proof");
}

#[test]
fn the_engine_keeps_the_configuration_of_the_figure() {
    let record = import("a b c = triangle; i = incenter a b c; j = excenter a b c ? coll a i j");
    let inside = record["statement"].as_str().unwrap().replace(
        ": Collinear A I J",
        ": Collinear A I J ∧ SameSide I A (line B C) ∧ OppositeSides J A (line B C)",
    );
    let inside = parse_problem(&inside, &[]).unwrap();
    let rough = ["A", "B", "C", "I", "J"].map(|name| Some(place(&record, "figure", name)));
    let figures = sample(&inside, Some(&rough));
    assert!(!figures.is_empty());
    assert!(figures.iter().all(|figure| figure.truth(&inside.goal.expr) == Ok(Truth::Holds)));
}

#[test]
fn coordinates_give_the_shape_but_no_coincidence() {
    let record = import(&MIDLINE.replacen("a b c", "a@0_0 b@40_0 c@0_-30", 1));
    let [a, b, c] = ["A", "B", "C"].map(|name| place(&record, "figure", name));
    let cosine = (b[0] - a[0]) * (c[0] - a[0]) + (b[1] - a[1]) * (c[1] - a[1]);
    assert!(b[0] > a[0] + 1.0 && c[1] < a[1] - 1.0, "{record:?}");
    assert!((1e-3..0.7).contains(&cosine.abs()), "{cosine}");
}

fn goal(record: &Record) -> &str {
    record["statement"].as_str().unwrap().rsplit(" : ").next().unwrap()
}

#[test]
fn an_angle_in_multiples_of_pi_is_exact() {
    let record = import("p q = segment p q; r = eq_triangle r p q ? aconst p q p r 1pi/3");
    assert_eq!(goal(&record), "∡ Q P R ≡ 60°");
    let record = import("p q = segment p q; r = s_angle q p r pi/7 ? aconst p r p q -1pi/7");
    assert_eq!(goal(&record), "∡ R P Q ≡ (-180 / 7)°");
}

#[test]
fn clauses_after_a_bar_are_no_hypotheses() {
    let record = import(&MIDLINE.replace('?', "| k = midpoint k b c ?"));
    for field in ["statement", "text", "figure"] {
        assert_eq!(record[field], import(MIDLINE)[field]);
    }
    assert_eq!(record["suggested"], "K is the midpoint of BC.");
    let unknown = import(&MIDLINE.replace('?', "| k = spiral k b c ?"));
    assert_eq!(unknown["statement"], record["statement"]);
    assert_eq!(unknown["suggested"], "k = spiral k b c");
}

#[test]
fn a_goal_has_all_its_parts() {
    let record = import(&format!("{MIDLINE}; cong m a m b"));
    assert_eq!(goal(&record), "line M N ∥ line B C ∧ dist M A = dist M B");
}

#[test]
fn a_goal_to_compute_has_its_answer() {
    let square = "p = free p; q = lconst q p 3; r s = square r s p q";
    for (clauses, asked, term, answer) in [
        (
            "p q = segment; r = s_angle q p r 40o, s_angle p q r 110o",
            "acompute r p r q",
            "∡ P R Q",
            "70°",
        ),
        (square, "acompute p q r s", "∡ (line P Q) (line R S)", "0°"),
        (square, "lcompute p r", "dist P R", "√18"),
        ("p q = segment; r s = trisegment p q", "rcompute p s p q", "dist P S / dist P Q", "2/3"),
    ] {
        let record = import(&format!("{clauses} ? {asked}"));
        assert_eq!([&record["kind"], &record["answer"]], ["answer", answer]);
        assert_eq!(goal(&record), format!("{term} = answer(_)"));
        assert!(record.contains_key("figure") && !record.contains_key("caveat"), "{record:?}");
    }
    let two_sided = import("p q = segment; r = eq_triangle p q ? acompute p q p r");
    assert!(two_sided.contains_key("caveat"));
}

#[test]
fn a_file_in_newclids_dialect_is_credited_to_newclid() {
    let set = |record: &Record| record["credit"]["set"].as_str().unwrap().to_owned();
    assert!(set(&import(MIDLINE)).starts_with("JGEX-AG-231"));
    let dialect = "a b c = triangle; d = parallelogram d a b c ? cong a b c d";
    let records = import_file(format!("one\n{MIDLINE}\ntwo\n{dialect}"));
    assert!(records.iter().all(|record| set(record.as_ref().unwrap()).starts_with("Newclid")));
}

#[test]
fn comments_are_passed_over_unless_one_is_the_only_name() {
    let text = format!("# A set\n# old\n# {MIDLINE}\nnew\n# easy\n{MIDLINE}\n#2\n{MIDLINE}\n# end");
    let ids: Vec<_> = import_file(text).into_iter().map(|r| r.unwrap()["id"].clone()).collect();
    assert_eq!(ids, ["jgex-new", "jgex-_2"]);
}

#[test]
fn a_false_goal_keeps_its_statement_and_has_no_figure() {
    let record = import(&MIDLINE.replace("para", "cong"));
    assert_eq!(record["reason"], "the goal is false in every figure tried");
    assert!(!record.contains_key("figure"));
    assert_eq!(goal_in(&record, "counterexample", &statement(&record)), Truth::Fails);
}

#[test]
fn a_problem_that_cannot_be_stated_keeps_its_record() {
    let many: String = (0..65).map(|n| format!("p{n} = free; ")).collect();
    for (clauses, reason) in [
        ("a b = segment; c = spiral a b ? coll a b c", "`spiral` is not a known construction"),
        ("a b c = triangle ? acute a b c", "`acute` is not a known goal"),
        ("a b c = triangle", "no goal"),
        ("a b = segment; c = on_line a b; d = foot c a b ? coll a b d", "`d = foot c a b`"),
        ("a b = segment; c = midpoint a a ? coll a b c", "no figure"),
        ("a b = segment; point = midpoint a b ? coll a b point", "Point"),
        ("a b c = triangle ? acompute a b a c", "no single value"),
        (&many, "more than 64 points"),
    ] {
        let record = import(clauses);
        assert!(record["reason"].as_str().unwrap().contains(reason), "{record:?}");
        assert!(record.contains_key("text") && !record.contains_key("statement"));
    }
}

#[test]
fn a_malformed_problem_is_named_by_line_and_the_rest_are_kept() {
    for (lines, cause) in [
        ("x\na b = segment; m = midpoint a z ? coll a b m", "line 2: in `m = midpoint a z`, `z`"),
        ("x\na b = segment; m = midpoint a ? coll a b m", "write `x = midpoint x a b`"),
        ("x\na b = segment; m = midpoint a m b ? coll a b m", "do not fit"),
        ("x\na b = segment; m n = midpoint a b ? coll a b m", "do not fit"),
        ("x\na b = segment; = midpoint a b ? coll a b a", "do not fit"),
        ("x\na b = segment; a = free ? coll a b a", "`a` is constructed twice"),
        ("x\na@1 b = segment ? cong a b a b", "`a@1` is not a point"),
        ("x\na b = segment; c = s_angle a b NaN ? coll a b c", "not a number of degrees"),
        ("x\na b = segment; midpoint a b ? coll a b c", "no `=`"),
        ("x\na b c = triangle ? para a b c", "`para` takes four points"),
        ("x\na b c = triangle ? rconst a b a c 1/0", "a ratio"),
        ("x\na = free; b = lconst b a -3 ? diff a b", "`-3` is not a positive number"),
        ("x\na b = segment; c = s_angle a b 1pi3 ? coll a b c", "not a number of degrees"),
        ("x\na b = segment ? lequation 1 a b * a 2", "`lequation` takes terms"),
        ("x\na b = segment ? diff a b; lcompute a", "`lcompute` takes two points"),
        ("\nx", "line 2: the name has no clauses"),
        (MIDLINE, "line 1: the clauses have no name"),
    ] {
        let [bad, good] = &import_file(format!("{lines}\ngood\n{MIDLINE}"))[..] else { panic!() };
        let message = bad.as_ref().unwrap_err().to_string();
        assert!(message.contains("problems.txt") && message.contains(cause), "{message}");
        assert_eq!(good.as_ref().unwrap()["id"], "jgex-good");
    }
}

#[test]
fn the_form_of_a_file_changes_nothing() {
    let saved = format!("\u{feff}name \r\n\r\n{MIDLINE}\r\n\r\n");
    let wide: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [saved.into_bytes(), wide] {
        assert_eq!(import_file(bytes).remove(0).unwrap(), import(MIDLINE));
    }
    let short = import("a b c = triangle; m = midpoint a b; n = midpoint a c ? para m n b c");
    assert_eq!(short["statement"], import(MIDLINE)["statement"]);
}

#[test]
fn a_folder_gives_its_problems_with_different_ids() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("rules.txt"), "para A B C D => para C D A B").unwrap();
    assert!(jgex::find(folder.path()).unwrap_err().to_string().contains("holds no problem"));
    for set in ["one", "two"] {
        let problem = format!("{set}/mid line.gex\n{MIDLINE}");
        fs::write(folder.path().join(format!("{set}.txt")), problem).unwrap();
    }
    let entries = jgex::read(&jgex::find(folder.path()).unwrap()).into_iter();
    let ids: Vec<_> = entries.map(|entry| entry.unwrap().import().unwrap()["id"].clone()).collect();
    assert_eq!(ids, ["jgex-mid_line", "jgex-mid_line-2"]);
}

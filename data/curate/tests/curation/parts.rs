use geoint_curation::parts::{self, Parted};
use serde_json::{Value, json};

fn parted(mut record: Value) -> (Vec<Value>, Vec<String>) {
    (record["id"], record["kind"]) = ("p".into(), "answer".into());
    let Parted { entries, warnings } = parts::split(&crate::set(&[record]).entries[0]).unwrap();
    (entries.iter().map(|e| serde_json::from_str(&e.to_string()).unwrap()).collect(), warnings)
}

fn column(records: &[Value], field: &str) -> Value {
    records.iter().map(|record| record[field].clone()).collect()
}

/// Each part's own question, which is the last line of its text.
fn questions(text: &str) -> Vec<String> {
    let own = |record: &Value| record["text"].as_str().unwrap().lines().last().unwrap().to_owned();
    parted(json!({ "text": text })).0.iter().map(own).collect()
}

#[test]
fn every_numbering_is_read() {
    let styles = [
        ["(1)", "(2)"],
        ["(a)", "(b)"],
        ["(i)", "(ii)"],
        ["(I)", "(II)"],
        ["Part 1:", "Part 2:"],
        ["Part (a)", "Part (b)"],
        ["Part A.", "Part B."],
        ["1.", "2."],
        ["a)", "b)"],
        ["（1）", "（２）"],
        ["（1）", "(2)"],
        ["①", "②"],
        ["⑴", "⑵"],
        ["（Ⅰ）", "（Ⅱ）"],
        ["（一）", "（二）"],
        ["第1问", "第(2)问"],
        ["1、", "2、"],
    ];
    for [first, second] in styles {
        let text = format!("AB = 3 and BC = 4.\n{first} Find AC.\n{second} Find the area.");
        assert_eq!(questions(&text), ["Find AC.", &format!("{second} Find the area.")], "{text}");
    }
    assert_eq!(questions("已知AB=3.\n1.求AC；\n2.求面积"), ["求AC", "2. 求面积"]);
    assert_eq!(questions("AB = 3. $(1)$ Find AC. $(2)$ Find BC."), ["Find AC.", "(2) Find BC."]);
}

#[test]
fn references_arguments_and_coordinates_are_no_parts() {
    let whole = [
        "In Figure (1) find AB. In Figure (2) find CD.",
        "See Figures (1) and (2). What is AB? What is CD?",
        "Given f, find f(1) and find f(2), and say why.",
        "A is (1, 2) and B is (2, 1). Find AB. Find OA.",
        "Let $g (1) = 3$, find a. Let $g (2) = 5$, find b.",
        "如图(1)，求AB；如图(2)，求CD。",
        "如图①，求AB；如图②，求CD。",
        "给出条件：①AB=CD；②AD∥BC；③∠A=∠C。从中选两个，求证ABCD是平行四边形。",
        "下列结论正确的是：①AB=CD；②AD∥BC。",
        "Find x. (a) 3 (b) 4 (c) 5",
        "Determine which are true: (1) AB = CD (2) AD = BC",
        "(2) Find AB. (3) Find CD.",
    ];
    for text in whole {
        assert_eq!(questions(text), [text]);
    }
    let text = "See Figure (1). (1) Find f(2) in Fig. (2). (2) Using (1), find A(1, 2).";
    assert_eq!(questions(text), ["Find f(2) in Fig. (2).", "(2) Using (1), find A(1, 2)."]);
    let text = "已知①AB=3，②BC=4。(1)如图(2)，求AC；(2)在(1)的条件下，求面积。";
    assert_eq!(questions(text), ["如图(2)，求AC", "(2) 在(1)的条件下，求面积。"]);
}

#[test]
fn a_request_before_the_list_is_for_each_item() {
    assert_eq!(questions("AB = 3. Find: (a) AC, and (b) BC."), ["Find: AC", "(b) Find: BC."]);
    assert_eq!(questions("AB=3，求：(1)AC的长；(2)面积。"), ["求：AC的长", "(2) 求：面积。"]);
    let (records, _) =
        parted(json!({ "text": "ABCD is a kite. Prove that (i) a = b; (ii) c = d." }));
    assert_eq!(column(&records, "kind"), json!(["proof", "proof"]));
}

#[test]
fn later_parts_get_the_earlier_conclusions_and_their_own_reference() {
    let (records, warnings) = parted(json!({
        "text": "ABCD is a rhombus. (1) Prove that AC ⟂ BD. (2) If AC = 6 and BD = 8, find AB. (3) Find its area.",
        "answer": "(2) 5; (3) 24.",
        "solution": "Let O be the centre.\n(1) AOB ≅ COB.\n(2) By (1), AB = 5.\n(3) It is 24, as in (2).",
        "image": "a.png", "school": 7, "steps": "geo",
    }));
    assert_eq!(warnings, [""; 0]);
    assert_eq!(column(&records, "kind"), json!(["proof", "answer", "answer"]));
    assert_eq!(column(&records, "answer"), json!([null, "5", "24"]));
    let expected = json!({
        "id": "p-3", "kind": "answer", "parent": "p", "part": "(3)", "answer": "24",
        "text": "ABCD is a rhombus.\nFrom the earlier parts:\n(1) AC ⟂ BD.\n\
            (2) If AC = 6 and BD = 8, find AB. Answer: 5\nThis part:\n(3) Find its area.",
        "solution": "Let O be the centre. It is 24, as in (2).",
        "image": "a.png", "school": 7, "whole": { "steps": "geo" },
    });
    assert_eq!(records[2], expected);
    assert_eq!(records[0]["text"], "ABCD is a rhombus.\nProve that AC ⟂ BD.");
}

#[test]
fn nested_parts_are_split_in_text_answer_and_solution() {
    let (records, _) = parted(json!({
        "text": "在菱形ABCD中，（1）求证：AC⊥BD；（2）若AC=6，BD=8，①求AB的长；②求面积。",
        "answer": "（1）见解析；（2）①5；②24",
        "solution": "（1）△AOB≌△COB。（2）由（1）知AO=3。①AB=5。②S=24。",
    }));
    assert_eq!(column(&records, "id"), json!(["p-1", "p-2.1", "p-2.2"]));
    assert_eq!(column(&records, "answer"), json!([null, "5", "24"]));
    assert_eq!(records[2]["solution"], "由（1）知AO=3。S=24。");
    let text = "在菱形ABCD中，\n前面各问的结论：\n（1） AC⊥BD\n（2）① 若AC=6，BD=8，求AB的长 答案：5\n\
        本问：\n（2）② 若AC=6，BD=8，求面积。";
    assert_eq!(records[2]["text"], text);
    let text = "(a) Find x. (b) Let y = 1. (i) Find z. (ii) Find w. (c) Find v.";
    assert_eq!(
        column(&parted(json!({ "text": text })).0, "id"),
        json!(["p-1", "p-2.1", "p-2.2", "p-3"])
    );
}

#[test]
fn unnumbered_answers_are_dealt_only_where_their_count_fits() {
    let text = "(1) Prove a = b. (2) Find a. (3) Find c.";
    let answers = |answer| column(&parted(json!({ "text": text, "answer": answer })).0, "answer");
    assert_eq!(answers("3; (1, 2)"), json!([null, "3", "(1, 2)"]));
    assert_eq!(answers("(a) see proof (b) 3 (c) 4"), json!([null, "3", "4"]));
    let (records, warnings) = parted(json!({ "text": text, "answer": "3" }));
    assert_eq!(column(&records, "answer"), json!([null, null, null]));
    assert_eq!((&records[1]["whole"], warnings.len()), (&json!({ "answer": "3" }), 1));
}

#[test]
fn a_solution_is_dealt_by_its_outermost_numbering() {
    let text = "矩形中, PQ=8.\n(1) 求 PR;\n(2) 求 PT.";
    let table = [
        ("【小问 1 详解】\n甲.\n【小问 2 详解】\n乙.", ["甲.", "乙."]),
        (
            "【小问1详解】甲.【小问2详解】分两种:\n(1) 乙.\n(2) 丙.",
            ["甲.", "分两种:\n(1) 乙.\n(2) 丙."],
        ),
        ("解: (1) 甲.\n(II) 乙.", ["解: 甲.", "解: 乙."]),
        ("（Ｉ）甲.\n(2) 乙.", ["甲.", "乙."]),
        ("$(\\mathrm{I})$ 甲.\n（ＩＩ）乙.", ["甲.", "乙."]),
        ("(1) 甲:\n(1) 子.\n(2) 丑.\n(2) 乙.", ["甲:\n(1) 子.\n(2) 丑.", "乙."]),
        ("(I) 甲:\n(1) 子.\n(2) 丑.\n(II) 乙.", ["甲:\n(1) 子.\n(2) 丑.", "乙."]),
        ("(1) 甲.\n(II) 乙:\n(1) 子.\n(2) 丑.\n(3) 寅.", ["甲.", "乙:\n(1) 子.\n(2) 丑.\n(3) 寅."]),
        (
            "【分析】(1) 子.\n(2) 丑.\n【解答】(1) 甲.\n(2) 乙.\n【点评】易.",
            ["【分析】 子. 【解答】 甲. 【点评】易.", "【分析】 丑. 【解答】 乙. 【点评】易."],
        ),
        ("(1) 子.\n(2) 丑.\n【小问 1 详解】甲.\n【小问 2 详解】乙.", ["子. 甲.", "丑. 乙."]),
    ];
    for (solution, expected) in table {
        let (records, warnings) = parted(json!({ "text": text, "solution": solution }));
        assert_eq!((column(&records, "solution"), warnings), (json!(expected), vec![]));
    }
}

#[test]
fn questions_are_parts_in_mixed_numerals_and_with_any_request() {
    assert_eq!(questions("AB=3.\n(1) 求AC;\n(II) 求BC."), ["求AC", "(II) 求BC."]);
    let (records, _) = parted(json!({ "text": "x=3t.\n(1) 将方程化为普通方程;\n(2) 求周长." }));
    assert_eq!(column(&records, "kind"), json!(["answer", "answer"]));
    let (records, warnings) = parted(json!({ "text": "AB=3.\n(II) 求AC;\n(II) 求BC." }));
    assert_eq!((records.len(), warnings.len()), (1, 1));
}

#[test]
fn any_jumble_of_marks_is_handled() {
    let pieces = "(1)|(2)|（3）|①|②|(i)|(ii)|(a)|(b)|\n|1.|2.|求|Find |: |$| |图|Part |1|A|；|. |)|第|问|(II)|【小问1详解】|【小问2详解】|【分析】";
    let (pieces, mut rng): (Vec<_>, _) = (pieces.split('|').collect(), fastrand::Rng::with_seed(4));
    let mut split = 0;
    for _ in 0..1500 {
        let mut jumble =
            || (0..30).map(|_| *rng.choice(&pieces).unwrap()).collect::<String>() + "x";
        let (records, _) =
            parted(json!({ "text": jumble(), "answer": jumble(), "solution": jumble() }));
        let ids: std::collections::HashSet<_> =
            records.iter().map(|record| &record["id"]).collect();
        assert_eq!(ids.len(), records.len());
        split += usize::from(records.len() > 1);
    }
    assert!(split > 20, "{split}");
}

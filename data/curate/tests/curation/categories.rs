use geoint_curation::Category::{self, *};
use geoint_verifier::record::{Kind, Record};

#[test]
fn names_are_read_as_people_write_them() {
    for category in Category::ALL {
        assert_eq!(serde_json::json!(category), category.as_str());
        assert_eq!(category.as_str().parse(), Ok(category));
    }
    assert_eq!("Intersecting and Parallel Lines".parse(), Ok(IntersectingParallelLines));
    assert!("algebra".parse::<Category>().is_err());
}

#[test]
fn statements_are_sorted_by_their_figures() {
    let table = [
        ("Point) (h : Triangle A B C) : ∠ A B C = answer(_)", Triangle),
        ("Point) (h : line A B ⟂ line B C) : dist A C = answer(_)", Triangle),
        ("Point) (h : Between A B C) : ∠ A B D = ∠ D B C", IntersectingParallelLines),
        ("Point) (h : Trapezoid A B C D) (k : Triangle A B E) : A ≠ E", Quadrilateral),
        ("Point) (h : B ∈ circle A 5) : dist A B = answer(_)", Circle),
        ("Point) (h : Tangent (line A B) (circle C B)) : ∠ A B C = answer(_)", Circle),
        ("Point) (h : line A B ∥ line C D) : ∠ A B C = answer(_)", IntersectingParallelLines),
        ("Point) (h : Regular A B C D E) : ∠ A B D = answer(_)", GeometricFigures),
        ("Point) (h : Midpoint A B C) : dist A B = dist A C", GeometricFigures),
        (
            "Point) (h : ExternallyTangent (circle A 1) (circle B 2)) : A ≠ B",
            PositionalRelationship,
        ),
        ("Point3) (h : line A B ⟂ plane B C D) : line A B ⟂ line C D", PositionalRelationship),
        ("Point3) (h : ¬ Coplanar A B C D) : volume A B C D = answer(_)", SolidGeometry),
        ("Point) (h : A.y = A.x ^ 2) (k : Triangle A B C) : A.x = answer(_)", Function),
    ];
    for (rest, expected) in table {
        let statement = Some(format!("(A B C D E : {rest}"));
        let record = Record { statement, ..Record::new("a", Kind::Answer) };
        assert_eq!(Category::of(&record), Some(expected), "{rest}");
    }
}

#[test]
fn texts_are_sorted_in_english_and_chinese() {
    let table = [
        (
            "The hypotenuse is the square root of 5. Find the legs.",
            "在△ABC中，求∠A的余弦值。",
            Triangle,
        ),
        (
            "In square ABCD, find the area of triangle ABE.",
            "菱形ABCD中，求△ABE的面积。",
            Quadrilateral,
        ),
        ("Chord AB is a side of triangle ABC.", "△ABC内接于⊙O。", Circle),
        ("AB ∥ CD. Find ∠1.", "直线AB、CD相交于点O。", IntersectingParallelLines),
        ("Find an angle of a regular hexagon.", "求正五边形的内角。", GeometricFigures),
        (
            "Two circles are externally tangent.",
            "判断直线l与⊙O的位置关系。",
            PositionalRelationship,
        ),
        (
            "In pyramid P-ABCD, prove PC ∥ plane BDE.",
            "四棱锥P-ABCD中，求证PC∥平面BDE。",
            SolidGeometry,
        ),
        ("A parabola meets the x-axis at A.", "在平面直角坐标系中，△ABC的顶点A在x轴上。", Function),
    ];
    for (english, chinese, expected) in table {
        assert_eq!([english, chinese].map(Category::of_text), [Some(expected); 2], "{english}");
    }
    assert_eq!(Category::of_text("Find x."), None);
}

#[test]
fn coordinates_and_equations_mark_a_function_but_unknown_lengths_do_not() {
    let table = [
        ("A drone flies from $K (0,-12)$ to $L (5,9)$. How far does it fly?", Function),
        ("Find the area of the parallelogram between the lines $y=2x$ and $y=-x+6$.", Function),
        ("A circle passes through (1, 2). Find its radius.", Function),
        ("直线 $y=2x-1$ 与圆 $x^{2}+y^{2}=5$ 交于 $P, Q$ 两点, 求 $|PQ|$.", Function),
        ("已知圆 $M:(x+1)^{2}+y^{2}=1$, 求半径.", Function),
        ("已知向量 $\\vec{a}=(1, m)$ 与 $\\vec{b}$ 垂直.", Function),
        ("△ABC中，A（1，3），求面积。", Function),
        ("In triangle ABC (see below, left), AB = x and y = 2x. Find x.", Triangle),
        ("In the circle, x = 3 and line AB is 2y = 8 long.", Circle),
        ("设 $\\beta, \\gamma$ 是两个平面, 判断 $a$ 与 $b$ 是否平行.", PositionalRelationship),
        ("点A，B，C在☉O上，求∠BOC。", Circle),
        ("在ABCD中，对角线AC和BD相交于点O。", Quadrilateral),
    ];
    for (text, expected) in table {
        assert_eq!(Category::of_text(text), Some(expected), "{text}");
    }
}

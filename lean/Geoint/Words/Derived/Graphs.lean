import Geoint.Words.Exam

/-! # The axes, and lines and circles by their equations -/

namespace Geoint

-- A set of answers may be of pairs, of triples or of fours.
macro_rules
  | `(($x, $y) ∈ answer({($a, $b)})) => `($x = answer($a) ∧ $y = answer($b))
  | `(($x, $y, $z) ∈ answer({($a, $b, $c)})) => `($x = answer($a) ∧ $y = answer($b) ∧ $z = answer($c))
  | `(($x, $y, $z, $w) ∈ answer({($a, $b, $c, $d)})) =>
    `($x = answer($a) ∧ $y = answer($b) ∧ $z = answer($c) ∧ $w = answer($d))
  | `(($x, $others,*) ∈ answer({$first, $next, $rest,*})) =>
    `(($x, $others,*) ∈ answer({$first}) ∨ ($x, $others,*) ∈ answer({$next, $rest,*}))
  | `(($x, $others,*) ∈ answer({$first, $next})) =>
    `(($x, $others,*) ∈ answer({$first}) ∨ ($x, $others,*) ∈ answer({$next}))

noncomputable section

/-- The point `(0, 0)`. -/
abbrev origin : Point := Point.mk 0 0

/-- The line `y = k * x + b`. -/
abbrev slope_line (k b : ℝ) : Line Point := line (Point.mk 0 b) (Point.mk 1 (k + b))

/-- The line `y = b`. -/
abbrev horizontal (b : ℝ) : Line Point := line (Point.mk 0 b) (Point.mk 1 b)

/-- The line `x = a`. -/
abbrev vertical (a : ℝ) : Line Point := line (Point.mk a 0) (Point.mk a 1)

/-- The line `y = 0`. -/
abbrev x_axis : Line Point := horizontal 0

/-- The line `x = 0`. -/
abbrev y_axis : Line Point := vertical 0

/-- The line `a * x + b * y + k = 0`, through its point nearest the origin. -/
abbrev general_line (a b k : ℝ) : Line Point :=
  line (Point.mk (-(a * k) / (a * a + b * b)) (-(b * k) / (a * a + b * b)))
    (Point.mk (-(a * k) / (a * a + b * b) + b) (-(b * k) / (a * a + b * b) - a))

/-- The circle `x ^ 2 + y ^ 2 + a * x + b * y + k = 0`, through its rightmost point. -/
abbrev general_circle (a b k : ℝ) : Circle :=
  circle (Point.mk (-a / 2) (-b / 2)) (Point.mk (-a / 2 + √((a * a + b * b) / 4 - k)) (-b / 2))

/-- The rise of a line over its run. -/
abbrev slope (l : Line Point) : ℝ := (l.b.y - l.a.y) / (l.b.x - l.a.x)

/-- Both coordinates are positive. -/
abbrev FirstQuadrant (P : Point) : Prop := 0 < P.x ∧ 0 < P.y

/-- Left of the y axis, and above the x axis. -/
abbrev SecondQuadrant (P : Point) : Prop := P.x < 0 ∧ 0 < P.y

/-- Both coordinates are negative. -/
abbrev ThirdQuadrant (P : Point) : Prop := P.x < 0 ∧ P.y < 0

/-- Right of the y axis, and below the x axis. -/
abbrev FourthQuadrant (P : Point) : Prop := 0 < P.x ∧ P.y < 0

end
/-- One of two vectors is a multiple of the other. The zero vector is parallel to every vector. -/
abbrev Vec.Parallel (u v : Vec) : Prop := (u ⬝ v) ^ 2 = (u ⬝ u) * (v ⬝ v)

@[inherit_doc] infix:50 " ∥ " => Vec.Parallel

end Geoint

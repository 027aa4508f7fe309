import Geoint.Words.Derived.Graphs

/-!
# Conics in standard position

A conic is the numbers in its equation, so it may be degenerate. `Conic` says that it is not, and so
does every other relation.
-/

namespace Geoint
noncomputable section

/-- An ellipse about the origin. -/
structure Ellipse where
  p : ℝ
  q : ℝ

/-- A hyperbola that opens along the x axis. -/
structure Hyperbola where
  p : ℝ
  q : ℝ

/-- A hyperbola that opens along the y axis. -/
structure UprightHyperbola where
  p : ℝ
  q : ℝ

/-- An ellipse or a hyperbola, where the signs are not known. -/
structure CentralConic where
  p : ℝ
  q : ℝ

/-- A parabola about the x axis. -/
structure Parabola where
  k : ℝ

/-- A parabola about the y axis. -/
structure UprightParabola where
  k : ℝ

/-- The curve `x ^ 2 / p + y ^ 2 / q = 1`, for different positive numbers. -/
abbrev ellipse (p q : ℝ) : Ellipse := ⟨p, q⟩

/-- The curve `x ^ 2 / p - y ^ 2 / q = 1`, for positive numbers. -/
abbrev hyperbola (p q : ℝ) : Hyperbola := ⟨p, q⟩

/-- The curve `y ^ 2 / p - x ^ 2 / q = 1`, for positive numbers. -/
abbrev upright_hyperbola (p q : ℝ) : UprightHyperbola := ⟨p, q⟩

/-- The curve `x ^ 2 / p + y ^ 2 / q = 1`, for numbers of any signs. -/
abbrev conic (p q : ℝ) : CentralConic := ⟨p, q⟩

/-- The curve `y ^ 2 = k * x`. -/
abbrev parabola (k : ℝ) : Parabola := ⟨k⟩

/-- The curve `x ^ 2 = k * y`. -/
abbrev upright_parabola (k : ℝ) : UprightParabola := ⟨k⟩

/-- A conic of any kind. -/
class Proper (C : Type) where
  /-- The numbers make a curve of the kind that is named. -/
  Conic : C → Prop

export Proper (Conic)

instance : Proper Ellipse := ⟨fun c => 0 < c.p ∧ 0 < c.q ∧ ¬ c.p = c.q⟩
instance : Proper Hyperbola := ⟨fun c => 0 < c.p ∧ 0 < c.q⟩
instance : Proper UprightHyperbola := ⟨fun c => 0 < c.p ∧ 0 < c.q⟩
instance : Proper CentralConic :=
  ⟨fun c => ¬ c.p = 0 ∧ ¬ c.q = 0 ∧ ¬ c.p = c.q ∧ (0 < c.p ∨ 0 < c.q)⟩
instance : Proper Parabola := ⟨fun c => ¬ c.k = 0⟩
instance : Proper UprightParabola := ⟨fun c => ¬ c.k = 0⟩

instance : Membership Point Ellipse := ⟨fun c P => Conic c ∧ P.x ^ 2 / c.p + P.y ^ 2 / c.q = 1⟩
instance : Membership Point Hyperbola := ⟨fun c P => Conic c ∧ P.x ^ 2 / c.p - P.y ^ 2 / c.q = 1⟩
instance : Membership Point UprightHyperbola :=
  ⟨fun c P => Conic c ∧ P.y ^ 2 / c.p - P.x ^ 2 / c.q = 1⟩
instance : Membership Point CentralConic := ⟨fun c P => Conic c ∧ P.x ^ 2 / c.p + P.y ^ 2 / c.q = 1⟩
instance : Membership Point Parabola := ⟨fun c P => Conic c ∧ P.y ^ 2 = c.k * P.x⟩
instance : Membership Point UprightParabola := ⟨fun c P => Conic c ∧ P.x ^ 2 = c.k * P.y⟩

/-- The conic is an ellipse. -/
abbrev Elliptic (c : CentralConic) : Prop := Conic (ellipse c.p c.q)

/-- The conic is a hyperbola. -/
abbrev Hyperbolic (c : CentralConic) : Prop := c.p * c.q < 0

/-- An ellipse or a hyperbola. -/
class Central (C : Type) where
  /-- The number under `x ^ 2` in `x ^ 2 / p + y ^ 2 / q = 1`. -/
  x_square : C → ℝ
  /-- The number under `y ^ 2` there. -/
  y_square : C → ℝ
  /-- The length `2a` of the axis that holds the foci. -/
  major_axis : C → ℝ
  /-- The length `2b` of the other axis. -/
  minor_axis : C → ℝ
  /-- The distance `2c` between the foci. -/
  focal_length : C → ℝ

export Central (x_square y_square major_axis minor_axis focal_length)

instance : Central Ellipse := ⟨(·.p), (·.q), fun c => 2 * √((c.p + c.q + |c.p - c.q|) / 2),
  fun c => 2 * √((c.p + c.q - |c.p - c.q|) / 2), fun c => 2 * √(|c.p - c.q|)⟩
instance : Central Hyperbola :=
  ⟨(·.p), (-·.q), fun c => 2 * √c.p, fun c => 2 * √c.q, fun c => 2 * √(c.p + c.q)⟩
instance : Central UprightHyperbola :=
  ⟨(-·.q), (·.p), fun c => 2 * √c.p, fun c => 2 * √c.q, fun c => 2 * √(c.p + c.q)⟩
instance : Central CentralConic := ⟨(·.p), (·.q), fun c => major_axis (ellipse c.p c.q),
  fun c => 2 * √(|(c.p + c.q - |c.p - c.q|) / 2|), fun c => focal_length (ellipse c.p c.q)⟩

section
variable {C : Type} [Central C] [Proper C] [Membership Point C]

/-- The distance between the foci, over the axis that holds them. -/
abbrev eccentricity (c : C) : ℝ := focal_length c / major_axis c

/-- `P` is on the line of the foci, which is the axis with the greater number. -/
abbrev OnMajorAxis (P : Point) (c : C) : Prop :=
  Conic c ∧ (x_square c < y_square c ∨ P.y = 0) ∧ (y_square c < x_square c ∨ P.x = 0)

/-- `P` is on the other axis. -/
abbrev OnMinorAxis (P : Point) (c : C) : Prop :=
  Conic c ∧ (x_square c < y_square c ∨ P.x = 0) ∧ (y_square c < x_square c ∨ P.y = 0)

/-- `F` is one of the two foci. -/
abbrev Focus (F : Point) (c : C) : Prop :=
  OnMajorAxis F c ∧ F.x ^ 2 + F.y ^ 2 = (focal_length c / 2) ^ 2

/-- `E` and `F` are the two foci, in either order. -/
abbrev Foci (E F : Point) (c : C) : Prop := Focus F c ∧ E.x = -F.x ∧ E.y = -F.y

/-- The foci are on the x axis. -/
abbrev Wide (c : C) : Prop := Conic c ∧ y_square c < x_square c

/-- The foci are on the y axis. -/
abbrev Tall (c : C) : Prop := Conic c ∧ x_square c < y_square c

/-- `F` is the focus on the negative x axis. -/
abbrev LeftFocus (F : Point) (c : C) : Prop := Wide c ∧ F.x = -(focal_length c / 2) ∧ F.y = 0

/-- `F` is the focus on the positive x axis. -/
abbrev RightFocus (F : Point) (c : C) : Prop := Wide c ∧ F.x = focal_length c / 2 ∧ F.y = 0

/-- `F` is the focus on the positive y axis. -/
abbrev UpperFocus (F : Point) (c : C) : Prop := Tall c ∧ F.x = 0 ∧ F.y = focal_length c / 2

/-- `F` is the focus on the negative y axis. -/
abbrev LowerFocus (F : Point) (c : C) : Prop := Tall c ∧ F.x = 0 ∧ F.y = -(focal_length c / 2)

/-- The curve meets an axis at `V`. -/
abbrev Vertex (V : Point) (c : C) : Prop := V ∈ c ∧ V.x * V.y = 0

/-- The curve meets the negative x axis at `V`. -/
abbrev LeftVertex (V : Point) (c : C) : Prop :=
  Conic c ∧ 0 < x_square c ∧ V.x = -√(x_square c) ∧ V.y = 0

/-- The curve meets the positive x axis at `V`. -/
abbrev RightVertex (V : Point) (c : C) : Prop :=
  Conic c ∧ 0 < x_square c ∧ V.x = √(x_square c) ∧ V.y = 0

/-- The curve meets the positive y axis at `V`. -/
abbrev UpperVertex (V : Point) (c : C) : Prop :=
  Conic c ∧ 0 < y_square c ∧ V.x = 0 ∧ V.y = √(y_square c)

/-- The curve meets the negative y axis at `V`. -/
abbrev LowerVertex (V : Point) (c : C) : Prop :=
  Conic c ∧ 0 < y_square c ∧ V.x = 0 ∧ V.y = -√(y_square c)

/-- `V` is an end of the axis that holds the foci. -/
abbrev MajorEnd (V : Point) (c : C) : Prop :=
  OnMajorAxis V c ∧ V.x ^ 2 + V.y ^ 2 = (major_axis c / 2) ^ 2

/-- `V` is an end of the other axis. -/
abbrev MinorEnd (V : Point) (c : C) : Prop :=
  OnMinorAxis V c ∧ V.x ^ 2 + V.y ^ 2 = (minor_axis c / 2) ^ 2

/-- `P` is on the curve, left of the y axis. -/
abbrev OnLeftBranch (P : Point) (c : C) : Prop := P ∈ c ∧ P.x < 0

/-- `P` is on the curve, right of the y axis. -/
abbrev OnRightBranch (P : Point) (c : C) : Prop := P ∈ c ∧ 0 < P.x

/-- `P` lies on one of the asymptotes. -/
abbrev OnAsymptote (P : Point) (c : C) : Prop :=
  Conic c ∧ y_square c * P.x ^ 2 + x_square c * P.y ^ 2 = 0

/-- The line passes through the centre, in the direction of an asymptote. -/
abbrev Asymptote (l : Line Point) (c : C) : Prop :=
  Conic c ∧ ¬ l.a = l.b ∧ l.a.x * l.b.y = l.a.y * l.b.x ∧
    y_square c * (l.b.x - l.a.x) ^ 2 + x_square c * (l.b.y - l.a.y) ^ 2 = 0

/-- The directrix of the right focus, where the foci are on the x axis. -/
abbrev right_directrix (c : C) : Line Point := vertical (x_square c / √(x_square c - y_square c))

/-- The directrix of the left focus, where the foci are on the x axis. -/
abbrev left_directrix (c : C) : Line Point := vertical (-(x_square c / √(x_square c - y_square c)))

/-- The line misses the centre, and the quadratic for where it meets the curve has a double root. -/
abbrev Central.Tangent (l : Line Point) (c : C) : Prop :=
  Conic c ∧ ¬ l.a.x * l.b.y = l.a.y * l.b.x ∧
    y_square c * (l.b.x - l.a.x) ^ 2 + x_square c * (l.b.y - l.a.y) ^ 2 =
      (l.a.x * l.b.y - l.a.y * l.b.x) ^ 2

/-- The line is the tangent at the point `P` of the curve. -/
abbrev Central.TangentAt (l : Line Point) (P : Point) (c : C) : Prop :=
  P ∈ c ∧ P ∈ l ∧ y_square c * P.x * (l.b.x - l.a.x) + x_square c * P.y * (l.b.y - l.a.y) = 0

/-- The line is a tangent, or is parallel to an asymptote without being one. -/
abbrev Central.MeetsOnce (l : Line Point) (c : C) : Prop :=
  Central.Tangent l c ∨ (Conic c ∧ ¬ l.a.x * l.b.y = l.a.y * l.b.x ∧
    y_square c * (l.b.x - l.a.x) ^ 2 + x_square c * (l.b.y - l.a.y) ^ 2 = 0)

/-- The line is an asymptote, or the quadratic for where it meets the curve has no root. -/
abbrev Central.Misses (l : Line Point) (c : C) : Prop :=
  Asymptote l c ∨ (Conic c ∧ x_square c * y_square c *
    (y_square c * (l.b.x - l.a.x) ^ 2 + x_square c * (l.b.y - l.a.y) ^ 2 -
      (l.a.x * l.b.y - l.a.y * l.b.x) ^ 2) < 0)

end

/-- A parabola of either kind. -/
class Parabolic (C : Type) where
  /-- The focus of a parabola. -/
  focus : C → Point
  /-- The directrix of a parabola. -/
  directrix : C → Line Point

export Parabolic (focus directrix)

instance : Parabolic Parabola := ⟨fun c => Point.mk (c.k / 4) 0, fun c => vertical (-(c.k / 4))⟩
instance : Parabolic UprightParabola :=
  ⟨fun c => Point.mk 0 (c.k / 4), fun c => horizontal (-(c.k / 4))⟩

/-- The line is not level, and the quadratic for where it meets the curve has a double root. -/
abbrev Parabola.Tangent (l : Line Point) (c : Parabola) : Prop :=
  Conic c ∧ ¬ l.a.y = l.b.y ∧
    c.k * (l.b.x - l.a.x) ^ 2 + 4 * (l.b.y - l.a.y) * (l.a.x * l.b.y - l.a.y * l.b.x) = 0

/-- The line is not upright, and the quadratic for where it meets the curve has a double root. -/
abbrev UprightParabola.Tangent (l : Line Point) (c : UprightParabola) : Prop :=
  Conic c ∧ ¬ l.a.x = l.b.x ∧
    c.k * (l.b.y - l.a.y) ^ 2 + 4 * (l.b.x - l.a.x) * (l.a.y * l.b.x - l.a.x * l.b.y) = 0

/-- The line is the tangent at the point `P` of the curve. -/
abbrev Parabola.TangentAt (l : Line Point) (P : Point) (c : Parabola) : Prop :=
  P ∈ c ∧ P ∈ l ∧ 2 * P.y * (l.b.y - l.a.y) = c.k * (l.b.x - l.a.x)

/-- The line is the tangent at the point `P` of the curve. -/
abbrev UprightParabola.TangentAt (l : Line Point) (P : Point) (c : UprightParabola) : Prop :=
  P ∈ c ∧ P ∈ l ∧ 2 * P.x * (l.b.x - l.a.x) = c.k * (l.b.y - l.a.y)

/-- The line is a tangent, or is parallel to the axis. -/
abbrev Parabola.MeetsOnce (l : Line Point) (c : Parabola) : Prop :=
  Parabola.Tangent l c ∨ (Conic c ∧ ¬ l.a = l.b ∧ l.a.y = l.b.y)

/-- The line is a tangent, or is parallel to the axis. -/
abbrev UprightParabola.MeetsOnce (l : Line Point) (c : UprightParabola) : Prop :=
  UprightParabola.Tangent l c ∨ (Conic c ∧ ¬ l.a = l.b ∧ l.a.x = l.b.x)

/-- The quadratic for where the line meets the curve has no root. -/
abbrev Parabola.Misses (l : Line Point) (c : Parabola) : Prop :=
  Conic c ∧
    c.k * (c.k * (l.b.x - l.a.x) ^ 2 + 4 * (l.b.y - l.a.y) * (l.a.x * l.b.y - l.a.y * l.b.x)) < 0

/-- The quadratic for where the line meets the curve has no root. -/
abbrev UprightParabola.Misses (l : Line Point) (c : UprightParabola) : Prop :=
  Conic c ∧
    c.k * (c.k * (l.b.y - l.a.y) ^ 2 + 4 * (l.b.x - l.a.x) * (l.a.y * l.b.x - l.a.x * l.b.y)) < 0

/-- `A` and `B` are different points of a curve. -/
abbrev Chord {C : Type} [Membership Point C] (A B : Point) (c : C) : Prop := A ∈ c ∧ B ∈ c ∧ ¬ A = B

export Central (Tangent TangentAt MeetsOnce Misses)
export Parabola (Tangent TangentAt MeetsOnce Misses)
export UprightParabola (Tangent TangentAt MeetsOnce Misses)

end
end Geoint

import Geoint.Words.Measures

/-! # Incidence, order, parallels and perpendiculars -/

namespace Geoint
variable {S : Type} [Space S]

/-- The three points lie on one line. They may coincide. -/
def Collinear (A B C : S) : Prop := vec A B ⨯ vec A C = 0

/-- The four points lie in one plane. They may coincide. -/
def Coplanar (A B C D : S) : Prop := vec A D ⬝ (vec A B ⨯ vec A C) = 0

/-- The three points are the vertices of a triangle. -/
def Triangle (A B C : S) : Prop := ¬ Collinear A B C

/-- `M` lies strictly between `A` and `B`. -/
def Between (A M B : S) : Prop := A ≠ B ∧ ∃ t : ℝ, 0 < t ∧ t < 1 ∧ vec A M = t • vec A B

/-- `M` is the midpoint of `AB`. -/
def Midpoint (M A B : S) : Prop := vec A M = vec M B

/-- The point lies on the line. -/
def OnLine (X : S) (l : Line S) : Prop := l.a ≠ l.b ∧ Collinear l.a l.b X

/-- The point lies in the plane. -/
def OnPlane (X : S) (p : Plane S) : Prop := Triangle p.a p.b p.c ∧ Coplanar p.a p.b p.c X

/-- The point lies on the circle. -/
def OnCircle (X : Point) (c : Circle) : Prop :=
  c.centre ≠ c.through ∧ Points.dist c.centre X = Points.dist c.centre c.through

/-- One circle passes through the four points. -/
def Concyclic (A B C D : Point) : Prop :=
  ∃ c, OnCircle A c ∧ OnCircle B c ∧ OnCircle C c ∧ OnCircle D c

/-- The line meets the circle in exactly one point. -/
def Tangent (l : Line Point) (c : Circle) : Prop :=
  ∃ T, OnLine T l ∧ OnCircle T c ∧ ∀ X, OnLine X l → OnCircle X c → X = T

/-- `P` and `Q` lie strictly on the same side of the line, in one plane with it. -/
def Line.SameSide (P Q : S) (l : Line S) : Prop :=
  Triangle l.a l.b P ∧ ∃ s t : ℝ, 0 < t ∧ vec l.a Q = s • vec l.a l.b + t • vec l.a P

/-- `P` and `Q` lie strictly on opposite sides of the line, in one plane with it. -/
def Line.OppositeSides (P Q : S) (l : Line S) : Prop :=
  Triangle l.a l.b P ∧ ∃ s t : ℝ, t < 0 ∧ vec l.a Q = s • vec l.a l.b + t • vec l.a P

/-- `P` and `Q` lie strictly on the same side of the plane. -/
def Plane.SameSide (P Q : S) (p : Plane S) : Prop :=
  0 < (vec p.a P ⬝ p.normal) * (vec p.a Q ⬝ p.normal)

/-- `P` and `Q` lie strictly on opposite sides of the plane. -/
def Plane.OppositeSides (P Q : S) (p : Plane S) : Prop :=
  (vec p.a P ⬝ p.normal) * (vec p.a Q ⬝ p.normal) < 0

/-- Two lines have the same direction. They may coincide. -/
def Line.Parallel (l m : Line S) : Prop := l.a ≠ l.b ∧ m.a ≠ m.b ∧ l.direction ⨯ m.direction = 0

/-- The line does not meet the plane. -/
def LinePlane.Parallel (l : Line S) (p : Plane S) : Prop :=
  l.a ≠ l.b ∧ ¬ Coplanar p.a p.b p.c l.a ∧ l.direction ⬝ p.normal = 0

/-- Two planes do not meet. -/
def Plane.Parallel (p q : Plane S) : Prop :=
  Triangle p.a p.b p.c ∧ ¬ Coplanar q.a q.b q.c p.a ∧ p.normal ⨯ q.normal = 0

/-- The directions of two lines are at right angles. The lines may be skew. -/
def Line.Perpendicular (l m : Line S) : Prop :=
  l.a ≠ l.b ∧ m.a ≠ m.b ∧ l.direction ⬝ m.direction = 0

/-- The line is at right angles to every direction of the plane. -/
def LinePlane.Perpendicular (l : Line S) (p : Plane S) : Prop :=
  l.a ≠ l.b ∧ Triangle p.a p.b p.c ∧ l.direction ⬝ vec p.a p.b = 0 ∧ l.direction ⬝ vec p.a p.c = 0

/-- Two planes are at right angles. -/
def Plane.Perpendicular (p q : Plane S) : Prop :=
  Triangle p.a p.b p.c ∧ Triangle q.a q.b q.c ∧ p.normal ⬝ q.normal = 0

end Geoint

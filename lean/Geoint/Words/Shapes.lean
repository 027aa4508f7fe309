import Geoint.Words.Relations

/-! # Polygons and solids. Vertices are in order, and no shape is degenerate. -/

namespace Geoint
variable {S : Type} [Space S]

/-- Congruent triangles `ABC` and `DEF`: corresponding sides are equal. -/
def Congruent (A B C D E F : S) : Prop :=
  Triangle A B C ∧ Points.dist A B = Points.dist D E ∧ Points.dist B C = Points.dist E F ∧
    Points.dist C A = Points.dist F D

/-- Similar triangles `ABC` and `DEF`: corresponding sides are in one ratio. -/
def Similar (A B C D E F : S) : Prop :=
  Triangle A B C ∧ ∃ k : ℝ, 0 < k ∧ Points.dist D E = k * Points.dist A B ∧
    Points.dist E F = k * Points.dist B C ∧ Points.dist F D = k * Points.dist C A

/-- A convex quadrilateral: each side has the other two vertices on one side of it. -/
def Convex (A B C D : S) : Prop :=
  Line.SameSide C D (line A B) ∧ Line.SameSide D A (line B C) ∧
    Line.SameSide A B (line C D) ∧ Line.SameSide B C (line D A)

/-- A parallelogram. -/
def Parallelogram (A B C D : S) : Prop := Triangle A B C ∧ vec A B = vec D C

/-- A rectangle: a parallelogram with a right angle. -/
def Rectangle (A B C D : S) : Prop := Parallelogram A B C D ∧ vec B A ⬝ vec B C = 0

/-- A rhombus: a parallelogram with equal adjacent sides. -/
def Rhombus (A B C D : S) : Prop := Parallelogram A B C D ∧ Points.dist A B = Points.dist B C

/-- A square: a rectangle with equal adjacent sides. -/
def Square (A B C D : S) : Prop := Rectangle A B C D ∧ Points.dist A B = Points.dist B C

/-- A cuboid on the base `ABCD`, with `E`, `F`, `G` and `H` above those vertices. -/
def Cuboid (A B C D E F G H : S) : Prop :=
  Rectangle A B C D ∧ LinePlane.Perpendicular (line A E) (plane A B C) ∧
    vec B F = vec A E ∧ vec C G = vec A E ∧ vec D H = vec A E

/-- A cube: a cuboid with equal edges. -/
def Cube (A B C D E F G H : S) : Prop :=
  Cuboid A B C D E F G H ∧ Points.dist A B = Points.dist B C ∧ Points.dist A E = Points.dist A B

end Geoint

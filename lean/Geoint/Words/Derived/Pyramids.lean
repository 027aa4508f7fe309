import Geoint.Words.Derived.Solids

/-! # Pyramids, with the apex first and then the base in order; folding; and skew lines -/

namespace Geoint
noncomputable section

section
variable (P A B C D E F : Point3)

/-- A pyramid on a triangle: a tetrahedron. -/
abbrev Triangular.Pyramid : Prop := ¬ Coplanar P A B C

/-- A pyramid on a convex quadrilateral. -/
abbrev Quadrangular.Pyramid : Prop := Geoint.Convex A B C D ∧ ¬ Coplanar P A B C

/-- A pyramid on an equilateral triangle, whose other edges are equal. -/
abbrev Triangular.RegularPyramid : Prop :=
  Equilateral A B C ∧ ¬ Coplanar P A B C ∧ dist P B = dist P A ∧ dist P C = dist P A

/-- A pyramid on a square, whose other edges are equal. -/
abbrev Quadrangular.RegularPyramid : Prop :=
  Square A B C D ∧ ¬ Coplanar P A B C ∧ dist P B = dist P A ∧ dist P C = dist P A ∧
    dist P D = dist P A

/-- A pyramid on a regular hexagon, whose other edges are equal. -/
abbrev Hexagonal.RegularPyramid : Prop :=
  Hexagon.Regular A B C D E F ∧ ¬ Coplanar P A B C ∧ dist P B = dist P A ∧ dist P C = dist P A ∧
    dist P D = dist P A ∧ dist P E = dist P A ∧ dist P F = dist P A

/-- A tetrahedron whose six edges are equal. -/
abbrev RegularTetrahedron : Prop := Triangular.RegularPyramid A B C D ∧ dist A B = dist B C

/-- The area of the faces at the apex of a pyramid on a triangle. -/
abbrev Triangular.pyramidLateral : ℝ := area P A B + area P B C + area P C A

/-- The area of the faces at the apex of a pyramid on a quadrilateral. -/
abbrev Quadrangular.pyramidLateral : ℝ := area P A B + area P B C + area P C D + area P D A

/-- The area of all the faces of a tetrahedron. -/
abbrev Triangular.pyramidSurface : ℝ := area A B C + Triangular.pyramidLateral P A B C

/-- The area of all the faces of a pyramid on a quadrilateral. -/
abbrev Quadrangular.pyramidSurface : ℝ := area A B C D + Quadrangular.pyramidLateral P A B C D

/-- The volume of a pyramid on a convex hexagon, by the school's formula. -/
abbrev Hexagonal.pyramidVolume : ℝ := Plane.dist P (plane A B C) * convexHexagonArea A B C D E F / 3

end

/-- Folding about the line lifts `A` out of its sheet, to `P`. -/
abbrev Folded (A P : Point3) (l : Line Point3) : Prop :=
  Congruent l.a l.b A l.a l.b P ∧ ¬ Coplanar l.a l.b A P

/-- The distance between lines that are not parallel: from the first to the plane through the second
that is parallel to it. -/
abbrev skew_dist (l m : Line Point3) : ℝ := Plane.dist l.a (plane m.a m.b (translate m.a l.a l.b))

export Triangular (Pyramid RegularPyramid)
export Quadrangular (Pyramid RegularPyramid)
export Hexagonal (RegularPyramid)

@[inherit_doc] notation:max "lateral " P:max A:max B:max C:max => Triangular.pyramidLateral P A B C
@[inherit_doc] notation:max "surface " P:max A:max B:max C:max => Triangular.pyramidSurface P A B C
@[inherit_doc] notation:max "lateral " P:max A:max B:max C:max D:max =>
  Quadrangular.pyramidLateral P A B C D
@[inherit_doc] notation:max "surface " P:max A:max B:max C:max D:max =>
  Quadrangular.pyramidSurface P A B C D
@[inherit_doc] notation:max "volume " P:max A:max B:max C:max D:max E:max F:max =>
  Hexagonal.pyramidVolume P A B C D E F

end
end Geoint

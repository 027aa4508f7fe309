import Geoint.Words.Derived.Solids

/-! # Frustums of pyramids and of cones. The school's formulas define their measures. -/

namespace Geoint
noncomputable section

/-! ## Of pyramids: the base in order, then the vertex above each -/

section
variable (A B C D E F G H : Point3)

/-- A frustum on a triangle. The edges between three such trapezoids meet in one point. -/
abbrev Triangular.Frustum : Prop :=
  ¬ Coplanar A B C D ∧ Trapezoid A B E D ∧ Trapezoid B C F E ∧ Trapezoid C A D F

/-- A frustum on a convex quadrilateral. Without parallel diagonals its ends need not be similar. -/
abbrev Quadrangular.Frustum : Prop :=
  Geoint.Convex A B C D ∧ ¬ Coplanar A B C E ∧ Trapezoid A B F E ∧ Trapezoid B C G F ∧
    Trapezoid C D H G ∧ Trapezoid D A E H ∧ line A C ∥ line E G

/-- A frustum of a regular pyramid on a triangle. -/
abbrev Triangular.RegularFrustum : Prop :=
  Triangular.Frustum A B C D E F ∧ Equilateral A B C ∧ Equilateral D E F ∧ dist B E = dist A D ∧
    dist C F = dist A D

/-- A frustum of a regular pyramid on a square. -/
abbrev Quadrangular.RegularFrustum : Prop :=
  Quadrangular.Frustum A B C D E F G H ∧ Square A B C D ∧ Square E F G H ∧ dist B F = dist A E ∧
    dist C G = dist A E ∧ dist D H = dist A E

/-- What the measures of a pyramid's frustum depend on: its height, and the areas of its parts. -/
structure PyramidFrustum where
  height : ℝ
  base : ℝ
  top : ℝ
  sides : ℝ

/-- The frustum between two triangles. -/
abbrev Triangular.frustum : PyramidFrustum :=
  ⟨Plane.dist D (plane A B C), area A B C, area D E F, Triangular.lateralArea A B C D E F⟩

/-- The frustum between two quadrilaterals. -/
abbrev Quadrangular.frustum : PyramidFrustum :=
  ⟨Plane.dist E (plane A B C), area A B C D, area E F G H, Quadrangular.lateralArea A B C D E F G H⟩

end

instance : Based PyramidFrustum := ⟨PyramidFrustum.sides⟩

instance : Body PyramidFrustum where
  content s := s.height * (s.base + √(s.base * s.top) + s.top) / 3
  surfaceArea s := s.base + s.top + s.sides

/-! ## Of cones -/

/-- A frustum of a right circular cone, by the centres and radii of its ends. -/
structure ConeFrustum where
  top : Point3
  base : Point3
  topRadius : ℝ
  baseRadius : ℝ

/-- The frustum whose ends have centres `P` and `O`, and radii `r` and `s`. -/
abbrev ConeFrustum.frustum (P O : Point3) (r s : ℝ) : ConeFrustum := ⟨P, O, r, s⟩

/-- The length of a generator of a frustum. -/
abbrev ConeFrustum.slant_height (s : ConeFrustum) : ℝ :=
  √((s.topRadius - s.baseRadius) ^ 2 + dist s.top s.base ^ 2)

instance : Based ConeFrustum := ⟨fun s => π * (s.topRadius + s.baseRadius) * s.slant_height⟩

instance : Body ConeFrustum where
  content s :=
    π * (s.topRadius ^ 2 + s.topRadius * s.baseRadius + s.baseRadius ^ 2) * dist s.top s.base / 3
  surfaceArea s := π * s.topRadius ^ 2 + π * s.baseRadius ^ 2 + Based.lateralArea s

export Triangular (Frustum RegularFrustum)
export Quadrangular (Frustum RegularFrustum)
export ConeFrustum (slant_height)

-- As an overloaded name, `frustum` with six points could also be the one that waits for two more.
@[inherit_doc] notation:max "frustum " P:max O:max r:max s:max => ConeFrustum.frustum P O r s
@[inherit_doc] notation:max "frustum " A:max B:max C:max D:max E:max F:max =>
  Triangular.frustum A B C D E F
@[inherit_doc] notation:max "frustum " A:max B:max C:max D:max E:max F:max G:max H:max =>
  Quadrangular.frustum A B C D E F G H

end
end Geoint

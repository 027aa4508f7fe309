import Geoint.Words.Derived.Frustums

/-! # A sphere with a plane, and round or within another solid -/

namespace Geoint
noncomputable section

/-! ## With a plane -/

/-- The radius of the circle in which a plane cuts a sphere. -/
abbrev section_radius (s : RadiusSphere) (p : Plane Point3) : ℝ :=
  √(s.radius ^ 2 - Plane.dist s.centre p ^ 2)

/-- The area of the circle in which a plane cuts a sphere. -/
abbrev section_area (s : RadiusSphere) (p : Plane Point3) : ℝ := π * section_radius s p ^ 2

/-- The plane is a radius away from the centre. -/
abbrev TangentPlane (p : Plane Point3) (s : RadiusSphere) : Prop :=
  0 < s.radius ∧ Triangle p.a p.b p.c ∧ Plane.dist s.centre p = s.radius

/-! ## Solids in a sphere -/

/-- Four points are on the sphere. -/
abbrev FourPoints.Inscribed (A B C D : Point3) (s : RadiusSphere) : Prop :=
  A ∈ s ∧ B ∈ s ∧ C ∈ s ∧ D ∈ s

/-- Five points are on the sphere. -/
abbrev FivePoints.Inscribed (A B C D E : Point3) (s : RadiusSphere) : Prop :=
  FourPoints.Inscribed A B C D s ∧ E ∈ s

/-- Six points are on the sphere. -/
abbrev SixPoints.Inscribed (A B C D E F : Point3) (s : RadiusSphere) : Prop :=
  FivePoints.Inscribed A B C D E s ∧ F ∈ s

/-- Eight points are on the sphere. -/
abbrev EightPoints.Inscribed (A B C D E F G H : Point3) (s : RadiusSphere) : Prop :=
  SixPoints.Inscribed A B C D E F s ∧ G ∈ s ∧ H ∈ s

/-- Both rims of the cylinder are on the sphere. -/
abbrev Cylinder.Inscribed (c : Cylinder) (s : RadiusSphere) : Prop :=
  0 < c.radius ∧ 0 < s.radius ∧ c.top ≠ c.base ∧ Midpoint s.centre c.top c.base ∧
    s.radius ^ 2 = c.radius ^ 2 + dist s.centre c.base ^ 2

/-- The apex and the rim of the cone are on the sphere. -/
abbrev Cone.Inscribed (c : Cone) (s : RadiusSphere) : Prop :=
  0 < c.radius ∧ 0 < s.radius ∧ s.centre ∈ ray c.apex c.base ∧ dist s.centre c.apex = s.radius ∧
    s.radius ^ 2 = c.radius ^ 2 + dist s.centre c.base ^ 2

/-- Both rims of the frustum are on the sphere. -/
abbrev ConeFrustum.Inscribed (c : ConeFrustum) (s : RadiusSphere) : Prop :=
  0 < c.topRadius ∧ 0 < c.baseRadius ∧ 0 < s.radius ∧ s.centre ∈ line c.top c.base ∧
    s.radius ^ 2 = c.topRadius ^ 2 + dist s.centre c.top ^ 2 ∧
    s.radius ^ 2 = c.baseRadius ^ 2 + dist s.centre c.base ^ 2

/-! ## A sphere in a solid -/

/-- The sphere touches each face of a tetrahedron from within. -/
abbrev WithinTetrahedron.Inscribed (s : RadiusSphere) (A B C D : Point3) : Prop :=
  0 < s.radius ∧
    Plane.SameSide s.centre A (plane B C D) ∧ Plane.dist s.centre (plane B C D) = s.radius ∧
    Plane.SameSide s.centre D (plane A B C) ∧ Plane.dist s.centre (plane A B C) = s.radius ∧
    Plane.SameSide s.centre B (plane A C D) ∧ Plane.dist s.centre (plane A C D) = s.radius ∧
    Plane.SameSide s.centre C (plane A D B) ∧ Plane.dist s.centre (plane A D B) = s.radius

/-- The sphere touches each face of a pyramid on a quadrilateral from within. -/
abbrev WithinPyramid.Inscribed (s : RadiusSphere) (P A B C D : Point3) : Prop :=
  0 < s.radius ∧
    Plane.SameSide s.centre P (plane A B C) ∧ Plane.dist s.centre (plane A B C) = s.radius ∧
    Plane.SameSide s.centre C (plane P A B) ∧ Plane.dist s.centre (plane P A B) = s.radius ∧
    Plane.SameSide s.centre D (plane P B C) ∧ Plane.dist s.centre (plane P B C) = s.radius ∧
    Plane.SameSide s.centre A (plane P C D) ∧ Plane.dist s.centre (plane P C D) = s.radius ∧
    Plane.SameSide s.centre B (plane P D A) ∧ Plane.dist s.centre (plane P D A) = s.radius

/-- The sphere touches each face of a prism or frustum on a triangle from within. -/
abbrev WithinTriangular.Inscribed (s : RadiusSphere) (A B C D E F : Point3) : Prop :=
  0 < s.radius ∧
    Plane.SameSide s.centre D (plane A B C) ∧ Plane.dist s.centre (plane A B C) = s.radius ∧
    Plane.SameSide s.centre A (plane D E F) ∧ Plane.dist s.centre (plane D E F) = s.radius ∧
    Plane.SameSide s.centre C (plane A B D) ∧ Plane.dist s.centre (plane A B D) = s.radius ∧
    Plane.SameSide s.centre A (plane B C E) ∧ Plane.dist s.centre (plane B C E) = s.radius ∧
    Plane.SameSide s.centre B (plane C A F) ∧ Plane.dist s.centre (plane C A F) = s.radius

/-- The sphere touches each face of a prism or frustum on a quadrilateral from within. -/
abbrev WithinQuadrangular.Inscribed (s : RadiusSphere) (A B C D E F G H : Point3) : Prop :=
  0 < s.radius ∧
    Plane.SameSide s.centre E (plane A B C) ∧ Plane.dist s.centre (plane A B C) = s.radius ∧
    Plane.SameSide s.centre A (plane E F G) ∧ Plane.dist s.centre (plane E F G) = s.radius ∧
    Plane.SameSide s.centre D (plane A B E) ∧ Plane.dist s.centre (plane A B E) = s.radius ∧
    Plane.SameSide s.centre A (plane D C H) ∧ Plane.dist s.centre (plane D C H) = s.radius ∧
    Plane.SameSide s.centre A (plane B C F) ∧ Plane.dist s.centre (plane B C F) = s.radius ∧
    Plane.SameSide s.centre B (plane A D E) ∧ Plane.dist s.centre (plane A D E) = s.radius

/-- The sphere touches the ends and the curved surface of the cylinder. -/
abbrev WithinCylinder.Inscribed (s : RadiusSphere) (c : Cylinder) : Prop :=
  0 < c.radius ∧ 0 < s.radius ∧ Midpoint s.centre c.top c.base ∧ dist s.centre c.base = s.radius ∧
    s.radius = c.radius

/-- The sphere touches the base and the curved surface of the cone. By similar triangles, a point of
the axis is as far from a generator as the last equation says. -/
abbrev WithinCone.Inscribed (s : RadiusSphere) (c : Cone) : Prop :=
  0 < c.radius ∧ 0 < s.radius ∧ Between c.apex s.centre c.base ∧ dist s.centre c.base = s.radius ∧
    s.radius * c.slant_height = c.radius * dist c.apex s.centre

/-- The sphere touches the ends and the curved surface of the frustum. A generator is then two
tangents, each as long as the radius at its end. -/
abbrev WithinFrustum.Inscribed (s : RadiusSphere) (c : ConeFrustum) : Prop :=
  0 < c.topRadius ∧ 0 < c.baseRadius ∧ 0 < s.radius ∧ Midpoint s.centre c.top c.base ∧
    dist s.centre c.base = s.radius ∧ c.slant_height = c.topRadius + c.baseRadius

export FourPoints (Inscribed)
export FivePoints (Inscribed)
export SixPoints (Inscribed)
export EightPoints (Inscribed)
export Cylinder (Inscribed)
export Cone (Inscribed)
export ConeFrustum (Inscribed)
export WithinTetrahedron (Inscribed)
export WithinPyramid (Inscribed)
export WithinTriangular (Inscribed)
export WithinQuadrangular (Inscribed)
export WithinCylinder (Inscribed)
export WithinCone (Inscribed)
export WithinFrustum (Inscribed)

end
end Geoint

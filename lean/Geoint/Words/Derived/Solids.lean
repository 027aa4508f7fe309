import Geoint.Words.Derived.Polygons
import Geoint.Words.Exam

/-! # Prisms, spheres, cylinders and cones. The school's formulas define their measures. -/

namespace Geoint
noncomputable section

/-! ## Prisms: the base in order, then the vertex above each -/

section
variable (A B C D E F G H : Point3)

/-- A prism on a triangle. -/
abbrev Triangular.Prism : Prop :=
  ¬ Coplanar A B C D ∧ Parallelogram A B E D ∧ Parallelogram B C F E ∧ Parallelogram C A D F

/-- A prism on a convex quadrilateral. -/
abbrev Quadrangular.Prism : Prop :=
  Convex A B C D ∧ ¬ Coplanar A B C E ∧ Parallelogram A B F E ∧ Parallelogram B C G F ∧
    Parallelogram C D H G ∧ Parallelogram D A E H

/-- A right prism on a triangle. -/
abbrev Triangular.RightPrism : Prop := Triangular.Prism A B C D E F ∧ line A D ⟂ plane A B C

/-- A right prism on a convex quadrilateral. -/
abbrev Quadrangular.RightPrism : Prop := Quadrangular.Prism A B C D E F G H ∧ line A E ⟂ plane A B C

/-- A right prism on an equilateral triangle. -/
abbrev Triangular.RegularPrism : Prop := Triangular.RightPrism A B C D E F ∧ Equilateral A B C

/-- A right prism on a square. -/
abbrev Quadrangular.RegularPrism : Prop := Quadrangular.RightPrism A B C D E F G H ∧ Square A B C D

/-- A prism on a parallelogram. -/
abbrev Parallelepiped : Prop := Quadrangular.Prism A B C D E F G H ∧ Parallelogram A B C D

/-- The area of the sides of a prism on a triangle. -/
abbrev Triangular.lateralArea : ℝ := area A B E D + area B C F E + area C A D F

/-- The area of the sides of a prism on a quadrilateral. -/
abbrev Quadrangular.lateralArea : ℝ := area A B F E + area B C G F + area C D H G + area D A E H

/-- The area of all the faces of a prism on a triangle. -/
abbrev Triangular.surfaceArea : ℝ := 2 * area A B C + Triangular.lateralArea A B C D E F

/-- The area of all the faces of a prism on a quadrilateral. -/
abbrev Quadrangular.surfaceArea : ℝ := 2 * area A B C D + Quadrangular.lateralArea A B C D E F G H

end

/-- The volume of a prism on a triangle: three times that of a pyramid as high on the same base. -/
abbrev Triangular.prismVolume (A B C D _ _ : Point3) : ℝ := 3 * volume D A B C

/-- The volume of a prism on a quadrilateral. -/
abbrev Quadrangular.prismVolume (A B C D E _ _ _ : Point3) : ℝ := 3 * volume E A B C D

/-! ## Round solids -/

/-- A sphere, given by a point of it. -/
structure Sphere where
  centre : Point3
  through : Point3

/-- A sphere, given by its radius. -/
structure RadiusSphere where
  centre : Point3
  radius : ℝ

/-- A right circular cylinder, by the centres of its ends. -/
structure Cylinder where
  top : Point3
  base : Point3
  radius : ℝ

/-- A right circular cone, by its apex and the centre of its base. -/
structure Cone where
  apex : Point3
  base : Point3
  radius : ℝ

/-- The sphere with centre `O` through `A`. -/
abbrev Sphere.sphere (O A : Point3) : Sphere := ⟨O, A⟩

/-- The sphere with centre `O` and radius `r`. -/
abbrev RadiusSphere.sphere (O : Point3) (r : ℝ) : RadiusSphere := ⟨O, r⟩

/-- The cylinder with axis `PO` and radius `r`. -/
abbrev cylinder (P O : Point3) (r : ℝ) : Cylinder := ⟨P, O, r⟩

/-- The cone with apex `P`, whose base has centre `O` and radius `r`. -/
abbrev cone (P O : Point3) (r : ℝ) : Cone := ⟨P, O, r⟩

/-- The radius of a sphere. -/
abbrev Sphere.radius (s : Sphere) : ℝ := dist s.centre s.through

instance Sphere.membership : Membership Point3 Sphere :=
  ⟨fun s X => s.centre ≠ s.through ∧ dist s.centre X = s.radius⟩

instance RadiusSphere.membership : Membership Point3 RadiusSphere :=
  ⟨fun s X => 0 < s.radius ∧ dist s.centre X = s.radius⟩

/-- The circle with this centre and radius, at right angles to the line from its centre to `axis`. -/
structure Rim where
  centre : Point3
  axis : Point3
  radius : ℝ

/-- The rim at `O` of a cylinder, a cone or a frustum whose axis is `OP`. -/
abbrev rim (O P : Point3) (r : ℝ) : Rim := ⟨O, P, r⟩

instance Rim.membership : Membership Point3 Rim :=
  ⟨fun c X => 0 < c.radius ∧ line c.centre X ⟂ line c.centre c.axis ∧ dist c.centre X = c.radius⟩

instance Cylinder.membership : Membership Point3 Cylinder :=
  ⟨fun s X => 0 < s.radius ∧ Line.foot X (line s.top s.base) ∈ segment s.top s.base ∧
    Line.dist X (line s.top s.base) = s.radius⟩

instance Cone.membership : Membership Point3 Cone :=
  ⟨fun s X => 0 < s.radius ∧ Line.foot X (line s.apex s.base) ∈ segment s.apex s.base ∧
    Line.dist X (line s.apex s.base) * Points.dist s.apex s.base =
      s.radius * Points.dist s.apex (Line.foot X (line s.apex s.base))⟩

/-- The length of a generator of a cone. -/
abbrev Cone.slant_height (s : Cone) : ℝ := √(s.radius ^ 2 + dist s.apex s.base ^ 2)

/-- The angle of the sector that a cone's curved surface unrolls to. Its arc is the cone's rim. -/
abbrev unrolled_angle (s : Cone) : ℝ := 2 * π * s.radius / s.slant_height

/-- A solid that is an object of its own, and not only a list of vertices. -/
class Body (R : Type) where
  /-- The volume of a solid. -/
  content : R → ℝ
  /-- The area of the whole surface of a solid. -/
  surfaceArea : R → ℝ

/-- A solid that has a base. -/
class Based (R : Type) where
  /-- The area of the surface, less the base and the top. -/
  lateralArea : R → ℝ

instance : Based Cylinder := ⟨fun s => 2 * π * s.radius * dist s.top s.base⟩
instance : Based Cone := ⟨fun s => π * s.radius * s.slant_height⟩

instance : Body Sphere := ⟨fun s => 4 / 3 * π * s.radius ^ 3, fun s => 4 * π * s.radius ^ 2⟩
instance : Body RadiusSphere := ⟨fun s => 4 / 3 * π * s.radius ^ 3, fun s => 4 * π * s.radius ^ 2⟩

instance : Body Cylinder where
  content s := π * s.radius ^ 2 * dist s.top s.base
  surfaceArea s := 2 * π * s.radius ^ 2 + Based.lateralArea s

instance : Body Cone where
  content s := π * s.radius ^ 2 * dist s.apex s.base / 3
  surfaceArea s := π * s.radius ^ 2 + Based.lateralArea s

/-! ## How they are written -/

export Triangular (Prism RightPrism RegularPrism)
export Quadrangular (Prism RightPrism RegularPrism)
export Cone (slant_height)
export Sphere (sphere radius)
export RadiusSphere (sphere radius)

@[inherit_doc] notation:max "volume " s:max => Body.content s
@[inherit_doc] notation:max "surface " s:max => Body.surfaceArea s
@[inherit_doc] notation:max "lateral " s:max => Based.lateralArea s

@[inherit_doc] notation:max "volume " A:max B:max C:max D:max E:max F:max =>
  Triangular.prismVolume A B C D E F
@[inherit_doc] notation:max "surface " A:max B:max C:max D:max E:max F:max =>
  Triangular.surfaceArea A B C D E F
@[inherit_doc] notation:max "lateral " A:max B:max C:max D:max E:max F:max =>
  Triangular.lateralArea A B C D E F

@[inherit_doc] notation:max "volume " A:max B:max C:max D:max E:max F:max G:max H:max =>
  Quadrangular.prismVolume A B C D E F G H
@[inherit_doc] notation:max "surface " A:max B:max C:max D:max E:max F:max G:max H:max =>
  Quadrangular.surfaceArea A B C D E F G H
@[inherit_doc] notation:max "lateral " A:max B:max C:max D:max E:max F:max G:max H:max =>
  Quadrangular.lateralArea A B C D E F G H

end
end Geoint

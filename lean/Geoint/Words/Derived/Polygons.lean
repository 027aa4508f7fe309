import Geoint.Words.Notation

/-! # Polygons. Vertices are in order. -/

namespace Geoint
noncomputable section
variable {S : Type} [Space S]

/-- An equilateral triangle. -/
abbrev Equilateral (A B C : S) : Prop := Triangle A B C ∧ dist A B = dist B C ∧ dist B C = dist C A

/-- A triangle whose angles are all acute. -/
abbrev Acute (A B C : S) : Prop := Triangle A B C ∧ ∠ C A B < 90° ∧ ∠ A B C < 90° ∧ ∠ B C A < 90°

/-- A trapezoid with bases `AB` and `CD`. Its legs are not parallel. -/
abbrev Trapezoid (A B C D : S) : Prop :=
  Convex A B C D ∧ line A B ∥ line D C ∧ ¬ line A D ∥ line B C

/-- A convex kite whose axis is `AC`. -/
abbrev Kite (A B C D : S) : Prop := Convex A B C D ∧ dist A B = dist A D ∧ dist C B = dist C D

/-- The perimeter of a triangle. -/
abbrev trianglePerimeter (A B C : S) : ℝ := dist A B + dist B C + dist C A

/-- The perimeter of a quadrilateral. -/
abbrev quadrilateralPerimeter (A B C D : S) : ℝ := dist A B + dist B C + dist C D + dist D A

/-- The perimeter of a pentagon. -/
abbrev pentagonPerimeter (A B C D E : S) : ℝ :=
  dist A B + dist B C + dist C D + dist D E + dist E A

/-- The perimeter of a hexagon. -/
abbrev hexagonPerimeter (A B C D E F : S) : ℝ :=
  dist A B + dist B C + dist C D + dist D E + dist E F + dist F A

/-- The perimeter of a heptagon. -/
abbrev heptagonPerimeter (A B C D E F G : S) : ℝ :=
  dist A B + dist B C + dist C D + dist D E + dist E F + dist F G + dist G A

/-- The perimeter of an octagon. -/
abbrev octagonPerimeter (A B C D E F G H : S) : ℝ :=
  dist A B + dist B C + dist C D + dist D E + dist E F + dist F G + dist G H + dist H A

/-- A convex pentagon: the last vertex is a corner added to a convex quadrilateral. -/
abbrev Pentagon.Convex (A B C D E : S) : Prop :=
  Geoint.Convex A B C D ∧ Geoint.Convex C D E A ∧ Geoint.Convex D E A B

/-- A convex hexagon: the last vertex is a corner added to a convex pentagon. -/
abbrev Hexagon.Convex (A B C D E F : S) : Prop :=
  Pentagon.Convex A B C D E ∧ Geoint.Convex D E F A ∧ Geoint.Convex E F A B

/-- A convex heptagon: the last vertex is a corner added to a convex hexagon. -/
abbrev Heptagon.Convex (A B C D E F G : S) : Prop :=
  Hexagon.Convex A B C D E F ∧ Geoint.Convex E F G A ∧ Geoint.Convex F G A B

/-- A convex octagon: the last vertex is a corner added to a convex heptagon. -/
abbrev Octagon.Convex (A B C D E F G H : S) : Prop :=
  Heptagon.Convex A B C D E F G ∧ Geoint.Convex F G H A ∧ Geoint.Convex G H A B

/-- A regular pentagon. -/
abbrev Pentagon.Regular (A B C D E : S) : Prop :=
  Pentagon.Convex A B C D E ∧ dist B C = dist A B ∧ dist C D = dist A B ∧ dist D E = dist A B ∧
  dist E A = dist A B ∧ ∠ A B C = 108° ∧ ∠ B C D = 108° ∧ ∠ C D E = 108° ∧ ∠ D E A = 108° ∧
  ∠ E A B = 108°

/-- A regular hexagon. -/
abbrev Hexagon.Regular (A B C D E F : S) : Prop :=
  Hexagon.Convex A B C D E F ∧ dist B C = dist A B ∧ dist C D = dist A B ∧ dist D E = dist A B ∧
  dist E F = dist A B ∧ dist F A = dist A B ∧ ∠ A B C = 120° ∧ ∠ B C D = 120° ∧ ∠ C D E = 120° ∧
  ∠ D E F = 120° ∧ ∠ E F A = 120° ∧ ∠ F A B = 120°

/-- A regular heptagon. -/
abbrev Heptagon.Regular (A B C D E F G : S) : Prop :=
  Heptagon.Convex A B C D E F G ∧ dist B C = dist A B ∧ dist C D = dist A B ∧ dist D E = dist A B ∧
  dist E F = dist A B ∧ dist F G = dist A B ∧ dist G A = dist A B ∧ ∠ A B C = (900 / 7)° ∧
  ∠ B C D = (900 / 7)° ∧ ∠ C D E = (900 / 7)° ∧ ∠ D E F = (900 / 7)° ∧ ∠ E F G = (900 / 7)° ∧
  ∠ F G A = (900 / 7)° ∧ ∠ G A B = (900 / 7)°

/-- A regular octagon. -/
abbrev Octagon.Regular (A B C D E F G H : S) : Prop :=
  Octagon.Convex A B C D E F G H ∧ dist B C = dist A B ∧ dist C D = dist A B ∧
  dist D E = dist A B ∧ dist E F = dist A B ∧ dist F G = dist A B ∧ dist G H = dist A B ∧
  dist H A = dist A B ∧ ∠ A B C = 135° ∧ ∠ B C D = 135° ∧ ∠ C D E = 135° ∧ ∠ D E F = 135° ∧
  ∠ E F G = 135° ∧ ∠ F G H = 135° ∧ ∠ G H A = 135° ∧ ∠ H A B = 135°

/-- The area of a convex pentagon. -/
abbrev convexPentagonArea (A B C D E : S) : ℝ := area A B C + area A C D + area A D E

/-- The area of a convex hexagon. -/
abbrev convexHexagonArea (A B C D E F : S) : ℝ := area A B C + area A C D + area A D E + area A E F

/-- The area of a convex heptagon. -/
abbrev convexHeptagonArea (A B C D E F G : S) : ℝ :=
  area A B C + area A C D + area A D E + area A E F + area A F G

/-- The area of a convex octagon. -/
abbrev convexOctagonArea (A B C D E F G H : S) : ℝ :=
  area A B C + area A C D + area A D E + area A E F + area A F G + area A G H

export Pentagon (Convex Regular)
export Hexagon (Convex Regular)
export Heptagon (Convex Regular)
export Octagon (Convex Regular)

@[inherit_doc] notation:max "perimeter " A:max B:max C:max => trianglePerimeter A B C
@[inherit_doc] notation:max "perimeter " A:max B:max C:max D:max => quadrilateralPerimeter A B C D
@[inherit_doc] notation:max "perimeter " A:max B:max C:max D:max E:max =>
  pentagonPerimeter A B C D E
@[inherit_doc] notation:max "perimeter " A:max B:max C:max D:max E:max F:max =>
  hexagonPerimeter A B C D E F
@[inherit_doc] notation:max "perimeter " A:max B:max C:max D:max E:max F:max G:max =>
  heptagonPerimeter A B C D E F G
@[inherit_doc] notation:max "perimeter " A:max B:max C:max D:max E:max F:max G:max H:max =>
  octagonPerimeter A B C D E F G H
@[inherit_doc] notation:max "area " A:max B:max C:max D:max E:max => convexPentagonArea A B C D E
@[inherit_doc] notation:max "area " A:max B:max C:max D:max E:max F:max =>
  convexHexagonArea A B C D E F
@[inherit_doc] notation:max "area " A:max B:max C:max D:max E:max F:max G:max =>
  convexHeptagonArea A B C D E F G
@[inherit_doc] notation:max "area " A:max B:max C:max D:max E:max F:max G:max H:max =>
  convexOctagonArea A B C D E F G H

end
end Geoint

import Geoint.Words.Turns

/-! # A circle by its radius, the measures of a circle, circles that touch, and arcs -/

namespace Geoint
noncomputable section

/-- A circle of the plane, given by its radius. -/
structure RadiusCircle where
  centre : Point
  radius : ℝ

/-- The circle with centre `O` and radius `r`. -/
abbrev RadiusCircle.circle (O : Point) (r : ℝ) : RadiusCircle := ⟨O, r⟩

instance RadiusCircle.membership : Membership Point RadiusCircle :=
  ⟨fun c X => 0 < c.radius ∧ dist c.centre X = c.radius⟩

/-- The line is a radius away from the centre. -/
abbrev RadiusCircle.Tangent (l : Line Point) (c : RadiusCircle) : Prop :=
  0 < c.radius ∧ l.a ≠ l.b ∧ dist c.centre l = c.radius

/-- A circle of either kind. -/
class Circular (C : Type) where
  /-- The centre of a circle. -/
  centre : C → Point
  /-- The radius of a circle. -/
  radius : C → ℝ

instance : Circular Circle := ⟨Circle.centre, fun c => dist c.centre c.through⟩
instance : Circular RadiusCircle := ⟨RadiusCircle.centre, RadiusCircle.radius⟩

export Circular (centre radius)
variable {C D : Type} [Circular C] [Circular D]

@[inherit_doc Circular.centre] abbrev center (c : C) : Point := centre c

/-- The diameter of a circle. -/
abbrev diameter (c : C) : ℝ := 2 * radius c

/-- The circumference of a circle, by the school's formula. -/
abbrev circumference (c : C) : ℝ := 2 * π * radius c

/-- The area of a circle, by the school's formula. -/
abbrev circleArea (c : C) : ℝ := π * radius c ^ 2

/-- Two circles touch, and each is outside the other. -/
abbrev ExternallyTangent (c : C) (d : D) : Prop :=
  0 < radius c ∧ 0 < radius d ∧ dist (centre c) (centre d) = radius c + radius d

/-- Two circles touch, and one is inside the other. -/
abbrev InternallyTangent (c : C) (d : D) : Prop :=
  0 < radius c ∧ 0 < radius d ∧ centre c ≠ centre d ∧
    dist (centre c) (centre d) = |radius c - radius d|

/-- Two circles touch. -/
abbrev Circular.Tangent (c : C) (d : D) : Prop := ExternallyTangent c d ∨ InternallyTangent c d

/-- Where a line meets a circle again, given that its first point is on the circle. -/
abbrev second_inter (l : Line Point) (c : C) : Point := reflect l.a (foot (centre c) l)

/-- The circle through the vertices of a triangle. -/
abbrev circumcircle (A B C : Point) : Circle := Geoint.circle (circumcentre A B C) A

/-- The circle that touches the sides of a triangle from within. -/
abbrev incircle (A B C : Point) : Circle :=
  Geoint.circle (incentre A B C) (foot (incentre A B C) (line B C))

/-- An arc of the circle through `start`, running counterclockwise to the ray through `stop`. -/
structure Arc where
  centre : Point
  start : Point
  stop : Point

/-- The region between an arc and its centre. -/
structure Sector where
  rim : Arc

/-- The region between an arc and its chord. -/
structure CircularSegment where
  rim : Arc

/-- The arc about `O` that runs counterclockwise from `A` to ray `OB`. -/
abbrev arc (O A B : Point) : Arc := ⟨O, A, B⟩

/-- The sector on `arc O A B`. -/
abbrev sector (O A B : Point) : Sector := ⟨arc O A B⟩

/-- The segment of a circle on `arc O A B`. -/
abbrev circular_segment (O A B : Point) : CircularSegment := ⟨arc O A B⟩

/-- The measure of an arc, in `[0, 2π)`. -/
abbrev measure (a : Arc) : ℝ := sweep a.centre a.start a.stop

/-- The length of an arc, by the school's formula. -/
abbrev length (a : Arc) : ℝ := dist a.centre a.start * Geoint.measure a

/-- The area of a sector, by the school's formula. -/
abbrev sectorArea (s : Sector) : ℝ := dist s.rim.centre s.rim.start ^ 2 * Geoint.measure s.rim / 2

/-- The area of a segment of a circle: its sector, less or with the triangle on its chord. -/
abbrev circularSegmentArea (s : CircularSegment) : ℝ :=
  dist s.rim.centre s.rim.start ^ 2 * (Geoint.measure s.rim - sin (Geoint.measure s.rim)) / 2

instance Arc.membership : Membership Point Arc :=
  ⟨fun a X => X ∈ circle a.centre a.start ∧ sweep a.centre a.start X ≤ Geoint.measure a⟩

export RadiusCircle (circle Tangent)
export Circular (Tangent)

@[inherit_doc] notation:max "area " c:max => circleArea c
@[inherit_doc] notation:max "area " s:max => sectorArea s
@[inherit_doc] notation:max "area " s:max => circularSegmentArea s

end
end Geoint

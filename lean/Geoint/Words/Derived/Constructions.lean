import Geoint.Words.Turns

/-! # Lines and points that are constructed in several moves -/

namespace Geoint
noncomputable section
variable {S : Type} [Space S]

/-- The line through `P` parallel to `l`. -/
abbrev parallel (P : S) (l : Line S) : Line S := line P (translate P l.a l.b)

/-- The reflection of `P` in a line. -/
abbrev Line.reflect (P : S) (l : Line S) : S := Geoint.reflect P (Line.foot P l)

/-- The reflection of `P` in a plane. -/
abbrev Plane.reflect (P : S) (p : Plane S) : S := Geoint.reflect P (Plane.foot P p)

/-- Where the medians meet. -/
abbrev centroid (A B C : S) : S := inter (line A (midpoint B C)) (line B (midpoint C A))

/-- Where the altitudes meet. -/
abbrev orthocentre (A B C : S) : S :=
  inter (line A (foot A (line B C))) (line B (foot B (line C A)))

@[inherit_doc orthocentre] abbrev orthocenter (A B C : S) : S := orthocentre A B C

@[inherit_doc circumcentre] abbrev circumcenter (A B C : S) : S := circumcentre A B C
@[inherit_doc incentre] abbrev incenter (A B C : S) : S := incentre A B C
@[inherit_doc excentre] abbrev excenter (A B C : S) : S := excentre A B C

/-- The radius of the circle through the vertices. -/
abbrev circumradius (A B C : S) : ℝ := dist (circumcentre A B C) A

/-- The radius of the circle that touches the sides from within. -/
abbrev inradius (A B C : S) : ℝ := dist (incentre A B C) (line B C)

/-- The bisector of the angle at `B`, which is neither zero nor straight. -/
abbrev bisector (A B C : S) : Line S := line B (incentre A B C)

/-- The line through `P` at right angles to `l`. -/
abbrev perp (P : Point) (l : Line Point) : Line Point :=
  line P (rotate (translate P l.a l.b) P 90°)

/-- The perpendicular bisector of `AB`. -/
abbrev perp_bisector (A B : Point) : Line Point :=
  line (midpoint A B) (rotate B (midpoint A B) 90°)

export Line (reflect)
export Plane (reflect)

end
end Geoint

import Geoint.Words.Notation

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

export Line (reflect)
export Plane (reflect)

end
end Geoint

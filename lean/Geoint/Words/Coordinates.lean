import Geoint.Words.Notation

/-! # Vectors of the plane by their components, and where two circles meet -/

namespace Geoint
noncomputable section

/-- The vector of the plane with these components. -/
def Vec.of (x y : ℝ) : Vec := ⟨x, y, 0⟩

/-- Where two circles meet, to the left of the ray from the first centre to the second. -/
def Circle.inter (c d : Circle) : Point :=
  let u := vec c.centre d.centre
  let r := vec c.centre c.through
  let s := vec d.centre d.through
  let ahead := (u ⬝ u + r ⬝ r - s ⬝ s) / (2 * (u ⬝ u))
  let aside := √(r ⬝ r / u ⬝ u - ahead * ahead)
  ⟨c.centre.x + ahead * u.x - aside * u.y, c.centre.y + ahead * u.y + aside * u.x⟩

export Circle (inter)

end
end Geoint

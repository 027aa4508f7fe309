import Geoint.Lemmas.Frames

/-! # Volumes from coordinates -/

namespace Geoint.Theorem
open Frames
variable {S : Type} [Space S] {O X Y Z A B C D P : S} {u v w : Vec}

/-- The determinant of three vectors' components. -/
local notation "det[" O ", " X ", " Y ", " Z " | " u ", " v ", " w "]" =>
  component O X w * (component O Y u * component O Z v - component O Z u * component O Y v) +
  component O Y w * (component O Z u * component O X v - component O X u * component O Z v) +
  component O Z w * (component O X u * component O Y v - component O Y u * component O X v)

private theorem triple (f : Orthogonal (frame O X Y Z)) (u v w : Vec) :
    |w ⬝ (u ⨯ v)| = |det[O, X, Y, Z | u, v, w]| := by
  have := units f
  have square := triple_mul (towards O X) (towards O Y) (towards O Z) (towards O X) (towards O Y)
    (towards O Z)
  have unit : |towards O Z ⬝ (towards O X ⨯ towards O Y)| = 1 :=
    Real.abs_eq_of_mul_self_eq (by grind only) (by grind only)
  simp only [component]
  rw [← triple_mul, Real.abs_mul, unit]; grobner

theorem pyramid_volume.coordinates (f : Orthogonal (frame O X Y Z)) (hu : u = vec A B)
    (hv : v = vec A C) (hw : w = vec A P) : 6 * volume P A B C = |det[O, X, Y, Z | u, v, w]| := by
  rw [← triple f, hu, hv, hw, tetrahedronVolume]; grobner

theorem pyramid_volume.quadrilateral_coordinates (f : Orthogonal (frame O X Y Z))
    (hu : u = vec A C) (hv : v = vec B D) (hw : w = vec A P) :
    6 * volume P A B C D = |det[O, X, Y, Z | u, v, w]| := by
  rw [← triple f, hu, hv, hw, pyramidVolume]; grobner

end Geoint.Theorem

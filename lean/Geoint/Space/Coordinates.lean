import Geoint.Real.Order
import Geoint.Space.Point

/-!
# Calculating in coordinates

`coords` rewrites vectors into their coordinates, and `vec_ring` then proves polynomial equations.
-/

namespace Geoint
namespace Vec
variable (t : ℝ) (u v : Vec)

@[simp] theorem zero_x : (0 : Vec).x = 0 := rfl
@[simp] theorem zero_y : (0 : Vec).y = 0 := rfl
@[simp] theorem zero_z : (0 : Vec).z = 0 := rfl
@[simp] theorem add_x : (u + v).x = u.x + v.x := rfl
@[simp] theorem add_y : (u + v).y = u.y + v.y := rfl
@[simp] theorem add_z : (u + v).z = u.z + v.z := rfl
@[simp] theorem sub_x : (u - v).x = u.x - v.x := rfl
@[simp] theorem sub_y : (u - v).y = u.y - v.y := rfl
@[simp] theorem sub_z : (u - v).z = u.z - v.z := rfl
@[simp] theorem neg_x : (-u).x = -u.x := rfl
@[simp] theorem neg_y : (-u).y = -u.y := rfl
@[simp] theorem neg_z : (-u).z = -u.z := rfl
@[simp] theorem smul_x : (t • u).x = t * u.x := rfl
@[simp] theorem smul_y : (t • u).y = t * u.y := rfl
@[simp] theorem smul_z : (t • u).z = t * u.z := rfl
@[simp] theorem cross_x : (u ⨯ v).x = u.y * v.z - u.z * v.y := rfl
@[simp] theorem cross_y : (u ⨯ v).y = u.z * v.x - u.x * v.z := rfl
@[simp] theorem cross_z : (u ⨯ v).z = u.x * v.y - u.y * v.x := rfl

end Vec

theorem Point.position_eq (A : Point) : Space.position A = ⟨A.x, A.y, 0⟩ := rfl
theorem Point3.position_eq (A : Point3) : Space.position A = ⟨A.x, A.y, A.z⟩ := rfl

/-- Writes `vec`, `shift`, `⬝`, `⨯` and equations of vectors in coordinates. Takes `at h ⊢`. -/
macro "coords" loc:(Lean.Parser.Tactic.location)? : tactic =>
  `(tactic| simp only [Vec.ext_iff, vec, Space.position_shift, Point.position_eq,
    Point3.position_eq, Vec.dot, Vec.zero_x, Vec.zero_y, Vec.zero_z, Vec.add_x, Vec.add_y,
    Vec.add_z, Vec.sub_x, Vec.sub_y, Vec.sub_z, Vec.neg_x, Vec.neg_y, Vec.neg_z, Vec.smul_x,
    Vec.smul_y, Vec.smul_z, Vec.cross_x, Vec.cross_y, Vec.cross_z] $[$loc]?)

/-- Proves an equation of numbers or of vectors that is a polynomial identity in coordinates.
Equations between numbers in the context are used too, and `vec_ring [h, k]` first writes the
hypotheses `h` and `k` in coordinates. -/
syntax "vec_ring" (" [" term,* "]")? : tactic

macro_rules
  | `(tactic| vec_ring) => `(tactic| ((try coords) <;> (try and_intros) <;> grobner))
  | `(tactic| vec_ring [$h]) => `(tactic| (have given := $h; (try coords at given) <;> vec_ring))
  | `(tactic| vec_ring [$h, $hs,*]) =>
    `(tactic| (have given := $h; (try coords at given) <;> vec_ring [$hs,*]))

end Geoint

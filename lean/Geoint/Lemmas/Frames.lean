import Geoint.Lemmas.Normals
import Geoint.Words.Vectors

/-! # Components in a frame keep dot products -/

namespace Geoint.Frames
variable {S : Type} [Space S] {O X Y Z A B C : S} {u v n : Vec} {t : ℝ}

/-- `⟪O, X, Y, Z | u, v⟫` is the dot product as it is worked out from components. -/
scoped notation "⟪" O ", " X ", " Y ", " Z " | " u ", " v "⟫" =>
  component O X u * component O X v + component O Y u * component O Y v +
    component O Z u * component O Z v

/-- The difference of two points' coordinates on one axis. -/
scoped notation "Δ[" O ", " X " | " A ", " B "]" => (coordinate O X B - coordinate O X A)

theorem coordinate_sub (O X A B : S) :
    coordinate O X B - coordinate O X A = component O X (vec A B) := by
  rw [coordinate, coordinate, component, component, component, ← Vec.sub_dot, ← vec_from]

theorem component_smul (O X : S) (t : ℝ) (v : Vec) : component O X (t • v) = t * component O X v :=
  Vec.smul_dot ..

/-- Points move along an axis as their vectors do. -/
theorem coordinate_of_smul {D : S} (O X : S) (h : vec A B = t • vec C D) :
    coordinate O X B - coordinate O X A = t * (coordinate O X D - coordinate O X C) := by
  rw [coordinate_sub, coordinate_sub, h, component_smul]

theorem component_of_perpendicular (h : v ⬝ vec O X = 0) : component O X v = 0 := by
  rw [component, towards, Vec.dot_smul, h]; grobner

theorem component_axis (h : O ≠ X) : component O X (vec O X) = dist O X := by
  have := Vec.norm_ne_zero (vec_ne_zero h)
  rw [component, towards, Vec.dot_smul, ← Vec.norm_mul_self, Points.dist]; grind only

theorem towards_self (h : O ≠ X) : towards O X ⬝ towards O X = 1 := by
  have := dist_ne_zero h
  show component O X ((1 / Points.dist O X) • vec O X) = 1
  rw [component_smul, component_axis h]; grind only

theorem towards_other (h : line O X ⟂ line O Y) : towards O X ⬝ towards O Y = 0 := by
  show component O Y (_ • vec O X) = 0
  rw [component_smul, component_of_perpendicular (v := vec O X) (O := O) (X := Y) h.2.2]; grobner

/-- The dot products of the three unit vectors. -/
theorem units (h : Orthogonal (frame O X Y Z)) :
    (towards O X ⬝ towards O X = 1 ∧ towards O Y ⬝ towards O X = 0 ∧ towards O Z ⬝ towards O X = 0) ∧
    (towards O X ⬝ towards O Y = 0 ∧ towards O Y ⬝ towards O Y = 1 ∧ towards O Z ⬝ towards O Y = 0) ∧
    (towards O X ⬝ towards O Z = 0 ∧ towards O Y ⬝ towards O Z = 0 ∧ towards O Z ⬝ towards O Z = 1) :=
  have flip {u v : Vec} (h : u ⬝ v = 0) : v ⬝ u = 0 := (Vec.dot_comm ..).trans h
  have xy := towards_other (O := O) (X := X) (Y := Y) h.1
  have yz := towards_other (O := O) (X := Y) (Y := Z) h.2.1
  have zx := towards_other (O := O) (X := Z) (Y := X) h.2.2
  ⟨⟨towards_self h.1.1, flip xy, zx⟩, ⟨xy, towards_self h.2.1.1, flip yz⟩,
    flip zx, yz, towards_self h.2.2.1⟩

/-- The product of two triple products is the determinant of the dot products. -/
theorem triple_mul (u v w i j k : Vec) : (w ⬝ (u ⨯ v)) * (k ⬝ (i ⨯ j)) =
    (w ⬝ i) * ((u ⬝ j) * (v ⬝ k) - (u ⬝ k) * (v ⬝ j)) +
    (w ⬝ j) * ((u ⬝ k) * (v ⬝ i) - (u ⬝ i) * (v ⬝ k)) +
    (w ⬝ k) * ((u ⬝ i) * (v ⬝ j) - (u ⬝ j) * (v ⬝ i)) := by
  have := congrArg ((u ⨯ v) ⬝ ·) (Vec.cramer_dual (u := i) (v := j) (w := k) (p := w))
  simp only [Vec.dot_add, Vec.dot_smul, Vec.cross_dot_cross] at this
  rw [Vec.dot_comm w (u ⨯ v), Real.mul_comm, this]

theorem spans (h : Orthogonal (frame O X Y Z)) : towards O Z ⬝ (towards O X ⨯ towards O Y) ≠ 0 := by
  have := units h
  have := triple_mul (towards O X) (towards O Y) (towards O Z) (towards O X) (towards O Y)
    (towards O Z)
  grind only

theorem component_vec (h : Orthogonal (frame O X Y Z)) (x y z : ℝ) :
    component O X ((frame O X Y Z).vec (x, y, z)) = x ∧
    component O Y ((frame O X Y Z).vec (x, y, z)) = y ∧
    component O Z ((frame O X Y Z).vec (x, y, z)) = z := by
  have := units h
  simp only [component, Frame.vec, frame, Vec.add_dot, Vec.smul_dot]; grind only

theorem ext (h : Orthogonal (frame O X Y Z)) (x : component O X u = component O X v)
    (y : component O Y u = component O Y v) (z : component O Z u = component O Z v) : u = v := by
  unfold component at x y z
  refine Vec.sub_eq_zero.1 (Vec.eq_zero_of_dot_eq_zero3 (spans h) ?_ ?_ ?_) <;>
    rw [Vec.sub_dot] <;> grobner

theorem dot (h : Orthogonal (frame O X Y Z)) (u v : Vec) : u ⬝ v = ⟪O, X, Y, Z | u, v⟫ := by
  have ⟨x, y, z⟩ := component_vec h (component O X v) (component O Y v) (component O Z v)
  conv => lhs; rw [← ext h x y z]
  simp only [component, Frame.vec, frame, Vec.dot_add, Vec.dot_smul]; grobner

theorem ne_zero (h : 0 < ⟪O, X, Y, Z | n, n⟫) : n ≠ 0 := by
  rintro rfl; simp only [component, Vec.zero_dot] at h; grind only

/-- Vectors with proportional components are parallel. -/
theorem cross_eq_zero (h : Orthogonal (frame O X Y Z))
    (xy : component O X u * component O Y v = component O Y u * component O X v)
    (yz : component O Y u * component O Z v = component O Z u * component O Y v)
    (zx : component O Z u * component O X v = component O X u * component O Z v) : u ⨯ v = 0 := by
  rw [← Vec.dot_self_eq_zero, Vec.lagrange, dot h u u, dot h v v, dot h u v]; grobner

theorem proportional (O X Y : S) (h : u ⨯ v = 0) :
    component O X u * component O Y v = component O Y u * component O X v := by
  have := Vec.cross_dot_cross (u := u) (v := v) (w := towards O X) (p := towards O Y)
  rw [h, Vec.zero_dot] at this; unfold component; grobner

theorem aligned (h : n ⟂ plane A B C) : Vec.Aligned n (vec A B ⨯ vec A C) :=
  .of_dots h.1 h.2.1 ((Vec.dot_comm ..).trans h.2.2.1) ((Vec.dot_comm ..).trans h.2.2.2)

end Geoint.Frames

import Geoint.Lemmas.Chords
import Geoint.Rules.Nondegeneracy
import Geoint.Rules.Order.Between
import Geoint.Rules.Order.Rays
import Geoint.Rules.Routine.Angles
import Geoint.Rules.Triangles.Isosceles

/-! # Where feet, cevians and the points of an arc fall -/

namespace Geoint.Side
open Trilateral
variable {S : Type} [Space S] {A B C D E G H O : S}

/-! ## Feet -/

private theorem by_dots (on : Collinear A H B) (h : line C H ⟂ line A B)
    (low : 0 < vec A B ⬝ vec A C) (high : vec A B ⬝ vec A C < vec A B ⬝ vec A B) :
    Between A H B := by
  have ⟨t, (e : vec A H = t • vec A B)⟩ := collinear_smul on h.2.1
  have right := perp_dot h
  have size : 0 < vec A B ⬝ vec A B := Vec.dot_self_pos (vec_ne_zero h.2.1)
  rw [vec_from A C H, e, Vec.sub_dot, Vec.smul_dot, Vec.dot_comm (vec A C)] at right
  exact ⟨h.2.1, t, (Real.mul_pos_iff_of_pos_right size).1 (by grind only),
    (Real.mul_lt_mul_right size).1 (by grind only), e⟩

theorem between.isosceles_altitude (on : Collinear A H B) (h : line C H ⟂ line A B)
    (e : dist C A = dist C B) : Between A H B :=
  between.of_midpoint (Theorem.isosceles_median.of_altitude h on e) h.2.1

theorem between.altitude_by_lengths (on : Collinear A H B) (h : line C H ⟂ line A B)
    (a : dist B C ^ 2 < dist A B ^ 2 + dist A C ^ 2)
    (b : dist A C ^ 2 < dist A B ^ 2 + dist B C ^ 2) : Between A H B := by
  have := two_mul_dot A B C
  have := dist_mul_self A B
  simp only [Real.pow_two] at a b
  exact by_dots on h (by grind only) (by grind only)

theorem between.altitude_by_cosine (on : Collinear A H B) (h : line C H ⟂ line A B)
    (acute : 0 < cos (∠ C A B)) (short : dist A C ≤ dist A B) : Between A H B := by
  refine between.short_side on h ?_ short
  have : ∠ C A B < π / 2 := (Real.cos_pos_iff (Vec.angle_nonneg ..) (Vec.angle_le_pi ..)).1 acute
  rw [degrees]; grind only

theorem between.trapezoid_altitude (on : Collinear A H B) (h : line D H ⟂ line A B)
    (convex : Convex A B C D) (a : ∠ D A B < 90°) (b : ∠ A B C ≤ 90°) : Between A H B := by
  have inner := Symmetry.same_side.points convex.1
  have sum := Routine.angle_addition (O := B) (A := A) (X := D) (B := C)
    (Symmetry.same_side.ends inner) convex.2.1
  have : 0 < ∠ D B C := Vec.angle_pos (flip convex.2.1.1)
  exact between.altitude on h a (by rw [angle_rev D B A]; grind only)

theorem between.foot_from_leg (on : Collinear A H B) (h : line D H ⟂ line A B)
    (right : line C A ⟂ line C B) (d : Between A D C) : Between A H B := by
  have ⟨_, t, t0, t1, e⟩ := d
  have leg : 0 < vec C A ⬝ vec C A := Vec.dot_self_pos (vec_ne_zero right.1)
  have other : 0 < vec C B ⬝ vec C B := Vec.dot_self_pos (vec_ne_zero right.2.1)
  have right := perp_dot right
  have ⟨part, whole⟩ : vec A B ⬝ vec A D = t * (vec C A ⬝ vec C A) ∧
      vec A B ⬝ vec A B = vec C A ⬝ vec C A + vec C B ⬝ vec C B := by
    rw [e, vec_from C A B, vec_rev A C]
    dot_expand at right ⊢; constructor <;> grobner
  have := Real.mul_pos t0 leg
  have := (Real.mul_lt_mul_right leg).2 t1
  exact by_dots on h (by grind only) (by grind only)

/-! ## Cevians -/

theorem opposite_sides.cevians (d : Between B D C) (e : Between C E A) (abc : Triangle A B C) :
    OppositeSides A D (line B E) := by
  have bec : Triangle B E C := turn (turn (swap (triangle.along_side (A := C) (B := A) (C := B)
    (Flat.collinear_of_multiple e.2.choose_spec.2.2) (turn (turn abc)) (distinct.between e))))
  have across : OppositeSides C A (line E B) := opposite_sides.through e (swap bec)
  have near : SameSide D C (line B E) := same_side.ray d (flip (triangle.along_side
    (Flat.collinear_of_multiple d.2.choose_spec.2.2) (flip bec) (distinct.between d)))
  exact Symmetry.opposite_sides.points
    (opposite_sides.chain near (Symmetry.opposite_sides.ends across))

theorem crossing.cevians (d : Between B D C) (e : Between C E A) (abc : Triangle A B C) :
    ¬ line B E ∥ line A D := crossing.across (opposite_sides.cevians d e abc)

theorem between.cevians (ad : Collinear A G D) (be : Collinear B G E) (d : Between B D C)
    (e : Between C E A) (abc : Triangle A B C) : Between A G D :=
  have first := opposite_sides.cevians d e abc
  have second := opposite_sides.cevians (Symmetry.between e) (Symmetry.between d) (swap abc)
  between.diagonals (convex.of_diagonals second first) ad be

/-! ## Arcs -/

theorem same_side.minor_arc (h : OppositeSides O C (line A B)) (b : dist O A = dist O B)
    (c : dist O A = dist O C) : SameSide B C (line O A) := by
  have ⟨(abo : Triangle A B O), s, t, ht, (e : vec A C = s • vec A B + t • vec A O)⟩ := h
  have oab := turn (turn abo)
  have e : vec O C = (1 - s - t) • vec O A + s • vec O B := by clear b c; vec_ring [e]
  refine ⟨oab, 1 - s - t, s, ?_, e⟩
  have apart : 0 < vec A B ⬝ vec A B := Vec.dot_self_pos (vec_ne_zero (ne₁₂ abo))
  have radius : 0 < vec O A ⬝ vec O A := Vec.dot_self_pos (vec_ne_zero (ne₁₂ oab))
  have key : (1 - s - t) * s * (vec A B ⬝ vec A B) = t * (t - 2) * (vec O A ⬝ vec O A) := by
    rw [dist_eq_iff] at b c
    rw [e] at c
    rw [vec_from O A B]
    dot_expand at b c ⊢; grobner
  have product : 0 < (1 - s - t) * s := (Real.mul_pos_iff_of_pos_right apart).1
    (key ▸ Real.mul_pos (Real.mul_pos_of_neg_of_neg ht (by grind only)) radius)
  have := Real.mul_pos_iff.1 product
  clear key product b c
  grind only

end Geoint.Side

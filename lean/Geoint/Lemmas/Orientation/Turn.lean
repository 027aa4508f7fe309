import Geoint.Space.Algebra
import Geoint.Words.Notation

/-!
# Sides of a line, as orientations of triangles

`turn A B C` is normal to triangle `ABC`, and its direction tells which way round the triangle runs.
Two points lie on one side of a line exactly when their turns with it point the same way. That is a
symmetric and transitive relation, so most facts about sides need no calculation.
-/

namespace Geoint.Orientation
variable {S : Type} [Space S] {A B C D E F M P Q X Y : S} {t : ℝ} {u v w : Vec}

/-! ## Vectors that point the same way -/

/-- The vectors are not zero and point the same way. -/
def Alike (u v : Vec) : Prop := u ≠ 0 ∧ ∃ t : ℝ, 0 < t ∧ v = t • u

theorem Alike.of_smul (hu : u ≠ 0) (ht : 0 < t) (e : v = t • u) : Alike u v := ⟨hu, t, ht, e⟩

theorem Alike.refl (hu : u ≠ 0) : Alike u u := .of_smul hu (by grind only) (Vec.one_smul u).symm

theorem Alike.symm : Alike u v → Alike v u
  | ⟨hu, _, ht, e⟩ => .of_smul (e ▸ Vec.smul_ne_zero (Real.ne_of_gt ht) hu)
      (Real.div_pos (by grind only) ht) (Vec.eq_smul_of_smul_eq (Real.ne_of_gt ht) e.symm)

theorem Alike.trans : Alike u v → Alike v w → Alike u w
  | ⟨hu, _, hs, e⟩, ⟨_, _, ht, f⟩ => .of_smul hu (Real.mul_pos ht hs) (by rw [f, e, Vec.smul_smul])

theorem Alike.neg : Alike u v → Alike (-u) (-v)
  | ⟨hu, _, ht, e⟩ => .of_smul (Vec.neg_ne_zero hu) ht (by rw [e, Vec.smul_neg])

theorem Alike.smul (h : Alike u v) (ht : 0 < t) : Alike u (t • v) :=
  h.trans (.of_smul h.symm.1 ht rfl)

theorem Alike.add : Alike u v → Alike u w → Alike u (v + w)
  | ⟨hu, s, hs, e⟩, ⟨_, t, ht, f⟩ =>
    .of_smul (t := s + t) hu (by grind only) (by rw [e, f, Vec.add_smul])

theorem Alike.pos : Alike u v → v = t • u → 0 < t
  | ⟨hu, _, hs, e⟩, f => Vec.smul_right_cancel hu (e.symm.trans f) ▸ hs

theorem Alike.norm_add : Alike u v → (u + v).norm = u.norm + v.norm
  | ⟨_, t, ht, e⟩ => by
    rw [e, show u + t • u = (1 + t) • u by vec_ring, Vec.norm_smul_of_nonneg (by grind only),
      Vec.norm_smul_of_nonneg (Real.le_of_lt ht)]
    grobner

/-! ## Turns -/

/-- The normal of triangle `ABC`. Its length is twice the area. -/
noncomputable abbrev turn (A B C : S) : Vec := vec A B ⨯ vec A C

theorem turn_rotate (A B C : S) : turn A B C = turn B C A := by vec_ring
theorem turn_flip (A B C : S) : turn A C B = -turn A B C := Vec.cross_anticomm _ _

theorem collinear_rotate (h : Collinear A B C) : Collinear B C A := (turn_rotate A B C).symm.trans h
theorem collinear_flip (h : Collinear A B C) : Collinear A C B := Vec.cross_eq_zero_comm.1 h
theorem triangle_rotate (h : Triangle A B C) : Triangle B C A :=
  fun k => h (collinear_rotate (collinear_rotate k))
theorem triangle_flip (h : Triangle A B C) : Triangle A C B := mt collinear_flip h

theorem Alike.rotate_left (h : Alike (turn A B C) u) : Alike (turn B C A) u := turn_rotate A B C ▸ h
theorem Alike.rotate_right (h : Alike u (turn A B C)) : Alike u (turn B C A) :=
  turn_rotate A B C ▸ h

theorem Alike.flip (h : Alike (turn A B C) (turn D E F)) : Alike (turn A C B) (turn D F E) := by
  rw [turn_flip A B C, turn_flip D E F]; exact h.neg

/-- The turn changes linearly as its last point moves along a line. -/
theorem turn_on_line (A B : S) (e : vec X M = t • vec X Y) :
    turn A B M = (1 - t) • turn A B X + t • turn A B Y := by
  rw [turn, ← vec_add A X M, e]; clear e; vec_ring

/-! ## Sides -/

theorem cross_combination (s t : ℝ) (u v : Vec) : u ⨯ (s • u + t • v) = t • (u ⨯ v) := by vec_ring

theorem cross_combination_swap (s t : ℝ) (u v : Vec) : v ⨯ (s • u + t • v) = s • (v ⨯ u) := by
  rw [Vec.add_comm, cross_combination]

private theorem combination_of_cross (hu : u ≠ 0) (e : u ⨯ w = t • (u ⨯ v)) :
    ∃ s : ℝ, w = s • u + t • v := by
  have ⟨s, f⟩ := Vec.exists_smul_of_cross_eq_zero (v := w - t • v) hu
    (by rw [Vec.cross_sub, Vec.cross_smul, e, Vec.sub_self])
  exact ⟨s, by rw [← f]; vec_ring⟩

theorem same_side_iff : SameSide P Q (line A B) ↔ Alike (turn A B P) (turn A B Q) :=
  ⟨fun ⟨h, s, t, ht, (e : vec A Q = _)⟩ =>
    .of_smul h ht (by rw [turn, e]; exact cross_combination s t _ _),
   fun ⟨h, t, ht, e⟩ =>
    have ⟨s, f⟩ := combination_of_cross (Vec.left_ne_zero_of_cross h) e
    ⟨h, s, t, ht, f⟩⟩

theorem opposite_sides_iff : OppositeSides P Q (line A B) ↔ Alike (turn A B P) (turn A Q B) := by
  constructor
  · intro ⟨h, s, t, ht, (e : vec A Q = s • vec A B + t • vec A P)⟩
    exact .of_smul (t := -t) h (by grind only)
      (by rw [turn_flip A B Q, turn, e, cross_combination, Vec.neg_smul])
  · intro ⟨h, t, ht, e⟩
    have ⟨s, f⟩ := combination_of_cross (t := -t) (v := vec A P) (w := vec A Q)
      (Vec.left_ne_zero_of_cross h) (by rw [Vec.neg_smul, ← e]; exact turn_flip A Q B)
    exact ⟨h, s, -t, by grind only, f⟩

theorem same_side_symm (h : SameSide P Q (line A B)) : SameSide Q P (line A B) :=
  same_side_iff.2 (same_side_iff.1 h).symm

theorem same_side_reverse (h : SameSide P Q (line A B)) : SameSide P Q (line B A) :=
  same_side_iff.2 (same_side_iff.1 h).rotate_left.rotate_right.flip

/-- A quadrilateral is convex when it turns the same way at every vertex. -/
theorem convex_iff : Convex A B C D ↔ Alike (turn A B C) (turn B C D) ∧
    Alike (turn A B C) (turn C D A) ∧ Alike (turn A B C) (turn D A B) := by
  simp only [Convex, same_side_iff]
  rw [← turn_rotate D A B, ← turn_rotate A B C, ← turn_rotate B C D, ← turn_rotate C D A]
  exact ⟨fun ⟨a, b, c, _⟩ => ⟨b.symm, (c.trans b).symm, a⟩,
    fun ⟨b, c, d⟩ => ⟨d, b.symm, c.symm.trans b, d.symm.trans c⟩⟩

/-- A diagonal cuts a convex quadrilateral into triangles that run the same way round. -/
theorem convex_diagonal (h : Convex A B C D) : Alike (turn A B C) (turn A C D) :=
  (convex_iff.1 h).2.1.rotate_right.rotate_right

theorem convex_rotate : Convex A B C D → Convex B C D A
  | ⟨a, b, c, d⟩ => ⟨b, c, d, a⟩

end Geoint.Orientation

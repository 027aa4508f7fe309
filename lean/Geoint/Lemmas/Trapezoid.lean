import Geoint.Lemmas.Trilateral

/-! # The bases of a trapezoid point the same way -/

namespace Geoint.Trapezoid
open Trilateral
variable {S : Type} [Space S] {A B C D : S} {s t : ℝ}

private theorem along_base (p : line A B ∥ line D C) (h : Triangle A B D)
    (e : vec D C = s • vec A D + t • vec A B) : vec D C = t • vec A B := by
  have p := parallel_cross p
  rw [e, Vec.cross_add, Vec.cross_smul, Vec.cross_smul, Vec.cross_self, Vec.smul_zero,
    Vec.add_zero] at p
  rw [e, (Vec.smul_eq_zero.1 p).resolve_right h, Vec.zero_smul, Vec.zero_add]

/-- Parallels on one side of `AD` point the same way. -/
theorem of_same_side (p : line A B ∥ line D C) (side : Line.SameSide B C (line A D)) :
    Triangle A B D ∧ ∃ t : ℝ, 0 < t ∧ vec D C = t • vec A B := by
  obtain ⟨h, s, t, t0, e⟩ : Triangle A D B ∧ ∃ s t : ℝ, 0 < t ∧
    vec A C = s • vec A D + t • vec A B := side
  exact ⟨Trilateral.flip h, t, t0,
    along_base (s := s - 1) p (Trilateral.flip h) (by rw [vec_from A D C, e]; vec_ring)⟩

/-- Parallel sides of a convex quadrilateral point the same way. -/
theorem of_convex (p : line A B ∥ line D C) (convex : Convex A B C D) :
    Triangle A B D ∧ ∃ t : ℝ, 0 < t ∧ vec D C = t • vec A B := by
  obtain ⟨h, s, t, t0, e⟩ : Triangle D A B ∧ ∃ s t : ℝ, 0 < t ∧
    vec D C = s • vec D A + t • vec D B := convex.2.2.2
  exact ⟨turn h, t, t0, along_base (s := -s - t) p (turn h) (by rw [e]; vec_ring)⟩

/-- The second leg, from the first leg and the base. -/
theorem leg (e : vec D C = t • vec A B) : vec B C = vec A D + (t - 1) • vec A B := by
  rw [vec_from A B C, ← vec_add A D C, e]; vec_ring

end Geoint.Trapezoid

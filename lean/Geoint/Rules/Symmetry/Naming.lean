import Geoint.Rules.Definitions.Centres
import Geoint.Rules.Definitions

/-!
# Constructions that give one point from their arguments in several orders

The search does not use these. They tell which auxiliary points, and which problems, are the same.
-/

namespace Geoint.Symmetry
open Trilateral
variable {S : Type} [Space S] {A B C D P : S}

theorem naming.midpoint_ends : midpoint A B = midpoint B A := by
  apply eq_of_vec_eq (A := A)
  have half : (1 / 2 : ℝ) + 1 / 2 = 1 := by grind only
  rw [midpoint, midpoint, vec_shift_self, vec_shift, vec_rev B A]
  generalize vec A B = u, (1 / 2 : ℝ) = t at half ⊢
  vec_ring

theorem naming.translate_ends : translate P A B = translate B A P := by
  apply eq_of_vec_eq (A := A)
  rw [translate, translate, vec_shift, vec_shift]; vec_ring

theorem naming.inter_lines (ab : A ≠ B) (cd : C ≠ D) (flat : Coplanar A B C D)
    (crossing : ¬ line A B ∥ line C D) :
    inter (line A B) (line C D) = inter (line C D) (line A B) := by
  have flat' : Coplanar C D A B := coplanar.turn (coplanar.turn flat)
  exact .symm (Intro.construction.is_inter
    ⟨ab, Unfold.construction.inter_second rfl cd flat' (not_parallel.sides crossing)⟩
    ⟨cd, Unfold.construction.inter_first rfl⟩ crossing)

/-- Two points of a triangle's plane that are each equally far from its vertices are one. -/
private theorem one_centre (abc : Triangle A B C) {X Y : S}
    (x : Coplanar A B C X ∧ dist X A = dist X B ∧ dist X A = dist X C)
    (y : Coplanar A B C Y ∧ dist Y A = dist Y B ∧ dist Y A = dist Y C) : X = Y := by
  simp only [dist_eq_iff, Coplanar] at x y
  refine vec_eq_zero.1 (Vec.eq_zero_of_dot_eq_zero (u := vec A B) (v := vec A C) abc ?_ ?_ ?_)
  · rw [vec_from A X Y, Vec.sub_dot, x.1, y.1]; grind only
  · have p := x.2.1; have q := y.2.1; clear x y; gram at p q ⊢; grobner
  · have p := x.2.2; have q := y.2.2; clear x y; gram at p q ⊢; grobner

private theorem centre (abc : Triangle A B C) :
    let O := circumcentre A B C
    Coplanar A B C O ∧ dist O A = dist O B ∧ dist O A = dist O C :=
  ⟨Unfold.construction.circumcentre_plane rfl, Unfold.construction.circumcentre_second rfl abc,
    Unfold.construction.circumcentre_third rfl abc⟩

theorem naming.circumcentre_swap (abc : Triangle A B C) :
    circumcentre A B C = circumcentre B A C :=
  have ⟨flat, a, c⟩ := centre (triangle.swap abc)
  one_centre abc (centre abc) ⟨coplanar.swap flat, a.symm, a.symm.trans c⟩

theorem naming.circumcentre_flip (abc : Triangle A B C) :
    circumcentre A B C = circumcentre A C B :=
  have ⟨flat, c, b⟩ := centre (triangle.turn (triangle.swap abc))
  one_centre abc (centre abc) ⟨coplanar.middle flat, b, c⟩

private theorem vec_incentre (O : S) (abc : Triangle A B C) :
    (dist A B + dist B C + dist A C) • vec O (incentre A B C) =
      dist B C • vec O A + dist A C • vec O B + dist A B • vec O C := by
  have sides : dist A B + dist B C + dist A C ≠ 0 := by
    have := dist_pos (ne₁₂ abc); have := dist_nonneg B C; have := dist_nonneg A C; grind only
  have s := Real.div_mul_cancel (dist A C) sides
  have t := Real.div_mul_cancel (dist A B) sides
  simp only [incentre, vec_shift]
  rw [vec_from O A B, vec_from O A C]
  generalize dist A C / _ = x, dist A B / _ = y at s t ⊢
  generalize vec O A = u, vec O B = v, vec O C = w
  clear sides; vec_ring

private theorem incentre_eq {D E F : S} (abc : Triangle A B C) (other : Triangle D E F)
    (sides : dist D E + dist E F + dist D F = dist A B + dist B C + dist A C)
    (sum : dist E F • vec A D + dist D F • vec A E + dist D E • vec A F =
      dist B C • vec A A + dist A C • vec A B + dist A B • vec A C) :
    incentre A B C = incentre D E F := by
  have whole : dist A B + dist B C + dist A C ≠ 0 := by
    have := dist_pos (ne₁₂ abc); have := dist_nonneg B C; have := dist_nonneg A C
    clear sides sum; grind only
  refine eq_of_vec_eq (A := A) (Vec.smul_left_cancel whole ?_)
  rw [vec_incentre A abc, ← sides, vec_incentre A other, sum]

theorem naming.incentre_swap (abc : Triangle A B C) : incentre A B C = incentre B A C :=
  incentre_eq abc (triangle.swap abc) (by rw [dist_comm B A]; grind only)
    (by rw [dist_comm B A]; vec_ring)

theorem naming.incentre_flip (abc : Triangle A B C) : incentre A B C = incentre A C B :=
  incentre_eq abc (triangle.turn (triangle.swap abc)) (by rw [dist_comm C B]; grind only)
    (by rw [dist_comm C B]; vec_ring)

theorem naming.pyramid_turn (flat : Coplanar A B C D) : volume P A B C D = volume P B C D A := by
  have same : vec A P ⬝ (vec A C ⨯ vec B D) = vec B P ⬝ (vec B D ⨯ vec C A) := by
    rw [Coplanar] at flat
    rw [vec_from A B P, vec_from A B D, vec_rev C A]
    generalize vec A B = u, vec A C = v, vec A D = w, vec A P = p at flat ⊢
    vec_ring [flat]
  rw [pyramidVolume, pyramidVolume, same]

end Geoint.Symmetry

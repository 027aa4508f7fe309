import Geoint.Rules.Routine.Angles
import Geoint.Rules.Triangles.Special

/-! # The regular hexagon -/

namespace Geoint.Theorem
open Trilateral Orientation Routine.special_angle
variable {S : Type} [Space S] {A B C D E F : S}

private theorem corner (e : dist B C = dist A B) (b : ∠ A B C = 120°) :
    4 * area A B C = √3 * dist A B ^ 2 := by
  have := sine_area (A := B) (B := A) (C := C)
  rw [sin_120 b, dist_comm B A, e, ← area_turn B A C, area_flip] at this
  clear b; grobner

/-- Three sides in a row have a right angle between the last and the short diagonal. -/
private theorem half (h : Convex A B C D) (bc : dist B C = dist A B) (b : ∠ A B C = 120°)
    (c : ∠ B C D = 120°) : dist A C = √3 * dist A B ∧ ∠ A C D = 90° := by
  have legs : dist B A = dist B C := (dist_comm ..).trans bc.symm
  have base := isosceles_base_angles legs
  have sum := angles_sum (show Triangle A B C from h.1.1)
  have parts := Routine.angle_addition (same_side_reverse (same_side_symm h.2.1)) h.2.2.1
  rw [show ∠ B A C = ∠ C A B from Vec.angle_comm ..] at base
  refine ⟨dist_comm B A ▸ thirty_degrees.isosceles legs b, ?_⟩
  simp only [degrees] at *; clear h legs bc; grobner

/-- A regular hexagon's long diagonal is twice its side, and its area is that of six equilateral
triangles.
Also named `hexagon_area`. -/
theorem regular_hexagon (h : Convex A B C D) (bc : dist B C = dist A B) (cd : dist C D = dist A B)
    (b : ∠ A B C = 120°) (c : ∠ B C D = 120°) : dist A D = 2 * dist A B := by
  have ⟨short, right⟩ := half h bc b c
  have := law_of_cosines (A := C) (B := A) (C := D)
  rw [cos_90 right, dist_comm C A, short, cd] at this
  have three := @Real.sqrt_mul_sqrt 3 (by grind only)
  have := dist_nonneg A B
  exact Real.eq_of_mul_self_eq (dist_nonneg ..) (by grind only)
    (by clear h b c right short this; grobner)

theorem regular_hexagon.right_angle (h : Convex A B C D) (bc : dist B C = dist A B)
    (b : ∠ A B C = 120°) (c : ∠ B C D = 120°) : ∠ A C D = 90° := (half h bc b c).2

private theorem wedge (h : Convex A B C D) (bc : dist B C = dist A B) (cd : dist C D = dist A B)
    (b : ∠ A B C = 120°) (c : ∠ B C D = 120°) : 2 * area A C D = √3 * dist A B ^ 2 := by
  have ⟨short, right⟩ := half h bc b c
  have := sine_area (A := C) (B := A) (C := D)
  rw [sin_90 right, dist_comm C A, short, cd, ← area_turn C A D, area_flip] at this
  clear h b c right; grobner

theorem regular_hexagon.area (h : Convex A B C D) (k : Convex A F E D) (bc : dist B C = dist A B)
    (cd : dist C D = dist A B) (de : dist E D = dist A B) (ef : dist F E = dist A B)
    (fa : dist A F = dist A B) (b : ∠ A B C = 120°) (c : ∠ B C D = 120°) (e : ∠ F E D = 120°)
    (f : ∠ A F E = 120°) :
    2 * (area A B C + area A C D + area A D E + area A E F) = 3 * √3 * dist A B ^ 2 := by
  have first := corner bc b
  have second := wedge h bc cd b c
  have third := wedge k (ef.trans fa.symm) (de.trans fa.symm) f e
  have fourth := corner (ef.trans fa.symm) f
  rw [area_flip] at third fourth
  clear h k b c e f; grobner

end Geoint.Theorem

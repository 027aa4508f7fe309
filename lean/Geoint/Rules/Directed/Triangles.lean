import Geoint.Lemmas.Directed.Polar

/-! # Triangles, in directed angles -/

namespace Geoint

namespace Directed
open Planar Trilateral

private theorem base_identity (A B C : Point) :
    vec C B ⬝ vec C A = vec B A ⬝ vec B C + (vec A C ⬝ vec A C - vec A B ⬝ vec A B) := by vec_ring

/-- An isosceles triangle has equal base angles, as directed angles. Pattern: `isosceles`. -/
theorem directed_base_angles {A B C : Point} :
    dist A B = dist A C → B ≠ C → ∡ A B C ≡ ∡ B C A := by
  intro h bc
  have apart : A = B ↔ A = C := by rw [← dist_eq_zero, h, dist_eq_zero]
  have ab : A ≠ B := fun e => bc (e.symm.trans (apart.1 e))
  rw [angles_iff ab bc bc (Ne.symm (mt apart.2 ab)), spread_turn A B C, base_identity A B C,
    dist_eq_iff.1 h]
  grobner

/-- A triangle with equal directed base angles is isosceles. Pattern: `isosceles`. -/
theorem directed_base_angles_converse {A B C : Point} :
    ∡ A B C ≡ ∡ B C A → Triangle A B C → dist A B = dist A C := by
  intro h abc
  rw [triangles_iff abc (turn abc), spread_turn A B C, base_identity A B C] at h
  exact dist_eq_iff.2 (Real.mul_left_cancel (spread_ne_zero abc) (by grobner))

/-! ## Similar triangles

In the lemmas, `t` is the signed area of `DEF` or of its mirror image. -/

section
variable {A B C D E F : Point} {t : ℝ}

private theorem mirrored (D E F : Point) :
    spread F E D * spread F E D = spread D E F * spread D E F := by rw [spread_rev]; grobner

private theorem exists_ratio {a : ℝ} (h : a ≠ 0) (b : ℝ) : ∃ k, b = k * a :=
  ⟨b / a, (Real.div_mul_cancel b h).symm⟩

/-- If the area and the dot product at `B` grow by `k`, the product of the arms does too. -/
private theorem arms {k : ℝ} (ht : t * t = spread D E F * spread D E F)
    (size : t = k * spread A B C) (b : vec E D ⬝ vec E F = k * (vec B A ⬝ vec B C)) :
    (vec D E ⬝ vec D E) * (vec E F ⬝ vec E F) =
      k * k * ((vec A B ⬝ vec A B) * (vec B C ⬝ vec B C)) := by
  have := spread_mul_self A B C
  rw [spread_mul_self, b, size] at ht
  clear b size; grobner

private theorem of_aa (abc : Triangle A B C) (ef : E ≠ F) (ht : t * t = spread D E F * spread D E F)
    (b : spread A B C * (vec E D ⬝ vec E F) = (vec B A ⬝ vec B C) * t)
    (c : spread A B C * (vec F E ⬝ vec F D) = (vec C B ⬝ vec C A) * t) :
    dist A B * dist E F = dist B C * dist D E := by
  obtain ⟨k, rfl⟩ := exists_ratio (spread_ne_zero abc) t
  have product := arms ht rfl (Real.mul_left_cancel (spread_ne_zero abc) (by clear ht c; grobner))
  rw [projections D E F, projections A B C] at c
  have base : vec E F ⬝ vec E F = k * (vec B C ⬝ vec B C) :=
    Real.mul_left_cancel (spread_ne_zero abc) (by clear ht product; grobner)
  clear ht b c
  exact products_iff.2 (Real.mul_left_cancel (square_ne_zero ef) (by grobner))

private theorem of_sas (abc : Triangle A B C) (ht : t * t = spread D E F * spread D E F)
    (same : 0 < spread A B C * t) (sides : dist A B * dist E F = dist B C * dist D E)
    (b : spread A B C * (vec E D ⬝ vec E F) = (vec B A ⬝ vec B C) * t) :
    spread A B C * (vec F E ⬝ vec F D) = (vec C B ⬝ vec C A) * t := by
  obtain ⟨k, rfl⟩ := exists_ratio (spread_ne_zero abc) t
  have k0 : 0 < k := (Real.mul_pos_iff_of_pos_right (Real.mul_self_pos (spread_ne_zero abc))).1
    (cast (by congr 1; grobner) same)
  replace sides := products_iff.1 sides
  have product := arms ht rfl
    (Real.mul_left_cancel (spread_ne_zero abc) (by clear ht sides; grobner))
  have base : vec E F ⬝ vec E F = k * (vec B C ⬝ vec B C) :=
    Real.eq_of_mul_self_eq (Vec.dot_self_nonneg _)
      (Real.mul_nonneg (Real.le_of_lt k0) (Vec.dot_self_nonneg _))
      (Real.mul_left_cancel (square_ne_zero (ne₁₂ abc)) (by clear ht b; grobner))
  rw [projections D E F, projections A B C, base]
  clear ht sides product base; grobner

private theorem of_sss (abc : Triangle A B C) (ht : t * t = spread D E F * spread D E F)
    (same : 0 < spread A B C * t) (second : dist A B * dist E F = dist B C * dist D E)
    (third : dist A B * dist F D = dist C A * dist D E) :
    spread A B C * (vec E D ⬝ vec E F) = (vec B A ⬝ vec B C) * t := by
  have ab := square_ne_zero (ne₁₂ abc)
  have ⟨k, de⟩ := exists_ratio ab (vec D E ⬝ vec D E)
  have k0 : 0 ≤ k := (Real.mul_nonneg_iff_of_pos_right
    (Vec.dot_self_pos (vec_ne_zero (ne₁₂ abc)))).1 (de ▸ Vec.dot_self_nonneg _)
  rw [products_iff, de] at second third
  have ef : vec E F ⬝ vec E F = k * (vec B C ⬝ vec B C) :=
    Real.mul_left_cancel ab (by clear ht third de; grobner)
  rw [opposite_square D E F, opposite_square A B C, de, ef] at third
  have b : vec E D ⬝ vec E F = k * (vec B A ⬝ vec B C) :=
    Real.mul_left_cancel ab (by clear ht second de ef; grobner)
  rw [spread_mul_self, de, ef, b] at ht
  rw [b]; clear second third de ef b ab
  have squares : t * t = k * k * (spread A B C * spread A B C) := by rw [spread_mul_self]; grobner
  clear ht
  have : spread A B C * t = k * (spread A B C * spread A B C) := Real.eq_of_mul_self_eq
    (Real.le_of_lt same) (Real.mul_nonneg k0 (Real.mul_self_nonneg _)) (by grobner)
  exact Real.mul_left_cancel (spread_ne_zero abc) (by clear squares; grobner)

private theorem same_turn (h : SameTurn A B C D E F) :
    Triangle A B C ∧ Triangle D E F ∧ 0 < spread A B C * spread D E F :=
  ⟨fun (e : _ = _) => Real.ne_of_gt h (e ▸ Vec.zero_dot _),
    fun (e : _ = _) => Real.ne_of_gt h (e ▸ Vec.dot_zero _), normals_dot A B C D E F ▸ h⟩

end

/-- Triangles with two equal, or two opposite, directed angles have proportional sides.
Pattern: `similar`. -/
theorem directed_aa {A B C D E F : Point} : ∡ A B C ≡ ∡ D E F → ∡ B C A ≡ ∡ E F D →
    Triangle A B C → Triangle D E F → dist A B * dist E F = dist B C * dist D E := by
  intro b c abc other
  rw [triangles_iff abc other] at b
  rw [triangles_iff (turn abc) (turn other), spread_turn A B C, spread_turn D E F] at c
  exact of_aa abc (ne₂₃ other) rfl b c

/-- Pattern: `similar`. -/
theorem directed_aa.reversed {A B C D E F : Point} : ∡ A B C ≡ ∡ F E D → ∡ B C A ≡ ∡ D F E →
    Triangle A B C → Triangle D E F → dist A B * dist E F = dist B C * dist D E := by
  intro b c abc other
  rw [triangles_iff abc (Trilateral.flip (turn (turn other))), Vec.dot_comm (vec E F)] at b
  rw [triangles_iff (turn abc) (Trilateral.flip other), spread_turn A B C, ← spread_turn D F E,
    Vec.dot_comm (vec F D)] at c
  exact of_aa abc (ne₂₃ other) (mirrored D E F) b c

/-- Triangles with one directed angle between proportional sides have the other angles too.
Pattern: `similar`. -/
theorem directed_sas {A B C D E F : Point} : ∡ A B C ≡ ∡ D E F →
    dist A B * dist E F = dist B C * dist D E → SameTurn A B C D E F → ∡ B C A ≡ ∡ E F D := by
  intro b sides h
  have ⟨abc, other, same⟩ := same_turn h
  rw [triangles_iff (turn abc) (turn other), spread_turn A B C, spread_turn D E F]
  exact of_sas abc rfl same sides ((triangles_iff abc other).1 b)

/-- Pattern: `similar`. -/
theorem directed_sas.reversed {A B C D E F : Point} : ∡ A B C ≡ ∡ F E D →
    dist A B * dist E F = dist B C * dist D E → SameTurn A B C D F E → ∡ B C A ≡ ∡ D F E := by
  intro b sides h
  have ⟨abc, other, same⟩ := same_turn h
  rw [← spread_turn D F E] at same
  rw [triangles_iff abc (turn other), Vec.dot_comm (vec E F)] at b
  rw [triangles_iff (turn abc) other, spread_turn A B C, ← spread_turn D F E,
    Vec.dot_comm (vec F D)]
  exact of_sas abc (mirrored D E F) same sides b

/-- Triangles with proportional sides have equal, or opposite, directed angles.
Pattern: `similar`. -/
theorem directed_sss {A B C D E F : Point} : dist A B * dist E F = dist B C * dist D E →
    dist A B * dist F D = dist C A * dist D E → SameTurn A B C D E F → ∡ A B C ≡ ∡ D E F := by
  intro second third h
  have ⟨abc, other, same⟩ := same_turn h
  exact (triangles_iff abc other).2 (of_sss abc rfl same second third)

/-- Pattern: `similar`. -/
theorem directed_sss.reversed {A B C D E F : Point} : dist A B * dist E F = dist B C * dist D E →
    dist A B * dist F D = dist C A * dist D E → SameTurn A B C D F E → ∡ A B C ≡ ∡ F E D := by
  intro second third h
  have ⟨abc, other, same⟩ := same_turn h
  rw [← spread_turn D F E] at same
  rw [triangles_iff abc (turn other), Vec.dot_comm (vec E F)]
  exact of_sss abc (mirrored D E F) same second third

/-- Right triangles with a leg and the hypotenuse in proportion have the other leg in it too.
Pattern: `similar_right`. -/
theorem directed_hl {A B C D E F : Point} : line B A ⟂ line B C → line E D ⟂ line E F →
    dist A B * dist F D = dist C A * dist D E → dist A B * dist E F = dist B C * dist D E := by
  intro b e
  rw [products_iff, products_iff, opposite_square A B C, opposite_square D E F, perp_dot b,
    perp_dot e]
  grobner

/-! ## Bisectors -/

private theorem divides_iff {A B C D : Point} (on : Collinear B D C) (abc : Triangle A B C) :
    ∡ B A D ≡ ∡ D A C ↔ dist B D * dist A C = dist D C * dist A B := by
  have ⟨t, e⟩ := collinear_smul on (ne₂₃ abc)
  have parts : spread A B D = t * spread A B C ∧ spread C A D = (1 - t) * spread A B C := by
    rw [eq_shift e]; plane_ring
  rw [bisects_iff abc (by rintro rfl; exact swap abc on), dist_comm A C, products_iff, parts.1,
    parts.2, rest_smul e, e]
  simp only [Vec.smul_dot, Vec.dot_smul]
  have size := spread_ne_zero abc
  clear parts
  exact ⟨fun _ => Real.mul_left_cancel (Real.mul_ne_zero size size) (by clear size; grobner),
    fun _ => Real.mul_left_cancel (square_ne_zero (ne₂₃ abc)) (by clear size; grobner)⟩

/-- An inner or outer bisector divides the opposite side in the ratio of the other two.
Pattern: `bisector`. -/
theorem directed_bisector_ratio {A B C D : Point} : Collinear B D C → ∡ B A D ≡ ∡ D A C →
    Triangle A B C → dist B D * dist A C = dist D C * dist A B :=
  fun on h abc => (divides_iff on abc).1 h

/-- A line that divides a side in the ratio of the other two is an inner or outer bisector.
Pattern: `bisector`. -/
theorem directed_bisector_ratio_converse {A B C D : Point} : Collinear B D C →
    dist B D * dist A C = dist D C * dist A B → Triangle A B C → ∡ B A D ≡ ∡ D A C :=
  fun on h abc => (divides_iff on abc).2 h

/-- A point on bisectors of two angles of a triangle, inner or outer, is on one of the third.
Pattern: `incentre`. -/
theorem bisectors_meet {A B C I : Point} : ∡ B A I ≡ ∡ I A C → ∡ C B I ≡ ∡ I B A →
    Triangle A B C → I ≠ A → I ≠ B → I ≠ C → ∡ A C I ≡ ∡ I C B := by
  intro a b abc ia ib ic
  rw [bisects_iff abc ia] at a
  rw [bisects_iff (turn abc) ib] at b
  rw [bisects_iff (turn (turn abc)) ic]
  exact Real.mul_left_cancel (square_ne_zero (ne₁₂ abc)) (by grobner)

end Directed
end Geoint

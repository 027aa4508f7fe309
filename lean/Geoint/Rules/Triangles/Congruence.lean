import Geoint.Lemmas.Trilateral

/-! # Congruent and similar triangles -/

namespace Geoint.Theorem
open Trilateral
variable {S : Type} [Space S] {A B C D E F : S}

/-! ## Similarity -/

/-- Triangles with proportional sides are similar. Also named `similar_sss`, `sss_similarity`. -/
theorem sss_similar (bc : dist A B * dist E F = dist B C * dist D E)
    (ca : dist A B * dist F D = dist C A * dist D E) (h : Triangle A B C) (de : D ≠ E) :
    △ A B C ∼ △ D E F := by
  have ab := dist_pos (ne₁₂ h)
  have ab0 := Real.ne_of_gt ab
  obtain ⟨k, hk, e⟩ : ∃ k, 0 < k ∧ dist D E = k * dist A B :=
    ⟨_, Real.div_pos (dist_pos de) ab, (Real.div_mul_cancel _ ab0).symm⟩
  exact ⟨h, k, hk, e, Real.mul_left_cancel ab0 (by rw [bc, e]; grobner),
    Real.mul_left_cancel ab0 (by rw [ca, e]; grobner)⟩

/-- Triangles with an equal angle between proportional sides are similar.
Also named `similar_sas`, `sas_similarity`. -/
theorem sas_similar (b : ∠ A B C = ∠ D E F) (bc : dist A B * dist E F = dist B C * dist D E)
    (h : Triangle A B C) : △ A B C ∼ △ D E F := by
  refine sss_similar bc ?_ h (ne₁₂ (of_angle_eq h b))
  apply Real.eq_of_mul_self_eq (Real.mul_nonneg (dist_nonneg ..) (dist_nonneg ..))
    (Real.mul_nonneg (dist_nonneg ..) (dist_nonneg ..))
  have small := cosines A B C
  have large := cosines D E F
  rw [b] at small; grobner

/-- Triangles with two pairs of equal angles are similar.
Also named `aa_similar`, `similar_aa`, `aa_similarity`, `aaa`. -/
theorem aa (a : ∠ C A B = ∠ F D E) (b : ∠ A B C = ∠ D E F) (h : Triangle A B C) :
    △ A B C ∼ △ D E F := by
  have h' := of_angle_eq h b
  have c : ∠ B C A = ∠ E F D := by have := angles_sum h; have := angles_sum h'; grobner
  have small := sines (C := B) (ne₁₃ h).symm
  have large := sines (C := E) (ne₁₃ h').symm
  rw [← a, ← c] at large
  exact sas_similar b (Real.mul_left_cancel (sin_ne_zero (turn h)) (by grobner)) h

/-! ## Congruence -/

private theorem congruent_of_similar (h : △ A B C ∼ △ D E F)
    (e : dist A B = dist D E ∨ dist B C = dist E F) : △ A B C ≅ △ D E F := by
  obtain ⟨h, k, -, ab, bc, ca⟩ := h
  obtain rfl : k = 1 := by
    rcases e with e | e
    · exact Real.mul_right_cancel (dist_ne_zero (ne₁₂ h)) (by grobner)
    · exact Real.mul_right_cancel (dist_ne_zero (ne₂₃ h)) (by grobner)
  exact ⟨h, by grobner, by grobner, by grobner⟩

/-- Side-angle-side. Also named `congruent_sas`. -/
theorem sas (ab : dist A B = dist D E) (b : ∠ A B C = ∠ D E F) (bc : dist B C = dist E F)
    (h : Triangle A B C) : △ A B C ≅ △ D E F :=
  congruent_of_similar (sas_similar b (by rw [ab, bc, Real.mul_comm]) h) (.inl ab)

/-- Angle-side-angle. Also named `congruent_asa`. -/
theorem asa (a : ∠ C A B = ∠ F D E) (ab : dist A B = dist D E) (b : ∠ A B C = ∠ D E F)
    (h : Triangle A B C) : △ A B C ≅ △ D E F :=
  congruent_of_similar (aa a b h) (.inl ab)

/-- Angle-angle-side. Also named `congruent_aas`, `saa`. -/
theorem aas (a : ∠ C A B = ∠ F D E) (b : ∠ A B C = ∠ D E F) (bc : dist B C = dist E F)
    (h : Triangle A B C) : △ A B C ≅ △ D E F :=
  congruent_of_similar (aa a b h) (.inr bc)

/-- Side-side-side. Also named `congruent_sss`. -/
theorem sss (ab : dist A B = dist D E) (bc : dist B C = dist E F) (ca : dist C A = dist F D)
    (h : Triangle A B C) : △ A B C ≅ △ D E F :=
  ⟨h, ab, bc, ca⟩

/-- Hypotenuse and leg. Also named `rhs`, `hypotenuse_leg`. -/
theorem hl (c : line C A ⟂ line C B) (f : line F D ⟂ line F E) (ab : dist A B = dist D E)
    (ac : dist A C = dist D F) : △ A B C ≅ △ D E F := by
  rw [dist_comm A C, dist_comm D F] at ac
  refine ⟨of_right c, ab, ?_, ac⟩
  have small := two_mul_dot C A B
  have large := two_mul_dot F D E
  rw [perp_dot c, ab, ac, dist_comm C B] at small
  rw [perp_dot f, dist_comm F E] at large
  exact Real.eq_of_mul_self_eq (dist_nonneg ..) (dist_nonneg ..) (by grobner)

end Geoint.Theorem

import Geoint.Lemmas.Trilateral

/-! # Squared lengths -/

namespace Geoint

namespace Directed
open Trilateral

private theorem balance (A B C D : Point) : dist A C ^ 2 + dist B D ^ 2 =
    dist A D ^ 2 + dist B C ^ 2 + 2 * (vec A B ⬝ vec D C) := by
  simp only [dist_sq]; vec_ring

/-- Pythagoras' theorem, and its form for any two perpendicular lines. Pattern: `right_angle`. -/
theorem sum_of_squares {A B C : Point} :
    line A B ⟂ line A C → dist B C ^ 2 = dist A B ^ 2 + dist A C ^ 2 := by
  intro h
  have := two_mul_dot A B C
  rw [perp_dot h] at this; grobner

/-- Pattern: `perpendicular`. -/
theorem sum_of_squares.crossing {A B C D : Point} :
    line A B ⟂ line C D → dist A C ^ 2 + dist B D ^ 2 = dist A D ^ 2 + dist B C ^ 2 := by
  intro h
  rw [balance, vec_rev D C, Vec.dot_neg, perp_dot h]; grobner

/-- Lines are perpendicular if the squares of the distances between their points balance.
Pattern: `right_angle`. -/
theorem sum_of_squares_converse {A B C : Point} :
    dist B C ^ 2 = dist A B ^ 2 + dist A C ^ 2 → A ≠ B → A ≠ C → line A B ⟂ line A C := by
  have := two_mul_dot A B C
  exact fun _ ab ac => ⟨ab, ac, show vec A B ⬝ vec A C = 0 by grobner⟩

/-- Pattern: `perpendicular`. -/
theorem sum_of_squares_converse.crossing {A B C D : Point} :
    dist A C ^ 2 + dist B D ^ 2 = dist A D ^ 2 + dist B C ^ 2 → A ≠ B → C ≠ D →
    line A B ⟂ line C D := by
  rw [balance, vec_rev D C, Vec.dot_neg]
  exact fun _ ab cd => ⟨ab, cd, show vec A B ⬝ vec C D = 0 by grobner⟩

/-- The squares of two sides, the median between them and the third side. Pattern: `median`. -/
theorem median_squares {M B C A : Point} : Midpoint M B C →
    2 * dist A B ^ 2 + 2 * dist A C ^ 2 = 4 * dist A M ^ 2 + dist B C ^ 2 := by
  intro (h : vec B M = vec M C)
  simp only [dist_sq]; vec_ring [h]

end Directed
end Geoint

import Geoint.Rules.Coordinates
import Geoint.Words.Coordinates

/-! # Where two circles meet -/

namespace Geoint.Unfold
variable {A B O Q X : Point}

private theorem on_both (h : X = Circle.inter (circle O A) (circle Q B)) (apart : O ≠ Q)
    (far : dist O Q ≤ dist O A + dist Q B) (first : dist O A ≤ dist O Q + dist Q B)
    (second : dist Q B ≤ dist O Q + dist O A) :
    vec O X ⬝ vec O X = vec O A ⬝ vec O A ∧ vec Q X ⬝ vec Q X = vec Q B ⬝ vec Q B := by
  have heron : 0 ≤ (dist O A + dist Q B - dist O Q) * (dist O Q + dist Q B - dist O A) *
      ((dist O Q + dist O A - dist Q B) * (dist O Q + dist O A + dist Q B)) :=
    Real.mul_nonneg (Real.mul_nonneg (by grind only) (by grind only))
      (Real.mul_nonneg (by grind only) (by grind only))
  have positive := Real.mul_pos (dist_pos apart) (dist_pos apart)
  simp only [Circle.inter, circle, ← dist_mul_self O Q, ← dist_mul_self O A,
    ← dist_mul_self Q B] at h ⊢
  have span := Routine.coordinates.distance (A := O) (B := Q)
  clear far first second
  generalize dist O Q = d, dist O A = r, dist Q B = s at *
  have ahead := Real.div_mul_cancel (d * d + r * r - s * s) (b := 2 * (d * d)) (by grind only)
  have share := Real.div_mul_cancel (r * r) (Real.ne_of_gt positive)
  generalize (d * d + r * r - s * s) / (2 * (d * d)) = a, r * r / (d * d) = k at *
  have room : 0 ≤ k - a * a := Classical.byContradiction fun short => by
    have := Real.mul_pos (Real.mul_pos positive positive) (show 0 < a * a - k by grind only)
    have : (r + s - d) * (d + s - r) * ((d + r - s) * (d + r + s)) =
        -4 * (d * d * (d * d) * (a * a - k)) := by clear heron this short positive h span; grobner
    grind only
  have aside := Real.sqrt_mul_sqrt room
  generalize √(k - a * a) = b at *
  subst h
  clear heron positive room
  constructor <;> vec_ring

theorem construction.on_first_circle (h : X = Circle.inter (circle O A) (circle Q B)) (apart : O ≠ Q)
    (far : dist O Q ≤ dist O A + dist Q B) (first : dist O A ≤ dist O Q + dist Q B)
    (second : dist Q B ≤ dist O Q + dist O A) : dist O X = dist O A :=
  Vec.norm_eq_iff.2 (on_both h apart far first second).1

theorem construction.on_second_circle (h : X = Circle.inter (circle O A) (circle Q B))
    (apart : O ≠ Q) (far : dist O Q ≤ dist O A + dist Q B) (first : dist O A ≤ dist O Q + dist Q B)
    (second : dist Q B ≤ dist O Q + dist O A) : dist Q X = dist Q B :=
  Vec.norm_eq_iff.2 (on_both h apart far first second).2

end Geoint.Unfold

import Geoint.Lemmas.Chords
import Geoint.Rules.Triangles.Isosceles

/-! # Chords: their bisectors and their lengths -/

namespace Geoint.Theorem
open Trilateral Chords
variable {S : Type} [Space S] {A B C D M O : S}

/-- The angle in a semicircle is right.
Also named `angle_in_semicircle`, `semicircle`, `hypotenuse_median_converse`. -/
theorem thales (m : Midpoint O A B) (h : dist O C = dist O A) (ca : C ≠ A) (cb : C ≠ B) :
    line C A ⟂ line C B := by
  refine ⟨ca, cb, show vec C A ⬝ vec C B = 0 from ?_⟩
  have c := equidistant.1 h.symm
  rw [vec_rev C A, vec_from A C B, midpoint_iff.1 m]
  dot_expand at c ⊢; grobner

/-- The line from the centre to the midpoint of a chord is perpendicular to it, and conversely.
Also named `chord_midpoint`, `perpendicular_chord`. -/
theorem chord_bisector (m : Midpoint M A B) (h : dist O A = dist O B) (om : O ≠ M) (ab : A ≠ B) :
    line O M ⟂ line A B :=
  isosceles_median m h om ab

theorem chord_bisector.converse (p : line O M ⟂ line A B) (m : Collinear A M B)
    (h : dist O A = dist O B) : Midpoint M A B :=
  isosceles_median.of_altitude p m h

/-- Equal chords face equal angles at the centre, and conversely. -/
theorem equal_chords (b : dist O A = dist O B) (c : dist O A = dist O C) (d : dist O A = dist O D)
    (h : dist A B = dist C D) : ∠ A O B = ∠ C O D := by
  have sides := two_mul_dot O A B
  have sides' := two_mul_dot O C D
  exact angle_eq_of_dot c (b.symm.trans d) (by grobner)

theorem equal_chords.converse (b : dist O A = dist O B) (c : dist O A = dist O C)
    (d : dist O A = dist O D) (h : ∠ A O B = ∠ C O D) : dist A B = dist C D := by
  rw [dist_comm A B, dist_comm C D]
  apply Real.eq_of_mul_self_eq (dist_nonneg ..) (dist_nonneg ..)
  rw [cosines A O B, cosines C O D, h, dist_comm A O, dist_comm C O, ← b, ← c, ← d]

private theorem chord_by_sine (b : dist O A = dist O B) (c : dist O A = dist O C)
    (abc : Triangle A B C) (flat : Coplanar A B C O) : dist B C = 2 * dist O A * sin (∠ B A C) := by
  have ⟨s, t, e⟩ := Vec.exists_combination abc flat
  have squares : (vec B C ⬝ vec B C) * (vec A B ⬝ vec A B) * (vec A C ⬝ vec A C) =
      4 * (vec A O ⬝ vec A O) * ((vec A B ⨯ vec A C) ⬝ (vec A B ⨯ vec A C)) := by
    rw [equidistant, e] at b c
    rw [Vec.lagrange, vec_from A B C, e]
    dot_expand at b c ⊢; grobner
  have arms := Real.mul_pos (dist_pos (ne₁₂ abc)) (dist_pos (ne₁₃ abc))
  have product : dist B C * (dist A B * dist A C) = 2 * (dist A O * (vec A B ⨯ vec A C).norm) := by
    apply Real.eq_of_mul_self_eq (Real.mul_nonneg (dist_nonneg ..) (Real.le_of_lt arms))
      (Real.mul_nonneg (by grind only) (Real.mul_nonneg (dist_nonneg ..) (Vec.norm_nonneg _)))
    simp only [← Vec.norm_mul_self, ← dist_eq_norm] at squares
    clear b c; grobner
  apply Real.mul_right_cancel (Real.ne_of_gt arms)
  rw [product, ← Vec.sin_angle, dist_comm A O, angleAt, dist_eq_norm A B, dist_eq_norm A C]
  clear squares product b c; grobner

section Plane
variable {A B C D O P : Point}

/-- The power of a point.
Also named `intersecting_chords`, `intersecting_secants`, `tangent_secant`, `power_of_a_point`. -/
theorem power_of_point (h : Concyclic A B C D) (p : Collinear P A B) (q : Collinear P C D)
    (ab : A ≠ B) (cd : C ≠ D) : dist P A * dist P B = dist P C * dist P D := by
  have ⟨O, b, c, d⟩ := centre h
  rw [power b p ab, power (c.symm.trans d) q cd, c]

/-- A chord is the diameter times the sine of an angle that it faces.
Also named `extended_law_of_sines`. -/
theorem circumradius (b : dist O A = dist O B) (c : dist O A = dist O C) (abc : Triangle A B C) :
    dist B C = 2 * dist O A * sin (∠ B A C) :=
  chord_by_sine b c abc (Point.triple_eq_zero A O A B A C)

theorem circumradius.in_space {A B C O : S} (b : dist O A = dist O B) (c : dist O A = dist O C)
    (abc : Triangle A B C) (flat : Coplanar A B C O) : dist B C = 2 * dist O A * sin (∠ B A C) :=
  chord_by_sine b c abc flat

/-- Inverting about `A` takes `B`, `C` and `D` onto a line, and this is the part from `C` to `D`. -/
private theorem inverted {s t : ℝ} (b : dist O A = dist O B) (c : dist O A = dist O C)
    (d : dist O A = dist O D) (hs : 0 < s) (e : vec A C = s • vec A B + t • vec A D) :
    dist C D * dist A C = s * (dist A B * dist B D) := by
  apply Real.eq_of_mul_self_eq (Real.mul_nonneg (dist_nonneg ..) (dist_nonneg ..))
    (Real.mul_nonneg (Real.le_of_lt hs) (Real.mul_nonneg (dist_nonneg ..) (dist_nonneg ..)))
  have squares : (vec C D ⬝ vec C D) * (vec A C ⬝ vec A C) =
      s * s * (vec A B ⬝ vec A B) * (vec B D ⬝ vec B D) := by
    rw [equidistant] at b c d
    rw [vec_from A C D, vec_from A B D]
    rw [e] at c ⊢
    dot_expand at b c d ⊢; grobner
  simp only [← dist_mul_self] at squares
  clear b c d; grobner

/-- Ptolemy's theorem. -/
theorem ptolemy (h : Concyclic A B C D) (convex : Convex A B C D) :
    dist A C * dist B D = dist A B * dist C D + dist B C * dist A D := by
  have ⟨O, b, c, d⟩ := centre h
  have ⟨(abd : Triangle A B D), s, t, ht, (e : vec A C = s • vec A B + t • vec A D)⟩ :=
    Symmetry.same_side.points convex.1
  have ⟨_, t', s', hs, (f : vec A C = t' • vec A D + s' • vec A B)⟩ :=
    Symmetry.same_side.ends convex.2.2.2
  obtain ⟨rfl, rfl⟩ := Vec.coefficients_unique abd (e.symm.trans (f.trans (Vec.add_comm ..)))
  have cd := inverted b c d hs e
  have cb := inverted d c b ht f
  have diagonal : vec A C ⬝ vec A C = s * (vec A B ⬝ vec A B) + t * (vec A D ⬝ vec A D) := by
    rw [equidistant.1 b, equidistant.1 c, equidistant.1 d, e, Vec.dot_add, Vec.dot_smul,
      Vec.dot_smul]
    clear cd cb; grobner
  simp only [← dist_mul_self] at diagonal
  rw [dist_comm C B, dist_comm D B] at cb
  apply Real.mul_left_cancel (dist_ne_zero (ne₁₃ (Side.triangle.of_convex convex)))
  clear b c d; grobner

end Plane
end Geoint.Theorem

import Geoint.Lemmas.Chords
import Geoint.Lemmas.Directed.Polar

/-! # Circles, in directed angles -/

namespace Geoint

namespace Directed
open Planar Trilateral

section
variable {O Q A B C D E P : Point}

private theorem chord_identity (O A B C D : Point) :
    spread A C B * (vec D A ⬝ vec D B) - (vec C A ⬝ vec C B) * spread A D B =
      spread A B C * (2 * (vec A O ⬝ vec A D) - vec A D ⬝ vec A D) +
      spread A D B * (2 * (vec A O ⬝ vec A C) - vec A C ⬝ vec A C) +
      spread A C D * (2 * (vec A O ⬝ vec A B) - vec A B ⬝ vec A B) := by
  rw [projections B A D, projections B A C]
  wedge_ring

/-- The circle `ABC` is where `AB` is seen under an angle with the same cotangent as from `C`. -/
private theorem on_circle_iff (b : dist O A = dist O B) (c : dist O A = dist O C)
    (abc : Triangle A B C) : dist O A = dist O D ↔
      spread A C B * (vec D A ⬝ vec D B) = (vec C A ⬝ vec C B) * spread A D B := by
  have key := chord_identity O A B C D
  rw [Chords.equidistant.1 b, Chords.equidistant.1 c] at key
  rw [Chords.equidistant]
  exact ⟨fun _ => by grobner, fun _ => Real.mul_left_cancel (spread_ne_zero abc) (by grobner)⟩

private theorem cotangents (h : Concyclic A B C D) :
    spread A C B * (vec D A ⬝ vec D B) = (vec C A ⬝ vec C B) * spread A D B := by
  have ⟨O, b, c, d⟩ := Chords.centre h
  have key := chord_identity O A B C D
  rw [Chords.equidistant.1 b, Chords.equidistant.1 c, Chords.equidistant.1 d] at key
  grobner

private theorem radius_identity (O A B C : Point) : (vec A O ⬝ vec A B) * (vec C B ⬝ vec C A) -
    wedge (vec A O) (vec A B) * wedge (vec C B) (vec C A) =
      (vec A O ⬝ vec A B) * (vec A C ⬝ vec A C) - (vec A O ⬝ vec A C) * (vec A B ⬝ vec A B) := by
  rw [Vec.dot_comm (vec C B), projections B A C, ← spread, ← spread, spread_turn A C B]
  wedge_ring

private theorem complement_iff (b : dist O A = dist O B) (abc : Triangle A B C) :
    ∡ O A B + ∡ B C A ≡ 90° ↔ dist O A = dist O C := by
  have ao : A ≠ O := fun e => ne₁₂ abc (dist_eq_zero.1 (by subst e; rw [← b, dist_self]))
  rw [((polar_lines ao (ne₁₂ abc)).add (polar_lines (ne₂₃ abc).symm (ne₁₃ abc).symm)).congruous
    .right, radius_identity, Chords.equidistant]
  rw [Chords.equidistant] at b
  exact ⟨fun _ => Real.mul_left_cancel (square_ne_zero (ne₁₂ abc)) (by grobner),
    fun _ => by grobner⟩

/-- The line through two centres is perpendicular to a common chord. -/
private theorem centres (o : dist O A = dist O B) (q : dist Q A = dist Q B) :
    vec O Q ⬝ vec A B = 0 := by
  rw [Chords.equidistant] at o q
  rw [vec_from A O Q, Vec.sub_dot]; grobner

/-- The law of sines, squared. -/
private theorem chord_square (a : dist O C = dist O A) (b : dist O C = dist O B) :
    (vec A B ⬝ vec A B) * ((vec C A ⬝ vec C A) * (vec C B ⬝ vec C B)) =
      4 * (dist O C * dist O C) * (wedge (vec C A) (vec C B) * wedge (vec C A) (vec C B)) := by
  have key : (vec C O ⬝ vec C O) * (wedge (vec C A) (vec C B) * wedge (vec C A) (vec C B)) =
      (vec C O ⬝ vec C A) ^ 2 * (vec C B ⬝ vec C B) +
      (vec C O ⬝ vec C B) ^ 2 * (vec C A ⬝ vec C A) -
      2 * (vec C O ⬝ vec C A) * (vec C O ⬝ vec C B) * (vec C A ⬝ vec C B) := by
    clear a b; wedge_ring
  have side : vec A B ⬝ vec A B =
      vec C A ⬝ vec C A + vec C B ⬝ vec C B - 2 * (vec C A ⬝ vec C B) := by clear key; vec_ring
  rw [Chords.equidistant] at a b
  rw [dist_comm O C, dist_mul_self, side]; clear side; grobner

/-- A chord is the diameter times the sine of the angle on it. -/
private theorem chord_sine (a : dist O C = dist O A) (b : dist O C = dist O B) (ca : C ≠ A)
    (cb : C ≠ B) : vec A B ⬝ vec A B = 4 * (dist O C * dist O C) * sin (∡ A C B) ^ 2 := by
  have ⟨k, hk, c, s⟩ := polar_lines ca cb
  have arms : (vec C A ⬝ vec C A) * (vec C B ⬝ vec C B) = (vec C A ⬝ vec C B) ^ 2 +
      wedge (vec C A) (vec C B) ^ 2 := by clear c s; wedge_ring
  have key := chord_square a b
  rw [arms, c, s] at key
  have := Real.on_circle (∡ A C B)
  exact Real.mul_left_cancel (Real.mul_ne_zero hk hk) (by clear arms c s a b hk; grobner)

private theorem sine_squares {x y : ℝ} (h : x ≡ y) : sin x ^ 2 = sin y ^ 2 := by
  rw [Congruous, Real.sin_sub] at h
  have := Real.on_circle x
  have := Real.on_circle y
  grobner

private theorem equal_chords (d : Concyclic A B C D) (e : Concyclic A B C E)
    (h : ∡ A C B ≡ ∡ D C E) (abc : Triangle A B C) (dce : Triangle D C E) :
    dist A B = dist D E := by
  have ⟨O, b, c, d⟩ := Chords.centre d
  have e := (on_circle_iff b c abc).2 (cotangents e)
  rw [dist_eq_iff, chord_sine c.symm (c.symm.trans b) (ne₁₃ abc).symm (ne₂₃ abc).symm,
    chord_sine (c.symm.trans d) (c.symm.trans e) (ne₁₂ dce).symm (ne₂₃ dce), sine_squares h]

/-- How much the powers of `P` in two circles through `A` differ. -/
private theorem powers (O Q A P : Point) : 2 * (vec O Q ⬝ vec A P) =
    dist O P * dist O P - dist O A * dist O A - (dist Q P * dist Q P - dist Q A * dist Q A) := by
  simp only [dist_mul_self]; vec_ring

/-- A point of the common chord of two circles has one power in both. -/
private theorem equal_powers (o : dist O A = dist O B) (q : dist Q A = dist Q B) (ab : A ≠ B)
    (on : Collinear A B P) :
    dist O P * dist O P - dist O A * dist O A = dist Q P * dist Q P - dist Q A * dist Q A := by
  have ⟨t, e⟩ := Flat.multiple_of_collinear ab on
  have key := powers O Q A P
  rw [e, Vec.dot_smul, centres o q] at key; grobner

/-- Only zero is perpendicular to two directions of the plane. -/
private theorem same_centre (h : vec A B ⨯ vec C D ≠ 0) (ab : vec O Q ⬝ vec A B = 0)
    (cd : vec O Q ⬝ vec C D = 0) : O = Q :=
  vec_eq_zero.1 (Vec.eq_zero_of_dot_eq_zero h (Point.triple_eq_zero ..) ab cd)

end

/-- A chord is seen under one directed angle from every other point of its circle.
Pattern: `chord`. -/
theorem same_chord {A B C D : Point} : Concyclic A B C D → C ≠ A → C ≠ B → D ≠ A → D ≠ B →
    ∡ A C B ≡ ∡ A D B :=
  fun h ca cb da db => (angles_iff ca.symm cb da.symm db).2 (cotangents h)

/-- Points that see a segment under one directed angle lie on a circle with its ends.
Pattern: `chord`. -/
theorem same_chord_converse {A B C D : Point} : ∡ A C B ≡ ∡ A D B → Triangle A B C → D ≠ A →
    D ≠ B → Concyclic A B C D := by
  intro h abc da db
  have ⟨O, b, c⟩ := Chords.exists_centre abc
  rw [angles_iff (ne₁₃ abc) (ne₂₃ abc).symm da.symm db] at h
  exact Chords.concyclic (ne₁₂ abc) b c ((on_circle_iff b c abc).2 h)

/-- The angle between a radius and a chord is the complement of the angle on that chord.
Pattern: `radii`. -/
theorem radius_and_chord {O A B C : Point} : dist O A = dist O B → dist O A = dist O C →
    Triangle A B C → ∡ O A B + ∡ B C A ≡ 90° := fun b c abc => (complement_iff b abc).2 c

/-- A point from which a chord is seen under the complement of its angle with a radius lies on the
circle. Pattern: `radii`. -/
theorem radius_and_chord_converse {O A B C : Point} : dist O A = dist O B →
    ∡ O A B + ∡ B C A ≡ 90° → Triangle A B C → dist O A = dist O C :=
  fun b h abc => (complement_iff b abc).1 h

/-- Four points at one distance from a fifth lie on a circle. Pattern: `two_chords`. -/
theorem equal_radii {O A B C D : Point} : dist O A = dist O B → dist O A = dist O C →
    dist O A = dist O D → O ≠ A → Concyclic A B C D :=
  fun b c d oa => ⟨circle O A, ⟨oa, rfl⟩, ⟨oa, b.symm⟩, ⟨oa, c.symm⟩, ⟨oa, d.symm⟩⟩

/-- The perpendicular bisectors of two chords meet at the centre. Pattern: `two_chords`. -/
theorem centre_of_chords {O A B C D : Point} : Concyclic A B C D → dist O A = dist O B →
    dist O C = dist O D → A ≠ B → C ≠ D → ¬ line A B ∥ line C D → dist O A = dist O C := by
  intro h first second ab cd crossing
  have ⟨Q, b, c, d⟩ := Chords.centre h
  rwa [same_centre (fun e => crossing ⟨ab, cd, e⟩) (centres first b)
    (centres second (c.symm.trans d))]

/-- Chords that are seen under equal or opposite directed angles are equal.
Pattern: `equal_chords`. -/
theorem chords_of_equal_angles {A B C D E : Point} : Concyclic A B C D → Concyclic A B C E →
    ∡ A C B ≡ ∡ D C E → Triangle A B C → Triangle D C E → dist A B = dist D E :=
  equal_chords

/-- Pattern: `equal_chords`. -/
theorem chords_of_equal_angles.reversed {A B C D E : Point} : Concyclic A B C D →
    Concyclic A B C E → ∡ A C B ≡ ∡ E C D → Triangle A B C → Triangle D C E →
    dist A B = dist D E :=
  fun d e h abc dce => dist_comm E D ▸ equal_chords e d h abc (swap (turn dce))

/-- The common chords of three circles meet in one point. Also named `radical_axes`.
Pattern: `radical_centre`. -/
theorem radical_centre {A B C D E F P : Point} : Concyclic A B C D → Concyclic A B E F →
    Concyclic C D E F → Collinear A B P → Collinear C D P → A ≠ B → C ≠ D → E ≠ F →
    ¬ Concyclic A B C E → Collinear E F P := by
  intro abcd abef cdef abp cdp ab cd _ distinct
  have ⟨O, ob, oc, od⟩ := Chords.centre abcd
  have ⟨Q, qb, qe, qf⟩ := Chords.centre abef
  have ⟨R, rd, re, rf⟩ := Chords.centre cdef
  have first := equal_powers ob qb ab abp
  have second := equal_powers (oc.symm.trans od) rd cd cdp
  have third : vec Q R ⬝ vec E P = 0 := by have := powers Q R E P; grobner
  refine Classical.byContradiction fun efp => distinct ?_
  obtain rfl := same_centre efp (centres (qe.symm.trans qf) (re.symm.trans rf)) third
  exact Chords.concyclic ab qb (qe.trans re.symm) qe

end Directed
end Geoint

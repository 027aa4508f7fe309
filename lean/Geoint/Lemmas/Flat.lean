import Geoint.Rules.Symmetry.Shapes

/-! # Points of a line or a plane, as combinations of the points that name it -/

namespace Geoint.Flat
variable {S : Type} [Space S] {A B C D M P X Y : S} {s t : ℝ}

theorem ne_of_triangle (h : Triangle A B C) : A ≠ B :=
  ne_of_vec_ne_zero (Vec.left_ne_zero_of_cross h)

theorem multiple_of_collinear (ab : A ≠ B) (h : Collinear A B X) : ∃ t : ℝ, vec A X = t • vec A B :=
  Vec.exists_smul_of_cross_eq_zero (vec_ne_zero ab) h

theorem collinear_of_multiple (e : vec A X = t • vec A B) : Collinear A B X := by
  rw [Collinear, e, Vec.cross_smul, Vec.cross_self, Vec.smul_zero]

theorem coplanar_of_combination (e : vec A X = s • vec A B + t • vec A C) : Coplanar A B C X := by
  rw [Coplanar, e, Vec.add_dot, Vec.smul_dot, Vec.smul_dot, Vec.dot_cross_left, Vec.dot_cross_right]
  grobner

/-- A multiple that joins two different points is not zero. -/
theorem factor_ne_zero {v : Vec} (ab : A ≠ B) (e : vec A B = t • v) : t ≠ 0 :=
  fun zero => vec_ne_zero ab (by rw [e, zero, Vec.zero_smul])

/-- The directions of parallel lines are multiples of each other. -/
theorem multiple_of_parallel (h : Line.Parallel (line A B) (line C D)) :
    ∃ t : ℝ, t ≠ 0 ∧ vec C D = t • vec A B :=
  have ⟨t, e⟩ := Vec.exists_smul_of_cross_eq_zero (vec_ne_zero h.1) h.2.2
  ⟨t, factor_ne_zero h.2.1 e, e⟩

/-- Two points of a line differ by a vector along it. -/
theorem chord_parallel (x : Collinear A B X) (y : Collinear A B Y) : vec A B ⨯ vec X Y = 0 := by
  rw [vec_from A X Y, Vec.cross_sub, x, y, Vec.sub_self]

/-- A point of the plane `ABC` spans with `AB` a multiple of the plane's normal. -/
theorem normal_of_combination (e : vec A X = s • vec A B + t • vec A C) :
    vec A B ⨯ vec A X = t • (vec A B ⨯ vec A C) := by
  rw [e, Vec.cross_add, Vec.cross_smul, Vec.cross_self, Vec.smul_zero, Vec.zero_add, Vec.cross_smul]

theorem normal_of_coplanar (abc : Triangle A B C) (h : Coplanar A B C X) :
    ∃ t : ℝ, vec A B ⨯ vec A X = t • (vec A B ⨯ vec A C) :=
  have ⟨_, t, e⟩ := Vec.exists_combination abc h
  ⟨t, normal_of_combination e⟩

theorem whole_of_midpoint (h : Midpoint M A B) : vec A B = (2 : ℝ) • vec A M := by
  rw [← vec_add A M B, ← h]; vec_ring

/-- Two lines through one point lie in one plane. -/
theorem coplanar_of_crossing (ab : Collinear A B X) (cd : Collinear C D X) : Coplanar A B C D := by
  have key (a b c d : Vec) :
      (d - a) ⬝ ((b - a) ⨯ (c - a)) = (d - c) ⬝ (a ⨯ b) + (b - a) ⬝ (c ⨯ d) := by vec_ring
  rw [Coplanar, vec_from X A D, vec_from X A B, vec_from X A C, key,
    Symmetry.collinear.turn (Symmetry.collinear.turn ab),
    Symmetry.collinear.turn (Symmetry.collinear.turn cd), Vec.dot_zero, Vec.dot_zero]
  grobner

/-- The foot on a plane lies in the plane. -/
theorem foot_coplanar (P A B C : S) : Coplanar A B C (Plane.foot P (plane A B C)) :=
  coplanar_of_combination ((vec_shift ..).trans (congrArg (· + _) (vec_shift_self ..)))

/-- The way from a point to its foot is at right angles to the plane. -/
theorem foot_normal (P : S) (abc : Triangle A B C) :
    vec P (Plane.foot P (plane A B C)) ⬝ vec A B = 0 ∧
      vec P (Plane.foot P (plane A B C)) ⬝ vec A C = 0 := by
  have e := Vec.eq_smul_of_smul_eq (Vec.dot_self_ne_zero abc)
    (Vec.plane_expansion (vec A B) (vec A C) (vec A P))
  have key (w : Vec) (h : w ⬝ (vec A B ⨯ vec A C) = 0) :
      vec P (Plane.foot P (plane A B C)) ⬝ w = 0 := by
    have e := congrArg (· ⬝ w) e
    rw [Vec.dot_comm] at h
    simp only [Vec.smul_dot, Vec.add_dot, h] at e
    simp only [Plane.foot, plane, Plane.normal, vec_shift, vec_rev P A, Vec.add_dot, Vec.neg_dot,
      Vec.smul_dot, e]
    clear e; grobner
  exact ⟨key _ (Vec.dot_cross_left ..), key _ (Vec.dot_cross_right ..)⟩

/-- The diagonals of a convex quadrilateral span its plane. -/
theorem convex_diagonals (h : Convex A B C D) :
    ∃ k : ℝ, k ≠ 0 ∧ vec A C ⨯ vec B D = k • (vec A B ⨯ vec A C) := by
  have ⟨(abc : Triangle A B C), s, t, ht, (d : vec A D = s • vec A B + t • vec A C)⟩ := h.1
  have ⟨_, p, q, hq, (a : vec B A = p • vec B C + q • vec B D)⟩ := h.2.1
  rw [vec_rev B A, vec_from A B C, vec_from A B D, d] at a
  rw [vec_from A B D, d]
  have e : (1 - p + q * (s - 1)) • vec A B + (p + q * t) • vec A C = 0 := by
    generalize vec A B = u, vec A C = v at a
    vec_ring [a]
  have := Vec.independent abc e
  have := Real.mul_pos hq ht
  refine ⟨1 - s, by grind only, ?_⟩
  generalize vec A B = u, vec A C = v
  vec_ring

end Geoint.Flat

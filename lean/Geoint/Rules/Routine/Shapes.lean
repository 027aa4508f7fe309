import Geoint.Lemmas.Orientation.Turn

/-! # Routine reasoning about shapes: definitions, chains of triangles, areas and circles -/

namespace Geoint.Routine
open Orientation
variable {S : Type} [Space S] {A B C D E F P X Y Z : S}

/-! ## Quadrilaterals -/

/-- A parallelogram has both pairs of opposite sides parallel. -/
theorem parallelogram_definition : line A B ∥ line D C → line A D ∥ line B C → Triangle A B C →
    Parallelogram A B C D := by
  intro ⟨a, _, h⟩ ⟨_, b, k⟩ n
  have ⟨s, (e : vec D C = s • vec A B)⟩ := Vec.exists_smul_of_cross_eq_zero (vec_ne_zero a) h
  have ⟨t, (f : vec A D = t • vec B C)⟩ :=
    Vec.exists_smul_of_cross_eq_zero (vec_ne_zero b) (Vec.cross_eq_zero_comm.1 k)
  have ⟨_, one⟩ := Vec.coefficients_unique (u := vec B C) (v := vec A B) (s := t) (t := s) (s' := 1)
    (t' := 1) (by rw [vec_rev A B, Vec.cross_neg]; exact Vec.neg_ne_zero (triangle_rotate n))
    (by rw [← e, ← f]; vec_ring)
  exact ⟨n, by rw [e, one, Vec.one_smul]⟩

/-- A rectangle is a parallelogram with a right angle. -/
theorem rectangle_definition : Parallelogram A B C D → line B A ⟂ line B C → Rectangle A B C D :=
  fun h k => ⟨h, k.2.2⟩

/-- A rhombus is a parallelogram with equal adjacent sides. -/
theorem rhombus_definition : Parallelogram A B C D → dist A B = dist B C → Rhombus A B C D :=
  And.intro

/-- A square is both a rectangle and a rhombus. -/
theorem square_definition : Rectangle A B C D → Rhombus A B C D → Square A B C D :=
  fun h k => ⟨h, k.2⟩

/-! ## Triangles -/

/-- Triangles congruent or similar to a third. -/
theorem triangle_chain.congruent : △ A B C ≅ △ D E F → △ D E F ≅ △ X Y Z → △ A B C ≅ △ X Y Z
  | ⟨n, a, b, c⟩, ⟨_, d, e, f⟩ => ⟨n, a.trans d, b.trans e, c.trans f⟩

theorem triangle_chain.similar : △ A B C ∼ △ D E F → △ D E F ∼ △ X Y Z → △ A B C ∼ △ X Y Z
  | ⟨n, k, hk, _, _, _⟩, ⟨_, l, hl, _, _, _⟩ =>
    ⟨n, l * k, Real.mul_pos hl hk, by grobner, by grobner, by grobner⟩

theorem triangle_chain.congruent_similar : △ A B C ≅ △ D E F → △ A B C ∼ △ D E F
  | ⟨n, _, _, _⟩ => ⟨n, 1, by grind only, by grobner, by grobner, by grobner⟩

/-! ## Areas -/

private theorem halves_add {u v w : Vec} (h : Alike u v) (e : w = u + v) :
    w.norm / 2 = u.norm / 2 + v.norm / 2 := by
  rw [e, h.norm_add]; grind only

private theorem halves_split {t : ℝ} {u v w : Vec} (t0 : 0 < t) (t1 : t < 1) (e : u = t • w)
    (f : v = (1 - t) • w) : w.norm / 2 = u.norm / 2 + v.norm / 2 := by
  rw [e, f, Vec.norm_smul_of_nonneg (Real.le_of_lt t0), Vec.norm_smul_of_nonneg (by grind only)]
  grind only

/-- The parts of a region add up to the whole. -/
theorem area_addition : Between B D C → area A B C = area A B D + area A D C := by
  intro ⟨_, t, t0, t1, e⟩
  apply halves_split t0 t1 <;> rw [← vec_add A B D, e] <;> vec_ring

theorem area_addition.quadrilateral : OppositeSides B D (line A C) →
    area A B C D = area A B C + area A C D := fun h =>
  halves_add (opposite_sides_iff.1 h).flip (by vec_ring)

theorem area_addition.inner_point : SameSide P C (line A B) → SameSide P A (line B C) →
    SameSide P B (line C A) → area A B C = area P A B + area P B C + area P C A := by
  intro ab bc ca
  have ab := (same_side_iff.1 ab).symm.rotate_right.rotate_right
  have bc := (same_side_iff.1 bc).symm.rotate_right.rotate_right.rotate_left.rotate_left
  have ca := (same_side_iff.1 ca).symm.rotate_right.rotate_right.rotate_left
  rw [triangleArea, halves_add ((ab.add bc).symm.trans ca) (w := vec A B ⨯ vec A C) (by vec_ring),
    halves_add (ab.symm.trans bc) rfl]
  rfl

theorem area_addition.cut_corner : Between A D B → Between A E C →
    area A B C = area A D E + area D B C E := by
  intro ⟨_, s, s0, s1, e⟩ ⟨_, t, t0, t1, f⟩
  have := (Real.mul_lt_mul_left s0).2 t1
  apply halves_split (Real.mul_pos s0 t0) (by grind only)
  · rw [e, f, Vec.smul_cross, Vec.cross_smul, Vec.smul_smul]
  · rw [vec_from A D C, vec_from A B E, e, f]
    generalize vec A B = u, vec A C = v
    vec_ring

theorem area_addition.cut_side : Convex A B C D → Between A E B →
    area A B C D = area A E D + area E B C D := by
  intro h ⟨_, t, t0, t1, e⟩
  have ⟨c, _, a⟩ := convex_iff.1 h
  have corner : Alike (turn A B C) (turn A E D) := by
    rw [turn.eq_1 A E D, e, Vec.smul_cross]; exact a.rotate_right.smul t0
  have rest : Alike (turn A B C) (vec E C ⨯ vec B D) := by
    rw [show vec E C ⨯ vec B D = (1 - t) • turn D A B + turn B C D by
      rw [vec_from A E C, e]; vec_ring]
    exact (a.smul (by grind only)).add c
  apply halves_add (corner.symm.trans rest)
  rw [turn, vec_from A E C, e]; vec_ring

/-- Congruent triangles have equal areas. -/
theorem congruent_areas : △ A B C ≅ △ D E F → area A B C = area D E F := by
  intro ⟨_, ab, bc, ca⟩
  rw [dist_comm C A, dist_comm F D] at ca
  have dot : vec A B ⬝ vec A C = vec D E ⬝ vec D F := Real.mul_left_cancel (c := 2) (by grind only)
    (by rw [two_mul_dot, two_mul_dot, ab, bc, ca])
  refine congrArg (· / (2 : ℝ)) (Vec.norm_eq_iff.2 ?_)
  rw [Vec.lagrange, Vec.lagrange, dot, dist_eq_iff.1 ab, dist_eq_iff.1 ca]

theorem congruent_areas.half_parallelogram : Parallelogram A B C D →
    area A B C D = 2 * area A B C := by
  intro ⟨_, h⟩
  have e : vec A C ⨯ vec B D = (2 : ℝ) • (vec A B ⨯ vec A C) := by
    rw [← vec_add B C D, vec_rev C D, ← h]; vec_ring
  rw [quadrilateralArea, triangleArea, e, Vec.norm_smul_of_nonneg (by grind only)]
  grind only

/-! ## Circles -/

section Plane
variable {A B C D E O R T : Point}

/-- Points equally far from a centre lie on one circle. -/
theorem one_circle : dist O A = dist O B → dist O A = dist O C → dist O A = dist O D → O ≠ A →
    Concyclic A B C D :=
  fun b c d h => ⟨circle O A, ⟨h, rfl⟩, ⟨h, b.symm⟩, ⟨h, c.symm⟩, ⟨h, d.symm⟩⟩

/-- A chord that two circles share is perpendicular to the line of their centres. -/
private theorem common_chord {c k : Circle} (a : OnCircle A c) (b : OnCircle B c)
    (a' : OnCircle A k) (b' : OnCircle B k) : vec c.centre k.centre ⬝ vec A B = 0 := by
  have h := dist_eq_iff.1 (a.2.trans b.2.symm)
  have h' := dist_eq_iff.1 (a'.2.trans b'.2.symm)
  generalize c.centre = O, k.centre = T at h h' ⊢
  have e : 2 * (vec O T ⬝ vec A B) =
      vec O B ⬝ vec O B - vec O A ⬝ vec O A + (vec T A ⬝ vec T A - vec T B ⬝ vec T B) := by
    clear h h'; vec_ring
  grind only

theorem one_circle.chain : Concyclic A B C D → Concyclic A B C E → Triangle A B C →
    Concyclic A B D E := by
  intro ⟨k, a, b, c, d⟩ ⟨l, a', b', c', e⟩ n
  have centre : k.centre = l.centre := vec_eq_zero.1 (Vec.eq_zero_of_dot_eq_zero n
    (Point.triple_eq_zero ..) (common_chord a b a' b') (common_chord a c a' c'))
  exact ⟨k, a, b, d, a.1, by rw [← a.2, centre, e.2, a'.2]⟩

theorem one_circle.renamed : Tangent (line A B) (circle O R) → dist O R = dist O T →
    Tangent (line A B) (circle O T) := by
  intro ⟨X, l, c, unique⟩ h
  have n : O ≠ T := fun e => dist_ne_zero (A := O) (B := R) c.1 (h.trans (dist_eq_zero.2 e))
  exact ⟨X, l, ⟨n, c.2.trans h⟩, fun Y hl hc => unique Y hl ⟨c.1, hc.2.trans h.symm⟩⟩

theorem one_circle.same_tangent : Tangent (line A B) (circle O R) → Collinear A B C → A ≠ C →
    Tangent (line A C) (circle O R)
  | ⟨X, ⟨b, l⟩, c, unique⟩, h, n =>
    ⟨X, ⟨n, Vec.cross_eq_zero_trans (vec_ne_zero b) (collinear_flip h) l⟩, c,
      fun Y hl => unique Y ⟨b, Vec.cross_eq_zero_trans (vec_ne_zero n) h hl.2⟩⟩

end Plane

end Geoint.Routine

import Geoint.Lemmas.Orientation.Position
import Geoint.Lemmas.Orientation.Rays

/-! # Sides of a line, convex quadrilaterals, and sides of a plane -/

namespace Geoint.Side
open Orientation
variable {S : Type} [Space S] {A B C D M O P Q X : S} {d : ℝ}

/-! ## The same side of a line -/

private theorem same_side_of_position {t : ℝ} (n : Triangle A B P) (ht : 0 < t)
    (e : vec A Q = t • vec A P) : SameSide P Q (line A B) :=
  ⟨n, 0, t, ht, by rw [Vec.zero_smul, Vec.zero_add]; exact e⟩

/-- Naming a line by another point scales every turn with it by one factor. -/
private theorem renamed_line {t : ℝ} (c : Collinear A B C) (n : A ≠ B) (h : Triangle A C P)
    (e : ∃ s : ℝ, vec A Q = s • vec A C + t • vec A P) :
    Triangle A B P ∧ ∃ s : ℝ, vec A Q = s • vec A B + t • vec A P := by
  have ⟨r, f⟩ := Vec.exists_smul_of_cross_eq_zero (vec_ne_zero n) c
  have ⟨s, e⟩ := e
  exact ⟨fun k => h (by rw [Collinear, f, Vec.smul_cross, k, Vec.smul_zero]), s * r,
    by rw [e, f, Vec.smul_smul]⟩

theorem same_side.itself : Triangle A B P → SameSide P P (line A B) :=
  fun n => same_side_iff.2 (.refl n)

theorem same_side.ray : Between A P Q → Triangle A B P → SameSide P Q (line A B) := fun h n =>
  have ⟨_, _, _, e⟩ := between_iff_beyond.1 h
  same_side_of_position n (by grind only) e

theorem same_side.of_convex : Convex A B C D → SameSide C D (line A B) := And.left

theorem same_side.of_parallel : line P Q ∥ line A B → Triangle A B P → SameSide P Q (line A B) := by
  intro ⟨_, _, (h : vec P Q ⨯ vec A B = 0)⟩ n
  rw [same_side_iff, turn.eq_1 A B Q, ← vec_add A P Q, Vec.cross_add, Vec.cross_eq_zero_comm.1 h,
    Vec.add_zero]
  exact .refl n

theorem same_side.renamed : Collinear A B C → SameSide P Q (line A C) → A ≠ B →
    SameSide P Q (line A B)
  | c, ⟨h, s, t, ht, e⟩, n =>
    have ⟨h, s, e⟩ := renamed_line c n h ⟨s, e⟩
    ⟨h, s, t, ht, e⟩

theorem same_side.segment : Between P M Q → SameSide P Q (line A B) → SameSide P M (line A B) := by
  intro ⟨_, t, t0, t1, e⟩ h
  rw [same_side_iff] at h ⊢
  rw [turn_on_line A B e]
  exact ((Alike.refl h.1).smul (by grind only)).add (h.smul t0)

theorem same_side.chain : SameSide P X (line A B) → SameSide X Q (line A B) →
    SameSide P Q (line A B) :=
  fun h k => same_side_iff.2 ((same_side_iff.1 h).trans (same_side_iff.1 k))

theorem same_side.twice_across : OppositeSides P X (line A B) → OppositeSides X Q (line A B) →
    SameSide P Q (line A B) :=
  fun h k => same_side_iff.2 ((opposite_sides_iff.1 h).trans (opposite_sides_iff.1 k).flip)

theorem same_side.inside_angle : OppositeSides A B (line O X) → SameSide X B (line O A) →
    SameSide X A (line O B) :=
  fun h k => same_side_iff.2 ((opposite_sides_iff.1 h).symm.trans (same_side_iff.1 k).flip)

theorem same_side.smaller_angle : SameSide X B (line O A) → ∠ A O X < ∠ A O B →
    SameSide X A (line O B) := by
  intro h (k : Vec.angle (vec O A) (vec O X) < Vec.angle (vec O A) (vec O B))
  have ⟨(n : vec O A ⨯ vec O B ≠ 0), s, t, ht, (e : vec O X = s • vec O A + t • vec O B)⟩ :=
    same_side_symm h
  have := compare_same_side n ht e
  exact same_side_symm ⟨triangle_flip n, t, s, by grind only, e.trans (Vec.add_comm ..)⟩

theorem same_side.short_turn : OppositeSides A B (line O X) → ∠ A O X + ∠ X O B < 180° →
    SameSide X B (line O A) := by
  intro ⟨(n : vec O X ⨯ vec O A ≠ 0), s, t, ht, (e : vec O B = s • vec O X + t • vec O A)⟩ k
  rw [straight_degrees, angleAt, angleAt] at k
  have := compare_opposite_sides n ht e
  exact ⟨triangle_flip n, t, s, by grind only, e.trans (Vec.add_comm ..)⟩

theorem same_side.along_ray : X = along A B d → 0 < d → Triangle A C B →
    SameSide X B (line A C) := fun h hd n =>
  have ⟨_, ht, e⟩ := along_direction h hd
  same_side_symm (same_side_of_position n ht e)

/-! ## Opposite sides of a line -/

theorem opposite_sides.through : Between P A Q → Triangle A B P →
    OppositeSides P Q (line A B) := fun h n =>
  have ⟨_, t, ht, e⟩ := between_iff_opposite.1 h
  ⟨n, 0, t, ht, by rw [Vec.zero_smul, Vec.zero_add]; exact e⟩

theorem opposite_sides.diagonal : Convex A B C D → OppositeSides B D (line A C) :=
  fun h => opposite_sides_iff.2 (convex_diagonal h).flip

theorem opposite_sides.renamed : Collinear A B C → OppositeSides P Q (line A C) → A ≠ B →
    OppositeSides P Q (line A B)
  | c, ⟨h, s, t, ht, e⟩, n =>
    have ⟨h, s, e⟩ := renamed_line c n h ⟨s, e⟩
    ⟨h, s, t, ht, e⟩

theorem opposite_sides.chain : SameSide P X (line A B) → OppositeSides X Q (line A B) →
    OppositeSides P Q (line A B) :=
  fun h k => opposite_sides_iff.2 ((same_side_iff.1 h).trans (opposite_sides_iff.1 k))

theorem opposite_sides.crossbar : SameSide X B (line O A) → SameSide X A (line O B) →
    OppositeSides A B (line O X) :=
  fun h k => opposite_sides_iff.2 ((same_side_iff.1 h).flip.trans (same_side_iff.1 k).symm)

theorem opposite_sides.around : OppositeSides B C (line O A) → OppositeSides A C (line O B) →
    OppositeSides A B (line O C) := fun h k =>
  opposite_sides_iff.2 ((opposite_sides_iff.1 h).symm.trans (opposite_sides_iff.1 k).flip)

theorem opposite_sides.long_turn : OppositeSides A B (line O X) → 180° < ∠ A O X + ∠ X O B →
    OppositeSides X B (line O A) := by
  intro ⟨(n : vec O X ⨯ vec O A ≠ 0), s, t, ht, (e : vec O B = s • vec O X + t • vec O A)⟩ k
  rw [straight_degrees, angleAt, angleAt] at k
  have := compare_opposite_sides n ht e
  exact ⟨triangle_flip n, t, s, by grind only, e.trans (Vec.add_comm ..)⟩

/-- A vector that makes equal angles with `u` and `v` has parts of one length along them. -/
private theorem bisector_parts {a b : ℝ} {u v w : Vec} (n : u ⨯ v ≠ 0) (hw : w ≠ 0)
    (e : w = a • u + b • v) (h : Vec.angle u w = Vec.angle w v) : a * u.norm = b * v.norm := by
  rw [Vec.angle_eq_angle_iff (Vec.left_ne_zero_of_cross n) hw hw
    (Vec.right_ne_zero_of_cross n)] at h
  have h : u ⬝ w * v.norm = w ⬝ v * u.norm :=
    Real.mul_right_cancel (Vec.norm_ne_zero hw) (by grobner)
  rw [e, Vec.dot_add, Vec.add_dot, Vec.dot_smul, Vec.dot_smul, Vec.smul_dot, Vec.smul_dot,
    ← Vec.norm_mul_self, ← Vec.norm_mul_self] at h
  have gap : u.norm * v.norm - u ⬝ v ≠ 0 := by
    have := (Real.abs_lt.1 (Vec.abs_dot_lt n)).2
    grind only
  exact Real.mul_right_cancel gap (by clear gap; grobner)

theorem opposite_sides.bisector : ∠ A O X = ∠ X O B → Triangle A O B → Coplanar A O B X → O ≠ X →
    OppositeSides A B (line O X) := by
  intro h n flat x
  have n : turn O A B ≠ 0 := triangle_flip (triangle_rotate n)
  have ⟨a, b, e⟩ := Vec.exists_combination (w := vec O X) n (by
    rw [show vec O X ⬝ (vec O A ⨯ vec O B) = -(vec A X ⬝ (vec A O ⨯ vec A B)) by clear h; vec_ring,
      flat]
    grobner)
  have parts := bisector_parts n (vec_ne_zero x) e h
  have u := Vec.norm_pos (Vec.left_ne_zero_of_cross n)
  have v := Vec.norm_pos (Vec.right_ne_zero_of_cross n)
  have ratio : a = (vec O B).norm / (vec O A).norm * b := by
    clear h; have := Real.ne_of_gt u; grind only
  have b0 : b ≠ 0 := fun k => vec_ne_zero x (by
    rw [e, ratio, k, ← Vec.smul_smul, Vec.zero_smul, Vec.zero_smul, Vec.smul_zero, Vec.add_zero])
  rw [opposite_sides_iff, turn, turn, e, cross_combination_swap, Vec.add_cross, Vec.smul_cross,
    Vec.smul_cross, Vec.cross_self, Vec.smul_zero, Vec.zero_add]
  exact .of_smul (Vec.smul_ne_zero b0 (Vec.cross_ne_zero_symm n)) (Real.div_pos v u)
    (by rw [Vec.smul_smul, ← ratio])

/-! ## Convex quadrilaterals -/

private theorem convex_of_base {t : ℝ} (n : Triangle A B D) (ht : 0 < t)
    (e : vec D C = t • vec A B) : Convex A B C D := by
  have c : vec A C = vec A D + t • vec A B := by rw [← e, vec_add]
  have abc : turn A B C = turn A B D := by rw [turn, c]; vec_ring
  have bcd : turn B C D = t • turn A B D := by rw [turn, vec_from A B C, c]; vec_ring
  have cda : turn C D A = t • turn A B D := by rw [← turn_rotate A C D, turn, c]; vec_ring
  rw [convex_iff, abc, turn_rotate D A B]
  exact ⟨.of_smul n ht bcd, .of_smul n ht cda, .refl n⟩

theorem convex.of_parallelogram : Parallelogram A B C D → Convex A B C D := by
  intro ⟨n, h⟩
  refine convex_of_base (t := 1) (fun k => n ?_) (by grind only) (by rw [Vec.one_smul, h])
  rw [Collinear, ← vec_add A D C, ← h, Vec.cross_add, k, Vec.cross_self, Vec.add_zero]

theorem convex.trapezoid : line A B ∥ line D C → SameSide B C (line A D) → Convex A B C D := by
  intro ⟨n, _, h⟩ k
  have ⟨t, (e : vec D C = t • vec A B)⟩ := Vec.exists_smul_of_cross_eq_zero (vec_ne_zero n) h
  refine convex_of_base (triangle_flip k.1) ((same_side_iff.1 k).pos ?_) e
  rw [turn, ← vec_add A D C, e, Vec.cross_add, Vec.cross_self, Vec.zero_add, Vec.cross_smul]

theorem convex.of_diagonals : OppositeSides B D (line A C) → OppositeSides A C (line B D) →
    Convex A B C D := by
  intro h k
  have h := (opposite_sides_iff.1 h).flip
  have k := (opposite_sides_iff.1 k).rotate_left
  -- Either diagonal cuts the quadrilateral into two triangles, with the same total turn.
  have total : turn A B C + turn A C D = turn D A B + turn B C D := by vec_ring
  have d := (total ▸ (Alike.refl h.1).add h).trans ((Alike.refl k.1).add k).symm
  exact convex_iff.2 ⟨d.trans k, h.rotate_right, d⟩

theorem convex.of_sides : SameSide C D (line A B) → SameSide D A (line B C) →
    SameSide A B (line C D) → Convex A B C D := by
  intro ab bc cd
  have bc := (same_side_iff.1 bc).symm.rotate_left.rotate_left
  exact convex_iff.2 ⟨bc, bc.trans (same_side_iff.1 cd).symm.rotate_left.rotate_left,
    (same_side_iff.1 ab).rotate_right.rotate_right⟩

theorem convex.of_pentagon : Convex A B C D → Convex C D X A → Convex D X A B → Convex B C D X := by
  intro ⟨_, bc, cd, _⟩ ⟨cd', dx, _⟩ ⟨dx', _, ab, bd⟩
  have ⟨_, s, t, ht, (e : vec B X = s • vec B D + t • vec B A)⟩ := same_side_symm bd
  have hs : 0 < s :=
    (same_side_iff.1 (same_side_reverse ab)).pos (by rw [turn, e, cross_combination_swap])
  have bc := same_side_iff.1 bc
  refine convex.of_sides (same_side_iff.2 ?_) (same_side.chain cd' cd)
    (same_side.chain (same_side_symm dx') dx)
  rw [turn.eq_1 B C X, e, Vec.cross_add, Vec.cross_smul, Vec.cross_smul]
  exact ((Alike.refl bc.1).smul hs).add (bc.smul ht)

/-! ## Sides of a plane -/

/-- Along a line from a point of a plane, the height above the plane grows in proportion. -/
private theorem height_of_position {t : ℝ} (h : Coplanar A B C X) (e : vec X P = t • vec X Q) :
    vec A P ⬝ turn A B C = t * (vec A Q ⬝ turn A B C) := by
  rw [← vec_add A X P, e, vec_from A X Q, Vec.add_dot, Vec.smul_dot, Vec.sub_dot, h]
  grobner

theorem plane_side.segment : Between X P Q → Coplanar A B C X → ¬ Coplanar A B C Q →
    SameSide P Q (plane A B C) := by
  intro ⟨_, t, ht, _, e⟩ x q
  show 0 < vec A P ⬝ turn A B C * (vec A Q ⬝ turn A B C)
  rw [height_of_position x e, Lean.Grind.Semiring.mul_assoc]
  exact Real.mul_pos ht (Real.mul_self_pos q)

theorem plane_side.of_parallel : line P Q ∥ plane A B C → SameSide P Q (plane A B C) := by
  intro ⟨_, p, (h : vec P Q ⬝ turn A B C = 0)⟩
  show 0 < vec A P ⬝ turn A B C * (vec A Q ⬝ turn A B C)
  rw [← vec_add A P Q, Vec.add_dot, h, Lean.Grind.Semiring.add_zero]
  exact Real.mul_self_pos p

theorem plane_side.through : Between P X Q → Coplanar A B C X → ¬ Coplanar A B C P →
    OppositeSides P Q (plane A B C) := by
  intro h x p
  have ⟨_, t, ht, e⟩ := between_iff_opposite.1 h
  show vec A P ⬝ turn A B C * (vec A Q ⬝ turn A B C) < 0
  rw [height_of_position x e, Real.mul_comm, Lean.Grind.Semiring.mul_assoc]
  exact Real.mul_neg_of_neg_of_pos ht (Real.mul_self_pos p)

theorem plane_side.chain : SameSide P X (plane A B C) → SameSide X Q (plane A B C) →
    SameSide P Q (plane A B C) := by
  simp only [Plane.SameSide, Real.mul_pos_iff]; grind only

theorem plane_side.chain_across : SameSide P X (plane A B C) → OppositeSides X Q (plane A B C) →
    OppositeSides P Q (plane A B C) := by
  simp only [Plane.SameSide, Plane.OppositeSides, Real.mul_pos_iff, Real.mul_neg_iff]; grind only

end Geoint.Side

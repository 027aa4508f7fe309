import Geoint.Space.Angle
import Geoint.Words.Notation

/-! # The sides, angles and area of a triangle, as the theorems about polygons use them -/

/-- Writes dot products of vectors between points as sums of dot products of their positions, so
that facts about squared lengths and right angles become linear. Takes `at h ⊢`. -/
macro "gram" loc:(Lean.Parser.Tactic.location)? : tactic =>
  `(tactic| (simp only [Geoint.vec] $[$loc]?) <;> dot_expand $[$loc]?)

namespace Geoint.Trilateral
variable {S : Type} [Space S] {A B C D E F M : S} {k : ℝ}

/-! ## Words as vectors -/

theorem perp_dot (h : line A B ⟂ line C D) : vec A B ⬝ vec C D = 0 := h.2.2
theorem parallel_cross (h : line A B ∥ line C D) : vec A B ⨯ vec C D = 0 := h.2.2

theorem parallel_smul (h : line A B ∥ line C D) : ∃ t : ℝ, vec C D = t • vec A B :=
  Vec.exists_smul_of_cross_eq_zero (vec_ne_zero h.1) h.2.2

theorem parallel_of_smul (hk : k ≠ 0) (h : C ≠ D) (e : vec A B = k • vec C D) :
    line A B ∥ line C D :=
  ⟨ne_of_vec_ne_zero (A := A) (B := B) (e ▸ Vec.smul_ne_zero hk (vec_ne_zero h)), h,
    show vec A B ⨯ vec C D = 0 by rw [e, Vec.smul_cross, Vec.cross_self, Vec.smul_zero]⟩

theorem collinear_smul (h : Collinear A M B) (n : A ≠ B) : ∃ t : ℝ, vec A M = t • vec A B :=
  Vec.exists_smul_of_cross_eq_zero (vec_ne_zero n) (Vec.cross_eq_zero_comm.1 h)

/-- The rest of a segment that is divided at `M`. -/
theorem rest_smul (h : vec A M = k • vec A B) : vec M B = (1 - k) • vec A B := by
  rw [vec_from A M B, h]; vec_ring

theorem midpoint_iff : Midpoint M A B ↔ vec A B = (2 : ℝ) • vec A M :=
  ⟨fun (h : vec A M = vec M B) => by vec_ring [h], fun h => by unfold Midpoint; vec_ring [h]⟩

theorem midpoint_of_smul (h : vec A M = k • vec A B) (hk : 2 * k = 1) : Midpoint M A B :=
  midpoint_iff.2 (by rw [h, Vec.smul_smul, hk, Vec.one_smul])

theorem dist_smul (h : vec A B = k • vec C D) : dist A B = |k| * dist C D := by
  rw [dist_eq_norm, h, Vec.norm_smul, dist_eq_norm]

theorem dist_sq (A B : S) : dist A B ^ 2 = vec A B ⬝ vec A B := by
  rw [Real.pow_two, dist_mul_self]

/-! ## Vertices -/

theorem cross_turn (A B C : S) : vec B C ⨯ vec B A = vec A B ⨯ vec A C := by vec_ring
theorem turn (h : Triangle A B C) : Triangle B C A := fun e => h ((cross_turn A B C).symm.trans e)
theorem flip (h : Triangle A B C) : Triangle A C B := Vec.cross_ne_zero_symm h
theorem swap (h : Triangle A B C) : Triangle B A C := flip (turn h)
theorem ne₁₂ (h : Triangle A B C) : A ≠ B := ne_of_vec_ne_zero (Vec.left_ne_zero_of_cross h)
theorem ne₁₃ (h : Triangle A B C) : A ≠ C := ne₁₂ (flip h)
theorem ne₂₃ (h : Triangle A B C) : B ≠ C := ne₁₂ (turn h)

theorem of_right (h : line C A ⟂ line C B) : Triangle A B C :=
  turn (A := C) (Vec.cross_ne_zero_of_dot_eq_zero (vec_ne_zero h.1) (vec_ne_zero h.2.1) h.2.2)

theorem of_angle_eq (h : Triangle A B C) (e : ∠ A B C = ∠ D E F) : Triangle D E F :=
  have range : 0 < ∠ A B C ∧ ∠ A B C < π := Vec.cross_ne_zero_iff.1 (swap h)
  swap (A := E) (Vec.cross_ne_zero_iff.2 (show 0 < ∠ D E F ∧ ∠ D E F < π from e ▸ range))

/-! ## Areas -/

theorem two_area (A B C : S) : 2 * area A B C = (vec A B ⨯ vec A C).norm := by
  unfold triangleArea; grind only

theorem area_turn (A B C : S) : area B C A = area A B C := by
  rw [triangleArea, cross_turn, triangleArea]

theorem area_flip (A B C : S) : area A C B = area A B C := by
  rw [triangleArea, Vec.norm_cross_comm, triangleArea]

theorem norm_cross_of_dot {u v : Vec} (h : u ⬝ v = 0) : (u ⨯ v).norm = u.norm * v.norm := by
  apply Real.eq_of_mul_self_eq (Vec.norm_nonneg _)
    (Real.mul_nonneg (Vec.norm_nonneg u) (Vec.norm_nonneg v))
  rw [← Vec.lagrange_norm, h]; grobner

/-- Base times height, where `M` is the foot of the altitude from `C`. -/
theorem base_height (h : vec C M ⬝ vec A B = 0) (on : Collinear A B M) :
    2 * area A B C = dist A B * dist C M := by
  have on : vec A B ⨯ vec A M = 0 := on
  rw [two_area, ← vec_add A M C, Vec.cross_add, on, Vec.zero_add, vec_rev M C, Vec.cross_neg,
    Vec.norm_neg, norm_cross_of_dot ((Vec.dot_comm ..).trans h)]
  rfl

/-- Sliding a vertex along the opposite side's direction keeps the area. -/
theorem area_slide (h : vec A B ⨯ vec C D = 0) : area A B D = area A B C := by
  rw [triangleArea, ← vec_add A C D, Vec.cross_add, h, Vec.add_zero, triangleArea]

/-! ## Angles -/

theorem angle_rev (A B C : S) : ∠ A B C = ∠ C B A := Vec.angle_comm ..

theorem cos_dot (A B C : S) : cos (∠ A B C) * (dist B A * dist B C) = vec B A ⬝ vec B C :=
  Vec.cos_angle ..

theorem sin_area (A B C : S) : sin (∠ A B C) * (dist A B * dist B C) = 2 * area A B C := by
  rw [← area_turn, ← area_flip, two_area, dist_comm A B]; exact Vec.sin_angle ..

theorem cosines (A B C : S) : dist C A * dist C A =
    dist A B * dist A B + dist B C * dist B C - 2 * dist A B * dist B C * cos (∠ A B C) := by
  have := two_mul_dot B A C
  rw [← cos_dot, dist_comm B A, dist_comm A C] at this; grobner

theorem sines (h : A ≠ B) : dist C A * sin (∠ C A B) = dist B C * sin (∠ A B C) := by
  have := sin_area C A B
  rw [← area_turn, ← sin_area A B C] at this
  exact Real.mul_left_cancel (dist_ne_zero h) (by grobner)

theorem sin_ne_zero (h : Triangle A B C) : sin (∠ A B C) ≠ 0 :=
  Real.ne_of_gt (Real.sin_pos (Vec.angle_pos (swap h)) (Vec.angle_lt_pi (swap h)))

theorem angles_sum (h : Triangle A B C) : ∠ C A B + ∠ A B C + ∠ B C A = π := by
  have := Vec.angle_sum (vec_ne_zero (ne₁₂ h)) (vec_ne_zero (ne₁₃ h)) (vec_ne_zero (ne₂₃ h))
    (vec_from A B C)
  rwa [← Vec.angle_neg_neg (vec A C), neg_vec, neg_vec, neg_vec, Vec.angle_comm (vec C A),
    Vec.angle_comm (vec A B)] at this

/-- Sides in one ratio make equal angles, even where the points are collinear. -/
theorem angle_eq_of_ratio (hk : 0 < k) (ab : dist D E = k * dist A B) (bc : dist E F = k * dist B C)
    (ca : dist F D = k * dist C A) : ∠ A B C = ∠ D E F := by
  rw [dist_comm D E, dist_comm A B] at ab
  rw [dist_comm F D, dist_comm C A] at ca
  apply Vec.angle_eq_angle_of_dots (Real.mul_pos hk hk)
  · rw [← dist_mul_self, ← dist_mul_self, ab]; grobner
  · rw [← dist_mul_self, ← dist_mul_self, bc]; grobner
  · have small := two_mul_dot B A C
    have large := two_mul_dot E D F
    rw [ab, bc, ca] at large; clear ab bc ca; grobner

/-- Arms of equal lengths with equal dot products make equal angles. -/
theorem angle_eq_of_dot (ab : dist B A = dist E D) (bc : dist B C = dist E F)
    (h : vec B A ⬝ vec B C = vec E D ⬝ vec E F) : ∠ A B C = ∠ D E F := by
  rw [dist_eq_iff] at ab bc
  exact Vec.angle_eq_angle_of_dots (t := 1) (by grind only) (by grobner) (by grobner) (by grobner)

end Geoint.Trilateral

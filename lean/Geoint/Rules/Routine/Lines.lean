import Geoint.Lemmas.Orientation.Position
import Geoint.Lemmas.Orientation.Rays

/-! # Routine reasoning about lines: incidence, parallels, perpendiculars and lengths -/

namespace Geoint.Routine
open Orientation
variable {S : Type} [Space S] {A B C D E F H M O P Q X Y : S}

/-! ## Points on one line -/

/-- Points on one line. -/
theorem collinear.chain : Collinear A B C → Collinear A B D → A ≠ B → Collinear A C D :=
  fun c d h => Vec.cross_eq_zero_trans (vec_ne_zero h) (collinear_flip c) d

theorem collinear.same_line : Collinear A B C → A ≠ B → A ≠ C → line A B ∥ line A C :=
  fun h b c => ⟨b, c, h⟩

theorem collinear.of_parallel : line A B ∥ line A C → Collinear A B C := fun h => h.2.2

theorem collinear.diagonal : Parallelogram A B C D → Midpoint O A C → Collinear B O D := by
  intro ⟨_, h⟩ (m : vec A O = vec O C)
  have e : vec O D = vec B O := by
    rw [← vec_add O C D, ← m, vec_rev C D, ← h]; vec_ring
  rw [Collinear, ← vec_add B O D, e, Vec.cross_add, Vec.cross_self, Vec.add_zero]

private theorem at_middle (h : Collinear M A B) : Collinear A M B :=
  collinear_flip (collinear_rotate h)

theorem collinear.straight : ∠ A M B = 180° → Collinear A M B := by
  intro h
  have ⟨_, t, _, e⟩ := Vec.angle_eq_pi_iff.1 (h.trans straight_degrees)
  exact at_middle (by rw [Collinear, e, Vec.cross_smul, Vec.cross_self, Vec.smul_zero])

theorem collinear.of_lengths : dist A M + dist M B = dist A B → Collinear A M B := by
  refine fun h => Classical.byContradiction fun k => ?_
  rw [Collinear, ← vec_add A M B, Vec.cross_add, Vec.cross_self, Vec.zero_add] at k
  have shorter := Vec.norm_add_lt k
  rw [vec_add] at shorter
  exact Real.ne_of_gt shorter h

theorem collinear.of_linear_pair : ∠ A M X + ∠ X M B = 180° → OppositeSides A B (line M X) →
    Collinear A M B
  | h, ⟨n, _, _, ht, e⟩ =>
    at_middle ((opposite_sides_parallel_iff n ht e).2 (h.trans straight_degrees))

theorem collinear.of_equal_angles : ∠ X O A = ∠ X O B → SameSide A B (line O X) → Collinear O A B
  | h, ⟨n, _, _, ht, e⟩ => (same_side_parallel_iff n ht e).2 h

/-! ## Parallels and perpendiculars -/

/-- Lines parallel to the same line are parallel. Also named `parallel_trans`. -/
theorem parallel_transitive : line A B ∥ line C D → line C D ∥ line E F → line A B ∥ line E F
  | ⟨a, c, h⟩, ⟨_, e, k⟩ => ⟨a, e, Vec.cross_eq_zero_trans (vec_ne_zero c) h k⟩

theorem parallel_transitive.parallelograms : Parallelogram A B C D → Parallelogram A B E F →
    Triangle D C E → Parallelogram D C E F :=
  fun h k n => ⟨n, h.2.symm.trans k.2⟩

/-- A perpendicular to one of two parallels is perpendicular to the other. -/
theorem perpendicular_parallel : line A B ⟂ line C D → line C D ∥ line E F →
    line A B ⟂ line E F := by
  intro ⟨a, c, (h : vec A B ⬝ vec C D = 0)⟩ ⟨_, f, k⟩
  have ⟨t, (e : vec E F = t • vec C D)⟩ := Vec.exists_smul_of_cross_eq_zero (vec_ne_zero c) k
  exact ⟨a, f, show vec A B ⬝ vec E F = 0 by
    rw [e, Vec.dot_smul]; exact Real.mul_eq_zero.2 (.inr h)⟩

private theorem parallel_of_normals {u v : Vec} (n : u ⨯ v ≠ 0) (a : A ≠ B) (c : C ≠ D)
    (au : vec A B ⬝ u = 0) (av : vec A B ⬝ v = 0) (cu : vec C D ⬝ u = 0) (cv : vec C D ⬝ v = 0) :
    line A B ∥ line C D :=
  ⟨a, c, Vec.cross_eq_zero_trans n (Vec.cross_cross_eq_zero au av)
    (Vec.cross_eq_zero_comm.1 (Vec.cross_cross_eq_zero cu cv))⟩

/-- Lines of one plane that are perpendicular to the same line are parallel. -/
theorem common_perpendicular.in_space : line A B ⟂ line E F → line C D ⟂ line E F → Triangle E F A →
    Coplanar E F A B → Coplanar E F A C → Coplanar E F A D → line A B ∥ line C D := by
  intro ⟨a, e, h⟩ ⟨c, _, k⟩ n hb hc hd
  have flat {X Y : S} (x : Coplanar E F A X) (y : Coplanar E F A Y) : vec X Y ⬝ turn E F A = 0 := by
    rw [vec_from E X Y, Vec.sub_dot, x, y]; grobner
  exact parallel_of_normals
    (Vec.cross_ne_zero_of_dot_eq_zero (vec_ne_zero e) n (Vec.dot_cross_left ..)) a c
    h (flat (Vec.dot_cross_right ..) hb) k (flat hc hd)

section Plane
variable {A B C D E F : Point}

theorem common_perpendicular.in_plane : line A B ⟂ line E F → line C D ⟂ line E F →
    line A B ∥ line C D := by
  intro ⟨a, e, (h : vec A B ⬝ vec E F = 0)⟩ ⟨c, _, (k : vec C D ⬝ vec E F = 0)⟩
  have up (X Y : Point) : vec X Y ⬝ ⟨0, 0, 1⟩ = 0 := by clear h k; vec_ring
  exact parallel_of_normals (Vec.cross_ne_zero_of_dot_eq_zero (vec_ne_zero e)
    (fun z => absurd (congrArg Vec.z z) (show (1 : ℝ) ≠ 0 by clear h k up; grind only)) (up E F))
    a c h (up A B) k (up C D)

end Plane

/-! ## Lengths along a line -/

/-- The parts of a segment add up to the whole. -/
theorem segment_addition : Between A M B → dist A M + dist M B = dist A B := by
  intro ⟨_, t, t0, t1, e⟩
  rw [dist_of_vec_eq_smul (Real.le_of_lt t0) e, dist_comm M B,
    dist_of_vec_eq_smul (by grind only) (position_from_end e), dist_comm B A]
  grobner

/-- A point of a line that is equally far from two others of it is their midpoint. -/
theorem equal_halves : Collinear A M B → dist A M = dist M B → A ≠ B → Midpoint M A B := by
  intro c h n
  have ⟨t, e⟩ := Vec.exists_smul_of_cross_eq_zero (vec_ne_zero n) (collinear_flip c)
  have f : vec M B = (1 - t) • vec A B := by rw [vec_from A M B, e]; clear h; vec_ring
  rw [dist_eq_iff, e, f] at h
  simp only [Vec.smul_dot, Vec.dot_smul] at h
  have half : t = 1 - t := Real.mul_right_cancel (Vec.dot_self_ne_zero (vec_ne_zero n)) (by grobner)
  rw [Midpoint, e, f, ← half]

/-! ## Distances to lines and planes -/

/-- The distance to a line or plane is the length of the perpendicular. -/
theorem perpendicular_distance : H = foot P (line A B) → line P X ⟂ line A B → X ∈ line A B →
    dist P H = dist P X := by
  intro h ⟨_, n, (k : vec P X ⬝ vec A B = 0)⟩ ⟨_, c⟩
  have ⟨t, (e : vec A X = t • vec A B)⟩ := Vec.exists_smul_of_cross_eq_zero (vec_ne_zero n) c
  rw [vec_from A P X, e, Vec.sub_dot, Vec.smul_dot] at k
  have position : vec A P ⬝ vec A B / vec A B ⬝ vec A B = t :=
    (Real.div_eq_iff (Vec.dot_self_ne_zero (vec_ne_zero (A := A) (B := B) n))).2 (by grobner)
  have f : vec A H = t • vec A B := by rw [h, ← position]; exact vec_shift_self ..
  rw [eq_of_vec_eq (f.trans e.symm)]

theorem perpendicular_distance.to_plane : H = foot P (plane A B C) → line P X ⟂ plane A B C →
    Coplanar A B C X → dist P H = dist P X := by
  intro h ⟨_, (n : turn A B C ≠ 0), b, c⟩ flat
  have ⟨s, t, e⟩ := Vec.exists_combination n flat
  have ⟨r, (f : vec P X = r • turn A B C)⟩ := Vec.exists_smul_cross n b c
  have p : vec A P = s • vec A B + t • vec A C - r • turn A B C := by
    rw [← e, ← f]; vec_ring
  have positions (u v n : Vec) : ((s • u + t • v - r • n) ⨯ v) ⬝ n = s * (u ⨯ v) ⬝ n ∧
      (u ⨯ (s • u + t • v - r • n)) ⬝ n = t * (u ⨯ v) ⬝ n := by vec_ring
  have ⟨hs, ht⟩ := positions (vec A B) (vec A C) (turn A B C)
  rw [← p, ← Real.div_eq_iff (Vec.dot_self_ne_zero n)] at hs ht
  have g : vec A H = s • vec A B + t • vec A C := by
    rw [h, ← hs, ← ht]
    exact (vec_shift ..).trans (congrArg (· + _) (vec_shift_self ..))
  rw [eq_of_vec_eq (g.trans e.symm)]

/-! ## Points that coincide -/

/-- Either name of a point will do. -/
theorem same_point.distance : A = B → dist X A = dist X B := fun h => h ▸ rfl
theorem same_point.arm : A = B → ∠ A X Y = ∠ B X Y := fun h => h ▸ rfl
theorem same_point.vertex : A = B → ∠ X A Y = ∠ X B Y := fun h => h ▸ rfl
theorem same_point.on_line : A = B → Collinear A X Y → Collinear B X Y := fun h => h ▸ id
theorem same_point.middle : A = B → Midpoint A X Y → Midpoint B X Y := fun h => h ▸ id
theorem same_point.parallel : A = B → line A X ∥ line C D → line B X ∥ line C D :=
  fun h => h ▸ id
theorem same_point.perpendicular : A = B → line A X ⟂ line C D → line B X ⟂ line C D :=
  fun h => h ▸ id

end Geoint.Routine

import Geoint.Lemmas.Orientation.Position
import Geoint.Lemmas.Orientation.Rays

/-! # The order of points on a line -/

namespace Geoint.Side
open Orientation
variable {S : Type} [Space S] {A B C D H M P Q X Y : S} {d : ℝ}

theorem between.of_midpoint : Midpoint M A B → A ≠ B → Between A M B := by
  intro (h : vec A M = vec M B) n
  have e : vec A B = (2 : ℝ) • vec A M := by rw [← vec_add A M B, ← h]; vec_ring
  exact between_iff_beyond.2
    ⟨fun k => vec_ne_zero n (by rw [e, ← k, vec_self, Vec.smul_zero]), 2, by grind only, e⟩

/-! ## Four points -/

theorem between.outer : Between A B C → Between A C D → Between A B D := by
  intro ⟨_, s, s0, s1, e⟩ ⟨n, t, t0, t1, f⟩
  have := (Real.mul_lt_mul_left s0).2 t1
  exact ⟨n, s * t, Real.mul_pos s0 t0, by grind only, by rw [e, f, Vec.smul_smul]⟩

theorem between.inner : Between A B C → Between A C D → Between B C D := by
  intro ⟨n, s, _, s1, e⟩ h
  have ⟨_, t, t1, f⟩ := between_iff_beyond.1 h
  exact between_of_positions (vec_ne_zero n) e (position_end A C) f s1 t1

theorem between.chain : Between A B C → Between B C D → Between A B D := by
  intro h k
  have ⟨n, s, hs, e⟩ := between_iff_opposite.1 (between_symm h)
  have ⟨_, t, ht, f⟩ := between_iff_beyond.1 k
  exact between_of_positions (vec_ne_zero n) e (position_start B _) f hs (by grind only)

theorem between.within : Between A X B → Between A Y B → Between X M Y → Between A M B := by
  intro ⟨n, x, x0, x1, e⟩ ⟨_, y, y0, y1, f⟩ ⟨_, t, t0, t1, g⟩
  have mean {a b : ℝ} (ha : 0 < a) (hb : 0 < b) : 0 < (1 - t) * a + t * b := by
    have := Real.mul_pos (a := 1 - t) (by grind only) ha
    have := Real.mul_pos t0 hb
    grind only
  have below := @mean (1 - x) (1 - y) (by grind only) (by grind only)
  refine ⟨n, _, mean x0 y0, by clear mean; grind only, ?_⟩
  rw [← vec_add A X M, g, vec_from A X Y, e, f]; vec_ring

/-! ## From sides and distances -/

theorem between.across : Collinear P A Q → OppositeSides P Q (line A B) → Between P A Q := by
  intro c ⟨(n : vec A B ⨯ vec A P ≠ 0), s, t, ht, (e : vec A Q = s • vec A B + t • vec A P)⟩
  rw [(parallel_iff_coefficient n e).1 (collinear_flip (collinear_rotate c)), Vec.zero_smul,
    Vec.zero_add] at e
  exact between_iff_opposite.2 ⟨ne_of_vec_ne_zero (Vec.right_ne_zero_of_cross n), t, ht, e⟩

theorem between.along_short : X = along A B d → 0 < d → d < dist A B → Between A X B := by
  intro h d0 d1
  have n : 0 < Points.dist A B := by grind only
  exact ⟨mt dist_eq_zero.2 (Real.ne_of_gt n), _, Real.div_pos d0 n, (Real.div_lt_one n).2 d1,
    h ▸ vec_shift_self ..⟩

theorem between.along_long : X = along A B d → A ≠ B → dist A B < d → Between A B X :=
  fun h n k => between_iff_beyond.2
    ⟨n, _, (Real.one_lt_div (dist_pos n)).2 k, h ▸ vec_shift_self ..⟩

/-- Of two points on a ray, the nearer is between its end and the other. -/
private theorem nearer_of_positions {x y : ℝ} (n : A ≠ B) (hx : 0 < x) (hy : 0 < y)
    (e : vec A X = x • vec A B) (f : vec A Y = y • vec A B) (h : dist A X < dist A Y) :
    Between A X Y := by
  rw [dist_of_vec_eq_smul (Real.le_of_lt hx) e, dist_of_vec_eq_smul (Real.le_of_lt hy) f,
    Real.mul_lt_mul_right (dist_pos n)] at h
  exact between_of_positions (vec_ne_zero n) (position_start A _) e f hx h

theorem between.nearer : Between A X B → Between A Y B → dist A X < dist A Y → Between A X Y
  | ⟨n, _, hx, _, e⟩, ⟨_, _, hy, _, f⟩ => nearer_of_positions n hx hy e f

theorem between.nearer_beyond : Between A B X → Between A B Y → dist A X < dist A Y →
    Between A X Y := by
  intro h k
  have ⟨n, x, hx, e⟩ := between_iff_beyond.1 h
  have ⟨_, y, hy, f⟩ := between_iff_beyond.1 k
  exact nearer_of_positions n (by grind only) (by grind only) e f

theorem between.nearer_on_ray : Collinear A X Y → SameSide X Y (line A B) → dist A X < dist A Y →
    Between A X Y := by
  intro c ⟨(n : vec A B ⨯ vec A X ≠ 0), s, t, ht, (e : vec A Y = s • vec A B + t • vec A X)⟩
  rw [(parallel_iff_coefficient n e).1 c, Vec.zero_smul, Vec.zero_add] at e
  exact nearer_of_positions (ne_of_vec_ne_zero (Vec.right_ne_zero_of_cross n)) (by grind only) ht
    (position_end A X) e

theorem between.straight : ∠ A M B = 180° → Between A M B := fun h =>
  have ⟨n, e⟩ := Vec.angle_eq_pi_iff.1 (h.trans straight_degrees)
  between_iff_opposite.2 ⟨ne_of_vec_ne_zero n, e⟩

private theorem position_lt_one {t : ℝ} (n : A ≠ B) (e : vec A M = t • vec A B)
    (h : dist A M < dist A B) : t < 1 := by
  rw [dist_eq_norm A M, e, Vec.norm_smul, ← dist_eq_norm] at h
  exact (Real.abs_lt.1 ((Real.mul_lt_mul_right (dist_pos n)).1 (by grind only))).2

theorem between.of_lengths : Collinear A M B → dist A M < dist A B → dist M B < dist A B →
    Between A M B := by
  intro c h k
  have n : A ≠ B := mt dist_eq_zero.2 (by have := dist_nonneg A M; grind only)
  have ⟨t, e⟩ := Vec.exists_smul_of_cross_eq_zero (vec_ne_zero n) (collinear_flip c)
  have := position_lt_one n.symm (position_from_end e) (by rwa [dist_comm B M, dist_comm B A])
  exact ⟨n, t, by grind only, position_lt_one n e h, e⟩

/-! ## The foot of an altitude -/

/-- The angle at `A` tells on which side of `A` the altitude lands. -/
private theorem foot_position {t : ℝ} (e : vec A H = t • vec A B) (c : C ≠ H) (n : A ≠ B)
    (h : vec C H ⬝ vec A B = 0) : (∠ C A B < 90° → 0 < t) ∧ (90° < ∠ C A B → t < 0) := by
  have side := vec_ne_zero n
  have arm : vec A C ≠ 0 := fun k =>
    Vec.cross_ne_zero_of_dot_eq_zero (vec_ne_zero c) side h
      (by rw [← vec_eq_zero.1 k, e, Vec.smul_cross, Vec.cross_self, Vec.smul_zero])
  rw [vec_from A C H, e, Vec.sub_dot, Vec.smul_dot] at h
  rw [angleAt, right_degrees, Vec.angle_lt_pi_div_two_iff arm side,
    Vec.pi_div_two_lt_angle_iff arm side,
    show vec A C ⬝ vec A B = t * (vec A B ⬝ vec A B) by grobner]
  exact ⟨(Real.mul_pos_iff_of_pos_right (Vec.dot_self_pos side)).1,
    (Real.mul_neg_iff_of_pos_right (Vec.dot_self_pos side)).1⟩

theorem between.altitude : Collinear A H B → line C H ⟂ line A B → ∠ C A B < 90° → ∠ C B A < 90° →
    Between A H B := by
  intro l ⟨c, (n : A ≠ B), (h : vec C H ⬝ vec A B = 0)⟩ a b
  have ⟨t, e⟩ := Vec.exists_smul_of_cross_eq_zero (vec_ne_zero n) (collinear_flip l)
  have := (foot_position (C := C) (position_from_end e) c n.symm
    (by rw [vec_rev B A, Vec.dot_neg]; grobner)).1 b
  exact ⟨n, t, (foot_position e c n h).1 a, by grind only, e⟩

theorem between.obtuse_altitude : Collinear A H B → line C H ⟂ line A B → 90° < ∠ C A B →
    Between H A B := by
  intro l ⟨c, (n : A ≠ B), h⟩ a
  have ⟨t, e⟩ := Vec.exists_smul_of_cross_eq_zero (vec_ne_zero n) (collinear_flip l)
  exact between_symm (between_iff_opposite.2 ⟨n, t, (foot_position e c n h).2 a, e⟩)

end Geoint.Side

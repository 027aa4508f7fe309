import Geoint.Lemmas.Flat
import Geoint.Lemmas.Trilateral
import Geoint.Rules.Symmetry

/-! # Bisectors, medians and altitudes, and the points where they meet -/

namespace Geoint.Theorem
open Trilateral
variable {S : Type} [Space S] {A B C D E F G H M P : S} {s t : ℝ}

/-! ## Bisectors -/

/-- The bisector is the diagonal of a rhombus on the arms. -/
private theorem bisector_iff (h : Triangle A B C) (e : vec A P = s • vec A B + t • vec A C) :
    ∠ B A P = ∠ P A C ↔ s * dist A B = t * dist A C := by
  by_cases p : vec A P = 0
  · obtain ⟨rfl, rfl⟩ := Vec.independent h (e.symm.trans p)
    rw [angleAt, angleAt, p, Vec.angle_zero_left, Vec.angle_zero_right]
    exact ⟨fun _ => by grobner, fun _ => rfl⟩
  have gap : dist A B * dist A C - vec A B ⬝ vec A C ≠ 0 := by
    have : vec A B ⬝ vec A C < dist A B * dist A C := (Real.abs_lt.1 (Vec.abs_dot_lt h)).2
    grind only
  have left : vec A B ⬝ vec A P = s * (dist A B * dist A B) + t * (vec A B ⬝ vec A C) := by
    rw [e, Vec.dot_add, Vec.dot_smul, Vec.dot_smul, dist_mul_self]
  have right : vec A P ⬝ vec A C = s * (vec A B ⬝ vec A C) + t * (dist A C * dist A C) := by
    rw [e, Vec.add_dot, Vec.smul_dot, Vec.smul_dot, dist_mul_self]
  rw [angleAt, angleAt, Vec.angle_eq_angle_iff (vec_ne_zero (ne₁₂ h)) p p (vec_ne_zero (ne₁₃ h)),
    left, right, ← dist_eq_norm A B, ← dist_eq_norm A C]
  clear left right
  exact ⟨fun _ => Real.mul_left_cancel (Real.mul_ne_zero gap (Vec.norm_ne_zero p))
    (by clear gap; grobner), fun _ => by clear gap; grobner⟩

private theorem divides_iff (d : Between B D C) (h : Triangle A B C) :
    ∠ B A D = ∠ D A C ↔ dist B D * dist A C = dist D C * dist A B := by
  obtain ⟨bc, t, t0, t1, d⟩ := d
  rw [bisector_iff h (s := 1 - t) (t := t) (by rw [← vec_add A B D, d]; vec_ring),
    dist_of_vec_eq_smul (Real.le_of_lt t0) d, dist_of_vec_eq_smul (by grind only) (rest_smul d)]
  exact ⟨fun _ => by grobner, fun _ => Real.mul_left_cancel (dist_ne_zero bc) (by grobner)⟩

/-- A bisector divides the opposite side in the ratio of the other two.
Also named `angle_bisector_theorem`, `bisector_ratio`. -/
theorem angle_bisector (d : Between B D C) (e : ∠ B A D = ∠ D A C) (h : Triangle A B C) :
    dist B D * dist A C = dist D C * dist A B :=
  (divides_iff d h).1 e

/-- A line that divides a side in the ratio of the other two is the bisector. -/
theorem angle_bisector_converse (d : Between B D C) (e : dist B D * dist A C = dist D C * dist A B)
    (h : Triangle A B C) : ∠ B A D = ∠ D A C :=
  (divides_iff d h).2 e

/-- Where two bisectors meet, the weights of the vertices are as the opposite sides. -/
private theorem weights (a : ∠ B A P = ∠ P A C) (b : ∠ A B P = ∠ P B C)
    (side : SameSide P C (line A B)) : Triangle A B C ∧ ∃ s t : ℝ,
      vec A P = s • vec A B + t • vec A C ∧ 0 < t ∧ s * dist A B = t * dist A C ∧
        t * (dist A B + dist B C + dist C A) = dist A B := by
  obtain ⟨h, s, t, t0, p⟩ : Triangle A B C ∧ ∃ s t : ℝ, 0 < t ∧
    vec A P = s • vec A B + t • vec A C := Symmetry.same_side.points side
  rw [bisector_iff h p] at a
  rw [bisector_iff (swap h) (s := 1 - s - t) (t := t) (by rw [vec_from A B P, p]; vec_ring),
    dist_comm B A] at b
  exact ⟨h, s, t, p, t0, a, by rw [dist_comm C A]; grobner⟩

/-- The bisectors meet in a point, which is equally far from the sides. That distance is the area
over half of the perimeter.
Also named `incenter`, `inradius`, `incircle`. -/
theorem incentre (a : ∠ B A P = ∠ P A C) (b : ∠ A B P = ∠ P B C) (side : SameSide P C (line A B)) :
    ∠ A C P = ∠ P C B := by
  obtain ⟨abp, x, y, y0, c⟩ : Triangle A B P ∧ ∃ x y : ℝ, 0 < y ∧
    vec A C = x • vec A B + y • vec A P := side
  have y0 := Real.ne_of_gt y0
  have h : Triangle A B C := by
    show vec A B ⨯ vec A C ≠ 0
    rw [c, Vec.cross_add, Vec.cross_smul, Vec.cross_smul, Vec.cross_self, Vec.smul_zero,
      Vec.zero_add]
    exact Vec.smul_ne_zero y0 abp
  obtain ⟨s, t, p⟩ : ∃ s t : ℝ, vec A P = s • vec A B + t • vec A C := by
    have e : y • vec A P = (-x) • vec A B + vec A C := by rw [c]; vec_ring
    exact ⟨_, _, by rw [Vec.eq_smul_of_smul_eq y0 e, Vec.smul_add, Vec.smul_smul]⟩
  rw [bisector_iff h p] at a
  rw [bisector_iff (swap h) (s := 1 - s - t) (t := t) (by rw [vec_from A B P, p]; vec_ring),
    dist_comm B A] at b
  rw [bisector_iff (turn (turn h)) (s := 1 - s - t) (t := s) (by rw [vec_from A C P, p]; vec_ring),
    dist_comm C A, dist_comm C B]
  exact Real.mul_left_cancel (dist_ne_zero (ne₁₂ h)) (by grobner)

theorem incentre.area (right : line P H ⟂ line A B) (on : H ∈ line A B) (a : ∠ B A P = ∠ P A C)
    (b : ∠ A B P = ∠ P B C) (side : SameSide P C (line A B)) :
    2 * area A B C = (dist A B + dist B C + dist C A) * dist P H := by
  have ⟨h, s, t, p, t0, _, share⟩ := weights a b side
  have height := base_height (perp_dot right) on.2
  rw [two_area, Flat.normal_of_combination p, Vec.norm_smul_of_nonneg (Real.le_of_lt t0),
    ← two_area] at height
  exact Real.mul_left_cancel (Real.ne_of_gt t0) (by grobner)

theorem incentre.tangent_length (right : line P H ⟂ line A B) (on : Between A H B)
    (a : ∠ B A P = ∠ P A C) (b : ∠ A B P = ∠ P B C) (side : SameSide P C (line A B)) :
    2 * dist A H = dist A B + dist C A - dist B C := by
  have ⟨h, s, t, p, _, ratio, share⟩ := weights a b side
  have ⟨ab, k, k0, _, e⟩ := on
  have right := perp_dot right
  rw [vec_from A P H, e, p, Vec.sub_dot, Vec.add_dot, Vec.smul_dot, Vec.smul_dot, Vec.smul_dot,
    ← dist_mul_self, Vec.dot_comm] at right
  have := two_mul_dot A B C
  have := dist_comm C A
  rw [dist_of_vec_eq_smul (Real.le_of_lt k0) e]
  exact Real.mul_left_cancel (dist_ne_zero ab) (by clear a b; grobner)

/-! ## Medians -/

/-- The centroid is two thirds of the way along the median from `A`. -/
private theorem centroid_smul (d : Midpoint D B C) (e : Midpoint E C A) (ad : Collinear A G D)
    (be : Collinear B G E) (h : Triangle A B C) : (3 : ℝ) • vec A G = vec A B + vec A C := by
  have d : vec A B + vec A C = (2 : ℝ) • vec A D := by vec_ring [midpoint_iff.1 d]
  have e : (2 : ℝ) • vec B E = vec A C - (2 : ℝ) • vec A B := by vec_ring [midpoint_iff.1 e]
  have sum : vec A B + vec A C ≠ 0 := fun z => h <| show vec A B ⨯ vec A C = 0 by
    rw [← Vec.cross_zero (vec A B), ← z, Vec.cross_add, Vec.cross_self, Vec.zero_add]
  obtain ⟨t, g⟩ := Vec.exists_smul_of_cross_eq_zero (v := vec A G) sum <| by
    rw [d, Vec.smul_cross, Vec.cross_eq_zero_comm.1 ad, Vec.smul_zero]
  have key : (3 * t - 1) • (vec A B ⨯ vec A C) = (2 : ℝ) • (vec B G ⨯ vec B E) := by
    rw [← Vec.cross_smul 2, e, vec_from A B G, g]
    generalize vec A B = u, vec A C = v; vec_ring
  rw [show vec B G ⨯ vec B E = 0 from be, Vec.smul_zero] at key
  have := (Vec.smul_eq_zero.1 key).resolve_right h
  rw [g, Vec.smul_smul, show 3 * t = 1 by grobner, Vec.one_smul]

/-- The medians meet two thirds of the way along each. -/
theorem centroid (d : Midpoint D B C) (e : Midpoint E C A) (ad : Collinear A G D)
    (be : Collinear B G E) (h : Triangle A B C) : dist A G = 2 * dist G D :=
  dist_of_vec_eq_smul (by grind only) (by vec_ring [centroid_smul d e ad be h, midpoint_iff.1 d])

theorem centroid.third_median (d : Midpoint D B C) (e : Midpoint E C A) (ad : Collinear A G D)
    (be : Collinear B G E) (cf : Collinear C G F) (f : Collinear A F B) (h : Triangle A B C) :
    Midpoint F A B := by
  have g : (3 : ℝ) • vec C G = vec A B - (2 : ℝ) • vec A C := by
    vec_ring [centroid_smul d e ad be h]
  obtain ⟨t, f⟩ := collinear_smul f (ne₁₂ h)
  have key : (2 * t - 1) • (vec A B ⨯ vec A C) = (3 : ℝ) • (vec C G ⨯ vec C F) := by
    rw [← Vec.smul_cross 3, g, vec_from A C F, f]
    generalize vec A B = u, vec A C = v; vec_ring
  rw [show vec C G ⨯ vec C F = 0 from cf, Vec.smul_zero] at key
  have := (Vec.smul_eq_zero.1 key).resolve_right h
  exact midpoint_of_smul f (by grobner)

theorem centroid.any_median (d : Midpoint D B C) (e : Midpoint E C A) (ad : Collinear A G D)
    (be : Collinear B G E) (f : Midpoint F A B) (h : Triangle A B C) : dist C G = 2 * dist G F :=
  dist_of_vec_eq_smul (by grind only) (by vec_ring [centroid_smul d e ad be h, midpoint_iff.1 f])

theorem centroid.concurrent (d : Midpoint D B C) (e : Midpoint E C A) (ad : Collinear A G D)
    (be : Collinear B G E) (f : Midpoint F A B) (h : Triangle A B C) : Collinear C G F := by
  have : vec C F = (3 / 2 : ℝ) • vec C G := by
    vec_ring [centroid_smul d e ad be h, midpoint_iff.1 f]
  exact Flat.collinear_of_multiple this

/-- A solution may have its own name `M` for the midpoint that defines the centroid. -/
theorem centroid.renamed (d : Midpoint D B C) (e : Midpoint E C A) (ad : Collinear A G D)
    (be : Collinear B G E) (m : Midpoint M B C) (h : Triangle A B C) : Collinear A G M :=
  Flat.collinear_of_multiple (t := 3 / 2)
    (by vec_ring [centroid_smul d e ad be h, midpoint_iff.1 m])

theorem centroid.renamed_ratio (d : Midpoint D B C) (e : Midpoint E C A) (ad : Collinear A G D)
    (be : Collinear B G E) (m : Midpoint M B C) (h : Triangle A B C) : dist A G = 2 * dist G M :=
  dist_of_vec_eq_smul (by grind only) (by vec_ring [centroid_smul d e ad be h, midpoint_iff.1 m])

theorem centroid.of_ratio (d : Midpoint D B C) (e : Midpoint E C A) (g : Between A G D)
    (ratio : dist A G = 2 * dist G D) : Collinear B G E := by
  have ⟨ad, t, t0, t1, g⟩ := g
  rw [dist_of_vec_eq_smul (Real.le_of_lt t0) g,
    dist_of_vec_eq_smul (by grind only) (rest_smul g)] at ratio
  have : 3 * t = 2 := Real.mul_left_cancel (dist_ne_zero ad) (by grobner)
  exact Flat.collinear_of_multiple (t := 3 / 2)
    (by vec_ring [g, midpoint_iff.1 d, midpoint_iff.1 e])

theorem centroid.abscissa {A B C D E G : Point} (d : Midpoint D B C) (e : Midpoint E C A)
    (ad : Collinear A G D) (be : Collinear B G E) (h : Triangle A B C) :
    3 * G.x = A.x + B.x + C.x := by
  have sum := centroid_smul d e ad be h
  coords at sum; grobner

theorem centroid.ordinate {A B C D E G : Point} (d : Midpoint D B C) (e : Midpoint E C A)
    (ad : Collinear A G D) (be : Collinear B G E) (h : Triangle A B C) :
    3 * G.y = A.y + B.y + C.y := by
  have sum := centroid_smul d e ad be h
  coords at sum; grobner

theorem centroid.areas (d : Midpoint D B C) (e : Midpoint E C A) (ad : Collinear A G D)
    (be : Collinear B G E) (h : Triangle A B C) : area A B C = 3 * area A B G := by
  have third : vec A B ⨯ vec A C = (3 : ℝ) • (vec A B ⨯ vec A G) := by
    rw [← Vec.cross_smul, centroid_smul d e ad be h, Vec.cross_add, Vec.cross_self, Vec.zero_add]
  rw [triangleArea, triangleArea, third, Vec.norm_smul_of_nonneg (by grind only)]; grobner

theorem centroid.other_area (d : Midpoint D B C) (e : Midpoint E C A) (ad : Collinear A G D)
    (be : Collinear B G E) (h : Triangle A B C) : area A B C = 3 * area A G C := by
  have third : vec A B ⨯ vec A C = (3 : ℝ) • (vec A G ⨯ vec A C) := by
    rw [← Vec.smul_cross, centroid_smul d e ad be h, Vec.add_cross, Vec.cross_self, Vec.add_zero]
  rw [triangleArea, triangleArea, third, Vec.norm_smul_of_nonneg (by grind only)]; grobner

theorem centroid.equidistant (d : Midpoint D B C) (e : Midpoint E C A) (ad : Collinear A G D)
    (be : Collinear B G E) (legs : dist A B = dist A C) (h : Triangle A B C) :
    dist G B = dist G C := by
  have g := Vec.eq_smul_of_smul_eq (by grind only) (centroid_smul d e ad be h)
  rw [dist_eq_iff] at legs ⊢
  rw [vec_from A G B, vec_from A G C, g]
  dot_expand; grobner

theorem centroid.equidistant_ends (d : Midpoint D B C) (e : Midpoint E C A) (ad : Collinear A G D)
    (be : Collinear B G E) (legs : dist C A = dist C B) (h : Triangle A B C) :
    dist G A = dist G B := by
  have g := Vec.eq_smul_of_smul_eq (by grind only) (centroid_smul d e ad be h)
  rw [dist_eq_iff] at legs ⊢
  rw [vec_from A C B, vec_rev C A] at legs
  rw [vec_from A G B, vec_rev G A, g]
  dot_expand at legs ⊢; grobner

/-! ## Altitudes -/

/-- The altitudes meet in a point. Also named `orthocenter`. -/
theorem orthocentre (a : line A H ⟂ line B C) (b : line B H ⟂ line C A) (ch : C ≠ H) (ab : A ≠ B) :
    line C H ⟂ line A B := by
  have a := perp_dot a
  have b := perp_dot b
  exact ⟨ch, ab, show vec C H ⬝ vec A B = 0 by gram at a b ⊢; grobner⟩

end Geoint.Theorem

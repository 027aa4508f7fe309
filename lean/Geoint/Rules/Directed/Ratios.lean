import Geoint.Lemmas.Directed.Cevians
import Geoint.Rules.Nondegeneracy.Triangle
import Geoint.Rules.Segments

/-! # Ratios on lines -/

namespace Geoint

namespace Directed
open Planar Trilateral

section
variable {A B C D E F : Point}

private theorem whole (h : Between A B C) : dist A C = dist A B + dist B C :=
  (Unfold.on_segment.lengths (Intro.on_segment.inside h)).symm

/-- The join of points that divide two segments alike is a mean of the joins of their ends. -/
private theorem mean_join (h : dist A B * dist E F = dist B C * dist D E) (abc : Between A B C)
    (other : Between D E F) :
    ∃ t : ℝ, t ≠ 0 ∧ 1 - t ≠ 0 ∧ vec B E = (1 - t) • vec A D + t • vec C F := by
  have ⟨ac, t, t0, t1, b⟩ := abc
  have ⟨df, s, s0, s1, e⟩ := other
  rw [dist_of_vec_eq_smul (Real.le_of_lt t0) b, dist_of_vec_eq_smul (Real.le_of_lt s0) e,
    dist_of_vec_eq_smul (by clear h; grind only) (rest_smul b),
    dist_of_vec_eq_smul (by clear h; grind only) (rest_smul e)] at h
  obtain rfl : s = t :=
    Real.mul_left_cancel (Real.mul_ne_zero (dist_ne_zero ac) (dist_ne_zero df)) (by grobner)
  clear h
  exact ⟨s, Real.ne_of_gt t0, by grind only, by rw [eq_shift b, eq_shift e]; vec_ring⟩

private theorem wedge_mean (u v w : Vec) (s t : ℝ) :
    wedge u (s • v + t • w) = s * wedge u v + t * wedge u w := by plane_ring

private theorem wedge_self (u : Vec) : wedge u u = 0 := by plane_ring

private theorem parallel_of_wedge (ab : A ≠ B) (cd : C ≠ D) (h : wedge (vec A B) (vec C D) = 0) :
    line A B ∥ line C D := ⟨ab, cd, cross_eq_zero_iff.2 h⟩

private theorem parallel_wedge (h : line A B ∥ line C D) : wedge (vec A B) (vec C D) = 0 :=
  cross_eq_zero_iff.1 h.2.2

/-- `BE` is parallel to `AD` just when its ends are at one height above that line. -/
private theorem heights (A B D E : Point) :
    wedge (vec A D) (vec B E) = wedge (vec A D) (vec D E) - spread A D B := by plane_ring

end

/-- Two segments that are divided alike have their parts and their wholes in proportion.
Pattern: `divided_alike`. -/
theorem same_division {A B C D E F : Point} : dist A B * dist E F = dist B C * dist D E →
    Between A B C → Between D E F → dist A B * dist D F = dist A C * dist D E := by
  intro h first second
  rw [whole first, whole second]; grobner

/-- Pattern: `divided_alike`. -/
theorem same_division.first {A B C D E F : Point} : dist A B * dist D F = dist A C * dist D E →
    Between A B C → Between D E F → dist A B * dist E F = dist B C * dist D E := by
  intro h first second
  rw [whole first, whole second] at h; grobner

/-- Pattern: `divided_alike`. -/
theorem same_division.second {A B C D E F : Point} : dist B C * dist D F = dist A C * dist E F →
    Between A B C → Between D E F → dist A B * dist E F = dist B C * dist D E := by
  intro h first second
  rw [whole first, whole second] at h; grobner

/-- Three parallels divide two lines alike. Pattern: `cut_alike`. -/
theorem parallel_cuts {A B C D E F : Point} : line A D ∥ line B E → line B E ∥ line C F →
    Collinear A B C → Collinear D E F → Triangle A D B →
    dist A B * dist E F = dist B C * dist D E := by
  intro be cf abc other adb
  have second := (heights A B D E).symm.trans (parallel_wedge be)
  have third := (heights A C D F).symm.trans
    (cross_eq_zero_iff.1 (Vec.cross_eq_zero_trans (vec_ne_zero cf.1) be.2.2 cf.2.2))
  have de : D ≠ E := by
    rintro rfl
    have flat : Collinear D A B := (Symmetry.parallel.first (Symmetry.parallel.second be)).2.2
    exact swap adb flat
  have ⟨t, c⟩ := Flat.multiple_of_collinear (ne₁₃ adb) abc
  have ⟨s, f⟩ := Flat.multiple_of_collinear de other
  have scale (t : ℝ) (u v : Vec) : wedge u (t • v) = t * wedge u v := by plane_ring
  rw [spread, c, f, scale, scale, ← spread] at third
  obtain rfl : s = t := Real.mul_left_cancel (spread_ne_zero adb) (by grobner)
  have beyond {X Y Z : Point} (e : vec X Z = s • vec X Y) : vec Y Z = (s - 1) • vec X Y := by
    rw [vec_from X Y Z, e]; vec_ring
  rw [dist_smul (beyond c), dist_smul (beyond f)]; grobner

/-- If two lines are divided alike and two of the three joins are parallel, so is the third.
Pattern: `divided_alike`. -/
theorem parallel_cuts_converse {A B C D E F : Point} : line A D ∥ line C F →
    dist A B * dist E F = dist B C * dist D E → Between A B C → Between D E F → B ≠ E →
    line A D ∥ line B E := by
  intro p h first second be
  have ⟨t, _, _, e⟩ := mean_join h first second
  apply parallel_of_wedge (Side.distinct.of_parallel p) be
  rw [e, wedge_mean, wedge_self, parallel_wedge p]; grobner

/-- Pattern: `divided_alike`. -/
theorem parallel_cuts_converse.last {A B C D E F : Point} : line A D ∥ line B E →
    dist A B * dist E F = dist B C * dist D E → Between A B C → Between D E F → C ≠ F →
    line A D ∥ line C F := by
  intro p h first second cf
  have ⟨t, t0, _, e⟩ := mean_join h first second
  have key := parallel_wedge p
  rw [e, wedge_mean, wedge_self] at key
  exact parallel_of_wedge p.1 cf (Real.mul_left_cancel t0 (by grobner))

/-- Pattern: `divided_alike`. -/
theorem parallel_cuts_converse.first {A B C D E F : Point} : line B E ∥ line C F →
    dist A B * dist E F = dist B C * dist D E → Between A B C → Between D E F → A ≠ D →
    line A D ∥ line C F := by
  intro p h first second ad
  have ⟨t, _, t1, e⟩ := mean_join h first second
  have key := parallel_wedge (Symmetry.parallel.sides p)
  rw [e, wedge_mean, wedge_self] at key
  exact Symmetry.parallel.sides (parallel_of_wedge p.2.1 ad (Real.mul_left_cancel t1 (by grobner)))

/-- Menelaus' theorem: the ratios in which a line cuts the sides of a triangle multiply to 1.
Pattern: `transversal`. -/
theorem menelaus {A B C D E F : Point} : Collinear B D C → Collinear C E A → Collinear A F B →
    Collinear D E F → Triangle A B C →
    dist B D * dist C E * dist A F = dist D C * dist E A * dist F B := by
  intro d e f on abc
  have ⟨_, _, _, cuts⟩ := Cuts.exists abc d e f
  exact cuts.lengths_iff.2 (by have := cuts.collinear_iff.1 on; grobner)

/-- Points whose ratios on the sides multiply to 1 are collinear, if one or three are outside.
Pattern: `transversal`. -/
theorem menelaus_converse {A B C D E F : Point} : Collinear A F B →
    dist B D * dist C E * dist A F = dist D C * dist E A * dist F B → Between B D C →
    Between C E A → ¬ Between A F B → Triangle A B C → Collinear D E F := by
  intro f h d e outside abc
  have ⟨_, _, _, cuts⟩ :=
    Cuts.exists abc (Unfold.between.collinear d) (Unfold.between.collinear e) f
  exact cuts.collinear h (Real.mul_nonpos_of_nonneg_of_nonpos
    (Real.mul_nonneg (cuts.first.inside d) (cuts.second.inside e)) (cuts.third.outside outside))

/-- Pattern: `transversal`. -/
theorem menelaus_converse.outside {A B C D E F : Point} : Collinear B D C → Collinear C E A →
    Collinear A F B → dist B D * dist C E * dist A F = dist D C * dist E A * dist F B →
    ¬ Between B D C → ¬ Between C E A → ¬ Between A F B → Triangle A B C → Collinear D E F := by
  intro d e f h first second third abc
  have ⟨_, _, _, cuts⟩ := Cuts.exists abc d e f
  exact cuts.collinear h (Real.mul_nonpos_of_nonneg_of_nonpos (Real.mul_nonneg_of_nonpos_of_nonpos
    (cuts.first.outside first) (cuts.second.outside second)) (cuts.third.outside third))

/-- Ceva's theorem: the ratios in which three concurrent cevians cut the sides multiply to 1.
Pattern: `cevians`. -/
theorem ceva {A B C D E F P : Point} : Collinear B D C → Collinear C E A → Collinear A F B →
    Collinear A P D → Collinear B P E → Collinear C P F → Triangle A B C →
    dist B D * dist C E * dist A F = dist D C * dist E A * dist F B := by
  intro d e f a b c abc
  have ⟨_, _, _, cuts⟩ := Cuts.exists abc d e f
  exact cuts.lengths_iff.2 (by rw [cuts.of_concurrent a b c])

/-- Cevians whose ratios multiply to 1 are concurrent, if none or two are outside.
Pattern: `cevians`. -/
theorem ceva_converse {A B C D E F P : Point} : Collinear A P D → Collinear B P E →
    dist B D * dist C E * dist A F = dist D C * dist E A * dist F B → Between B D C →
    Between C E A → Between A F B → Triangle A B C → Collinear C P F := by
  intro a b h d e f abc
  have ⟨_, _, _, cuts⟩ := Cuts.exists abc (Unfold.between.collinear d) (Unfold.between.collinear e)
    (Unfold.between.collinear f)
  exact cuts.concurrent a b h (Side.distinct.between d) (Real.mul_nonneg
    (Real.mul_nonneg (cuts.first.inside d) (cuts.second.inside e)) (cuts.third.inside f))

/-- Pattern: `cevians`. -/
theorem ceva_converse.outside {A B C D E F P : Point} : Collinear B D C → Collinear C E A →
    Collinear A P D → Collinear B P E →
    dist B D * dist C E * dist A F = dist D C * dist E A * dist F B → ¬ Between B D C →
    ¬ Between C E A → Between A F B → Triangle A B C → Triangle A B P → Collinear C P F := by
  intro d e a b h first second f abc abp
  have ⟨_, _, _, cuts⟩ := Cuts.exists abc d e (Unfold.between.collinear f)
  exact cuts.concurrent a b h (fun same => Trilateral.flip abp (same ▸ a)) (Real.mul_nonneg
    (Real.mul_nonneg_of_nonpos_of_nonpos (cuts.first.outside first) (cuts.second.outside second))
    (cuts.third.inside f))

/-- Pattern: `cevians`. -/
theorem ceva_converse.mixed {A B C D E F P : Point} : Collinear C E A → Collinear A F B →
    Collinear A P D → Collinear B P E →
    dist B D * dist C E * dist A F = dist D C * dist E A * dist F B → Between B D C →
    ¬ Between C E A → ¬ Between A F B → Triangle A B C → Triangle A B P → Collinear C P F := by
  intro e f a b h d second third abc _
  have ⟨_, _, _, cuts⟩ := Cuts.exists abc (Unfold.between.collinear d) e f
  exact cuts.concurrent a b h (Side.distinct.between d) (Real.mul_nonneg_of_nonpos_of_nonpos
    (Real.mul_nonpos_of_nonneg_of_nonpos (cuts.first.inside d) (cuts.second.outside second))
    (cuts.third.outside third))

end Directed
end Geoint

import Geoint.Lemmas.Trapezoid
import Geoint.Rules.Solids.Spheres

/-! # Regular frustums, and the isosceles trapezoids that are their faces -/

namespace Geoint.Theorem
open Normals Trilateral
variable {S : Type} [Space S] {A B C D E F G H X Y Z : S}

/-- The leg of an isosceles trapezoid projects onto half the difference of the bases. -/
private theorem overhang (p : line A B ∥ line D E) (legs : dist A D = dist B E)
    (convex : Convex A B E D) (unequal : dist D E < dist A B) :
    2 * (vec A D ⬝ vec A B) = dist A B * (dist A B - dist D E) := by
  obtain ⟨-, t, ht, e⟩ := Trapezoid.of_convex p convex
  have top : dist D E = t * dist A B := by rw [dist_smul e, Real.abs_of_nonneg (Std.le_of_lt ht)]
  have square := dist_sq A B
  rw [dist_eq_iff, Trapezoid.leg e] at legs
  apply Real.mul_left_cancel (c := t - 1) (by grind only)
  dot_expand at legs ⊢; grobner

theorem isosceles_trapezoid.foot (h : line D H ⟂ line A B) (on : Collinear A H B)
    (p : line A B ∥ line D E) (legs : dist A D = dist B E) (convex : Convex A B E D)
    (unequal : dist D E < dist A B) : 2 * dist A H = dist A B - dist D E := by
  have ⟨t, e⟩ := collinear_smul on p.1
  have lean := overhang p legs convex unequal
  have right := perp_dot h
  have square := dist_sq A B
  rw [vec_from A D H, e] at right
  have half : 2 * t * dist A B = dist A B - dist D E := by
    apply Real.mul_left_cancel (dist_ne_zero (A := A) (B := B) p.1)
    clear legs; dot_expand at right lean; grobner
  have := Real.abs_of_nonneg (a := t * dist A B) (by grind only)
  rw [Real.abs_mul, Real.abs_of_nonneg (dist_nonneg A B)] at this
  rw [dist_smul e]; clear lean right square legs; grobner

/-- The area of an isosceles trapezoid, from its sides. -/
private theorem by_sides (p : line A B ∥ line D E) (legs : dist A D = dist B E)
    (convex : Convex A B E D) (unequal : dist D E < dist A B) : 16 * area A B E D ^ 2 =
      (dist A B + dist D E) ^ 2 * (4 * dist A D ^ 2 - (dist A B - dist D E) ^ 2) := by
  obtain ⟨-, t, ht, e⟩ := Trapezoid.of_convex p convex
  have top : dist D E = t * dist A B := by rw [dist_smul e, Real.abs_of_nonneg (Std.le_of_lt ht)]
  have lean := overhang p legs convex unequal
  have diagonals : vec A E ⨯ vec B D = (1 + t) • (vec A B ⨯ vec A D) := by
    clear lean top legs; vec_ring [e]
  have square := Vec.norm_mul_self (vec A B ⨯ vec A D)
  rw [Vec.lagrange, ← dist_sq, ← dist_sq, Vec.dot_comm] at square
  rw [quadrilateralArea, diagonals, Vec.norm_smul_of_nonneg (by grind only)]
  clear legs; grobner

private theorem same_area {A' B' D' E' : S} (p : line A B ∥ line D E) (q : line A' B' ∥ line D' E')
    (legs : dist B E = dist A D) (left : dist A' D' = dist A D) (right : dist B' E' = dist A D)
    (base : dist A' B' = dist A B) (top : dist D' E' = dist D E) (first : Convex A B E D)
    (second : Convex A' B' E' D') (unequal : dist D E < dist A B) :
    area A' B' E' D' = area A B E D := by
  have a := by_sides p legs.symm first unequal
  have b := by_sides q (left.trans right.symm) second (by rwa [base, top])
  have nonneg (v : Vec) : 0 ≤ v.norm / 2 := by have := Vec.norm_nonneg v; grind only
  rw [base, top, left, ← a, Real.pow_two, Real.pow_two] at b
  exact Real.eq_of_mul_self_eq (nonneg _) (nonneg _) (Real.mul_left_cancel (by grind only) b)

/-- Where the foot of `D` is, from how `AD` leans on two equal edges with this dot product. -/
private theorem offset {d k : ℝ} (h : H = Plane.foot D (plane X Y Z)) (xyz : Triangle X Y Z)
    (on : Coplanar X Y Z A ∧ Coplanar X Y Z B ∧ Coplanar X Y Z C) (abc : Triangle A B C)
    (ac : dist A C = dist A B) (corner : vec A B ⬝ vec A C = k * dist A B ^ 2)
    (b : 2 * (vec A D ⬝ vec A B) = dist A B * d) (c : 2 * (vec A D ⬝ vec A C) = dist A B * d) :
    2 * (1 + k) * dist A H ^ 2 = d ^ 2 := by
  have level {P : S} (p : Coplanar X Y Z P) : vec D H ⬝ vec A P = 0 := by
    have ⟨y, z⟩ := Flat.foot_normal D xyz
    have ⟨s, t, e⟩ := Vec.exists_combination xyz (chord on.1 p)
    rw [h, e, Vec.dot_add, Vec.dot_smul, Vec.dot_smul, y, z]; clear b c corner; grobner
  have nb := level on.2.1
  have nc := level on.2.2
  have ⟨s, t, e⟩ := Vec.exists_combination (w := vec A H) abc <|
    (of_same_plane on.1 on.2.1 on.2.2 xyz abc).dot_right.1
      (chord on.1 (h ▸ Flat.foot_coplanar D X Y Z))
  clear level
  rw [vec_from A D H, Vec.sub_dot] at nb nc
  have first := dist_sq A B
  have second := dist_sq A C
  have both : dist A H ^ 2 = (s + t) * (dist A B * d / 2) := by
    rw [dist_sq]; conv => lhs; rhs; rw [e]
    rw [Vec.dot_add, Vec.dot_smul, Vec.dot_smul]; clear first second corner; grobner
  have sum : (s + t) * (1 + k) * dist A B = d := by
    apply Real.mul_left_cancel (dist_ne_zero (ne₁₂ abc))
    rw [e] at nb nc
    rw [ac] at second
    clear both ac; dot_expand at nb nc b c corner; grobner
  rw [both, ← sum]; clear both sum nb nc b c first second corner ac; grobner

/-- A vertex of the top of a regular frustum lies over a radius of the base, as far from its end as
the two circumradii differ. `B` and `C` are the neighbours of `A` in the base. -/
theorem regular_frustum (h : H = Plane.foot D (plane X Y Z)) (xyz : Triangle X Y Z)
    (x : Coplanar X Y Z A) (y : Coplanar X Y Z B) (z : Coplanar X Y Z C) (b : line A B ∥ line D E)
    (c : line A C ∥ line D F) (corner : line A B ⟂ line A C) (base : dist A C = dist A B)
    (top : dist D F = dist D E) (be : dist A D = dist B E) (cf : dist A D = dist C F)
    (left : Convex A B E D) (right : Convex A C F D) (unequal : dist D E < dist A B) :
    √2 * dist A H = dist A B - dist D E := by
  have square := offset (k := 0) h xyz ⟨x, y, z⟩ (turn (turn (of_right corner))) base
    (by rw [perp_dot corner]; grobner) (overhang b be left unequal)
    (by rw [← base, ← top]; exact overhang c cf right (by rwa [base, top]))
  have root : √2 * √2 = (2 : ℝ) := Real.sqrt_mul_sqrt (by grind only)
  exact Real.eq_of_mul_self_eq (Real.mul_nonneg (Real.sqrt_nonneg _) (dist_nonneg ..))
    (by grind only) (by clear base top be cf; grobner)

theorem regular_frustum.triangular (h : H = Plane.foot D (plane X Y Z)) (xyz : Triangle X Y Z)
    (x : Coplanar X Y Z A) (y : Coplanar X Y Z B) (z : Coplanar X Y Z C) (b : line A B ∥ line D E)
    (c : line A C ∥ line D F) (base : dist A C = dist A B) (third : dist B C = dist A B)
    (top : dist D F = dist D E) (be : dist A D = dist B E) (cf : dist A D = dist C F)
    (left : Convex A B E D) (right : Convex A C F D) (abc : Triangle A B C)
    (unequal : dist D E < dist A B) : √3 * dist A H = dist A B - dist D E := by
  have square := offset (k := 1 / 2) h xyz ⟨x, y, z⟩ abc base
    (by rw [dist_eq_iff] at base third; rw [dist_sq]; clear top be cf; gram at base third ⊢; grobner)
    (overhang b be left unequal)
    (by rw [← base, ← top]; exact overhang c cf right (by rwa [base, top]))
  have root : √3 * √3 = (3 : ℝ) := Real.sqrt_mul_sqrt (by grind only)
  exact Real.eq_of_mul_self_eq (Real.mul_nonneg (Real.sqrt_nonneg _) (dist_nonneg ..))
    (by grind only) (by clear base top be cf third; grobner)

theorem regular_frustum.height (h : H = Plane.foot D (plane X Y Z)) (xyz : Triangle X Y Z)
    (x : Coplanar X Y Z A) (y : Coplanar X Y Z B) (z : Coplanar X Y Z C) (b : line A B ∥ line D E)
    (c : line A C ∥ line D F) (corner : line A B ⟂ line A C) (base : dist A C = dist A B)
    (top : dist D F = dist D E) (be : dist A D = dist B E) (cf : dist A D = dist C F)
    (left : Convex A B E D) (right : Convex A C F D) (unequal : dist D E < dist A B) :
    2 * dist D H ^ 2 = 2 * dist A D ^ 2 - (dist A B - dist D E) ^ 2 := by
  have root : √2 * √2 = (2 : ℝ) := Real.sqrt_mul_sqrt (by grind only)
  rw [← regular_frustum h xyz x y z b c corner base top be cf left right unequal, dist_comm A D,
    pythagoras.to_plane h x xyz, dist_comm H A]
  clear base top be cf; grobner

theorem regular_frustum.triangular_height (h : H = Plane.foot D (plane X Y Z)) (xyz : Triangle X Y Z)
    (x : Coplanar X Y Z A) (y : Coplanar X Y Z B) (z : Coplanar X Y Z C) (b : line A B ∥ line D E)
    (c : line A C ∥ line D F) (base : dist A C = dist A B) (third : dist B C = dist A B)
    (top : dist D F = dist D E) (be : dist A D = dist B E) (cf : dist A D = dist C F)
    (left : Convex A B E D) (right : Convex A C F D) (abc : Triangle A B C)
    (unequal : dist D E < dist A B) :
    3 * dist D H ^ 2 = 3 * dist A D ^ 2 - (dist A B - dist D E) ^ 2 := by
  have root : √3 * √3 = (3 : ℝ) := Real.sqrt_mul_sqrt (by grind only)
  rw [← regular_frustum.triangular h xyz x y z b c base third top be cf left right abc unequal,
    dist_comm A D, pythagoras.to_plane h x xyz, dist_comm H A]
  clear base third top be cf; grobner

theorem regular_frustum.three_faces (ab : line A B ∥ line D E) (bc : line B C ∥ line E F)
    (ca : line C A ∥ line F D) (b : dist B E = dist A D) (c : dist C F = dist A D)
    (second : dist B C = dist A B) (third : dist C A = dist A B) (ef : dist E F = dist D E)
    (fd : dist F D = dist D E) (x : Convex A B E D) (y : Convex B C F E) (z : Convex C A D F)
    (unequal : dist D E < dist A B) :
    area A B E D + area B C F E + area C A D F = 3 * area A B E D := by
  rw [same_area ab bc b b c second ef x y unequal, same_area ab ca b c rfl third fd x z unequal]
  grobner

theorem regular_frustum.four_faces (ab : line A B ∥ line E F) (bc : line B C ∥ line F G)
    (cd : line C D ∥ line G H) (da : line D A ∥ line H E) (b : dist B F = dist A E)
    (c : dist C G = dist A E) (d : dist D H = dist A E) (second : dist B C = dist A B)
    (third : dist C D = dist A B) (fourth : dist D A = dist A B) (fg : dist F G = dist E F)
    (gh : dist G H = dist E F) (he : dist H E = dist E F) (w : Convex A B F E) (x : Convex B C G F)
    (y : Convex C D H G) (z : Convex D A E H) (unequal : dist E F < dist A B) :
    area A B F E + area B C G F + area C D H G + area D A E H = 4 * area A B F E := by
  rw [same_area ab bc b b c second fg w x unequal, same_area ab cd b c d third gh w y unequal,
    same_area ab da b d rfl fourth he w z unequal]
  grobner

end Geoint.Theorem

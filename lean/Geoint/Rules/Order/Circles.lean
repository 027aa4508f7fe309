import Geoint.Rules.Circles.Tangents
import Geoint.Rules.Order.Sides

/-! # Order and sides on a circle: chords, the centre and tangents -/

namespace Geoint.Side
open Orientation

theorem between.chord {S : Type} [Space S] {A B M O : S} : Collinear A M B → dist O A = dist O B →
    dist O M < dist O A → A ≠ B → Between A M B := by
  intro on h inside n
  have ⟨t, e⟩ := Trilateral.collinear_smul on n
  have power : vec O A ⬝ vec O A - vec O M ⬝ vec O M = t * (1 - t) * (vec A B ⬝ vec A B) := by
    rw [Chords.equidistant] at h
    rw [vec_rev O A, vec_from A O M, e]
    clear inside; dot_expand at h ⊢; grobner
  have pos : 0 < t * (1 - t) := by
    rw [← Real.mul_pos_iff_of_pos_right (Vec.dot_self_pos (vec_ne_zero n)), ← power]
    have := dist_lt_iff.1 inside
    clear power; grind only
  have signs := Real.mul_pos_iff.1 pos
  clear power pos
  exact ⟨n, t, by grind only, by grind only, e⟩

variable {A B C D O P R T X : Point}

private theorem combination (n : Triangle A B C) (X : Point) :
    ∃ s t : ℝ, vec A X = s • vec A B + t • vec A C :=
  Vec.exists_combination n (Point.triple_eq_zero ..)

/-! ## Two chords -/

/-- A point of the arc across `AB` from `C` is on the side of `AC` that `B` is on. -/
private theorem far_arc (h : Concyclic A B C D) (side : OppositeSides C D (line A B)) :
    SameSide B D (line A C) := by
  have ⟨O, b, c, d⟩ := Chords.centre h
  have ⟨(n : Triangle A B C), s, t, ht, (e : vec A D = s • vec A B + t • vec A C)⟩ := side
  rw [Chords.equidistant] at b c d
  have key : s * (vec A B ⬝ vec A B) = vec A D ⬝ vec A D - t * (vec A C ⬝ vec A C) := by
    rw [b, c, d, e]; clear b c d; dot_expand; grobner
  refine ⟨triangle_flip n, t, s, ?_, e.trans (Vec.add_comm ..)⟩
  rw [← Real.mul_pos_iff_of_pos_right (Vec.dot_self_pos (Vec.left_ne_zero_of_cross n)), key]
  have := Real.mul_neg_of_neg_of_pos ht (Vec.dot_self_pos (Vec.right_ne_zero_of_cross n))
  have := Vec.dot_self_nonneg (vec A D)
  clear b c d key; grind only

theorem opposite_sides.chords : Concyclic A B C D → OppositeSides C D (line A B) →
    OppositeSides A B (line C D) := fun h side =>
  opposite_sides.crossbar (same_side_reverse (same_side_symm (far_arc h side))) <|
    same_side_reverse <| same_side_symm <|
      far_arc (Symmetry.concyclic.swap h) (Symmetry.opposite_sides.ends side)

theorem same_side.chords : Concyclic A B C D → SameSide C D (line A B) → C ≠ D →
    SameSide A B (line C D) := by
  intro h side cd
  have c : Triangle A B C := side.1
  have d : Triangle A B D := (same_side_symm side).1
  have turned := Symmetry.concyclic.turn (Symmetry.concyclic.turn h)
  have a := triangle.of_concyclic turned cd (Trilateral.ne₁₃ d).symm (Trilateral.ne₁₃ c)
  have b := triangle.of_concyclic (Symmetry.concyclic.turn h) (Trilateral.ne₂₃ c) cd
    (Trilateral.ne₂₃ d).symm
  have ⟨s, t, e⟩ := combination a B
  rcases Real.trichotomy t 0 with ht | rfl | ht
  · have across := opposite_sides_iff.1 (opposite_sides.chords turned ⟨a, s, t, ht, e⟩)
    have := ((same_side_iff.1 side).symm.trans across).pos (t := -1)
      (by rw [turn_flip, Vec.neg_one_smul])
    grind only
  · rw [Vec.zero_smul, Vec.add_zero] at e
    exact absurd (Flat.collinear_of_multiple e) (triangle_rotate b)
  · exact ⟨a, s, t, ht, e⟩

/-! ## The centre -/

/-- The centre's height above `AB` has the sign of the cosine of the angle at `C`. -/
private theorem centre_height (b : dist O A = dist O B) (c : dist O A = dist O C)
    (n : Triangle A B C) : ∃ s t : ℝ, vec A O = s • vec A B + t • vec A C ∧
      (∠ A C B < 90° → 0 < t) ∧ (90° < ∠ A C B → t < 0) := by
  have ⟨s, t, e⟩ := combination n O
  have normal := Vec.dot_self_pos n
  have base := Vec.dot_self_pos (Vec.left_ne_zero_of_cross n)
  have ca := vec_ne_zero (Trilateral.ne₁₃ n).symm
  have cb := vec_ne_zero (Trilateral.ne₂₃ n).symm
  have key : (vec C A ⬝ vec C B) * (vec A B ⬝ vec A B) =
      2 * t * ((vec A B ⨯ vec A C) ⬝ (vec A B ⨯ vec A C)) := by
    rw [Chords.equidistant, e] at b c
    rw [Vec.lagrange, vec_rev C A, vec_from A C B]
    dot_expand at b c ⊢; grobner
  refine ⟨s, t, e, ?_⟩
  rw [angleAt, right_degrees, Vec.angle_lt_pi_div_two_iff ca cb, Vec.pi_div_two_lt_angle_iff ca cb,
    ← Real.mul_pos_iff_of_pos_right (a := vec C A ⬝ vec C B) base,
    ← Real.mul_neg_iff_of_pos_right (a := vec C A ⬝ vec C B) base, key,
    Real.mul_pos_iff_of_pos_right normal, Real.mul_neg_iff_of_pos_right normal]
  clear key; grind only

theorem same_side.acute_inscribed : dist O A = dist O B → dist O A = dist O C → ∠ A C B < 90° →
    Triangle A B C → SameSide C O (line A B) := fun b c acute n =>
  have ⟨s, t, e, sign, _⟩ := centre_height b c n
  ⟨n, s, t, sign acute, e⟩

theorem opposite_sides.obtuse_inscribed : dist O A = dist O B → dist O A = dist O C →
    90° < ∠ A C B → Triangle A B C → OppositeSides C O (line A B) := fun b c obtuse n =>
  have ⟨s, t, e, _, sign⟩ := centre_height b c n
  ⟨n, s, t, sign obtuse, e⟩

/-! ## Tangents -/

/-- A circle lies on its centre's side of the perpendicular at the end of a radius. -/
private theorem inside_of_radius (p : line O T ⟂ line A B) (on : Collinear A B T)
    (h : dist O T = dist O X) (x : T ≠ X) : SameSide O X (line A B) := by
  have ⟨(radius : T ≠ O), (ab : A ≠ B), (right : vec T O ⬝ vec A B = 0)⟩ :=
    Symmetry.perpendicular.first p
  have from_foot (Y : Point) : turn A B Y = vec A B ⨯ vec T Y := by
    rw [turn, ← vec_add A T Y, Vec.cross_add, on, Vec.zero_add]
  have n := Vec.cross_ne_zero_symm
    (Vec.cross_ne_zero_of_dot_eq_zero (vec_ne_zero radius) (vec_ne_zero ab) right)
  have ⟨s, t, e⟩ := Vec.exists_combination (w := vec T X) n (Point.triple_eq_zero ..)
  have key : vec T X ⬝ vec T X = 2 * t * (vec T O ⬝ vec T O) := by
    rw [Chords.equidistant.1 h, e, Vec.dot_add, Vec.dot_smul, Vec.dot_smul, right]; grobner
  have := (Real.mul_pos_iff_of_pos_right (Vec.dot_self_pos (vec_ne_zero radius))).1
    (key ▸ Vec.dot_self_pos (vec_ne_zero x))
  rw [same_side_iff, from_foot, from_foot, e]
  exact .of_smul n (by clear key; grind only) (cross_combination ..)

theorem same_side.of_tangent : Tangent (line A B) (circle O R) → dist O X = dist O R →
    Triangle A B X → SameSide X O (line A B) := fun h x n =>
  have ⟨_, on, ⟨_, radius⟩, _⟩ := h
  same_side_symm <| inside_of_radius (Theorem.tangent_radius h on radius) on.2
    (radius.trans x.symm) fun same => n (same ▸ on.2)

/-- The second point of contact is inside the right angle at the first. -/
private theorem contact_corner (h : Tangent (line P A) (circle O R))
    (k : Tangent (line P B) (circle O R)) (a : dist O A = dist O R) (b : dist O B = dist O R)
    (n : A ≠ B) : SameSide O B (line P A) ∧ SameSide P B (line O A) :=
  have on : Collinear P A A := Vec.cross_self _
  have right := Theorem.tangent_radius h ⟨distinct.tangent_ends h, on⟩ a
  ⟨inside_of_radius right on (a.trans b.symm) n,
    inside_of_radius (Symmetry.perpendicular.sides right) (Vec.cross_self _)
      (Theorem.tangent_lengths h k a b) n⟩

theorem convex.tangents : Tangent (line P A) (circle O R) → Tangent (line P B) (circle O R) →
    dist O A = dist O R → dist O B = dist O R → A ≠ B → Convex P A O B := fun h k a b n =>
  have ⟨pa, oa⟩ := contact_corner h k a b n
  convex.of_sides pa (same_side_reverse (same_side_symm oa)) (contact_corner k h b a n.symm).2

end Geoint.Side

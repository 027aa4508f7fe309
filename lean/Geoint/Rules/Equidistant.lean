import Geoint.Lemmas.Normals

/-! # The points that are equally far from two others -/

namespace Geoint.Theorem
variable {S : Type} [Space S] {A B C D M P X Y Z : S}

theorem perpendicular_bisector.any_point (h : Collinear A D P) (ad : A ≠ D)
    (a : dist A B = dist A C) (d : dist D B = dist D C) : dist P B = dist P C := by
  have ⟨t, (e : vec A P = t • vec A D)⟩ := Flat.multiple_of_collinear ad h
  have key : vec P B ⬝ vec P B - vec P C ⬝ vec P C = (1 - t) * (vec A B ⬝ vec A B -
      vec A C ⬝ vec A C) + t * (vec D B ⬝ vec D B - vec D C ⬝ vec D C) := by
    rw [vec_from A P B, vec_from A P C, vec_from A D B, vec_from A D C, e]
    clear a d e
    generalize vec A B = b, vec A C = c, vec A D = u
    vec_ring
  rw [Vec.norm_eq_iff.1 a, Vec.norm_eq_iff.1 d] at key
  clear a d
  exact Vec.norm_eq_iff.2 (by grobner)

theorem perpendicular_bisector.plane (m : Midpoint M A B) (h : line A M ⟂ plane X Y Z)
    (on : Coplanar X Y Z M) (p : Coplanar X Y Z P) : dist P A = dist P B := by
  have right := Normals.normal_chord h p on
  refine Vec.norm_eq_iff.2 ?_
  rw [← vec_add P M A, ← vec_add P M B, ← m, vec_rev M A]
  clear m h on p
  generalize vec P M = u, vec A M = v at right ⊢
  vec_ring [right]

end Geoint.Theorem

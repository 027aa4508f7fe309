import Geoint.Rules.Definitions
import Geoint.Rules.Quadrilaterals.Parallelograms
import Geoint.Rules.Triangles.Special

/-! # What goes without saying in a square and in a prism, and parallelograms of midpoints -/

namespace Geoint
variable {S : Type} [Space S] {A B C D E F G H O P : S}

namespace Routine

/-- The diagonals of a square are equal and perpendicular, and bisect each other and its corners. -/
theorem diagonals_of_square (h : Square A B C D) : dist A C = dist B D :=
  Theorem.rectangle_diagonals h.1

theorem diagonals_of_square.perpendicular (h : Square A B C D) : line A C ⟂ line B D :=
  Theorem.rhombus_diagonals ⟨h.1.1, h.2⟩

theorem diagonals_of_square.centre (h : Square A B C D) (ac : Collinear A O C) (bd : Collinear B O D) :
    Midpoint O A C := Theorem.parallelogram_diagonals h.1.1 ac bd

theorem diagonals_of_square.corner (h : Square A B C D) : ∠ C A B = 45° :=
  Theorem.isosceles_right.angle (Unfold.rectangle.corner h.1) ((dist_comm ..).trans h.2)

/-- The centre of a side face of a prism, or of any face of a cuboid, bisects its diagonals. The
centres of two opposite faces of a cuboid are joined by a copy of an edge. -/
theorem face_centres (h : Parallelogram A B C D) (ac : Collinear A O C) (bd : Collinear B O D)
    (_ : Parallelogram A B F E) (_ : ¬ Coplanar A B C E) : Midpoint O A C :=
  Theorem.parallelogram_diagonals h ac bd

theorem face_centres.axis (h : Cuboid A B C D E F G H) (o : Midpoint O A C) (p : Midpoint P E G) :
    Parallelogram A O P E := by
  have ⟨⟨⟨abc, _⟩, _⟩, up, _, edge, _⟩ := h
  have o := Trilateral.midpoint_iff.1 o
  have same : vec A O = vec E P := by vec_ring [o, Trilateral.midpoint_iff.1 p, edge]
  have upright := Vec.cross_ne_zero_of_dot_eq_zero (vec_ne_zero up.1)
    (vec_ne_zero (Trilateral.ne₁₃ abc)) up.2.2.2
  refine ⟨fun (flat : vec A O ⨯ vec A P = 0) => upright ?_, same⟩
  show vec A E ⨯ vec A C = 0
  rw [← vec_add A E P, ← same] at flat
  rw [o]
  generalize vec A O = u, vec A E = v at flat ⊢
  vec_ring [flat]

end Routine

namespace Theorem

theorem cuboid_diagonal.centre (h : Cuboid A B C D E F G H) (m : Midpoint O A G) :
    Midpoint O B H := by
  have ⟨⟨⟨_, side⟩, _⟩, _, _, g, k⟩ := h
  show vec B O = vec O H
  vec_ring [Trilateral.midpoint_iff.1 m, side, g, k]

theorem midline.parallelogram (e : Midpoint E A B) (f : Midpoint F B C) (g : Midpoint G C D)
    (h : Midpoint H D A) (ac : A ≠ C) (bd : B ≠ D) (crossing : ¬ line A C ∥ line B D) :
    Parallelogram E F G H := by
  have ⟨first, second, same⟩ : vec A C = (2 : ℝ) • vec E F ∧ vec B D = (2 : ℝ) • vec F G ∧
      vec E F = vec H G := by
    open Trilateral in
    vec_ring [midpoint_iff.1 e, midpoint_iff.1 f, midpoint_iff.1 g, midpoint_iff.1 h]
  refine ⟨fun (flat : vec E F ⨯ vec E G = 0) => crossing ⟨ac, bd, ?_⟩, same⟩
  show vec A C ⨯ vec B D = 0
  rw [← vec_add E F G, Vec.cross_add, Vec.cross_self, Vec.zero_add] at flat
  rw [first, second, Vec.smul_cross, Vec.cross_smul, flat, Vec.smul_zero, Vec.smul_zero]

end Theorem
end Geoint

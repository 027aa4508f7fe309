import Geoint.Lemmas.Flat
import Geoint.Lemmas.Normals

/-! # Distances to a plane -/

namespace Geoint
open Normals
variable {S : Type} [Space S] {A B C H K P Q X : S}

/-- The perpendicular from `P` is a multiple of the normal, in proportion to the height of `P`. -/
theorem Normals.drop (abc : Triangle A B C) (h : H = foot P (plane A B C)) (x : Coplanar A B C X) :
    dist P H * (vec A B ⨯ vec A C).norm = |vec X P ⬝ (vec A B ⨯ vec A C)| := by
  have ⟨b, c⟩ := Flat.foot_normal P abc
  have flat := chord x (Flat.foot_coplanar P A B C)
  rw [← h] at b c flat
  have ⟨s, e⟩ := Vec.exists_smul_cross (u := vec A B) (v := vec A C) abc b c
  generalize vec A B ⨯ vec A C = n at *
  rw [← vec_add X P H, Vec.add_dot, e, Vec.smul_dot, ← Vec.norm_mul_self] at flat
  rw [show vec X P ⬝ n = -(s * (n.norm * n.norm)) by clear b c; grobner, Points.dist, e,
    Vec.norm_smul, Real.abs_neg, Real.abs_mul s, Real.abs_of_nonneg (Real.mul_self_nonneg _)]
  clear b c flat; grobner

namespace Theorem

/-- The points of a line parallel to a plane are equally far from it. On a line that meets the
plane, the distances are in proportion. -/
theorem distances_to_plane (l : line P Q ∥ plane A B C) (h : H = foot P (plane A B C))
    (k : K = foot Q (plane A B C)) : dist P H = dist Q K := by
  have abc := Side.triangle.of_solid (A := A) (B := B) (C := C) (D := P) l.2.1
  apply Real.mul_right_cancel (Vec.norm_ne_zero (u := vec A B ⨯ vec A C) abc)
  rw [drop abc h first, drop abc k first, ← vec_add A P Q, Vec.add_dot,
    show vec P Q ⬝ (vec A B ⨯ vec A C) = 0 from l.2.2]
  congr 1; grobner

theorem distances_to_plane.meeting (l : Collinear X P Q) (h : H = foot P (plane A B C))
    (k : K = foot Q (plane A B C)) (x : Coplanar A B C X) (abc : Triangle A B C) (xp : X ≠ P) :
    dist P H * dist X Q = dist Q K * dist X P := by
  have ⟨t, e⟩ := Flat.multiple_of_collinear xp l
  have near := drop abc h x
  have far := drop abc k x
  rw [e, Vec.smul_dot, Real.abs_mul, ← near] at far
  rw [show dist X Q = |t| * dist X P by rw [Points.dist, e]; exact Vec.norm_smul ..]
  apply Real.mul_right_cancel (Vec.norm_ne_zero (u := vec A B ⨯ vec A C) abc)
  clear near; grobner

end Theorem
end Geoint

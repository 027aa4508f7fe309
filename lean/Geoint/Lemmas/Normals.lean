import Geoint.Rules.Nondegeneracy.Solid
import Geoint.Space.AcuteAngle

/-!
# Planes through their normals

A relation between lines and planes says that directions and normals are aligned, or are at right
angles.
-/

namespace Geoint

/-- Each of the two vectors is a multiple of the other. -/
def Vec.Aligned (u v : Vec) : Prop := ∃ t : ℝ, t ≠ 0 ∧ u = t • v

namespace Vec.Aligned
variable {u v w p : Vec}

theorem symm : Aligned u v → Aligned v u
  | ⟨t, ht, e⟩ => ⟨1 / t, by grind only, eq_smul_of_smul_eq ht e.symm⟩

theorem trans : Aligned u v → Aligned v w → Aligned u w
  | ⟨s, hs, e⟩, ⟨t, ht, f⟩ => ⟨s * t, Real.mul_ne_zero hs ht, by rw [e, f, smul_smul]⟩

theorem of_cross (hu : u ≠ 0) (hv : v ≠ 0) (h : u ⨯ v = 0) : Aligned u v :=
  have ⟨t, e⟩ := exists_smul_of_cross_eq_zero hu h
  symm ⟨t, fun zero => hv (by rw [e, zero, zero_smul]), e⟩

/-- A vector at right angles to two others lies along their cross product. -/
theorem of_dots (hw : w ≠ 0) (h : u ⨯ v ≠ 0) (hu : u ⬝ w = 0) (hv : v ⬝ w = 0) :
    Aligned w (u ⨯ v) :=
  of_cross hw h (cross_cross_eq_zero ((dot_comm ..).trans hu) ((dot_comm ..).trans hv))

theorem cross : Aligned u v → u ⨯ v = 0
  | ⟨_, _, e⟩ => by rw [e, smul_cross, cross_self, smul_zero]

theorem dot_left : Aligned u v → (u ⬝ w = 0 ↔ v ⬝ w = 0)
  | ⟨_, ht, e⟩ => by rw [e, smul_dot, Real.mul_eq_zero, or_iff_right ht]

theorem dot_right (h : Aligned u v) : w ⬝ u = 0 ↔ w ⬝ v = 0 := by
  rw [dot_comm w, dot_comm w, h.dot_left]

theorem angle_left : Aligned u v → acuteAngle u w = acuteAngle v w
  | ⟨_, ht, e⟩ => e ▸ acuteAngle_smul_left ht ..

theorem angle_right : Aligned u v → acuteAngle w u = acuteAngle w v
  | ⟨_, ht, e⟩ => e ▸ acuteAngle_smul_right ht ..

end Vec.Aligned

namespace Normals
open Vec (Aligned)
variable {S : Type} [Space S] {A B C D E F P Q X Y Z : S}

/-- A segment of a plane is at right angles to its normal. -/
theorem chord (x : Coplanar A B C X) (y : Coplanar A B C Y) :
    vec X Y ⬝ (vec A B ⨯ vec A C) = 0 := by
  rw [vec_from A X Y, Vec.sub_dot, x, y]; grobner

theorem first : Coplanar A B C A := by rw [Coplanar, vec_self, Vec.zero_dot]

/-- A step at right angles to the normal does not leave the plane. -/
theorem step (x : Coplanar A B C X) (h : vec X Y ⬝ (vec A B ⨯ vec A C) = 0) : Coplanar A B C Y := by
  rw [Coplanar, ← vec_add A X Y, Vec.add_dot, x, h]; grobner

theorem of_parallel (h : line P Q ∥ line X Y) : Aligned (vec P Q) (vec X Y) :=
  .of_cross (vec_ne_zero h.1) (vec_ne_zero h.2.1) h.2.2

theorem of_normal (h : line P Q ⟂ plane A B C) : Aligned (vec P Q) (vec A B ⨯ vec A C) :=
  .of_cross (vec_ne_zero h.1) h.2.1 (Vec.cross_cross_eq_zero h.2.2.1 h.2.2.2)

theorem to_normal (pq : P ≠ Q) (abc : Triangle A B C) (h : Aligned (vec P Q) (vec A B ⨯ vec A C)) :
    line P Q ⟂ plane A B C :=
  ⟨pq, abc, (Vec.dot_comm ..).trans (h.dot_right.2 (Vec.dot_cross_left ..)),
    (Vec.dot_comm ..).trans (h.dot_right.2 (Vec.dot_cross_right ..))⟩

theorem of_parallel_planes (h : plane A B C ∥ plane D E F) :
    Aligned (vec A B ⨯ vec A C) (vec D E ⨯ vec D F) :=
  .of_cross h.1 (Side.triangle.of_solid h.2.1) h.2.2

/-- Two triangles of one plane have aligned normals. -/
theorem of_same_plane (x : Coplanar A B C X) (y : Coplanar A B C Y) (z : Coplanar A B C Z)
    (abc : Triangle A B C) (xyz : Triangle X Y Z) :
    Aligned (vec A B ⨯ vec A C) (vec X Y ⨯ vec X Z) :=
  .of_dots abc xyz (chord x y) (chord x z)

/-- Planes with aligned normals and a common point `X` have the same points. -/
theorem carry (h : Aligned (vec A B ⨯ vec A C) (vec D E ⨯ vec D F)) (x : Coplanar A B C X)
    (x' : Coplanar D E F X) (y : Coplanar A B C Y) : Coplanar D E F Y :=
  step x' (h.dot_right.1 (chord x y))

/-- Parallel planes have no common point. -/
theorem apart (h : plane A B C ∥ plane D E F) (x : Coplanar A B C X) : ¬ Coplanar D E F X :=
  fun x' => h.2.1 (carry (of_parallel_planes h) x x' first)

/-- A perpendicular to a plane is at right angles to each segment of it. -/
theorem normal_chord (h : line P Q ⟂ plane A B C) (x : Coplanar A B C X) (y : Coplanar A B C Y) :
    vec X Y ⬝ vec P Q = 0 :=
  (of_normal h).dot_right.2 (chord x y)

end Normals
end Geoint

import Geoint.Rules.Solids.Perpendicular
import Geoint.Rules.Solids.Volumes
import Geoint.Rules.Symmetry
import Geoint.Rules.Triangles.Special

/-! # The heights of pyramids, and the ratios of their volumes -/

namespace Geoint
open Normals Trilateral
variable {S : Type} [Space S] {A B C D E F H K M P Q X Y : S}

private theorem level (h : vec P Q ⬝ (vec A B ⨯ vec A C) = 0) :
    tetrahedronVolume P A B C = tetrahedronVolume Q A B C :=
  congrArg (|·| / 6) (by rw [← vec_add A P Q, Vec.add_dot]; grobner)

namespace Routine

theorem collinear.normals (h : line P H ⟂ plane A B C) (k : line Q H ⟂ plane A B C) :
    Collinear H P Q :=
  (Symmetry.parallel.first (Symmetry.parallel.second (Theorem.parallel_normals h k))).2.2

end Routine

namespace Theorem

theorem pyramid_volume.two_bases (h : line P H ⟂ plane A B C) (k : line A K ⟂ plane P B C)
    (onh : Coplanar A B C H) (onk : Coplanar P B C K) :
    area A B C * dist P H = area P B C * dist A K := by
  rw [← pyramid_volume h onh, ← pyramid_volume k onk, Symmetry.tetrahedron_volume.apex]

theorem pyramid_volume.level_apex (normal : line Q H ⟂ plane A B C) (top : line P Q ⟂ line Q H)
    (h : Coplanar A B C H) : 3 * volume P A B C = area A B C * dist Q H := by
  rw [level ((of_normal normal).dot_right.1 (perp_dot top)), pyramid_volume normal h]

theorem pyramid_volume.level_edge (normal : line Q H ⟂ plane A B C) (top : line Q X ⟂ line Q H)
    (on : P ∈ segment Q X) (h : Coplanar A B C H) : 3 * volume P A B C = area A B C * dist Q H := by
  have ⟨_, t, _, _, (e : vec Q P = t • vec Q X)⟩ := on
  rw [← pyramid_volume normal h, level (P := Q) (Q := P)]
  rw [e, Vec.smul_dot, (of_normal normal).dot_right.1 (perp_dot top)]; grobner

theorem pyramid_volume.upright_edge (b : line P A ⟂ line A B) (c : line P A ⟂ line A C)
    (abc : Triangle A B C) : 3 * volume P A B C = area A B C * dist P A :=
  pyramid_volume (line_perpendicular_plane b c abc) first

theorem pyramid_volume.upright_median (m : Midpoint M A B) (upright : line P M ⟂ line A D)
    (legs : dist P A = dist P B) (x : Coplanar A B D X) (y : Coplanar A B D Y)
    (abd : Triangle A B D) (base : Triangle M X Y) :
    3 * volume P M X Y = area M X Y * dist P M := by
  have normal := line_perpendicular_plane (isosceles_median m legs upright.1 (ne₁₂ abd)) upright abd
  have on : Coplanar A B D M := Flat.coplanar_of_combination (s := 1 / 2) (t := 0)
    (by vec_ring [midpoint_iff.1 m])
  exact pyramid_volume ⟨upright.1, base, (Vec.dot_comm ..).trans (normal_chord normal on x),
    (Vec.dot_comm ..).trans (normal_chord normal on y)⟩ first

theorem volume_ratio.on_parallel (h : line X Y ∥ line A B) (on : P ∈ segment X Y) :
    volume P A B C = volume X A B C := by
  have ⟨_, t, _, _, (e : vec X P = t • vec X Y)⟩ := on
  refine (level ?_).symm
  rw [e, Vec.smul_dot, (of_parallel h).dot_left.2 (Vec.dot_cross_left ..)]; grobner

theorem volume_ratio.meeting (on : Collinear X P Q) (x : Coplanar A B C X) (xp : X ≠ P) :
    volume P A B C * dist X Q = volume Q A B C * dist X P := by
  have ⟨t, e⟩ := Flat.multiple_of_collinear xp on
  have x : vec A X ⬝ (vec A B ⨯ vec A C) = 0 := x
  rw [dist_smul e, tetrahedronVolume, tetrahedronVolume, ← vec_add A X P, ← vec_add A X Q, e,
    Vec.add_dot, Vec.add_dot, Vec.smul_dot, x, show ∀ a : ℝ, 0 + a = a by grind only,
    show ∀ a : ℝ, 0 + a = a by grind only, Real.abs_mul]
  grobner

theorem volume_ratio.bases (d : Coplanar A B C D) (abc : Triangle A B C) :
    volume P A B C * area A B D = volume P A B D * area A B C := by
  have ⟨t, n⟩ := Flat.normal_of_coplanar abc d
  simp only [tetrahedronVolume, triangleArea]
  rw [n, Vec.dot_smul, Real.abs_mul, Vec.norm_smul]; grobner

theorem volume_ratio.bases_at_corner (d : Collinear A B D) (e : Collinear A C E) (ab : A ≠ B)
    (ac : A ≠ C) : volume P A B C * area A D E = volume P A D E * area A B C := by
  have ⟨s, d⟩ := Flat.multiple_of_collinear ab d
  have ⟨t, e⟩ := Flat.multiple_of_collinear ac e
  simp only [tetrahedronVolume, triangleArea, d, e, Vec.smul_cross, Vec.cross_smul, Vec.dot_smul,
    Real.abs_mul, Vec.norm_smul]
  grobner

theorem volume_ratio.corner (d : Collinear P A D) (e : Collinear P B E) (f : Collinear P C F)
    (pa : P ≠ A) (pb : P ≠ B) (pc : P ≠ C) :
    volume P D E F * (dist P A * dist P B * dist P C) =
      volume P A B C * (dist P D * dist P E * dist P F) := by
  have ⟨r, d⟩ := Flat.multiple_of_collinear pa d
  have ⟨s, e⟩ := Flat.multiple_of_collinear pb e
  have ⟨t, f⟩ := Flat.multiple_of_collinear pc f
  rw [Symmetry.tetrahedron_volume.apex (P := P), Symmetry.tetrahedron_volume.apex (P := P),
    dist_smul d, dist_smul e, dist_smul f, tetrahedronVolume, tetrahedronVolume, d, e, f]
  simp only [Vec.smul_cross, Vec.cross_smul, Vec.smul_dot, Vec.dot_smul, Real.abs_mul]
  grobner

theorem volume_ratio.half_pyramid (h : Parallelogram A B C D) :
    volume P A B C D = 2 * volume P A B C := by
  have double : vec A C ⨯ vec B D = (2 : ℝ) • (vec A B ⨯ vec A C) := by
    rw [show vec B D = vec A C - (2 : ℝ) • vec A B by vec_ring [h.2]]
    generalize vec A B = b, vec A C = c
    vec_ring
  rw [pyramidVolume, tetrahedronVolume, double, Vec.dot_smul, Real.abs_mul,
    Real.abs_of_nonneg (a := 2) (by grind only)]
  grobner

end Theorem
end Geoint

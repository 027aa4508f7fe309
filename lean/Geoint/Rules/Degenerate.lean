import Geoint.Rules.Definitions
import Geoint.Rules.Nondegeneracy

/-! # Figures that have no size -/

namespace Geoint
variable {S : Type} [Space S] {A B C P : S}

private theorem no_area (h : Collinear A B C) : area A B C = 0 := by
  rw [triangleArea, show vec A B ⨯ vec A C = 0 from h, Vec.norm_zero]; grobner

private theorem no_volume (h : Coplanar A B C P) : volume P A B C = 0 := by
  rw [tetrahedronVolume, show vec A P ⬝ (vec A B ⨯ vec A C) = 0 from h, Real.abs_zero]; grobner

namespace Routine

/-- Points on one line enclose no area, and points in one plane no volume. -/
theorem flat_figure (h : Collinear A B C) : area A B C = 0 := no_area h

theorem flat_figure.volume (h : Coplanar A B C P) : volume P A B C = 0 := no_volume h

end Routine

namespace Bound

theorem dist_repeated : dist A A = 0 := dist_self A
theorem angle_repeated : ∠ A B A = 0 := Vec.angle_self _
theorem area_repeated : area A A B = 0 := no_area Intro.collinear.first
theorem volume_repeated : volume P A A B = 0 := no_volume Side.coplanar.repeated

end Bound
end Geoint

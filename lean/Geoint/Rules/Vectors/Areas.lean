import Geoint.Lemmas.Frames

/-! # Areas from coordinates -/

namespace Geoint.Theorem
open Frames
variable {S : Type} [Space S] {O X Y Z A B C D : S} {u v : Vec}

private theorem spanned (f : Orthogonal (frame O X Y Z)) (u v : Vec) :
    4 * ((u ⨯ v).norm / 2) ^ 2 =
      ⟪O, X, Y, Z | u, u⟫ * ⟪O, X, Y, Z | v, v⟫ - ⟪O, X, Y, Z | u, v⟫ ^ 2 := by
  have square := Vec.norm_mul_self (u ⨯ v)
  rw [Vec.lagrange] at square
  rw [← dot f, ← dot f, ← dot f, Real.pow_two, Real.pow_two]; grobner

theorem triangle_area.coordinates (f : Orthogonal (frame O X Y Z)) (hu : u = vec A B)
    (hv : v = vec A C) : 4 * area A B C ^ 2 =
      ⟪O, X, Y, Z | u, u⟫ * ⟪O, X, Y, Z | v, v⟫ - ⟪O, X, Y, Z | u, v⟫ ^ 2 := by
  subst hu hv; exact spanned f ..

/-- A quadrilateral is as large as the triangle on its diagonals. -/
theorem triangle_area.diagonals (f : Orthogonal (frame O X Y Z)) (hu : u = vec A C)
    (hv : v = vec B D) (_ : Coplanar A B C D) : 4 * area A B C D ^ 2 =
      ⟪O, X, Y, Z | u, u⟫ * ⟪O, X, Y, Z | v, v⟫ - ⟪O, X, Y, Z | u, v⟫ ^ 2 := by
  subst hu hv; exact spanned f ..

end Geoint.Theorem

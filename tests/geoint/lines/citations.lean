-- Citations. Each theorem is proved.
import Geoint
open Geoint

theorem citation_too_strict (P A B C D E : Point3) (base : Rectangle A B C D)
    (up : line P A ⟂ plane A B C) (pa : dist P A = 1) (ab : dist A B = 1) (ad : dist A D = 2)
    (hE : E ∈ segment B C) :
    volume P A D E = answer(1 / 3) := by
  have h1 : dist P (plane A D E) = 1 := by geo
  have h2 : area A D E = 1 := by geo [triangle_area]
  geo [pyramid_volume]

theorem cited_inscribed_angle (A B D F : Point) (hB : B ∈ circle A D) (hF : F ∈ circle A D) (e : Equilateral A F B) (s : SameSide D A (line F B)) : ∠ F D B = 30° := by
  geo [inscribed_angle]

theorem cited_perpendicular_bisector (A B C D E : Point) (h1 : dist A C = dist A D) (h2 : dist B C = dist B D) (s : OppositeSides A B (line C D)) (hE : E = inter (line A B) (line C D)) : Midpoint E C D := by
  geo [perpendicular_bisector_converse]

theorem hint_that_fails (A B C A₁ B₁ C₁ M : Point3) (prism : Prism A B C A₁ B₁ C₁)
    (up : line A₁ A ⟂ plane A B C) (rt : ∠ A C B = 90°) (hM : Midpoint M A B) (ac : dist A C = 2)
    (cb : dist C B = 2) (cc : dist C C₁ = 2) :
    dist M (plane A₁ C B₁) = answer(2 * √3 / 3) := by
  construct N := midpoint A₁ B₁
  connect M N
  have h1 : dist A₁ C = 2 * √2 := by geo [pythagoras]
  have h2 : dist C B₁ = 2 * √2 := by geo [pythagoras]
  have h3 : dist A₁ B₁ = 2 * √2 := by geo [pythagoras]
  have h4 : dist C M = √2 := by geo
  have h5 : dist M N = 2 := by geo
  have h6 : area A₁ C B₁ = 2 * √3 := by geo
  have h7 : area A₁ M B₁ = 2 * √2 := by geo [triangle_area]
  have h8 : volume C A₁ M B₁ = volume M A₁ C B₁ := by geo
  have h9 : dist C M * area A₁ M B₁ / 3 = dist M (plane A₁ C B₁) * area A₁ C B₁ / 3 := by geo [pyramid_volume]
  geo

theorem isosceles_right_angle (A B C : Point) (rt : ∠ B A C = 90°) (e : dist A B = dist A C) : ∠ A B C = 45° := by
  geo [isosceles_right]

theorem isosceles_right_legs (A B C : Point) (rt : ∠ B A C = 90°) (e : dist A B = dist A C) (ab : dist A B = 3) : dist B C = 3 * √2 := by
  geo [isosceles_right]

theorem side_condition_square_diagonals (P A B C D : Point3) (base : Square A B C D) (apex : ¬ Coplanar P A B C)
    (pc : dist P C = dist P D) (ang : ∠ P D B = ∠ P C A) :
    △ P D B ≅ △ P C A := by
  geo [sas]

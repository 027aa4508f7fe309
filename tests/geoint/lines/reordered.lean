-- Examples in other orders, and with true lines added. Each theorem is proved.
import Geoint
open Geoint

theorem a_side_in_any_order (E B P M C A : Point) (hE : Midpoint E M P) (side : SameSide A B (line M P))
    (sq : Square B M P C) (outer : ∠ E P A = 135°) (right : ∠ B E A = 90°) :
    dist B E = dist E A := by
  construct D := midpoint B M
  connect D E
  have base : ∠ M D E = 45° := by geo
  have obtuse : ∠ B D E = ∠ E P A := by geo
  have acute : ∠ D B E = ∠ P E A := by geo
  have same : △ B D E ≅ △ E P A := by geo [asa]
  geo

theorem a_theorem_before_a_discriminant (X C G B H D F A Y : Point3)
    (x : F ∈ line C A) (cube : Cube C D A B H G X Y) (edge : dist C D = 1) :
    1 ≤ √3 * dist F (line D X) := by
  let K := frame C D B H
  have vAC : vec C A = K.vec (1, 1, 0) := by geo
  have vBG : vec D X = K.vec (0, 1, 1) := by geo
  let n := K.vec (1, -1, 1)
  have inserted : dist Y G < dist X C := by geo
  have first : vec C A ⬝ n = 0 := by geo
  have second : vec D X ⬝ n = 0 := by geo
  have inserted : dist D H = dist A C := by geo
  have across : vec C D ⬝ n = 1 := by geo
  have size : ‖n‖ = √3 := by geo
  construct E := foot F (line D X)
  have inserted : dist G A < dist C X := by geo
  have same : vec F E ⬝ n = 1 := by geo
  geo

theorem a_side_after_idle_lines (N : Point) (C : Point) (M : Point) (A : Point) (G : Point)
    (D : Point) (hN : Between C D N) (cuts : dist N D = dist M G) (sq : Square A M N C)
    (hM : Between M G N) : line A G ⟂ line M D := by
  have : dist A D ^ 2 = dist G A ^ 2 + dist G D ^ 2 - 2 * dist G A * dist G D * cos (∠ A G D) := by geo
  have : ∠ A C N = 90° := by geo
  construct B := inter (line A G) (line M D)
  have same : △ A M G ≅ △ M N D := by geo
  have : dist D C < dist G A := by geo
  have parts : ∠ M A G = ∠ N M D := by geo
  have sum : ∠ M A B + ∠ A M B = 90° := by geo
  have : line M G ⟂ line N D := by geo
  have right : ∠ A B M = 90° := by geo
  geo

theorem a_formula_after_idle_lines (C : Point) (A : Point) (B : Point) (t : Triangle A B C)
    (h : sin (∠ A C B) = 2 * sin (∠ B A C) * cos (∠ A B C)) : sin (∠ B A C - ∠ A B C) = 0 := by
  have : dist C B = dist C A := by geo
  have : Triangle A C B := by geo
  have : Triangle A B C := by geo
  have : ∠ A C B = ∠ A C B := by geo
  geo [addition_formula]

theorem a_regular_polygon_after_idle_lines (A : Point) (C : Point) (O : Point) (D : Point)
    (E : Point) (B : Point) (F : Point) (reg : Regular D O A C F E)
    (hO : Midpoint B D C) : Equilateral B D O := by
  have : area O C F = dist C O * dist C F * sin (∠ O C F) / 2 := by geo
  have : Triangle O C E := by geo
  have : line C E ⟂ line F O := by geo
  have : ∠ O A F = 90° := by geo
  geo

theorem an_acute_dihedral_angle_in_any_order (D : Point3) (P : Point3) (E : Point3) (A : Point3)
    (C : Point3) (pa : dist C A = 2) (ab : dist A D = 2) (ad : dist A P = 1) (right : ∠ A D E = 90°)
    (post : line C A ⟂ plane A D E) (bc : dist D E = 2) (base : Convex A D E P)
    (bases : line A P ∥ line D E) : tan (angle (plane C A D) (plane C E P)) = answer(√2 / 2) := by
  construct B := inter (line A D) (line E P)
  connect C B
  have ratio : dist B D = 2 * dist B A := by geo [intercept]
  have hA : Midpoint A B D := by geo
  have first : line C B ⟂ line C D := by geo [thales]
  have face : line D E ⟂ plane C A D := by geo
  have second : line C B ⟂ line C E := by geo [three_perpendiculars]
  have flat : dihedral D C B E = ∠ D C E := by geo
  have pb : dist C D = 2 * √2 := by geo
  have slope : tan (∠ D C E) = √2 / 2 := by geo
  geo

theorem a_rounding_after_idle_lines (B A C : Point) (ac : dist A C = 9) (right : ∠ B C A = 90°)
    (rise : ∠ A B C = 28°) : dist B C ≈[0.1] answer(16.9) := by
  have : area B A C = dist A B * dist A C * sin (∠ B A C) / 2 := by geo
  have : dist B C = 9 / tan 28° := by geo
  have : dist B C ≤ dist B A + dist A C := by geo
  have : area A B C = dist B A * dist B C * sin (∠ A B C) / 2 := by geo
  geo

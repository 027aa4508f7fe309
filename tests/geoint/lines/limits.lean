-- Steady limits. Each theorem is proved.
import Geoint
open Geoint

theorem kernel_voids_all_lines (U V W X Y Z P : Point) (tri : Triangle U V W) (hX : Between U X V) (hY : Between V Y W) (hZ : Between U Z W) (p1 : Between U P Y) (p2 : Between V P Z) (p3 : Between W P X) (ratio : dist V Y / dist Y W = 4 / 3) (a1 : area P Y W = 30) (a2 : area P Z W = 35) : area U X P = answer(84) := by
  let a := area P Y V
  let b := area P Z U
  let c := area U X P
  let d := area X V P
  have h2 : area V Z W * area P Z U = area P Z W * area V Z U := by geo [area_ratio]
  have h5 : (40 + c + d) / (30 + 35 + b) = 4 / 3 := by geo [area_ratio]
  have h7 : (35 + b + c) / (30 + a + d) = c / d := by geo [area_ratio]
  have h8 : d = 2 / 3 * c := by geo
  have h6 : b = 70 := by geo
  geo

theorem literal_instance (A B C D E F P Q R : Point) (reg : Regular A B C D E F) (hP : P = inter (line A C) (line B F)) (hQ : Q = inter (line A C) (line B D)) (hR : R = inter (line C E) (line B D)) : area P Q R = dist P Q * dist Q R * sin (∠ P Q R) / 2 := by
  geo [sine_area]

theorem regular_octagon (A B C D E F G H : Point) (reg : Regular A B C D E F G H) : line C D ∥ line B E := by
  geo

theorem without_the_line (A B C D E F : Point) (rc : Rectangle A B C D) (hE : Between B E C) (hF : Between C F D) (a1 : area A B E = 8) (a2 : area A D F = 5) (a3 : area C E F = 9) : dist B E * dist D F < 16 := by
  have h1 : dist B E * (dist C F + dist D F) = 16 := by geo [triangle_area]
  geo

theorem with_the_line (A B C D E F : Point) (rc : Rectangle A B C D) (hE : Between B E C) (hF : Between C F D) (a1 : area A B E = 8) (a2 : area A D F = 5) (a3 : area C E F = 9) : dist B E * dist D F < 16 := by
  have h1 : dist B E * (dist C F + dist D F) = 16 := by geo [triangle_area]
  have h3 : dist C F * dist C E = 18 := by geo [triangle_area]
  geo

-- Logic. Each theorem is proved.
import Geoint
open Geoint

theorem circumcentre_not_vertex (A B C O : Point) (t : Triangle A B C) (hO : O = circumcentre A B C) :
    O ≠ A := by geo

theorem no_length (A B : Point) (h : A = B) : dist A B = 0 := by geo

theorem repeated_point (A B C : Point) (t : Triangle A B C) : Concyclic A B C A := by geo

theorem excluded_middle (A B C D E : Point) (abcd : Parallelogram A B C D) (hE : E ∈ line A D) :
    area A B C = area E B C := by
  have either : E = A ∨ E ≠ A := by geo
  cases either with
  | inl same => geo
  | inr apart => geo [area_ratio]

theorem not_right_angle (O M N : Point) (hO : O.x = 0 ∧ O.y = 0) (tri : Triangle O M N)
    (d : vec O M ⬝ vec O N ≠ 0) :
    ∠ M O N ≠ 90° := by
  geo

theorem or_elimination (x y : ℝ) (h : x = 1 ∨ y = 2) (n : y ≠ 2) :
    x = 1 := by
  geo

theorem antisymmetry (A B C : Point) (h : dist A B ≤ dist A C) (k : dist A C ≤ dist A B) :
    dist A B = dist A C := by geo

theorem equal_or_less (A B C : Point) (h : dist A B ≤ dist A C) :
    dist A B = dist A C ∨ dist A B < dist A C := by geo

theorem strictly (A B C : Point) (h : dist A B ≤ dist A C) (k : dist A B ≠ dist A C) :
    dist A B < dist A C := by geo
theorem either_end_of_a_segment (P A C E : Point3) (t : Triangle P A C) (pa : dist P A = 2)
    (pc : dist P C = 3) (e : E ∈ segment P A) (h : cos (∠ A P C) = 1 / 4) :
    dist C E ^ 2 = dist P E ^ 2 - 3 / 2 * dist P E + 9 := by geo [law_of_cosines]

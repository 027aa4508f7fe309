-- expect: proved
import Geoint
open Geoint

/-- In convex ABCD, AB = CD, ∠ABD = 20° and ∠BDC = 70°. M, N and P are the midpoints of AD, BC and
BD. Find ∠PMN. -/
theorem equal_opposite_sides_midlines (A B C D M N P : Point) (quad : Convex A B C D)
    (equal : dist A B = dist C D) (hM : Midpoint M A D) (hN : Midpoint N B C)
    (hP : Midpoint P B D) (hB : ∠ A B D = 20°) (hD : ∠ B D C = 70°) :
    ∠ P M N = answer(25°) := by
  have first : line P M ∥ line A B ∧ dist P M = dist A B / 2 := by geo [midline]
  have second : line P N ∥ line C D ∧ dist P N = dist C D / 2 := by geo [midline]
  have mpd : ∠ M P D = 20° := by geo
  have bpn : ∠ B P N = 70° := by geo
  have apex : ∠ M P N = 130° := by geo
  geo [isosceles_base_angles]

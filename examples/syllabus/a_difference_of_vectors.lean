-- expect: proved
import Geoint
open Geoint

/-- Two vectors have lengths 2 and 3, and their sum has length 4. Find the length of their difference. -/
theorem a_difference_of_vectors (u v : Vec) (hu : ‖u‖ = 2) (hv : ‖v‖ = 3) (sum : ‖u + v‖ = 4) :
    ‖u - v‖ = answer(√10) := by
  have product : u ⬝ v = 3 / 2 := by geo
  geo

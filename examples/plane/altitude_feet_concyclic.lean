-- expect: proved
import Geoint
open Geoint

/-- BE and CF are altitudes of triangle ABC, with their feet on the sides. Prove ∠AEF = ∠ABC. -/
theorem altitude_feet_concyclic (A B C E F : Point) (abc : Triangle A B C) (hE : Between C E A)
    (hF : Between A F B) (be : ∠ B E C = 90°) (cf : ∠ C F B = 90°) :
    ∠ A E F = ∠ A B C := by
  connect E F
  have cyc : Concyclic B C E F := by geo
  have opposite : ∠ F B C + ∠ F E C = 180° := by geo
  geo

-- expect: proved
import Geoint
open Geoint

/-- In triangle DEF, DE = DF = 10 and EF = 12. Find tan E. -/
theorem isosceles_base_tangent (D E F : Point) (de : dist D E = 10) (df : dist D F = 10)
    (ef : dist E F = 12) :
    tan (∠ D E F) = answer(4 / 3) := by
  construct H := foot D (line E F)
  connect D H
  have mid : Midpoint H E F := by geo
  have eh : dist E H = 6 := by geo
  have dh : dist D H = 8 := by geo [pythagoras]
  geo

-- expect: proved
import Geoint
open Geoint

/-- In equilateral triangle ABC, D is on BC and E on CA with BD = CE. AD meets BE at F.
Find ∠AFE. -/
theorem equilateral_cevians (A B C D E F : Point) (abc : Triangle A B C)
    (e1 : dist A B = dist B C) (e2 : dist B C = dist C A) (hD : Between B D C)
    (hE : Between C E A) (cuts : dist B D = dist C E) (f1 : Between A F D) (f2 : Between B F E) :
    ∠ A F E = answer(60°) := by
  have hB : ∠ A B C = 60° := by geo
  have hC : ∠ B C A = 60° := by geo
  have same : △ A B D ≅ △ B C E := by geo [sas]
  have parts : ∠ B A D = ∠ C B E := by geo
  have outer : ∠ A F E = ∠ B A F + ∠ A B F := by geo
  geo

-- expect: proved
import Geoint
open Geoint

/-- In triangle ABC, AB = AC and P is on BC. Prove that the distances from P to AB and AC add up
to the height from C. -/
theorem distances_to_the_legs (A B C P : Point) (abc : Triangle A B C)
    (legs : dist A B = dist A C) (hP : Between B P C) :
    dist P (line A B) + dist P (line A C) = dist C (line A B) := by
  connect A P
  have left : area A B P = dist A B * dist P (line A B) / 2 := by geo
  have right : area A C P = dist A C * dist P (line A C) / 2 := by geo
  have whole : area A B C = dist A B * dist C (line A B) / 2 := by geo
  have sum : area A B P + area A C P = area A B C := by geo
  geo

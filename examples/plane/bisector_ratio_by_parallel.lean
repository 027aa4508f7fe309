-- expect: conditional
import Geoint
open Geoint

/-- AD bisects angle A of triangle ABC, with D on BC. Prove BD : DC = AB : AC by drawing a
parallel to AD through C. -/
theorem bisector_ratio_by_parallel (A B C D : Point) (abc : Triangle A B C) (hD : Between B D C)
    (bis : ∠ B A D = ∠ C A D) :
    dist B D / dist D C = dist A B / dist A C := by
  construct T := translate C D A
  construct E := inter (line C T) (line B A)
  connect C E
  connect A E
  have par : line C E ∥ line D A := by geo
  have corresponding : ∠ A E C = ∠ B A D := by geo
  have alternate : ∠ A C E = ∠ C A D := by geo
  have legs : dist A E = dist A C := by geo
  have ratio : dist B D / dist D C = dist B A / dist A E := by geo
  geo

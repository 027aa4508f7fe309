-- expect: invalid at X
import Geoint
open Geoint

/-- AC and B₁D₁ are skew, so they have no common point. -/
theorem skew_lines_meet (A B C D A₁ B₁ C₁ D₁ : Point3) (cube : Cube A B C D A₁ B₁ C₁ D₁) :
    line A C ⟂ line B₁ D₁ := by
  construct X := inter (line A C) (line B₁ D₁)
  geo

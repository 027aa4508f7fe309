import Geoint.Rules.Analytic
import Geoint.Rules.Triangles.Sides

/-! # The shortest way from a point to a line -/

namespace Geoint.Theorem
variable {A B H K P Q X : Point}

/-- The perpendicular is the shortest way from a point to a line. -/
theorem shortest_distance (h : H = Line.foot P (line A B)) (on : X ∈ line A B) :
    dist P H ≤ dist P X := by
  have foot := Routine.coordinates.to_line h
  have flat := Routine.coordinates.collinear (show Collinear A B X from on.2)
  have long := Real.mul_pos (dist_pos (show A ≠ B from on.1)) (dist_pos (show A ≠ B from on.1))
  have base := Routine.coordinates.distance (A := A) (B := B)
  have way := Routine.coordinates.distance (A := P) (B := X)
  have gap : (dist P X * dist P X - dist P H * dist P H) * (dist A B * dist A B) =
      ((X.x - P.x) * (B.x - A.x) + (X.y - P.y) * (B.y - A.y)) *
        ((X.x - P.x) * (B.x - A.x) + (X.y - P.y) * (B.y - A.y)) := by
    rw [← Real.pow_two, ← Real.pow_two (dist P H), ← Real.pow_two (dist A B), base, way]
    clear h on long base way
    generalize dist P H ^ 2 = d at foot ⊢
    have across : (B.x - A.x) * (P.y - A.y) - (B.y - A.y) * (P.x - A.x) =
        (B.x - A.x) * (P.y - X.y) - (B.y - A.y) * (P.x - X.x) := by clear foot; grobner
    rw [across] at foot
    clear across flat; grobner
  refine Classical.byContradiction fun longer => ?_
  have squares := Real.mul_self_lt_mul_self (dist_nonneg P X) (show _ < dist P H by grind only)
  have := Real.mul_pos (show 0 < dist P H * dist P H - dist P X * dist P X by grind only) long
  have := Real.mul_self_nonneg ((X.x - P.x) * (B.x - A.x) + (X.y - P.y) * (B.y - A.y))
  clear foot flat base way; grind only

theorem shortest_distance.by_way_of (h : H = Line.foot P (line A B)) (k : K = Line.foot Q (line A B))
    (apart : A ≠ B) : dist P H ≤ dist P Q + dist Q K := by
  have := shortest_distance h ⟨apart, Unfold.construction.foot_on_line k⟩
  have := triangle_inequality.weak (A := P) (B := Q) (C := K)
  grind only

end Geoint.Theorem

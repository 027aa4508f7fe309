-- Points and vectors of the plane by their coordinates. Each theorem is proved.
import Geoint
open Geoint

theorem between_points (A B : Point) (a : A = (1, 2)) (b : B = (4, 6)) : dist A B = 5 := by geo

theorem from_a_pair (A : Point) (a : A = (1, 2)) : dist A (4, 6) = 5 ∧ midpoint A (3, 0) = (2, 1) := by geo

theorem dot_of_pairs (A B : Point) (h : vec A B = (1, 2)) : vec A B ⬝ (3, -1) = 1 := by geo

theorem to_a_line : dist (0, 0) (line (3, 0) (0, 4)) = 12 / 5 := by geo

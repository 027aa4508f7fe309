-- Bounds that need only a few of a problem's equations, or a discriminant.
import Geoint
open Geoint

theorem an_eccentricity_exceeds_one (P F : Point) (a b : ℝ) (ha : 0 < a) (hb : 0 < b)
    (on : P ∈ hyperbola (a ^ 2) (b ^ 2)) (left : LeftFocus F (hyperbola (a ^ 2) (b ^ 2))) :
    1 < eccentricity (hyperbola (a ^ 2) (b ^ 2)) := by geo

theorem an_eccentricity_by_a_triangle (P E F : Point) (a b : ℝ) (ha : 0 < a) (hb : 0 < b)
    (on : OnRightBranch P (hyperbola (a ^ 2) (b ^ 2))) (left : LeftFocus E (hyperbola (a ^ 2) (b ^ 2)))
    (right : RightFocus F (hyperbola (a ^ 2) (b ^ 2))) (ratio : dist P E = 6 * dist P F) :
    eccentricity (hyperbola (a ^ 2) (b ^ 2)) ≤ 7 / 5 := by
  have difference : dist P E - dist P F = 2 * a := by geo [hyperbola_foci]
  have foci : dist E F = 2 * √(a ^ 2 + b ^ 2) := by geo
  have triangle : dist E F ≤ dist E P + dist P F := by geo [triangle_inequality]
  geo

theorem a_root_bounds_the_coefficients (x t : ℝ) (h : t * x ^ 2 - 3 * x + 2 = 0) : t ≤ 9 / 8 := by geo

theorem two_roots_bound_them_strictly (x y k : ℝ) (hx : x ^ 2 - 2 * k * x + 3 * k = 0)
    (hy : y ^ 2 - 2 * k * y + 3 * k = 0) (apart : x ≠ y) : 3 * k < k ^ 2 := by geo

theorem the_perpendicular_is_shortest (P A B X : Point) (on : X ∈ line A B) :
    dist P (line A B) ≤ dist P X := by geo [shortest_distance]

theorem a_line_touches_a_circle (x y : ℝ) (h : (x - 3) ^ 2 + (y + 1) ^ 2 = 4) :
    3 * x + 4 * y ≤ 15 ∧ (x + y - 2) ^ 2 ≤ 8 := by geo

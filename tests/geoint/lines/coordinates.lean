-- Points and vectors of the plane by their coordinates. Each theorem is proved.
import Geoint
open Geoint

theorem between_points (A B : Point) (a : A = (1, 2)) (b : B = (4, 6)) : dist A B = 5 := by geo

theorem from_a_pair (A : Point) (a : A = (1, 2)) : dist A (4, 6) = 5 ∧ midpoint A (3, 0) = (2, 1) := by geo

theorem dot_of_pairs (A B : Point) (h : vec A B = (1, 2)) : vec A B ⬝ (3, -1) = 1 := by geo

theorem to_a_line : dist (0, 0) (line (3, 0) (0, 4)) = 12 / 5 := by geo
theorem nearest_by_its_square (x y d : ℝ) (on : y ^ 2 = 10 * x) (h : d ^ 2 = (x - 8) ^ 2 + y ^ 2) : 55 ≤ d ^ 2 := by geo
theorem nearest_on_a_curve (M P : Point) (h : M.x = 8 ∧ M.y = 0) (on : P.y ^ 2 = 10 * P.x) : √55 ≤ dist M P := by geo
theorem inclination_is_a_slope (k n : ℝ) (h : inclination (slope_line k n) = π / 3) : k = √3 := by geo
theorem focal_sum_at_once (E F P : Point) (a b : ℝ) (hb : 0 < b) (ab : b < a) (h : Foci E F (ellipse (a ^ 2) (b ^ 2)))
    (on : P ∈ ellipse (a ^ 2) (b ^ 2)) : dist P E + dist P F = 2 * a := by geo [ellipse_foci]
theorem eccentricity_is_c_over_a (a b c : ℝ) (hb : 0 < b) (ab : b < a) (hc : c = √(a ^ 2 - b ^ 2)) :
    eccentricity (ellipse (a ^ 2) (b ^ 2)) = c / a := by geo
theorem chord_of_one_branch (A B F : Point) (h : LeftFocus F (hyperbola 4 3)) (a : OnLeftBranch A (hyperbola 4 3))
    (b : OnLeftBranch B (hyperbola 4 3)) (on : F ∈ line A B) : Between A F B := by geo [hyperbola_foci]

theorem an_area_on_either_side_of_an_axis (O F P : Point) (hO : O = origin) (hF : F = (4, 0))
    (hP : P.y ^ 2 = 9) : area P F O = 6 := by
  have height : |P.y| = 3 := by geo
  geo [triangle_area]

theorem a_chord_of_a_line_with_an_unknown (A B : Point) (m : ℝ)
    (hA : A ∈ general_line m 1 (2 * m - 1)) (hB : B ∈ general_line m 1 (2 * m - 1))
    (cA : A ∈ general_circle 0 0 (-25)) (cB : B ∈ general_circle 0 0 (-25)) :
    m * A.x + A.y + 2 * m = 1 := by
  have radius : dist origin A = 5 := by geo
  geo

theorem a_midpoint_from_vectors (O A B C : Point) (h : 2 • vec A O = vec A B + vec A C) :
    Midpoint O B C := by geo

-- Solutions as a pupil writes them, of problems that the checker could do in one line. Each earns 1.
import Geoint
open Geoint

theorem slope_of_an_asymptote (a b k : ℝ) (ha : 0 < a) (hb : 0 < b)
    (e : eccentricity (hyperbola (a ^ 2) (b ^ 2)) = √10 / 3)
    (l : Asymptote (slope_line k 0) (hyperbola (a ^ 2) (b ^ 2))) : |k| = answer(1 / 3) := by
  have : √(a ^ 2 + b ^ 2) / a = √10 / 3 := by geo
  have : 9 * b ^ 2 = a ^ 2 := by geo
  have : b / a = 1 / 3 := by geo
  have : |k| = b / a := by geo
  geo

theorem length_from_a_difference (u v : Vec) (h : angle u v = 60°) (hu : ‖u‖ = 1)
    (d : ‖3 • u - v‖ = √13) : ‖v‖ = answer(4) := by
  have : u ⬝ v = ‖v‖ / 2 := by geo [dot_product]
  have : ‖3 • u - v‖ ^ 2 = 9 * ‖u‖ ^ 2 - 6 * (u ⬝ v) + ‖v‖ ^ 2 := by geo
  have : 9 - 3 * ‖v‖ + ‖v‖ ^ 2 = 13 := by geo
  geo

theorem a_multiple_at_right_angles (u v w : Vec) (t : ℝ) (hu : u = (2, 1)) (hv : v = (1, 0))
    (hw : w = u + t • v) (h : u ⟂ w) : t = answer(-5 / 2) := by
  have : w = (2 + t, 1) := by geo
  have : u ⬝ w = 0 := by geo
  have : 2 * (2 + t) + 1 * 1 = 0 := by geo
  geo

theorem a_focal_radius (P F : Point) (t : ℝ) (on : P ∈ ellipse 25 16)
    (left : LeftFocus F (ellipse 25 16)) (length : t = dist P F) :
    maximum t = answer(8) := by
  have radius : t = 5 + 3 * P.x / 5 := by geo
  have across : P.x ≤ 5 := by geo
  geo

theorem after_a_search_that_was_given_up (A B F : Point) (a b c : ℝ) (ha : 0 < a) (hb : 0 < b)
    (hc : c = √(a ^ 2 + b ^ 2)) (hF : F.x = c ∧ F.y = 0) (hA : A.x = a ∧ A.y = 0)
    (hB : B.x ^ 2 / a ^ 2 - B.y ^ 2 / b ^ 2 = 1) (above : B.x = F.x)
    (slope : (B.y - A.y) / (B.x - A.x) = 3) : c / a = answer(2) := by
  have : dist B F / dist A F = 3 := by geo
  have : dist B F = b ^ 2 / a := by geo
  have : dist A F = c - a := by geo
  have : c ^ 2 - a ^ 2 = 3 * a * c - 3 * a ^ 2 := by geo
  let e := c / a
  have : e ^ 2 - 3 * e + 2 = 0 := by geo
  have : e = 2 ∨ e = 1 := by geo
  geo

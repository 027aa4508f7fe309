-- Sums, doubles and the order of sines and cosines. Each theorem is proved.
import Geoint
open Geoint

theorem sine_of_a_sum (x : ℝ) : sin (x + 30°) = √3 / 2 * sin x + cos x / 2 := by geo

theorem cosine_of_a_difference (x y : ℝ) (h : cos x * cos y = 1 / 3) (k : sin x * sin y = 1 / 2) :
    cos (x - y) = 5 / 6 := by geo [addition_formula]

theorem tangent_of_a_sum (x y : ℝ) (h : tan x = 1 / 2) (k : tan y = 1 / 3) : tan (x + y) = 1 := by geo

theorem tangent_of_a_difference (x y : ℝ) (h : tan x = 3) (k : tan y = 1 / 2) : tan (x - y) = 1 := by geo

theorem third_angle (A B C : Point) (t : Triangle A B C) (a : cos (∠ B A C) = 3 / 5)
    (b : cos (∠ A B C) = 5 / 13) : sin (∠ A C B) = 56 / 65 := by
  have sa : sin (∠ B A C) = 4 / 5 := by geo
  have sb : sin (∠ A B C) = 12 / 13 := by geo
  geo [addition_formula]

theorem cosine_of_a_double (x : ℝ) (h : sin x = 1 / 3) : cos (2 * x) = 7 / 9 := by geo

theorem tangent_of_a_double (x : ℝ) (h : tan x = 2) : tan (2 * x) = -4 / 3 := by geo [double_angle]

theorem sine_of_a_half (A B C : Point) (t : Triangle A B C) (h : cos (∠ A B C) = 7 / 25) :
    sin (∠ A B C / 2) = 3 / 5 := by geo [half_angle]

theorem fifteen_degrees : cos 15° = (√6 + √2) / 4 := by
  have h : cos 15° = cos 45° * cos 30° + sin 45° * sin 30° := by geo [addition_formula]
  geo

theorem bounded_angle (x : ℝ) (h : 60° ≤ x) (k : x ≤ 120°) : cos x ≤ 1 / 2 ∧ -1 / 2 ≤ cos x := by geo

theorem bounded_cosine (A B C : Point) (h : 1 / 2 ≤ cos (∠ A B C)) : ∠ A B C ≤ 60° := by geo

theorem rising_sine (x : ℝ) (h : 30° < x) (k : x < 90°) : 1 / 2 < sin x := by geo [monotonicity]

theorem equal_double_sines (A B C : Point) (t : Acute A B C)
    (h : sin (2 * ∠ A B C) = sin (2 * ∠ A C B)) : ∠ A B C = ∠ A C B := by geo [equal_sines]

theorem a_side_by_projections (A B C : Point) (t : Triangle A B C)
    (h : sin (∠ A C B) = 2 * sin (∠ B A C) * cos (∠ A B C)) : sin (∠ B A C - ∠ A B C) = 0 := by
  geo [addition_formula]

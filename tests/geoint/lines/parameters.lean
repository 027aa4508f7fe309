-- Algebra with parameters, roots and signs. Each theorem is proved.
import Geoint
open Geoint

theorem chord_length_parameters (A B : Point) (a b c : ℝ) (hb : 0 < b) (hab : b < a) (hc : c ^ 2 = a ^ 2 - b ^ 2)
    (s : A.x + B.x = -2 * a ^ 2 * c / (a ^ 2 + b ^ 2))
    (p : A.x * B.x = a ^ 2 * (c ^ 2 - b ^ 2) / (a ^ 2 + b ^ 2))
    (d : dist A B = √(2 * ((A.x + B.x) ^ 2 - 4 * A.x * B.x))) :
    dist A B = 4 * a * b ^ 2 / (a ^ 2 + b ^ 2) := by
  geo

theorem distinct_points_distinct_roots (A B : Point) (hx : A.x = B.x) (ne : A ≠ B) (h : A.y ^ 2 = B.y ^ 2) :
    B.y = -A.y := by
  geo

theorem polynomial_combination (A B : Point) (b c d m n k : ℝ) (h1 : c ^ 2 = d ^ 2 + m ^ 2 - 2 * d * m * k)
    (h2 : b ^ 2 = d ^ 2 + n ^ 2 + 2 * d * n * k) : b ^ 2 * m + c ^ 2 * n = (m + n) * (d ^ 2 + m * n) := by geo

theorem root_comparison (a b c : ℝ) (ha : 0 < a) (hb : 0 < b) (hc : c = √(a ^ 2 + b ^ 2)) :
    a < c := by
  geo

theorem root_squared (a b c : ℝ) (hb : 0 < b) (hab : b < a) (hc : c = √(a ^ 2 - b ^ 2)) :
    c ^ 2 = a ^ 2 - b ^ 2 := by
  geo

theorem slope_denominator (A B : Point) (slope : (B.y - A.y) / (B.x - A.x) = 1) :
    B.y - A.y = B.x - A.x := by
  geo

theorem vieta (A B : Point) (a b c : ℝ) (hb : 0 < b) (hab : b < a) (ne : A ≠ B)
    (lA : A.y = A.x + c) (lB : B.y = B.x + c)
    (hA : (a ^ 2 + b ^ 2) * A.x ^ 2 + 2 * a ^ 2 * c * A.x + a ^ 2 * (c ^ 2 - b ^ 2) = 0)
    (hB : (a ^ 2 + b ^ 2) * B.x ^ 2 + 2 * a ^ 2 * c * B.x + a ^ 2 * (c ^ 2 - b ^ 2) = 0) :
    A.x + B.x = -2 * a ^ 2 * c / (a ^ 2 + b ^ 2) := by
  geo

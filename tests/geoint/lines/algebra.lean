-- Lines of algebra that a strong pupil takes at once. Each is proved.
import Geoint
open Geoint

theorem common_factor (x y z : ℝ) (h : x * y = 6) (k : x * z = 3) : y = 2 * z := by geo
theorem elimination (x y : ℝ) (h : x + y = 5) (k : x * y = 6) : x ^ 3 + y ^ 3 = 35 := by geo
theorem symmetric (x y z : ℝ) (h : x + y + z = 6) (k : x * y + y * z + z * x = 11) (m : x * y * z = 6) :
    x ^ 3 + y ^ 3 + z ^ 3 = 36 := by geo
theorem reciprocals (x : ℝ) (h : x + 1 / x = 3) : x ^ 2 + 1 / x ^ 2 = 7 := by geo
theorem harmonic (a b : ℝ) (ha : 0 < a) (hb : 0 < b) (h : 1 / a + 1 / b = 1 / 2) : (a - 2) * (b - 2) = 4 := by geo
theorem sum_of_fractions (a b c : ℝ) (ha : 0 < a) (hb : 0 < b) (hc : 0 < c) (h : a * b * c = 1) :
    a / (a * b + a + 1) + b / (b * c + b + 1) + c / (c * a + c + 1) = 1 := by geo
theorem vieta_product (p q x y : ℝ) (ne : x ≠ y) (hx : x ^ 2 + p * x + q = 0) (hy : y ^ 2 + p * y + q = 0) :
    x * y = q := by geo
theorem vieta_slope (k x y : ℝ) (ne : x < y) (hx : (1 + 2 * k ^ 2) * x ^ 2 + 4 * k * x - 2 = 0)
    (hy : (1 + 2 * k ^ 2) * y ^ 2 + 4 * k * y - 2 = 0) : 1 / x + 1 / y = 2 * k := by geo
theorem discriminant (a b c x : ℝ) (h : a * x ^ 2 + b * x + c = 0) : 0 ≤ b ^ 2 - 4 * a * c := by geo
theorem positive_root (a c : ℝ) (ha : 0 < a) (hc : 0 < c) (h : c ^ 2 - a * c - 2 * a ^ 2 = 0) : c / a = 2 := by geo
theorem eccentricity_by_an_equation (a b c : ℝ) (ha : 0 < a) (hc : 0 < c) (h : a ^ 2 = b ^ 2 + c ^ 2) (k : b ^ 2 = a * c) :
    c / a = (√5 - 1) / 2 := by geo
theorem cubic (x : ℝ) (h : x ^ 3 - 3 * x - 18 = 0) : x = 3 := by geo
theorem biquadratic (x : ℝ) (hx : 0 < x) (h : x ^ 4 - 3 * x ^ 2 - 4 = 0) : x = 2 := by geo
theorem under_the_root (x : ℝ) (h : √(2 * x + 3) = x) : x = 3 := by geo
theorem two_roots (x : ℝ) (hx : 0 ≤ x) (h : √(x + 5) + √x = 5) : x = 4 := by geo
theorem product_of_roots (a b : ℝ) (ha : 0 < a) (hb : 0 < b) : √(a * b) = √a * √b := by geo
theorem root_of_square (a b : ℝ) (h : b < a) : √(a ^ 2 - 2 * a * b + b ^ 2) = a - b := by geo
theorem root_is_absolute (x : ℝ) : √(x ^ 2) = |x| := by geo
theorem absolute_equation (x : ℝ) (hx : 0 < x) (h : |x - 3| = 5) : x = 8 := by geo
theorem absolute_roots (x : ℝ) (h : |2 * x - 1| = 5) : x = 3 ∨ x = -2 := by geo
theorem absolute_bound (x : ℝ) (h : |x - 1| < 2) : x < 3 ∧ -1 < x := by geo
theorem absolute_sum (x y : ℝ) : |x + y| ≤ |x| + |y| := by geo
theorem absolute_product (x y : ℝ) : |x * y| = |x| * |y| := by geo
theorem sum_of_squares (x y : ℝ) (h : x ^ 2 + y ^ 2 - 2 * x + 4 * y + 5 = 0) : x = 1 ∧ y = -2 := by geo
theorem means (a b : ℝ) (ha : 0 < a) (hb : 0 < b) : 2 * √(a * b) ≤ a + b := by geo
theorem with_reciprocal (x : ℝ) (hx : 0 < x) : 4 ≤ x + 4 / x := by geo
theorem two_reciprocals (a b : ℝ) (ha : 0 < a) (hb : 0 < b) (h : a + b = 1) : 9 ≤ 1 / a + 4 / b := by geo
theorem three_squares (a b c : ℝ) : a * b + b * c + c * a ≤ a ^ 2 + b ^ 2 + c ^ 2 := by geo
theorem largest_product (b c : ℝ) (h : b ^ 2 + c ^ 2 - b * c = 3) : b * c ≤ 3 := by geo
theorem largest_sum (b c : ℝ) (h : b ^ 2 + c ^ 2 - b * c = 3) : b + c ≤ 2 * √3 := by geo
theorem on_an_ellipse (x y : ℝ) (h : x ^ 2 / 4 + y ^ 2 = 1) : x + y ≤ √5 ∧ x ≤ 2 := by geo
theorem bounded_fraction (k : ℝ) : k / (1 + k ^ 2) ≤ 1 / 2 := by geo
theorem quartic_fraction (k : ℝ) : k ^ 2 / (1 + 4 * k ^ 2) ^ 2 ≤ 1 / 16 := by geo
theorem cubic_maximum (x : ℝ) (hx : 0 < x) : 12 * x - x ^ 3 ≤ 16 := by geo
theorem square_times_positive (x : ℝ) (hx : 0 < x) : 0 ≤ (x - 2 * √3) ^ 2 * (x + 4 * √3) := by geo
theorem quadratic_inequality (x : ℝ) (h : x ^ 2 - 5 * x + 6 < 0) : 2 < x ∧ x < 3 := by geo
theorem outside_the_roots (x : ℝ) (h : 0 < x ^ 2 - 5 * x + 6) : x < 2 ∨ 3 < x := by geo
theorem monotone (a b : ℝ) (ha : 0 < a) (h : a < b) : 1 / b < 1 / a ∧ √a < √b ∧ a ^ 3 < b ^ 3 := by geo
theorem proper_fraction (a b m : ℝ) (ha : 0 < a) (h : a < b) (hm : 0 < m) : a / b < (a + m) / (b + m) := by geo
theorem cauchy (a b x y : ℝ) : (a * x + b * y) ^ 2 ≤ (a ^ 2 + b ^ 2) * (x ^ 2 + y ^ 2) := by geo
theorem slopes (a b x y : ℝ) (ha : 0 < a) (hb : 0 < b) (hy : y ≠ 0) (h : x ^ 2 / a ^ 2 + y ^ 2 / b ^ 2 = 1) :
    y / (x - a) * (y / (x + a)) = -b ^ 2 / a ^ 2 := by geo
theorem zero_product (x y : ℝ) (h : x * y = 0) : x = 0 ∨ y = 0 := by geo
theorem trichotomy (x y : ℝ) : x < y ∨ x = y ∨ y < x := by geo
theorem not_less (x y : ℝ) (h : ¬ x < y) (k : ¬ y < x) : x = y := by geo
theorem not_both (x y : ℝ) (h : ¬ (x = 1 ∧ y = 2)) (k : x = 1) : y ≠ 2 := by geo
theorem either_way (x : ℝ) (h : x = 2 ∨ x = -2) : x ^ 2 = 4 := by geo
theorem carried_along (x y : ℝ) (h : x = 2 ∨ x = -2) (k : y = 17 + 2 * x) : y = 21 ∨ y = 13 := by geo
theorem roots_of_each (d : ℝ) (hd : 0 ≤ d) (h : d ^ 2 = 21 ∨ d ^ 2 = 13) : d = √13 ∨ d = √21 := by geo
theorem other_side (A B C D : Point) (h : line A B ∥ line C D ∨ Collinear A B C) (n : ¬ Collinear C B A) :
    line C D ∥ line A B := by geo
theorem root_quotient_by_its_square (s m : ℝ) (h : s = |1 + m| / (√3 * √(1 + m ^ 2))) (k : (1 + m) ^ 2 ≤ 2 * (1 + m ^ 2)) : s ≤ √6 / 3 := by geo
theorem root_quotient (s m : ℝ) (h : s = |1 + m| / (√3 * √(1 + m ^ 2))) : s ≤ √6 / 3 := by geo
theorem least_root (s m : ℝ) (h : s = √(2 * m ^ 2 - 2 * m + 1)) : √2 / 2 ≤ s := by geo
theorem greatest_reciprocal_root (s m : ℝ) (h : s = 3 / (√3 * √(2 * m ^ 2 - 2 * m + 2))) : s ≤ √2 := by geo

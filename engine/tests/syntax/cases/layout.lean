/-! Right solutions, laid out in many ways. /- Comments nest. -/ -/
import Geoint open Geoint
namespace Chapter.One
section

lemma continued {A B : Point} (x : Real) (ab : dist A B
    = x) (C : Point)
    (abc :
      Triangle A B C) {y : ℝ}
    : dist B A =
      x :=
  by
  construct M :=
    midpoint A
      B
  construct N := inter (line A C)
  (line B M)
  have first :
      dist A M =
      dist M B := by
    geo [ab,
      midline,]
  have second : dist A M
  + dist M B = x
  := by geo
    [first]
  have third : dist A B = x := by
  exact ab
  have : dist A B = x :=
    third
  have fourth : dist A B = x := this; have fifth : x = x := sorry; connect A N;
  geo []
  -- Drawing may come last.
  connect (midpoint A B) C

theorem flush (A B : Point) (h : dist A B = 1) : dist B A = 1 := by
have k : dist B A = 1 := by geo
        connect A B
 exact k

    theorem indented (A₁ A' A_1 Ω : Point) (α : ℝ) (h k : ∠ A₁ A' A_1 = α) : Ω = Ω := by geo
example (A B : Point) (h : A ≠ B) : A ≠ B := h
example : (2 : ℝ) < 3 := sorry

theorem named_like_words (A B C : Point) (line : line A B ⟂ line B C) (arc : A ≠ B)
    (lemma : A ≠ C) : line B C perp line A B := by
  have perp : line B C perp line A B := by geo [line, arc, lemma]
  have angle : angle A B C = 90 deg := by geo [perp]
  have area : area A B C > 0 := by geo [angle]
  have bound : area A B C > 0 := area
  have bound : angle A B C = 90° := by geo [bound]
  exact perp

/-
theorem commented_out : False
-/
end
end Chapter.One

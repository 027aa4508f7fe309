import Geoint.Space.Point

/-!
# Lines, planes and circles, and the points constructed from them

An object is the points that name it, so it may be degenerate; each relation says that its objects
are not. Constructions are total, so a constructed point adds no hypothesis to a theorem.
-/

namespace Geoint
open Space (shift)
noncomputable section

/-- The line through two points. -/
structure Line (S : Type) where
  a : S
  b : S

/-- The plane through three points. -/
structure Plane (S : Type) where
  a : S
  b : S
  c : S

/-- A circle of the plane. -/
structure Circle where
  centre : Point
  through : Point

variable {S : Type} [Space S]

/-- The line through `A` and `B`. -/
def line (A B : S) : Line S := ⟨A, B⟩

/-- The plane through `A`, `B` and `C`. -/
def plane (A B C : S) : Plane S := ⟨A, B, C⟩

/-- The circle with centre `O` through `A`. -/
def circle (O A : Point) : Circle := ⟨O, A⟩

/-- A vector along the line. -/
def Line.direction (l : Line S) : Vec := vec l.a l.b

/-- A vector at right angles to the plane. -/
def Plane.normal (p : Plane S) : Vec := vec p.a p.b ⨯ vec p.a p.c

/-- The midpoint of `AB`. -/
def midpoint (A B : S) : S := shift A (1 / 2) A B

/-- The reflection of `P` in the point `O`: `2O − P`. -/
def reflect (P O : S) : S := shift O 1 P O

/-- `P` moved by the vector from `A` to `B`. -/
def translate (P A B : S) : S := shift P 1 A B

/-- The point of ray `AB` at distance `d` from `A`. -/
def along (A B : S) (d : ℝ) : S := shift A (d / (vec A B).norm) A B

/-- The foot of the perpendicular from `P` to a line. -/
def Line.foot (P : S) (l : Line S) : S :=
  shift l.a (vec l.a P ⬝ l.direction / l.direction ⬝ l.direction) l.a l.b

/-- The foot of the perpendicular from `P` to a plane. -/
def Plane.foot (P : S) (p : Plane S) : S :=
  let n := p.normal
  let s := (vec p.a P ⨯ vec p.a p.c) ⬝ n / n ⬝ n
  let t := (vec p.a p.b ⨯ vec p.a P) ⬝ n / n ⬝ n
  shift (shift p.a s p.a p.b) t p.a p.c

/-- The point where two lines meet. -/
def Line.inter (l m : Line S) : S :=
  let n := l.direction ⨯ m.direction
  shift l.a ((vec l.a m.a ⨯ m.direction) ⬝ n / n ⬝ n) l.a l.b

/-- The point where a line meets a plane. -/
def Plane.inter (l : Line S) (p : Plane S) : S :=
  shift l.a (vec l.a p.a ⬝ p.normal / l.direction ⬝ p.normal) l.a l.b

end
end Geoint

import Geoint.Rules.Circles.Chords
import Geoint.Rules.Circles.Inscribed
import Geoint.Rules.Circles.Tangents
import Geoint.Rules.Routine.Shapes
import Geoint.Rules.Triangles.Isosceles
import Geoint.Rules.Triangles.Sides

/-! # Three points fix a circle, and equal angles in it stand on equal chords -/

namespace Geoint
open Trilateral
variable {A B C D E O : Point}

private theorem any_centre (h : Concyclic A B C D) (b : dist O A = dist O B)
    (c : dist O A = dist O C) (abc : Triangle A B C) : dist O A = dist O D := by
  have ⟨Q, qb, qc, qd⟩ := Chords.centre h
  have ⟨s, t, e⟩ := Vec.exists_combination abc (Point.triple_eq_zero A D A B A C)
  rw [Chords.equidistant] at *
  rw [qd, e]
  dot_expand at b c qb qc ⊢; clear qd; grobner

private theorem chords {A B C D E F O : Point} (b : dist O A = dist O B) (c : dist O A = dist O C)
    (d : dist O A = dist O D) (e : dist O A = dist O E) (f : dist O A = dist O F)
    (h : ∠ B A C = ∠ E D F) (abc : Triangle A B C) : dist B C = dist E F := by
  rw [Theorem.circumradius b c abc, h, d, Theorem.circumradius (d.symm.trans e) (d.symm.trans f)
    (swap (of_angle_eq (swap abc) h))]

theorem Routine.one_circle.radius (h : Concyclic A B C D) (b : dist O A = dist O B)
    (c : dist O A = dist O C) (abc : Triangle A B C) : dist O A = dist O D := any_centre h b c abc

namespace Theorem

theorem inscribed_angle.chords_crossed (h : Concyclic A B C D) (e : ∠ A C D = ∠ C A B)
    (t : Triangle C A D) : dist A D = dist C B :=
  have ⟨_, b, c, d⟩ := Chords.centre h
  chords c.symm (c.symm.trans d) c.symm rfl (c.symm.trans b) e t

theorem inscribed_angle.chords_adjacent (h : Concyclic A B C D) (e : ∠ A C B = ∠ A D C)
    (t : Triangle C A B) : dist A B = dist A C :=
  have ⟨_, b, c, d⟩ := Chords.centre h
  chords c.symm (c.symm.trans b) (c.symm.trans d) c.symm rfl e t

theorem inscribed_angle.chords_with_one_vertex (h : Concyclic A B C D) (k : Concyclic A B C E)
    (e : ∠ A C B = ∠ D C E) (t : Triangle A B C) : dist A B = dist D E :=
  have ⟨_, b, c, d⟩ := Chords.centre h
  chords c.symm (c.symm.trans b) rfl (c.symm.trans d) (c.symm.trans (any_centre k b c t)) e
    (turn (turn t))

theorem inscribed_angle.chords_with_one_end (h : Concyclic A B C D) (k : Concyclic A B C E)
    (e : ∠ A C B = ∠ A E D) (t : Triangle A B C) : dist A B = dist A D :=
  have ⟨_, b, c, d⟩ := Chords.centre h
  chords c.symm (c.symm.trans b) (c.symm.trans (any_centre k b c t)) c.symm (c.symm.trans d) e
    (turn (turn t))

theorem inscribed_angle.chords_end_to_vertex (h : Concyclic A B C D) (k : Concyclic A B C E)
    (e : ∠ A C B = ∠ C E D) (t : Triangle A B C) : dist A B = dist C D :=
  have ⟨_, b, c, d⟩ := Chords.centre h
  chords c.symm (c.symm.trans b) (c.symm.trans (any_centre k b c t)) rfl (c.symm.trans d) e
    (turn (turn t))

theorem equal_chords.distances {M N : Point} (m : Midpoint M A B) (n : Midpoint N C D)
    (b : dist O A = dist O B) (c : dist O A = dist O C) (d : dist O A = dist O D)
    (e : dist A B = dist C D) : dist O M = dist O N := by
  have := median_length (A := O) m
  have := median_length (A := O) n
  exact Real.eq_of_mul_self_eq (dist_nonneg ..) (dist_nonneg ..) (by grobner)

theorem equal_chords.of_distances {M N : Point} (m : Midpoint M A B) (n : Midpoint N C D)
    (b : dist O A = dist O B) (c : dist O A = dist O C) (d : dist O A = dist O D)
    (e : dist O M = dist O N) : dist A B = dist C D := by
  have := median_length (A := O) m
  have := median_length (A := O) n
  exact Real.eq_of_mul_self_eq (dist_nonneg ..) (dist_nonneg ..) (by grobner)

theorem tangent_lengths.chord {P R : Point} (ta : Tangent (line P A) (circle O R))
    (tb : Tangent (line P B) (circle O R)) (a : dist O A = dist O R) (b : dist O B = dist O R)
    (po : P ≠ O) (ab : A ≠ B) : line P O ⟂ line A B :=
  perpendicular_bisector_converse (tangent_lengths ta tb a b) (a.trans b.symm) po ab

end Theorem

namespace Intro

theorem concyclic.last_first (h : Triangle A B C) : Concyclic A B C A :=
  have ⟨_, b, c⟩ := Chords.exists_centre h
  Chords.concyclic (ne₁₂ h) b c rfl

theorem concyclic.last_second (h : Triangle A B C) : Concyclic A B C B :=
  Symmetry.concyclic.swap (concyclic.last_first (swap h))

theorem concyclic.first_pair (h : Triangle A B C) : Concyclic A A B C :=
  Symmetry.concyclic.turn (Symmetry.concyclic.turn (Symmetry.concyclic.turn
    (concyclic.last_first h)))

theorem concyclic.last_pair (h : Triangle A B C) : Concyclic A B C C :=
  Symmetry.concyclic.turn (concyclic.last_first (turn (turn h)))

theorem concyclic.middle_pair (h : Triangle A B C) : Concyclic A B B C :=
  Symmetry.concyclic.turn (concyclic.last_pair (turn (turn h)))

theorem concyclic.third_first (h : Triangle A B C) : Concyclic A B A C :=
  Symmetry.concyclic.swap (concyclic.middle_pair (swap h))

end Intro
end Geoint

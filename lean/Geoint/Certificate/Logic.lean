import Geoint.Space.Point

/-! # Logic, as theorems that a certificate can cite -/

namespace Geoint.Logic

/-- Two facts hold together. -/
theorem and_intro {p q : Prop} (hp : p) (hq : q) : p ∧ q := ⟨hp, hq⟩

/-- The first of two facts. -/
theorem and_left {p q : Prop} (h : p ∧ q) : p := h.1

/-- The second of two facts. -/
theorem and_right {p q : Prop} (h : p ∧ q) : q := h.2

/-- The first alternative holds. -/
theorem or_left {p q : Prop} (hp : p) : p ∨ q := .inl hp

/-- The second alternative holds. -/
theorem or_right {p q : Prop} (hq : q) : p ∨ q := .inr hq

/-- Modus ponens. -/
theorem apply {p q : Prop} (f : p → q) (hp : p) : q := f hp

/-- An implication, as two alternatives. -/
theorem or_of_implies {p q : Prop} (h : p → q) : ¬p ∨ q := (Classical.em p).symm.imp id h

/-- An implication fails only where its premise holds. -/
theorem premise_holds {p q : Prop} (h : ¬(p → q)) : p := Classical.byContradiction fun no => h (absurd · no)

/-- An implication fails only where its conclusion does. -/
theorem conclusion_fails {p q : Prop} (h : ¬(p → q)) : ¬q := fun hq => h fun _ => hq

/-- A point is itself. -/
theorem same_point {S : Type} [Space S] {X : S} : X = X := rfl

/-- A fact again, where the certificate writes it with a definition unfolded. -/
theorem restate {p : Prop} (h : p) : p := h

end Geoint.Logic

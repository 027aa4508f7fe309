import Geoint.Real.Model
import Geoint.Real.Construction.Trigonometry

/-!
# A model of the real numbers

The carrier is the field of Cauchy sequences of rationals (`Sequences`, `Field`), which is complete
(`Complete`, `Limits`). Winding it round the unit circle (`Circle`, `Winding`) gives sine, cosine
and `π` (`Trigonometry`).
-/

namespace Geoint.Construction

/-- The laws of `RealModel` hold of the Cauchy reals. -/
noncomputable def model : RealModel :=
  { carrier := R, complete, exists_sqrt, pi, sin, cos, pi_pos, on_circle, cos_add, sin_add, cos_pi,
    sin_pos, exists_arccos, radian }

end Geoint.Construction

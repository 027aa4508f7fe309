import Geoint.Real.Trig

/-! # The tangent of an acute angle is positive, so a length may be divided by it -/

namespace Geoint.Bound

theorem tan_pos {x : ℝ} (low : 0 < x) (high : x < 90°) : 0 < tan x := by
  rw [degrees] at high
  exact Real.div_pos (Real.sin_pos low (by grind only))
    (Real.cos_pos (Real.le_of_lt low) (by grind only))

end Geoint.Bound

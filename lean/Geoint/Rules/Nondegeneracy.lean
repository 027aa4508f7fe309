import Geoint.Rules.Nondegeneracy.Crossing

/-! # Side conditions: points that differ, span a triangle or a solid, and lines that cross -/

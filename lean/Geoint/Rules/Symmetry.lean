import Geoint.Rules.Symmetry.Measures
import Geoint.Rules.Symmetry.Shapes

/-! # Symmetry: the orders in which a fact or a measure may name its points -/

import Geoint.Rules.Definitions.Bound
import Geoint.Rules.Definitions.Intro

/-! # Definitions: what a word implies, what implies it, and the range of each measure -/

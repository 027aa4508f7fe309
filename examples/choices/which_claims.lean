-- expect: proved
import Geoint
open Geoint

/-- Which hold for all lines m and n, and all planes α and β? -/
theorem which_claims (m n : Line Point3) (α β : Plane Point3) :
    which [m ∥ α → n ∥ α → m ∥ n,
      m ⟂ α → n ∥ α → m ⟂ n,
      m ⟂ n → m ⟂ α → n ∥ β → α ⟂ β,
      α ∥ β → m ⟂ α → n ⟂ β → m ∥ n] = answer({2, 4}) := by
  have second : m ⟂ α → n ∥ α → m ⟂ n := by geo
  have fourth : α ∥ β → m ⟂ α → n ⟂ β → m ∥ n := by
    intro planes first other
    have both : m ⟂ β := by geo
    geo
  geo

-- expect: proved
import Geoint
open Geoint

/-- In triangle RST, U is on RS and V on RT with UV ∥ ST. RU = 4, US = x, UV = 6 and ST = 15.
Find x. -/
theorem parallel_cut_unknown (x : ℝ) (R S T U V : Point) (tri : Triangle R S T)
    (hU : Between R U S) (hV : Between T V R) (par : line S T ∥ line U V) (ru : dist R U = 4)
    (us : dist U S = x) (uv : dist U V = 6) (st : dist S T = 15) :
    x = answer(6) := by
  have alike : △ R U V ∼ △ R S T := by geo
  have ratio : 4 / (4 + x) = 6 / 15 := by geo
  geo

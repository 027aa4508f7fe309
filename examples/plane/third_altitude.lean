-- expect: conditional
import Geoint
open Geoint

/-- The third altitude passes through the orthocentre. -/
theorem third_altitude (A B C H : Point) (abc : Triangle A B C) (hH : H = orthocentre A B C) :
    line C H ⟂ line A B := by
  geo [orthocentre]

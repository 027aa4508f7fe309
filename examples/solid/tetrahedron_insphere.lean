-- expect: proved
import Geoint
open Geoint

/-- A sphere touches the four faces of a regular tetrahedron of edge 6. Find its radius. -/
theorem tetrahedron_insphere (A B C D O : Point3) (r : ℝ) (solid : RegularTetrahedron A B C D)
    (edge : dist A B = 6) (within : Inscribed (sphere O r) A B C D) : r = answer(√6 / 2) := by
  have height : dist A (plane B C D) = 2 * √6 := by geo [regular_pyramid]
  have face : area B C D = 9 * √3 := by geo
  have whole : volume A B C D = 18 * √2 := by geo [pyramid_volume]
  have faces : surface A B C D = 36 * √3 := by geo
  have parts : volume A B C D = surface A B C D * r / 3 := by geo [insphere]
  geo

import Geoint.Words.Derived.Circles
import Geoint.Words.Derived.Conics
import Geoint.Words.Derived.Constructions
import Geoint.Words.Derived.Polygons
import Geoint.Words.Derived.Pyramids
import Geoint.Words.Derived.Spheres

/-!
# Words that abbreviate others

No rule speaks of these. The engine expands them as it reads a solution, from the table
`engine/src/syntax/derived`, and a test checks each expansion against its definition here.
-/

import Geoint.Words.Notation
import Geoint.Real.Order
import Geoint.Space.Coordinates
import Geoint.Space.Products
import Geoint.Space.Norm
import Geoint.Space.Span
import Geoint.Space.Algebra

import Geoint.Words.Notation

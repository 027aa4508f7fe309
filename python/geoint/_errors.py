"""What is raised in place of a verdict or a reward."""


class Error(Exception):
    """No verdict or reward could be given. It says nothing about the response."""


class ProblemError(Error, ValueError):
    """The problem is at fault: a malformed record, or a statement that is invalid or impossible."""


class MachineryError(Error, RuntimeError):
    """Lean could not be set up, or a worker or the judge failed."""

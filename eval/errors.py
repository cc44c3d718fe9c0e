"""The ways in which a run or an episode ends early."""


class SetupError(Exception):
    """The evaluation cannot start."""


class ToolError(Exception):
    """Owlet refused a call, or could not carry it out."""


class NotShownError(Exception):
    """The render lacks something that a solver needs."""


class RuleError(Exception):
    """A solver tried something that the evaluation does not allow."""

"""The package's one exception."""


class SystoleError(RuntimeError):
    """systole refused a program, or failed to run it.

    `kind` is the broad cause, as Rust's `ErrorKind` names it: `InvalidArgument`, `Unsupported`,
    `ResourceExhausted` and so on.
    """

    __module__ = "systole"

    def __init__(self, message: str, kind: str = "Unsupported") -> None:
        super().__init__(message)
        self.kind = kind

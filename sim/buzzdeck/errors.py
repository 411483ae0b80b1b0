"""The one error that the command line shows as a message instead of a traceback."""


class UsageError(ValueError):
    """A mistake in how Buzzdeck was called, or in a file that it was given."""


def one_line(error: BaseException) -> str:
    words = str(error).encode(errors="backslashreplace").decode()  # it may quote a file
    return " ".join(words.splitlines())

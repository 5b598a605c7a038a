"""The exceptions that end a driver."""


class DriverError(Exception):
    """A failure that is reported as one message, without a traceback."""


class CancelledError(Exception):
    """Raised in a worker thread after the driver was interrupted."""

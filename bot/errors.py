"""Storage trouble that any layer may have to explain."""


class StorageError(Exception):
    """The database cannot be used just now. The message is the cause, fit to show."""


class NoData(StorageError):
    """There is nothing there yet."""


class Unconfirmed(StorageError):
    """The connection failed during a write, which may or may not have been committed."""

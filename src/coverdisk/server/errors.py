"""The refusals of the server that are not of bad input. Each message is for the client."""

from http import HTTPStatus


class RequestError(Exception):
    status: HTTPStatus


class ForbiddenError(RequestError):
    status = HTTPStatus.FORBIDDEN


class NotFoundError(RequestError):
    status = HTTPStatus.NOT_FOUND


class TooSlowError(RequestError):
    status = HTTPStatus.REQUEST_TIMEOUT


class ConflictError(RequestError):
    status = HTTPStatus.CONFLICT


class TooLargeError(RequestError):
    status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE


class TooManyError(RequestError):
    status = HTTPStatus.TOO_MANY_REQUESTS

    def __init__(self, message: str, retry_seconds: float = 60) -> None:
        super().__init__(message)
        self.retry_seconds = retry_seconds


class UnavailableError(RequestError):
    status = HTTPStatus.SERVICE_UNAVAILABLE

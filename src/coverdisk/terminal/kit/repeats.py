"""Tells a held key or a double click from separate presses, as a terminal does not."""

# A held key waits before its first repeat, and then repeats faster than anybody types.
_FIRST_DELAY = 0.15, 1.1
_REPEAT_GAP = 0.004, 0.075
_DOUBLE_CLICK_SECONDS = 0.3


class Repeats:
    """The first repeat of a held key cannot be told from a second press. The rest can."""

    def __init__(self) -> None:
        self._last: object = None
        self._time = 0.0
        self._may_be_held = self._held = False

    def is_held(self, key: str, now: float) -> bool:
        gap = self._gap(key, now)
        if gap > _REPEAT_GAP[1]:
            self._may_be_held, self._held = _FIRST_DELAY[0] < gap < _FIRST_DELAY[1], False
        elif gap > _REPEAT_GAP[0]:  # Keys that come closer together than this were pasted.
            self._held = self._may_be_held
        return self._held

    def is_double_click(self, target: object, now: float) -> bool:
        return self._gap(target, now) < _DOUBLE_CLICK_SECONDS

    def _gap(self, pressed: object, now: float) -> float:
        gap = now - self._time if pressed == self._last else float("inf")
        self._last, self._time = pressed, now
        return gap

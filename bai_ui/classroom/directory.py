"""The classes under way. They live in this process's memory and nowhere else."""

import secrets
import threading
import time

from bai_ui.classroom.room import EndedError, Room

MAX_CLASSES = 50
MAX_HOURS = 12
MAX_UNATTENDED_HOURS = 2
# No vowels, so that a code spells no word, and nothing that looks like a digit.
_LETTERS = "CDFHJKLMNPRTVWXY"
_CODE_LENGTH = 5


class Directory:
    def __init__(self) -> None:
        self._rooms: dict[str, Room] = {}
        self._lock = threading.RLock()

    def start(self, origin: str = "") -> Room:
        """`origin` is a secret of the presenter's browser, so starting twice gives one class."""
        with self._lock:
            self._rooms = {code: room for code, room in self._rooms.items() if self.holds(room)}
            for room in self._rooms.values():
                if origin and secrets.compare_digest(room.origin.encode(), origin.encode()):
                    return room
            if len(self._rooms) >= MAX_CLASSES:
                raise ValueError(f"This server already has {MAX_CLASSES} classes under way.")
            while (code := _new_code()) in self._rooms:
                pass
            self._rooms[code] = Room(code, origin)
            return self._rooms[code]

    def end(self, room: Room) -> None:
        with self._lock:
            self._rooms.pop(room.code, None)
        room.bell.ring()

    def holds(self, room: Room) -> bool:
        """Whether the class is still under way."""
        now = time.monotonic()
        return (
            self._rooms.get(room.code) is room
            and now - room.started < 3600 * MAX_HOURS
            and now - room.attended < 3600 * MAX_UNATTENDED_HOURS
        )

    def by_code(self, code: str) -> Room:
        room = self._rooms.get("".join(code.split()).upper())
        if room is None or not self.holds(room):
            raise EndedError
        return room

    def by_key(self, key: str) -> Room:
        """The class that this presenter's key steers. Asking keeps it alive."""
        with self._lock:
            for room in self._rooms.values():
                if key.isascii() and secrets.compare_digest(room.key, key) and self.holds(room):
                    room.attended = time.monotonic()
                    return room
        raise EndedError


def _new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))


CLASSES = Directory()

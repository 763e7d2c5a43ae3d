"""A bounded cache."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

Value = TypeVar("Value")


class Recent(Generic[Value]):
    """Values by key. When their sizes add up to more than `room`, the least recently used go. Any thread may ask."""

    def __init__(self, room: int, size_of: Callable[[Value], int] = lambda _: 1) -> None:
        self._held: OrderedDict[Hashable, Value] = OrderedDict()
        self._room, self._size_of = room, size_of
        self._lock = threading.Lock()

    def get(self, key: Hashable, make: Callable[[], Value]) -> Value:
        """The value under this key. If there is none it is made, and other threads do not wait for that."""
        with self._lock:
            if key in self._held:
                self._held.move_to_end(key)
                return self._held[key]
        made = make()
        with self._lock:
            if key not in self._held:
                self._held[key] = made
                self._room -= self._size_of(made)
            while self._room < 0 and len(self._held) > 1:
                _, oldest = self._held.popitem(last=False)
                self._room += self._size_of(oldest)
        return made

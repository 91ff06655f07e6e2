"""The handles that have a result, as type checkers see them. Compiled classes cannot be generic."""

from collections.abc import Callable, Coroutine, Generator
from typing import Any, Generic, TypeVar, Unpack, overload

from tweenery._flow import tasks
from tweenery._kernel.states import Reason
from tweenery._kernel.typed_options import TaskOptions, ValueOptions
from tweenery._tween import tween

_T = TypeVar("_T")

class Task(tasks.Task, Generic[_T]):
    """A running coroutine. Awaiting it gives its return value, or why it was ended."""

    @property
    def result(self) -> _T | None:
        """What the coroutine returned. None until then."""

    def __await__(self) -> Generator[Any, Any, _T | Reason]: ...  # type: ignore[override]

class ValueTween(tween.ValueTween, Generic[_T]):
    """A tween with no target. Made by `value`."""

    @property
    def value(self) -> _T:
        """The latest value."""

def spawn(
    coroutine: Coroutine[Any, Any, _T] | Generator[Any, Any, _T], **options: Unpack[TaskOptions]
) -> Task[_T]:
    """Runs an `async def` or a generator at once to its first wait, and then on engine time."""

@overload
def value(
    start: float | Callable[[], float],
    end: float | Callable[[], float],
    duration: float | None = None,
    on_value: Callable[[Any], object] | None = None,
    **options: Unpack[ValueOptions],
) -> ValueTween[float]:
    """Passes each value from `start` to `end` to `on_value`. It is also `handle.value`."""

@overload
def value(
    start: _T | Callable[[], _T],
    end: Any,
    duration: float | None = None,
    on_value: Callable[[_T], object] | None = None,
    **options: Unpack[ValueOptions],
) -> ValueTween[_T]: ...

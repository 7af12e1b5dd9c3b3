"""How kernels are compiled and cached."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
_Function = TypeVar("_Function", bound=Callable[..., Any])

# Without the runtime there are no reference counts, which would cost more than the short loops do.
_OPTIONS: dict[str, Any] = {
    "_nrt": False,
    "error_model": "numpy",
    "fastmath": {"reassoc", "nsz"},
    "no_cfunc_wrapper": True,
}
_SOURCES = sorted(Path(__file__).parent.rglob("*.py"))
_VERSION = sha256(b"".join(path.read_bytes() for path in _SOURCES)).hexdigest()[:12]


def kernel(function: _Function) -> _Function:
    """Compile a function that Python calls, on first use, and keep the result on disk."""
    # Numba names a cache after the function and watches only the function's own file. With every
    # kernel's source in the name, a change to a callee elsewhere cannot leave stale code in use.
    function.__qualname__ += f"_{_VERSION}"
    try:
        return cast(_Function, numba.njit(cache=True, nogil=True, **_OPTIONS)(function))
    except RuntimeError:  # There is no writable folder, so each start compiles afresh.
        return cast(_Function, numba.njit(nogil=True, **_OPTIONS)(function))


def helper(function: _Function) -> _Function:
    """Compile a function that only kernels call."""
    options: dict[str, Any] = _OPTIONS | {"no_cpython_wrapper": True, "forceinline": True}
    return cast(_Function, numba.njit(**options)(function))

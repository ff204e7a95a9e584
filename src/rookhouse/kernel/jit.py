"""How a function becomes part of the kernel.

`njit` is for functions that Python calls, and `inner` for those that only compiled code calls.
Both release the GIL. A browser has no Numba, and calls code that the site's build compiled.
"""

import sys

if sys.platform == "emscripten":
    from rookhouse.kernel.wasm import inner, njit
else:
    from rookhouse.kernel.native import inner, njit

__all__ = ["inner", "njit"]

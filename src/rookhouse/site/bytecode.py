"""Compiles each module that a start imports, from `source.zip` to `bytecode.zip`.

`bytecode.mjs` runs this in Pyodide, since bytecode suits only the Python that made it.
"""

import marshal
import site
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile


def main() -> None:
    with ZipFile("source.zip") as source:
        source.extractall(site.getsitepackages()[0])
    sys.dont_write_bytecode = False  # so that `get_code` need not compile it again
    import_module("rookhouse.app.preload").preload()
    with ZipFile("bytecode.zip", "w") as compiled:
        for name, module in sorted(sys.modules.items()):
            spec = getattr(module, "__spec__", None)
            if spec and spec.name == name and f"{spec.origin}".endswith(".py"):
                code = spec.loader.get_code(name)
                # With no source beside it, the header's date and size are never read.
                compiled.writestr(spec.origin, MAGIC_NUMBER + bytes(12) + marshal.dumps(code))


if __name__ == "__main__":
    main()

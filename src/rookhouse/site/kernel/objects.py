"""Turns Numba's LLVM code for each entry point into a WebAssembly object file.

python -m rookhouse.site.kernel.objects FOLDER
"""

import json
import sys
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any

import numba
from llvmlite import binding
from numba.core import types
from numba.np.numpy_support import as_dtype

from rookhouse.bots.warming import warm_up
from rookhouse.engine import Game, shuffle
from rookhouse.kernel import bits, wasm
from rookhouse.kernel.belief.resampling import sample_deals
from rookhouse.kernel.solver import solve
from rookhouse.rules import preset, preset_names
from rookhouse.site.kernel.entry_points import entry_points

_TRIPLE = "wasm32-unknown-emscripten"
_FEATURES = "+simd128,+bulk-memory,+mutable-globals,+nontrapping-fptoint,+sign-ext"
#: All that the module may need from Pyodide.
_C_LIBRARY = {"exp", "expf", "log", "logf", "pow", "powf", "sqrt", "memcpy", "memmove", "memset"}
_PROCESSORS = {"aarch64", "x86"}
#: The arrays belong to Python, and the kernel makes none, so there are no references to count.
_NO_COUNTING = """
define void @NRT_incref(ptr %0) { ret void }
define void @NRT_decref(ptr %0) { ret void }
"""
_X86 = {"llvm.x86.bmi.pext.64": bits.gather, "llvm.x86.bmi.pdep.64": bits.scatter}
_AS_INSTRUCTION = """
declare i32 @"{compiled}"(ptr, ptr, i64, i64)
define i64 @{name}(i64 %a, i64 %b) {{
  %result = alloca i64
  %exception = alloca ptr
  call i32 @"{compiled}"(ptr %result, ptr %exception, i64 %a, i64 %b)
  %value = load i64, ptr %result
  ret i64 %value
}}
"""


def write_objects(folder: Path) -> None:
    """An object file for each entry point, and their signatures."""
    _rehearse()
    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    target = binding.Target.from_triple(_TRIPLE)
    machine = target.create_target_machine(features=_FEATURES, opt=3, reloc="pic")
    runtime, signatures = _runtime(machine), {}
    for name, home in entry_points().items():
        overloads = list(getattr(import_module(home), name).overloads.values())
        if len(overloads) != 1:
            sys.exit(f"`_rehearse` must call `{name}` with one signature, not {len(overloads)}.")
        signature = overloads[0].signature
        signatures[name] = [*map(_parameter, signature.args)], str(signature.return_type)
        (folder / f"{name}.o").write_bytes(_object(name, overloads[0], runtime, machine))
    (folder / wasm.SIGNATURES.name).write_text(json.dumps(signatures))


def _rehearse() -> None:
    """Call every entry point, so that Numba loads or compiles it for the types really passed."""
    warm_up()
    game = Game(preset(preset_names()[0]))
    game.deal(shuffle(game.rules, Random(0)))
    while game.view(0).phase != "play":
        game.act(game.legal[0])
    solve(sample_deals(game.view(0))[0], nodes=1)


def _parameter(kind: Any) -> wasm.Parameter:
    if isinstance(kind, types.Array) and kind.layout == "C":
        return wasm.Parameter(wasm.type_name(as_dtype(kind.dtype)), kind.ndim)
    if isinstance(kind, types.Record) or kind == types.int64:
        return wasm.Parameter(wasm.type_name(as_dtype(kind)))
    sys.exit(f"A browser cannot pass the kernel a {kind}.")


def _retargeted(module: Any, machine: Any) -> Any:
    module = module.clone()
    module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    return module


def _code_of(compiled: Any, machine: Any) -> Any:
    # Numba keeps this beside the machine code in its cache, for callers to inline.
    return _retargeted(compiled.library._get_module_for_linking(), machine)


def _runtime(machine: Any) -> Any:
    """What stands in for Numba's runtime, and for the instructions that only x86 has."""
    runtime = _retargeted(binding.parse_assembly(_NO_COUNTING), machine)
    for function in _X86.values():
        (compiled,) = numba.njit("int64(int64, int64)")(function).overloads.values()
        text = _AS_INSTRUCTION.format(name=function.__name__, compiled=compiled.fndesc.mangled_name)
        runtime.link_in(_retargeted(binding.parse_assembly(text), machine))
        runtime.link_in(_code_of(compiled, machine))
    return runtime


def _object(name: str, compiled: Any, runtime: Any, machine: Any) -> bytes:
    module = _code_of(compiled, machine)
    for function in module.functions:
        if function.name in _X86:
            function.name = _X86[function.name].__name__
    module.link_in(runtime, preserve=True)
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration:
            value.linkage = "internal"
    entry = module.get_function(compiled.fndesc.mangled_name)
    entry.name, entry.linkage = f"rookhouse_{name}", "external"

    builder = binding.create_pass_builder(machine, binding.create_pipeline_tuning_options(2))
    builder.getModulePassManager().run(module, builder)
    for value in (*module.functions, *module.global_variables):
        generic = value.name.startswith("llvm.") and value.name.split(".")[1] not in _PROCESSORS
        if value.is_declaration and not generic and value.name not in _C_LIBRARY:
            sys.exit(f"`{name}` needs `{value.name}`, which a browser lacks.")
    code: bytes = machine.emit_object(module)
    return code


if __name__ == "__main__":
    write_objects(Path(sys.argv[1]))

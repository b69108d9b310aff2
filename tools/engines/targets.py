"""The systems and processors that the engines are built for."""

import platform
import sys
from typing import Any, NamedTuple

from llvmlite import binding as llvm

from coverdisk.engines.loading.library import AVX2, BASELINE


class Target(NamedTuple):
    """`system` is a value of `sys.platform`. LLVM and Zig each have their own name for it."""

    system: str
    triple: str
    zig_triple: str
    processor: str
    features: str = ""

    def machine(self) -> Any:
        llvm.initialize_all_targets()
        llvm.initialize_all_asmprinters()
        llvm.initialize_native_asmparser()
        return llvm.Target.from_triple(self.triple).create_target_machine(
            self.processor, self.features, opt=3, reloc="pic", codemodel="default"
        )


def _x86(system: str, triple: str, zig_triple: str) -> dict[str, Target]:
    levels = {BASELINE: "x86-64-v2", AVX2: "x86-64-v3"}
    return {variant: Target(system, triple, zig_triple, level) for variant, level in levels.items()}


_WASM_FEATURES = "+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext,+mutable-globals"

# For each platform, its variants.
PLATFORMS = {
    "linux-x86_64": _x86("linux", "x86_64-unknown-linux-gnu", "x86_64-linux-none"),
    "win32-x86_64": _x86("win32", "x86_64-pc-windows-gnu", "x86_64-windows-gnu"),
    "darwin-x86_64": _x86("darwin", "x86_64-apple-macosx12.0", "x86_64-macos.12.0"),
    "linux-aarch64": {
        BASELINE: Target("linux", "aarch64-unknown-linux-gnu", "aarch64-linux-none", "generic")
    },
    "darwin-arm64": {
        BASELINE: Target("darwin", "arm64-apple-macosx12.0", "aarch64-macos.12.0", "apple-m1")
    },
    "browser": {
        BASELINE: Target("emscripten", "wasm32-unknown-emscripten", "", "mvp", _WASM_FEATURES)
    },
}
THIS_PLATFORM = f"{sys.platform}-{platform.machine().lower().replace('amd64', 'x86_64')}"

"""Compiles an engine's kernels ahead of time. A download has none of this.

Numba turns them into LLVM IR that suits any processor (`frontend`), and LLVM turns that into an
object file for one (`backend`). Kernels are written with `jit` and `primitives`.
"""

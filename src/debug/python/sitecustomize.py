"""Loaded by each Python under `cuda-debug run`. It turns PyTorch's memory pool off.

Tensors are carved out of the pool's large blocks, inside which no access is invalid. A CUDA graph
needs the pool, so the first capture turns it on again.
"""

from __future__ import annotations

import importlib.util
import os
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

FOLDER = os.path.dirname(__file__)
NO_POOL = "PYTORCH_NO_CUDA_MEMORY_CACHING"


def note(text: str) -> None:
    # A process can outlive the run, and with it the folder.
    if os.path.isdir(FOLDER):
        with open(os.path.join(FOLDER, "notes"), "a", encoding="utf-8") as notes:
            print(text, file=notes)


def turn_pool_off(torch: Any) -> None:
    if NO_POOL in os.environ or not torch.version.cuda:
        return
    use_pool = getattr(torch._C, "_cuda_cudaCachingAllocator_enable", None)
    if use_pool is None:
        note(
            f"The memory pool of PyTorch {torch.__version__} hides overruns of tensors. "
            f"If the program uses no CUDA graph, set {NO_POOL}=1."
        )
        return

    def on_first_use() -> None:
        if torch.cuda.get_allocator_backend() == "native":
            use_pool(False)

    capture_begin = torch.cuda.CUDAGraph.capture_begin

    def capture_with_pool(graph: Any, pool: Any = None, *_mode: Any, **options: Any) -> Any:
        torch.cuda.init()
        if torch.cuda.get_allocator_backend() == "native":
            use_pool(True)
            note(
                "A CUDA graph needs PyTorch's memory pool, which hides overruns of the tensors "
                "that were made after the first capture began."
            )
        # A tensor from before may be freed during the capture, and that calls cudaFree.
        return capture_begin(graph, pool, **{**options, "capture_error_mode": "relaxed"})

    torch.cuda._lazy_call(on_first_use)
    torch.cuda.CUDAGraph.capture_begin = capture_with_pool


def allow_held_tensors(config: Any) -> None:
    """The sanitizer's backtraces keep frames alive, and torch.compile takes that for a leak."""
    config.triton.slow_path_cudagraph_asserts = False


class AfterImport:
    """Calls a function with a module once the program has imported that."""

    def __init__(self, actions: dict[str, Callable[[Any], None]]) -> None:
        self.actions = actions

    def find_spec(self, name: str, *_where: Any) -> ModuleSpec | None:
        action = self.actions.pop(name, None)
        if action is None:
            return None
        try:
            spec: Any = importlib.util.find_spec(name)
        finally:
            # The program may only be asking whether the module exists.
            self.actions[name] = action
        if spec is None or spec.origin is None:
            return None
        execute = spec.loader.exec_module

        def execute_and_act(module: Any) -> None:
            execute(module)
            try:
                action(module)
            except AttributeError as error:
                note(f"{name} is not as expected, and was left alone: {error}")

        spec.loader.exec_module = execute_and_act
        found: ModuleSpec = spec
        return found


def load_the_hidden_one() -> None:
    spec = PathFinder.find_spec(__name__, [each for each in sys.path if each != FOLDER])
    if spec and spec.loader:
        sys.modules[__name__] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules[__name__])


# That variable cannot be taken back once PyTorch has read it.
if os.environ.pop("CUDA_DEBUG_TURNED_POOL_OFF", ""):
    os.environ.pop(NO_POOL, "")
sys.meta_path.insert(
    0, AfterImport({"torch": turn_pool_off, "torch._inductor.config": allow_held_tensors})
)
load_the_hidden_one()

"""Returns to the system the memory that a long book was set in."""

import gc
import sys


def give_back() -> None:
    gc.collect()  # reportlab's pages refer to one another
    if sys.platform == "linux":
        import ctypes

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):  # glibc keeps what is freed until it is asked
            trim(0)

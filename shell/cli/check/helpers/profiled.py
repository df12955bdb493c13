"""Runs main.pyc, and logs where it is. See samples_in() in core/check/logs/logs.hpp."""

import os
import runpy
import sys
import threading
import time
from types import FrameType

SECONDS_A_SAMPLE = 0.005


def own_line(frame: "FrameType | None") -> "int | None":
    while frame and frame.f_code.co_filename != "main.py":
        frame = frame.f_back
    return frame.f_lineno if frame else None


def sample() -> None:
    while True:
        time.sleep(SECONDS_A_SAMPLE)
        frames = sys._current_frames()
        # The main thread may only be waiting for one that it has started.
        for thread in reversed(threading.enumerate()):
            if line := own_line(frames.get(thread.ident or 0)):
                os.write(2, f"nimbell: at main.py:{line}\n".encode())
                break


threading.Thread(target=sample, daemon=True).start()
runpy.run_path(os.path.join(os.path.dirname(__file__), "main.pyc"), run_name="__main__")

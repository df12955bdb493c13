"""Stands in for Linux's module. The page has limits of its own, so these are only remembered."""

import collections
import time

error = OSError

RLIM_INFINITY = -1
RLIMIT_CPU, RLIMIT_FSIZE, RLIMIT_DATA, RLIMIT_STACK, RLIMIT_CORE = range(5)
RLIMIT_RSS, RLIMIT_NPROC, RLIMIT_NOFILE, RLIMIT_MEMLOCK, RLIMIT_AS = range(5, 10)
RUSAGE_CHILDREN, RUSAGE_SELF, RUSAGE_THREAD = range(-1, 2)

struct_rusage = collections.namedtuple("struct_rusage", "ru_utime ru_stime ru_maxrss")

_limits: dict[int, tuple[int, int]] = {}


def getrlimit(resource: int, /) -> tuple[int, int]:
    return _limits.get(resource, (RLIM_INFINITY, RLIM_INFINITY))


def setrlimit(resource: int, limits: tuple[int, int], /) -> None:
    soft, hard = limits
    _limits[resource] = (soft, hard)


def getrusage(_who: int, /) -> struct_rusage:
    return struct_rusage(time.process_time(), 0.0, 0)


def getpagesize() -> int:
    return 4096

"""The warm runner for Python: compiles the solution once and forks for each case.

The protocol is described in src/run/worker.rs.
"""

import atexit
import builtins
import gc
import os
import sys

REQUESTS, REPLIES, SIGKILL = 3, 4, 9

# Importing these reads no input and keeps no state, so it can be done before the fork.
PRELOADABLE = {
    "array", "bisect", "collections", "copy", "dataclasses", "enum", "functools", "heapq",
    "itertools", "math", "operator", "pprint", "queue", "re", "string", "threading", "typing",
}  # fmt: skip

# Without one of these words, a solution owns no buffer that only finalisers would flush.
FINALISER_WORDS = (b"open", b"IO", b"Writer", b"__del__")


def serve() -> None:
    """Answers requests. Returns only in a child, which is to run one case."""
    os.write(REPLIES, b"ready\n")
    while os.read(REQUESTS, 1):
        child = os.fork()
        if child == 0:
            os.close(REQUESTS)
            os.close(REPLIES)
            os.setpgid(0, 0)
            return
        status = os.waitpid(child, 0)[1]
        try:
            os.killpg(child, SIGKILL)
        except OSError:
            pass
        os.write(REPLIES, b"failed\n" if status else b"ok\n")
    os._exit(0)


def calls_left() -> int:
    try:
        return calls_left() + 1
    except RecursionError:
        return 0


def hide_own_frames(frames: int) -> None:
    """Gives the solution exactly the recursion depth that it would have by itself."""
    set_limit, get_limit = sys.setrecursionlimit, sys.getrecursionlimit
    vars(sys).update(
        setrecursionlimit=lambda limit: set_limit(min(limit + frames, max(limit, 2**31 - 1))),
        getrecursionlimit=lambda: get_limit() - frames,
    )
    set_limit(get_limit() + frames)


def flush() -> None:
    if sys.stdout is not None and not getattr(sys.stdout, "closed", False):
        sys.stdout.flush()


def shut_down(namespace: "dict[str, object]", has_finalisers: bool) -> None:
    """The parts of the interpreter's exit that can write output, in its order."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush()
    sys.stdout = sys.__stdout__
    if has_finalisers:
        namespace.clear()
        gc.collect()
    flush()


del sys.argv[0]
path = sys.argv[0]
sys.path[0] = os.path.dirname(path)
with open(path, "rb") as file:
    source = file.read()
code = compile(source, path, "exec")
for name in PRELOADABLE.intersection(code.co_names):
    __import__(name)
has_finalisers = any(word in source for word in FINALISER_WORDS)

runner = sys.modules["__main__"]  # keeps this file's globals alive
solution = sys.modules["__main__"] = type(sys)("__main__")
vars(solution).update(__file__=path, __builtins__=builtins)

# The solution runs at the top level too, so this is what `exec` will cost it.
hide_own_frames(calls_left() - eval("calls_left()"))
if hasattr(gc, "freeze"):
    gc.freeze()

serve()
status = 1
try:
    try:
        exec(code, vars(solution))  # noqa: S102 (running the solution is the whole point)
        ended: object = None
    except SystemExit as request:
        ended = request.code
    shut_down(vars(solution), has_finalisers)
    status = 0 if ended is None else ended & 0xFF if isinstance(ended, int) else 1
finally:
    os._exit(status)

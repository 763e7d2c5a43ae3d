"""The entry point of the `sussed` command."""

import atexit
import gc
import os
import signal
import sys


def main() -> None:
    # Importing Numba makes a few hundred thousand objects and no garbage. Collecting them, then and
    # again at exit, would take a quarter of a short run.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads spin, and nothing here uses them
    try:
        from sussed._ui.cli.app import run

        run()
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr, flush=True)
        os._exit(128 + signal.SIGINT)  # a thread may still be in the compiler, which would hold up a normal exit


if __name__ == "__main__":
    main()

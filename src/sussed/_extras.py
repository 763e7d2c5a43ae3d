"""Optional dependencies."""

import importlib.util

from sussed._errors import InputError

_EXTRAS = {  # modules, and their packages
    "cluster": ("distributed", "distributed"),
    "plot": ("matplotlib", "matplotlib"),
    "web": ("fastapi uvicorn", "fastapi uvicorn"),
    "window": ("pygame regex", "pygame-ce regex"),
}


def require_extra(extra: str, wanted_by: str) -> None:
    module, package = _EXTRAS[extra]
    if not all(map(importlib.util.find_spec, module.split())):
        raise InputError(
            f"{wanted_by} needs the extra sussed[{extra}]: run `pip install {package}`, "
            f'or `pip install ".[{extra}]"` in a clone',
            "setup",
            extra=extra,
        )

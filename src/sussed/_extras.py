"""Optional dependencies."""

import importlib.util

from sussed._errors import InputError

_EXTRAS = {  # a module and its package
    "cluster": ("distributed", "distributed"),
    "plot": ("matplotlib", "matplotlib"),
    "window": ("pygame", "pygame-ce"),
}


def require_extra(extra: str, wanted_by: str) -> None:
    module, package = _EXTRAS[extra]
    if importlib.util.find_spec(module) is None:
        raise InputError(
            f"{wanted_by} needs the extra sussed[{extra}]: run `pip install {package}`, "
            f'or `pip install ".[{extra}]"` in a clone'
        )

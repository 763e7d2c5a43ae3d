"""The pinned packages that the site is built from. A wheel must suit Pyodide's Python and its platform."""

from packages import Package

_FOR_PYODIDE = ("--only-binary=:all:", "--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32")

# fmt: off
PYODIDE = Package("npm", "pyodide", "314.0.8", "MPL-2.0", "package/package.json",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb")
# The first NumPy that has a wheel for Pyodide on PyPI.
NUMPY = Package("PyPI", "numpy", "2.6.0rc1", "BSD-3-Clause", "*.dist-info/licenses/LICENSE.txt",
    "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8", _FOR_PYODIDE)
WCWIDTH = Package("PyPI", "wcwidth", "0.9.6", "MIT", "*.dist-info/licenses/LICENSE",
    "a1e564ff7fc57c735e8d798048c2be7ccad6f6e8caa5e2e44979ec56b98aa85c", _FOR_PYODIDE)
PYGMENTS = Package("PyPI", "pygments", "2.21.1", "BSD-2-Clause", "*.dist-info/licenses/LICENSE",
    "25abec17e464ad42ce80606a0f2f9d9097c59868e168ec41f28620c1d74f15e6", _FOR_PYODIDE)
SPYLLS = Package("PyPI", "spylls", "0.1.7", "MPL-2.0", "*.dist-info/LICENSE",
    "0c7fa4b66615f390bd12fd37939b85934c012309fd3cce8584844c54270b7776", _FOR_PYODIDE)
CACHETOOLS = Package("PyPI", "cachetools", "8.0.5", "MIT", "*.dist-info/licenses/LICENSE",
    "bfde872a3964b249d4d8ff61a426010e44b2fa95c1984685831f84ceb678dca6", _FOR_PYODIDE)
CHARDET = Package("PyPI", "chardet", "7.8.0", "0BSD", "*.dist-info/licenses/LICENSE",
    "e3cb7e2dd1522269dc1ac66be97f7c15275d302d08038e43d1cf605fbc63bd11", _FOR_PYODIDE)
# Pyodide's package holds no licence text, so that comes from here.
LICENCE_TEXTS = Package("npm", "spdx-license-list", "6.12.0", "CC0-1.0", "package/license",
    "54cc8d13086187333ca1457c8edaa06d9a412144f076aa7f7c1b59c4f3b0a1ef")
# It joins the page's modules into one file. This build of it runs in Node on any system.
ESBUILD = Package("npm", "esbuild-wasm", "0.28.2", "MIT", "package/LICENSE.md",
    "61594de12ce998652be2aa0ab72dda54bfa49407fb37ee3464468a2aac306baa")

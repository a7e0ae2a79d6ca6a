"""Compiles a scenario's files, and imports them from memory."""

import ast
import linecache
import posixpath
import sys
from collections.abc import Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType

from . import _asserts, _host

# Each file's text, and its code unless it does not compile.
Bundle = dict[str, tuple[str, CodeType | None]]


def compile_file(path: str, text: str) -> CodeType:
    code = _asserts.rewrite(ast.parse(text, path)) if "assert" in text else text
    return compile(code, path, "exec", dont_inherit=True)


class Importer(MetaPathFinder, Loader):
    """Finds modules beside the entry, as Python does beside a script."""

    def __init__(self, bundle: Bundle, entry: str) -> None:
        self._bundle = bundle
        self._root = posixpath.dirname(entry)
        _host.own_files.update(bundle)
        for path, (text, _) in bundle.items():
            linecache.cache[path] = (len(text), None, text.splitlines(keepends=True), path)
            # The whole standard library is already imported, and would hide a neighbour of the same name.
            if path != entry:
                sys.modules.pop(path.removeprefix(self._root).lstrip("/").removesuffix(".py"), None)

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        stem = posixpath.join(self._root, *fullname.split("."))
        for file, is_package in [(f"{stem}/__init__.py", True), (f"{stem}.py", False)]:
            if file in self._bundle:
                return ModuleSpec(fullname, self, origin=file, is_package=is_package)
        if any(file.startswith(f"{stem}/") for file in self._bundle):
            return ModuleSpec(fullname, self, is_package=True)
        return None

    def exec_module(self, module: ModuleType) -> None:
        if module.__spec__ and module.__spec__.origin:
            self.execute(module, module.__spec__.origin)

    def execute(self, module: ModuleType, path: str) -> None:
        text, code = self._bundle[path]
        vars(module).update({"__file__": path, _asserts.HELPER: _asserts})
        exec(code or compile_file(path, text), vars(module))

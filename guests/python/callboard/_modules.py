"""Compiles a scenario's files, and imports them from memory."""

import ast
import dataclasses
import importlib.metadata
import linecache
import marshal
import posixpath
import sys
from collections.abc import Callable, Iterator, Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from typing import Any

from . import _asserts, _blind_spots, _host, _hypothesis

# The modules that look for another on behalf of their caller.
IMPORTING = ("importlib", "_frozen_importlib", "_pytest.outcomes")


@dataclasses.dataclass
class Bundle:
    """A scenario's files, and what the host found out about them (host/sandbox/src/source/python.rs)."""

    entry: str
    # Each file's marshalled code, or None if it is yet to be compiled.
    code: dict[str, bytes | None]
    read: Callable[[str], str]
    # The folders that top-level modules are looked for in. The entry's own is always among them.
    roots: list[str] = dataclasses.field(default_factory=list)
    # The folder of the installed packages, their versions by name, and their native modules.
    site: str | None = None
    versions: dict[str, str] = dataclasses.field(default_factory=dict)
    native: list[str] = dataclasses.field(default_factory=list)
    # The installed packages that no file names, and that are therefore not here.
    left_behind: list[str] = dataclasses.field(default_factory=list)
    # Outermost first.
    conftests: list[str] = dataclasses.field(default_factory=list)
    # The installed plugins of pytest that are to be loaded: each one's name, and its module.
    plugins: dict[str, str] = dataclasses.field(default_factory=dict)
    # From pytest's configuration file.
    settings: dict[str, Any] = dataclasses.field(default_factory=dict)

    def is_installed(self, path: str) -> bool:
        return self.site is not None and path.startswith(f"{self.site}/")


def is_for_pytest(path: str) -> bool:
    name = posixpath.basename(path)
    return name.startswith("test_") or name.endswith("_test.py") or name == "conftest.py"


def compile_file(path: str, text: str, *, is_installed: bool = False) -> CodeType:
    code: str | ast.Module = text
    if "assert" in text and not is_installed:
        tree = ast.parse(text, path)
        code = _asserts.rewrite_as_pytest(tree, text, path) if is_for_pytest(path) else _asserts.rewrite(tree)
    return compile(code, path, "exec", dont_inherit=True)


def _join(folder: str, name: str) -> str:
    return posixpath.join(folder, name) if folder not in ("", ".") else name


class Importer(MetaPathFinder, Loader):
    def __init__(self, bundle: Bundle) -> None:
        self.bundle = bundle
        self._own_roots = list(dict.fromkeys([*bundle.roots, posixpath.dirname(bundle.entry)]))
        self._roots = [*self._own_roots, *([bundle.site] if bundle.site else [])]
        own = [path for path in bundle.code if not bundle.is_installed(path)]
        _host.own_files.update(own)
        for path in own:
            self._give_lines(path)
        # The whole standard library is already imported, and so is what pytest needs. Each would hide its namesake.
        others = (path for path in own if path != bundle.entry)
        hidden = {name.partition(".")[0] for path in others if (name := self._name_of(path, self._own_roots))}
        hidden.update(name for name in ["packaging", "pygments"] if f"{bundle.site}/{name}/__init__.py" in bundle.code)
        hidden = {name for name in hidden if name in sys.modules and name != __package__ and self._file(name, None)}
        for name in [name for name in sys.modules if name.partition(".")[0] in hidden] if hidden else []:
            del sys.modules[name]

    def _give_lines(self, path: str) -> None:
        text = self.bundle.read(path)
        linecache.cache[path] = (len(text), None, text.splitlines(keepends=True), path)

    @staticmethod
    def _name_of(path: str, roots: list[str]) -> str | None:
        for root in roots:
            inside = path.removeprefix(_join(root, ""))
            if _join(root, inside) == path and not inside.startswith(("/", "../")):
                return inside.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        return None

    def import_file(self, path: str) -> ModuleType:
        """As pytest does: under a dotted name if it is in a package."""
        folder, name = posixpath.split(path.removesuffix(".py"))
        package = ""
        while folder and _join(folder, "__init__.py") in self.bundle.code and posixpath.basename(folder).isidentifier():
            folder, part = posixpath.split(folder)
            package = f"{part}.{package}".rstrip(".")
        if package:
            importlib.import_module(package)
        module = ModuleType(f"{package}.{name}".lstrip("."))
        module.__package__ = package
        if name == "conftest" or module.__name__ not in sys.modules:
            sys.modules[module.__name__] = module
        self.execute(module, path)
        return module

    def _stems(self, fullname: str, path: Sequence[str] | None) -> list[str]:
        return [_join(folder, fullname.rpartition(".")[2]) for folder in (self._roots if path is None else path)]

    def _file(self, fullname: str, path: Sequence[str] | None) -> str | None:
        files = (file for stem in self._stems(fullname, path) for file in [f"{stem}/__init__.py", f"{stem}.py"])
        return next((file for file in files if file in self.bundle.code), None)

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if file := self._file(fullname, path):
            spec = ModuleSpec(fullname, self, origin=file)
            if file.endswith("/__init__.py"):
                spec.submodule_search_locations = [posixpath.dirname(file)]
            return spec
        if fullname == "hypothesis._native" and fullname in self.bundle.native:
            return ModuleSpec(fullname, self, is_package=True)
        if fullname in self.bundle.native:
            message = f"`{fullname}` is native code for your machine, which the sandbox cannot run"
            raise ImportError(f"{message}; only packages of pure Python work here", name=fullname)
        stems = self._stems(fullname, path)
        if folders := [stem for stem in stems if any(file.startswith(f"{stem}/") for file in self.bundle.code)]:
            spec = ModuleSpec(fullname, self)
            spec.submodule_search_locations = folders
            return spec
        is_asked_for = fullname in self.bundle.left_behind and _blind_spots.is_asked_by_author(IMPORTING)
        if is_asked_for and fullname not in sys.stdlib_module_names:
            # An ImportError would be taken for a reason to skip.
            raise RuntimeError(f"`{fullname}` is installed, but comes only if a file names it; add `import {fullname}`")
        return None

    def exec_module(self, module: ModuleType) -> None:
        if module.__name__ == "hypothesis._native":
            _hypothesis.stand_in(module, self.bundle.versions["hypothesis"])
        elif module.__spec__ and module.__spec__.origin:
            self.execute(module, module.__spec__.origin)
            if module.__name__ == "hypothesis" and self.bundle.is_installed(module.__spec__.origin):
                _hypothesis.configure(module)

    def code(self, path: str) -> CodeType:
        if marshalled := self.bundle.code[path]:
            return marshal.loads(marshalled)  # type: ignore[no-any-return]
        return compile_file(path, self.bundle.read(path), is_installed=self.bundle.is_installed(path))

    def execute(self, module: ModuleType, path: str) -> None:
        vars(module)["__file__"] = path
        if self.bundle.is_installed(path):
            self._give_lines(path)
        else:
            vars(module)[_asserts.HELPER] = _asserts
        exec(self.code(path), vars(module))

    def find_distributions(self, context: Any = None) -> Iterator[importlib.metadata.Distribution]:
        """Many packages ask `importlib.metadata` for their own version."""
        wanted = (getattr(context, "name", None) or "").lower().replace("-", "_")
        return (_Distribution(*it) for it in self.bundle.versions.items() if wanted in ("", it[0]))


class _Distribution(importlib.metadata.Distribution):
    def __init__(self, name: str, version: str) -> None:
        self._text = f"Name: {name}\nVersion: {version}\n"

    def read_text(self, filename: str) -> str | None:
        return self._text if filename == "METADATA" else None

    def locate_file(self, path: Any) -> Any:
        raise NotImplementedError("a package's files are not in the sandbox")

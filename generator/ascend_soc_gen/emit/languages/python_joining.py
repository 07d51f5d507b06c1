"""Joins modules of the Python package into one file, by their syntax trees."""

import ast
import io
import tokenize
from collections import defaultdict
from collections.abc import Iterable, Mapping

from .python_layout import PythonLayout


class PythonJoining(PythonLayout):
    @staticmethod
    def code_of(module: str, without: str | None = None) -> str:
        """A module less its banner, docstring and imports, and perhaps one function."""
        tree, lines = ast.parse(module), module.split("\n")
        start = tree.body[0].end_lineno if ast.get_docstring(tree) else 0
        dropped = set(range(start or 0))
        for node in tree.body:
            is_left_out = isinstance(node, ast.FunctionDef) and node.name == without
            if is_left_out or isinstance(node, ast.Import | ast.ImportFrom):
                dropped.update(range(node.lineno - 1, node.end_lineno or 0))
        kept = (line for number, line in enumerate(lines) if number not in dropped)
        return "\n".join(kept).strip()

    @staticmethod
    def renamed(code: str, new_names: Mapping[str, str]) -> str:
        """The code with other identifiers. It is an error if it lacks an old one."""
        lines = code.split("\n")
        tokens = tokenize.generate_tokens(io.StringIO(code).readline)
        found = [token for token in tokens if token.string in new_names]
        if missing := new_names.keys() - {token.string for token in found}:
            raise ValueError(f"the library has no name {min(missing)} to replace")
        for token in reversed(found):
            (number, start), (_, end) = token.start, token.end
            line = lines[number - 1]
            lines[number - 1] = line[:start] + new_names[token.string] + line[end:]
        return "\n".join(lines)

    def imports_for(self, code: str, modules: Iterable[str]) -> str:
        """Those of the modules' imports that the joined code uses."""
        tree = ast.parse(code)
        used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        defined = _defined_in(tree)
        plain: set[str] = set()
        by_module: dict[str, set[str]] = defaultdict(set)
        for node in (it for module in modules for it in ast.parse(module).body):
            if not isinstance(node, ast.Import | ast.ImportFrom):
                continue
            for alias in node.names:
                name = alias.asname or alias.name.partition(".")[0]
                if name not in used or name in defined:
                    continue
                if isinstance(node, ast.Import):
                    plain.add(ast.unparse(alias))
                elif node.level:
                    cause = f"{name} is from the module {node.module}"
                    raise ValueError(f"{cause}, which is not joined into this file")
                else:
                    by_module[node.module or ""].add(ast.unparse(alias))
        lines = [f"import {name}" for name in sorted(plain)]
        for module, names in sorted(by_module.items()):
            lines.append(self.import_from(module, sorted(names)))
        return "\n".join(lines)


def _defined_in(tree: ast.Module) -> set[str]:
    names = set()
    for node in tree.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            names.add(node.name)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            names.update(it.id for it in targets if isinstance(it, ast.Name))
    return names

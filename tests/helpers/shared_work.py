"""Lets the tests of one process share steps whose result depends only on their input.

Nearly every test loads the same specs and compiles the same templates. Each step here
still runs once for each distinct input. Commands in a child process share nothing.
"""

import ast
import functools
import types

from ascend_soc_gen.emit import sandbox
from ascend_soc_gen.emit.languages import python_joining
from ascend_soc_gen.load import database, fields, validation, yaml_reader
from support import ROOT

OUR_SPECS = ROOT / "specs"  # no test changes these


def install():
    database.load = _loading_our_specs_once(database.load)
    yaml_reader.parse = _parsing_our_files_once(yaml_reader.parse)
    validation.check = _passing_what_has_passed(validation.check)
    fields.derive = _deriving_once(fields.derive)
    sandbox._Sandbox.compile = _compiling_once(sandbox._Sandbox.compile)
    parse = functools.lru_cache(64)(ast.parse)
    python_joining.ast = types.SimpleNamespace(**vars(ast) | {"parse": parse})
    joining = python_joining.PythonJoining
    joining.code_of = staticmethod(functools.cache(joining.code_of))


def _loading_our_specs_once(load):
    ours = functools.cache(lambda: load(OUR_SPECS))

    def call(folder, additions=(), edits=None):
        is_ours = folder == OUR_SPECS and not additions and not edits
        return ours() if is_ours else load(folder, additions, edits)

    return call


def _parsing_our_files_once(parse):
    documents = {}

    def call(text, path, problems):
        if not path.is_relative_to(OUR_SPECS):
            return parse(text, path, problems)
        if (text, path) not in documents:
            documents[text, path] = parse(text, path, problems)
        return documents[text, path]

    return call


def _deriving_once(derive):
    results = {}

    def call(field, values):
        names = fields._compiled(field.formula)[1]
        key = field.formula, field.type, *(values[name] for name in names)
        if key not in results:
            results[key] = derive(field, values)
        return results[key]

    return call


def _passing_what_has_passed(check):
    """A document with a fault is checked every time."""
    passed = set()
    last_schema = {}  # all family files are checked against one object

    def call(document, schema, problems):
        if last_schema.get("object") is not schema:
            last_schema.update(object=schema, text=repr(schema))
        key = hash((repr(document), last_schema["text"]))
        if key in passed:
            return []
        faults = check(document, schema, problems)
        if not faults and not problems._found:
            passed.add(key)
        return faults

    return call


def _compiling_once(compile_template):
    """A copy of a template differs only in the file name that its code has."""
    compiled = {}

    def call(environment, source, name=None, filename=None):
        if (source, name) not in compiled:
            compiled[source, name] = compile_template(
                environment, source, name, filename
            )
        return _in_file(compiled[source, name], filename)

    return call


def _in_file(code, filename):
    parts = (
        _in_file(it, filename) if isinstance(it, types.CodeType) else it
        for it in code.co_consts
    )
    return code.replace(co_filename=filename, co_consts=tuple(parts))

"""Asks enum files, by running them, which member a name gives.

Each `ask_*` answers a question with the member's value and then its attributes, all as
text, or with None. The enum is DeviceType; a list's items are joined by ITEM_END.
"""

import json
import runpy

from languages import ANSWER_END, FIELD_END, environment_of, plain
from support import SANITIZE, build, go_run, run, tool, write

ITEM_END = "\x1d"
FILES = {
    "python": "d.py",
    "cpp": "d.hpp",
    "go": "d.go",
    "cmake": "d.cmake",
    "shell": "d.sh",
}
FOUR_MEMBERS = [
    {"name": "A2", "value": 0, "families": ["Ascend910B"]},
    {"name": "A3", "value": 1, "families": ["Ascend910_93"]},
    {"name": "_310P", "value": 2, "families": ["Ascend310P"]},
    {"name": "A5", "value": 3, "families": ["Ascend950"]},
]


def config(members, name="DeviceType", **more):
    """A config with an enum file in every language, and the full files beside them."""
    outputs = [{"target": it, "path": f"out/{FILES[it]}", "only": name} for it in FILES]
    outputs += [{"target": it, "path": f"full/{FILES[it]}"} for it in FILES]
    enums = [{"name": name, "members": members}]
    return json.dumps({"enums": enums, "outputs": outputs, **more}, ensure_ascii=False)


def as_text(value, attributes):
    texts = (
        ITEM_END.join(it) if isinstance(it, tuple | list) else plain(it)
        for it in attributes
    )
    return [str(value), *texts]


def _answers(printed):
    return [it.split(FIELD_END)[:-1] or None for it in printed.split(ANSWER_END)[:-1]]


def ask_python(folder, questions, members):
    module, names = runpy.run_path(str(folder / "d.py")), members[0].get(
        "attributes", {}
    )
    enum = module["DeviceType"]

    def member_of(text, kind):
        if "resolve" not in module:
            return enum.from_name(text, kind)
        return enum.of(module["resolve"](text, kind))

    found = (member_of(*question) for question in questions)
    return [
        it and as_text(it.value, [getattr(it, name) for name in names]) for it in found
    ]


def _has_default(members):
    return any(it.get("default") for it in members)


def ask_cpp(folder, questions, members, compiler="c++"):
    is_full = folder.name == "full"
    call = (
        "device_type_of(*resolve(text, kind))"
        if is_full
        else "device_type_from_name(text, kind)"
    )
    member = "found" if _has_default(members) else "found.value()"
    prints = "".join(
        f"print({it}({member})); " for it in members[0].get("attributes", {})
    )
    source = f"""#include "d.hpp"
#include <cstdio>
#include <initializer_list>
#include <string>
using namespace ascend_soc;
void print(const char* text) {{ printf("%s\\037", text); }}
void print(bool flag) {{ print(flag ? "true" : "false"); }}
void print(int64_t number) {{ print(std::to_string(number).c_str()); }}
void print(std::initializer_list<const char*> items) {{
  for (const char* const& item : items) printf("%s%s", &item == items.begin() ? "" : "\\035", item);
  print("");
}}
int main() {{
  for (int index = 0; const char* text = getenv(("TEXT_" + std::to_string(index)).c_str()); ++index) {{
    const std::string word = getenv(("KIND_" + std::to_string(index)).c_str());
    const Kind kind = word == "soc" ? Kind::soc : word == "family" ? Kind::family : word == "chip" ? Kind::chip : Kind::any;
    const auto found = {call};
    if ({"true" if _has_default(members) else "found.has_value()"}) {{ print(static_cast<int64_t>({member})); {prints} }}
    printf("\\036");
  }}
}}
"""
    flags = SANITIZE if compiler == "c++" else []
    program = build(
        write(folder / "ask.cpp", source), folder / "ask", *flags, compiler=compiler
    )
    return _answers(run(program, env=environment_of(questions)).stdout)


def ask_go(folder, questions, members):
    result = (
        "member, ok := " if not _has_default(members) else "ok := true\n\t\tmember := "
    )
    call = f"{result}soc.DeviceTypeFromName(it[0], it[1])"
    if folder.name == "full":
        call = f"spec, _ := soc.Resolve(it[0], soc.Kind(it[1]))\n\t\t{result}soc.DeviceTypeOf(spec)"
    methods = "".join(
        f", member.{it.title().replace('_', '').replace('Bf16', 'BF16')}()"
        for it in members[0].get("attributes", {})
    )
    main = f"""package main
import ("encoding/json"; "os"; soc "app/soc")
func main() {{
	var questions [][2]string
	json.NewDecoder(os.Stdin).Decode(&questions)
	answers := make([][]any, len(questions))
	for index, it := range questions {{
		{call}
		if ok {{
			answers[index] = []any{{member{methods}}}
		}}
	}}
	json.NewEncoder(os.Stdout).Encode(answers)
}}
"""
    printed = go_run(folder / "go", folder / "d.go", main, input=json.dumps(questions))
    return [it and as_text(it[0], it[1:]) for it in json.loads(printed)]


def _variables(members):
    """Each variable, and whether it is a list."""
    attributes = members[0].get("attributes", {}).items()
    return [("N_DEVICE_TYPE_VALUE", False)] + [
        (f"N_DEVICE_TYPE_{name.upper()}", isinstance(it, list))
        for name, it in attributes
    ]


def ask_cmake(folder, questions, members, program="cmake"):
    function = (
        "ascend_soc_resolve" if folder.name == "full" else "device_type_from_name"
    )
    prints = "".join(
        (f'list(JOIN {name} "{ITEM_END}" {name})\n' if is_list else "")
        + f'file(APPEND answers "${{{name}}}{FIELD_END}")\n'
        for name, is_list in _variables(members)
    )
    script = f"""cmake_minimum_required(VERSION 3.14)
include(d.cmake)
foreach(index RANGE {len(questions) - 1})
  {function}(N "$ENV{{TEXT_${{index}}}}" KIND $ENV{{KIND_${{index}}}})
  if(NOT N_DEVICE_TYPE STREQUAL "")
    {prints}
  endif()
  file(APPEND answers "{ANSWER_END}")
endforeach()
"""
    answers = write(folder / "answers", "")
    path = write(folder / "ask.cmake", script)
    assert (
        run(tool(program), "-P", path, env=environment_of(questions), cwd=folder).stderr
        == ""
    )
    return _answers(answers.read_bytes().decode())


def ask_shell(folder, questions, members, program="dash"):
    function = (
        "ascend_soc_resolve" if folder.name == "full" else "device_type_from_name"
    )
    items = f" | tr '\n' '{ITEM_END}'"
    prints = "".join(
        f"""printf '%s\\037' "${name}"{items if is_list else ""}\n"""
        for name, is_list in _variables(members)
    )
    script = f"""set -eu
. ./d.sh
ask() {{
  if {function} N "$1" "$2" && [ -n "$N_DEVICE_TYPE" ]; then
    {prints}
  else
    printf %s "$N_DEVICE_TYPE$N_DEVICE_TYPE_VALUE"
  fi
  printf '\\036'
}}
"""
    script += "".join(
        f'ask "$TEXT_{it}" "$KIND_{it}"\n' for it in range(len(questions))
    )
    environment = environment_of(questions) | {"LC_ALL": "C.UTF-8"}
    result = run(
        tool(program), write(folder / "ask.sh", script), env=environment, cwd=folder
    )
    assert result.stderr == ""
    return _answers(result.stdout)


LANGUAGES = [ask_python, ask_cpp, ask_go, ask_cmake, ask_shell]

"""Asks generated code, by running it, what names resolve to.

A question is a text and a kind. Each `ask_*` answers it with every field, as CMake and
shell print it, or with one of "unknown", "ambiguous" and "unsupported".
"""

import json
import re
from pathlib import Path
from typing import NamedTuple

from support import GENERATED, SANITIZE, TARGETS, build, go_run, run, tool, write

FIELD_END, ANSWER_END = "\x1f", "\x1e"


class Outputs(NamedTuple):
    python: Path
    cpp: Path
    go: Path
    cmake: Path
    shell: Path
    json: Path
    namespace: str = "ascend_soc"

    @classmethod
    def of_project(cls, folder, namespace="ascend_soc"):
        return cls(*(folder / "out" / name for name in TARGETS.values()), namespace)

    @classmethod
    def of_repository(cls, generated=GENERATED):
        return cls(
            generated / "python/ascend_soc/__init__.py",
            generated / "cpp/include/ascend_soc/soc.hpp",
            generated / "go/ascendsoc.go",
            generated / "cmake/AscendSoc.cmake",
            generated / "shell/ascend_soc.sh",
            generated / "json/ascend_soc.json",
        )

    @property
    def database(self):
        return json.loads(self.json.read_bytes())

    @property
    def fields(self):
        return [field["name"] for field in self.database["fields"]]

    def records(self):
        """A question for each record of the JSON, and the answers that the JSON gives."""
        database, fields = self.database, self.fields
        questions = [(soc["soc"], "soc") for soc in database["socs"]]
        questions += [(family["family"], "family") for family in database["families"]]
        records = database["socs"] + database["families"]
        return questions, [
            {it: plain(record[it]) for it in fields} for record in records
        ]


def plain(value):
    return (
        "" if value is None else value if isinstance(value, str) else json.dumps(value)
    )


def _answers(printed, fields):
    answers = [answer.split(FIELD_END) for answer in printed.split(ANSWER_END)[:-1]]
    return [
        dict(zip(fields, values[:-1], strict=True)) if len(values) > 1 else values[0]
        for values in answers
    ]


def _from_json(printed):
    return [
        answer if isinstance(answer, str) else {k: plain(v) for k, v in answer.items()}
        for answer in json.loads(printed)
    ]


def environment_of(questions):
    """Questions reach a program in its environment, so that no test quotes them."""
    return {
        f"{name}_{index}": value or ""
        for index, question in enumerate(questions)
        for name, value in zip(["TEXT", "KIND"], question, strict=True)
    }


def ask_python(outputs, questions, scratch, program="python"):
    is_package = outputs.python.name == "__init__.py"
    module = outputs.python.parent if is_package else outputs.python.with_suffix("")
    script = f"""
import json, sys
sys.path.insert(0, {str(module.parent)!r})
from {module.name} import resolve
answers = []
for text, kind in json.load(sys.stdin):
    try:
        spec = resolve(text, kind)
        answers.append({{field: getattr(spec, field) for field in {outputs.fields}}})
    except ValueError as error:
        answers.append(type(error).__name__[: -len("NameError")].lower())
print(json.dumps(answers))
"""
    path = write(scratch / "ask.py", script)
    printed = run(
        tool(program), "-E", "-S", "-B", "-Werror", path, input=json.dumps(questions)
    )
    return _from_json(printed.stdout)


def ask_cpp(outputs, questions, scratch, program="c++"):
    prints = "".join(f"print(found->{field}); " for field in outputs.fields)
    source = f"""
#include "{outputs.cpp}"
#include <stdio.h>
#include <string.h>
using namespace {outputs.namespace};
void print(const char* text) {{ printf("%s\\037", text ? text : ""); }}
void print(Family family) {{ print(name(family)); }}
void print(Maybe<Family> family) {{ print(name(family)); }}
void print(Maybe<Soc> soc) {{ print(name(soc)); }}
void print(Maybe<bool> flag) {{ print(flag == true ? "true" : flag == false ? "false" : ""); }}
template <class T> void print(Maybe<T> number) {{
  if (number.has_value()) printf("%llu", static_cast<unsigned long long>(number.value()));
  print("");
}}
const char* asked(const char* what, int index) {{
  char variable[32];
  snprintf(variable, sizeof variable, "%s_%d", what, index);
  return getenv(variable);
}}
int main() {{
  const char* kinds[] = {{"", "soc", "family", "chip"}};
  const char* statuses[] = {{"", "unknown", "ambiguous", "unsupported"}};
  for (int index = 0; asked("TEXT", index); ++index) {{
    int kind = 0;
    while (strcmp(kinds[kind], asked("KIND", index)) != 0) ++kind;
    const Result found = resolve(asked("TEXT", index), static_cast<Kind>(kind));
    if (found) {{ {prints} }}
    printf("%s\\036", statuses[static_cast<int>(found.status)]);
  }}
}}
"""
    flags = SANITIZE if program == "c++" else []
    source = write(scratch / "ask.cpp", source)
    built = build(source, scratch / "ask", *flags, compiler=program)
    return _answers(run(built, env=environment_of(questions)).stdout, outputs.fields)


def ask_go(outputs, questions, scratch, program="go"):
    main = """package main

import (
	soc "app/soc"
	"encoding/json"
	"errors"
	"os"
)

func main() {
	var questions [][2]string
	var answers []any
	json.NewDecoder(os.Stdin).Decode(&questions)
	for _, question := range questions {
		spec, err := soc.Resolve(question[0], soc.Kind(question[1]))
		switch {
		case errors.Is(err, soc.ErrUnknown):
			answers = append(answers, "unknown")
		case errors.Is(err, soc.ErrAmbiguous):
			answers = append(answers, "ambiguous")
		case errors.Is(err, soc.ErrUnsupported):
			answers = append(answers, "unsupported")
		default:
			answers = append(answers, spec)
		}
	}
	json.NewEncoder(os.Stdout).Encode(answers)
}
"""
    printed = go_run(scratch / "go", outputs.go, main, input=json.dumps(questions))
    return _from_json(printed)


def ask_json(outputs, questions, scratch, program=None):
    """A resolver of our own, from the JSON alone, as docs/templates.md describes it."""
    database, fields = outputs.database, outputs.fields
    names = database["names"]
    records = {
        (it["soc"], it["family"]): it for it in database["socs"] + database["families"]
    }
    rows = {(row["key"], row["kind"]): row for row in names["spellings"]}

    def answer(text, kind):
        key = (
            text.encode()
            .strip()
            .lower()
            .translate(None, names["separators"].encode())
            .decode()
        )
        for group in names["prefixes"]:
            key = re.sub("^(" + "|".join(group) + ")", "", key, count=1)
        chip, _, template = key.partition(names["slice_marker"])
        if re.fullmatch("[0-9][0-9a-z]*", template):
            key, kind = chip, names["slice_kinds"].get(chip, kind)
        row = rows.get((key, kind)) or rows.get((key, None))
        for it in names["patterns"]:
            if not row and re.fullmatch(
                it["pattern"].replace("N", "[0-9]").replace("X", "[0-9a-z]"), key
            ):
                row = it | {
                    "soc": None,
                    "status": "found" if it["family"] else "unsupported",
                }
        if not row or len(text) > names["max_length"]:
            return "unknown"
        if row["status"] != "found":
            return row["status"]
        return {it: plain(records[row["soc"], row["family"]][it]) for it in fields}

    return [answer(*question) for question in questions]


def ask_cmake(outputs, questions, scratch, program="cmake"):
    values = "".join(f"${{X_{field.upper()}}}{FIELD_END}" for field in outputs.fields)
    script = f"""
include([[{outputs.cmake}]])
foreach(index RANGE {len(questions) - 1})
  {outputs.namespace}_resolve(X "$ENV{{TEXT_${{index}}}}" QUIET KIND $ENV{{KIND_${{index}}}})
  if(X_FOUND)
    file(APPEND answers "{values}{ANSWER_END}")
  else()
    file(APPEND answers "${{X_STATUS}}${{X_SOC}}${{X_FAMILY}}{ANSWER_END}")
  endif()
endforeach()
"""
    answers = write(scratch / "answers", "")
    path = write(scratch / "ask.cmake", script)
    result = run(tool(program), "-P", path, env=environment_of(questions), cwd=scratch)
    assert result.stderr == ""
    return _answers(answers.read_bytes().decode(), outputs.fields)


def ask_shell(outputs, questions, scratch, program="dash"):
    values = " ".join(f'"$X_{field.upper()}"' for field in outputs.fields)
    script = f"""
set -eu
. "$1"
ask() {{
  if {outputs.namespace}_resolve X "$1" "$2" 2>error; then
    printf '%s\\037' {values}
  else
    read -r error <error
    case $error in
      *': unknown SoC name'*) printf unknown ;;
      *) grep -o -m1 -e ambiguous -e unsupported error | tr -d '\\n' ;;
    esac
    printf %s "$X_SOC$X_FAMILY"
  fi
  printf '\\036'
}}
"""
    script += "".join(f'ask "$TEXT_{i}" "$KIND_{i}"\n' for i in range(len(questions)))
    path = write(scratch / "ask.sh", script)
    environment = environment_of(questions) | {"LC_ALL": "C.UTF-8"}
    result = run(tool(program), path, outputs.shell, env=environment, cwd=scratch)
    assert result.stderr == ""
    return _answers(result.stdout, outputs.fields)


LANGUAGES = [ask_python, ask_cpp, ask_go, ask_cmake, ask_shell, ask_json]
# Each language with the oldest and newest of its programs.
PROGRAMS = [
    (ask_python, "python"),
    (ask_python, "python3.8"),
    (ask_cpp, "c++"),
    (ask_cpp, "clang++"),
    (ask_go, "go"),
    (ask_json, "json"),
    (ask_cmake, "cmake"),
    (ask_cmake, "cmake3.14"),
    (ask_shell, "dash"),
    (ask_shell, "bash"),
]
OTHER_VERSIONS = ("python3.8", "clang++", "cmake3.14", "bash")


def identities(answers):
    """Each answer as its SoC and family, or as the refusal."""
    return [it if isinstance(it, str) else (it["soc"], it["family"]) for it in answers]


def mutated(name, generator):
    noise = [
        *"-_ \t\n\r;$\"'\\*?[]{}()#@/.0149abxzABX",
        "Ascend",
        "vir",
        "vir05_1c",
        "芯",
        "昇腾",
        "Huawei ",
    ]
    noise += ["${X_SOC}", "$(touch ran)", "`touch ran`", "QUIET", "PARENT_SCOPE"]
    for _ in range(generator.randrange(4)):
        at = generator.choice([0, len(name), generator.randint(0, len(name))])
        name = generator.choice(
            [
                name[:at] + generator.choice(noise) + name[at:],
                name[:at] + generator.choice(noise) + name[at + 1 :],
                name[:at] + name[at + 1 :],
                name.swapcase(),
                name.removeprefix("Ascend"),
            ]
        )
    return name

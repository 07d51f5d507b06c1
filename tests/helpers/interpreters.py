"""Which programs run a case of detection."""

import pytest

ONE_FOR_EACH_LANGUAGE = ["python", "cmake", "dash"]
OTHER_VERSIONS = ["python3.8", "cmake3.14", "bash"]
ALL = ONE_FOR_EACH_LANGUAGE + OTHER_VERSIONS
EVERY_VERSION = [
    *ONE_FOR_EACH_LANGUAGE,
    *(pytest.param(it, marks=pytest.mark.slow) for it in OTHER_VERSIONS),
]


def in_each_language(names, cases, kind_of, is_slow=lambda *_: False):
    """Every case runs in each language, and the first of each kind in all versions.

    The program is the parameter of the fixture `detect`.
    """
    parameters, kinds = [], set()
    for case in cases:
        values = case if isinstance(case, tuple) else (case,)
        kind = kind_of(*values)
        for program in ONE_FOR_EACH_LANGUAGE if kind in kinds else ALL:
            is_repeated = kind in kinds or program in OTHER_VERSIONS
            marks = [pytest.mark.slow] if is_repeated or is_slow(*values) else []
            parameters.append(pytest.param(program, *values, marks=marks))
        kinds.add(kind)
    return pytest.mark.parametrize(f"detect, {names}", parameters, indirect=["detect"])

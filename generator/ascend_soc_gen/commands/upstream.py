"""`upstream`: what the vendor's public sources have that the database lacks."""

import itertools
import json
import tempfile
from argparse import Namespace
from collections.abc import Iterator, Sequence
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from ..load.upstream import read_sources
from ..model.database import Database
from ..model.upstream import Source
from ..support.errors import InputError, quoted
from ..upstream import copies, fetching, readings
from ..upstream.news import Finding, News
from ..upstream.readings import Reading
from ..upstream.remedies import Remedies
from . import ANSWER_IS_NO, BAD_INPUT, DONE, remark
from .compared_database import compared

_EXIT_STATUS = {"current": DONE, "news": ANSWER_IS_NO, "failed": BAD_INPUT}


class Report(NamedTuple):
    key: str
    revision: str | None
    reading: Reading | None
    error: str | None = None
    findings: Sequence[Finding] = ()

    @property
    def status(self) -> str:
        return "failed" if self.error else "news" if self.findings else "current"


def upstream(arguments: Namespace) -> int:
    project = compared(arguments)
    sources = read_sources(project.folder)
    wanted = [_wanted(word, sources) for word in arguments.sources or sources]
    database = project.database
    reports = [_read(source, path, database) for source, path in wanted]
    all_read = [report.reading for report in reports if report.reading]
    remedies = Remedies(database, all_read, project.for_user, arguments.config)
    news = News(database, remedies)
    reports = [
        it._replace(findings=news.of(it.reading)) if it.reading else it
        for it in reports
    ]
    for report in reports:
        if report.error:
            remark(_printable(f"{report.key}: {report.error}"))
    if arguments.json:
        print(json.dumps({"sources": list(map(_as_json, reports))}, indent=2))
    else:
        print(_printable("\n".join(line for it in reports for line in _lines(it))))
    return max(_EXIT_STATUS[report.status] for report in reports)


def _wanted(word: str, sources: dict[str, Source]) -> tuple[Source, Path | None]:
    key, has_path, path = word.partition("=")
    if key not in sources:
        choices = ", ".join(sources)
        raise InputError(f"unknown source {quoted(key)}; choose from {choices}")
    if has_path and not path:
        raise InputError(f"{word} needs a path after it")
    return sources[key], Path(path) if path else None


def _read(source: Source, path: Path | None, database: Database) -> Report:
    revision = None
    try:
        with tempfile.TemporaryDirectory(prefix="ascend-soc-") as scratch:
            if path:
                copy = copies.opened(path, source)
            else:
                copy = fetching.fetched(source, Path(scratch))
            revision = copy.revision
            reading = readings.read(source, copy, database, is_kept=bool(path))
            return Report(source.key, revision, reading)
    except (InputError, OSError) as error:
        return Report(source.key, revision, None, str(error))


def _as_json(report: Report) -> dict[str, object]:
    origin = {"source": report.key, "revision": report.revision}
    return {
        "key": report.key,
        "revision": report.revision,
        "status": report.status,
        "findings": [origin | finding._asdict() for finding in report.findings],
    } | ({"error": report.error} if report.error else {})


def _lines(report: Report) -> Iterator[str]:
    revision = f" at {report.revision}" if report.revision else ""
    yield f"{report.key}{revision}: {report.status}"
    for remedy, findings in itertools.groupby(report.findings, attrgetter("remedy")):
        yield from (f"  {finding.file}: {finding.message}" for finding in findings)
        yield from (f"    {line}" for line in remedy.split("\n"))


def _printable(text: str) -> str:
    """Much of it is the vendor's text, which must not steer a terminal."""
    return "".join(it if it.isprintable() or it == "\n" else "?" for it in text)

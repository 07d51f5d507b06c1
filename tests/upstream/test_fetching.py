"""Getting the sources with git and pip, from repositories and wheels of our own."""

import http.server
import importlib.util
import os
import signal
import subprocess
import tarfile
import threading

import pytest

from checkouts import CURRENT, DEVKIT, HARDWARE, VLLM_WHEEL, checkout, wheel
from distributions import commit
from support import ASCEND_SOC, replace, run, snapshot, write


def test_it_gets_the_newest_copies(local_origins, report, clone):
    commits = []
    for key in list(CURRENT)[:-1]:
        checkout(clone, key, *(["9363", "9399"] if key == "runtime" else []))
        commit(clone / key)
        commits.append(run("git", "rev-parse", "HEAD", cwd=clone / key).stdout.strip())
    code = "raise SystemExit('it was run')\n" + CURRENT["vllm_ascend"][1]
    for version in ("0.9.0", "0.10.0rc1"):
        wheel(clone / "wheels" / VLLM_WHEEL.format(version), {HARDWARE: code})
    status, sources = report()
    assert [it["revision"] for it in sources] == [*commits, "0.10.0rc1"]
    assert (status, [it["status"] for it in sources]) == (1, ["news"] + 6 * ["current"])


def test_sources_that_cannot_be_had(local_origins, report, clone, bin_folder):
    status, sources = report("devkit", "vllm_ascend")
    errors = [it["error"].partition(":")[0] for it in sources]
    assert (status, errors) == (2, ["git failed", "pip failed"])
    write(bin_folder / "git", "#!/bin/sh\nsleep 60 & wait").chmod(0o755)
    replace(local_origins, "  devkit:\n", "  devkit:\n    seconds: 1\n")
    assert report("devkit")[1][0]["error"] == "git did not finish in 1 s"


def test_a_link_in_a_repository_is_not_followed(local_origins, report, clone):
    link = write(clone / "devkit" / DEVKIT, "")
    link.unlink()
    link.symlink_to(write(clone / "private", '{"secret", 1}'))
    commit(clone / "devkit")
    assert "gives no name" in report("devkit")[1][0]["error"]


def test_in_a_git_hook_the_users_repository_stays(
    local_origins, report, clone, tmp_path, monkeypatch
):
    source = checkout(clone, "devkit")
    commit(clone / "devkit")
    commit(write(tmp_path / "mine/a", "a").parent)
    before = snapshot(tmp_path / "mine")
    monkeypatch.setenv("GIT_INDEX_FILE", str(tmp_path / "mine/.git/index"))
    monkeypatch.setenv("GIT_DIR", str(tmp_path / "mine/.git"))
    monkeypatch.setenv("GIT_WORK_TREE", str(tmp_path / "mine"))
    assert report("devkit") == report(source) and report("devkit")[0] == 0
    assert snapshot(tmp_path / "mine") == before


def test_the_line_to_run_is_as_safe_in_a_git_hook(
    local_origins, report, clone, tmp_path
):
    checkout(clone, "runtime", "9363", "9399")
    commit(clone / "runtime")
    commit(write(tmp_path / "mine/a", "a").parent)
    before, folder = snapshot(tmp_path / "mine"), tmp_path / "mine/.git"
    [finding] = report("runtime")[1][0]["findings"]
    in_hook = {"GIT_INDEX_FILE": folder / "index", "GIT_DIR": folder}
    run("sh", "-c", finding["remedy"].removeprefix("Run: "), env=in_hook)
    [source] = report("runtime")[1]
    assert source["status"] == "current" and snapshot(tmp_path / "mine") == before
    family = clone / "specs/families/ascend910_93.yaml"
    assert f"runtime@{source['revision']}" in family.read_text()


def test_settings_in_variables_are_kept_but_ours_win(
    local_origins, report, clone, monkeypatch
):
    checkout(clone / "mirror", "runtime", "9363", "9399")
    write(clone / "hooks/post-checkout", f"#!/bin/sh\ntouch '{clone}/ran'").chmod(0o755)
    commit(clone / "mirror/runtime")
    settings = {
        f"url.file://{clone}/mirror/.insteadOf": f"file://{clone}/",
        "core.hooksPath": str(clone / "hooks"),
    }
    monkeypatch.setenv("GIT_CONFIG_COUNT", "2")
    for number, (key, value) in enumerate(settings.items()):
        monkeypatch.setenv(f"GIT_CONFIG_KEY_{number}", key)
        monkeypatch.setenv(f"GIT_CONFIG_VALUE_{number}", value)
    [finding] = report("runtime")[1][0]["findings"]
    run("sh", "-c", finding["remedy"].removeprefix("Run: "))
    assert not (clone / "ran").exists()


def test_no_hook_of_a_source_runs(local_origins, report, clone, monkeypatch):
    checkout(clone, "runtime", "9363", "9399")
    write(
        clone / "runtime/.githooks/post-checkout", f"#!/bin/sh\ntouch '{clone}/ran'"
    ).chmod(0o755)
    commit(clone / "runtime")
    monkeypatch.setenv(
        "GIT_CONFIG_GLOBAL",
        str(write(clone / "config", "[core]\nhooksPath = .githooks")),
    )
    [finding] = report("runtime")[1][0]["findings"]
    run("sh", "-c", finding["remedy"].removeprefix("Run: "))
    assert not (clone / "ran").exists()


def test_no_password_is_asked_for(local_origins, report, clone, monkeypatch):
    class Closed(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(401)

    program = write(clone / "ask", f"#!/bin/sh\ntouch '{clone}/asked'")
    program.chmod(0o755)
    for variable in ("GIT_ASKPASS", "SSH_ASKPASS"):
        monkeypatch.setenv(variable, str(program))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with http.server.HTTPServer(("127.0.0.1", 0), Closed) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        replace(
            local_origins,
            f"file://{clone}/devkit",
            f"http://127.0.0.1:{server.server_port}/",
        )
        error = report("devkit")[1][0]["error"]
        server.shutdown()
    assert "could not read Username" in error and not (clone / "asked").exists()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_leaves_no_git_and_no_folder(stop, local_origins, clone, bin_folder):
    os.mkfifo(clone / "pipe")
    # So much output holds it back until it is being waited for.
    cloning = f"head -c 200000 /dev/zero; exec sleep 60 >'{clone}/pipe'"
    script = f"#!/bin/sh\ncase $* in *clone*) {cloning} ;; esac"
    write(bin_folder / "git", script).chmod(0o755)
    (clone / "tmp").mkdir()
    with (
        subprocess.Popen(
            [*ASCEND_SOC, "upstream", "devkit"],
            env=os.environ | {"TMPDIR": str(clone / "tmp")},
            preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL),
        ) as process,
        (clone / "pipe").open() as pipe,
    ):
        process.send_signal(stop)
        assert process.wait(30) == 128 + stop
        os.set_blocking(pipe.fileno(), False)
        assert os.read(pipe.fileno(), 1) == b""  # its only writer has ended
    assert not os.listdir(clone / "tmp")


@pytest.mark.parametrize(
    "newer, advice",
    [
        ("vllm_ascend-0.10.0rc1-cp313-cp313-manylinux_2_40_aarch64.whl", "mend them"),
        ("vllm-ascend-0.10.0rc1.tar.gz", "only as an sdist"),
    ],
)
def test_a_newer_release_that_we_cannot_get_is_a_failure(
    newer, advice, local_origins, report, clone
):
    wheel(
        clone / "wheels" / VLLM_WHEEL.format("0.9.0"),
        {HARDWARE: CURRENT["vllm_ascend"][1]},
    )
    wheel(clone / "wheels/other-1.0-py3-none-any.whl", {})
    setup = write(clone / "source/setup.py", f"open('{clone}/ran', 'w')")
    with tarfile.open(clone / "wheels" / newer, "w:gz") as archive:
        archive.add(setup.parent, "source")
    [source] = report("vllm_ascend")[1]
    assert source["status"] == "failed" and not (clone / "ran").exists()
    assert (
        "has vllm-ascend 0.10.0rc1, but" in source["error"]
        and "is 0.9.0" in source["error"]
    )
    assert advice in source["error"]


def test_an_sdist_is_read_once_it_is_unpacked(report, here):
    source = checkout(here, "vllm_ascend")
    run("tar", "-czf", "a.tar.gz", "vllm_ascend")
    assert "unpack it" in report("vllm_ascend=a.tar.gz")[1][0]["error"]
    assert report(source)[0] == 0


def test_without_pip_the_remedy_is_named(local_origins, report, monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    assert "--with pip" in report("vllm_ascend")[1][0]["error"]

"""`owlet dataset`: training data from recorded tasks."""

import json
import re
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import pytest

from harness import Site, run_owlet, serving
from harness.agent import Agent
from harness.model import Model, act, done

FORM = "<input type=password aria-label=Pin><button onclick='this.remove()'>Unlock</button>"


@pytest.fixture(scope="module")
def exported(tmp_path_factory: pytest.TempPathFactory) -> tuple[str, Model]:
    """One run that succeeded after a failed step, one that gave up, and one not recorded."""
    folder = tmp_path_factory.mktemp("server")
    with serving(folder) as server, closing(Site()) as site, closing(Model()) as model:
        for record, last in [(False, done()), (True, act("give_up")), (True, done("Open"))]:
            agent = Agent(server, site, model, record=record)
            agent.open(FORM)
            steps = [
                act("click", selector="b999"),
                act("type", "Pin", value_id="pin"),
                act("click", "Unlock"),
            ]
            agent.run(*steps, last, values=[{"id": "pin", "text": "zq-4711"}])
    result = run_owlet("dataset", "export", data_dir=server.data_dir)
    assert result.returncode == 0, result.stderr
    return result.stdout, model


def validate(folder: Path, content: bytes) -> tuple[int, str]:
    (folder / "set.jsonl").write_bytes(content)
    result = run_owlet("dataset", "validate", str(folder / "set.jsonl"), data_dir=folder)
    return result.returncode, result.stdout + result.stderr


def test_the_good_steps_of_successful_runs_are_exported_as_the_model_saw_them(
    exported: tuple[str, Model],
) -> None:
    text, model = exported
    chats = [json.loads(line)["messages"] for line in text.splitlines()]
    for chat, prompt in zip(chats, model.prompts[-3:], strict=True):
        assert chat[0]["content"] == prompt.system
        assert chat[1]["content"] == prompt.user
    assert [json.loads(it[2]["content"])["action"]["type"] for it in chats] == [
        "type",
        "click",
        "done",
    ]
    assert "zq-4711" not in text


@pytest.mark.parametrize(
    "saved", [lambda it: it, lambda it: "\ufeff" + it.replace("\n", "\r\n") + "\r\n"]
)
def test_an_export_validates(
    exported: tuple[str, Model], tmp_path: Path, saved: Callable[[str], str]
) -> None:
    assert validate(tmp_path, saved(exported[0]).encode()) == (0, "all 3 lines are valid\n")


@pytest.mark.parametrize(
    ("pattern", "replacement", "says"),
    [
        (r'(selector\\":\\"b\d+)(?=\\"}}"}]}$)', r"\g<1>0", "no handle in its view"),
        (r".{20}$", "", "not a chat"),
        ('"role":"user"', '"role":"tool"', "roles"),
        (r'click(?=\\",\\"selector\\":\\"b\d+\\"}}"}]}$)', "juggle", "no valid action"),
        ("Goal: ", "", "a goal"),
    ],
)
def test_a_corrupted_line_fails(
    exported: tuple[str, Model], tmp_path: Path, pattern: str, replacement: str, says: str
) -> None:
    lines = exported[0].splitlines()
    lines[1] = re.sub(pattern, replacement, lines[1])
    code, said = validate(tmp_path, "\n".join(lines).encode())
    assert code == 1
    assert re.search(f"^line 2: .*{says}", said), said


def test_run_records_and_export_replaces_no_file(site: Site, tmp_path: Path) -> None:
    file = tmp_path / "set.jsonl"
    assert "--record" in run_owlet("dataset", "export", "-o", str(file), data_dir=tmp_path).stderr
    run = run_owlet("run", "click Unlock", "--url", site.serve(FORM), "--record", data_dir=tmp_path)
    assert run.returncode == 0, run.stderr
    assert [
        run_owlet("dataset", "export", "-o", str(file), data_dir=tmp_path).returncode
        for _ in range(2)
    ] == [0, 1]
    assert validate(tmp_path, file.read_bytes()) == (0, "all 2 lines are valid\n")

"""The README's commands, the examples, the tarball and the manifests."""

import os
import re
import subprocess
import sys
from pathlib import Path

import kubernetes_validate
import pytest
import yaml

from harness import Server, Site, run_owlet
from harness.poll import PATIENCE
from harness.server import BINARY, ROOT, environment

README = (ROOT / "README.md").read_text()
MANIFESTS = ROOT / "deploy/kubernetes"


@pytest.fixture
def page(site: Site) -> str:
    return site.serve(f"<h1>Front</h1><a href={site.serve('<h1>Back room</h1>')}>Learn more</a>")


def run(command: str, folder: Path, binary: Path = BINARY, **settings: object) -> str:
    """In a shell that has `owlet` and `python`, far from the checkout."""
    (folder / "bin").mkdir()
    (folder / "bin/owlet").symlink_to(binary.resolve())
    path = os.pathsep.join(
        [str(folder / "bin"), str(Path(sys.executable).parent), os.environ["PATH"]]
    )
    env = environment({"data_dir": folder / "data", **settings}) | {"PATH": path, "no_proxy": "*"}
    result = subprocess.run(
        ["bash", "-ec", command],
        cwd=folder,
        env=env,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_the_readmes_loop(server: Server, page: str, tmp_path: Path) -> None:
    [block] = [it for it in re.findall(r"(?s)```sh\n(.*?)```", README) if "owl()" in it]
    said = run(
        block.replace("https://example.com", page),
        tmp_path,
        api_endpoint=server.url,
        api_token=server.token,
    )
    assert re.search(r'(?s)- link "Learn more" \[#l1\].*# Back room', said)
    server.call("close_all_contexts")


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("call", "# Front"),
        ("run", "Learn more"),
        ("doctor", "read the result"),
        ("completions", "_owlet"),
    ],
)
def test_the_readmes_commands(
    server: Server, page: str, tmp_path: Path, name: str, says: str
) -> None:
    command = re.findall(f"`(owlet {name}\\b[^`]*)`", README)[0]
    command = re.sub(r"(https://)?example\.com", page, command)
    assert says in run(f"{command} 2>&1", tmp_path, api_endpoint=server.url, api_token=server.token)


@pytest.mark.parametrize("example", sorted((ROOT / "examples").glob("*.*")), ids=lambda it: it.name)
def test_each_example(server: Server, page: str, tmp_path: Path, example: Path) -> None:
    command = f"{'python' if example.suffix == '.py' else ''} '{example}' {page}"
    said = run(command, tmp_path, api_endpoint=server.url, api_token=server.token)
    assert re.search(r"(?s)# Front.*# Back room", said)


def test_the_tarball_runs_far_from_the_checkout(page: str, tmp_path: Path) -> None:
    packed = subprocess.check_output([ROOT / "scripts/dist", BINARY.resolve(), tmp_path], text=True)
    subprocess.run(["tar", "xzf", packed.strip()], cwd=tmp_path, check=True)
    [binary] = tmp_path.glob("owlet-*/owlet")
    assert (binary.parent / "completions/owlet.bash").stat().st_size
    assert "Back room" in run(f"python owlet-*/examples/mcp_client.py {page}", tmp_path, binary)


def anchors_of(doc: Path) -> list[str]:
    titles = re.findall(r"(?m)^#+ (.*)", doc.read_text())
    return [re.sub(r"[^\w -]", "", it).lower().replace(" ", "-") for it in titles]


def test_each_link_in_the_docs_leads_somewhere() -> None:
    broken = []
    for doc in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("eval/*.md")]:
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", doc.read_text()):
            target = doc.parent / (path or doc.name)
            if not target.exists() or (anchor and anchor not in anchors_of(target)):
                broken.append(f"{doc.name}: {path}#{anchor}")
    assert broken == []


def test_each_setting_is_in_the_manual(tmp_path: Path) -> None:
    settings = re.findall(
        r"\[env: (OWL_\w+)", run_owlet("serve", "--help", data_dir=tmp_path).stdout
    )
    documented = re.findall(r"OWL_\w+", (ROOT / "docs/settings.md").read_text())
    assert len(settings) > 40
    assert [it for it in settings if it not in documented] == []


def test_the_manifests_fit_kubernetes_schemas() -> None:
    listed = yaml.safe_load((MANIFESTS / "kustomization.yaml").read_text())["resources"]
    assert {*listed, "kustomization.yaml"} == {it.name for it in MANIFESTS.iterdir()}
    resources = [it for name in listed for it in yaml.safe_load_all((MANIFESTS / name).read_text())]
    for resource in resources:
        kubernetes_validate.validate(resource, "1.32", strict=True)
    with pytest.raises(kubernetes_validate.ValidationError):
        kubernetes_validate.validate(resources[0] | {"specs": {}}, "1.32", strict=True)

"""The shell session of Owl's agent guide: search, then open a result."""

import json
import os
import subprocess

from harness import Server, Site
from harness.poll import PATIENCE

# As in the guide, the handles are written in beforehand, so they must be the same on every run.
SESSION = r"""
set -euo pipefail
owl() {
  curl -s -X POST -d "$2" -H "Content-Type: application/json" \
    -H "Authorization: Bearer $OWL_API_TOKEN" "$OWL_API_ENDPOINT/execute/$1"
  echo
}
id=$(owl browser_create_context '{"render_mode":"agent"}' | jq -r .result.context_id)
in_context="\"context_id\":\"$id\""
owl browser_navigate "{$in_context,\"url\":\"$1\"}"
owl browser_observe "{$in_context}"
owl browser_type "{$in_context,\"selector\":\"x1\",\"text\":\"barn owl diet\"}"
owl browser_press_key "{$in_context,\"key\":\"Enter\"}"
owl browser_observe "{$in_context}"
owl browser_click "{$in_context,\"selector\":\"l3\"}"
owl browser_observe "{$in_context}"
owl browser_close_context "{$in_context}"
"""


def test_the_minimal_example_runs_with_curl_and_jq(server: Server, site: Site) -> None:
    home = site.serve('<form action="/results"><input name="q" aria-label="Search"></form>')
    site.serve(
        '<p><a href="/nests">Where owls nest</a><p><a href="/diet">What owls eat</a>',
        path="/results",
    )
    site.serve("<title>Diet</title><h1>What owls eat</h1><p>Mostly voles.", path="/diet")
    env = {
        "PATH": os.environ["PATH"],
        "OWL_API_ENDPOINT": server.url,
        "OWL_API_TOKEN": str(server.token),
    }

    printed = subprocess.check_output(
        ["bash", "-c", SESSION, "session", home], env=env, text=True, timeout=PATIENCE
    )

    replies = [json.loads(line) for line in printed.splitlines()]
    assert [reply["success"] for reply in replies] == [True] * 8, printed
    _, form, _, entered, results, clicked, article, closed = (it["result"] for it in replies)
    assert 'textbox "Search" [#x1 val=""]' in form["render"]
    assert entered["effect"] == "navigated"
    assert [it.query for it in site.requests_to("/results")] == ["q=barn+owl+diet"]
    assert 'link "What owls eat" [#l3]' in results["render"]
    assert clicked["effect"] == "navigated"
    assert "Mostly voles." in article["render"]
    assert article["metadata"]["status"] == "ready"
    assert article["token_estimate"] > 0
    assert closed["status"] == "ok"

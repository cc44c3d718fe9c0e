"""Snapshots of a page's possible actions."""

from concurrent.futures import ThreadPoolExecutor

from harness import Json, OpenTab, Reply, Server, Site, StartServer, Tab, eventually

COUNTER = "<button onclick='document.title += 1'>More</button>"


def post(tab: Tab, route: str, **body: Json) -> Reply:
    return tab.client.request("POST", f"/sys1/{route}", body)


def result(tab: Tab, route: str, **body: Json) -> Json:
    reply = post(tab, route, **body)
    assert reply.status == 200, reply.body
    return reply.body.get("result", reply.body)


def observe(tab: Tab, **body: Json) -> Json:
    return result(tab, "observe", context_id=tab.id, **body)


def test_an_answer_is_judged_and_never_acts(tab: Tab) -> None:
    tab.open(COUNTER)
    snapshot = observe(tab)["snapshotId"]

    def status(choice: str, confidence: float = 0.9, goal: float = 0, **limits: float) -> Json:
        action = {"type": "choice", "choice": choice, "confidence": confidence}
        answers = {"action": action, "goal_visible": {"type": "noul", "noul": goal}}
        return result(tab, "answer", snapshotId=snapshot, answers=answers, **limits)["status"]

    assert status("c0") == status("c0", 0.2, min_confidence=0.1) == "proposed"
    assert status("c0", 0.2) == "needs_review"
    assert status("none") == "no_action"
    assert status("c0", goal=0.95) == status("c0", goal=0.3, goal_threshold=0.2) == "goal_reported"
    unoffered = {"action": {"choice": "c99"}}
    assert post(tab, "answer", snapshotId=snapshot, answers=unoffered).status in (400, 422)
    assert post(tab, "execute", snapshotId=snapshot, candidateId="c99").status in (400, 422)
    assert tab.js("document.title") == ""


def test_racing_executes_act_once(tab: Tab) -> None:
    tab.open(COUNTER)
    chosen = {"snapshotId": observe(tab)["snapshotId"], "candidateId": "c0"}

    with ThreadPoolExecutor(8) as pool:
        statuses = sorted(pool.map(lambda _: post(tab, "execute", **chosen).status, range(8)))

    assert statuses == [200] + [410] * 7
    assert tab.js("document.title") == "1"


def test_a_failed_execute_is_an_http_error(tab: Tab) -> None:
    tab.open(COUNTER)
    snapshot = observe(tab)["snapshotId"]
    tab.call("reload")

    reply = post(tab, "execute", snapshotId=snapshot, candidateId="c0")

    assert (reply.status // 100, tab.js("document.title")) == (4, "")
    assert reply.body["error"]


def test_candidates_come_in_pages_of_254(tab: Tab) -> None:
    tab.open("".join(f"<p><button onclick='document.title={n}'>N{n}</button>" for n in range(300)))

    first = observe(tab, allowed_actions=["click"], max_candidates=1000, model="jev")
    rest = observe(tab, allowed_actions=["click"], candidate_offset=254)

    assert [it["coverage"]["nextCandidateOffset"] for it in (first, rest)] == [254, None]
    ids = [f"c{n}" for n in range(254)]
    assert set(first["request"]["questions"]["action"]["criteria"]) == {*ids, "none"}
    assert [it["request"].get("model") for it in (first, rest)] == ["jev", None]
    described = [it["description"] for it in first["candidates"] + rest["candidates"]]
    assert described == [f'Click button "N{n}"' for n in range(300)]
    result(tab, "execute", snapshotId=rest["snapshotId"], candidateId="c45")
    assert tab.js("document.title") == "299"


def test_a_snapshot_expires(start_server: StartServer, site: Site) -> None:
    tab = Tab(start_server(sys1_ttl=50), site)
    tab.open(COUNTER)
    snapshot, answers = observe(tab)["snapshotId"], {"action": {"choice": "c0"}}

    eventually(
        lambda: result(tab, "answer", snapshotId=snapshot, answers=answers)["status"] == "expired",
        "the snapshot to expire",
    )

    assert post(tab, "execute", snapshotId=snapshot, candidateId="c0").status == 410
    assert tab.js("document.title") == ""


def test_a_value_is_kept_out_of_the_history(server: Server, open_tab: OpenTab) -> None:
    tab = open_tab(record=True)
    tab.open("<input aria-label=Card>")
    seen = observe(tab, values=[{"id": "card", "text": "zq-card"}], allowed_actions=["type"])

    result(tab, "execute", snapshotId=seen["snapshotId"], candidateId="c0")

    actions = server.get(f"/history/{tab.id}").body["actions"]
    assert "fill_form" in [it["type"] for it in actions]
    assert "zq-card" not in str(actions)

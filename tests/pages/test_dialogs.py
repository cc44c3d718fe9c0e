"""JavaScript dialogs are answered by policy and reported, and never hang a call."""

import pytest

from harness import Gate, Json, Site, Tab


def asking(call: str) -> str:
    return f"""<button onclick="this.after('Answer: ' + {call})">Ask</button>"""


@pytest.mark.parametrize(
    ("kind", "policy", "answer"),
    [
        ("alert", None, "undefined"),
        ("confirm", None, "false"),
        ("confirm", {"action": "accept"}, "true"),
        ("confirm", {"action": "dismiss"}, "false"),
        ("prompt", None, "null"),
        ("prompt", {"action": "accept"}, "tea"),
        ("prompt", {"action": "accept_with_text", "prompt_text": "cocoa"}, "cocoa"),
    ],
)
def test_a_policy_answers(tab: Tab, kind: str, policy: Json, answer: str) -> None:
    tab.open(asking(f"{kind}('Thirsty?', 'tea')"))
    if policy:
        tab.call("set_dialog_action", dialog_type=kind, **policy)
    dialog = tab.call("click", selector="button")["dialog"]
    assert (dialog["type"], dialog["message"]) == (kind, "Thirsty?")
    assert f"Answer: {answer}" in tab.view()
    assert tab.call("get_dialogs") == [dialog]
    assert tab.call("get_pending_dialog") is None


@pytest.mark.parametrize("in_frame", [False, True])
def test_a_held_dialog_waits_for_the_caller(tab: Tab, site: Site, in_frame: bool) -> None:
    page = asking("prompt('Drink?', 'tea')")
    tab.open(f"<iframe src={site.cross_site(site.serve(page))}></iframe>" if in_frame else page)
    ask = tab.handle("Ask")
    tab.call("set_dialog_action", dialog_type="prompt", action="wait")
    dialog = tab.call("click", selector=ask)["dialog"]
    assert dialog["default_value"] == "tea"
    assert tab.call("get_pending_dialog") == tab.call("wait_for_dialog") == dialog
    assert "Drink?" in tab.call("observe")["metadata"]["reason"]
    assert tab.fails("click", selector=ask)["status"] == "dialog_not_handled"

    answer = {"dialog_id": dialog["id"], "accept": True, "response_text": "milk"}
    tab.client.call("handle_dialog", **answer)
    assert "Answer: milk" in tab.view()
    assert tab.client.execute("handle_dialog", **answer).body["success"] is False


def test_navigating_leaves_a_held_dialog_behind(tab: Tab) -> None:
    tab.open(asking("confirm('Thirsty?')"))
    tab.call("set_dialog_action", dialog_type="confirm", action="wait")
    tab.call("click", selector="button")
    tab.open("<p>Elsewhere</p>")
    assert tab.call("get_pending_dialog") is None
    assert "Elsewhere" in tab.view()


def test_dialogs_during_load(tab: Tab) -> None:
    tab.open("<script>alert('One'); confirm('Two')</script><p>Welcome</p>")
    assert [it["message"] for it in tab.call("get_dialogs")] == ["One", "Two"]
    assert "Welcome" in tab.view()


@pytest.mark.parametrize(("action", "leaves"), [("accept", True), ("dismiss", False)])
def test_an_unload_warning(tab: Tab, site: Site, action: str, leaves: bool) -> None:
    url = site.serve("Elsewhere")
    tab.open(f"<body onbeforeunload='return `Unsaved`'><a href={url}>Leave</a>")
    tab.call("set_dialog_action", dialog_type="beforeunload", action=action)
    result = tab.call("click", selector="a")
    assert result["dialog"]["type"] == "beforeunload"
    assert (result["url"] == url, result["effect"] == "navigated") == (leaves, leaves)


def test_waiting_for_a_dialog_that_never_opens(tab: Tab) -> None:
    assert tab.fails("wait_for_dialog", timeout=20)["status"] == "wait_timeout"


def test_a_held_dialog_in_a_background_popup_is_reported(tab: Tab, site: Site) -> None:
    tab.open(f"""<button onclick="popup = window.open('{site.serve("Help")}')">Help</button>""")
    tab.call("set_dialog_action", dialog_type="alert", action="wait")
    tab.call("set_popup_policy", policy="background")
    tab.call("click", selector="button")
    tab.call("wait_for_function", js_function="popup.document.body?.innerText == 'Help'")
    gate = Gate()
    tab.js(f"void fetch('{site.serve(gate=gate)}').then(() => popup.alert('Thirsty?'))")
    gate.open()
    tab.call("wait_for_dialog")
    assert "Thirsty?" in tab.call("observe")["metadata"]["reason"]


def test_a_reload_that_the_unload_warning_stops_fails(tab: Tab) -> None:
    tab.open("<body onbeforeunload='return `Unsaved`'><button onclick='edited = true'>Edit")
    tab.call("click", selector="button")
    tab.call("set_dialog_action", dialog_type="beforeunload", action="dismiss")
    assert "ERR_ABORTED" in tab.fails("reload")["message"]
    assert tab.js("edited") is True


@pytest.mark.parametrize(("action", "accepted"), [("dismiss", False), ("wait", None)])
def test_navigate_reports_a_dialog(tab: Tab, action: str, accepted: bool | None) -> None:
    tab.call("set_dialog_action", dialog_type="confirm", action=action)
    dialog = tab.open("<script>confirm('Thirsty?')</script>", wait_until="load")["dialog"]
    assert (dialog["message"], dialog.get("accepted")) == ("Thirsty?", accepted)


def test_typing_that_a_held_dialog_interrupts_is_partial(tab: Tab) -> None:
    tab.open("<textarea onkeydown='if (value.length == 2) alert(1)'></textarea>")
    tab.call("set_dialog_action", dialog_type="alert", action="wait")
    assert tab.fails("type", selector="textarea", text="abcd é xyz")["status"] == "type_partial"


@pytest.mark.parametrize("in_frame", [False, True])
def test_answering_a_dialog_reports_what_the_page_then_did(
    tab: Tab, site: Site, in_frame: bool
) -> None:
    page = """<button onclick="if (confirm('Sure?')) told.append('Erased')">Erase</button>
      <p id=told role=status></p>"""
    tab.open(f"<iframe src={site.cross_site(site.serve(page))}></iframe>" if in_frame else page)
    tab.call("set_dialog_action", dialog_type="confirm", action="wait")
    dialog = tab.call("click", selector=tab.handle("Erase"))["dialog"]

    answered = tab.call("handle_dialog", dialog_id=dialog["id"], accept=True)

    assert (answered["effect"], answered.get("messages")) == ("dom-changed", ["Erased"])


def test_a_download_before_a_dialog_is_not_awaited_again(tab: Tab) -> None:
    tab.open("""<a id=file href="data:,a" download=a.csv hidden></a>
      <button onclick="file.click(); setTimeout(() => alert('Saved'), 300)">Save</button>""")
    tab.call("set_dialog_action", dialog_type="alert", action="wait")
    dialog = tab.call("click", selector="button")["dialog"]

    assert tab.call("handle_dialog", dialog_id=dialog["id"], accept=True)["settled"]

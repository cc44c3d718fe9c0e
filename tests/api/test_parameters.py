"""Owl's clients are loose about parameters, and the server takes what they send."""

import pytest

from harness import Json, OpenTab, Server, Tab


@pytest.mark.parametrize("timeout", [5, 5.0, "5", "5.0"], ids=repr)
def test_an_integer_may_be_a_float_or_text(tab: Tab, timeout: Json) -> None:
    assert tab.call("wait", timeout=timeout)["message"] == "Waited 5 ms"


def test_a_number_may_be_text(open_tab: OpenTab) -> None:
    assert open_tab(device_scale_factor="1.5").js("devicePixelRatio") == 1.5


def test_text_may_be_a_number(tab: Tab) -> None:
    tab.open("<input id=zip>")

    tab.call("type", selector="#zip", text=90210)

    assert tab.js("zip.value") == "90210"


def test_a_boolean_may_be_text(tab: Tab) -> None:
    assert "Hoot" in tab.open("<p>Hoot", observe="True")["observation"]["render"]
    assert "observation" not in tab.open("<p>Hoot", observe="false")


def test_an_array_may_be_json_text(tab: Tab) -> None:
    assert tab.call("evaluate", expression="(a, b) => a * b", args="[6, 7]") == 42


@pytest.mark.parametrize("nothing", [None, ""], ids=repr)
def test_null_and_empty_text_mean_absent(tab: Tab, nothing: str | None) -> None:
    arrival = tab.open("<p>Hoot", wait_until=nothing, timeout=nothing)

    assert "ignored" not in arrival
    assert tab.call("extract_text", selector=nothing, regex=nothing) == "Hoot"


def test_null_does_not_satisfy_a_required_parameter(tab: Tab) -> None:
    assert tab.execute("navigate", url=None).body["missing_fields"] == "url"


def test_handle_is_another_name_for_selector(tab: Tab) -> None:
    tab.open("<button onclick='window.paid = true'>Pay</button>")

    result = tab.call("click", handle=tab.handle("Pay"))

    assert "ignored" not in result
    assert tab.js("window.paid") is True


def test_unknown_parameters_are_reported_and_not_refused(server: Server) -> None:
    created = server.call("create_context", os="android", proxy_stealth=True)
    server.call("close_context", context_id=created["context_id"])

    assert created["ignored"] == ["os", "proxy_stealth"]


def test_the_report_never_enters_a_value_of_the_page(tab: Tab) -> None:
    tab.open("<p>Hoot")

    assert tab.call("evaluate", expression="({a: 1})", colour="red") == {"a": 1}
    assert tab.call("extract_text", colour="red") == "Hoot"

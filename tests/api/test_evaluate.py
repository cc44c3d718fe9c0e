"""evaluate: every form of script that Owl's clients send, and the raw value in return."""

from collections.abc import Iterator
from contextlib import closing

import pytest

from harness import Json, Server, Site, Tab


@pytest.fixture(scope="module")
def shared(server: Server) -> Iterator[Tab]:
    """One page for the scripts that leave it as it is."""
    with closing(Site()) as site, closing(Tab(server, site)) as tab:
        tab.open("<p id='hoot'>Hoot</p><script>var fromPage = 7</script>")
        yield tab


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("1 + 2", 3),
        ("6 / 2", 3),
        ("1 / 2", 0.5),
        ("2 ** 40", 2**40),
        ("-0", 0),
        ("'3'", "3"),
        ("'🦉 ü'", "🦉 ü"),
        ("'🦉'.slice(0, 1)", "\ufffd"),
        ("false", False),
        ("null", None),
        ("undefined", None),
        ("NaN", None),
        ("10n ** 20n", str(10**20)),
        ("[1, 'a', undefined, {b: [2]}]", [1, "a", None, {"b": [2]}]),
        ("new Date(0)", "1970-01-01T00:00:00.000Z"),
        ("new Set([1, 2])", [1, 2]),
        ("hoot", '<p id="hoot">Hoot</p>'),
        ("{ const a = {}; a.self = a; a }", {"self": "[circular]"}),
        ("fromPage", 7),
    ],
)
def test_the_value_is_raw(shared: Tab, source: str, value: Json) -> None:
    # By `repr`, since 3 == 3.0 and 0 == False.
    assert repr(shared.call("evaluate", expression=source)) == repr(value)


@pytest.mark.parametrize("parameter", ["expression", "script"])
@pytest.mark.parametrize(
    "source",
    [
        "6 * 7",
        "6 * 7; // the answer",
        "const six = 6; six * 7",
        "return 6 * 7",
        "const six = 6;\nif (six) { return six * 7; }",
        "() => 42",
        "() => 42;",
        "async () => { return 42; }",
        "function () { return 42; }",
        "function answer() { return 42; }",
        "function answer() { return 42; }\nanswer()",
        "(a = Number(6)) => a * 7",
        "// The answer.\n() => 42",
        "(() => 42)()",
        "(function () { return 42; })();",
        "Promise.resolve(42)",
        "await Promise.resolve(42)",
        "return await new Promise(resolve => setTimeout(resolve, 0, 42))",
    ],
)
def test_every_form_gives_its_value(shared: Tab, parameter: str, source: str) -> None:
    assert shared.call("evaluate", **{parameter: source}) == 42


def test_braces_are_an_object(shared: Tab) -> None:
    assert shared.call("evaluate", expression="{a: 1}") == {"a": 1}


@pytest.mark.parametrize("flag", [True, False])
def test_return_value_makes_no_difference(shared: Tab, flag: bool) -> None:
    assert shared.call("evaluate", script="6 * 7", return_value=flag) == 42


@pytest.mark.parametrize("source", ["(a, b) => [a, b]", "return [...arguments]"])
def test_arguments_are_passed(shared: Tab, source: str) -> None:
    args = ["');\n", {"list": [1, None]}]

    assert shared.call("evaluate", expression=source, args=args) == args


@pytest.mark.parametrize(
    ("source", "error"),
    [
        ("throw new TypeError('no voles')", "TypeError: no voles"),
        ("throw 'no voles'", "no voles"),
        ("throw 404", "404"),
        ("Promise.reject(new Error('no voles'))", "Error: no voles"),
        ("() => { throw new Error('no voles') }", "Error: no voles"),
        ("absent", "ReferenceError: absent is not defined"),
    ],
)
def test_a_thrown_error_is_a_successful_call(shared: Tab, source: str, error: str) -> None:
    assert shared.call("evaluate", expression=source) == {"error": error}


def test_a_syntax_error_is_a_successful_call(shared: Tab) -> None:
    assert shared.call("evaluate", expression="1 +")["error"].startswith("SyntaxError")


def test_a_script_is_required(shared: Tab) -> None:
    assert shared.execute("evaluate").body["missing_fields"] == "expression"


def test_a_script_that_throws_a_syntax_error_runs_once(tab: Tab) -> None:
    result = tab.call("evaluate", script="window.runs = (window.runs ?? 0) + 1; JSON.parse('{')")

    assert result["error"].startswith("SyntaxError")
    assert tab.js("runs") == 1


def test_a_content_security_policy_is_no_obstacle(tab: Tab, site: Site) -> None:
    tab.goto(site.serve("<p>Hoot", headers={"Content-Security-Policy": "default-src 'none'"}))

    assert [tab.js(source) for source in ("42", "return 42", "() => 42")] == [42, 42, 42]


def test_a_script_that_outlives_its_document_fails(tab: Tab, site: Site) -> None:
    tab.open("<p>Before")
    source = f"new Promise(() => location.href = '{site.serve('<p>After')}')"

    assert tab.fails("evaluate", expression=source)["status"] == "page_load_error"
    assert "After" in tab.view()


def test_a_syntax_error_with_no_stack_runs_the_script_once(tab: Tab) -> None:
    tab.js("Error.stackTraceLimit = 0; window.k = 0")
    assert "JSON" in tab.call("evaluate", expression='k++;JSON.parse("{")')["error"]
    assert tab.js("k") == 1

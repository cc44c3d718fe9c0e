"""Typing, keys, focus and the clipboard."""

import pytest

from harness import OpenTab, Site, Tab


@pytest.mark.parametrize(
    "text", ['Plain, with "marks" & <tags>', "Grüße Привет مرحبا नमस्ते 大阪 서울", "🧑🏽‍🚀🇳🇴e\u0301"]
)
@pytest.mark.parametrize("field", ["<input id=it>", "<div id=it contenteditable></div>"])
def test_typing_in_any_script(tab: Tab, field: str, text: str) -> None:
    tab.open(field)
    assert tab.call("type", selector="#it", text=text)["effect"] == "dom-changed"
    assert tab.js("it.value ?? it.textContent") == text


@pytest.mark.parametrize("kind", ["text", "email", "number"])
def test_type_appends_and_clear_empties(tab: Tab, kind: str) -> None:
    tab.open(f"<input id=it type={kind} value=12 oninput='document.title = `[${{value}}]`'>")
    tab.call("type", selector="#it", text="34")
    assert tab.js("document.title") == "[1234]"
    tab.call("clear_input", selector="#it")
    assert tab.js("document.title") == "[]"


def test_typing_sends_trusted_key_events(tab: Tab) -> None:
    tab.open("<input onkeyup='document.title += event.isTrusted && event.code'>")
    tab.call("type", selector="input", text="a1")
    assert tab.js("document.title") == "KeyADigit1"


def test_line_breaks_in_a_text_area(tab: Tab) -> None:
    tab.open("<textarea id=it>one\ntwo</textarea>")
    tab.call("type", selector="#it", text="\nthree")
    assert tab.js("it.value") == "one\ntwo\nthree"


def test_a_field_that_formats_as_you_type(tab: Tab) -> None:
    tab.open(
        r"""<input id=it oninput="value = value.replace(/\D/g, '').match(/..?/g).join('-')">"""
    )
    tab.call("type", selector="#it", text="204060")
    assert tab.js("it.value") == "20-40-60"


def test_a_code_that_moves_from_box_to_box(tab: Tab) -> None:
    tab.open("<input maxlength=1 oninput='nextElementSibling?.focus()'>" * 4)
    tab.call("type", selector="input >> nth=0", text="8051")
    assert tab.js("[...document.querySelectorAll('input')].map(it => it.value)") == list("8051")


def test_an_editor_that_keeps_its_own_model(tab: Tab) -> None:
    tab.open("""<div id=it contenteditable role=textbox aria-label=Diary>Dear</div><script>
        let model = 'Dear';
        it.onbeforeinput = (event) => {
            event.preventDefault();
            model = event.inputType.startsWith('delete') ? '' : model + event.data;
            it.textContent = model;
            getSelection().collapse(it, it.childNodes.length);
        }</script>""")
    diary = tab.handle("Diary")
    tab.call("type", selector=diary, text="est 友")
    assert tab.js("model") == "Dearest 友"
    tab.call("clear_input", selector=diary)
    assert tab.js("model") == ""


@pytest.mark.parametrize(
    ("kind", "value"),
    [
        ("date", "2029-11-05"),
        ("time", "18:45"),
        ("datetime-local", "2029-11-05T18:45"),
        ("month", "2029-11"),
        ("week", "2029-W45"),
    ],
)
def test_dates_and_times_take_their_iso_form(tab: Tab, kind: str, value: str) -> None:
    tab.open(f"<input type={kind} onchange='document.title = value'>")
    tab.call("type", selector="input", text=value)
    assert tab.js("document.title") == value


def test_keys_edit_move_focus_and_submit(tab: Tab, site: Site) -> None:
    url = site.serve("Found")
    tab.open(f"<form action={url}><input name=a><input name=b><button>Go</button></form>")
    tab.call("type", selector="[name=a]", text="cart")
    for key in ["Left", "Backspace", "Tab", "z"]:
        tab.call("press_key", key=key)
    result = tab.call("press_key", key="Enter")
    assert (result["effect"], result["url"]) == ("navigated", f"{url}?a=cat&b=z")


def test_chords(tab: Tab) -> None:
    tab.open("<input id=a><input id=b value=old>")
    tab.call("focus", selector="#b")
    tab.call("keyboard_combo", combo="Ctrl+A")
    tab.call("press_key", key="n")
    tab.call("press_key", key="Tab", modifiers=["Shift"])
    assert tab.js("[b.value, document.activeElement.id]") == ["n", "a"]
    assert "Warp" in tab.refuses("press_key", key="Warp")


def test_focus_and_blur_fire_their_events(tab: Tab) -> None:
    tab.open("<input onfocus='document.title = `in`' onblur='document.title = `out`'>")
    tab.call("focus", selector="input")
    assert tab.js("document.title") == "in"
    tab.call("blur", selector="input")
    assert tab.js("document.title") == "out"


@pytest.mark.parametrize("html", ["<input id=it value='Copy me'>", "<p id=it>Copy me</p>"])
def test_select_all_then_copy(tab: Tab, html: str) -> None:
    tab.open(f"{html}<p>Not me</p>")
    tab.call("select_all", selector="#it")
    tab.call("keyboard_combo", combo="Ctrl+C")
    assert tab.call("clipboard_read") == "Copy me"


def test_write_paste_and_clear_the_clipboard(tab: Tab) -> None:
    tab.open("<input id=it onpaste='document.title = event.clipboardData.getData(`text`)'>")
    tab.call("clipboard_write", text="né")
    tab.call("focus", selector="#it")
    assert tab.call("clipboard_paste")["effect"] == "dom-changed"
    tab.call("keyboard_combo", combo="Ctrl+V")
    assert tab.js("[it.value, document.title]") == ["néné", "né"]
    tab.call("clipboard_clear")
    assert tab.call("clipboard_read") == ""


COPIERS = """<input id=it value=private><button id=api
    onclick="navigator.clipboard.writeText('private')">Copy</button><button id=command
    onclick="it.select(); document.execCommand('copy')">Copy</button>"""


@pytest.mark.parametrize("button", ["#api", "#command"])
def test_what_a_page_copies_stays_in_its_context(open_tab: OpenTab, button: str) -> None:
    mine, theirs = open_tab(), open_tab()
    mine.open(COPIERS)
    mine.call("click", selector=button)
    assert mine.call("clipboard_read") == "private"
    theirs.open("<input id=it>")
    theirs.call("focus", selector="#it")
    for combo in ("Ctrl+V", "Shift+Insert", "Ctrl+Shift+V"):
        theirs.call("keyboard_combo", combo=combo)
    assert theirs.js("it.value") == ""
    assert theirs.js("navigator.clipboard.readText().catch(() => '')") == ""
    assert theirs.call("clipboard_read") == ""


@pytest.mark.parametrize(
    "listens",
    [
        "field.onkeyup = note",
        "field.setAttribute('oninput', 'note()')",
        "field.form.addEventListener('keypress', note)",
        "document.addEventListener('beforeinput', note, true)",
        "addEventListener('keydown', note)",
        "onkeydown = note",
        "field.onfocus = () => field.addEventListener('input', note)",
        "host.attachShadow({ mode: 'closed' }).appendChild(document.createElement('slot'))"
        ".onkeydown = note",
    ],
)
def test_whatever_listens_hears_each_key(tab: Tab, listens: str) -> None:
    tab.open(f"""<form><input name=parentNode><div id=host><input id=field></div></form>
        <script>let heard = 0; const note = () => void heard++; {listens}</script>""")
    tab.call("type", selector="#field", text="owl")
    assert tab.js("[field.value, heard]") == ["owl", 3]

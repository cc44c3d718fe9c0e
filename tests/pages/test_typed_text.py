"""Typing and filling succeed if the page ends up with the text, and only then."""

import pytest

from harness import Tab


@pytest.mark.parametrize(
    ("html", "text", "status"),
    [
        pytest.param(
            '<input aria-label=Code id=i onfocus="setTimeout(()=>this.blur())" '
            'onkeydown="this.blur();return false">',
            "abc",
            "type_failed",
            id="blurs itself",
        ),
        pytest.param(
            '<input aria-label=Name id=a oninput="if(value.length==2)b.focus()">'
            "<input id=b aria-label=Newsletter>",
            "Alice",
            "type_partial",
            id="focus stolen",
        ),
        pytest.param(
            '<div id=d></div><script>v="";r=()=>d.innerHTML=`'
            '<input aria-label=Name value="${v}" oninput="v=value;r()">`;r()</script>',
            "Alice",
            "type_partial",
            id="rebuilt",
        ),
        pytest.param(
            "<input type=number aria-label=Amount id=i>",
            "12,50",
            "type_partial",
            id="decimal comma",
        ),
        pytest.param(
            "<input aria-label=Amount id=i oninput=\"value=value.replace(/\\D/g,'')\">",
            "-12.50",
            "type_partial",
            id="sign and point dropped",
        ),
        pytest.param(
            "<textarea aria-label=Note id=i maxlength=5></textarea>",
            "hello\nworld again",
            "type_partial",
            id="cut at a line break",
        ),
        pytest.param(
            "<input id=i type=date aria-label=Day value=2030-01-01 "
            "onchange=\"value='2030-01-01'\">",
            "2030-05-05",
            "type_failed",
            id="date put back",
        ),
    ],
)
def test_text_that_the_page_loses(tab: Tab, html: str, text: str, status: str) -> None:
    tab.open(html)
    field = tab.call("observe")["handles"][0]["handle"]
    assert tab.fails("type", selector=field, text=text)["status"] == status


@pytest.mark.parametrize(
    ("html", "text"),
    [
        pytest.param(
            '<input id=i aria-label=Phone value="_______" maxlength=7 '
            'onclick="setSelectionRange(0,0)" onfocus="setSelectionRange(0,0)" '
            "onkeypress=\"p=selectionStart;if(p<7)setRangeText(event.key,p,p+1,'end');return "
            'false">',
            "5551234",
            id="overwriting mask",
        ),
        pytest.param(
            '<input aria-label=User id=i readonly onfocus="readOnly=false">',
            "bob",
            id="read-only until focused",
        ),
    ],
)
def test_text_that_an_unusual_field_takes(tab: Tab, html: str, text: str) -> None:
    tab.open(html)
    tab.call("type", selector="#i", text=text)
    assert tab.js("i.value") == text


def test_code_boxes_that_pass_the_focus_on_by_timer(tab: Tab) -> None:
    tab.open('<input maxlength=1 oninput="setTimeout(() => this.nextSibling?.focus(), 20)">' * 4)
    tab.call("type", selector="input:first-child", text="1234")
    assert tab.js("[...document.body.children].map((it) => it.value)") == list("1234")


def test_text_that_becomes_tags(tab: Tab) -> None:
    tab.open("""<span id=tags></span><input onkeydown="if (event.key == ',') {
        tags.append(value + ' '); value = ''; return false }">""")
    tab.call("type", selector="input", text="red,blue,")
    assert tab.js("tags.textContent") == "red blue "


def test_filling_a_field_that_is_never_empty(tab: Tab) -> None:
    tab.open("<input id=qty value=1 oninput='value = +value || 1'>")
    tab.call("fill_form", fields=[{"selector": "#qty", "value": "5"}])
    assert tab.js("qty.value") == "5"


def test_filling_a_field_that_clamps_its_value(tab: Tab) -> None:
    tab.open("<input id=qty oninput='if (value > 10) value = 10'>")
    assert "10" in tab.fails("fill_form", fields=[{"selector": "#qty", "value": "50"}])["message"]


def test_the_last_filled_field_reports_its_change(tab: Tab) -> None:
    tab.open("""<input id=qty onchange="this.after('Total ' + value * 2)">""")
    tab.call("fill_form", fields=[{"selector": "#qty", "value": "4"}])
    assert "Total 8" in tab.view()


def test_a_field_that_a_later_one_resets(tab: Tab) -> None:
    tab.open("<input id=zip><select onchange='zip.value = null'><option>US<option>CA</select>")
    fields = [{"selector": "#zip", "value": "12345"}, {"selector": "select", "value": "CA"}]
    assert "#zip" in tab.fails("fill_form", fields=fields)["message"]


def test_filling_no_fields_is_refused(tab: Tab) -> None:
    assert "fields" in tab.refuses("fill_form", fields=[])

"""Frames of any site and depth are one page to views and handles."""

import pytest

from harness import Site, Tab

TILL = """<!doctype html><body style="margin: 0">
    <label>Card <input id=card></label> <label><input id=keep type=checkbox>Keep</label>
    <select id=plan aria-label=Plan><option>Monthly<option>Yearly</select>
    <button id=pay style="width: 40px; height: 20px" onclick="setTimeout(() =>
        out.textContent = `Paid ${card.value} ${plan.value} ${keep.checked}`, 100)">Pay</button>
    <p id=out></p>"""


def frame(url: str, style: str = "", name: str = "") -> str:
    return f'<iframe src="{url}" name="{name}" style="width: 700px; border: 0; {style}"></iframe>'


def embed(site: Site, layout: str) -> str:
    near = site.serve(TILL)
    far = site.cross_site(near)
    gap = "<div style='height: 1500px'></div>"

    def nested(html: str) -> str:
        return frame(site.cross_site(site.serve(html)), "height: 300px; width: 800px")

    return {
        "same site": frame(near),
        "cross site": frame(far, "margin: 90px; border: 20px solid; padding: 30px"),
        "nested": nested(nested(frame(near, "margin: 30px"))),
        "off screen": gap + nested(gap + frame(near)),
        "scaled": frame(far, "margin: 99px; transform: scale(0.5)"),
        "sandboxed": f"<iframe sandbox=allow-scripts width=700 src={near}></iframe>",
        "in a shadow root": f"<div><template shadowrootmode=closed>{frame(far)}</template></div>",
    }[layout]


@pytest.mark.parametrize(
    "layout",
    ["same site", "cross site", "nested", "off screen", "scaled", "sandboxed", "in a shadow root"],
)
def test_handles_work_inside_a_frame(tab: Tab, site: Site, layout: str) -> None:
    tab.open(f"<h1>Checkout</h1>{embed(site, layout)}")
    card, keep, plan, pay = (
        tab.handle(name, detail="full") for name in ("Card", "Keep", "Plan", "Pay")
    )
    tab.call("type", selector=card, text="1")
    tab.call("clear_input", selector=card)
    tab.call("type", selector=card, text="42")
    tab.call("press_key", key="7")
    tab.call("pick", selector=plan, value="Yearly")
    tab.call("click", selector=keep)
    assert tab.call("is_checked", selector=keep) is True
    assert tab.call("get_attribute", selector=card, attribute="value") == "427"
    result = tab.call("click", selector=pay, observe=True)
    assert result["effect"] == "dom-changed"
    assert "Paid 427 Yearly true" in result["observation"]["render"]


def test_boxes_and_points_are_in_the_top_viewport(tab: Tab, site: Site) -> None:
    inner = "<button style='position: fixed; inset: 20px 40px; width: 60px; height: 30px'>Tip"
    style = "position: fixed; left: 100px; top: 200px; scale: 0.5; transform-origin: 0 0"
    tab.open(frame(site.cross_site(site.serve(inner)), style))
    tip = tab.handle("Tip")
    box = tab.call("get_bounding_box", selector=tip)
    assert box == {"x": 120, "y": 210, "width": 30, "height": 15}
    assert tab.call("get_element_at_position", x=130, y=215)["selector"] == tip
    assert [it["bounds"] for it in tab.call("get_interactive_elements")] == [box]


def test_a_cover_in_the_parent_stops_a_click_in_the_frame(tab: Tab, site: Site) -> None:
    tab.open(
        f"{embed(site, 'cross site')}<p id=c hidden style='position: fixed; inset: 0'>Survey</p>"
    )
    pay = tab.handle("Pay")
    tab.js("c.hidden = false")
    assert "Survey" in tab.fails("click", selector=pay)["message"]


def test_a_frame_that_navigates_spoils_only_its_own_handles(tab: Tab, site: Site) -> None:
    receipt = site.serve("<p>Receipt 88</p>", delay=0.1)
    start = site.cross_site(site.serve(f"<a href={receipt}>Finish</a>"))
    tab.open(f"<button>Help</button>{frame(start)}")
    outer, inner = tab.handle("Help"), tab.handle("Finish")
    assert "Receipt 88" in tab.call("click", selector=inner, observe=True)["observation"]["render"]
    assert tab.fails("click", selector=inner)["error_code"] == "STALE_HANDLE"
    assert tab.call("is_visible", selector=outer) is True


def test_a_frame_that_a_click_adds_is_in_the_next_view(tab: Tab, site: Site) -> None:
    url = site.cross_site(site.serve(TILL, delay=0.1))
    tab.open(f"""<button onclick="this.after(Object.assign(document.createElement('iframe'),
        {{ src: '{url}' }}))">Check out</button>""")
    assert '"Card"' in tab.call("click", selector="button", observe=True)["observation"]["render"]


def test_list_frames(tab: Tab, site: Site) -> None:
    child = site.cross_site(site.serve(TILL))
    url = tab.open(frame(child, name="till"))["url"]
    frames = tab.call("list_frames")
    assert [(it["name"], it["url"], it["isMain"]) for it in frames] == [
        ("", url, True),
        ("till", child, False),
    ]
    tab.js("document.querySelector('iframe').remove()")
    assert len(tab.call("list_frames")) == 1


@pytest.mark.parametrize("by", ["id", "name", "index", "css"])
def test_switching_holds_until_switched_back(tab: Tab, site: Site, by: str) -> None:
    tab.open(frame(site.serve("Advert")) + frame(site.cross_site(site.serve(TILL)), name="till"))
    [till] = [it["id"] for it in tab.call("list_frames") if it["name"] == "till"]
    wanted = {"id": till, "name": "till", "index": "1", "css": "iframe + iframe"}[by]
    tab.call("switch_to_frame", frame_selector=wanted)
    tab.call("type", selector="#card", text="9")
    assert tab.js("[location.hostname, card.value]") == ["localhost", "9"]
    tab.call("switch_to_main_frame")
    assert tab.js("location.hostname") == "127.0.0.1"


def test_switching_to_a_missing_frame_fails(tab: Tab) -> None:
    tab.open("<p>No frames</p>")
    assert tab.fails("switch_to_frame", frame_selector="till")["status"] == "frame_switch_failed"


def test_a_selector_fails_once_after_the_chosen_frame_is_removed(tab: Tab) -> None:
    tab.open(
        """<button onclick="document.title = 'main'">Delete</button>
        <iframe name=inner srcdoc="<button>Delete</button>"></iframe>""",
        wait_until="load",
    )
    tab.call("switch_to_frame", frame_selector="inner")
    tab.execute("evaluate", expression="frameElement.remove()")
    assert tab.fails("click", selector="button")["status"] == "frame_switch_failed"
    assert tab.js("document.title") == ""
    tab.call("click", selector="button")
    assert tab.js("document.title") == "main"

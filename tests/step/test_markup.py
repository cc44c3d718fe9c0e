"""Overlays on screenshots."""

import pytest
from PIL import Image, ImageChops

from harness import Json, OpenTab, Site, Tab
from harness.pictures import WHITE, picture_in, shoot, shows

GREEN, ORANGE, PURPLE, BLUE, RED = (
    (0, 170, 60),
    (255, 140, 0),
    (150, 40, 220),
    (0, 100, 255),
    (230, 30, 30),
)
BOX = """position: fixed; box-sizing: border-box; width: 80px; height: 60px;
    border: 0; outline: 0; background: #fff"""
# Where each overlay has a pixel of its colour.
SPOTS = {
    "clickable": (GREEN, (110, 140)),
    "typeable": (ORANGE, (210, 140)),
    "scrollable": (PURPLE, (310, 135)),
    "selected": (BLUE, (410, 140)),
    "grid": (RED, (900, 450)),
    "handles": ((20, 20, 20), (110, 100)),
}


def open_page(tab: Tab, site: Site) -> None:
    frame = site.cross_site(site.serve(f"<input style='{BOX}; left: 10px; top: 10px'>"))
    tab.open(f"""<button style="{BOX}; left: 110px; top: 110px">Go</button>
        <iframe src={frame}
        style="position: fixed; border: 0; left: 200px; top: 100px; width: 99px"></iframe>
        <div style="{BOX}; left: 310px; top: 110px; overflow: auto">
        <p style="height: 500px">Long</div>
        <input type=checkbox id=c style="{BOX}; margin: 0; left: 410px; top: 110px">
        <script>c.focus(); let changes = 0; new MutationObserver(() => changes++)
          .observe(document, {{ subtree: true, childList: true, attributes: true }})</script>""")
    tab.js("changes = 0")


def drawn(picture: Image.Image, scale: int = 1) -> set[str]:
    def near(x: int, y: int) -> list[tuple[int, int]]:
        return [(x * scale + across, y * scale + down) for across in (0, 1) for down in range(6)]

    return {
        name
        for name, (ink, at) in SPOTS.items()
        if any(shows(picture, ink, it) for it in near(*at))
    }


@pytest.mark.parametrize("overlay", SPOTS)
def test_each_overlay_is_drawn_alone_and_unseen(stepped: Tab, site: Site, overlay: str) -> None:
    open_page(stepped, site)
    assert drawn(picture_in(stepped.call("screenshot", markup=[overlay], format="png"))) == {
        overlay
    }
    assert drawn(picture_in(stepped.call("screenshot", format="png"))) == set()
    assert stepped.js("changes") == 0


def test_disabling_one_turns_on_the_rest_at_any_density(open_tab: OpenTab, site: Site) -> None:
    tab = open_tab(device_scale_factor=2)
    open_page(tab, site)
    picture = shoot(tab, disable_markup=["grid"])
    assert drawn(picture, 2) >= set(SPOTS) - {"grid", "handles"}
    assert shows(picture, WHITE, (1800, 900))


@pytest.mark.parametrize("kind", ["jpeg", "webp"])
def test_an_action_can_ask_for_markup(stepped: Tab, site: Site, kind: str) -> None:
    open_page(stepped, site)

    def after_hover(**style: Json) -> Image.Image:
        hover = {"type": "mouse_hover", "x": 700, "y": 700}
        result = stepped.call("action", actions=[hover], screenshot={"format": kind, **style})
        assert result["screenshot"]["format"] == kind
        return picture_in(result).crop((700, 300, 1000, 600))

    assert ImageChops.difference(after_hover(), after_hover(markup=["grid"])).getbbox()


def test_a_links_handle_works_as_it_is_drawn(tab: Tab) -> None:
    tab.open("<a href=#there>There</a>")
    assert tab.call("click", selector=tab.handle("There").upper())["url"].endswith("#there")

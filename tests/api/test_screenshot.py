"""screenshot: the size and the pixels of each mode."""

import pytest
from PIL import Image

from harness import Json, OpenTab, Tab
from harness.pictures import BLUE, GREEN, RED, shoot

PAGE = """<body style="margin: 0">
<div id="red" style="height: 1000px; background: #f00"></div>
<div style="height: 1000px; background: #00f; display: flow-root">
  <div id="green" style="width: 120px; height: 80px; margin: 800px 40px 0; background: #0f0"></div>
</div>
<p id="hidden" hidden>"""


def colours(picture: Image.Image) -> set[object]:
    return {colour for _, colour in picture.getcolors() or []}


@pytest.mark.parametrize("mode", [None, "viewport"])
def test_the_viewport(tab: Tab, mode: str | None) -> None:
    tab.open(PAGE)

    picture = shoot(tab, mode=mode)

    assert (picture.size, colours(picture)) == ((1280, 720), {RED})


@pytest.mark.parametrize(("scale", "size"), [(100, (1280, 720)), (50, (640, 360))])
def test_the_viewport_follows_scrolling(tab: Tab, scale: int, size: tuple[int, int]) -> None:
    tab.open(PAGE)
    tab.js("scrollTo(0, 1000)")

    picture = shoot(tab, scale=scale)

    assert (picture.size, colours(picture)) == (size, {BLUE})


def test_the_full_page_leaves_the_viewport_as_it_was(tab: Tab) -> None:
    tab.open(PAGE)
    tab.js("scrollTo(0, 500)")

    picture = shoot(tab, mode="fullpage")

    assert picture.size == (1280, 2000)
    points = [(0, 0), (0, 999), (0, 1000), (40, 1800), (1279, 1999)]
    assert [picture.getpixel(point) for point in points] == [RED, RED, BLUE, GREEN, BLUE]
    assert tab.js("[innerWidth, innerHeight, scrollY]") == [1280, 720, 500]


@pytest.mark.parametrize("mode", [None, "element"])
def test_an_element_off_screen(tab: Tab, mode: str | None) -> None:
    tab.open(PAGE)

    picture = shoot(tab, mode=mode, selector="#green")

    assert (picture.size, colours(picture)) == ((120, 80), {GREEN})


def test_an_element_taller_than_the_viewport(tab: Tab) -> None:
    tab.open(PAGE)

    picture = shoot(tab, selector="#red")

    assert (picture.size, colours(picture)) == ((1280, 1000), {RED})


@pytest.mark.parametrize(
    ("params", "size"),
    [
        ({"scale": 25, "mode": "fullpage"}, (320, 500)),
        ({"scale": 200, "selector": "#green"}, (240, 160)),
        ({"device_scale_factor": "0.5"}, (640, 360)),
    ],
    ids=str,
)
def test_scaling(tab: Tab, params: dict[str, Json], size: tuple[int, int]) -> None:
    tab.open(PAGE)

    assert shoot(tab, **params).size == size


def test_the_contexts_size_and_density(open_tab: OpenTab) -> None:
    tab = open_tab(screen_size="400x300", device_scale_factor=2)
    tab.open(PAGE)

    assert shoot(tab).size == (800, 600)
    assert shoot(tab, device_scale_factor=1).size == (400, 300)


def test_an_element_must_be_named_present_and_visible(tab: Tab) -> None:
    tab.open(PAGE)

    assert "selector" in tab.refuses("screenshot", mode="element")
    assert tab.fails("screenshot", selector="#missing")["status"] == "element_not_found"
    assert tab.fails("screenshot", selector="#hidden")["status"] == "element_not_visible"


def test_a_huge_page_is_refused_until_it_is_scaled_down(tab: Tab) -> None:
    tab.open("<body style='margin: 0; height: 40000px'>")

    assert "scale" in tab.refuses("screenshot", mode="fullpage")
    assert shoot(tab, mode="fullpage", scale=5).size == (64, 2000)

"""The SDK's `Extractor` and `FlowExecutor`."""

import json
from pathlib import Path

from owl_browser import OwlBrowser
from owl_browser.extraction import Extractor
from owl_browser.flow import FlowExecutor
from owl_browser.types import FlowResult

from harness import Json, Site, Tab


def cards(*names: str) -> str:
    card = (
        "<div class=card><h2>{0}</h2><a href=/{0}>More on {0}</a><img src=/{0}.png alt={0}>"
        "<span class=price>$4.50</span></div>"
    )
    return f"<main class=shelf>{''.join(map(card.format, names))}</main>"


async def test_the_extractor_reads_a_page(sdk: OwlBrowser, tab: Tab, site: Site) -> None:
    names = ["Barn", "Snowy", "Tawny", "Eagle"]
    page = f"""<!doctype html><title>Owls</title><meta property=og:title content=Shop>
        <link rel=canonical href=/owls><script type=application/ld+json>{{"@type":"Store"}}</script>
        <h1>For sale</h1>{cards(*names)}<dl><dt>Open<dd>Nights</dl>
        <table><tr><th>Name<th>Span<tr><td>Barn<td>95</table>"""
    extractor = Extractor(sdk, tab.id)

    await extractor.goto(site.serve(page))

    assert await extractor.select(".card", {"name": "h2", "to": "a@href"}) == [
        {"name": name, "to": f"/{name}"} for name in names
    ]
    assert await extractor.table() == [{"Name": "Barn", "Span": "95"}]
    assert await extractor.definition_list() == {"Open": "Nights"}
    meta = await extractor.meta()
    assert (meta["title"], meta["canonical"], [*meta["og"].values()]) == ("Owls", "/owls", ["Shop"])
    assert await extractor.json_ld() == [{"@type": "Store"}]
    best = (await extractor.detect())[0]
    assert (best["item_count"], "card" in best["item_selector"]) == (4, True)
    assert {"/Barn", "/Barn.png"} <= set(best["sample"][0].values())
    assert "# For sale" in await extractor.markdown()
    assert await extractor.text("h1", r"(?<=For )\w+") == "sale"
    assert "Store" in json.dumps(await extractor.site_data())


async def test_the_extractor_cleans_and_pages(sdk: OwlBrowser, tab: Tab, site: Site) -> None:
    banner = "<div id=cookie-banner class=cookie-banner style='position:fixed;inset:0'>Yes?</div>"
    second = site.serve(cards("Tawny"))
    first = tab.open(f"{cards('Barn', 'Snowy')}<a id=next href={second}>Next</a>{banner}")["url"]
    extractor = Extractor(sdk, tab.id)

    assert (await extractor.clean())["removed_count"] == 1
    scraped = await extractor.scrape(
        ".card",
        {
            "fields": {"name": "h2"},
            "pagination": {"type": "click-next", "next_selector": "#next", "wait_after": 0},
            "page_delay": 0,
        },
    )

    assert [it["name"] for it in scraped["items"]] == ["Barn", "Snowy", "Tawny"]
    assert scraped["page_urls"] == [first, second]


async def run(sdk: OwlBrowser, tab: Tab, folder: Path, *steps: Json) -> FlowResult:
    file = folder / "flow.json"
    file.write_text(json.dumps({"name": "Flow", "steps": steps}))
    return await FlowExecutor(sdk, tab.id).execute(FlowExecutor.load_flow(file))


async def test_a_flow_logs_in(sdk: OwlBrowser, tab: Tab, login: str, tmp_path: Path) -> None:
    steps = [
        {"type": "browser_navigate", "url": login},
        {"type": "browser_wait_for_selector", "selector": "form"},
        {"type": "browser_type", "selector": "email input", "text": "ada@example.com"},
        {"type": "browser_type", "selector": "password", "text": "hoot"},
        {"type": "browser_click", "selector": "Sign In"},
        {"type": "browser_wait_for_url", "url_pattern": "**/dashboard**"},
        {"type": "browser_wait", "ms": 1},
        {"type": "browser_get_page_info", "expected": {"field": "title", "equals": "Dashboard"}},
    ]

    result = await run(sdk, tab, tmp_path, *steps)

    assert (result.error, len(result.steps)) == (None, len(steps))
    assert tab.site.requests_to("/dashboard")[0].body == b"email=ada%40example.com&password=hoot"


async def test_a_flow_branches_loops_and_fails(sdk: OwlBrowser, tab: Tab, tmp_path: Path) -> None:
    tab.open("<li>Barn<li>Snowy</li><input id=it>")

    def typing(text: str) -> list[Json]:
        return [{"type": "browser_type", "selector": "#it", "text": text}]

    steps = [
        {"type": "browser_extract_text", "selector": "li", "capture": "owls"},
        {"type": "for_each", "source": "${vars.owls}", "body": typing("${vars.item} ")},
        {"type": "browser_is_visible", "selector": "#absent"},
        {"type": "condition", "condition": {}, "onTrue": typing("yes"), "onFalse": typing("no")},
        {"type": "browser_count_elements", "selector": "li", "expected": {"greaterThan": 1}},
        {"type": "browser_extract_text", "selector": "#absent"},
        *typing("too far"),
    ]

    result = await run(sdk, tab, tmp_path, *steps)

    assert (result.error_code, "#absent" in str(result.error)) == ("TOOL_ERROR", True)
    assert tab.js("it.value") == "Barn Snowy no"

"""The SDK's Playwright-style layer. It hides many errors, so each test checks an effect."""

import asyncio
import io
from collections.abc import AsyncIterator, Awaitable, Callable
from pathlib import Path

import pytest
from owl_browser import OwlBrowser, ToolExecutionError
from owl_browser.playwright import Browser, BrowserContext, Dialog, Page, chromium, devices
from PIL import Image

from harness import Json, Server, Site
from harness.poll import PATIENCE

type Show = Callable[[str], Awaitable[Page]]


@pytest.fixture
async def browser(sdk: OwlBrowser) -> AsyncIterator[Browser]:
    async with Browser(sdk) as browser:
        yield browser


@pytest.fixture
async def context(browser: Browser) -> BrowserContext:
    return await browser.new_context()


@pytest.fixture
async def show(context: BrowserContext, site: Site) -> AsyncIterator[Show]:
    page = await context.new_page()

    async def show(html: str) -> Page:
        await page.goto(site.serve(f"<!doctype html>{html}"))
        return page

    yield show
    await page.close()


async def fetch(page: Page, url: str) -> Json:
    read = "async it => [it.status, await it.text()]"
    return await page.evaluate(f"fetch({url!r}).then({read}, () => 'failed')")


async def test_a_login(server: Server, site: Site, login: str) -> None:
    async with await chromium.connect(f"{server.url}/ws", token=server.token) as browser:
        page = await browser.new_page()
        await page.goto(login)
        await page.get_by_label("Email").fill("ada@example.com")
        await page.fill("label=Password", "hoot")
        await page.get_by_text("Sign in").click()

        assert (page.url, await page.title()) == (f"{site.origin}/dashboard", "Dashboard")
        await page.wait_for_url("**/dashboard")
    assert site.requests_to("/dashboard")[0].body == b"email=ada%40example.com&password=hoot"


async def test_responses_and_history(context: BrowserContext, site: Site) -> None:
    gone, here = site.serve("Gone", status=410), site.serve("Here")
    page = await context.new_page()

    replies = [await page.goto(gone), await page.reload(), await page.goto(site.redirect(here))]
    replies += [await page.go_back(), await page.go_forward(wait_until="load")]

    assert [it and (it.url, it.status) for it in replies] == [
        *((gone, 410), (gone, 410), (here, 200), (gone, 410), (here, 200))
    ]
    assert replies[0]
    assert (replies[0].status_text, replies[0].ok) == ("Gone", False)


async def test_forms(show: Show, server: Server) -> None:
    page = await show(
        """<form id=f><input name=a id=a value=old placeholder=Name><input name=b data-testid=b>
        <input type=checkbox name=c id=c><input type=checkbox name=d id=d checked>
        <select name=e id=e><option>x<option value=y>Why</select>
        <select name=g id=g multiple><option>1<option>2<option>3</select></form>
        <input type=file id=upload>"""
    )
    server.request("PUT", "/files/facade.txt", b"Hoot")

    await page.get_by_placeholder("Name").fill("new")
    await page.type("id=a", "er")
    await page.get_by_test_id("b").type("bee")
    for _ in range(2):
        await page.check("#c")
        await page.locator("#d").uncheck()
    await page.select_option("#e", label="Why")
    await page.locator("#g").select_option(["1", "3"])
    await page.set_input_files("#upload", "facade.txt")

    assert await page.locator("#a").input_value() == "newer"
    assert await page.evaluate("async () => upload.files[0].text()") == "Hoot"
    sent = await page.evaluate("new URLSearchParams(new FormData(f)).toString()")
    assert sent == "a=newer&b=bee&c=on&e=y&g=1&g=3"


async def test_locators_read_elements_and_their_state(show: Show) -> None:
    page = await show(
        """<ul><li>Barn <b>owl</b><li title=Second>Snowy owl<li>Wren</ul>
        <input id=on><input id=off disabled><p id=hid hidden>Hid</p>
        <div role=tab aria-label=Box style="position:fixed;left:5px;top:300px;width:70px;
        height:80px" data-kind=box>Boxed</div>"""
    )
    items, box = page.locator("li"), page.get_by_role("tab", name="Box")

    assert [await page.locator(it).count() for it in ("li", "xpath=//b", "table")] == [3, 1, 0]
    assert await items.nth(1).inner_text() == await page.get_by_title("Second").text_content()
    assert await items.last.text_content() == "Wren"
    assert await items.filter(has_text="Snowy").text_content() == "Snowy owl"
    assert await items.filter(has_not_text="owl").text_content() == "Wren"
    assert await items.filter(has=page.locator("b")).inner_html() == "Barn <b>owl</b>"
    assert await page.inner_text("text=Wren") == "Wren"
    assert [await box.get_attribute(it) for it in ("data-kind", "lang")] == ["box", None]
    assert await box.bounding_box() == {"x": 5, "y": 300, "width": 70, "height": 80}
    assert Image.open(io.BytesIO(await box.screenshot())).size == (70, 80)
    assert {
        name: (await it.is_visible(), await it.is_enabled(), await it.is_editable())
        for name in ("#on", "#off", "#hid", "#absent")
        for it in [page.locator(name)]
    } == {
        "#on": (True, True, True),
        "#off": (True, False, False),
        "#hid": (False, True, False),
        "#absent": (False, False, False),
    }
    with pytest.raises(ToolExecutionError, match="#absent"):
        await page.inner_html("#absent")


async def test_the_keyboard_and_the_clipboard(show: Show) -> None:
    page = await show("<input id=a><input id=b>")

    await page.focus("#a")
    await page.keyboard.type("owxl")
    await page.keyboard.press("ArrowLeft")
    await page.press("#a", "Backspace")
    await page.keyboard.down("Control")
    await page.keyboard.press("a")
    await page.keyboard.up("Control")
    await page.keyboard.press("Control+c")
    assert await page.clipboard_read() == "owl"

    await page.clipboard_write("hoot")
    await page.keyboard.press("Tab")
    await page.keyboard.press("Control+v")
    await page.locator("#a").select_text()
    await page.keyboard.insert_text("wren")
    assert await page.evaluate("[a.value, b.value]") == ["wren", "hoot"]


async def test_the_mouse(show: Show) -> None:
    page = await show(
        """<body style="margin:0;height:3000px"><div id=pad style="height:200px">Pad</div>
        <p id=card draggable=true>Card<p id=bin ondragover="return false">Bin
        <script>seen = []; onmousemove = e => at = [e.x, e.y]
        for (const type of ['dblclick', 'contextmenu', 'drop', 'hoot'])
          addEventListener(type, e => seen.push(type + ' ' + e.target.id))
        onclick = e => clicked = [e.x, e.y]</script>"""
    )

    await page.mouse.click(30, 40)
    await page.mouse.move(50.0, 60.0, steps=2)
    assert await page.evaluate("[clicked, at]") == [[30, 40], [50, 60]]
    await page.mouse.dblclick(30, 40)
    await page.click("#card", button="right")
    await page.drag_and_drop("#card", "#bin")
    await page.locator("#pad").dispatch_event("hoot")
    await page.hover("#card")
    assert await page.evaluate("seen") == [
        *("dblclick pad", "contextmenu card", "drop bin", "hoot pad")
    ]
    assert await page.evaluate("card.matches(':hover')")
    await page.mouse.wheel(0, 500)
    assert await page.evaluate("scrollY") == 500
    await page.scroll_to_bottom()
    assert await page.evaluate("scrollY") == 3000 - 720
    await page.scroll_to_top()
    assert await page.evaluate("scrollY") == 0


async def test_scripts_and_waits(show: Show) -> None:
    page = await show("<p>Early")

    assert repr(await page.evaluate("(n) => [n + 1, '3', undefined]", 2)) == "[3, '3', None]"
    assert await page.evaluate("const a = 6; a * 7") == 42
    assert await page.evaluate("missing.field") is None
    await page.set_content("<script>setTimeout(() => document.body.id = 'late', 50)</script>Set")
    await page.locator("#late").wait_for()
    await page.wait_for_function("() => document.body.innerText === 'Set'")
    for state in ("domcontentloaded", "load", "networkidle"):
        await page.wait_for_load_state(state)
    with pytest.raises(ToolExecutionError):
        await page.wait_for_selector("#never", timeout=20)
    with pytest.raises(ToolExecutionError):
        await page.wait_for_function("false", timeout=20)


async def test_frames(show: Show, site: Site) -> None:
    inner = site.serve("<input id=a><button onclick='this.innerText = a.value'>Pay</button>")
    page = await show(f"<p>Outer</p><iframe name=till src={site.cross_site(inner)}></iframe>")
    till = page.frame_locator("iframe")

    await till.locator("#a").fill("first")
    await till.locator("button").click()
    assert await till.locator("button").text_content() == "first"
    assert not await till.locator("p").is_visible()

    main, frame = await page.frames_async()
    await frame.fill("#a", "second")
    await frame.click("button")
    assert (frame.name, await frame.evaluate("location.hostname")) == ("till", "localhost")
    assert ">second<" in await frame.content()
    assert await main.evaluate("location.hostname") == "127.0.0.1"
    assert await page.text_content("p") == "Outer"


async def test_routes(show: Show, context: BrowserContext, site: Site) -> None:
    page = await show("<p>Hoot")
    real, other = site.serve("real", path="/api/data"), site.serve("other")

    await page.route("**/api/*", lambda route: route.fulfill(status=201, body="mock"))
    assert await fetch(page, real) == [201, "mock"]
    await page.unroute("**/api/*")
    await context.route(real, lambda route: route.abort())
    assert await fetch(page, real) == "failed"
    await page.route(real, lambda route: route.continue_(url=other))
    assert await fetch(page, real) == [200, "other"]
    await context.unroute(real)
    await context.set_offline(True)
    assert await fetch(page, real) == "failed"
    assert site.requests_to(real) == []
    await context.set_offline(False)
    assert await fetch(page, real) == [200, "real"]


async def test_network_and_console_events(show: Show, site: Site) -> None:
    url = site.serve(status=418)
    page = await show(f"<script>console.error('Oh', 1); fetch('{url}', {{method:'PUT'}})</script>")
    messages: asyncio.Queue[Json] = asyncio.Queue()

    page.on("console", messages.put)

    first = await asyncio.wait_for(messages.get(), PATIENCE)
    assert (first.type, first.text) == ("error", "Oh 1")
    assert (await page.wait_for_response(url)).status == 418
    assert await page.wait_for_request(url) == {"url": url, "method": "PUT"}


async def test_a_dialog_handler_answers_a_prompt(sdk: OwlBrowser, show: Show) -> None:
    page = await show("<button onclick=\"answer = prompt('Who?', 'Ada')\">Ask</button>")
    # The handler's poller asks for this too, but tells nobody when it has.
    wait = {"dialog_type": "prompt", "action": "wait"}
    await sdk.execute("browser_set_dialog_action", context_id=page._context_id, **wait)
    answered = asyncio.Event()

    async def answer(dialog: Dialog) -> None:
        await dialog.accept(f"{dialog.type} {dialog.message} {dialog.default_value}")
        answered.set()

    page.on("dialog", answer)
    await page.click("button")

    await asyncio.wait_for(answered.wait(), PATIENCE)
    assert await page.evaluate("answer") == "prompt Who? Ada"


async def after_its_first_look[T](
    sdk: OwlBrowser, tool: str, waiting: Awaitable[T], act: Callable[[], Awaitable[object]]
) -> T:
    """The facade waits for what a later listing adds, so the action must follow the first."""
    looked, execute = asyncio.Event(), sdk.execute

    async def watch(_: OwlBrowser, name: str, /, **params: Json) -> Json:
        result = await execute(name, **params)
        if name == tool:
            looked.set()
        return result

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(OwlBrowser, "execute", watch)
        task = asyncio.ensure_future(waiting)
        await asyncio.wait_for(looked.wait(), PATIENCE)
    await act()
    return await task


async def test_a_download(sdk: OwlBrowser, show: Show, site: Site, tmp_path: Path) -> None:
    url = site.attachment("a,b", "owls.csv")
    page = await show(f"<a href={url}>Export</a>")

    download = await after_its_first_look(
        sdk, "browser_get_downloads", page.wait_for_event("download"), lambda: page.click("a")
    )
    await sdk.execute("browser_wait_for_download", download_id=download._download_id)
    await download.save_as(tmp_path / "copy")

    assert (download.url, await download.failure()) == (url, None)
    assert download.suggested_filename.startswith("owls")
    assert (tmp_path / "copy").read_text() == "a,b"


async def test_popups_and_further_pages(
    sdk: OwlBrowser, show: Show, context: BrowserContext, site: Site
) -> None:
    url = site.serve("<title>Popup</title>")
    page = await show(f"<title>First</title><a target=_blank href={url}>Open</a>")

    popup = await after_its_first_look(
        sdk, "browser_get_tabs", context.expect_page(), lambda: page.click("a")
    )
    third = await context.new_page()
    await third.set_content("<title>Third</title>")
    await popup.bring_to_front()
    assert await popup.title() == "Popup"
    await popup.close()
    await third.bring_to_front()
    assert await third.title() == "Third"
    await third.close()
    assert await page.title() == "First"


async def test_cookies_travel_in_a_storage_state(
    browser: Browser, context: BrowserContext, site: Site, tmp_path: Path
) -> None:
    url = site.serve("Hoot", headers={"Set-Cookie": "sid=1; HttpOnly; SameSite=Strict"})
    await (await context.new_page()).goto(url)
    await context.add_cookies([{"name": "b", "value": "2", "domain": "127.0.0.1", "path": "/"}])

    state: Json = await context.storage_state(path=tmp_path / "state.json")
    restored = await browser.new_context(storage_state=str(tmp_path / "state.json"))
    await context.clear_cookies()

    assert {"cookies", "fingerprint"} <= set(state["_owlProfile"])
    assert sorted(await restored.cookies(), key=str) == sorted(state["cookies"], key=str)
    assert await context.cookies() == []
    await (await restored.new_page()).goto(url)
    assert set(site.requests_to(url)[-1].headers["Cookie"].split("; ")) == {"sid=1", "b=2"}


async def test_context_options(browser: Browser, site: Site) -> None:
    phone: Json = devices["Pixel 7"]
    place = {"latitude": 59.9, "longitude": 10.7}
    page = await browser.new_page(
        **phone, locale="nb-NO", timezone_id="Europe/Oslo", color_scheme="dark", geolocation=place
    )
    await page.goto(site.serve("<meta name=viewport content='width=device-width'>Hoot"))

    assert await page.evaluate(
        """[innerWidth, devicePixelRatio, navigator.userAgent, navigator.language,
        Intl.DateTimeFormat().resolvedOptions().timeZone,
        matchMedia('(prefers-color-scheme: dark)').matches]"""
    ) == [412, 2.625, phone["user_agent"], "nb-NO", "Europe/Oslo", True]
    locate = "new Promise(r => navigator.geolocation.getCurrentPosition(p => r(p.coords.latitude)))"
    assert await page.evaluate(locate) == 59.9


async def test_screenshots_follow_the_viewport(show: Show) -> None:
    page = await show("<body style='margin:0;height:900px'>Hoot")

    await page.set_viewport_size({"width": 400, "height": 300})

    shots = [await page.screenshot(), await page.screenshot(full_page=True)]
    pictures = [Image.open(io.BytesIO(it)) for it in shots]
    assert [(it.format, it.size) for it in pictures] == [("PNG", (400, 300)), ("PNG", (400, 900))]


async def test_extraction_from_the_page(show: Show) -> None:
    page = await show(
        """<title>Owls</title><meta name=description content=Birds>
        <script type=application/ld+json>{"@type": "Bird"}</script>
        <table><tr><th>Name<th>Span<tr><td>Barn<td>95</table><p class=owl><a href=/barn>Barn</a>"""
    )

    assert await page.extract_structured_data() == [{"@type": "Bird"}]
    assert (await page.extract_meta())["description"] == "Birds"
    assert await page.extract_table() == [{"Name": "Barn", "Span": "95"}]
    assert await page.query_all(".owl", {"to": "a@href"}) == [{"to": "/barn"}]


async def test_closing_a_context_frees_it(context: BrowserContext, server: Server) -> None:
    assert context._context_id in str(server.call("list_contexts"))

    await context.close()

    assert context._context_id not in str(server.call("list_contexts"))

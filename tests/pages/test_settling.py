"""An action returns once what it caused is done, and says what that was."""

import pytest

from harness import Gate, Site, Tab

PAGE = """<button id=go>Quote</button><p id=out>No price</p>
    <script>const show = (text) => out.textContent = text;
    const price = async () => (await fetch('/price')).text();
    const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));</script>"""
CAUSES = {
    "timer": "setTimeout(show, 300, '19 crowns')",
    "fetch": "show(await price())",
    "xhr": """const request = new XMLHttpRequest(); request.open('GET', '/price');
        request.onload = () => show(request.responseText); request.send()""",
    "chain": "await pause(80); await price(); await pause(80); show(await price())",
    "script": """document.head.append(
        Object.assign(document.createElement('script'), { src: '/late.js' }))""",
    "import": "await import('/late.js')",
    "frames": "requestAnimationFrame(() => requestAnimationFrame(() => show('19 crowns')))",
    "message": """const { port1, port2 } = new MessageChannel();
        port1.onmessage = async () => show(await price()); port2.postMessage(0)""",
    "task": "scheduler.postTask(async () => show(await price()))",
    "own message": "onmessage = () => setTimeout(show, 100, '19 crowns'); postMessage(0)",
    "transition": """out.ontransitionend = () => show('19 crowns');
        out.style.cssText = 'transition: margin-left 0.25s; margin-left: 99px'""",
}


@pytest.fixture(autouse=True)
def prices(site: Site) -> None:
    site.serve("19 crowns", path="/price", delay=0.15)
    site.serve("show('19 crowns')", path="/late.js", content_type="text/javascript", delay=0.15)


def open_with(tab: Tab, handler: str) -> None:
    tab.open(f"{PAGE}<script>go.onclick = async () => {{ {handler} }}</script>")


@pytest.mark.parametrize("cause", CAUSES)
def test_a_click_waits_for_what_it_set_off(tab: Tab, cause: str) -> None:
    open_with(tab, CAUSES[cause])
    result = tab.call("click", selector="#go")
    assert tab.js("out.textContent") == "19 crowns"
    assert (result["effect"], result["settled"]) == ("dom-changed", True)


def test_typing_waits_out_a_debounce(tab: Tab) -> None:
    tab.open(f"""{PAGE}<input id=q><script>let timer; q.oninput = () => {{ clearTimeout(timer);
        timer = setTimeout(async () => show(q.value + ': ' + await price()), 300) }}</script>""")
    result = tab.call("type", selector="#q", text="wool", observe=True)
    assert "wool: 19 crowns" in result["observation"]["render"]


def test_older_work_is_neither_awaited_nor_counted(tab: Tab, site: Site) -> None:
    tab.open(f"""{PAGE}<p id=clock></p><button id=idle>Idle</button><script>
        setInterval(() => clock.textContent = performance.now(), 30);
        go.onclick = async () => show(await price())</script>""")
    tab.js(f"fetch('{site.hang()}'); (async () => {{ for (;;) await price() }})(); 0")
    result = tab.call("click", selector="#go")
    assert (result["settled"], tab.js("out.textContent")) == (True, "19 crowns")
    result = tab.call("click", selector="#idle")
    assert (result["settled"], result["effect"]) == (True, "no-effect")


HOPS = {
    "channel": """const { port1, port2 } = new MessageChannel();
        const soon = (work) => { port1.onmessage = work; port2.postMessage(0) }""",
    "window": "const soon = (work) => { onmessage = work; postMessage(0) }",
    "task": "const soon = (work) => scheduler.postTask(work)",
}
TICKS = "const tick = () => { show(performance.now()); setTimeout(() => soon(tick), 20) }; tick()"


@pytest.mark.parametrize("hop", HOPS)
def test_an_endless_loop_through_messages_holds_nothing_up(tab: Tab, hop: str) -> None:
    open_with(tab, f"{HOPS[hop]}; {TICKS}")
    assert tab.call("click", selector="#go")["settled"] is True


@pytest.mark.parametrize("hop", ["channel", "task"])
def test_an_older_loop_through_messages_is_not_the_clicks_doing(tab: Tab, hop: str) -> None:
    tab.open(f"{PAGE}<script>{HOPS[hop]}; {TICKS}</script>")
    # A message that is under way just as the click lands may be carrying the click's work.
    assert "no-effect" in [tab.call("click", selector="#go")["effect"] for _ in range(5)]


def test_a_scheduler_that_older_work_woke_also_does_the_clicks(tab: Tab) -> None:
    tab.open(f"""{PAGE}<script>const {{ port1, port2 }} = new MessageChannel(), due = [];
        port1.onmessage = () => {{ due.splice(0).forEach((work) => work()); port2.postMessage(0) }};
        port2.postMessage(0);
        go.onclick = () => due.push(async () => show(await price()))</script>""")
    tab.call("click", selector="#go")
    assert tab.js("out.textContent") == "19 crowns"


def test_a_clock_that_the_click_starts_does_not_hold_it(tab: Tab) -> None:
    open_with(tab, "setInterval(() => show(performance.now()), 40); setTimeout(show, 60000)")
    assert tab.call("click", selector="#go")["settled"] is True


def test_work_past_the_cap_is_reported_as_unsettled(tab: Tab, site: Site) -> None:
    gate = Gate()
    open_with(tab, f"show(await (await fetch('{site.serve('At last', gate=gate)}')).text())")
    assert tab.call("click", selector="#go")["settled"] is False
    gate.open()
    tab.call("wait_for_text", text="At last")


@pytest.mark.parametrize(
    "handler", ["location = '/next'", "await price(); await pause(50); location = '/next'"]
)
def test_a_slow_navigation_is_awaited(tab: Tab, site: Site, handler: str) -> None:
    url = site.serve("<h1>Your quote</h1>", path="/next", delay=0.3)
    open_with(tab, handler)
    result = tab.call("click", selector="#go", observe=True)
    assert (result["effect"], result["url"], result["settled"]) == ("navigated", url, True)
    assert "# Your quote" in result["observation"]["render"]


def test_a_client_side_route_shows_its_content(tab: Tab, site: Site) -> None:
    open_with(tab, "history.pushState(0, '', '/quotes'); show('Loading'); show(await price())")
    result = tab.call("click", selector="#go", observe=True)
    assert (result["effect"], result["url"]) == ("navigated", f"{site.origin}/quotes")
    assert result["observation"]["render"].endswith("19 crowns")


@pytest.mark.parametrize(
    ("html", "effect"),
    [
        ("<button id=it>Nothing</button>", "no-effect"),
        ("<a id=it href=/empty>No content</a>", "no-effect"),
        ("<input id=it type=checkbox>", "dom-changed"),
        ("<details><summary id=it>Terms</summary>Few</details>", "dom-changed"),
        ("<button id=it popovertarget=p>Tip</button><p id=p popover>Haggle</p>", "dom-changed"),
        ("<a id=it href=#end>End</a><p id=end style='margin-top: 3000px'>Bye</p>", "scrolled"),
        ("<a id=it href=/price>Price</a>", "navigated"),
    ],
)
def test_effects(tab: Tab, site: Site, html: str, effect: str) -> None:
    site.serve(path="/empty", status=204)
    tab.open(html)
    result = tab.call("click", selector="#it")
    assert (result["effect"], result["settled"]) == (effect, True)


def test_a_live_region_is_quoted(tab: Tab) -> None:
    open_with(tab, "out.role = 'status'; await pause(20); show('Quote sent')")
    assert tab.call("click", selector="#go")["messages"] == ["Quote sent"]


@pytest.mark.parametrize("role", ["alert", "none"])
def test_a_passing_message_is_reported(tab: Tab, role: str) -> None:
    tab.open(f"""<button onclick="toast.innerText = 'Card declined';
        setTimeout(() => toast.innerText = '', 900)">Pay</button><div id=toast role={role}>""")
    assert tab.call("click", selector="button")["messages"] == ["Card declined"]


@pytest.mark.parametrize(
    "handler",
    [
        "for (let n = 0; n < 2; n++) { await price(); await pause(200) } show(await price())",
        """const source = new EventSource('/events');
    source.onmessage = (event) => { show(event.data); source.close() }""",
    ],
    ids=["polling", "event stream"],
)
def test_a_click_waits_for_a_late_answer(tab: Tab, site: Site, handler: str) -> None:
    site.serve("data: 19 crowns\n\n", path="/events", content_type="text/event-stream", delay=0.15)
    open_with(tab, handler)
    tab.call("click", selector="#go")
    assert tab.js("out.textContent") == "19 crowns"


@pytest.mark.parametrize(
    "handler",
    ["clearTimeout(String(setTimeout(() => {}, 900)))", "new ReadableStream().getReader().read()"],
    ids=["timer cleared by a string", "idle stream"],
)
def test_work_that_never_ends_is_not_waited_for(tab: Tab, handler: str) -> None:
    open_with(tab, f"show('Ok'); {handler}")
    assert tab.call("click", selector="#go")["settled"] is True


def test_a_scripted_animation_of_seventy_frames_is_waited_for(tab: Tab) -> None:
    tab.open("""<button onclick="let frames = 0; (function draw() {
        ++frames < 70 ? requestAnimationFrame(draw) : p.append('Arrived') })()">Go</button>
        <p id=p>""")
    assert "Arrived" in tab.call("click", selector="button", observe=True)["observation"]["render"]


TICKER = """<button id=go>Menu</button><p id=menu>Soup<p id=logo>Inn
    <script>let tweens = [], ticks = 0, left = 0;
    (function tick() {
        logo.style.marginLeft = `${++ticks % 99}px`;
        tweens = tweens.filter((tween) => tween());
        requestAnimationFrame(tick);
    })();
    go.onclick = () => tweens.push(() => (menu.style.marginLeft = `${++left}px`, left % 20));
    </script>"""


def test_an_animation_that_joins_a_running_loop_is_waited_for(tab: Tab) -> None:
    tab.open(TICKER)
    tab.js("new Promise((resolve) => setTimeout(resolve, 300))")

    for left in ["20px", "40px"]:
        result = tab.call("click", selector="#go")
        assert (result["effect"], tab.js("menu.style.marginLeft")) == ("dom-changed", left)

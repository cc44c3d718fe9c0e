"""A page as HTML, Markdown, a picture or a PDF, and what it prints to the console."""

import re
from urllib.parse import quote

import pytest

from harness import Json, Site, Tab, eventually
from harness.pictures import shoot

MARKED = """<meta name="author" content="meta-tag"><style>.style-rule {}</style>
<script type="application/ld+json">{"name": "json-ld"}</script><script>// script-text</script>
<!-- a-comment --><input type="hidden" value="hidden-input">
<a class="a-class" href="/a-href" data-x="data-attribute" onclick="/* a-handler */">link-text</a>
<img src="/a-src"><svg><path id="svg-path"/></svg>"""
AGGRESSIVE = {"a-class", "a-href", "a-src", "link-text"}
BASIC = AGGRESSIVE | {"meta-tag", "json-ld", "hidden-input", "data-attribute", "svg-path"}
ALL = BASIC | {"style-rule", "script-text", "a-comment", "a-handler"}


def markdown(tab: Tab, html: str, **params: Json) -> str:
    tab.open(html)
    text = tab.call("get_markdown", **params)
    assert isinstance(text, str)
    return text


def test_each_cleaning_level(tab: Tab) -> None:
    tab.open(MARKED)
    levels = {None: BASIC, "basic": BASIC, "aggressive": AGGRESSIVE, "minimal": ALL, "none": ALL}

    pages = {level: tab.call("get_html", clean_level=level) for level in levels}

    assert {level: {it for it in ALL if it in html} for level, html in pages.items()} == levels
    assert all(html.startswith("<!DOCTYPE html><html>") for html in pages.values())


def test_html_inside_a_selector_is_live_and_plain(tab: Tab) -> None:
    tab.open('<p id=one>old</p><p>"two"</p><script>one.innerHTML = "<b>new</b>"</script>')

    assert tab.call("get_html", selector="#one") == "<b>new</b>"
    assert tab.call("get_html", selector="p") == ["<b>new</b>", '"two"']
    assert tab.fails("get_html", selector="#missing")["status"] == "element_not_found"


def test_cleaning_runs_and_loads_nothing(tab: Tab, site: Site) -> None:
    image = site.serve()
    tab.open(f"""<img src={image}><x-made></x-made><form><input name=remove></form><script>
      var made = 0; customElements.define('x-made', class extends HTMLElement {{
        constructor() {{ super(); made++ }} }})</script>""")

    assert "<x-made>" in tab.call("get_html", clean_level="aggressive")
    assert (tab.js("made"), len(site.requests_to(image))) == (1, 1)


MARKDOWN = {
    "headings": ("<h1>A</h1><div role=heading aria-level=3>B</div>", "# A\n\n### B"),
    "emphasis": ("<p><b>a</b> <em>b</em> <code>c_d</code>", "**a** *b* `c_d`"),
    "prices": ("<p>$5 or £6, 1 &lt; 2", "$5 or £6, 1 < 2"),
    "struck out": ("<p><del>$9</del> $5", "~~$9~~ $5"),
    # In CommonMark, only a list that starts at 1 may interrupt a paragraph.
    "lists": ("<ul><li>a<ol start=3><li>b<li>c</ol><li>d</ul>", "- a\n\n  3. b\n  4. c\n- d"),
    "code": (
        "<pre><code class=language-py>if a &lt; b:\n    <span>go_on</span>(*c)</code></pre>",
        "```py\nif a < b:\n    go_on(*c)\n```",
    ),
    "bare pre": ("<pre>a\n  <b>b_c</b> <a href=/d>d</a></pre>", "```\na\n  b_c d\n```"),
    "code in line boxes": (
        "<pre><code><div>a = 1</div><div>b = 2</div></code></pre>",
        "```\na = 1\nb = 2\n```",
    ),
    "text styled as preformatted": (
        "<div style='white-space: pre-wrap'>one\ntwo</div>",
        "one\ntwo",
    ),
    "hidden text": (
        """<p>shown</p><p hidden>a</p><p style='visibility: hidden'>b <i style='visibility:
        visible'>too</i></p><noscript>c</noscript><template>d</template><script>1</script>""",
        "shown\n\n*too*",
    ),
    "closed details": ("<details><summary>Q</summary><p>A</p></details>", "Q\n\nA"),
    "layout table": ("<table role=presentation><tr><td><h1>A</h1><td><p>b</table>", "# A\n\nb"),
    "shadow roots": (
        """<div><template shadowrootmode=open><h2>Open</h2><slot name=a></slot></template>
        <p slot=a>slotted</p><p>unslotted</p></div>
        <div><template shadowrootmode=closed><p>closed</p></template></div>""",
        "## Open\n\nslotted\n\nclosed",
    ),
    "empty": ("", ""),
}


@pytest.mark.parametrize("case", MARKDOWN)
def test_markdown(tab: Tab, case: str) -> None:
    html, expected = MARKDOWN[case]

    assert re.sub(r" +\n", "\n", markdown(tab, html)) == expected


@pytest.mark.parametrize(
    ("rows", "cells"),
    [
        ("<tr><th>A<th>B<tr><td>1<td>2<tr><td>3<td>4", ["A B", "1 2", "3 4"]),
        ("<tr><td>A<td>B<tr><td>1<td>2<tr><td>3<td>4", ["A B", "1 2", "3 4"]),
        ("<thead><tr><th>A<th>B<tbody><tr><th>1<td>2<tfoot><tr><td>3<td>4", ["A B", "1 2", "3 4"]),
        ("<tr><th>A<th>B<tr><td rowspan=2>1<td>2<tr><td>4", ["A B", "1 2", "1? 4"]),
        ("<tr><th>A<th>B<th>C<tr><td colspan=2>1<td>2", ["A B C", "1 1? 2"]),
        ("<tr><th>A<th>B<tr><td>x|y<td>2", ["A B", r"x(\\\||&#124;)y 2"]),
    ],
    ids=["plain", "no header", "row headers", "rowspan", "colspan", "pipe"],
)
def test_table_cells_stay_in_their_columns(tab: Tab, rows: str, cells: list[str]) -> None:
    head, rule, *body = markdown(tab, f"<table>{rows}</table>").splitlines()

    assert set(rule) <= set("|-: ")
    for line, row in zip([head, *body], cells, strict=True):
        assert re.fullmatch(r"\| *" + row.replace(" ", r" *\| *") + r" *\|", line)


def test_markdown_has_frames_in_their_place(tab: Tab, site: Site) -> None:
    inner = site.cross_site(site.serve("<p>far</p><iframe srcdoc='<p>nested'></iframe>"))
    html = f"<p>before</p><iframe src={inner}></iframe><iframe hidden srcdoc=no></iframe><p>after"

    assert markdown(tab, html).split() == ["before", "far", "nested", "after"]


def test_links_images_and_length(tab: Tab, site: Site) -> None:
    html = "<p><a href=/a>Éa</a> <img alt=Owl src=/o.png><img src='data:image/gif,x'>"
    link, image = f"[Éa]({site.origin}/a)", f"![Owl]({site.origin}/o.png)"

    assert markdown(tab, html) == tab.call("get_markdown", max_length=-1) == f"{link} {image}"
    assert tab.call("get_markdown", include_links=False) == f"Éa {image}"
    assert tab.call("get_markdown", include_images=False) == link
    assert tab.call("get_markdown", max_length=3) == "[Éa"


def test_links_hold_plain_text_and_are_not_empty(tab: Tab, site: Site) -> None:
    card = markdown(tab, "<a href=/a><div>1</div><div>Owls</div></a>")
    heading = markdown(tab, "<h2>Diet<a href=#diet style='visibility: hidden'>¶</a></h2>")

    assert (card, heading) == (f"[1 Owls]({site.origin}/a)", "## Diet")


def test_main_content_keeps_the_article_and_its_title(tab: Tab) -> None:
    story = "<p>Barn owls hunt by ear, and fly without a sound, over fields at dusk.</p>" * 12
    html = f"""<title>Night flight</title><nav><a href=/a>Menu</a></nav>
      <article><h1>Night flight</h1>{story}<pre><code class=language-py>hoot()</code></pre>
      </article><aside class=sidebar>Advert</aside><footer>Imprint</footer>"""
    assert all(it in markdown(tab, html) for it in ("Menu", "Advert", "Imprint"))

    article = tab.call("get_markdown", main_content=True)

    assert not any(it in article for it in ("Menu", "Advert", "Imprint"))
    assert article.count("Barn owls") == 12
    assert "# Night flight" in article
    assert "```py\nhoot()" in article


def test_main_content_of_a_page_without_an_article(tab: Tab) -> None:
    assert "Sign in" in markdown(tab, "<button>Sign in</button>", main_content=True)


@pytest.mark.parametrize("tag", ["div", "blockquote"])
def test_a_very_deep_page(tab: Tab, tag: str) -> None:
    tab.open(f"""<body><script>let at = document.body;
      for (let i = 0; i < 600; i++) at = at.appendChild(document.createElement('{tag}'));
      at.append('bottom')</script>""")

    assert tab.call("get_markdown").endswith("bottom")
    assert "bottom" in tab.call("get_markdown", main_content=True)
    assert "bottom" in tab.call("get_html", clean_level="aggressive")


def test_console_levels_filters_and_clearing(tab: Tab) -> None:
    def log(**params: Json) -> list[tuple[str, str]]:
        return [(it["level"], it["message"]) for it in tab.call("get_console_log", **params)]

    tab.open("""<link rel=icon href=data:,><script>console.debug('fine');
      console.log('%s has %c%d', 'Ann', 'color: red', 3, {a: 'b'}, [1], null, undefined);
      console.warn('Careful'); console.error('broken')</script>""")
    printed = [
        ("debug", "fine"),
        ("info", 'Ann has 3 {a: "b"} [1] null undefined'),
        ("warn", "Careful"),
        ("error", "broken"),
    ]

    assert log() == printed
    assert log(level="warn") == log(filter="CAREFUL") == [printed[2]]
    assert log(limit=2) == printed[2:]
    tab.call("clear_console_log")
    assert log() == []


def test_the_console_log_only_grows_and_holds_errors(tab: Tab, site: Site) -> None:
    tab.open("<script>console.log('first'); console.clear()</script>")
    before = tab.call("get_console_log")
    inner = site.cross_site(site.serve("<script>console.log('framed')</script>"))

    tab.open(f"""<iframe src={inner}></iframe><img src=/gone.png>
      <script>Promise.reject(new Error('unkept')); throw new TypeError('thrown')</script>""")

    wanted = ["first", "framed", "404", "Error: unkept", "TypeError: thrown"]
    eventually(lambda: all(tab.call("get_console_log", filter=it) for it in wanted), "messages")
    assert tab.call("get_console_log")[: len(before)] == before
    assert [it["level"] for it in tab.call("get_console_log", filter="thrown")] == ["error"]


def test_a_console_entry_says_where_it_came_from(tab: Tab, site: Site) -> None:
    url = site.serve("""<link rel=icon href=data:,><script>
      function inner() { console.log(new Error().stack.includes('outer')) }
      function outer() { inner(); throw new Error('late') }
      outer()</script>""")
    tab.call("navigate", url=url)

    printed, thrown = tab.call("get_console_log")
    assert [printed[key] for key in ("message", "source", "line")] == ["true", url, 2]
    assert [thrown[key] for key in ("source", "line")] == [url, 3]


def test_picture_formats_and_quality(tab: Tab) -> None:
    tab.open("<p>" + "Barn owls hunt by ear. " * 200)

    assert {shoot(tab, format=it).size for it in (None, "jpeg", "webp")} == {(1280, 720)}
    rough, fine = (len(tab.call("screenshot", format="jpeg", quality=it)) for it in (10, 90))
    assert rough < fine


def test_max_size_only_shrinks(tab: Tab) -> None:
    tab.open("<body style='margin: 0; height: 40000px'>")

    assert shoot(tab, max_size=640).size == (640, 360)
    assert shoot(tab, max_size=5000).size == (1280, 720)
    assert shoot(tab, max_size=640, scale=200).size == (640, 360)
    assert shoot(tab, max_size=2000, mode="fullpage").size == (64, 2000)


def sheets(tab: Tab, **params: Json) -> list[tuple[int, int]]:
    """Prints the page, and returns each sheet's size in centimetres."""
    pdf = tab.client.get(f"/files/{quote(tab.call('pdf', **params)['file'])}").body
    assert (pdf[:5], pdf.rstrip()[-5:]) == (b"%PDF-", b"%%EOF")
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    return [(round(float(w) / 72 * 2.54), round(float(h) / 72 * 2.54)) for w, h in boxes]


def test_pdf_paper_and_pages(tab: Tab) -> None:
    tab.open("<p>One<p style='break-before: page'>Two<p style='break-before: page'>Three")

    assert sheets(tab) == [(21, 30)] * 3
    assert sheets(tab, format="Letter", landscape=True, page_ranges="2-3") == [(28, 22)] * 2
    assert "range" in tab.refuses("pdf", page_ranges="9", path="unprinted.pdf").lower()
    assert tab.client.get("/files/unprinted.pdf").status == 404


def test_a_pdf_is_tagged_for_screen_readers(tab: Tab) -> None:
    tab.open("<h1>Report</h1>")

    assert b"/StructTreeRoot" in tab.client.get(f"/files/{quote(tab.call('pdf')['file'])}").body


def test_pdf_takes_the_pages_own_size_and_a_name(tab: Tab) -> None:
    tab.open("<style>@page { size: 10cm 5cm }</style>Label")

    assert sheets(tab, path="labels/one.pdf") == [(10, 5)]
    assert tab.client.get("/files/labels/one.pdf").status == 200

"""A view holds what a person would see, and offers what a person could use."""

import pytest

from harness import Site, Tab

PROSE = f"<p>{'Enough words to make a page. ' * 30}</p>"


@pytest.mark.parametrize(
    ("html", "shown"),
    [
        pytest.param(
            "<select aria-label=City><optgroup label=Maine><option>Portland</optgroup>"
            "<optgroup label=Oregon><option>Portland</optgroup></select>",
            ["Maine", "Oregon"],
            id="option groups",
        ),
        pytest.param(
            '<style>.p:before{content:"-$"}.s:after{content:" (sold out)"}</style><p>'
            "<span class=p>20</span></p><button class=s>Large</button>",
            ["-$20", "sold out"],
            id="generated text",
        ),
        pytest.param(
            '<div style="position:relative;height:90px">'
            '<div style="position:absolute;top:60px">Third</div>'
            '<div style="position:absolute;top:0">First</div>'
            '<div style="position:absolute;top:30px">Second</div></div>',
            ["First\nSecond\nThird"],
            id="positioned rows",
        ),
        pytest.param(
            '<h1 style="color:transparent;-webkit-text-stroke:1px black">Big Sale</h1>x',
            ["Big Sale"],
            id="outlined text",
        ),
        pytest.param("<a href=#><del>$50</del> $30</a>", ["~~$50~~"], id="struck price in a link"),
        pytest.param(
            '<div style="position:fixed;inset:0;background:#eef"></div>'
            '<div style="isolation:isolate;width:600px;margin:auto"><p>Balance 42</p>'
            "<button>Pay</button></div>",
            ["Balance 42"],
            id="fixed background",
        ),
        pytest.param(
            '<main>Page</main><div style="position:fixed;inset:0;z-index:5;background:#0008">'
            '<button>Save</button></div><div role=alert style="position:fixed;top:50px;'
            'z-index:9;pointer-events:none;background:red">Save failed</div>',
            ["Save failed"],
            id="toast over a modal",
        ),
        pytest.param(
            '<div style="position:fixed;inset:0;z-index:1;background:#0008"></div>'
            '<div style="position:relative;z-index:2;pointer-events:none;height:300px"><div '
            'style="pointer-events:auto;width:200px;margin-left:250px;'
            'background:#fff">Confirm <button>Yes</button></div></div>',
            ["Yes"],
            id="modal in a shell",
        ),
        pytest.param(
            '<table><tr><th>A<th>B<th>C<tr><td>1<td style="opacity:0">x<td>3</table>',
            ["| 1 | | 3 |"],
            id="transparent cell",
        ),
        pytest.param(
            '<div role=grid><div role=row style="display:flex">'
            "<div role=columnheader>Name</div><div role=columnheader>Debit</div>"
            '<div role=columnheader>Credit</div></div><div role=row style="display:flex">'
            "<div role=gridcell aria-colindex=1>Rent</div><div role=gridcell aria-colindex=3 "
            'style="margin-left:40px">50</div></div></div>',
            ["| Rent | | 50 |"],
            id="skipped column",
        ),
        pytest.param(
            "<style>li button{opacity:0}li:hover button{opacity:1}</style><ul><li>Report "
            "<button>Delete</button></ul>",
            ["[#"],
            id="shown on hover",
        ),
        pytest.param(
            "<style>li ul{display:none}li:hover ul{display:block}</style><ul><li>Products<ul>"
            "<li><a href=#a>Shoes</a></ul></ul>",
            ["[#"],
            id="hover menu by style",
        ),
        pytest.param(
            '<span onmouseenter="o.hidden=false">Account</span><a id=o hidden href=#>Logout</a>',
            ["[#"],
            id="hover menu by script",
        ),
        pytest.param(
            '<div style="position:relative">Pick a date<input type=date aria-label=Day '
            'style="position:absolute;inset:0;opacity:0"></div>',
            ['"Day" [#'],
            id="transparent date field",
        ),
        pytest.param(
            '<div style="position:relative;width:200px;height:40px">Code _ _ _ _<input '
            'autocomplete=one-time-code style="position:absolute;inset:0;opacity:0"></div>',
            ["textbox"],
            id="transparent code field",
        ),
    ],
)
def test_what_a_view_shows(tab: Tab, html: str, shown: list[str]) -> None:
    tab.open(html)
    view = tab.view()
    assert [it for it in shown if it not in view] == [], view


@pytest.mark.parametrize(
    ("html", "shown", "absent"),
    [
        pytest.param(
            '<select aria-label=City><option>Rome<option style="display:none">Oslo</select>',
            "Rome",
            ["Oslo"],
            id="hidden option",
        ),
        pytest.param(
            '<div style="position:relative"><div>Question</div><div style="position:absolute;'
            'top:0;backface-visibility:hidden;transform:rotateY(180deg)">SECRET</div></div>',
            "Question",
            ["SECRET"],
            id="back of a card",
        ),
        pytest.param(
            '<div style="position:relative;height:99px">'
            '<div style="position:absolute;inset:0;background:#fff">SECRET</div>'
            '<div style="position:absolute;inset:0;background:#eee">Front slide</div></div>',
            "Front slide",
            ["SECRET"],
            id="stacked slides",
        ),
        pytest.param(
            '<p>Hi</p><div style="clip-path:inset(0 0 100% 0)">SECRET</div>'
            '<div style="clip-path:polygon(0 0,0 0,0 0)">POLY</div>',
            "Hi",
            ["SECRET", "POLY"],
            id="clip path",
        ),
        pytest.param(
            '<p>Hi</p><p style="color:#fefefe">SECRET</p>'
            '<p style="color:oklch(0 0 0 / 0)">OKL</p>'
            '<p style="-webkit-text-fill-color:transparent">FILL</p>',
            "Hi",
            ["SECRET", "OKL", "FILL"],
            id="invisible ink",
        ),
        pytest.param(
            '<p>Hi</p><div style="height:0;overflow:hidden;border:1px solid">'
            "<a href=#>SECRET</a></div>",
            "Hi",
            ["SECRET"],
            id="collapsed with a border",
        ),
        pytest.param(
            "<p>$19<sup>99</sup> and 10<sup>3</sup></p>", "$19", ["$1999", "103"], id="superscripts"
        ),
        pytest.param(
            '<p><span style="margin-right:30px">Qty 2</span><span>15 USD</span></p>',
            "15 USD",
            ["215"],
            id="words a margin apart",
        ),
        pytest.param(
            '<div style="overflow:hidden;width:300px">'
            '<div style="width:300px;display:flex;transform:translateX(-600px)">'
            '<div style="flex:0 0 300px">Slide 1</div>'
            '<div style="flex:0 0 300px">Slide 2</div>'
            '<div style="flex:0 0 300px">Slide 3</div></div></div>' + PROSE,
            "Slide 3",
            ["Slide 1"],
            id="carousel",
        ),
    ],
)
def test_what_a_view_leaves_out(tab: Tab, html: str, shown: str, absent: list[str]) -> None:
    tab.open(html)
    view = tab.view().partition("\n")[2]
    assert shown in view
    assert [it for it in absent if it in view] == [], view


@pytest.mark.parametrize(
    ("html", "shown"),
    [
        pytest.param(
            PROSE + '<div style="height:3000px"></div><section style="content-visibility:auto">'
            "<p>Costs 42</p></section>",
            "Costs 42",
            id="content-visibility",
        ),
        pytest.param(
            '<div style="display:flex;flex-direction:row-reverse;overflow:auto;width:300px">'
            '<div style="flex:0 0 300px">Item 1</div><div style="flex:0 0 300px">Item 2</div>'
            '<div style="flex:0 0 300px">Item 3</div></div>',
            "Item 3",
            id="reversed scroller",
        ),
    ],
)
def test_what_a_full_view_reaches(tab: Tab, html: str, shown: str) -> None:
    tab.open(html)
    assert shown in tab.view(detail="full")


def test_a_carousel_as_wide_as_the_page(tab: Tab) -> None:
    slides = "".join(f"<div style='flex: 0 0 100%'>Slide {n}</div>" for n in (1, 2, 3))
    tab.open(f"""<div style="overflow: hidden; width: 1264px">
        <div style="display: flex; transform: translateX(-200%)">{slides}</div></div>{PROSE}""")
    assert "Slide 3" in tab.view()


def test_a_page_in_an_object_element(tab: Tab, site: Site) -> None:
    tab.open(f"<object data={site.serve('<button>Large</button>')} width=400 height=200></object>")
    assert "Large" in tab.view()


def test_a_busy_placeholder_is_waited_out(tab: Tab) -> None:
    tab.open(f"""{PROSE}<div id=orders aria-busy=true>Loading orders</div>
        <script>setTimeout(() => orders.innerText = 'Order 42', 500)</script>""")
    assert "Order 42" in tab.view()


@pytest.mark.parametrize(
    ("html", "name", "check"),
    [
        pytest.param(
            "<div data-action=x>Archive</div><a class=go>Next page</a>"
            '<script>document.addEventListener("click",e=>e.target.append("!"))</script>',
            "Next page",
            'document.body.innerText.includes("page!")',
            id="delegated handler",
        ),
        pytest.param(
            '<img usemap=#m width=200 height=200 alt=Map src="data:image/svg+xml,'
            "<svg xmlns='http://www.w3.org/2000/svg'/>\"><map name=m>"
            "<area href=#n alt=North coords=0,0,99,99></map>",
            "North",
            "location.hash == '#n'",
            id="image map",
        ),
        pytest.param(
            '<div style="position:relative;width:99px;height:30px"><input type=submit '
            'onclick="hit=1" aria-labelledby=t style="position:absolute;inset:0;width:100%;'
            'opacity:.01"><span id=t aria-hidden=true>Add to Cart</span></div>',
            "Add to Cart",
            "hit == 1",
            id="transparent submit",
        ),
        pytest.param(
            '<style>a:after{content:"";position:absolute;inset:0}</style>'
            '<div style="position:relative;width:300px;height:99px"><h3>Oak table</h3>'
            '<a href=#oak aria-label="View oak"></a></div>',
            "View oak",
            "location.hash == '#oak'",
            id="stretched link",
        ),
        pytest.param(
            '<div style="position:relative;width:99px">'
            '<input type=checkbox id=i aria-label=Agree><span onclick="i.click()" '
            'style="position:absolute;inset:0;background:#ccc"></span></div>',
            "Agree",
            "i.checked",
            id="covered by its stand-in",
        ),
        pytest.param(
            '<div style="cursor:pointer;width:300px;height:60px;position:relative" '
            "onclick=\"hit='open'\">Report<span onclick=\"event.stopPropagation();hit='delete'\" "
            'style="position:absolute;left:130px;top:10px;width:40px;'
            'height:40px">Del</span></div>',
            "Report",
            "hit == 'open'",
            id="control at the centre",
        ),
    ],
)
def test_an_unusual_control_can_be_clicked(tab: Tab, html: str, name: str, check: str) -> None:
    tab.open(html)
    handles = tab.call("observe")["handles"]
    tab.call("click", selector=next(it["handle"] for it in handles if name in it.get("name", "")))
    assert tab.js(check) is True

"""What a view shows at each level of detail, and how the rest is reached."""

import re

import pytest

from harness import Json, Tab

CHAPTERS = ["Sowing", "Pruning", "Grafting", "Harvest"]
ALMANAC = (
    """<title>Almanac</title><style>section { height: 900px }</style>
    <header>Growers' guild</header><nav><a href=/seeds>Seeds</a></nav><main><h1>Orchard</h1>"""
    + "".join(
        f"<section><h2>{name}</h2><p>Advice on {name.lower()}.</p>"
        f"<button onclick='document.title = this.innerText'>Print {name}</button>"
        f"<p>{'Mind the weather and the soil. ' * 18}</p></section>"
        for name in CHAPTERS
    )
    + "</main><aside>Frost is likely</aside><footer>Since 1921</footer>"
)
CATALOGUE = "<h1>Bulbs</h1><ul>{}</ul>".format(
    "".join(f"<li><a href=/bulb/{n}>Tulip {n}</a> in stock</li>" for n in range(80))
)


def handles_of(seen: Json, role: str) -> list[str]:
    return [entry["handle"] for entry in seen["handles"] if entry["role"] == role]


def rebuild(view: str, delta: str) -> str:
    old, new, used = view.split("\n"), list[str](), 0
    for line in delta.split("\n")[1:]:
        if line.startswith("@"):
            new += old[used : int(line[1:]) - 1]
            used = int(line[1:]) - 1
        elif line.startswith("<"):
            assert old[used] == line[2:]
            used += 1
        else:
            new.append(line[2:])
    return "\n".join(new + old[used:])


def test_the_result_lists_each_printed_handle(tab: Tab) -> None:
    url = tab.open(ALMANAC)["url"]
    seen = tab.call("observe")
    assert seen["render"].startswith(f'page "Almanac" {url} (screen 1 of ')
    assert [it["handle"] for it in seen["handles"]] == re.findall(r"\[#(\w+)", seen["render"])
    assert (seen["metadata"]["status"], seen["metadata"]["dropped_surfaces"]) == ("ready", [])
    assert len(seen["render"]) / 6 < seen["token_estimate"] < len(seen["render"]) / 2


def test_normal_shows_the_screen_and_names_the_rest(tab: Tab) -> None:
    tab.open(ALMANAC)
    view = tab.view()
    assert re.search(r'^- link "Seeds" \[#l\d+\]$', view, re.MULTILINE)
    assert "Advice on sowing." in view
    assert "Advice on grafting." not in view
    assert re.search(r'below:.*"Grafting" \[#R\d+', view)


def test_a_fold_counts_its_links_only_if_they_are_many(tab: Tab) -> None:
    parts = [f"<h2>Part {n}</h2><p>{'<a href=/a>Seed</a> ' * n}{'word ' * 99}" for n in (2, 12)]
    tab.open("<p style='height: 800px'>Top</p>" + "".join(parts))
    assert re.search(r'"Part 2" \[#R\d+\] "Part 12" \[#R\d+ 12 links\]', tab.view())


def test_normal_follows_scrolling(tab: Tab) -> None:
    tab.open(ALMANAC)
    tab.call("scroll_to_element", selector=tab.handle("Grafting", "region"))
    view = tab.view()
    assert "Advice on grafting." in view
    assert "Advice on sowing." not in view
    assert "above:" in view


def test_a_page_with_little_off_screen_is_shown_whole(tab: Tab) -> None:
    tab.open("<p style='height: 730px'>Top</p><button>Just below</button>")
    assert '- button "Just below"' in tab.view()


def test_a_fixed_child_of_an_off_screen_parent_is_on_screen(tab: Tab) -> None:
    tab.open(f"{ALMANAC}<div><div><button style='position: fixed; top: 9px; right: 9px'>Chat")
    assert '- button "Chat"' in tab.view()


def test_min_shows_controls_and_headings(tab: Tab) -> None:
    tab.open(ALMANAC)
    view = tab.view(detail="min")
    assert "## Sowing" in view
    assert '- button "Print Sowing"' in view
    assert "Advice on sowing." not in view


def test_outline_gives_each_heading_a_handle(tab: Tab) -> None:
    tab.open(ALMANAC)
    view = tab.view(detail="outline")
    assert re.findall(r'^#+ "(\w+)" \[#R', view, re.MULTILINE) == ["Orchard", *CHAPTERS]
    section = tab.call("expand", handle=tab.handle("Pruning", detail="outline"))["render"]
    assert re.findall(r"Advice on (\w+)", section) == ["pruning"]


def test_full_shows_the_whole_page(tab: Tab) -> None:
    tab.open(ALMANAC)
    view = tab.view(detail="full")
    assert re.findall(r"Advice on (\w+)", view) == [name.lower() for name in CHAPTERS]
    assert "Since 1921" in view


@pytest.mark.parametrize(
    ("region", "text"),
    [("header", "guild"), ("nav", "Seeds"), ("sidebar", "Frost"), ("footer", "1921")],
)
def test_a_landmark_as_region(tab: Tab, region: str, text: str) -> None:
    tab.open(ALMANAC)
    view = tab.view(region=region)
    assert text in view
    assert "Orchard" not in view


def test_a_missing_landmark_fails(tab: Tab) -> None:
    tab.open(ALMANAC)
    assert tab.fails("observe", region="dialog")["status"] == "element_not_found"


def test_a_region_opens_without_scrolling_and_its_handles_work(tab: Tab) -> None:
    tab.open(ALMANAC)
    region = tab.handle("Grafting", "region")
    assert tab.view(region=region) == tab.call("expand", selector=region)["render"]
    assert "Advice on grafting." in tab.call("read_node", handle=region)["text"]
    assert tab.js("scrollY") == 0
    tab.call("click", handle=tab.handle("Print Grafting", region=region))
    assert tab.js("document.title") == "Print Grafting"


def test_repeats_fold_into_a_template(tab: Tab) -> None:
    tab.open(CATALOGUE)
    seen = tab.call("observe", detail="full")
    [template] = handles_of(seen, "template")
    shown = len(handles_of(seen, "link"))
    assert f"{template} x{80 - shown}" in seen["render"]
    rest = tab.call("expand", handle=template, detail="full")["render"]
    assert re.findall(r'link "Tulip (\d+)"', rest) == [str(n) for n in range(shown, 80)]


def test_long_text_folds_and_reads_back_whole(tab: Tab) -> None:
    essay = " ".join(f"leaf{n}" for n in range(700))
    tab.open(f"<p>{essay}</p>")
    seen = tab.call("observe", detail="full")
    [text] = handles_of(seen, "text")
    assert text.startswith("M")
    assert "leaf699" not in seen["render"]
    assert tab.call("read_node", handle=text)["text"] == essay
    assert essay in tab.call("expand", handle=text)["render"]


@pytest.mark.parametrize("budget", [60, 150, 400])
def test_a_budget_is_met_and_every_control_stays_reachable(tab: Tab, budget: int) -> None:
    tab.open(CATALOGUE)
    seen = tab.call("observe", max_tokens=budget)
    assert seen["token_estimate"] <= budget
    views = [seen["render"]] + [
        tab.call("expand", handle=region, detail="full")["render"]
        for region in handles_of(seen, "region")
    ]
    assert set(re.findall(r'link "Tulip (\d+)"', "\n".join(views))) == set(map(str, range(80)))


def test_a_budget_is_put_to_use(tab: Tab) -> None:
    fields = "".join(f"<input aria-label='Bed {n}'>" for n in range(30))
    tab.open(f"<nav><a href=/>Home</a></nav><h1>Plan</h1><p>Name each bed.</p>{fields}")
    assert '"Bed 0"' in tab.view(max_tokens=150)


def test_a_budget_too_small_to_meet_is_refused(tab: Tab) -> None:
    assert "max_tokens" in tab.refuses("observe", max_tokens=3)


def test_a_delta_rebuilds_the_view(tab: Tab) -> None:
    tab.open("".join(f"<p id=p{n}>Row {n} of the planting plan</p>" for n in range(15)))
    view = tab.view()
    assert tab.view(delta=True) == "@delta unchanged"
    for change in [
        "p3.textContent = 'Changed'",
        "p0.remove(); p14.remove()",
        "p7.after(document.createElement('input'), 'New'); document.body.append('Last')",
    ]:
        tab.js(f"{change}; 0")
        delta = tab.view(delta=True)
        assert delta.startswith("@delta\n")
        view = rebuild(view, delta)
        assert view == tab.view(delta=True, full_refresh=True)


def test_a_delta_with_nothing_to_build_on_is_the_whole_view(tab: Tab) -> None:
    tab.open(ALMANAC)
    assert tab.view(delta=True).startswith("page ")
    assert tab.view(delta=True, detail="full").startswith("page ")


def test_find_searches_the_whole_page(tab: Tab) -> None:
    tab.open(ALMANAC)
    view = tab.view(find="advice HARVEST")
    assert re.findall(r"Advice on (\w+)", view) == ["harvest"]
    tab.call("click", selector=tab.handle("Print Harvest", find="print harvest"))
    assert tab.js("document.title") == "Print Harvest"
    assert "nothing on the page matches" in tab.view(find="zeppelin")


def test_find_gives_a_row_its_column_names(tab: Tab) -> None:
    rows = "".join(f"<tr><td>Plot {n}<td>{n * 10} kg" for n in range(100))
    tab.open(f"<table><tr><th>Plot<th>Yield{rows}</table>")
    _, names, row = tab.view(find="Plot 93").split("\n")
    assert names == "| Plot | Yield |"
    assert row.startswith("| Plot 93 | 930 kg |")


@pytest.mark.parametrize("prefix", ["", "pm:"])
def test_page_map_numbers_are_selectors(tab: Tab, prefix: str) -> None:
    tab.open(ALMANAC)
    row = re.search(r"^\| (\d+) \|.*\| Print Harvest \|", tab.call("get_page_map"), re.MULTILINE)
    assert row
    tab.call("click", selector=prefix + row[1])
    assert tab.js("document.title") == "Print Harvest"


def test_the_page_map_narrows(tab: Tab) -> None:
    tab.open(ALMANAC)
    table = tab.call("get_page_map", intent="pruning", max_elements=1)
    assert re.findall(r"Print \w+", table) == ["Print Pruning"]
    assert "4 more" in table
    table = tab.call("get_page_map", region="nav")
    assert "Seeds" in table
    assert "Print" not in table


def test_read_node_describes_an_element(tab: Tab) -> None:
    tab.open("<label>Soil <select name=soil><option>Clay<option selected>Loam</select></label>")
    node = tab.call("read_node", handle=tab.handle("Soil"))
    assert (node["name"], node["value"], node["options"]) == ("Soil", "Loam", ["Clay", "Loam"])
    assert node["attributes"] == {"name": "soil"}


def nest_a_link(tab: Tab, depth: int) -> None:
    tab.open("<p>Basket</p>")
    tab.js(f"""{{ let inner = document.body;
        for (let i = 0; i < {depth}; i++) inner = inner.appendChild(document.createElement('span'));
        inner.innerHTML = '<a href=/pay>Pay</a>' }}""")


def test_a_page_nested_600_deep_is_seen(tab: Tab) -> None:
    nest_a_link(tab, 600)
    assert 'link "Pay"' in tab.call("observe")["render"]


def test_a_page_nested_too_deeply_is_refused_with_a_way_to_read_it(tab: Tab) -> None:
    nest_a_link(tab, 2500)
    assert "too deeply to be walked; use browser_extract_text" in str(tab.fails("observe"))
    assert "Pay" in str(tab.call("extract_text"))

"""extract_json on any page, and each template on a small page in its site's markup."""

import pytest

from harness import Json, OpenTab, Server, Site, Tab

GOOGLE = """<textarea name=q>owls</textarea><div id=search>
<div class=MjjYud><div class=g><a href="/url?q=https://a.test/"><h3>Barn</h3><cite>a.test</cite></a>
<div class=VwiC3b>Pale.</div></div></div><div class=g><h3>People also ask</h3></div></div>
<a id=pnnext href="/search?q=owls&start=10">Next</a>"""
DUCKDUCKGO = """<input name=q value=owls>
<div class="result result--ad"><h2><a href=https://ad.test/>Buy</a></h2></div>
<div class=result><h2><a href="//duckduckgo.com/l/?uddg=https%3A%2F%2Fa.test%2F">Barn</a></h2>
<a class=result__url>a.test</a> <a class=result__snippet>Pale.</a></div>"""
WIKIPEDIA = """<h1 id=firstHeading>Owl</h1><div class=mw-parser-output><p class=mw-empty-elt></p>
<table class=infobox><tr><th colspan=2>Owl<tr><th>Class<td>Aves</table><p>A <b>bird</b>.</p>
<div class=mw-heading><h2>Diet</h2><span>[edit]</span></div></div>
<div id=mw-normal-catlinks><ul><li>Birds<li>Night</ul></div>"""
AMAZON = """<span id=productTitle> Toy owl </span><a id=bylineInfo>Acme</a>
<div id=corePrice_feature_div><span class=a-offscreen style="position: absolute; opacity: 0;
left: -9999px">$9.99</span></div><span id=acrPopover title="4.5 out of 5"></span>
<span id=acrCustomerReviewText>12 ratings</span><div id=availability>In stock</div>
<ul id=feature-bullets><li>Soft<li>Small</ul><img id=landingImage src=/owl.jpg>"""
GITHUB = """<meta name=octolytics-dimension-repository_nwo content=ann/owl>
<div class=BorderGrid><p class=f4>Hoots.</p><a class=topic-tag>birds</a></div>
<span id=repo-stars-counter-star title=1,234>1.2k</span><span id=repo-network-counter title=5>
</span><article class=markdown-body>Read me</article>"""
TWITTER = """<article data-testid=tweet><div data-testid=User-Name>Ann</div>
<a href=/ann/status/1><time datetime=2024-05-01>May</time></a><p data-testid=tweetText>Hoot</p>
<b data-testid=reply>1</b><b data-testid=retweet>2</b><b data-testid=like>3</b></article>"""
REDDIT = """<shreddit-post><a href=/user/ann>ann</a><h1>Owls?</h1><p slot=text-body>Why</p>
</shreddit-post><shreddit-comment><div slot=commentMeta><a href=/user/bob>bob</a>
<time datetime=2024-05-01></time></div><p slot=comment>Because</p>
<shreddit-comment><p slot=comment>Yes</p></shreddit-comment></shreddit-comment>"""
RESULT = {"title": "Barn", "url": "https://a.test/", "snippet": "Pale.", "displayed_url": "a.test"}
SITES: dict[str, tuple[str, str, Json]] = {
    "google_search": (
        "https://www.google.com/search?q=owls",
        GOOGLE,
        {
            "query": "owls",
            "results": [RESULT],
            "next_page": "https://www.google.com/search?q=owls&start=10",
        },
    ),
    "duckduckgo_search": (
        "https://html.duckduckgo.com/html/?q=owls",
        DUCKDUCKGO,
        {"query": "owls", "results": [RESULT]},
    ),
    "wikipedia": (
        "https://en.wikipedia.org/wiki/Owl",
        WIKIPEDIA,
        {
            "title": "Owl",
            "summary": "A bird.",
            "sections": ["Diet"],
            "infobox": [{"label": "Class", "value": "Aves"}],
            "categories": ["Birds", "Night"],
        },
    ),
    "amazon_product": (
        "https://www.amazon.com/Toy-owl/dp/B000000000",
        AMAZON,
        {
            "title": "Toy owl",
            "brand": "Acme",
            "price": "$9.99",
            "rating": "4.5 out of 5",
            "review_count": "12 ratings",
            "availability": "In stock",
            "features": ["Soft", "Small"],
            "image": "https://www.amazon.com/owl.jpg",
        },
    ),
    "github_repo": (
        "https://github.com/ann/owl",
        GITHUB,
        {
            "name": "ann/owl",
            "description": "Hoots.",
            "stars": "1,234",
            "forks": "5",
            "topics": ["birds"],
            "readme": "Read me",
        },
    ),
    "twitter_feed": (
        "https://x.com/home",
        TWITTER,
        {
            "posts": [
                {"author": "Ann", "text": "Hoot", "url": "https://x.com/ann/status/1"}
                | {"date": "2024-05-01", "replies": "1", "reposts": "2", "likes": "3"}
            ]
        },
    ),
    "reddit_thread": (
        "https://www.reddit.com/r/owls/comments/1/why/",
        REDDIT,
        {
            "title": "Owls?",
            "author": "ann",
            "text": "Why",
            "comments": [
                {"author": "bob", "text": "Because", "date": "2024-05-01"},
                {"author": None, "text": "Yes", "date": None},
            ],
        },
    ),
}


def mocked(open_tab: OpenTab, url: str, html: str) -> Tab:
    """A tab that shows `html` as `url`. That host is not allowed, so it is never looked up."""
    tab = open_tab(allowed_domains=["127.0.0.1"])
    mock = {"mock_body": html, "mock_content_type": "text/html"}
    tab.call("add_network_rule", url_pattern="https://*", action="mock", **mock)
    tab.open(f"<a href='{url}'>Go</a>")
    tab.call("click", selector="a")
    assert tab.call("get_page_info")["url"] == url
    return tab


@pytest.mark.parametrize("name", SITES)
def test_a_known_site_gets_its_template(open_tab: OpenTab, name: str) -> None:
    url, html, data = SITES[name]
    tab = mocked(open_tab, url, html)

    assert tab.call("detect_site") == name
    assert tab.call("extract_json") == {"template": name, "version": "1", "data": data}


def test_list_templates_has_each_with_its_fields(server: Server) -> None:
    listed = {it["name"]: set(it["fields"]) for it in server.call("list_templates")}

    assert listed == {name: set(data) for name, (_, _, data) in SITES.items()}


def test_a_site_that_has_changed_falls_back_on_general_data(open_tab: OpenTab) -> None:
    html = "<input name=q value=owls>" + "<div><h3><a href=/a>Barn</a></h3></div>" * 3
    tab = mocked(open_tab, SITES["google_search"][0], html)

    assert "Barn" in str(tab.call("extract_json"))


def test_a_template_by_name(tab: Tab) -> None:
    tab.open(WIKIPEDIA)

    assert tab.call("detect_site") == "generic"
    assert tab.call("extract_json", template="wikipedia")["data"] == SITES["wikipedia"][2]
    assert "twitter_feed" in tab.fails("extract_json", template="twitter_feed")["message"]
    assert "list_templates" in tab.refuses("extract_json", template="nonesuch")


def test_repeated_items_are_found_among_menus(tab: Tab, site: Site) -> None:
    menu = "<nav>" + "<a href=/menu><img><h4>Menu</h4></a>" * 9 + "</nav>"
    cards = "".join(
        f"""<li class=card><img src=/{n}.png><h3><a href=/owl/{n}>Owl {n}</a></h3><p>Bird {n}</p>
        <span class=price>Now €{n}.50</span> <time datetime=2024-05-0{n}>May</time>"""
        for n in (1, 2, 3)
    )
    tab.open(f"{menu}<ul>{cards}<li class=card hidden>Sold</ul><ol id=few><li>a<li>b</ol>")

    data = tab.call("extract_json")

    assert (data["template"], data["page_type"]) == ("generic", "listing")
    assert [it["title"] for it in data["items"]] == ["Owl 1", "Owl 2", "Owl 3"]
    assert data["items"][1] == {
        "title": "Owl 2",
        "link": f"{site.origin}/owl/2",
        "image": f"{site.origin}/2.png",
        "price": "€2.50",
        "date": "2024-05-02",
        "description": "Bird 2",
        "text": "Owl 2 Bird 2 Now €2.50 May",
    }
    assert [it["title"] for it in tab.call("extract_json", selector="#few")["items"]] == ["a", "b"]


def test_a_reduced_price_is_not_the_one_struck_out(tab: Tab) -> None:
    tab.open("<div><h3>Owl</h3><p class=price><del>$9.00</del> <ins>$5.00</ins></p></div>" * 3)

    assert [it["price"] for it in tab.call("extract_json")["items"]] == ["$5.00"] * 3


def test_an_article_is_no_listing(tab: Tab) -> None:
    sections = "<h2>Diet <a href=/edit>edit</a></h2><p>Say <code>a</code>, <code>b</code> or "
    tab.open(f"{sections}<code>c</code>.</p>" * 4)

    data = tab.call("extract_json")

    assert (data["page_type"], data["items"]) == ("page", [])


def test_tables_json_ld_and_meta_tags(tab: Tab) -> None:
    tab.open("""<title>Census</title><meta property=og:type content=report>
      <script type=application/ld+json>{"@type": "Dataset"}</script>
      <script type=application/ld+json>{broken</script>
      <table><caption>Owls</caption><thead><tr><th rowspan=2>Kind<th colspan=2>Seen
      <tr><th>May<th>June<tbody><tr><td rowspan=2>Barn<td>1<td>2<tr><td>3<td>4
      <tr hidden><td>Snowy<td>0<td>0</table>""")

    data = tab.call("extract_json")

    assert (data["page_type"], data["title"], data["items"]) == ("table", "Census", [])
    assert (data["json_ld"], data["meta"]) == ([{"@type": "Dataset"}], {"og:type": "report"})
    assert data["tables"] == [
        {
            "caption": "Owls",
            "headers": ["Kind", "Seen May", "Seen June"],
            "rows": [["Barn", "1", "2"], ["Barn", "3", "4"]],
        }
    ]

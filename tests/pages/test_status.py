"""A view says whether it is whole, and what it could not put into words."""

import pytest

from harness import Gate, Site, Tab

PIXEL = "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>"


def pdf(*pages: str) -> bytes:
    kids = " ".join(f"{4 + 2 * n} 0 R" for n in range(len(pages)))
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
    ]
    for text in pages:
        stream = f"BT /F1 12 Tf 72 720 Td ({text}) Tj ET"
        objects += [
            "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] "
            f"/Resources << /Font << /F1 3 0 R >> >> /Contents {len(objects) + 2} 0 R >>",
            f"<< /Length {len(stream)} >>\nstream\n{stream}\nendstream",
        ]
    file, size = "%PDF-1.4\n", len(objects) + 1
    table = f"xref\n0 {size}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(file):010} 00000 n \n"
        file += f"{number} 0 obj\n{content}\nendobj\n"
    trailer = f"trailer\n<< /Size {size} /Root 1 0 R >>\nstartxref\n{len(file)}\n%%EOF\n"
    return (file + table + trailer).encode()


@pytest.mark.parametrize(
    ("html", "surface"),
    [
        (
            "<canvas id=c></canvas><script>c.getContext('2d').fillRect(0, 0, 9, 9)</script>",
            "canvas",
        ),
        ("<canvas id=c></canvas><script>c.getContext('webgl')</script>", "webgl"),
        (f'<img width=300 height=200 src="{PIXEL}">' * 2, "image:2"),
        ("<video width=400 height=300 controls></video>", "media"),
    ],
)
def test_a_visual_surface_is_reported(tab: Tab, html: str, surface: str) -> None:
    tab.open(f"<h1>Rainfall</h1>{html}")
    metadata = tab.call("observe")["metadata"]
    assert (metadata["status"], metadata["dropped_surfaces"]) == ("ready", [surface])


@pytest.mark.parametrize(
    ("html", "surface"),
    [
        ("<div id=root></div><script>/* fails to start */</script>", "shell_unhydrated"),
        ("<nav><a href=/>Home</a></nav><main></main><script></script>", "main_content_unrendered"),
        ("<h1>Radar</h1><main aria-busy=true>Wait</main><script></script>", "sparse_main"),
    ],
)
def test_content_that_never_comes_is_incomplete(tab: Tab, html: str, surface: str) -> None:
    tab.open(html)
    metadata = tab.call("observe")["metadata"]
    assert (metadata["status"], metadata["dropped_surfaces"]) == ("incomplete", [surface])
    assert metadata["reason"]


def test_a_page_that_is_still_arriving_is_pending(tab: Tab, site: Site) -> None:
    gate = Gate()
    script = site.serve(content_type="text/javascript", gate=gate)
    tab.open(f"<script src={script}></script><p>Forecast</p>", wait_until="commit")
    metadata = tab.call("observe")["metadata"]
    assert metadata["status"] == "pending"
    assert metadata["dropped_surfaces"] == ["first_tree_timeout"]
    assert metadata["reason"]
    assert metadata["retry_after_ms"] > 0
    gate.open()
    seen = tab.call("observe")
    assert seen["metadata"]["status"] == "ready"
    assert "retry_after_ms" not in seen["metadata"]
    assert "Forecast" in seen["render"]


def test_a_frame_that_cannot_load_is_reported(tab: Tab, site: Site) -> None:
    refusing = site.serve("Radar", headers={"X-Frame-Options": "DENY"})
    tab.open(f"<p>Forecast</p><iframe src={refusing}></iframe>")
    assert tab.call("observe")["metadata"]["dropped_surfaces"] == ["frame:1"]


@pytest.mark.parametrize("wait_until", [None, "commit"])
def test_the_first_look_shows_a_client_rendered_app(
    tab: Tab, site: Site, wait_until: str | None
) -> None:
    data = site.serve('{"sky": "Sleet by noon"}', content_type="application/json", delay=0.15)
    code = f"""const {{ sky }} = await (await fetch('{data}')).json();
        setTimeout(() => requestAnimationFrame(() => root.textContent = sky), 80)"""
    chunk = site.serve(code, content_type="text/javascript", delay=0.1)
    tab.open(f"<div id=root></div><script>import('{chunk}')</script>", wait_until=wait_until)
    seen = tab.call("observe")
    assert "Sleet by noon" in seen["render"]
    assert seen["metadata"]["status"] == "ready"


def test_a_pdf_opens_as_its_text(tab: Tab, site: Site) -> None:
    url = site.serve(pdf("Gale warning", "Seas <b>rough</b>"), content_type="application/pdf")
    assert tab.goto(url)["url"] == url
    view = tab.view(detail="full")
    assert "Gale warning" in view
    assert "Seas <b>rough</b>" in view
    assert tab.call("get_downloads") == []


def test_a_link_to_a_pdf_opens_it(tab: Tab, site: Site) -> None:
    tab.open(f"<a href={site.serve(pdf('Fog'), content_type='application/pdf')}>Bulletin</a>")
    result = tab.call("click", selector="Bulletin", observe=True)
    assert result["effect"] == "navigated"
    assert "Fog" in result["observation"]["render"]


def test_a_broken_pdf_is_not_passed_off_as_an_empty_page(tab: Tab, site: Site) -> None:
    result = tab.goto(site.serve(b"%PDF-1.4 torn", content_type="application/pdf"))
    assert "download" in result or "PDF" in tab.view()

"""The fields that Owl's clients read from lists of things."""

from harness import Json, Site, Tab


def assert_shape(value: Json, **fields: type | tuple[type, ...]) -> None:
    assert [name for name, kind in fields.items() if not isinstance(value.get(name), kind)] == []


def test_elements(tab: Tab) -> None:
    tab.open("<button type=submit>Save</button>")
    number = (int, float)

    [found] = tab.call("find_element", description="Save")
    [listed] = tab.call("get_interactive_elements")

    for element in (found, listed):
        assert_shape(element, selector=str, tag=str, text=str)
        assert_shape(element["bounds"], x=number, y=number, width=number, height=number)
    assert_shape(found, confidence=number)
    assert_shape(listed, type=str, role=str, visible=bool, enabled=bool)


def test_tabs_and_frames(tab: Tab) -> None:
    for it in (tab.call("new_tab"), tab.call("get_active_tab"), *tab.call("get_tabs")):
        assert_shape(it, tab_id=str, url=str, title=str, active=bool)
    assert_shape(tab.call("list_frames")[0], id=str, name=str, url=str, isMain=bool)


def test_dialogs(tab: Tab) -> None:
    tab.open("<button onclick=\"alert('Hoot')\">Go</button>")
    tab.call("set_dialog_action", dialog_type="alert", action="wait")
    tab.call("click", selector="button")

    for it in (tab.call("get_pending_dialog"), *tab.call("get_dialogs")):
        assert_shape(it, id=str, type=str, message=str, default_value=str)


def test_downloads(tab: Tab, site: Site) -> None:
    url = site.attachment("a,b", "shape.csv")
    tab.client.call("wait_for_download", download_id=tab.goto(url)["download"]["id"])

    [it] = tab.call("get_downloads")

    assert_shape(it, id=str, url=str, filename=str, path=str)
    assert (it["status"], it["bytes_received"], it["total_bytes"]) == ("completed", 3, 3)

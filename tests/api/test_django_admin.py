"""A real application, driven by handles alone."""

import hashlib
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pytest

from harness import Tab


@pytest.fixture
def database(tmp_path: Path) -> Path:
    return tmp_path / "admin.sqlite3"


@pytest.fixture
def admin_url(database: Path) -> Iterator[str]:
    command = [sys.executable, str(Path(__file__).with_name("django_admin.py")), str(database)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as django:
        try:
            assert django.stdout
            yield django.stdout.readline().strip()
        finally:
            django.terminate()


def test_a_user_is_added_and_found(tab: Tab, admin_url: str, database: Path) -> None:
    def fill(name: str, text: str, role: str = "textbox") -> None:
        tab.call("type", selector=tab.handle(name, role), text=text)

    def follow(name: str, role: str) -> None:
        assert tab.call("click", selector=tab.handle(name, role))["effect"] == "navigated"

    tab.goto(admin_url)
    fill("Username:", "admin")
    fill("Password:", "admin-password")
    follow("Log in", "button")

    follow("Users", "link")
    follow("Add user", "link")
    fill("Username:", "new.user")
    fill("Password:", "voles & mice")
    fill("Password confirmation:", "voles & mice")
    follow("Save", "button")
    assert "was added successfully" in tab.view()

    follow("Home", "link")
    follow("Users", "link")
    assert "2 users" in tab.view()
    fill("Search", "new")
    follow("Search", "button")
    assert "1 result" in tab.view()
    follow("new.user", "link")
    assert tab.call("get_page_info")["title"].startswith("new.user | Change user")

    with closing(sqlite3.connect(database)) as connection:
        passwords = dict(connection.execute("select username, password from auth_user"))
    assert set(passwords) == {"admin", "new.user"}
    _, salt, digest = passwords["new.user"].split("$")
    assert digest == hashlib.md5(f"{salt}voles & mice".encode()).hexdigest()

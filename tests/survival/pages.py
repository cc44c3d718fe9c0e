"""Pages that misbehave, and a site to log in to."""

from urllib.parse import urlsplit

from harness import Json, Site, Tab

MAX_PAGE_MEMORY_MB = 400
# The interval starts the loop again when it is stopped.
LOOP = "void setInterval(() => { for (;;); })"
# It stops at twice the limit, so that a server that ignores the limit does the machine no harm.
EAT_MEMORY = f"""window.eaten = []; void setInterval(() => {{
    if (eaten.length < {MAX_PAGE_MEMORY_MB // 10}) eaten.push(new Uint8Array(20 << 20).fill(1))
}}, 20)"""

HOME = """<!doctype html><h1>Home</h1><p id=out></p>
    <button onclick="out.textContent = 'Ordered for ' + localStorage.user">Order</button>"""


class Shop:
    """A login is an HttpOnly session cookie, and the name in local and session storage."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.home = site.serve(HOME, path="/home")

    def login_page(self, user: str) -> str:
        """Its button logs the user in. The page that follows sets nothing, so hides no loss."""
        headers = {"Set-Cookie": f"user={user}; HttpOnly; Path=/", "Location": self.home}
        action = self.site.serve(path=f"/login/{user}", status=303, headers=headers)
        return self.site.serve(f"""<!doctype html><form method=post action={action}
            onsubmit="localStorage.user = sessionStorage.user = '{user}'"><button>Log in""")

    def users_in(self, tab: Tab) -> list[Json]:
        """Whom the cookie, local storage and session storage each name."""
        url = self.site.serve()
        script = f"fetch('{url}').then(() => [localStorage.user, sessionStorage.user])"
        stored = tab.call("evaluate", expression=script)
        path = urlsplit(url).path
        sent = (it.headers.get("Cookie", "") for it in self.site.requests[::-1] if it.path == path)
        return [
            next(sent, "").removeprefix("user="),
            *(stored if isinstance(stored, list) else [stored]),
        ]

"""Forms of one field or several."""

from eval.page import Page, Solver
from eval.solvers.common import ORDINAL, field, nth, submit


def enter_text(page: Page) -> None:
    view = page.observe()
    text, case = view.read(r'(?:Enter|Type) "(.+?)"(?: in all (\w+) case)?')
    page.type(view.one("textbox"), {"upper": text.upper(), "lower": text.lower()}.get(case, text))
    submit(page, view)


def enter_password(page: Page) -> None:
    view = page.observe()
    (password,) = view.read(r'password "(.+?)"')
    page.fill([(it, password) for it in view.all("textbox")])
    submit(page, view)


def login_user(page: Page) -> None:
    view = page.observe()
    user, password = view.read(r'username "(.+?)" and the password "(.+?)"')
    page.fill([(field(view, "username"), user), (field(view, "password"), password)])
    page.click(view.one("button", "Login"))


def form_sequence_2(page: Page) -> None:
    view = page.observe()
    radio, number, box = view.read(rf'the {ORDINAL} radio .* "(.+)" into the {ORDINAL} textbox')
    page.fill([(nth(view.all("radio"), radio), True), (nth(view.all("textbox"), box), number)])
    submit(page, view)


def search_movies(page: Page) -> None:
    view = page.observe()
    genre, director, year = view.read(r"Search for (.+) movies directed by (.+) from year (\d+)")
    page.type(field(view, "genre"), genre)
    page.type(field(view, "director"), director)
    page.type(field(view, "year", "date"), year)
    page.click(view.like(r"^(Submit|Search|Go!)$"))


def guess_number(page: Page) -> None:
    view = page.observe()
    low, high = map(int, view.read(r"between (\d+)-(\d+)"))
    while low <= high:
        guess = (low + high) // 2
        page.fill([(view.one("spinbutton"), str(guess))])
        submit(page, view)
        (hint,) = page.observe().read(r"(higher|lower) than")
        low, high = (guess + 1, high) if hint == "higher" else (low, guess - 1)


SOLVERS: dict[str, Solver] = {
    "enter-password": enter_password,
    "enter-text": enter_text,
    "enter-text-2": enter_text,
    "form-sequence-2": form_sequence_2,
    "guess-number": guess_number,
    "login-user": login_user,
    "multi-layouts": search_movies,
    "multi-orderings": search_movies,
}

"""Values looked up in a table."""

from eval.page import Page, Solver
from eval.render import first
from eval.solvers.common import submit


def read_table(page: Page) -> None:
    view = page.observe()
    (key,) = view.read(r"Enter the value of (.+) into")
    page.type(view.one("textbox"), first((row[1] for row in view.rows() if row[0] == key), key))
    submit(page, view)


def read_table_2(page: Page) -> None:
    view = page.observe()
    for field in view.all("textbox"):
        values = (value for key, value in view.rows() if field.name == f"{key}:")
        page.type(field, first(values, f"row for {field.name}"))
    submit(page, view)


SOLVERS: dict[str, Solver] = {"read-table": read_table, "read-table-2": read_table_2}

import pytest

from tests.benchmarks.groups import large_group
from tests.support.driver import opened


# The most people that each size of print is used for.
@pytest.mark.parametrize("people", [12, 45, 120])
def test_a_groups_table_prints_on_one_page(webkit_pages, server, people):
    with opened(server.folder) as db:
        group = large_group(db, people, 80)
    assert [webkit_pages(f"{server.url}/group/{group.id}", paper) for paper in ("A4", "Letter")] == [1, 1]

import pytest


@pytest.mark.parametrize(("paper", "pages"), [("A4", 1), ("Letter", 2)])
def test_the_page_count_follows_the_paper(webkit_pages, tmp_path, paper, pages):
    page = tmp_path / "tall.html"
    page.write_text("<!doctype html><body style='margin: 0'><div style='height: 247mm'>Top</div>Foot")
    assert webkit_pages(page.as_uri(), paper) == pages

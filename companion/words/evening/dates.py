"""An evening's date, as it is typed."""

from datetime import datetime

from companion.words.language import _
from companion.words.people import quoted
from companion.words.problem import Problem

YEARS = range(1970, 2200)


def as_field(started: datetime) -> str:
    return f"{started:%Y-%m-%dT%H:%M}"


def read_start(text: str, was: datetime) -> datetime:
    """The time typed, in the evening's own time zone. Gives `was` itself if that is what the text says."""
    if text.strip() == as_field(was):
        return was
    try:
        typed = datetime.fromisoformat(text.strip())
    except ValueError:
        raise Problem(_("%(given)s is not a date. Write it like 2025-03-14 20:00.", given=quoted(text))) from None
    if typed.year not in YEARS:
        raise Problem(_("Give a year from %(lowest)s to %(highest)s.", lowest=YEARS[0], highest=YEARS[-1]))
    return typed.replace(tzinfo=was.tzinfo, microsecond=0)

"""What is said of stored evenings, and of the files that they are imported from."""

from collections.abc import Sequence

from companion.words.amounts import first_few, written
from companion.words.language import _, ngettext
from companion.words.people import isolated, quoted

_MOST_ROUNDS_NAMED = 10
_LONGEST_PATH = 100


def deleted() -> str:
    return _("This evening has been deleted.")


def recorded(numbers: Sequence[int]) -> str:
    return ngettext(
        "This release would settle round %(numbers)s differently. It keeps the results recorded in the file.",
        "This release would settle rounds %(numbers)s differently. They keep the results recorded in the file.",
        len(numbers),
        numbers=first_few(list(map(str, numbers)), _MOST_ROUNDS_NAMED),
    )


def recorded_evenings(count: int) -> str:
    return ngettext(
        "This release would settle %(count)s evening differently. It keeps the results recorded in the file.",
        "This release would settle %(count)s evenings differently. They keep the results recorded in the file.",
        count,
        count=written(count),
    )


def too_large(megabytes: int) -> str:
    return _("That file is larger than %(megabytes)s MB, the most that can be imported.", megabytes=megabytes)


def empty() -> str:
    return _("That file is empty.")


def not_utf8() -> str:
    return _("That file is not UTF-8 text, so it is not an evening as this app exports it.")


def not_json() -> str:
    return _("That file is not an evening exported as JSON, nor a zip of everything. A CSV cannot be imported.")


def not_whole() -> str:
    return _("That file is damaged, or only part of it arrived.")


def too_many_brackets(most: int) -> str:
    return _("That file holds more than %(most)s lists and objects, the most that can be imported.", most=written(most))


def only_the_index() -> str:
    return _("That is one file out of the zip of everything. Import the zip itself, or its folder zipped again.")


def not_an_evening() -> str:
    return _("That file is not an evening exported by this app.")


def newer(version: int, newest: int) -> str:
    return _(
        "That file is version %(version)s, and this release reads up to %(newest)s. Upgrade the app.",
        version=version,
        newest=newest,
    )


def missing_key(path: str) -> str:
    return _("That file is damaged: %(path)s is missing.", path=_path(path))


def unknown_key(path: str) -> str:
    return _("That file is damaged, or is from a newer release: %(path)s is not known.", path=_path(path))


def wrong_value(path: str, value: object) -> str:
    return _("That file is damaged: %(path)s cannot be %(value)s.", path=_path(path), value=quoted(value))


def repeated_name(name: str) -> str:
    return _("That file is damaged: two people are both called %(name)s.", name=quoted(name))


def refused_name(name: str) -> str:
    return _("That file is damaged: nobody can be called %(name)s.", name=quoted(name))


def opening_refused(reason: str) -> str:
    return _("That file is damaged. %(reason)s", reason=reason)


def entry_refused(position: int, reason: str) -> str:
    return _("That file is damaged at entry %(number)s. %(reason)s", number=written(position), reason=reason)


def impossible(position: int) -> str:
    return _("That file is damaged: entry %(number)s does not fit the evening.", number=written(position))


def unbalanced(position: int) -> str:
    return _(
        "That file’s books do not balance: at entry %(number)s, the totals do not follow from the results.",
        number=written(position),
    )


def wrong_totals() -> str:
    return _("That file’s books do not balance: its totals do not follow from its results.")


def not_a_whole_zip() -> str:
    return _("That zip file is damaged, or only part of it arrived.")


def not_everything() -> str:
    return _("That zip file was not made by “Export everything” in this app.")


def too_large_unpacked(megabytes: int) -> str:
    return _(
        "That file unpacks to more than %(megabytes)s MB, the most that can be imported.", megabytes=written(megabytes)
    )


def too_large_inside(path: str, megabytes: int) -> str:
    return _(
        "%(path)s is larger than %(megabytes)s MB, the most for one file inside a zip.",
        path=_path(path),
        megabytes=megabytes,
    )


def packed_otherwise() -> str:
    return _("That zip file has a password, or an unusual kind of compression. Pack it again as an ordinary zip.")


def within(path: str, reason: str) -> str:
    # Translators: a file inside a zip file, and a sentence about what is wrong with it.
    return _("In %(path)s: %(reason)s", path=_path(path), reason=reason)


def nothing_changed(reason: str) -> str:
    return _("%(reason)s Nothing was changed.", reason=reason)


def _path(path: str) -> str:
    return isolated(path[:_LONGEST_PATH])

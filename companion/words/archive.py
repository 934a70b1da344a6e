"""What is said of stored evenings, and of the files that they are imported from."""

from collections.abc import Sequence

from companion.words.amounts import written
from companion.words.language import N_, _, ngettext
from companion.words.people import isolated, quoted

_MOST_ROUNDS_NAMED = 10
_LONGEST_PATH = 100
_TALLIES = (
    N_("Evenings added: %(added)s. Skipped, as here already: %(skipped)s."),
    N_("Groups added: %(added)s. Skipped, as here already: %(skipped)s."),
    N_("Saved rules added: %(added)s. Skipped, as here already: %(skipped)s."),
)


def deleted() -> str:
    return _("This evening has been deleted.")


def recorded(numbers: Sequence[int]) -> str:
    named = [*map(str, numbers[:_MOST_ROUNDS_NAMED]), *["…"] * (len(numbers) > _MOST_ROUNDS_NAMED)]
    return ngettext(
        "This release would settle round %(numbers)s differently. It keeps the results recorded in the file.",
        "This release would settle rounds %(numbers)s differently. They keep the results recorded in the file.",
        len(numbers),
        numbers=", ".join(named),
    )


def here_already() -> str:
    return _("That evening is here already. To replace it, delete it first.")


def too_large(megabytes: int) -> str:
    return _("That file is larger than %(megabytes)s MB, the most that can be imported.", megabytes=megabytes)


def empty() -> str:
    return _("That file is empty.")


def not_utf8() -> str:
    return _("That file is not UTF-8 text, so it is not an evening as this app exports it.")


def not_json(error: Exception) -> str:
    return _("That file is damaged, or is not an evening exported as JSON: %(error)s.", error=error)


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


def within(path: str, reason: str) -> str:
    # Translators: a file inside a zip file, and a sentence about what is wrong with it.
    return _("In %(path)s: %(reason)s", path=_path(path), reason=reason)


def nothing_changed(reason: str) -> str:
    return _("%(reason)s Nothing was changed.", reason=reason)


def imported_everything(
    evenings: tuple[int, int], groups: tuple[int, int], saved_rules: tuple[int, int], recorded: int
) -> list[str]:
    """Each pair is how many were added, and how many were here already."""
    lines = [_("The file is imported.") if evenings[0] or groups[0] or saved_rules[0] else _("Nothing in it is new.")]
    for message, (added, skipped) in zip(_TALLIES, (evenings, groups, saved_rules), strict=True):
        lines += [_(message, added=written(added), skipped=written(skipped))] if added or skipped else []
    kept = ngettext(
        "This release would settle %(count)s evening differently. It keeps the results recorded in the file.",
        "This release would settle %(count)s evenings differently. They keep the results recorded in the file.",
        recorded,
        count=written(recorded),
    )
    return [*lines, kept] if recorded else lines


def _path(path: str) -> str:
    return isolated(path[:_LONGEST_PATH])

"""What the app says about its database, its backups and its data folder."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from babel.dates import format_datetime

from companion.words import language
from companion.words.language import _, ngettext


def damaged() -> str:
    return _("The database is damaged. Restore one of its backups.")


def missing() -> str:
    return _("The database is missing or has been emptied.")


def behind(evenings: int) -> str:
    return ngettext(
        "The database has lost all or part of %(count)s evening that nobody deleted.",
        "The database has lost all or part of %(count)s evenings that nobody deleted.",
        evenings,
        count=evenings,
    )


def disk_full() -> str:
    return _("The disk is full. Free some space on the device that runs the app.")


def locked() -> str:
    return _("The database is locked by another program. Close that program.")


def cannot_write() -> str:
    return _("The database cannot be written. Check that its disk has room and is not read-only.")


def other_fault(cause: Exception) -> str:
    return _("The database reported a fault: %(cause)s.", cause=cause)


def cannot_use(file: Path, explanation: str) -> str:
    return _("Cannot use %(file)s. %(explanation)s", file=file, explanation=explanation)


def folder_unwritable(folder: Path, error: OSError) -> str:
    return _("Cannot write to the data folder %(folder)s: %(cause)s.", folder=folder, cause=error.strerror)


def from_a_newer_release(file: Path) -> str:
    return _("%(file)s is from a newer release. Upgrade the app to open it.", file=file)


def key_unreadable(file: Path) -> str:
    return _("Cannot read %(file)s. Make it readable, or delete it and pair your devices again.", file=file)


def not_a_backup(name: str) -> str:
    return _("%(name)s is not a backup, or is damaged. Nothing was changed.", name=name)


def still_in_use() -> str:
    return _("The database is still in use, so nothing was changed. Try again in a moment.")


def backup_not_saved(cause: object) -> str:
    return _("A backup or a review was not saved. %(cause)s", cause=cause)


def backup_failed(cause: str) -> str:
    return _("The last backup failed. %(cause)s", cause=cause)


def left_out(evenings: Sequence[datetime | str]) -> str:
    return ngettext(
        "Left out: the evening of %(when)s.", "Left out: the evenings of %(when)s.", len(evenings), when=_days(evenings)
    )


def cut_short(evenings: Sequence[datetime | str]) -> str:
    return ngettext(
        "Without its latest entries: the evening of %(when)s.",
        "Without their latest entries: the evenings of %(when)s.",
        len(evenings),
        when=_days(evenings),
    )


def nothing_after(made: datetime) -> str:
    return _("Anything entered after %(when)s is not in this backup.", when=_days([made]))


def _days(moments: Sequence[datetime | str]) -> str:
    pattern, locale = _("d MMMM y, HH:mm"), language.code()
    return "; ".join(at if isinstance(at, str) else format_datetime(at, pattern, locale=locale) for at in moments)


def exported_what_is_readable() -> str:
    return _("The database is damaged. This export holds all that can be read of it or of its latest backup.")


def backup_set_aside(file: Path) -> str:
    return _("A backup holds play that the database does not. It is kept as %(file)s", file=file)


def restored(evenings: int) -> str:
    return ngettext(
        "The backup is restored, with %(count)s evening.",
        "The backup is restored, with %(count)s evenings.",
        evenings,
        count=evenings,
    )


def pair_again() -> str:
    return _("Pair your devices again, and share new watch links.")


def carried_on() -> str:
    return _("The app carries on without what was lost. The backups are kept, and can still be restored.")

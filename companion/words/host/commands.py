"""What the commands print."""

from pathlib import Path

from companion.words.language import _, ngettext


def serving(product: str, address: str, folder: Path) -> str:
    return _(
        "%(product)s is at %(address)s (Ctrl+C stops it). Its data is in %(folder)s",
        product=product,
        address=address,
        folder=folder,
    )


def already_serving(product: str, address: str) -> str:
    return _("%(product)s is already running, at %(address)s", product=product, address=address)


def folder_in_use(folder: Path) -> str:
    return _("Another copy of the app is using %(folder)s. Wait for it, or stop it.", folder=folder)


def switch_in_the_browser(address: str) -> str:
    return _("Switch the home network on or off at %(address)s", address=address)


def port_in_use(port: int) -> str:
    return _("Port %(port)s is in use. Choose another with --port.", port=port)


def port_refused(port: int, cause: str) -> str:
    return _("Port %(port)s cannot be opened (%(cause)s). Choose another with --port.", port=port, cause=cause)


def too_old_sqlite(found: str, needed: str) -> str:
    return _(
        "The app needs SQLite %(needed)s or later, and this Python has %(found)s. Use a newer Python or system.",
        found=found,
        needed=needed,
    )


def cannot_keep_awake() -> str:
    return _("This computer cannot be kept awake. Stop it from sleeping while you play.")


def on_no_network() -> str:
    return _("This computer is on no network. Join the home Wi-Fi, then open “Connect a tablet” in the app.")


def invitation(address: str, code: str) -> str:
    return _("On the tablet, scan this code, or open %(address)s and type %(code)s", address=address, code=code)


def other_addresses(addresses: list[str]) -> str:
    return _("If the tablet cannot reach that address, try: %(addresses)s", addresses="  ".join(addresses))


def not_utf8() -> str:
    return _("it is not UTF-8 text; save it as UTF-8.")


def no_rounds() -> str:
    return _("it is empty; write one round on each line.")


def cannot_write(file: Path, error: OSError) -> str:
    return _("Cannot write %(file)s: %(cause)s.", file=file, cause=error.strerror)


def input_or_output_failed(error: OSError) -> str:
    return _("Reading or writing failed: %(cause)s.", cause=error.strerror or error)


def not_a_data_folder(folder: Path) -> str:
    return _("There is no data folder at %(folder)s, and so no evening. Check the name after --data.", folder=folder)


def no_evenings(folder: Path) -> str:
    return _("There are no evenings in %(folder)s.", folder=folder)


def no_such_evening(id: str, folder: Path) -> str:
    return _("There is no evening “%(id)s” in %(folder)s.", id=id, folder=folder)


def rounds(count: int) -> str:
    return ngettext("%(count)s round", "%(count)s rounds", count, count=count)


def evenings(count: int) -> str:
    return ngettext("%(count)s evening", "%(count)s evenings", count, count=count)


def sample_mark() -> str:
    return _("(sample)")


def imported(id: str, count: int) -> str:
    return ngettext(
        "Imported evening %(id)s, with %(count)s round.",
        "Imported evening %(id)s, with %(count)s rounds.",
        count,
        id=id,
        count=count,
    )


def loss_in(folder: Path, explanation: str) -> str:
    return _(
        "%(folder)s: %(explanation)s “companion restore” brings back the latest backup, "
        "and “companion restore --afresh” carries on without it.",
        folder=folder,
        explanation=explanation,
    )


def loss_with_no_backup(folder: Path, explanation: str) -> str:
    return _(
        "%(folder)s: %(explanation)s No backup there holds an evening. “companion restore FILE” takes a copy from "
        "elsewhere, and “companion restore --afresh” starts again.",
        folder=folder,
        explanation=explanation,
    )


def loss_while_serving(explanation: str, address: str) -> str:
    return _(
        "%(explanation)s Restore a backup, or start afresh, at %(address)s "
        "(or stop the app and run “companion restore”).",
        explanation=explanation,
        address=address,
    )


def restore_in_the_browser(address: str) -> str:
    return _("The app is running. Restore at %(address)s, or stop the app first.", address=address)


def nothing_lost() -> str:
    return _("Nothing is lost, so nothing was changed. To go back to a backup, run “companion restore NAME”.")


def no_backups(folder: Path) -> str:
    return _("There are no backups in %(folder)s.", folder=folder)


def no_such_backup(name: str) -> str:
    return _("There is no backup “%(name)s”. “companion restore --list” names them.", name=name)


def one_choice_only() -> str:
    return _("Give only one of a backup, --list and --afresh.")


def all_stands_alone() -> str:
    return _("--all writes everything, so it takes neither an id nor --csv.")


def zip_needs_a_file() -> str:
    return _("--all writes a zip file. Name it with --output.")


def former_database_kept(file: Path) -> str:
    return _("The database that was there is kept as %(file)s", file=file)

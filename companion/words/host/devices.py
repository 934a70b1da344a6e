"""What the app says about devices, and about requests that it cannot answer."""

from datetime import datetime, timedelta

from babel.dates import format_datetime, format_timedelta

from companion.words import language
from companion.words.language import N_, _

# The first whose sign is in the browser's User-Agent. Safari on an iPad calls itself a Macintosh.
_KINDS = (
    ("iPad", N_("iPad")),
    ("iPhone", N_("iPhone")),
    ("Silk", N_("Fire tablet")),
    ("Mobile", N_("Phone")),
    ("Android", N_("Android tablet")),
    ("Macintosh", N_("iPad or Mac")),
    ("CrOS", N_("Chromebook")),
    ("Windows", N_("Windows PC")),
    ("", N_("Device")),
)
_TITLES = {
    403: N_("Not for this device"),
    404: N_("Nothing here"),
    500: N_("Something went wrong"),
    503: N_("Nothing was saved"),
}
_STATUSES = {
    404: N_("There is no page at this address."),
    405: N_("This address cannot be opened that way. Go back, and use the buttons on the page."),
    500: N_("The app met a fault of its own. Everything entered before it is safe."),
}


def kind_of_device(user_agent: str) -> str:
    return _(next(kind for sign, kind in _KINDS if sign in user_agent))


def the_computer() -> str:
    # Translators: the name of the device that runs the app, in a list beside "iPad" and "Android tablet".
    return _("The computer")


def last_seen(ago: timedelta) -> str:
    if ago < timedelta(minutes=2):
        return _("Last seen just now")
    # Translators: the value is such as "3 hours ago".
    return _("Last seen %(ago)s", ago=format_timedelta(-ago, add_direction=True, locale=language.code()))


def moment(at: datetime) -> str:
    # Translators: a day and a time, as a CLDR date pattern.
    return format_datetime(at.astimezone(), _("d MMMM y, HH:mm"), locale=language.code())


def qr_code() -> str:
    return _("QR code")


def not_paired() -> str:
    return _("This device is not paired. Scan the code on the computer that runs the app.")


def only_on_the_computer() -> str:
    return _("This is done on the computer that runs the app, at the address that it printed.")


def foreign_address() -> str:
    return _("The app does not answer to this address. Use the one it printed, or start it with --host-name.")


def network_is_off() -> str:
    return _("The home network is switched off. Switch it on under “Connect a tablet” on the computer.")


def cannot_switch(cause: str) -> str:
    return _("The home network could not be switched: %(cause)s.", cause=cause)


def address_gone() -> str:
    return _("This computer no longer has that address. Choose another.")


def old_qr_code() -> str:
    return _("That QR code is out of date. Scan the new one, or type its code.")


def too_many_guesses() -> str:
    return _("Too many tries. Wait a minute, or scan the QR code.")


def code_has_run_out() -> str:
    return _("The time to type the code has run out. Open “Connect a tablet” on the computer again, then type it.")


def wrong_code() -> str:
    return _("That is not the code. Check it and try again.")


def bad_device_name(longest: int) -> str:
    return _("A device’s name needs a letter or a digit, and at most %(longest)s characters.", longest=longest)


def device_name_taken() -> str:
    return _("Another device has that name.")


def shortcut_failed(folder: object, cause: object) -> str:
    return _("The shortcut could not be written to %(folder)s: %(cause)s.", folder=folder, cause=cause)


def waiting_for_a_restore(explanation: str) -> str:
    return _("%(explanation)s Open the app on the computer to put this right.", explanation=explanation)


def no_such_evening() -> str:
    return _("There is no such evening. It may have been deleted.")


def too_much_to_send() -> str:
    return _("That is too much to send.")


def page_out_of_date() -> str:
    return _("This page is out of date, so nothing was changed. Go back, reload it and try again.")


def one_moment() -> str:
    return _("One moment")


def error_title(status: int) -> str:
    return _(_TITLES[status]) if status in _TITLES else _("That cannot be done")


def error_in_general(status: int) -> str:
    if status in _STATUSES:
        return _(_STATUSES[status])
    return _("The app could not understand that. Go back, reload the page and try again.")

"""What the app says about devices, and about requests that it cannot answer."""

from companion.words.language import _


def the_computer() -> str:
    # Translators: the name of the device that runs the app, in a list beside "iPad" and "Android tablet".
    return _("The computer")


def not_paired() -> str:
    return _("This device is not paired. Scan the code on the computer that runs the app.")


def too_much_to_send() -> str:
    return _("That is too much to send.")

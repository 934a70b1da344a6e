"""Prints a page with WebKit, whose WebDriver cannot: /usr/bin/python3 print_to_pdf.py ADDRESS PAPER FILE.

It runs in the system's Python, which has GTK's bindings (Debian: python3-gi and gir1.2-webkit2-4.1).
"""

import sys
from pathlib import Path

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2  # noqa: E402

PAPERS = {"A4": Gtk.PAPER_NAME_A4, "Letter": Gtk.PAPER_NAME_LETTER}
address, paper, file = sys.argv[1:]
jobs = []


def loaded(view, event):
    if event == WebKit2.LoadEvent.FINISHED:
        view.call_async_javascript_function("await document.fonts.ready", -1, None, None, None, None, start_printing)


def start_printing(view, result):
    settings, page = Gtk.PrintSettings(), Gtk.PageSetup()
    settings.set_printer("Print to File")
    settings.set(Gtk.PRINT_SETTINGS_OUTPUT_URI, Path(file).resolve().as_uri())
    page.set_paper_size_and_default_margins(Gtk.PaperSize.new(PAPERS[paper]))
    job = WebKit2.PrintOperation(web_view=view, print_settings=settings, page_setup=page)
    job.connect("failed", lambda job, error: print(error.message, file=sys.stderr))
    job.connect("finished", Gtk.main_quit)
    jobs.append(job)
    job.print_()


view = WebKit2.WebView(is_ephemeral=True)
window = Gtk.Window(child=view, default_width=1024, default_height=768)
window.show_all()
view.connect("load-changed", loaded)
view.load_uri(address)
Gtk.main()

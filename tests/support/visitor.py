"""Reads pages and sends their forms as a browser would, through Flask's test client."""

import json
import secrets
from html.parser import HTMLParser

HOME_ADDRESS = "192.168.1.20"
_SPOKEN_ATTRIBUTES = ("aria-label", "title", "alt", "placeholder")


class Form:
    def __init__(self, action):
        self.action, self.fields = action, {}


class Page(HTMLParser):
    """`text` is all that a person can see or hear; `forms` holds what each would send if left as it is."""

    def __init__(self, response):
        super().__init__()
        self.response, self.status, self.path = response, response.status_code, response.request.path
        self.forms, self.elements, self._words, self._select = [], [], [], None
        if response.mimetype != "application/zip":
            self.feed(response.json.get("html", "") if response.is_json else response.text)
        self.text = " ".join("".join(self._words).split())

    def handle_data(self, data):
        self._words.append(data)

    def handle_starttag(self, tag, attributes):
        element = dict(attributes)
        self.elements.append(element | {"tag": tag})
        self._words += [f" {element[name]} " for name in _SPOKEN_ATTRIBUTES if element.get(name)]
        if "form" in element:
            return
        if tag == "form":
            self.forms.append(Form(element.get("action", self.path)))
        elif tag == "select":
            self._select = element["name"]
        elif tag == "datalist":
            self._select = None
        elif tag == "option" and self._select:
            if "selected" in element or self._select not in self.forms[-1].fields:
                self.forms[-1].fields[self._select] = element["value"]
        elif (
            tag == "input"
            and "name" in element
            and self.forms
            and ("checked" in element or element.get("type") not in ("checkbox", "radio"))
        ):
            self.forms[-1].fields[element["name"]] = element.get("value", "on" if "checked" in element else "")

    def form(self, action="", **having):
        """The first form whose address ends in `action` and whose fields have these values."""
        return next(f for f in self.forms if f.action.endswith(action) and having.items() <= f.fields.items())

    @property
    def faulty_fields(self):
        return [element["name"] for element in self.elements if element.get("aria-invalid")]


class Visitor:
    """The host's own browser, or with `address` another device on the home network."""

    def __init__(self, app, address=None):
        self.client = app.test_client()
        self.origin = f"http://{HOME_ADDRESS if address else 'localhost'}:8021"
        self.client.environ_base["REMOTE_ADDR"] = address or "127.0.0.1"

    def request(self, method, path, **options):
        return self.client.open(path, method=method, **{"base_url": self.origin, "follow_redirects": True} | options)

    def get(self, path, **options):
        return Page(self.request("GET", path, **options))

    def read(self, path):
        page = self.get(path)
        assert page.status == 200, page.text
        return page

    def send(self, form, changes=None):
        """A change to None leaves the field out, as for a box that is not ticked."""
        fields = {name: value for name, value in (form.fields | (changes or {})).items() if value is not None}
        return Page(self.request("POST", form.action, data=fields))

    def token(self):
        return self.read("/pair").forms[0].fields["csrf_token"]

    def press(self, table_path, text):
        """The answer to these keys, sent as the table's script sends them."""
        view = self.request("GET", f"{table_path}/view").json
        taps = [{"id": secrets.token_hex(8), "tap": {"do": "key", "key": key}} for key in text.split()]
        body = json.dumps({"after": view["revision"], "taps": taps})
        headers = {"X-CSRFToken": view["token"], "Accept": "application/json"}
        return self.request("POST", f"{table_path}/taps", data=body, headers=headers)

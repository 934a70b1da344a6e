"""A Chromium page that Playwright does not watch.

Playwright has a page's own thread record each request for it. No tablet does that, and it would be timed as part of
every tap. It leaves alone the contexts that it did not make.
"""

import itertools
import json
import time

SECONDS_A_FINGER_RESTS = 0.06


class BareTablet:
    def __init__(self, browser, address):
        self.browser, self.numbers, self.answers = browser.new_browser_cdp_session(), itertools.count(1), {}
        self.browser.on("Target.receivedMessageFromTarget", self._receive)
        self.context = self.browser.send("Target.createBrowserContext")
        page = self.browser.send("Target.createTarget", {"url": "about:blank", **self.context})
        self.session = self.browser.send("Target.attachToTarget", page)
        self.send("Emulation.setDeviceMetricsOverride", width=1024, height=768, deviceScaleFactor=1, mobile=False)
        self.send("Emulation.setTouchEmulationEnabled", enabled=True)
        self.send("Emulation.setEmitTouchEventsForMouse", enabled=True)
        self.send("Page.navigate", url=address)
        self.wait_for("main[data-revision]")

    def _receive(self, event):
        answer = json.loads(event["message"])
        self.answers[answer.get("id")] = answer

    def post(self, method, **params):
        """Without waiting for the answer."""
        number = next(self.numbers)
        message = json.dumps({"id": number, "method": method, "params": params})
        self.browser.send("Target.sendMessageToTarget", {"message": message, **self.session})
        return number

    def send(self, method, **params):
        number = self.post(method, **params)
        while number not in self.answers:
            time.sleep(0.005)
            self.browser.send("Browser.getVersion")  # Playwright hands over events only during a call
        return self.answers.pop(number)["result"]

    def evaluate(self, expression):
        answer = self.send("Runtime.evaluate", expression=expression, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def wait_for(self, selector):
        deadline = time.monotonic() + 15
        while not self.evaluate(f"!!document.querySelector({json.dumps(selector)})"):
            assert time.monotonic() < deadline, f"{selector} never appeared"
            time.sleep(0.1)

    def touch(self, selector):
        box = self.evaluate(f"document.querySelector({json.dumps(selector)}).getBoundingClientRect().toJSON()")
        finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left"}
        # The page gets touches. Input.dispatchTouchEvent would stamp each, then spend a frame before delivering it.
        self.post("Input.dispatchMouseEvent", type="mousePressed", **finger)
        time.sleep(SECONDS_A_FINGER_RESTS)
        self.post("Input.dispatchMouseEvent", type="mouseReleased", **finger)

    def close(self):
        self.browser.send("Target.disposeBrowserContext", self.context)
        self.browser.detach()

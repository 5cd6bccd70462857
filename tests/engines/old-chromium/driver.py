"""Serves, for Qt WebEngine, the WebDriver commands that the games use.

Qt's wheels are the handiest source of an old Chromium, but come with no driver.
"""

import json
import re
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer

from PyQt5.QtCore import QBuffer, QEventLoop, QPoint, QSocketNotifier, Qt, QTimer, QUrl
from PyQt5.QtTest import QTest
from PyQt5.QtWebEngineWidgets import QWebEnginePage, QWebEngineProfile, QWebEngineView
from PyQt5.QtWidgets import QApplication

# Chromium's sandbox refuses to run as root.
FLAGS = ["--no-sandbox", "--disable-gpu", "--no-proxy-server"]
PATIENCE_MS = 20_000

# Qt cannot wait for a promise, so the outcome is left in the page and fetched from there.
START_SCRIPT = """
window.outcome = "";
new Promise((resolve) => resolve((function () { %s }).apply(null, %s))).then(
  (value) => (window.outcome = JSON.stringify({ value })),
  (error) => (window.outcome = JSON.stringify({ error: String(error) })),
);
"""


def wait_for(start):
    """Runs Qt's events until `start` calls the function that it is given, and returns its value."""
    loop = QEventLoop()
    results = []

    def finish(result):
        results.append(result)
        loop.quit()

    QTimer.singleShot(PATIENCE_MS, loop.quit)
    start(finish)
    if not results:
        loop.exec_()
    if not results:
        raise TimeoutError("The page did not reply")
    return results[0]


class Window(QWebEngineView):
    def __init__(self):
        super().__init__()
        # A profile with no name keeps nothing on disk.
        self.setPage(QWebEnginePage(QWebEngineProfile(self), self))
        self.pointer = QPoint()
        self.show()
        self.visit("about:blank")

    def visit(self, url):
        self.load(QUrl(url))
        has_loaded = wait_for(self.loadFinished.connect)
        if not has_loaded:
            raise ConnectionError(url)

    def evaluate(self, source):
        return wait_for(lambda finish: self.page().runJavaScript(source, finish))

    def execute(self, script, args):
        self.evaluate(START_SCRIPT % (script, json.dumps(args)))
        outcome = ""
        while outcome == "":
            outcome = self.evaluate("window.outcome")
        outcome = json.loads(outcome or '{"error": "The page has gone"}')
        if "error" in outcome:
            raise RuntimeError(outcome["error"])
        return outcome.get("value")

    def act(self, action):
        target = self.focusProxy()
        if action["type"] == "pointerMove":
            self.activateWindow()
            self.pointer = QPoint(action["x"], action["y"])
        elif action["type"] == "pointerDown":
            QTest.mousePress(target, Qt.LeftButton, pos=self.pointer)
        elif action["type"] == "pointerUp":
            QTest.mouseRelease(target, Qt.LeftButton, pos=self.pointer)
        elif action["type"] == "keyDown":
            QTest.keyClicks(target, action["value"])

    def screenshot(self):
        png = QBuffer()
        self.grab().save(png, "PNG")
        return bytes(png.data().toBase64()).decode()


class Driver:
    def __init__(self):
        self.windows = []
        self.current = None

    def run(self, command, body):
        if command == "status":
            return {"ready": True}
        if command == "session":
            version = re.search(r"Chrome/(\S+)", QWebEngineProfile().httpUserAgent()).group(1)
            return {"sessionId": "only", "capabilities": {"browserVersion": version}}
        if command == "window/new":
            self.windows.append(Window())
            return {"handle": str(len(self.windows) - 1)}
        if command == "window":
            self.current = self.windows[int(body["handle"])]
        elif command == "window/rect":
            self.current.resize(body["width"], body["height"])
            return body
        elif command == "url":
            self.current.visit(body["url"])
        elif command == "execute/sync":
            return self.current.execute(body["script"], body["args"])
        elif command == "actions":
            for action in body["actions"][0]["actions"]:
                self.current.act(action)
        elif command == "screenshot":
            return self.current.screenshot()
        else:
            raise NotImplementedError(command)
        return None


class Handler(BaseHTTPRequestHandler):
    driver = Driver()

    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        command = self.path.replace("/session/only", "").strip("/")
        try:
            status, value = 200, self.driver.run(command, json.loads(body or "{}"))
        except Exception as error:
            status, value = 500, {"error": type(error).__name__, "message": str(error)}
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps({"value": value}).encode())

    do_GET = do_POST

    def log_message(self, *_):
        pass


def main():
    app = QApplication([sys.argv[0], *FLAGS])
    server = HTTPServer(("127.0.0.1", int(sys.argv[1])), Handler)
    notifier = QSocketNotifier(server.fileno(), QSocketNotifier.Read)
    notifier.activated.connect(lambda: server.handle_request())
    app.exec_()


if __name__ == "__main__":
    main()

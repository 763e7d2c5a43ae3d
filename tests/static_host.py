"""A plain static server for the built site. It serves it under a sub-path, and can be slow, fail or go away."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

SUB_PATH = "/someone/sussed/"


class StaticHost(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.address = folder, f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.asked = []  # every request's path
        self.referers = []
        self.failing = {}  # by a part of a path: the status to answer with, or None to hang up
        self.held, self.release = None, threading.Event()  # requests with this in their path wait for the event

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.release.set()
        self.shutdown()
        self.server_close()

    def was_asked_for(self, part):
        return any(part in path for path in self.asked)

    def handle_error(self, *_):
        """A browser may hang up at any time."""


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        host.asked.append(self.path)
        host.referers.append(self.headers.get("Referer", ""))
        if host.held and host.held in self.path:
            host.release.wait()
        for part, status in host.failing.items():
            if part in self.path:
                return status and self.send_error(status)
        if not self.path.startswith(SUB_PATH):
            return self.send_error(404)
        self.path, self.directory = "/" + self.path.removeprefix(SUB_PATH), str(host.folder)
        super().do_GET()

    def log_message(self, *_):
        pass

"""Serves dist/ to this computer alone."""

import contextlib
import functools
import sys
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class Handler(SimpleHTTPRequestHandler):
    extensions_map = {".wasm": "application/wasm", ".js": "text/javascript", ".txt": "text/plain; charset=utf-8"}

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Stays quiet, so that the address remains in view."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64  # The service worker asks for every file at once.


def main(port: int) -> None:
    try:
        server = Server(("127.0.0.1", port), functools.partial(Handler, directory="dist"))
    except (OSError, OverflowError) as error:
        sys.exit(f"Cannot serve on port {port} ({error}). Choose another with --port.")
    print(f"Sudoku is at http://localhost:{server.server_port}/ (Ctrl+C stops it)", flush=True)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main(int(sys.argv[1]))

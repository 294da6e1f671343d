"""A server of the chat-completions protocol on loopback, which answers as a test tells it to."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def completion(text, finish_reason="stop"):
    choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": finish_reason}
    return 200, {}, json.dumps({"object": "chat.completion", "choices": [choice]})


class ChatServer(ThreadingHTTPServer):
    """`answer` takes a request's body, and gives a status, headers and a body; or None to hang up."""

    daemon_threads = True

    def __init__(self, answer):
        super().__init__(("127.0.0.1", 0), Handler)
        self.answer, self.requests, self.closing = answer, [], threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.env = {
            "WORLDSFAIR_LLM_URL": self.url,
            "WORLDSFAIR_LLM_MODEL": "tiny",
            "WORLDSFAIR_LLM_KEY": "sk-hush",
            "NO_PROXY": "127.0.0.1",
        }
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.requests.append((self.path, self.headers["authorization"], body))
        if answer := self.server.answer(body):
            status, headers, text = answer
            with suppress(OSError):
                self.send_response(status)
                for name, value in headers.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(text.encode())

    def log_message(self, *_):
        pass

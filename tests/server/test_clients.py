"""Requests as other clients than our page make them."""

import json
import socket
from http.client import HTTPResponse

import pytest
from websockets.sync.client import connect

BODY = json.dumps({"game": "bruxelles", "seats": ["open"] * 2}).encode()
OFFER = (
    b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade, HTTP2-Settings\r\n"
    b"Upgrade: h2c\r\nHTTP2-Settings: AAMAAABkAAQCAAAAAAIAAAAA\r\n"
)
SIZED = OFFER + b"Content-Length: %d\r\n\r\n" % len(BODY)
CHUNKED = OFFER + b"Transfer-Encoding: chunked\r\n\r\n%x\r\n%b\r\n0\r\n\r\n" % (len(BODY), BODY)


@pytest.mark.parametrize(
    "parts", [[SIZED + BODY], [SIZED, BODY], [CHUNKED]], ids=["whole", "apart", "chunks"]
)
def test_an_offer_of_http_2_is_declined_and_its_body_read(server, parts):
    with socket.create_connection(("127.0.0.1", server.port), 30) as connection:
        for _ in range(2):
            for part in parts:
                connection.sendall(part)
                # By the time that this is answered, the server has read the part.
                server.http.get("/healthz")
            answer = HTTPResponse(connection)
            answer.begin()
            assert answer.status == 201 and "invite" in json.load(answer)


def test_other_programs_cookies_do_not_stop_a_socket(server):
    table = server.table("bruxelles", ["open"] * 2)
    url, cookies = f"ws://127.0.0.1:{server.port}{table.path}/live", {"Cookie": "theirs=" + "a" * 30_000}
    with connect(url, proxy=None, additional_headers=cookies) as live:
        live.send(json.dumps({"token": table.tokens[0]}))
        assert json.loads(live.recv(30))["type"] == "state"

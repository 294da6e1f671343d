"""A push service on loopback. It checks each notice's signature and decrypts it, by RFC 8292 and RFC 8291."""

import base64
import json
import os
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

CONTACT = "mailto:club@example.org"


def encoded(data):
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def derived(secret, salt, info, length):
    return HKDF(hashes.SHA256(), length, salt, info).derive(secret)


class PushService(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.env = {
            "WORLDSFAIR_PUSH_CONTACT": CONTACT,
            "WORLDSFAIR_PUSH_SERVICES": self.url,
            "NO_PROXY": "127.0.0.1",
        }
        self.answers, self.notices, self.paths = [], [], []
        """What to answer with before 201s; what was accepted; and all that was asked."""
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        self._point = self._key.public_key().public_bytes(*point)
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def subscription(self, device):
        return {
            "endpoint": f"{self.url}/{device}",
            "keys": {"p256dh": encoded(self._point), "auth": encoded(self._auth)},
        }

    def signer(self, authorization):
        signed, claims, signature, key = re.fullmatch(
            r"vapid t=([^.]+\.([^.]+))\.(\S+), ?k=(\S+)", authorization
        ).groups()
        halves = int.from_bytes(decoded(signature)[:32]), int.from_bytes(decoded(signature)[32:])
        public = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decoded(key))
        public.verify(utils.encode_dss_signature(*halves), signed.encode(), ec.ECDSA(hashes.SHA256()))
        claims = json.loads(decoded(claims))
        assert (claims["aud"], claims["sub"]) == (self.url, CONTACT) and 0 < claims[
            "exp"
        ] - time.time() < 86_400
        return key

    def decrypted(self, body):
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(
            ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), sender)
        )
        secret = derived(shared, self._auth, b"WebPush: info\0" + self._point + sender, 32)
        key = derived(secret, salt, b"Content-Encoding: aes128gcm\0", 16)
        nonce = derived(secret, salt, b"Content-Encoding: nonce\0", 12)
        return json.loads(AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")[:-1])


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service, body = self.server, self.rfile.read(int(self.headers["content-length"]))
        status, headers = service.answers.pop(0) if service.answers else (201, {})
        if status == 201 and int(self.headers["ttl"]):
            service.notices.append(
                (self.path[1:], service.signer(self.headers["authorization"]), service.decrypted(body))
            )
        service.paths.append((self.path[1:], time.time()))
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass

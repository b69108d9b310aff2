"""Requests by way of a proxy, and over TLS. Every name here leads to loopback."""

import asyncio
import socket
import ssl
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer
from threading import Thread
from types import SimpleNamespace

import pytest

from coverdisk.network import web

PUBLIC = "games.example.org"
JOB = SimpleNamespace(tell=lambda callback, *details: callback(*details))


class Answering(StreamRequestHandler):
    """Notes each request. It answers with 200, or as a proxy with the tunnel that was asked for."""

    def handle(self):
        head = b"".join(iter(lambda: self.rfile.readline().strip(b"\n").lstrip(b"\r"), b""))
        self.server.heard.append(head.decode())
        if head.startswith(b"CONNECT"):
            self.tunnel(int(head.split()[1].rpartition(b":")[2]))
        else:
            self.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n")

    def tunnel(self, port):
        def relay(source, sink):
            with suppress(OSError):
                while data := source.recv(65536):
                    sink.sendall(data)
            with suppress(OSError):
                sink.shutdown(socket.SHUT_WR)

        with socket.create_connection(("127.0.0.1", port), timeout=20) as far:
            self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
            Thread(target=relay, args=[self.connection, far], daemon=True).start()
            relay(far, self.connection)


@contextmanager
def answering(tls=None):
    with ThreadingTCPServer(("127.0.0.1", 0), Answering) as server:
        server.heard, server.port, server.daemon_threads = [], server.server_address[1], True
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@pytest.fixture
def listen():
    with ExitStack() as stack:
        yield lambda tls=None: stack.enter_context(answering(tls))


@pytest.fixture(autouse=True)
def proxy(monkeypatch, listen):
    resolve, proxy = socket.getaddrinfo, listen()
    monkeypatch.setattr(socket, "getaddrinfo", lambda _, *a, **k: resolve("127.0.0.1", *a, **k))
    for name in "http_proxy", "https_proxy":
        monkeypatch.setenv(name, f"http://127.0.0.1:{proxy.port}")
    monkeypatch.setenv("no_proxy", "direct.example.org")
    return proxy


def fetch(url):
    """The status, or the cause of the failure."""
    told = []
    asyncio.run(web.fetch(JOB, url, None, lambda status, _: told.append(status), told.append))
    return told[0]


@pytest.mark.parametrize(
    "host", ["127.0.0.1", "localhost", "attic", "attic.lan", "attic.local", "direct.example.org"]
)
def test_this_machine_and_its_network_are_reached_without_the_proxy(proxy, listen, host):
    server = listen()
    assert fetch(f"http://{host}:{server.port}/") == 200
    assert (len(server.heard), proxy.heard) == (1, [])


@pytest.mark.parametrize("scheme", ["http://", ""])
def test_any_other_server_is_reached_by_the_proxy(proxy, listen, monkeypatch, scheme):
    monkeypatch.setenv("http_proxy", f"{scheme}ada:secret@127.0.0.1:{proxy.port}")
    server = listen()
    assert fetch(f"http://{PUBLIC}:{server.port}/api") == 200
    (request,) = proxy.heard
    assert request.startswith(f"GET http://{PUBLIC}:{server.port}/api ")
    assert "Proxy-Authorization: Basic YWRhOnNlY3JldA==" in request
    assert server.heard == []


def test_a_socket_goes_by_the_proxy_too(proxy, listen):
    async def until_lost():
        lost = asyncio.Event()
        listener = SimpleNamespace(on_lost=lambda _: lost.set())
        task = asyncio.create_task(web.keep_connected(JOB, url, listener))
        await asyncio.wait_for(lost.wait(), 20)
        task.cancel()

    url = f"http://{PUBLIC}:{listen().port}/socket"
    asyncio.run(until_lost())
    assert proxy.heard[0].startswith(f"GET {url} ")
    assert "Upgrade: websocket" in proxy.heard[0]


def test_no_password_in_netrc_goes_to_a_server(proxy, listen, monkeypatch, tmp_path):
    (tmp_path / "netrc").write_text("default login ada password secret")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    assert fetch(f"http://{PUBLIC}:{listen().port}/") == 200
    assert "Authorization" not in proxy.heard[0]


def test_a_proxy_that_is_down_is_blamed(monkeypatch, listen):
    port = listen().port
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{unused.getsockname()[1]}")
        assert fetch(f"http://{PUBLIC}:{port}/") == "this machine's proxy cannot be reached"


@pytest.mark.skipif(sys.platform != "linux", reason="only there does SSL_CERT_FILE change that")
def test_https_trusts_only_what_the_system_does(proxy, listen, monkeypatch, tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    make = f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN={PUBLIC}".split()
    make += ["-addext", f"subjectAltName=DNS:{PUBLIC}", "-keyout", key, "-out", certificate]
    subprocess.run(make, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    port, untrusted = listen(tls).port, "its certificate cannot be trusted"
    assert fetch(f"https://{PUBLIC}:{port}/") == untrusted

    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert fetch(f"https://{PUBLIC}:{port}/") == 200
    assert fetch(f"https://another.example.org:{port}/") == untrusted
    assert [request.split()[0] for request in proxy.heard] == ["CONNECT"] * 3

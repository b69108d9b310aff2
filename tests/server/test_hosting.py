"""What docs/reference/hosting.md promises to whoever runs a server, and to an invitation."""

import errno
import re
import shlex
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from coverdisk import paths
from coverdisk.client.online.hosting import PORTS
from tests.commands import call
from tests.friends import classic
from tests.server.talking import both

DOCS = Path(__file__).parents[2] / "docs" / "reference"
REQUEST = b"HEAD /api/catalogue HTTP/1.1\r\nHost: localhost\r\n\r\n"


def test_the_documented_backup_of_a_busy_server_finishes_and_can_be_served(server, tmp_path):
    (command,) = re.findall(r"`(sqlite3 .*?)`", (DOCS / "hosting.md").read_text(encoding="utf-8"))
    _, name, statement = shlex.split(command)
    ada, bo = server.start().pair(moves="b7 p7")
    database = paths.server_folder() / name
    with closing(sqlite3.connect(database)) as filler, filler:  # As if it held many games.
        filler.execute("INSERT INTO rounds VALUES (?, 0, zeroblob(20000000))", [ada.id])

    # What SQLite's own command does with a statement, and it need not be installed.
    program = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).execute(sys.argv[2])"
    with subprocess.Popen(
        [sys.executable, "-c", program, database, statement], cwd=tmp_path
    ) as backup:
        for _ in range(1000):
            both(ada, bo, "takeback")
            both(bo, ada, "decline")
            if backup.poll() is not None:
                break
        backup.kill()
    assert backup.returncode == 0

    (copy,) = tmp_path.glob("*.sqlite")
    copy.rename(tmp_path / name)
    assert server.start(folder=tmp_path).sit(ada.seated).state["line"] == ["b7", "p7"]


@pytest.mark.parametrize("machine", ["Attic", "attic.local", "attic.example.org"])
def test_it_answers_to_this_machines_name_on_a_home_network(server, monkeypatch, machine):
    monkeypatch.setattr(socket, "gethostname", lambda: machine)
    server.start()
    own = machine, "attic", "attic.local", "attic.lan", "attic.home.arpa"
    others = "cellar.lan", "attic.lan.example.org", "attic.com"
    statuses = [server.get("/", headers={"Host": f"{name}:81"}).status for name in own + others]
    assert statuses == [200] * len(own) + [403] * len(others)


def test_an_idle_connection_outlasts_the_time_to_send_a_request(server):
    server.start(patience_seconds=0.2)
    with socket.create_connection(("127.0.0.1", urlsplit(server.url).port)) as line:
        line.setblocking(False)
        for _ in range(2):
            line.sendall(REQUEST)
            assert server.run(server.loop.sock_recv(line, 65536)).startswith(b"HTTP/1.1 200")
            server.wait(0.4)
        line.sendall(REQUEST[:20])
        assert server.run(server.loop.sock_recv(line, 1)) == b""


@pytest.fixture
def reserved_port(monkeypatch):
    """Windows refuses the ports that it keeps for virtual machines as it would a privileged one."""
    create_server = socket.create_server

    def refusing(address, **options):
        if address[1] == PORTS[0]:
            raise OSError(errno.EACCES, "forbidden by its access permissions")
        return create_server(address, **options)

    monkeypatch.setattr(socket, "create_server", refusing)
    return PORTS[0]


def test_an_invitation_passes_over_a_reserved_port(reserved_port, friend):
    ada = friend("Ada")
    link = ada.invite(classic())
    assert ada.error is None
    assert urlsplit(link).port in PORTS[1:]


def test_serving_on_a_reserved_port_says_to_choose_another(reserved_port):
    status, _, err = call("serve", "--port", reserved_port)
    assert status == 1
    assert f"Port {reserved_port} is reserved by this system. Choose another" in err

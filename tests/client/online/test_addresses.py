import pytest

from coverdisk.client.online.addresses import Reach, reach_of, read_link, server_url
from coverdisk.errors import BadInputError
from coverdisk.network.interfaces import likeliest_first

ID = "k3v9x2m7q4w8r5t6b2nd"


@pytest.mark.parametrize(
    "typed",
    [
        f"http://192.168.1.5:8230/g/{ID}",
        f"  192.168.1.5:8230/g/{ID}\n",
        f"HTTP://192.168.1.5:8230/G/{ID.upper()}/",
        f"Come and play: <http://192.168.1.5:8230/g/{ID}?from=chat>.",
    ],
)
def test_a_link_is_read_however_it_was_pasted(typed):
    assert read_link(typed) == ("http://192.168.1.5:8230", ID)


@pytest.mark.parametrize(
    "typed",
    ["", "hello", f"http://a.example/g/{ID[1:]}", f"http://a:99999/g/{ID}", f"http://[:/g/{ID}"],
)
def test_anything_else_is_refused(typed):
    with pytest.raises(BadInputError, match=r"link|address"):
        read_link(typed)


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("Games.Example.org/", "https://games.example.org"),
        ("games.example.org:8229", "http://games.example.org:8229"),
        ("http://games.example.org", "http://games.example.org"),
        ("10.0.0.7", "http://10.0.0.7"),
        ("[::1]:8229", "http://[::1]:8229"),
    ],
)
def test_an_address_gets_the_scheme_that_it_is_likely_to_have(typed, url):
    assert server_url(typed) == url


@pytest.mark.parametrize(
    ("host", "reach"),
    [
        ("127.0.0.1", Reach.MACHINE),
        ("localhost", Reach.MACHINE),
        ("192.168.0.2", Reach.NETWORK),
        ("attic.local", Reach.NETWORK),
        ("games.example.org", Reach.INTERNET),
    ],
)
def test_who_can_reach_a_link(host, reach):
    assert reach_of(f"http://{host}:8230/g/{ID}") is reach


def test_a_home_network_comes_first_and_useless_addresses_go():
    found = ["127.0.0.1", "172.17.0.1", "169.254.3.3", "192.168.1.5", "10.8.0.2", "192.168.1.5"]
    assert likeliest_first(found) == ["192.168.1.5", "10.8.0.2", "172.17.0.1"]

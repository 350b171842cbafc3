"""Links for other people and other devices."""

import ipaddress
from functools import lru_cache

import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

MOST_CODES_KEPT = 200


def only_works_here(host: str) -> bool:
    name = split_domain_port(host)[0]
    try:
        address = ipaddress.ip_address(name.strip("[]"))
    except ValueError:
        return name == "localhost"
    return address.is_loopback or address.is_unspecified


class SharedLink:
    def __init__(self, request: HttpRequest, path: str) -> None:
        local = only_works_here(request.get_host())
        elsewhere = settings.PUBLIC_URL or (settings.LAN_URL if local else "")
        self.url = elsewhere + path if elsewhere else request.build_absolute_uri(path)
        self.this_machine_only = local and not elsewhere

    @property
    def qr(self) -> str:
        return _qr_code(self.url)


@lru_cache(maxsize=MOST_CODES_KEPT)
def _qr_code(url: str) -> str:
    """The dashboard has the same one each time, and it takes as long to make as thirty NPCs' rows do."""
    return segno.make(url, error="m").svg_data_uri(border=3, light="#fff", dark="#151311", omitsize=True)

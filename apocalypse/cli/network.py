import errno
import ipaddress
import socket

import ifaddr

from apocalypse.cli.startup import CannotStart

EVERY_ADDRESS = ("0.0.0.0", "::")
# Bridges and tunnels have private addresses too, but no phone in the room can reach them.
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg")


def free_address(host: str, port: int) -> tuple[str, int]:
    """Tries the address first, since Daphne reports a failure to listen only in its log."""
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        with socket.create_server(address, family=family) as probe:
            bound = probe.getsockname()
            return bound[0], bound[1]
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CannotStart(f"port {port} is already in use. Choose another with --port.") from error
        raise CannotStart(f"can’t listen on {host}, port {port}: {error}") from error


def lan_address() -> str | None:
    found = [
        (adapter.nice_name.lower().startswith(VIRTUAL_ADAPTERS), not address.is_private, str(address))
        for adapter in ifaddr.get_adapters()
        for address in (ipaddress.ip_address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str))
        if not (address.is_loopback or address.is_link_local)
    ]
    return min(found, key=lambda candidate: candidate[:2])[2] if found else None


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"

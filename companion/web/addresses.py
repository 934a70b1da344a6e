"""This machine's own names and addresses, found without contacting anything."""

import socket
from ipaddress import ip_address

import ifaddr

LOOPBACK_NAMES = frozenset({"localhost", "127.0.0.1", "::1"})


def home_addresses() -> list[str]:
    """IPv4 addresses that another device might reach, the usual home ranges first."""
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    usable = [ip for ip in found if not (ip_address(ip).is_loopback or ip_address(ip).is_link_local)]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))


def own_names() -> frozenset[str]:
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    return frozenset({name, short, f"{short}.local", *home_addresses()})


def lan_origin(port: int | str) -> str | None:
    """None while this machine is on no network."""
    return next((f"http://{address}:{port}" for address in home_addresses()), None)

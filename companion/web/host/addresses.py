"""This machine's own names and addresses, found without contacting anything."""

import re
import socket
from ipaddress import ip_address

import ifaddr

LOOPBACK_NAMES = frozenset({"localhost", "127.0.0.1", "::1"})
# Linux and macOS give an adapter a short name; Windows describes it.
_VIRTUAL = re.compile(
    r"^(br-|bridge\d|cni|docker|ham|ipsec|lx[cd]|podman|ppp|tap|tun|utun|vbox|veth|virbr|vmnet|vnic|wg|zt)"
    r"|anyconnect|hamachi|hyper-v|nordlynx|tailscale|tunnel|virtual|vmware|vpn|wintun|wireguard|zerotier",
    re.IGNORECASE,
)


def adapters() -> dict[str, str]:
    """IPv4 addresses that another device might reach, each with its adapter's name, the likeliest first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if not isinstance(ip.ip, str) or (address := ip_address(ip.ip)).is_loopback or address.is_link_local:
                continue
            # A network of one or two addresses is a tunnel, whatever it is called.
            virtual = bool(_VIRTUAL.search(adapter.nice_name)) or ip.network_prefix > 30
            rank = virtual, not address.is_private, not ip.ip.startswith("192.168."), not ip.ip.startswith("10.")
            ranked.append((rank, ip.ip, adapter.nice_name))
    return {address: name for _, address, name in sorted(ranked, key=lambda found: found[0])}


def home_addresses() -> list[str]:
    return list(adapters())


def own_names() -> frozenset[str]:
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    return frozenset({name, short, f"{short}.local", *home_addresses()})

"""Where on this computer phones can be listened for."""

import os
from ipaddress import IPv4Address

import ifaddr

USUAL_PORT = 1917
LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
# How the adapters of containers, virtual machines and tunnels are named. No phone is on those.
_VIRTUAL = ("docker", "br-", "veth", "vir", "vmnet", "vmware", "vbox", "hyper-v", "utun", "tun")


def addresses() -> list[str]:
    """The likeliest for a phone to reach comes first. SOPWITH2_BIND names the only one."""
    if chosen := os.environ.get("SOPWITH2_BIND"):
        return [chosen]
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), IPv4Address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    ranked = sorted(
        (virtual, not address.is_private, not str(address).startswith("192.168."), str(address))
        for virtual, address in found
        if not (address.is_loopback or address.is_link_local)
    )
    return [address for *_, address in ranked] or [LOOPBACK]


def site(bind: str, port: int) -> str:
    """What a link begins with."""
    host = addresses()[0] if bind in (EVERYWHERE, "::") else bind
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"

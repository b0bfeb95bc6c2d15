"""Where phones might find this machine."""

import ipaddress
import socket
from urllib.parse import urlsplit

import psutil
import streamlit as st


def own_addresses(published: str) -> list[str]:
    """Those on which the server listens, if the address `published` so far is no use to a phone."""
    if urlsplit(published).hostname not in ("localhost", "127.0.0.1", "::1"):
        return []
    bound = st.get_option("server.address")
    return [
        link.address
        for links in psutil.net_if_addrs().values()
        for link in links
        if link.family == socket.AF_INET
        and not ipaddress.ip_address(link.address).is_loopback
        and bound in (None, "", "0.0.0.0", "::", link.address)
    ]

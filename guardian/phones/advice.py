"""What to tell the whisperer when phones cannot reach the laptop."""

KEPT_APART = "This hotspot keeps its devices apart, so phones cannot join. Use another phone's hotspot, or a router."
_FIREWALLS = {
    "win32": (
        "Windows blocks Guardian for good if its firewall's question was cancelled, or answered by someone who is not "
        "an administrator. Tick Guardian or Python under “Allow an app through firewall”, and make the network private."
    ),
    "darwin": (
        "In System Settings, allow Guardian under Network, Firewall, and under Privacy, Local Network. "
        "If you started it from a terminal, the firewall calls it Python, and Local Network lists the terminal."
    ),
}


def if_nobody_arrives(system: str, port: int | None) -> str:
    """`system` is as `sys.platform` has it."""
    checks = (
        "Phones must be on this computer's Wi-Fi, not mobile data. Guest networks keep devices apart.",
        _FIREWALLS.get(system, f"A firewall, such as ufw or firewalld, must let in TCP port {port}."),
        "If Safari warns that the page is not secure, continue. If Android asks about nearby devices, allow it.",
        "Try another address from the list, or join everything to one phone's hotspot.",
    )
    return "\n• ".join(("If nobody arrives:", *checks))

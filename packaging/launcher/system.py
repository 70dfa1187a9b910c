"""Install missing system packages on Debian and Ubuntu; name them anywhere else."""

import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Sequence

from launcher import SetupError, say
from launcher.needs import Need

# A fresh machine may still be running its first automatic update.
APT = ["apt-get", "-o", "DPkg::Lock::Timeout=120"]


def provide(needs: Sequence[Need]) -> None:
    """Meet what can be met. The game runs without some needs, and explains the others itself."""
    if platform.system() != "Linux" or not (missing := unmet(needs)):
        return
    say(f"This system lacks: {', '.join(need.name for need in missing)}.")
    if not uses_apt():
        say(f"Install them with your package manager. Debian calls them: {packages(missing)}")
    else:
        if may_install(missing):
            install(missing)
        if missing := unmet(missing):
            say(f"To install them yourself, run as root: apt-get install {packages(missing)}")
    if essential := [need.name for need in missing if need.essential]:
        raise SetupError(f"Set-up cannot go on without {', '.join(essential)}.")


def unmet(needs: Sequence[Need]) -> list[Need]:
    return [need for need in needs if not need.is_met()]


def packages(needs: Sequence[Need]) -> str:
    return " ".join(need.package for need in needs)


def uses_apt() -> bool:
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return False
    family = {release["ID"], *release.get("ID_LIKE", "").split()}
    return not family.isdisjoint({"debian", "ubuntu"})


def may_install(needs: Sequence[Need]) -> bool:
    if os.geteuid() == 0:
        return True
    if not (shutil.which("sudo") and sys.stdin and sys.stdin.isatty()):
        return False
    say(f"Run `sudo apt-get install {packages(needs)}` now? [Y/n]")
    # The end of input is an empty string, and no consent; Enter alone is a line, and is.
    answer = sys.stdin.readline()
    return bool(answer) and answer.strip().lower() in ("", "y", "yes")


def install(needs: Sequence[Need]) -> None:
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", *APT]
    wanted = ["install", "--yes", "--no-install-recommends", *(need.package for need in needs)]
    # One unreachable source fails the update, yet the packages may well come from another.
    for step in (["update"], wanted):
        subprocess.call([*apt, *step], stdin=subprocess.DEVNULL, stdout=sys.stderr)

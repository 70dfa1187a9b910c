"""A folder that takes no writes, even from root."""

import os
from contextlib import contextmanager

NOBODY = 65534


@contextmanager
def read_only(folder):
    folders = [folder, *(path for path in folder.rglob("*") if path.is_dir())]
    user = os.geteuid()
    for each in folders:
        each.chmod(0o555)
    # Permissions do not bind root.
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        for each in folders:
            each.chmod(0o755)

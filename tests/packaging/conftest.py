from tests.desktop.conftest import desktop, open_desktop, sessions

__all__ = ["desktop", "open_desktop", "sessions"]

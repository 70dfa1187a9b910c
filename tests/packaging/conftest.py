from tests.desktop.conftest import desktop, open_desktop

__all__ = ["desktop", "open_desktop"]

import sys
import sysconfig
from pathlib import Path

import pytest

import notices


def test_condas_python_keeps_its_licence_under_another_name(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    monkeypatch.setattr(sysconfig, "get_path", lambda _: str(tmp_path / "Lib"))
    with pytest.raises(SystemExit, match="Python's licence is in none of"):
        next(notices.python_licences())

    (text := tmp_path / "LICENSE_PYTHON.txt").touch()
    assert next(notices.python_licences()) == ("Python", text)


def test_each_windows_library_travels_with_its_licence(tmp_path):
    names = ("ffi-8.dll", "zlib.dll", "python311.dll", "VCRUNTIME140.dll", "PySide6/Qt6Core.dll")

    notices.write_notices(tmp_path, [Path(name) for name in names])

    assert "Anthony Green" in (tmp_path / "libffi.txt").read_text()
    assert "Mark Adler" in (tmp_path / "zlib.txt").read_text()


def test_a_windows_library_with_no_known_licence_stops_the_build(tmp_path):
    with pytest.raises(SystemExit, match=r"libcrypto-3-x64\.dll without its licence"):
        notices.write_notices(tmp_path, [Path("libcrypto-3-x64.dll")])

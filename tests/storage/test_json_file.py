import os
from pathlib import Path

import pytest

from worldofpane.storage.errors import FileProblem
from worldofpane.storage.json_file import Limits, read_json


def read(path, **options):
    return read_json(path, Limits(size=1000, values=50, depth=5), **options)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mine.json"


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_every_unicode_encoding_reads_alike(path, encoding, mark):
    path.write_bytes(f'{mark}{{\r\n"name": "Zoë 🐌"}}'.encode(encoding))
    assert read(path) == {"name": "Zoë 🐌"}


def test_a_legacy_encoding_is_read_only_when_asked_for(path):
    path.write_bytes('"Zoë"'.encode("cp1252"))

    assert read(path, legacy_encoding="cp1252") == "Zoë"
    with pytest.raises(FileProblem, match="byte 4 is not valid UTF-8"):
        read(path)


def test_a_legacy_file_is_legacy_throughout(path):
    """The last two letters alone would be valid UTF-8."""
    path.write_bytes('"“CAFÉ”"'.encode("cp1252"))
    assert read(path, legacy_encoding="cp1252") == "“CAFÉ”"


def test_cut_off_utf16_is_not_mistaken_for_a_legacy_encoding(path):
    path.write_bytes("[1]".encode("utf-16")[:-1])
    with pytest.raises(FileProblem, match="not valid UTF-16"):
        read(path, legacy_encoding="cp1252")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \n", "empty"),
        (b"\0" * 64, "zero bytes"),
        (b" " * 1001, "limit is 1,000 bytes"),
        (b'["[",\n[{"a":[[\n[]]]}]]', "over 5 levels deep at line 3"),
        (b"[" + b"0," * 50 + b"0]", "limit is 50 values"),
        (b'{\r\n"a": 1\r\n"b": 2}', "line 3, column 1"),
        (b'{\r"a": 1\r"b": 2}', "line 3, column 1: expecting ',' delimiter"),
        (b'{"a": [1, 2', "ends too early"),
        (b'{"a": "b', "unterminated string"),
        (b"[1, 2, ]", "comma before the closing bracket"),
        (b"// mine\n{}", "comments are not allowed"),
        (b"```json\n{}\n```", 'expecting value, near "```json"'),
        (b"[NaN]", "NaN is not a usable number"),
        (b"[-Infinity]", "Infinity is not a usable number"),
        (b"[1e999]", "1e999 is not a usable number"),
        (b"9" * 900, "too large"),
        (rb'{"\ud83d": 1}', "half of a character"),
        (rb'[["\ud83d"]]', "half of a character"),
        (b'{"a": 1, "a": 2}', '"a" appears twice'),
    ],
)
def test_bad_contents_are_refused_with_the_file_and_the_cause(path, content, cause):
    path.write_bytes(content)
    with pytest.raises(FileProblem, match=rf"^mine\.json: .*{cause}"):
        read(path)


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ('{"a": 1.5, "a": 1.5}', {"a": 1.5}),
        (r'["\"[[[[[[[[", [[[[]]]]]', ['"[[[[[[[[', [[[[]]]]]),
        (r'"\ud83d\udc0c"', "🐌"),
        (str(2**64), 2**64),
        ("\ufeff\ufeff[]", []),
        ("[" + "0," * 49 + "0]", [0] * 50),
        ("1".ljust(1000), 1),
    ],
)
def test_what_only_looks_alarming_is_read(path, text, data):
    path.write_text(text, "utf-8")
    assert read(path) == data


@pytest.mark.parametrize(
    ("name", "cause"),
    [("gone.json", "does not exist"), (".", "folder"), ("a\0b", "not a valid file name")],
)
def test_a_path_that_is_no_file_is_refused(tmp_path, name, cause):
    with pytest.raises(FileProblem, match=cause):
        read(tmp_path / name)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_is_refused_without_waiting_for_a_writer(path):
    os.mkfifo(path)
    with pytest.raises(FileProblem, match="pipe"):
        read(path)


def test_a_forbidden_file_gives_the_systems_reason(path, monkeypatch):
    def forbid(*_):
        raise PermissionError(13, "Permission denied")

    path.write_text("{}")
    monkeypatch.setattr(Path, "open", forbid)
    with pytest.raises(FileProblem, match="Permission denied"):
        read(path)

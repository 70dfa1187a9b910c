"""Each edition, built afresh and run far from the checkout."""

import json
import shutil
from importlib.metadata import distributions

import pytest

from tests.packaging import editions
from worldofpane import __version__

pytestmark = pytest.mark.shipped


def built(build):
    @pytest.fixture(scope="module")
    def fixture(tmp_path_factory):
        folder = tmp_path_factory.mktemp(build.__name__)
        yield build(folder)
        shutil.rmtree(folder)

    return fixture


wheel = built(editions.from_wheel)
git = built(editions.from_git)
bundle = built(editions.from_bundle)


@pytest.fixture(params=["wheel", "git", "bundle"])
def edition(request):
    return request.getfixturevalue(request.param)


def launch(desktop, edition, *arguments):
    return desktop.launch(*arguments, command=[edition.program], env=edition.env)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): path.stat().st_size for path in files}


def test_a_battle_opens_its_windows_and_the_game_exits_cleanly(edition, desktop):
    game = launch(desktop, edition, "demo", "--enemies", 5, "--paused")

    desktop.wait_for_windows("enemy", 5)

    assert game.terminate() == 0
    assert "Traceback" not in game.output


def test_a_bot_plays_without_a_display(edition, desktop):
    arguments = ["simulate", "--minutes", 1, "--json"]
    env = edition.env | {"DISPLAY": None}

    bot = desktop.launch(*arguments, command=[edition.program], env=env)

    assert bot.wait() == 0, bot.output
    assert json.loads(bot.output)["game_seconds"] == 60


def test_it_knows_its_version(edition, desktop):
    game = desktop.start([edition.program, "--version"], env=edition.env | {"PYTHONPATH": None})

    assert game.wait() == 0
    assert __version__ in game.output


@pytest.mark.parametrize("kind", ["assets", "content", "worlds"])
def test_every_resource_is_shipped(edition, kind):
    expected = contents(editions.ROOT / "resources" / kind)

    assert expected
    assert contents(edition.package / "resources" / kind) == expected


def test_the_wheel_installs_one_package_and_no_development_tools(wheel):
    installed = {each.name: each for each in distributions(path=[str(wheel.package.parent)])}

    top_level = {file.parts[0] for file in installed["worldofpane"].files}
    assert top_level == {"..", "worldofpane", f"worldofpane-{__version__}.dist-info"}
    assert installed.keys().isdisjoint({"pytest", "numpy", "pyinstaller"})


def test_the_bundle_has_sound_but_no_ffmpeg(bundle):
    names = {path.name for path in bundle.program.parent.rglob("*")}

    assert {"libQt6Multimedia.so.6", "QtMultimedia.abi3.so"} <= names
    assert not [name for name in names if "avcodec" in name or "ffmpeg" in name.lower()]


def test_the_bundle_carries_the_notices_that_qt_asks_for(bundle):
    licenses = bundle.program.parent / "licenses"

    assert "The Qt Company" in (licenses / "NOTICE.txt").read_text()
    assert "LESSER GENERAL PUBLIC LICENSE" in (licenses / "LGPL-3.0.txt").read_text()
    assert "GNU GENERAL PUBLIC LICENSE" in (licenses / "GPL-3.0.txt").read_text()
    assert "The FreeType Project" in (licenses / "Qt-third-party.txt").read_text("utf-8")


def test_the_bundles_program_can_be_its_own_sound_process(bundle, desktop):
    env = bundle.env | {"PULSE_SERVER": f"unix:{desktop.folder}/no-server"}

    sound = desktop.start([bundle.program, "-m", "worldofpane.ui.sound"], env=env)

    assert sound.wait() == 0
    assert '["No sound device was found.", false]' in sound.output

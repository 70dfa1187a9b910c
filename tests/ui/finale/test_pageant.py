"""The ending as geometry and time."""

from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QRectF

from worldofpane.ui.finale.cast import HERO, Portrait, monsters_of
from worldofpane.ui.finale.pageant import PANES, Pageant
from worldofpane.ui.motion import set_reduced_motion
from worldofpane.ui.painting.pictures import picture_path

STAGE = QRectF(410, 0, 956, 768)


@pytest.fixture
def pageant(qapp, story):
    yield Pageant(story.game)
    set_reduced_motion(False)


def frames(pageant, a_second, stage=STAGE):
    for frame in range(round(pageant.seconds * a_second) + 1):
        pageant.time = frame / a_second
        yield pageant.poses(stage)


@pytest.mark.parametrize("stage", [STAGE, QRectF(0, 140, 3400, 1300), QRectF(6, 6, 340, 500)])
def test_no_pane_ever_leaves_the_stage(pageant, stage):
    room = stage.adjusted(-0.01, -0.01, 0.01, 0.01)
    for poses in frames(pageant, 3, stage):
        assert len(poses) == PANES
        assert all(room.contains(pose.rect) for pose in poses)


def test_every_boss_and_every_monster_of_a_dungeon_takes_a_bow(pageant, story):
    faces = {pose.face for poses in frames(pageant, 2) for pose in poses}
    portraits = [face for face in faces if isinstance(face, Portrait)]
    dungeons = story.game.content.campaign.dungeons.values()
    billed = {kind for each in dungeons for kind in (each.boss, *each.monsters)}
    assert billed <= {face.key for face in portraits if face.bow}
    assert all(picture_path(face.folder, face.key).exists() for face in portraits)


def test_a_monster_is_billed_by_how_often_it_was_broken(story):
    story.game.state.journal.bestiary["rat"] = 1234
    billing = {actor.portrait.key: actor.billing for actor in monsters_of(story.game)}
    assert (billing["rat"], billing["bat"]) == ("Broken ×1,234", "Unhurt")


def test_no_pane_changes_its_picture_three_times_in_a_second(pageant):
    def look(face):
        return face._replace(bow=0) if isinstance(face, Portrait) else face

    looks = [[look(pose.face) for pose in poses] for poses in frames(pageant, 10)]
    for pane in zip(*looks, strict=True):
        changes = [frame for frame, (was, now) in enumerate(pairwise(pane)) if was != now]
        assert all(third - first > 10 for first, third in zip(changes, changes[2:], strict=False))


def test_the_last_picture_hides_no_pane_behind_another(pageant):
    pageant.time = pageant.seconds
    poses = pageant.poses(STAGE)
    assert not any(one.rect.intersects(other.rect) for one, other in combinations(poses, 2))
    assert poses[HERO].face.caption.startswith("*")


def test_under_reduced_motion_each_scene_is_one_still_picture(pageant):
    set_reduced_motion(True)
    shown = [(pageant.scene, poses) for poses in frames(pageant, 3)]
    for (scene, poses), (next_scene, next_poses) in pairwise(shown):
        assert (poses == next_poses) is (scene is next_scene)

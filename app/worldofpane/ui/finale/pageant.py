"""The ending as a matter of time: three acts of scenes, and the panes' ways between them."""

from bisect import bisect_right
from itertools import accumulate

from PySide6.QtCore import QEasingCurve, QPointF, QRectF

from worldofpane.rules.game import Game
from worldofpane.ui.finale import scenes
from worldofpane.ui.finale.cast import HERO, Pose, hero_of, monsters_of
from worldofpane.ui.motion import reduced_motion

PANES = HERO + 1


class Pageant:
    """Under Reduced motion each scene is one still picture."""

    def __init__(self, game: Game) -> None:
        cast = monsters_of(game), hero_of(game)
        troupes = sorted({actor.troupe for actor in cast[0]})
        calls = (scenes.CurtainCall(*cast, troupe) for troupe in troupes)
        acts = (
            (scenes.Contract(*cast), scenes.Stamped(*cast), scenes.Torn(*cast)),
            (scenes.Audience(*cast), *calls, scenes.Rose(*cast)),
            (scenes.Morning(*cast), scenes.TheEnd(*cast)),
        )
        self.time = 0.0
        self._scenes = [scene for act in acts for scene in act]
        self._acts = [number for number, act in enumerate(acts) for _ in act]
        *self._starts, self.seconds = accumulate((s.seconds for s in self._scenes), initial=0.0)

    @property
    def scene(self) -> scenes.Scene:
        return self._scenes[self._index]

    @property
    def act(self) -> int:
        return self._acts[self._index]

    @property
    def is_in_last_act(self) -> bool:
        return self.act == self._acts[-1]

    @property
    def is_over(self) -> bool:
        """Its last picture then stays up."""
        return self.time >= self.seconds

    def skip_to_next_act(self) -> None:
        self.time = self._starts[self._acts.index(self.act + 1)]

    def poses(self, stage: QRectF) -> list[Pose]:
        """The monsters' and then the hero's, all within the stage."""
        poses = (self._pose(pane, stage) for pane in range(PANES))
        return [pose._replace(rect=_within(pose.rect, stage)) for pose in poses]

    @property
    def _index(self) -> int:
        return bisect_right(self._starts, self.time) - 1

    def _pose(self, pane: int, stage: QRectF) -> Pose:
        index, scene = self._index, self.scene
        if reduced_motion():
            return scene.pose(pane, 0, stage)
        time = self.time - self._starts[index]
        pose = scene.pose(pane, time, stage)
        progress = (time - scene.stagger * pane / HERO) / scene.glide
        if index == 0 or progress >= 1:
            return pose
        before = self._scenes[index - 1].pose(pane, self.time - self._starts[index - 1], stage)
        if progress <= 0:
            return before
        share = QEasingCurve(scene.easing).valueForProgress(progress)
        shown, start, end = pose if progress > 0.4 else before, before.rect, pose.rect
        size = (
            start.size() + (end.size() - start.size()) * share if scene.grows else shown.rect.size()
        )
        rect = QRectF(QPointF(), size)
        rect.moveCenter(start.center() + (end.center() - start.center()) * share)
        return shown._replace(rect=rect)


def _within(rect: QRectF, stage: QRectF) -> QRectF:
    left = max(stage.left(), min(rect.left(), stage.right() - rect.width()))
    top = max(stage.top(), min(rect.top(), stage.bottom() - rect.height()))
    return QRectF(left, top, rect.width(), rect.height())

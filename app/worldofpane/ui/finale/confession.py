"""Has the real disclaimer take part in the last battle."""

from PySide6.QtCore import QObject

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.events import Departed, PhaseBegan
from worldofpane.rules.battle.fighter import Fighter, Rank
from worldofpane.rules.messages import Event
from worldofpane.ui.painting.pictures import picture_path
from worldofpane.ui.session import Session
from worldofpane.ui.timers import one_shot
from worldofpane.ui.windows.disclaimer import Disclaimer
from worldofpane.ui.windows.notice_paper import MOST_CRACKS, Part
from worldofpane.ui.words.finale import MENDED, ON_CRACKING, on_losing

_OUTBURST_MS = 4000


class Confession(QObject):
    """All but an outburst is read from the state, so a loaded battle looks as it did."""

    def __init__(self, session: Session, disclaimer: Disclaimer, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._disclaimer = session, disclaimer
        self._battle: Battle | None = None
        self._author: Fighter | None = None
        self._outburst = ""
        self._composing_itself = one_shot(self, _OUTBURST_MS, self._compose_itself)
        session.happened.connect(self._react)
        session.changed.connect(self._follow)
        self._follow()

    def stop(self) -> None:
        self._session.changed.disconnect(self._follow)
        self._composing_itself.stop()
        self._disclaimer.play(None)

    def _follow(self) -> None:
        game = self._session.game
        battle = game.battle if self._session.is_live else None
        if battle is not self._battle:
            self._battle, self._outburst = battle, ""
            self._author = _author_in(battle) if battle else None
        if battle and self._author and self._author.alive:
            self._disclaimer.play(self._part(battle, self._author))
        elif game.state.campaign.ending_owed:
            self._disclaimer.play(Part(MENDED, cracks=MOST_CRACKS, is_mended=True))
        else:
            self._disclaimer.play(None)

    def _part(self, battle: Battle, boss: Fighter) -> Part:
        assert boss.kind
        monster = battle.book.monsters[boss.kind]
        notices = (monster.notice, *(phase.notice for phase in monster.phases))
        usual = ON_CRACKING if battle.is_cracked(boss) else notices[boss.phase] or monster.notice
        later = f"{boss.kind}_{boss.phase + 1}"
        return Part(
            self._outburst or usual,
            cracks=(MOST_CRACKS + 1) * boss.missing_health // boss.profile.max_health,
            alarm=boss.phase,
            # It denies everything at first.
            face=later if picture_path("monsters", later).exists() else "",
        )

    def _react(self, event: Event) -> None:
        if not (self._author and self._battle and self._author.alive):
            return
        monsters = self._battle.book.monsters
        match event:
            case PhaseBegan():
                self._outburst = ""
                self._disclaimer.shudder()
            case Departed(who) if who.kind and monsters[who.kind].rank is Rank.PART:
                self._outburst = on_losing(who.kind)
                self._composing_itself.start()
                self._disclaimer.shudder()

    def _compose_itself(self) -> None:
        self._outburst = ""
        self._follow()


def _author_in(battle: Battle) -> Fighter | None:
    monsters = battle.book.monsters
    return next((each for each in battle.enemies if each.kind and monsters[each.kind].notice), None)

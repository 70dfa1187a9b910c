"""The real game, printing each command that it is sent and each time that a piece is lifted."""

import sys

import worldofpane
from worldofpane.ui.combat.hand import Hand
from worldofpane.ui.session import Session


def tell_of(owner, method, words):
    original = getattr(owner, method)

    def tell_and_do(self, subject, *others):
        print(words(subject), flush=True)
        return original(self, subject, *others)

    setattr(owner, method, tell_and_do)


if __name__ == "__main__":
    tell_of(Session, "do", lambda command: f"sent {command}")
    tell_of(Hand, "lift", lambda piece: f"lifted {piece.id}")
    sys.exit(worldofpane.main())

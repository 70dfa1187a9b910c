"""How long things take that are both seen and heard."""


def bowl_milliseconds(struck: int) -> int:
    return min(1800, 350 + 14 * struck)

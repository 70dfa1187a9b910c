"""The four tunes. A step is a quaver; `score` explains the notation."""

from sound.instruments import bell, bowl, celesta, music_box, rubbed_glass, sand
from sound.score import Part, Score, Section


def town() -> Score:
    """A shop-window waltz in C, as A A B A, with one wistful F minor before the end."""
    opening = "E5:3 D5 C5 E5 | G5:4 E5:2 | A5:3 G5 F5 A5 | G5:4 E5:2 |"
    question = opening + "F5:2 A5:2 D5:2 | E5:2 G5:2 C5:2 | D5:2 F#5 A5 F#5:2 | G5:3 F5 D5 B4"
    answer = opening + "F5:2 A5:2 D6:2 | C6:2 G5:2 E5:2 | F5:3 E5 D5 B4 | C5:6"
    bridge = (
        "C5:4 E5:2 | B4:4 G4:2 | A4:2 C5:2 F5:2 | E5:6 |"
        "C#5:2 E5:2 G5:2 | F5:4 D5:2 | F#5:2 E5:2 D5:2 | D5:4 -:2"
    )
    farewell = (
        "E5:3 D5 C5 E5 | G#5:4 E5:2 | A5:3 B5 C6 A5 | Ab5:4 F5:2 |"
        "G5:2 C6:2 E5:2 | F5:3 E5 D5 B4 | C5:6 | -:2 G4 B4 D5 F5"
    )
    echoes = "-:6 | -:2 E6 B5 G5:2 | -:6 | -:2 G5 C6 E6:2 | -:6 | -:2 D6 A5 F5:2 | -:6 | -:6"
    bass = Part(bowl, 0.55, "0:6")
    waltz = (bass, Part(music_box, 0.17, "-:2 2+3+4:2 3+4:2"))
    ripple = (bass, Part(music_box, 0.24, "- 2 3 4 5 4"))
    tenor = Part(rubbed_glass, 0.16, "4:6")
    return Score(
        step_seconds=0.28,
        steps_per_bar=6,
        hall_seconds=2.0,
        swing=0.08,
        sections=(
            Section("C C F C Dm C D7 G7", (Part(celesta, 0.8, question), *waltz)),
            Section("C C F C Dm C G7 C", (Part(celesta, 0.8, answer), tenor, *waltz)),
            Section(
                "Am Em F C A7 Dm D7 G",
                (Part(rubbed_glass, 0.42, bridge), Part(music_box, 0.25, echoes), *ripple),
            ),
            Section("C E7 F Fm C G7 C G7", (Part(celesta, 0.8, farewell), tenor, *ripple)),
        ),
    )


def dungeon() -> Score:
    """On tiptoe in A minor, as A B A, while something drips."""
    opening = "A4:2 - C5 E5:2 D#5 E5 | A5:3 E5 C5:4 | A4:2 - C5 F5:2 E5 F5 | E5:3 B4 G#4:4 |"
    creep = opening + "A4:2 - C5 E5:2 A5:2 | F5:3 E5 D5:2 A4:2 | C5:2 A4 C5 F5:2 A4:2 | B4:6 -:2"
    vault = (
        "F5:4 E5:2 D5:2 | D5:4 B4:2 G4:2 | E5:4 D5:2 C5:2 | C5:4 A4:4 |"
        "D5:2 F5:2 Bb5:4 | A5:4 F5:2 D5:2 | E5:4 G#5:4 | B5:4 -:4"
    )
    back = opening + "C6:3 B5 A5:2 E5:2 | F5:2 D5 F5 Bb5:2 F5:2 | E5:3 D5 B4:2 G#4:2 | A4:4 -:4"
    drips = Part(music_box, 0.16, "-:8 | -:5 E6 - A6 | -:8 | -:6 B5 E6")
    tiptoe = (Part(bowl, 0.62, "0:3 0 1:2 -:2"), Part(music_box, 0.2, "-:2 3+4 -:3 2+3 -"))
    flowing = (Part(bowl, 0.55, "0:6 1:2"), Part(music_box, 0.25, "- 2 3 4 5 4 3 2"))
    air = Part(rubbed_glass, 0.09, "2+4:8")
    steps = Part(sand, 0.12, "-:2 A5:2 -:2 A5 C6")
    return Score(
        step_seconds=0.31,
        steps_per_bar=8,
        hall_seconds=3.2,
        sections=(
            Section("Am Am F E Am Dm F E", (Part(celesta, 0.75, creep), drips, air, *tiptoe)),
            Section("Dm G C F Bb Dm E E7", (Part(rubbed_glass, 0.36, vault), steps, *flowing)),
            Section("Am Am F E Am Bb E7 Am", (Part(bell, 0.58, back), drips, steps, air, *tiptoe)),
        ),
    )


def boss() -> Score:
    """An alarm peal in D minor over a bass in threes and twos, as A B A."""
    opening = "D5:3 D5 A5:2 G#5 A5 | F5:3 E5 D5:2 A4:2 | D5:3 D5 Bb5:2 A5 G5 | A5:3 E5 C#5:4 |"
    threat = opening + "D5:3 F5 A5:2 D6:2 | Bb5:3 A5 G5:2 D5:2 | Eb5:3 G5:3 Bb5:2 | A5:6 -:2"
    resolve = (
        "G5:6 Bb5:2 | G5:4 E5:4 | F5:6 A5:2 | F5:4 D5:4 |"
        "Eb5:4 G5:4 | F5:4 A5:4 | Bb5:4 G5:4 | A5:2 G5:2 E5:2 C#5:2"
    )
    blow = opening + "D6:3 C6 Bb5:2 F5:2 | G5:3 Bb5:3 Eb5:2 | E5 F5 G5 E5 A5:2 C#5:2 | D5:4 -:4"
    drive = (
        Part(bowl, 0.85, "0:2 0 0:2 0 1:2"),
        Part(sand, 0.3, "A5:2 C6 A5:2 C6 A5 C6"),
        Part(bell, 0.3, "2:8 | -:8"),
    )
    peal = Part(music_box, 0.3, "5 3 4 5 3 4 5 4")
    climb = Part(celesta, 0.26, "2 3 4 5 2 3 4 5 | 5 4 3 2 5 4 3 2")
    choir = Part(rubbed_glass, 0.12, "3+4:8")
    return Score(
        step_seconds=0.21,
        steps_per_bar=8,
        hall_seconds=1.8,
        sections=(
            Section("Dm Dm Gm A Dm Gm Eb A", (Part(bell, 0.7, threat), peal, *drive)),
            Section("Gm C F Bb Eb Dm Gm A7", (Part(rubbed_glass, 0.48, resolve), climb, *drive)),
            Section("Dm Dm Gm A Bb Eb A7 Dm", (Part(bell, 0.7, blow), peal, choir, *drive)),
        ),
    )


def road() -> Score:
    """A swung walking song in G, as A B A, with a view from the hill in the middle."""
    opening = "D5 G5:2 A5 B5:2 G5:2 | A5 F5:2 A5 C6:4 | G5 E5:2 G5 C6:2 E5:2 | D5:3 B4 D5:4 |"
    setting_out = opening + "E5 G5:2 A5 B5:2 G5:2 | E5:2 G5 E5 C5:4 | C5 E5:2 G5 A5:2 G5:2 | F#5:8"
    hill = (
        "B4:4 E5:3 F#5 | F#5:4 D5:4 | E5:4 G5:3 A5 | B5:4 G5:4 |"
        "A5:4 E5:2 C5:2 | D5:4 G5:4 | G5:4 Eb5:4 | D5:6 -:2"
    )
    homeward = opening + "E5 G5:2 B5 E6:2 B5:2 | C6:2 B5 A5 E5:4 | D5 F#5:2 A5 C6:2 F#5:2 | G5:8"
    walk = (
        Part(bowl, 0.65, "0:2 -:2 1:2 -:2 | 0:2 -:2 1:2 0:2"),
        Part(music_box, 0.17, "-:2 2+3+4 -:2 3 3+4+5:2"),
        Part(sand, 0.17, "-:2 A5:2 - C6 A5 C6"),
    )
    stroll = (Part(bowl, 0.55, "0:4 1:4"), Part(celesta, 0.22, "- 2 3 4 5 3 4 2"))
    breeze = Part(rubbed_glass, 0.15, "4:4 3:4 | 4:8")
    return Score(
        step_seconds=0.26,
        steps_per_bar=8,
        hall_seconds=1.6,
        swing=0.26,
        sections=(
            Section("G F C G Em C Am D", (Part(music_box, 0.9, setting_out), *walk)),
            Section("Em Bm C G Am G Cm D7", (Part(rubbed_glass, 0.38, hill), *stroll)),
            Section("G F C G Em Am D7 G", (Part(celesta, 0.75, homeward), breeze, *walk)),
        ),
    )


TUNES = {"town": town(), "dungeon": dungeon(), "boss": boss(), "road": road()}

"""What is played for each sound that isn't just a card, in C major and its relative, A minor."""

from numpy.random import Generator

from .cards import landing, slide, snap
from .instruments import Instrument, bell, cymbal, guitar, horn, marimba, snare, timpani, wood
from .signals import Signal, band, layer, pitch, vary


def _notes(
    rng: Generator, instrument: Instrument, notes: str, seconds: float, step: float = 0.0
) -> Signal:
    """Notes `step` seconds apart, no two equally loud. A small step is a strum."""
    return layer(
        *(
            (n * step, vary(rng, 1, 0.1) * instrument(rng, pitch(note), seconds))
            for n, note in enumerate(notes.split())
        )
    )


def click(rng: Generator) -> Signal:
    return wood(rng, pitch("G5"), 0.07)


def line(rng: Generator) -> Signal:
    """Two syllables."""
    notes = rng.choice(["G4", "A4", "C5", "D5", "E5", "G5"], 2, replace=False)
    return _notes(rng, marimba, " ".join(notes), 0.1, vary(rng, 0.06, 0.25))


def pass_(rng: Generator) -> Signal:
    """Two knocks on the table."""
    return layer(
        (0, wood(rng, vary(rng, 240, 0.08), 0.12)),
        (vary(rng, 0.115), 0.8 * wood(rng, vary(rng, 215, 0.08), 0.12)),
    )


def refuse(rng: Generator) -> Signal:
    """Two damped strings, falling."""
    return band(_notes(rng, guitar, "E3 C3", 0.13, 0.11), 60, 1400)


def warn(rng: Generator) -> Signal:
    """A whole tone, struck twice and left unresolved."""
    return layer(*((at, _notes(rng, marimba, "A4 B4", 0.35, 0.006)) for at in (0, 0.16)))


def turn(rng: Generator) -> Signal:
    return layer(
        (0, _notes(rng, marimba, "G4 C5", 0.5, 0.11)), (0.11, 0.45 * _notes(rng, bell, "C6", 0.8))
    )


def skip(rng: Generator) -> Signal:
    """A stone skims by: a breath of air, and hops that come ever sooner."""
    hops = ((0.0, "C5", 1.0), (0.13, "E5", 0.85), (0.22, "G5", 0.7), (0.28, "C6", 0.55))
    return layer(
        (0, 0.2 * slide(rng, 0.34, 0.5, 700, 2400)),
        *((at, level * _notes(rng, wood, note, 0.12)) for at, note, level in hops),
    )


def effect(rng: Generator) -> Signal:
    return layer(
        (0, _notes(rng, guitar, "G4 A4 D5", 0.7, 0.05)), (0.15, 0.6 * _notes(rng, bell, "G5", 0.8))
    )


def last_card(rng: Generator) -> Signal:
    """A high bell rung twice, over a heartbeat."""
    return layer(
        (0, 0.8 * _notes(rng, bell, "B5", 0.18)),
        (0.17, _notes(rng, bell, "B5", 0.8)),
        (0, 1.1 * _notes(rng, timpani, "E2 E2", 0.3, 0.17)),
    )


def two(rng: Generator) -> Signal:
    """A slam: the card, the table, a drum and the lowest strings at once."""
    return layer(
        (0, 1.6 * landing(rng, 1900, 0.6)),
        (0.002, 0.6 * _notes(rng, wood, "G3", 0.15)),
        (0.004, 0.6 * _notes(rng, timpani, "C3", 0.8)),
        (0.006, 0.6 * _notes(rng, guitar, "C3 G3 C4 G4", 0.7, 0.009)),
        (0.01, 0.4 * cymbal(rng, 0.01, 0.13)),
    )


def four(rng: Generator) -> Signal:
    """Four cards count up to a chord."""
    return layer(
        *((n * 0.085, 0.8 * snap(rng, 2200 + 300 * n)) for n in range(4)),
        (0, 0.8 * _notes(rng, marimba, "F4 A4 C5 F5", 0.4, 0.085)),
        (0.255, 0.45 * _notes(rng, horn, "F3 C4 A4", 0.28, 0.005)),
        (0.255, 0.7 * _notes(rng, timpani, "F2", 0.8)),
        (0.255, 0.35 * _notes(rng, bell, "A5", 0.95)),
    )


def revolution(rng: Generator) -> Signal:
    """A drum roll, and a call to arms in the minor."""
    return layer(
        *((n * 0.042, vary(rng, 0.35 + 0.08 * n) * snare(rng)) for n in range(10)),
        (0.27, 0.6 * _notes(rng, horn, "E3 E4", 0.08)),
        (0.44, 0.55 * _notes(rng, horn, "A2 A3 E4 A4 C5", 0.75, 0.006)),
        (0.44, _notes(rng, timpani, "A2", 1.2)),
        (0.1, 0.5 * cymbal(rng, 0.36, 0.26)),
    )


def restore(rng: Generator) -> Signal:
    """The strings run back down, and come home to the major."""
    return layer(
        (0, 0.7 * _notes(rng, guitar, "G5 F5 D5 B4 G4", 0.35, 0.06)),
        (0.34, 0.5 * _notes(rng, guitar, "C3 G3 E4", 1.0, 0.018)),
        (0.33, 0.35 * _notes(rng, horn, "C4 E4", 0.5)),
    )


def foul(rng: Generator) -> Signal:
    """A gavel, and a muted tritone."""
    return layer(
        (0, 1.4 * _notes(rng, wood, "D4", 0.15)),
        (0.09, 0.45 * band(_notes(rng, horn, "B2 F3 B3", 0.38, 0.004), 90, 1100)),
    )


def out(rng: Generator) -> Signal:
    return layer(
        (0, _notes(rng, guitar, "C4 E4 G4 C5", 0.8, 0.07)),
        (0.28, 0.6 * _notes(rng, bell, "E5 C6", 0.9, 0.02)),
    )


def crown(rng: Generator) -> Signal:
    """Gold lands, and glitters."""
    return layer(
        (0, 0.8 * _notes(rng, bell, "C5 G5", 1.6, 0.004)),
        (0, 0.4 * _notes(rng, timpani, "C3", 0.7)),
        (0.09, 0.4 * _notes(rng, bell, "C6 D6 E6 G6 C7", 1.2, 0.06)),
        (0.02, 0.2 * _notes(rng, horn, "C4 G4", 0.8)),
        (0, 0.25 * cymbal(rng, 0.2, 0.28)),
    )


def fall(rng: Generator) -> Signal:
    """A tumble downstairs, and the crown rolls away."""
    return layer(
        (0, 0.7 * _notes(rng, guitar, "A4 F4 E4 D4 B3 A3 F3", 0.25, 0.07)),
        (0.54, _notes(rng, timpani, "D2", 1.0)),
        (0.54, 0.6 * _notes(rng, guitar, "D3 A3 F4", 0.9, 0.008)),
        *((1.2 - 0.55 * 0.68**n, 0.6 * 0.8**n * _notes(rng, bell, "D6", 0.12)) for n in range(6)),
    )


def broom(rng: Generator) -> Signal:
    """Three strokes of bristles, to a plodding bass."""
    strokes = ((0.0, 0.26, 1500, 3400), (0.3, 0.24, 3000, 1400), (0.6, 0.36, 1500, 3800))
    return layer(
        *((at, slide(rng, seconds, 0.4, start, end)) for at, seconds, start, end in strokes),
        (0.06, 0.55 * _notes(rng, guitar, "C3 G2 C3", 0.28, 0.3)),
    )


def round_won(rng: Generator) -> Signal:
    return layer(
        (0, 0.7 * _notes(rng, horn, "G4 C5", 0.06, 0.13)),
        (0.26, 0.55 * _notes(rng, horn, "G4 C5 E5", 0.65, 0.005)),
        (0.26, 0.4 * _notes(rng, guitar, "C3 G3 C4 E4", 1.3, 0.018)),
        (0.26, 0.35 * _notes(rng, bell, "E6", 1.3)),
    )


def round_(rng: Generator) -> Signal:
    """An open chord, neither glad nor sad."""
    return layer(
        (0, _notes(rng, guitar, "G2 D3 G3 D4", 1.1, 0.09)),
        (0.38, 0.8 * _notes(rng, guitar, "A4", 1.0)),
    )


def round_lost(rng: Generator) -> Signal:
    return layer(
        (0, _notes(rng, guitar, "E4 D4", 0.42, 0.22)),
        (0.46, 0.65 * _notes(rng, guitar, "A2 E3 A3 C4", 1.1, 0.03)),
    )


def win(rng: Generator) -> Signal:
    """The whole band: a call, and a cadence through F and G to C."""
    return layer(
        (0, 0.7 * _notes(rng, horn, "G4 G4 G4", 0.03, 0.12)),
        (0.36, 0.5 * _notes(rng, horn, "F3 C4 A4 C5", 0.28, 0.005)),
        (0.72, 0.5 * _notes(rng, horn, "G3 D4 B4 D5", 0.28, 0.005)),
        (1.08, 0.55 * _notes(rng, horn, "C3 G3 G4 C5 E5", 1.25, 0.005)),
        (0.36, 0.7 * _notes(rng, timpani, "F2 G2", 0.5, 0.36)),
        (1.08, _notes(rng, timpani, "C3", 1.4)),
        (1.08, 0.35 * _notes(rng, guitar, "C3 G3 C4 E4 G4", 1.8, 0.018)),
        (1.2, 0.3 * _notes(rng, bell, "G5 C6 E6 G6 C7", 1.5, 0.1)),
        (0.6, 0.45 * cymbal(rng, 0.5, 0.4)),
    )


def lose(rng: Generator) -> Signal:
    """A slow phrase that sinks through the minor and settles, warmly, on F."""
    return layer(
        (0, 0.9 * _notes(rng, guitar, "C5 B4 G4", 0.65, 0.33)),
        (0, 0.5 * _notes(rng, guitar, "A2 E3", 1.0, 0.03)),
        (1.02, 0.45 * _notes(rng, guitar, "F2 C3 F3 E4 A4", 1.5, 0.045)),
        (1.0, 0.16 * band(_notes(rng, horn, "F3 A3 C4", 1.0, 0.03), 80, 700)),
    )

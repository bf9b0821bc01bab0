"""Party mode's calls, with drinks or without."""

from collections.abc import Sequence

from presi_desktop.session.party import Occasion, PartyCall

from . import N_, _

# Each occasion as a sip, and as a forfeit.
_CALLS = {
    Occasion.PASSED: (N_("{name} passed: sip!"), N_("{name} passed: {forfeit}!")),
    Occasion.SKIPPED: (N_("{name} was skipped: sip!"), N_("{name} was skipped: {forfeit}!")),
    Occasion.TWO: (N_("A 2! Everyone sips."), N_("A 2! Everyone: {forfeit}!")),
    Occasion.DECREED_CARD: (
        N_("By decree, everyone sips!"),
        N_("By decree, everyone: {forfeit}!"),
    ),
    Occasion.DECREED_SET: (N_("By decree, {name} sips!"), N_("By decree, {name}: {forfeit}!")),
    Occasion.ORDER: (N_("{by} calls on {name}: sip!"), N_("{by} calls on {name}: {forfeit}!")),
    Occasion.MEETING: (
        N_("Board meeting! Everyone finishes their drink."),
        N_("Board meeting! Everyone stands and salutes {by}."),
    ),
    Occasion.REFILL: (N_("{name}, refill the glasses!"), N_("{name}, fetch the snacks!")),
}
_FORFEITS = (
    N_("take a bow"),
    N_("pull a face"),
    N_("hum a fanfare"),
    N_("pay a compliment"),
    N_("do a drum roll"),
    N_("give a royal wave"),
    N_("make an animal noise"),
)


def call_text(call: PartyCall, names: Sequence[str], forfeits: bool, number: int) -> str:
    """A call in words. `number` counts the calls, so that the forfeits vary."""
    return _(_CALLS[call.occasion][forfeits]).format(
        name="" if call.seat is None else names[call.seat],
        by="" if call.by is None else names[call.by],
        forfeit=_(_FORFEITS[number % len(_FORFEITS)]),
    )

"""Party mode's calls, with drinks or without."""

from collections.abc import Sequence

from presi_desktop.rules.cards import RANK_NAMED
from presi_desktop.storage.history.notes import Occasion, PartyCall
from presi_desktop.storage.settings.preferences import Preferences

from . import N_, _
from .cards import set_name
from .forfeits import forfeit
from .language import capitalised, join_words
from .packs import Pack
from .players import Names

# Each occasion as a sip, and as a forfeit.
_CALLS = {
    Occasion.PASSED: (N_("{name} keeps passing: sip!"), N_("{name} keeps passing: {forfeit}!")),
    Occasion.SKIPPED: (N_("{name} was skipped: sip!"), N_("{name} was skipped: {forfeit}!")),
    Occasion.RANK: (N_("{card}! Everyone sips."), N_("{card}! Everyone: {forfeit}!")),
    Occasion.HOUSE_RULE: (N_("House rule! Everyone sips."), N_("House rule! Everyone: {forfeit}!")),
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
# The same, where the call is on a lone human.
_CALLS_ON_YOU = {
    Occasion.PASSED: (N_("You keep passing: sip!"), N_("You keep passing: {forfeit}!")),
    Occasion.SKIPPED: (N_("You were skipped: sip!"), N_("You were skipped: {forfeit}!")),
    Occasion.DECREED_SET: (N_("By decree, you sip!"), N_("By decree: {forfeit}!")),
    Occasion.ORDER: (N_("{by} calls on you: sip!"), N_("{by} calls on you: {forfeit}!")),
    Occasion.REFILL: (N_("Refill the glasses!"), N_("Fetch the snacks!")),
}


def call_text(call: PartyCall, names: Names, own_forfeits: Sequence[str], pack: Pack) -> str:
    on_you = call.seat is not None and call.seat == names.you
    return _((_CALLS_ON_YOU if on_you else _CALLS)[call.occasion][call.kind == "forfeits"]).format(
        name="" if call.seat is None else names[call.seat],
        by="" if call.by is None else names[call.by],
        card=capitalised(set_name(call.rank, 1, pack)) if call.rank else "",
        forfeit=forfeit(call.forfeit or 0, own_forfeits),
    )


def party_summary(style: Preferences, pack: Pack) -> str:
    """What brings a call, in one sentence. Empty if party mode is off."""
    if style.party == "off":
        return ""
    gentle = style.party_strength == "gentle"
    parts = [_("being skipped"), *[_("every third pass")] * (not gentle)]
    if style.party_rank in RANK_NAMED:
        card = set_name(RANK_NAMED[style.party_rank], 1, pack)
        parts.append(_("{card} being played").format(card=card))
    text = (
        _("Forfeits are called for {causes}.")
        if style.party == "forfeits"
        else _("Sips are called for {causes}.")
    )
    return text.format(causes=join_words(parts))

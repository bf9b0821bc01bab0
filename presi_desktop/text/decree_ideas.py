"""A few enjoyable decrees to offer a President."""

from random import Random

from presi_desktop.rules import View
from presi_desktop.rules.decrees import Change, Decree, NewPower, Saying
from presi_desktop.rules.idle import idle_reason, idle_sentence
from presi_desktop.rules.powers import sentences_in
from presi_desktop.rules.sentences import MOST_SENTENCES, Effect

from . import N_, _
from .shelf import SHELF

_CHANGES = (
    Change("complete_four", True),
    Change("equal_rank", "skips"),
    Change("runs", True),
    Change("last_two_loses", True),
    Change("exchange", "asks"),
    Change("tribute", 3),
)
_SAYINGS = (
    N_("Nobody may say a first name."),
    N_("Everybody must call me Your Excellency."),
    N_("Whoever passes must apologise to the table."),
    N_("No pointing!"),
    N_("Every play must be announced like a royal guest."),
    N_("Whoever wins a trick must make a short speech."),
)
_POWERS = 3


def decree_ideas(view: View) -> list[Decree]:
    """Three rules from the shelf, a change and a saying. Each would be news to the table."""
    rules, rng = view.rules, Random(len(view.standing.results))
    powered = {each.rank for each in sentences_in(rules)} - {None}
    powers = [
        NewPower(sentence)
        for sentence, *_names in rng.sample(SHELF, len(SHELF))
        if sentence not in sentences_in(rules)
        and sentence.rank not in powered
        and Effect.SIP not in sentence.effects
        and not idle_sentence(rules, sentence, view.players)
        and len(rules.sentences) < MOST_SENTENCES
    ]
    changes = [
        change
        for change in rng.sample(_CHANGES, len(_CHANGES))
        if getattr(rules, change.option) != change.value
        and not idle_reason(rules.changed({change.option: change.value}), change.option)
    ]
    sayings = [Saying(_(words)) for words in rng.sample(_SAYINGS, len(_SAYINGS))]
    new = [saying for saying in sayings if saying not in view.standing.decrees]
    return [*powers[:_POWERS], *changes[:1], *new[:1]]

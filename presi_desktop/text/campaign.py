"""A run for President in words: its promises, laws and prizes, and its story."""

from collections.abc import Sequence

from presi_desktop.career.promises import PROMISES, Perk
from presi_desktop.career.run import (
    BANDWAGON,
    MAJORITY,
    PRIZE_SUPPORT,
    SECOND_CHANCE,
    SPIN,
    STOPS,
    Prize,
    Run,
    Visit,
)
from presi_desktop.rules.sentences import parse_sentences

from . import N_, _, ngettext
from .language import join_items, join_sentences, join_words, labelled, percent
from .packs import for_pack
from .players import place_name
from .sentences import sentence_text
from .terms import Terms

_PERKS: dict[str, tuple[str, int]] = {
    Perk.INSIDER: (
        N_("You get a third table to choose from, with easy rivals and a good prize."),
        0,
    ),
    Perk.THINK_TANK: (N_("You get four promises to choose from."), 0),
    Perk.BANDWAGON: (N_("Coming first in a round wins {share} more support."), BANDWAGON),
    Perk.SPIN_DOCTOR: (N_("A lost round costs {share} less support."), SPIN),
    Perk.SECOND_CHANCE: (
        N_("Once, when your support is gone, you go on with {share}."),
        SECOND_CHANCE,
    ),
}
_LAWS = {
    "Vesper": N_("You may not lead a 2, unless you hold nothing else."),
    "Augusto": N_("Augusto's kings and queens go on anything, and clear the table."),
    "Mei": N_("You may not match the rank on the pile."),
    "Lazlo": N_("For each card that Lazlo leads, he hands the next player one more."),
    "Odile": N_("If you go out with a king, an ace or a 2, you come last."),
    "Idris": N_("Whenever Idris matches the pile, it clears."),
}
_PRIZES = {
    Prize.SUPPORT: N_("{share} more support"),
    Prize.RARE: N_("Rare promises"),
    Prize.TWO_PROMISES: N_("Two promises"),
}
_STAKES = (
    (N_("Ordinary stakes"), ""),
    (N_("High stakes"), N_("Your rivals are stronger, and make more promises of their own.")),
    (
        N_("Highest stakes"),
        N_("Rivals make rare promises sooner, and a won round brings less support."),
    ),
)


def share(points: int) -> str:
    return percent(points / 100)


def swing(points: int) -> str:
    return f"+{points}" if points > 0 else f"−{-points}" if points else "±0"


def support_text(run: Run, places: tuple[int, ...] = ()) -> str:
    """After the `places` of the rounds so far at its table."""
    return labelled(_("Support"), share(run.support_after(places)))


def swings_text(run: Run) -> str:
    places = (f"{place_name(place)} {swing(each)}" for place, each in enumerate(run.swings))
    return labelled(_("Support for each round"), join_items(places))


def how_to_win() -> str:
    text = _("Leave the palace with {share} support or more. If it falls to nothing, you are out.")
    return text.format(share=share(MAJORITY))


def support_news(run: Run) -> str:
    """After a table."""
    if run.is_over:
        return _("You are elected!") if run.is_won else _("The run is over.")
    left = STOPS - len(run.visits)
    return ngettext("{count} table to go.", "{count} tables to go.", left).format(count=left)


def career_news(runs: Sequence[Run]) -> str:
    """For the menu. Empty if no run is under way, and none was won."""
    if current := next((run for run in reversed(runs) if not run.is_over), None):
        table = _("Table {number} of {all}").format(number=len(current.visits) + 1, all=STOPS)
        return f"{table} · {support_text(current)}"
    won = sum(run.is_won for run in runs)
    text = ngettext("Elected once. Run again?", "Elected {count} times. Run again?", won)
    return text.format(count=won) if won else ""


def promise_name(key: str) -> str:
    return _(PROMISES[key].name)


def promise_rule(key: str, terms: Terms) -> str:
    if key in _PERKS:
        return _(_PERKS[key][0]).format(share=share(_PERKS[key][1]))
    return join_sentences(
        *(sentence_text(each, terms) for each in parse_sentences(PROMISES[key].rule))
    )


def promise_price(key: str, terms: Terms) -> str:
    """Empty if it has none."""
    promise = PROMISES[key]
    if promise.cost:
        return _("Costs {share} support.").format(share=share(promise.cost))
    prices = (sentence_text(each, terms) for each in parse_sentences(promise.price or "none"))
    return labelled(_("The catch"), join_sentences(*prices)) if promise.price else ""


def promise_text(key: str, terms: Terms) -> str:
    """For one that is held, and so is paid for."""
    price = promise_price(key, terms) if PROMISES[key].price else ""
    return join_sentences(promise_rule(key, terms), price)


def partners_text(key: str, held: tuple[str, ...]) -> str:
    """Those of the `held` that it is much better with."""
    names = [promise_name(each) for each in held if PROMISES[each].goes_with(PROMISES[key])]
    return labelled(_("Better with"), join_items(names)) if names else ""


def law_text(incumbent: str, terms: Terms) -> str:
    return _(for_pack(_LAWS[incumbent], terms.pack))


def prize_name(prize: Prize) -> str:
    return _(_PRIZES[prize]).format(share=share(PRIZE_SUPPORT))


def stakes_name(stakes: int) -> str:
    return _(_STAKES[stakes - 1][0])


def stakes_text(stakes: int) -> str:
    return _(_STAKES[stakes - 1][1]) if stakes > 1 else ""


def run_number(run: Run) -> str:
    return f"{run.number:06}"


def headline(run: Run, name: str) -> str:
    if run.is_won:
        return _("{name} takes the palace!").format(name=name)
    if run.resigned:
        return _("{name} quits the race").format(name=name)
    if len(run.visits) == STOPS:
        return _("{name} keeps the palace").format(name=run.visits[-1].stop.incumbent)
    return _("Voters desert {name}").format(name=name)


def story(run: Run) -> list[str]:
    """Its paragraphs."""
    if not run.visits:
        return [_("The campaign ended before a single card was dealt.")]
    last, places = run.visits[-1], [place for v in run.visits for place in v.result.places]
    if len(run.visits) == STOPS:
        ending = _("The final count was {share}, and {needed} was needed.")
    else:
        ending = _("The campaign ended at table {number} of {all}: {venue}.")
    facts = {"number": len(run.visits), "all": STOPS, "venue": _(last.stop.venue.name)}
    ending = ending.format(share=share(run.support), needed=share(MAJORITY), **facts)
    rounds = ngettext(
        "First in {won} of {count} round.", "First in {won} of {count} rounds.", len(places)
    )
    paragraphs = [join_sentences(ending, rounds.format(won=places.count(0), count=len(places)))]
    changes = [(visit.support - visit.before, visit) for visit in run.visits]
    (fall, worst), (rise, best) = (pick(changes, key=lambda each: each[0]) for pick in (min, max))
    if rise > 0:
        text = _("The best night: {venue}, where support rose to {share}.")
        paragraphs.append(text.format(venue=_(best.stop.venue.name), share=share(best.support)))
    if fall < 0 and worst.result.winner:
        text = _("The worst night: {venue}, where {name} won.")
        paragraphs.append(text.format(venue=_(worst.stop.venue.name), name=winner_of(worst)))
    if beaten := [v.stop.incumbent for v in run.visits if v.stop.incumbent and not v.result.winner]:
        paragraphs.append(_("Beaten at their own table: {names}.").format(names=join_words(beaten)))
    if any(visit.result.assisted for visit in run.visits):
        paragraphs.append(_("Advisers are said to have helped, with a hint or an undo."))
    return paragraphs


def winner_of(visit: Visit) -> str:
    """The name of the rival who won."""
    return visit.stop.rivals[visit.result.winner - 1].name

"""The words of Show me: what a line rests on, what to notice in it, and how it ends."""

from collections.abc import Sequence

from presi_desktop.coach.lines import Basis, Highlight, Line, Point

from . import N_, _
from .cards import cards_name
from .packs import Pack
from .players import Names, place_name

_BASES = {
    Basis.PROOF: N_("A sure thing"),
    Basis.REFUTATION: N_("How it is beaten"),
    Basis.TYPICAL: N_("A typical case"),
}
_POINTS = {
    Point.WINS_THE_TRICK: N_("You win the trick, and lead."),
    Point.USES_KEPT_CARDS: N_("Keeping your cards pays off here, with {cards}."),
    Point.MISSES_SPENT_CARDS: N_("You must pass. With {cards} still in hand, you could play."),
    Point.SPENDS_A_LEAD: N_("It costs you this lead to get rid of {cards}."),
    Point.LETS_OUT: N_("That lets {name} out."),
    Point.LEFT_HOLDING: N_("You never get rid of {cards}."),
}


def basis_name(line: Line) -> str:
    return _(_BASES[line.basis])


def hands_note(line: Line | None) -> str:
    """Where the other hands come from."""
    if line and not line.is_guessed:
        return _("Your last rival holds all the unseen cards")
    return _("The other hands are guessed, not the real ones")


def highlight_text(highlight: Highlight, names: Names, pack: Pack) -> str:
    cards = cards_name(highlight.cards, pack) if highlight.cards else ""
    return _(_POINTS[highlight.point]).format(cards=cards, name=names[highlight.seat])


def result_text(line: Line, place: int | None, names: Names) -> str:
    if place is None:
        return _("A rival goes out before you")
    return _("You come {place}").format(place=place_name(place, names.form(line.seat)))


def moral(lines: Sequence[Line], which: int, places: Sequence[int | None]) -> str:
    """How far the end of one of the lines can be trusted. `places` are those of all of them."""
    if lines[which].basis is Basis.PROOF:
        return _("That works however the cards lie, and whatever the others play.")
    if lines[which].basis is Basis.REFUTATION:
        return _("After that move, a rival can beat you.")
    first, last = places[0], places[-1]
    if len(lines) > 1 and first is not None and last is not None and first >= last:
        return _("I found no cards on which the difference shows.")
    if len(lines) > 1:
        return _("When the choice matters, it often goes like this, but not always.")
    return _("With other cards it can go another way.")

"""A tiny deal in which a sentence comes up at once, for its picture and for trying it out."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, cycle, islice

from presi_desktop.rules import Card, Cards, Kind, Match, Move, Rules, Seat
from presi_desktop.rules.cards import JOKER, JOKER_CARD, card_named, without
from presi_desktop.rules.combos import cards_in_play, ranks_in_play, read, weakest_first
from presi_desktop.rules.idle import idle_sentence
from presi_desktop.rules.options import OPTIONS, Value
from presi_desktop.rules.plays import FOUR, may_play
from presi_desktop.rules.powers import power_of, powers_of_card
from presi_desktop.rules.sentences import TITLES, TOP, Effect, Sentence

# Nothing comes before the first lead, and whoever is dealt the opening card makes it.
_PLAIN_START: dict[str, Value] = {
    "min_players": 3, "max_players": 10, "opening": "leads", "later_lead": "opener",
    "leftovers": "dealt", "tribute": 0, "vice_tribute": 0, "tribute_by_seats": False,
    "cabinet": "off", "reseat": False, "president_falls": False, "decrees": False,
    "titles_last": 0, "target_points": 0, "max_rounds": 0,
}  # fmt: skip
_FEWEST_PLAYERS, _SPARE_CARDS = 4, 3
_SUITS = "HSDC"  # The opening card is usually a club.
_MOST_TRIED = 150


@dataclass(frozen=True)
class Demonstration:
    """The `seat` can make a `play` that the sentence applies to, on the cards `under` it if any."""

    rules: Rules
    seat: int
    play: Cards
    under: Cards
    hands: tuple[Cards, ...]
    leader: int
    places: tuple[int, ...]  # of a round that comes first, where the sentence needs a title

    def match(self, seats: tuple[Seat, ...] | None = None) -> Match:
        """It stands just before the play."""
        match = Match(self.rules, len(self.hands), 0, seats)
        if self.places:
            _award_titles(match, self.places)
        match.deal(self.hands)
        if self.under:
            match.apply(self.leader, Move(Kind.PLAY, self.under))
        return match


@lru_cache(maxsize=128)
def demonstration(rules: Rules, sentence: Sentence) -> Demonstration | None:
    """`sentence` is added to `rules` if it is new. None if it can't be made to come up."""
    if sentence not in rules.sentences:
        rules = rules.changed({"powers": list(map(str, (sentence, *rules.sentences[:19])))})
    rules = rules.changed(_PLAIN_START)
    players = max(_FEWEST_PLAYERS, *(seat + 1 for seat in sentence.seats), 0)
    if idle_sentence(rules, sentence, players):
        return None
    pairs = (
        (play, under)
        for play in _plays(rules, sentence, players)
        for under in _unders(rules, sentence, play)
    )
    for play, under in islice(pairs, _MOST_TRIED):
        with suppress(ValueError):  # The pack lacks the cards, or another rule forbids the lead.
            if _works(shown := _laid_out(rules, sentence, players, play, under), sentence):
                return shown
    return None


def _works(shown: Demonstration, sentence: Sentence) -> bool:
    view = shown.match().view(shown.seat)
    play = read(shown.play, shown.rules)
    on_the_table = bool(view.top) == bool(shown.under) and view.debt is None
    return (
        on_the_table
        and may_play(view, shown.play)
        and play is not None
        and power_of(sentence).applies(view, play)
    )


def _plain_first(rules: Rules, ranks: tuple[int, ...]) -> list[int]:
    """Ranks with a power of their own would muddle the picture."""
    return sorted(ranks, key=lambda rank: bool(powers_of_card(rules, Card(rank, _SUITS[0]), None)))


def _set(rank: int, size: int, beside: Cards = ()) -> Cards:
    if rank == JOKER:
        return (JOKER_CARD,) * size
    suits = sorted(_SUITS, key=lambda suit: Card(rank, suit) in beside)
    return tuple(sorted(Card(rank, suit) for suit in islice(cycle(suits), size)))


def _plays(rules: Rules, sentence: Sentence, players: int) -> Iterator[Cards]:
    ladder, card = ranks_in_play(rules), sentence.card
    middle = len(ladder) // 2
    named = ladder[-1] if sentence.subject == TOP else sentence.rank
    sizes = list(sentence.sizes[:4])
    if Effect.SKIP_EACH in sentence.effects and 2 in sizes:
        sizes.insert(0, 2)
    wilds = [
        each
        for each in cards_in_play(rules, players)[::-1]
        if read((Card(3, "C"), each), rules) and each.rank != 3
    ]
    if "run" not in sentence.conditions:
        for size in sizes:
            for rank in (
                [named] if named else _plain_first(rules, ladder[middle:] + ladder[:middle])[:3]
            ):
                own = _set(rank, min(size, FOUR * rules.packs(players)), (card,) if card else ())
                own = (card, *own[1:]) if card and card not in own else own
                yield tuple(
                    sorted((*own, *islice((w for w in wilds if w.rank != rank), size - len(own))))
                )
    for length in (
        [size for size in sentence.sizes if size >= rules.run_length][:1] if rules.runs else ()
    ):
        for start in chain(range(1, len(ladder) - length + 1), [0]):
            run = [
                Card(rank, card.suit if card else _SUITS[0])
                for rank in ladder[start : start + length]
            ]
            if named == JOKER:
                run[1] = JOKER_CARD
            if named is None or any(each.rank == named for each in run):
                yield tuple(sorted(run))


def _unders(rules: Rules, sentence: Sentence, play: Cards) -> Iterator[Cards]:
    """What it might be played on, the most telling first. No cards make it a lead."""
    combo, ladder, when = read(play, rules), ranks_in_play(rules), sentence.conditions
    if combo is None or "lead" in when:
        yield ()
        return
    plain = _plain_first(rules, tuple(rank for rank in ladder[-2::-1] if rank != combo.rank))
    high = plain[1:3] + plain[:1]
    step = ladder.index(combo.rank) if combo.rank in ladder else len(ladder)
    if "jumping" in when:
        yield _set(combo.rank, max(0, FOUR - combo.size), play)
    elif combo.is_run:
        low = ladder[step if "matching" in when else 0 :][: combo.size]
        yield tuple(Card(rank, "D" if play[0].suit == "S" else "S") for rank in low)
    elif "matching" in when:
        yield _set(combo.rank, combo.size, play)
    else:
        if Effect.ON_ANYTHING in sentence.effects:
            yield from (_set(rank, 2) for rank in high)
        if Effect.ON_ANY_RANK in sentence.effects:
            yield from (_set(rank, combo.size) for rank in high)
        lower = [rank for rank in plain if rank in ladder[:step]]
        yield from (_set(rank, combo.size) for rank in lower[1:2] + lower[:1])
    yield ()


def _laid_out(
    rules: Rules, sentence: Sentence, players: int, play: Cards, under: Cards
) -> Demonstration:
    seat, when = next(iter(sentence.seats), 0), sentence.conditions
    leader = seat if not under else (seat + (1 if "jumping" in when else -1)) % players
    pack = without(cards_in_play(rules, players), play + under)
    hands: list[list[Card]] = [[] for _ in range(players)]
    hands[seat] += play
    hands[leader] += under
    # The leader needs an opening card of which nobody else is dealt a copy.
    goes_out = "last" in when or Effect.FOUL in sentence.effects
    others = play if leader != seat else ()
    openers = {
        card: str(name) for name in OPTIONS["opener"].values if (card := card_named(str(name)))
    }
    usable = [*hands[leader], *(() if goes_out and leader == seat else pack)]
    opener = next((card for card in usable if card in openers and card not in others), None)
    if opener and opener not in hands[leader]:
        hands[leader].append(opener)
    spare = [card for card in weakest_first(pack, rules) if card != opener and card.rank != JOKER]
    if opener is None:  # Then the first seat leads, which is often the right one.
        opener = next(card for card in openers if card not in play + under)
        spare = [card for card in spare if card != opener]
    sheds = sum(effect in sentence.effects for effect in (Effect.GIVE, Effect.DROP)) * len(play)
    wanted = [
        0 if goes_out and each == seat else _SPARE_CARDS + (sheds if each == seat else 0)
        for each in range(players)
    ]
    spread = spare[:: max(1, len(spare) // sum(wanted))]  # from low to high
    turns = [each for step in range(max(wanted)) for each in range(players) if step < wanted[each]]
    for each, card in zip(turns, spread, strict=False):
        hands[each].append(card)
    rivals = tuple(each for each in range(players) if each != seat)
    titled = (
        ()
        if set(when).isdisjoint(TITLES)
        else (seat, *rivals)
        if "president" in when
        else (*rivals, seat)
    )
    rules = rules.changed({"opener": openers[opener]})
    return Demonstration(rules, seat, play, under, tuple(map(tuple, hands)), leader, titled)


def _award_titles(match: Match, places: tuple[int, ...]) -> None:
    """Play a round of one card each under plain rules, in which the seats finish in this order."""
    rules = match.rules
    plain = Rules().changed({**_PLAIN_START, "going_out_clears": False, "equal_rank": "no"})
    match.change_rules(**plain.as_dict())
    cards = {seat: [Card(3 + place, "C")] for place, seat in enumerate(places)}
    match.deal([cards[seat] for seat in range(len(places))])
    while (seat := match.turn) is not None:
        is_next = seat == places[match.places.index(None)]
        match.apply(seat, match.legal_moves(seat)[0 if is_next else -1])
    match.change_rules(**rules.as_dict())

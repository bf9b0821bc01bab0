"""What a run can choose next. It follows from the run's number and the choices made so far."""

from random import Random

from ..bots import LEVELS
from ..bots.roster import regulars, style_of
from ..rules import Seat
from .incumbents import INCUMBENTS, Incumbent
from .promises import PROMISES, Perk, Promise
from .run import HIGHEST_STAKES, STOPS_IN_A_DISTRICT, Prize, Run, Stop
from .venues import DISTRICTS, VENUES, Venue

_STRONGEST = LEVELS.index("hard")  # Expert would keep a player waiting under so many rules.
_OFFERED, _RARE_AS_A_PRIZE = 3, 2  # With three, the best promises would be in most runs.
_COMMON_WEIGHT, _PARTNER_WEIGHT = 4, 2  # how much likelier each is to be offered
# Rivals make promises of one sentence each, and so few that the rules have room for them all.
_FOR_RIVALS = [each for each in PROMISES.values() if len(each.sentences(None)) == 1]
_MOST_FOR_RIVALS = 3


def _luck(run: Run, what: str) -> Random:
    return Random(f"{run.number}/{len(run.visits)}/{what}")


def incumbent_of(run: Run, district: int) -> Incumbent:
    drawn = Random(run.number).sample(list(INCUMBENTS.values()), len(DISTRICTS))
    return sorted(drawn, key=lambda each: each is drawn[0] and not each.may_come_first)[district]


def promises_on_offer(run: Run) -> list[str]:
    last = run.visits[-1] if run.visits else None
    won_rare = last is not None and last.result.winner == 0 and last.stop.prize is Prize.RARE
    free = [each for key, each in PROMISES.items() if key not in run.promises]
    if run.district == len(DISTRICTS) - 1:  # Too few choices are left for these to widen.
        free = [each for each in free if each.key not in (Perk.INSIDER, Perk.THINK_TANK)]
    if run.is_gentle and run.district == 0:
        free = [each for each in free if not (each.price or each.cost)]

    def weight(promise: Promise, only_rare: bool) -> float:
        if promise.rare:
            return 1
        partnered = any(promise.goes_with(PROMISES[key]) for key in run.promises)
        return 0 if only_rare else _COMMON_WEIGHT * (_PARTNER_WEIGHT if partnered else 1)

    rng, offered = _luck(run, f"promises/{run.picks}"), []
    for index in range(_OFFERED + run.has(Perk.THINK_TANK)):
        only_rare = won_rare and index < _RARE_AS_A_PRIZE
        offered += rng.choices(free, [weight(each, only_rare) for each in free])
        free.remove(offered[-1])
    return [each.key for each in offered]


def tables_on_offer(run: Run) -> list[Stop]:
    """An easy table and a hard one with a better prize, or else the incumbent's."""
    rng, (*ordinary, seat_of_power) = _luck(run, "tables"), DISTRICTS[run.district].venues
    if len(run.visits) % STOPS_IN_A_DISTRICT == STOPS_IN_A_DISTRICT - 1:
        prize = Prize.SUPPORT if seat_of_power is VENUES[-1] else Prize.RARE
        return [_table(run, rng, seat_of_power, prize, incumbent_of(run, run.district))]
    visited = {visit.stop.venue_key for visit in run.visits}
    venues = [each for each in ordinary if each.key not in visited]
    if run.is_gentle and not run.visits:
        venues = [ordinary[0], ordinary[-1]]  # Each is one round.
    else:
        rng.shuffle(venues)
    better, other = rng.sample([Prize.RARE, Prize.TWO_PROMISES], 2)
    tables = [
        _table(run, rng, venues[0], Prize.SUPPORT, returning=rival_to_return(run)),
        _table(run, rng, venues[1], better, harder=True),
    ]
    if run.has(Perk.INSIDER):
        tables.append(_table(run, rng, venues[2 % len(venues)], other))
    return tables


def rival_to_return(run: Run) -> str:
    """Whoever last won a table from the player, until the player wins one from them."""
    name = run.grudge
    for stop, result in ((visit.stop, visit.result) for visit in run.visits):
        if result.winner:
            name = stop.rivals[result.winner - 1].name
        elif any(who.name == name for who in stop.rivals):
            name = ""
    return name


def _table(
    run: Run,
    rng: Random,
    venue: Venue,
    prize: Prize,
    incumbent: Incumbent | None = None,
    returning: str = "",
    harder: bool = False,
) -> Stop:
    district = DISTRICTS[run.district]
    raised = harder + (run.stakes > 1)
    levels = [LEVELS[min(_STRONGEST, LEVELS.index(each) + raised)] for each in district.levels]
    rivals: list[Seat] = []
    for level in levels:  # No two play alike.
        styles = [style_of(who.name) for who in rivals] + [
            style_of(incumbent.name if incumbent else returning)
        ]
        rivals.append(
            Seat(rng.choice([n for n in regulars(level) if style_of(n) not in styles]), level)
        )
    if incumbent:
        rivals.pop()
        rivals.insert(incumbent.seat - 1, Seat(incumbent.name, LEVELS[_STRONGEST]))
    elif returning:
        rivals[1] = Seat(returning, rivals[1].role)
    count = district.rival_promises + harder + (run.stakes > 1) - run.is_gentle
    rare = district is DISTRICTS[-1] or (run.stakes == HIGHEST_STAKES and run.district > 0)
    pool = [each.key for each in _FOR_RIVALS if each.rare == rare]
    held = tuple(rng.sample(pool, max(0, min(_MOST_FOR_RIVALS, count))))
    return Stop(
        venue.key, tuple(rivals), prize, held, incumbent.name if incumbent else "", returning
    )

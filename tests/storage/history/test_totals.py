"""Whatever a group does to its table and its profiles, everybody's totals add up."""

from collections import Counter
from contextlib import suppress
from itertools import count
from random import Random

import pytest

from presi_desktop.rules import Match, Problem, Rules, Seat
from presi_desktop.storage import stats
from presi_desktop.storage.history import History, unsaved
from presi_desktop.table.match_files import export_text, load_match_file, read_match_file
from tests.random_play import random_move, small_hands
from tests.storage.history.playing import resume

NAMES = ["Ana", "Ben", "Cy", "Dev", "Eve", "Flo"]
BOTS = [Seat(f"Bot {letter}", "easy") for letter in "ABCDEFGHIJ"]
RULES = Rules(max_players=6, target_points=0, scoring="every_place")


class Evening:
    """It keeps its own count by name, with no help from the ledger or the database."""

    def __init__(self, rng, folder):
        self.rng, self.folder, self.history = rng, folder, History()
        self.names, self.numbers = list(NAMES), count()
        self.rounds, self.wins, self.matches_won = Counter(), Counter(), Counter()
        self.new_match()

    def new_match(self):
        seats = [Seat(name, "human") for name in self.rng.sample(self.names, 2)] + BOTS[:2]
        self.match = Match(RULES, 4, 1, seats)
        self.match.deal(small_hands(self.rng, self.match, 3))
        self.saver = self.history.begin(self.match, "")
        self.points, self.moves = Counter(), [Counter() for _ in seats]
        self.played = Counter()  # rounds of this match

    def absent(self):
        everybody = [*(Seat(name, "human") for name in self.names), *BOTS[:4]]
        return self.rng.choice(
            [who for who in everybody if who not in self.match.seats] or BOTS[4:]
        )

    def play(self):
        match = self.match
        if match.turn is None:
            match.deal(small_hands(self.rng, match, 3))
            self.moves = [Counter() for _ in match.seats]
        for _ in range(self.rng.choice((2, 99))):
            seat, move = random_move(self.rng, match)
            self.moves[seat][match.seats[seat].name] += 1
            match.apply(seat, move)
            if match.turn is None:
                self.count_round()
                return None if match.winner is None else self.leave_podium()
        return None

    def count_round(self):
        result, seats = self.match.standing.results[-1], self.match.seats
        dealt_to = self.match.until(len(self.match.standing.results) - 1).seats
        for place, seat in enumerate(result.places):
            self.points[seats[seat].name] += result.points[place]
            moves = self.moves[seat]
            name = max(reversed(moves), key=moves.get, default=dealt_to[seat].name)
            self.rounds[name] += 1
            self.played[name] += 1
            self.wins[name] += place == 0

    def hand_over(self):
        if self.match.turn is None or all(self.moves):
            who, seat = self.absent(), self.rng.randrange(self.match.players)
            if self.match.turn is None or not any(who.name in moves for moves in self.moves):
                self.match.replace_seat(seat, who)

    def rearrange(self):
        players = self.match.players
        staying = self.rng.sample(range(players), players - self.rng.randrange(2))
        with suppress(ValueError):  # A round is in play, or the table would be the wrong size.
            self.match.rearrange([*staying, *[self.absent()] * self.rng.randrange(2)])

    def finish(self):
        if self.match.standing.results:
            self.match.finish()
            self.leave_podium()

    def concede(self):
        in_round = self.match.turn is not None
        self.match.concede(self.rng.randrange(self.match.players))
        if in_round:
            self.count_round()
        self.leave_podium()

    def leave_podium(self):
        """For one more round, or else with the win counted, once."""
        match = self.match
        self.saver.save(match)
        if match.standing.conceded is None and self.rng.random() < 0.5:
            match.extend()
        else:
            lines = (names.split(" & ") for names, _points in match.leaderboard)
            winners = next(line for line in lines if line[-1] == match.seats[match.winner].name)
            self.matches_won.update(name for name in winners if self.played[name])
            self.new_match()

    def restart(self):
        scores = self.match.scores
        self.history.close()
        self.history = History()
        resumed = resume(self.history, self.history.entries(1)[0].id)
        self.match, self.saver = resumed.match, resumed.saver
        assert self.match.scores == scores

    def rename(self):
        profile = self.rng.choice(self.history.profiles())
        self.history.rename_profile(profile.id, new := f"Name {next(self.numbers)}")
        self.names.append(new)
        self.become(profile.name, new)

    def merge(self):
        """Two who have both been in the match in play stay two players in it."""
        old, new = self.rng.sample(self.history.profiles(), 2)
        entry = self.history.entries(1)[0]
        in_match = {who.name for who in (*entry.seats, *entry.left)}
        if len(self.names) > 3 and not {old.name, new.name} <= in_match:
            with suppress(Problem):  # They have played each other.
                self.history.merge_profile(old.id, new.id)
                self.become(old.name, new.name)

    def become(self, old, new):
        self.names.remove(old)
        for counts in (self.rounds, self.wins, self.points, self.played, self.matches_won):
            counts[new] += counts.pop(old, 0)
        self.moves = [
            Counter({new if name == old else name: made for name, made in moves.items()})
            for moves in self.moves
        ]
        self.restart()

    def export(self):
        if self.match.standing.results:
            (path := self.folder / "sent.json").write_text(export_text(self.match))
            sent = read_match_file(path)
            assert sum(dict(sent.leaderboard).values()) == self.points.total()

    def rescue(self):
        """The match is put back from its file, and counts once."""
        match_id = self.history.entries(1)[0].id
        (path := self.folder / "rescue.json").write_text(
            unsaved.file_text(self.history.load(match_id))
        )
        if self.rng.random() < 0.5:
            self.history.delete(match_id)
        self.history.restore(load_match_file(path, lambda share: None).unsaved)
        self.restart()

    def check(self):
        named = []
        for names, points in self.match.leaderboard:
            named += names.split(" & ")
            assert points == sum(self.points[name] for name in names.split(" & "))
        assert len(set(named)) == len(named) and set(+self.points) <= set(named)
        for profile in self.history.profiles():
            figures = stats.figures(stats.past_matches(self.history, profile.id), stats.Filter())
            assert figures.rounds == (self.wins[profile.name], self.rounds[profile.name])
            assert figures.matches.part == self.matches_won[profile.name]


@pytest.mark.parametrize("seed", range(12))
def test_everybodys_totals_add_up(seed, tmp_path):
    rng = Random(seed)
    evening = Evening(rng, tmp_path)
    steps = {"play": 12, "hand_over": 4, "rearrange": 5, "finish": 2, "concede": 1}
    steps |= {"restart": 1, "rename": 1, "merge": 2, "export": 1, "rescue": 1}
    try:
        for step in rng.choices(list(steps), list(steps.values()), k=90):
            getattr(evening, step)()
            evening.saver.save(evening.match)
            evening.check()
        assert evening.rounds.total() > 20 and not evening.history.news
    finally:
        evening.history.close()

"""People at a `Table`, with no window. Every event is presented the moment that it happens."""

from dataclasses import replace

from presi_desktop.bots import make_bot
from presi_desktop.bots.roster import seating
from presi_desktop.bots.scheduler import Scheduler
from presi_desktop.rules import Match, Move, Rules, Seat
from presi_desktop.storage.settings.preferences import Preferences
from presi_desktop.table import Act, Interlude, MatchMode, Reply, Table
from tests.storage.history.playing import resume

TICK = 0.1


def match_of(roles="human normal normal", hands=None, preset="el_presi", seed=1, **options):
    named = [
        Seat(seat.name or f"Friend {number}", seat.role)
        for number, seat in enumerate(seating(roles.split()))
    ]
    match = Match(Rules.preset(preset, **options), len(named), seed, named)
    if hands:
        match.deal(hands.split("|"))
    return match


def sit(match, history=None, origin="", **preferences):
    """With a `history`, the match is stored."""
    saver = history and history.begin(match, "el_presi", origin=origin)
    return Guests(MatchMode(match, origin), saver, **preferences)


def come_back(history, **preferences):
    """Continue the last match."""
    resumed = resume(history, history.to_continue()[0].id)
    mode = MatchMode(resumed.match, resumed.saver.heading.origin)
    return Guests(mode, resumed.saver, **preferences)


class Guests:
    def __init__(self, mode, saver=None, **preferences):
        self.preferences = Preferences(**{"speed": "instant"} | preferences)
        self.table = Table(mode, Scheduler(inline=True), self.preferences, saver)
        self.session = self.table.session
        self.table.start()
        self.wait(0)

    @property
    def state(self):
        self.table.note_presented(self.table.state.public.log)
        return self.table.state

    @property
    def moves(self):
        return list(self.session._match.record().rounds[-1].moves)

    def prefer(self, **changes):
        self.preferences = replace(self.preferences, **changes)
        self.table.prefer(self.preferences)

    def wait(self, seconds=TICK):
        for _ in range(max(1, round(seconds / TICK))):
            self.table.note_presented(self.table.state.public.log)
            self.table.update(TICK if seconds else 0)

    def wait_for(self, condition):
        for _ in range(1200):
            if condition(self.state):
                return
            self.wait()
        raise AssertionError(f"stuck with {self.state.offers}")

    def do(self, act):
        """As soon as it is on offer."""
        self.wait_for(lambda state: state.allows(act))
        return self.table.do(act)

    def lift(self):
        self.do(Act.LIFT_CURTAIN)
        self.wait_for(lambda state: state.hand_is_live)

    def move(self, notation):
        """Lift the curtain if it is down, and make a move."""
        if self.state.curtain.down:
            self.lift()
        self.wait_for(lambda state: state.allows(Act.PLAY))
        move = Move.parse(notation)
        return self.table.move(move, move.cards)

    def act(self):
        """Do the next thing that the table asks for, as Normal would."""
        state, bot = self.state, make_bot("normal")
        asked = (Act.ACKNOWLEDGE, Act.LIFT_CURTAIN, Act.READ_EXCHANGE, Act.GO_ON)
        if act := next(filter(state.allows, asked), None):
            self.table.do(act)
        elif state.interlude is Interlude.DECREE:
            self.table.decree(bot.choose(self.session.view(state.public.turn)))
        elif state.allows(Act.PLAY) and state.picking.on_turn:
            move = bot.choose(state.view)
            assert self.table.move(move, move.cards) is not Reply.REFUSED
        self.wait()

    def play_until(self, condition):
        for _ in range(50_000):
            if condition(self.state):
                return
            self.act()
        raise AssertionError(f"stuck with {self.state.offers}")

    def finish(self):
        self.play_until(lambda state: state.interlude is Interlude.RESULT)

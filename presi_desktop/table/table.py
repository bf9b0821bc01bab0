"""A game in progress, with no window. It takes actions and the time, and gives a `TableState`."""

from collections.abc import Sequence
from dataclasses import replace

from presi_desktop.bots.scheduler import Scheduler
from presi_desktop.rules import PASS, Cards, Event, Kind, Match, Move, Phase, Rules
from presi_desktop.rules.table_changes import Conceded, Extended, TableChange
from presi_desktop.storage.history import Saver
from presi_desktop.storage.history.notes import Occasion, PartyCall
from presi_desktop.storage.settings.preferences import Preferences

from .actions import Act, News, Remark, Reply
from .exchange import exchange_is_news
from .hand_overs import HandOvers
from .hints import Hints, hint_could_tell
from .hot_seat import HotSeat
from .modes import Interlude, Mode
from .new_matches import dealt_again
from .pacing import SPEEDS, Pacing
from .party import Party, board_meeting, may_call
from .picking import Picking
from .reviews import Reviews
from .second_press import needs_second_press
from .session import Session
from .state import TableState

_FAST_FORWARD = 0.12  # as a pace
_FORCED_PASSES = 3  # after which auto-pass is suggested
# The rest are seconds.
_AUTO_PASS_AFTER = 0.8
# Bots think while an event is presented, but not in its first frames, which are slow.
_THINK_AFTER = 0.04
# From the last play to the summary at normal speed, and the least if a person is playing.
_SUMMARY_DELAY, _LEAST_SUMMARY_DELAY = 1.0, 0.6
# For which a table of bots stops, at normal speed.
_UNATTENDED = {Interlude.SUMMARY: 4.0, Interlude.PROCLAMATION: 3.0}


class Table:
    def __init__(
        self,
        mode: Mode,
        scheduler: Scheduler,
        preferences: Preferences,
        saver: Saver | None = None,
        reviews: Reviews | None = None,
    ) -> None:
        """Without a `saver` it is practice. With `reviews`, decisions are graded as they come."""
        self.session = session = Session(mode.match, scheduler, saver, reviews)
        self._mode = mode
        self._own_preferences = preferences
        self._preferences = replace(preferences, **mode.fixed)
        self.party = Party(session, self._preferences)
        self._hints = Hints(scheduler)
        self._pacing = Pacing()
        self._news: list[News] = []
        self._public = session.view(None)
        self._screen = HandOvers(session)
        self._picking = Picking(session.view(self._hot_seat.viewer))
        self._status = mode.status(session)
        self._interlude: Interlude | None = None
        self._presented = 0  # events of the log
        self._speaking = self._fast_forwarding = self._exchange_read = False
        self._queried: tuple[Move, Cards] | None = None
        self._queried_help: Act | None = None
        self._forced_passes = 0  # that a lone human has had to press
        self._idle = 0.0  # seconds with everything presented and nothing new
        self._since_progress = 0.0  # seconds since one more event was presented
        self._jump()
        self._screen.settle_curtain()

    # What a reader gets

    @property
    def state(self) -> TableState:
        session, mode, picking = self.session, self._mode, self._picking
        screen = self._screen
        return TableState(
            seats=session.seats,
            picking=picking,
            public=self._public,
            preferences=self._preferences,
            fixed=mode.fixed.keys(),
            withheld=mode.withheld,
            venue=mode.venue,
            teaches=mode.teaches,
            whole_match=mode.whole_match,
            solo=bool(session.humans) and not session.shared,
            takes_moves=mode.takes_moves(session, picking),
            status=self._status,
            presenting=self._presenting,
            pace=self._pace,
            fast_forwarding=self._fast_forwarding,
            interlude=self._interlude,
            taken_over=session.taken_over,
            sharing=self._hot_seat.sharing(self._public),
            curtain=screen.curtain,
            open_views=screen.open_views,
            changing_hands=screen.changing_hands,
            mover_may_be_at_keys=screen.mover_may_be_at_keys,
            same_person_again=screen.curtain.seat == screen.last_mover,
            take_back_for=screen.last_move.seat if screen.last_move else None,
            take_back_armed=screen.take_back_armed,
            can_undo=session.last_choice is not None,
            exchange_unread=self._exchange_unread,
            suggests_auto_pass=self._suggests_auto_pass,
            queried=self._queried,
            help_queried=self._queried_help is not None,
            hint=self._hints.hint,
            hint_awaited=self._hints.awaited,
            looks=session.notes.looks,
            party=self.party.state(self._public, self._presented, self._preferences),
        )

    def take_news(self) -> list[News]:
        news, self._news = self._news, []
        return news

    # What the table is told

    def start(self) -> None:
        """Deal, unless the match is to go on from where it stands."""
        if self._mode.hands or (self._public.phase is Phase.DEAL and not self._public.log):
            self._take_planned_rules()
            self._deal()

    def prefer(self, preferences: Preferences) -> None:
        if preferences is not self._own_preferences:
            self._own_preferences = preferences
            self._preferences = replace(preferences, **self._mode.fixed)
            self._refresh()  # They may change whom the table passes for.

    def note_presented(self, events: Sequence[Event], speaking: bool = False) -> None:
        """Say how much of the log has been shown or told. Bots and summaries wait for it."""
        self._speaking = speaking
        if len(events) > self._presented and self._public.log[: len(events)] == tuple(events):
            self._presented, self._since_progress = len(events), 0.0

    def update(self, seconds: float) -> None:
        if self.session.reviews and not self._interlude:  # A summary collects its own.
            self.session.reviews.update()  # It polls the scheduler.
        else:
            self.session.scheduler.poll()
        self._news += self._hints.collect()
        self._screen.pass_time(seconds)
        self._since_progress += seconds
        self.party.update(seconds, self._presented, self._screen.curtain.down)
        if self._presenting:
            self._pacing.pass_time(seconds, idle=False)
            if self._since_progress > _THINK_AFTER:
                self._mode.answer(self.session)
            return
        self._status = self._mode.status(self.session)
        self._follow_open_hands()
        self._screen.call_next_person(self._public)
        if self.party.holds_play:
            return
        self._idle += seconds
        if self._public.phase not in (Phase.EXCHANGE, Phase.PLAY):
            self._wait_between_rounds(seconds)
            return
        held = self._screen.holds_play(self._pace) or self._exchange_unread or self._speaking
        if held or not (self._let_a_rival_move(seconds) or self._pass_unasked()):
            self._hint_unasked()

    def close(self) -> None:
        self._hints.drop()
        self.session.close()

    # What people do

    def move(self, move: Move, picked: Cards = ()) -> Reply:
        """The viewer's move. What they have `picked` tells a slip from a choice."""
        view, hot_seat, mode = self._picking.view, self._hot_seat, self._mode
        on_offer = self.state.allows(Act.PASS if move == PASS else Act.PLAY)
        if view.seat is None or not on_offer or not mode.accepts(view, move):
            return Reply.REFUSED
        if not mode.teaches and self._queried != (move, picked):
            hasty = hot_seat.open_hands and self._screen.mover_may_be_at_keys
            if needs_second_press(view, move, picked, hasty):
                self._queried = move, picked
                return Reply.QUERIED
        self._forced_passes += move == PASS and not self._picking.plays and not hot_seat.shared
        self._move_for(view.seat, move)
        return Reply.DONE

    def do(self, act: Act) -> Reply:
        if not self.state.allows(act):
            return Reply.REFUSED
        match act:
            case Act.PASS | Act.STAY_OUT:
                return self._pass(stay_out=act is Act.STAY_OUT)
            case Act.HINT | Act.UNDO | Act.TAKE_BACK:
                return self._help(act)
            case Act.ACCEPT_COST:
                assert self._queried_help is not None
                return self._help(self._queried_help, whatever_it_costs=True)
            case Act.COME_BACK:
                self._hot_seat.staying_out.come_back(self._viewer)
                self._news.append(Remark.BACK_IN_THE_TRICK)
                self._refresh()
            case Act.LIFT_CURTAIN:
                self._screen.lift_curtain(self._public)
                self._refresh()
            case Act.HIDE_CARDS:
                self._hot_seat.cover()
                self._refresh(skip=True)
            case Act.RETURN_SCREEN:
                self.lend_screen(None)
            case Act.READ_EXCHANGE:
                self._exchange_read = True
            case Act.FAST_FORWARD:
                self._fast_forwarding = True
            case Act.BOARD_MEETING:
                self.party.call(board_meeting(self._public), self._presented, self._preferences)
            case Act.ACKNOWLEDGE:
                self.party.acknowledge()
            case Act.GO_ON:
                self._go_on()
            case Act.BACK_TO_SUMMARY:
                self._stop_for(Interlude.SUMMARY)
            case Act.ONE_MORE_ROUND:
                self.change(Extended())
                self._go_on()
            case Act.CONCEDE:
                self.change(Conceded(*self.session.humans))
            case _:
                raise ValueError(f"{act.name} has a method of its own")
        return Reply.DONE

    def leave_unattended(self) -> None:
        """Nobody is known to be at the screen, so the curtain is down at once."""
        self.do(Act.HIDE_CARDS)
        self._screen.settle_curtain()

    def lend_screen(self, seat: int | None) -> None:
        """Hold the game for `seat` to look at their cards or, with None, let it go on."""
        self._hot_seat.lend(seat, self._public)
        self._refresh(skip=True)
        self._follow_open_hands()

    def call_on(self, seat: int, caller: int) -> None:
        """Make a party call, if the caller's title allows it."""
        style = self._preferences
        if style.party != "off" and may_call(self._public, caller, seat, style):
            self.party.call([PartyCall(Occasion.ORDER, seat, caller)], self._presented, style)

    def decree(self, move: Move) -> None:
        """Make the move of the person who is choosing a decree, or raise IllegalMove."""
        assert self._interlude is Interlude.DECREE and self._public.turn is not None
        self._make(self._public.turn, move)
        self._stop_for(Interlude.PROCLAMATION)

    def plan_rules(self, rules: Rules) -> None:
        """Have these rules from the next round on, if this table takes new ones."""
        if self.state.allows(Act.CHANGE_TABLE):
            self.session.plan_rules(rules)

    def change(self, *changes: TableChange) -> None:
        """Raises ValueError, and changes nothing, if the rules refuse any of `changes`."""
        self.session.change(*changes)
        self._screen.follow_seats()
        self._jump()
        self._screen.settle_curtain()
        if self._public.phase is Phase.OVER:
            self._stop_for(Interlude.RESULT)

    def restart(self) -> tuple[Match, str]:
        """A new deal for this table and its rules, with its origin.

        A lone person concedes this match. One of friends or bots stays, to be continued.
        """
        assert self.state.allows(Act.RESTART)
        self.do(Act.CONCEDE)
        return dealt_again(self.session.next_rules, self.session.seats, self.session.origin)

    # Moves

    def _pass(self, stay_out: bool) -> Reply:
        seat, before = self._public.turn, self._public
        assert seat is not None
        if self._screen.curtain.down:
            self._move_for(seat, PASS)
        elif (reply := self.move(PASS)) is not Reply.DONE:
            return reply
        if stay_out:
            self._hot_seat.staying_out.add(seat, before)
            self._refresh()
        return Reply.DONE

    def _move_for(self, seat: int, move: Move) -> None:
        if move.kind is Kind.PLAY:  # Jumping in ends staying out.
            self._hot_seat.staying_out.come_back(seat)
        self._screen.note_move(seat)
        self._make(seat, move)

    def _let_a_rival_move(self, seconds: float) -> bool:
        """Returns whether one has."""
        self._pacing.pass_time(seconds, idle=True)
        answer = self._mode.answer(self.session)
        if self.session.take_word_of_stand_in():
            self._news.append(Remark.STAND_IN)
        if answer is None or not self._pacing.is_over(self._pace, self.session.longest_thought):
            return False
        if self._hot_seat.open_hands:  # Undo does it from here on.
            self._screen.last_move = None
        self._make(*answer)
        return True

    def _pass_unasked(self) -> bool:
        """Returns whether the table has passed for somebody."""
        hot_seat, picking = self._hot_seat, self._picking
        if hot_seat.shared:
            seat = hot_seat.passing
        else:
            stuck = self._preferences.auto_pass and picking.may_pass and not picking.plays
            seat = picking.seat if stuck or hot_seat.staying_out.passes_now(picking.view) else None
        too_soon = self._idle < _AUTO_PASS_AFTER * self._pace
        if seat is None or too_soon or not self._mode.takes_moves(self.session, picking):
            return False
        if hot_seat.has_curtain and not hot_seat.passes_openly(self._public):
            self._screen.last_move = None  # The pass has told the last player something.
        self._make(seat, PASS)
        return True

    def _make(self, seat: int, move: Move) -> None:
        heard = len(self._public.log)
        self._mode.make(self.session, seat, move)
        self._follow_move(skip=self._interlude is not None)  # No stage shows a decree.
        self.party.hear(self._public, heard, self._preferences)

    # Help

    def _help(self, act: Act, whatever_it_costs: bool = False) -> Reply:
        """Help that could tell its person something counts against their round."""
        session, view = self.session, self._picking.view
        if act is Act.HINT:
            seat, moves, tells = self._viewer, None, hint_could_tell(view)
        else:
            back_to = self._screen.last_move if act is Act.TAKE_BACK else session.last_choice
            assert back_to is not None
            seat, moves = back_to
            tells = session.has_revealed_since(moves)
        if tells and self._mode.stake and not (whatever_it_costs or session.has_had_help(seat)):
            self._queried_help = act
            self._news.append(self._mode.stake)
            return Reply.QUERIED
        self._queried_help = None
        if tells and session.note_help(seat) and not self._mode.venue:
            self._news.append(Remark.ROUND_ASSISTED)
        if moves is None:
            self._hints.begin(view, asked=True)
            self._news += self._hints.collect()
        else:
            self._rewind(moves, self.session.humans if act is Act.UNDO else (seat,))
        return Reply.DONE

    def _hint_unasked(self) -> None:
        picking, session = self._picking, self.session
        wanted = self._preferences.always_hint and not self._hints.begun
        if not (wanted and picking.on_turn and (picking.plays or picking.owed)):
            return
        first = not session.has_had_help(self._viewer)
        if self.state.allows(Act.HINT) and not (first and self._mode.stake):
            if hint_could_tell(picking.view) and session.note_help(self._viewer) and first:
                self._news.append(Remark.ROUND_ASSISTED)
            self._hints.begin(picking.view, asked=False)

    def _rewind(self, moves: int, back_in: Sequence[int]) -> None:
        self.session.rewind(moves)
        for seat in back_in:
            self._hot_seat.staying_out.come_back(seat)
        self._hot_seat.borrower = None
        self._news.append(Remark.TAKEN_BACK)
        self._jump()

    # Between rounds

    def _wait_between_rounds(self, seconds: float) -> None:
        people, interlude = bool(self.session.humans), self._interlude
        goes_on = not people and interlude in _UNATTENDED
        if interlude is None:
            delay = max(_SUMMARY_DELAY * self._pace, _LEAST_SUMMARY_DELAY * people)
            if self._idle >= delay and not self._speaking:
                self._stop_for(self._mode.after_round)
        elif interlude is Interlude.PROCLAMATION and self._public.turn is not None:
            self._let_a_rival_move(seconds)
        elif goes_on and self._idle >= _UNATTENDED[interlude] * self._pace:
            self._go_on()

    def _stop_for(self, interlude: Interlude | None) -> None:
        self._interlude, self._idle, self._fast_forwarding = interlude, 0.0, False

    def _go_on(self) -> None:
        self._take_planned_rules()
        turn = self._public.turn
        if self._public.phase is Phase.OVER:
            self._stop_for(Interlude.RESULT)
        elif turn is None:
            self._deal()
        else:
            by_person = turn in self.session.humans
            self._stop_for(Interlude.DECREE if by_person else Interlude.PROCLAMATION)

    def _take_planned_rules(self) -> None:
        if self._public.phase is not Phase.OVER and (change := self.session.take_planned_rules()):
            self._jump()
            self._news.append(change)

    def _deal(self) -> None:
        self.session.deal(self._mode.hands or None)
        self.party.rewind()
        self._stop_for(None)
        self._presented, self._screen.open_views, self._exchange_read = 0, (), False
        self._hot_seat.hand_over(self.session.view(None), new_deal=True)
        self._follow_move()

    # Following the match

    def _jump(self) -> None:
        """Go to a position that no events lead to."""
        self._screen.last_move, self._screen.open_views, self._fast_forwarding = None, (), False
        self.party.rewind()
        self._follow_move(skip=True)
        self._follow_open_hands()

    def _follow_move(self, skip: bool = False) -> None:
        self._public = self.session.view(None)
        self._pacing.restart(self.session.seats, self.session.view)
        self._since_progress = 0.0
        self._refresh(skip)

    def _follow_open_hands(self) -> None:
        if self._screen.bring_up_open_hand(self._public):
            self._refresh()

    def _refresh(self, skip: bool = False) -> None:
        """Work out whose view is shown. With `skip`, the whole log counts as presented."""
        self._screen.follow(self._public, self._preferences.pass_for_friends)
        if (view := self.session.view(self._hot_seat.viewer)) != self._picking.view:
            self._picking = Picking(view)
            self._hints.drop()
        if skip:
            self._presented = len(self._public.log)
        self._idle, self._queried, self._queried_help = 0.0, None, None

    @property
    def _hot_seat(self) -> HotSeat:
        return self._screen.hot_seat

    @property
    def _viewer(self) -> int:
        assert self._picking.seat is not None
        return self._picking.seat

    @property
    def _presenting(self) -> bool:
        return self._presented < len(self._public.log)

    @property
    def _pace(self) -> float:
        pace = SPEEDS[self._preferences.speed]
        return min(pace, _FAST_FORWARD) if self._fast_forwarding else pace

    @property
    def _exchange_unread(self) -> bool:
        unread = self._mode.teaches and not self._exchange_read
        return unread and self._public.phase is Phase.PLAY and exchange_is_news(self._picking.view)

    @property
    def _suggests_auto_pass(self) -> bool:
        stuck = self._picking.may_pass and not self._picking.plays and not self._presenting
        settled = self._preferences.auto_pass or "auto_pass" in self._mode.fixed
        tired = self._forced_passes >= _FORCED_PASSES and not self._hot_seat.shared
        return stuck and tired and not settled

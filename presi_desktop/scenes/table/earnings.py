"""What a round or a match has earned: achievements, the career's stars, and what they unlock."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from presi_desktop.career.achievements import (
    ACHIEVEMENTS,
    Achievement,
    Progress,
    award_milestones,
    milestone_progress,
)
from presi_desktop.career.campaign import Campaign
from presi_desktop.career.catching_up import scan_live
from presi_desktop.career.feats import ACHIEVEMENT, Feat
from presi_desktop.career.milestones import Milestone
from presi_desktop.career.rewards import REWARDS, STAR, Reward
from presi_desktop.career.run import Run
from presi_desktop.career.stars import Star, star_key, stars_of
from presi_desktop.career.venues import VENUES
from presi_desktop.storage.history import Profile, origins
from presi_desktop.storage.history.marks import Mark
from presi_desktop.storage.portraits import Mood, Portrait
from presi_desktop.storage.typed_text import printable
from presi_desktop.table import Session
from presi_desktop.text import _, ngettext
from presi_desktop.text.campaign import prize_name, share, support_news, swing
from presi_desktop.text.challenges import reward_name, star_text
from presi_desktop.text.feats import feat_name, feat_text
from presi_desktop.text.players import role_name
from presi_desktop.text.terms import Terms

from ..art.backs import back
from ..art.felt import cloth_colour
from ..seating.people import People
from ..stage.medals import draw_feat_medal
from ..stage.promise_badges import draw_badge
from ..toolkit.core.portraits import draw_face
from ..toolkit.core.stack import Stack
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Canvas
from ..toolkit.ui.layout import Font, Space, pad
from .between_rounds.milestones import nearest_milestone
from .between_rounds.prizes import Prize

_OF_A_MATCH = (Feat.WINNER, Feat.CLEAN_SWEEP, Feat.COMEBACK, Feat.BEAT_EXPERT, *Milestone)


class Earnings:
    """A scan finds each thing once, so this keeps them until the next round has ended."""

    def __init__(self, people: People, session: Session) -> None:
        self._people = people
        self._session = session
        self._round = 0
        self._for_summary: list[tuple[int, Mark]] = []  # each with its profile
        self._for_result: list[tuple[int, Mark]] = []
        self._at_the_start = self._milestones()

    def of_the_round(self, terms: Terms) -> list[Prize]:
        """The last summary leaves to the result what would give the winner away."""
        is_over = self._session.view(None).standing.winner is not None
        for owner, mark in self._scan():
            waits = is_over and (mark.kind == STAR or mark.key in _OF_A_MATCH)
            (self._for_result if waits else self._for_summary).append((owner, mark))
        return [*self._support_so_far(), *self._prizes(self._for_summary, terms)]

    def _support_so_far(self) -> Iterator[Prize]:
        """Between the rounds of a run's table."""
        key, people = origins.run_key(self._session.origin), self._people
        if (run := key and Campaign(people.history, people.profile_id).named(key)) and run.seated:
            places = tuple(
                each.places.index(0) for each in self._session.view(None).standing.results
            )
            change = partial(_draw_support, run.swings[places[-1]])
            yield Prize(
                change,
                _("Support"),
                share(run.support_after(places)),
                _("One more round at this table."),
            )

    def of_the_match(self, terms: Terms) -> list[Prize]:
        found, people, run = self._scan(), self._people, None
        if (key := origins.run_key(self._session.origin)) and people.profile_id:
            run = Campaign(people.history, people.profile_id).named(key)  # This moves it on.
            found += award_milestones(people.history, [people.profile_id])
        self._for_result += found
        prizes = [*(_run_prizes(run) if run else ()), *self._prizes(self._for_result, terms)]
        return prizes or nearest_milestone(self._at_the_start, self._milestones(), terms)

    def _milestones(self) -> dict[Milestone, Progress]:
        """Those of a lone player."""
        history = self._people.history
        profiles = history.progress.profiles_in(self._session.uid)
        return milestone_progress(history, profiles[0]) if len(profiles) == 1 else {}

    def _scan(self) -> list[tuple[int, Mark]]:
        played = self._session.finished_rounds()
        if self._round != (number := len(played.standing.results)):
            self._round, self._for_summary, self._for_result = number, [], []
        return scan_live(self._people.history, self._session.uid, played)

    def _prizes(self, owned: list[tuple[int, Mark]], terms: Terms) -> list[Prize]:
        found: list[Prize] = []
        for profile in self._people.profiles:
            marks = [mark for owner, mark in owned if owner == profile.id]
            if stars := {mark.key for mark in marks if mark.kind == STAR}:
                total = len(stars_of(self._people.history, profile.id))
                found += _career_prizes(stars, total, profile, terms)
            tag = printable(profile.name) if self._session.shared else _("New achievement")
            found += [
                Prize(partial(_draw_medal, feat), tag, feat_name(feat), feat_text(feat, terms))
                for feat in (ACHIEVEMENTS[mark.key] for mark in marks if mark.kind == ACHIEVEMENT)
            ]
        return found


def _run_prizes(run: Run) -> Iterator[Prize]:
    """What its latest table has done to it."""
    for visit in () if run.seated else run.visits[-1:]:
        change = partial(_draw_support, visit.support - visit.before)
        picture = partial(_draw_emblem, "president") if run.is_won else change
        yield Prize(picture, _("Support"), share(visit.support), support_news(run))
        if (name := visit.stop.incumbent) and not visit.result.winner:
            yield Prize(
                partial(_draw_law, name),
                _("The incumbent"),
                name,
                _("Beaten! Their law is no more."),
            )
        if not visit.result.winner and not run.is_over:
            trophy = partial(_draw_emblem, "trophy")
            yield Prize(trophy, _("Your prize"), "", prize_name(visit.stop.prize))


def _career_prizes(stars: set[str], total: int, profile: Profile, terms: Terms) -> Iterator[Prize]:
    """`total` counts the new `stars`."""
    won = [star_text(v, star, terms) for v in VENUES for star in Star if star_key(v, star) in stars]
    tag = ngettext("{count} new star", "{count} new stars", len(won)).format(count=len(won))
    yield Prize(partial(_draw_stars, len(won)), tag, "", "\n".join(won))
    reached = range(total - len(stars) + 1, total + 1)
    for reward in REWARDS:
        if reward.stars in reached:
            text = _("Now yours: {rewards}.").format(rewards=reward_name(reward, terms.pack))
            yield Prize(partial(_draw_reward, reward, profile.portrait), _("Unlocked"), "", text)


def _draw_medal(feat: Achievement, canvas: Canvas, room: FRect) -> None:
    draw_feat_medal(canvas, feat, room)


def _draw_support(change: int, canvas: Canvas, room: FRect) -> None:
    canvas.box(
        pad(room, 3),
        "#23744a" if change > 0 else theme.RED_DEEP if change else theme.BLUE_DEEP,
        room.w,
    )
    canvas.text(swing(change), room.center, Font.SUBTITLE, bold=True, anchor="center")


def _draw_law(name: str, canvas: Canvas, room: FRect) -> None:
    draw_badge(canvas, name, pad(room, 2))


def _draw_emblem(name: str, canvas: Canvas, room: FRect) -> None:
    canvas.emblem(name, room.center, room.w - Space.XS)


def _draw_stars(count: int, canvas: Canvas, room: FRect) -> None:
    size, reach = (room.w - Space.XS, 0) if count == 1 else (room.w * 0.58, room.w * 0.26)
    for index in range(count):
        x, y = room.center + Vector2(reach, 0).rotate(360 * index / count - 90 * (count - 2))
        canvas.icon("full_star", (x, y + 4), size, "#a87820")
        canvas.icon("full_star", (x, y + 2), size, "#f2c14e")


def _draw_reward(reward: Reward, portrait: Portrait, canvas: Canvas, room: FRect) -> None:
    if reward.field == "card_back":
        canvas.picture(back(canvas.px(room.w * 0.66), reward.value), room.center)
    elif reward.field == "felt":
        canvas.box(pad(room, 1, 9), cloth_colour(reward.value), room.w, theme.RAISED_HOVER, 4)
    else:
        wearing = replace(portrait, **{reward.field: reward.value})
        draw_face(canvas, wearing, room.center, room.w - Space.XS, Mood.GLAD)


def suggest_a_level(stack: Stack, people: People, session: Session) -> None:
    """After a win against bots of the player's own choosing."""
    if not session.origin and session.humans == (session.view(None).standing.winner,):
        from presi_desktop.career.rating import rating_of  # Its library is slow to import.

        if level := rating_of(people.history, people.profile_id).suggestion:
            text = _("You have outgrown your usual rivals. Try the next level: {level}.")
            stack.notify(text.format(level=role_name(level)))

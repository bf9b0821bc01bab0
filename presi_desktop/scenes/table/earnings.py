"""Notices of what a round or a match has earned. None of them waits for an answer."""

from presi_desktop.career.career import CareerProgress
from presi_desktop.career.catching_up import scan_live
from presi_desktop.career.feats import ACHIEVEMENT, Feat
from presi_desktop.career.rewards import REWARDS, STAR
from presi_desktop.storage.typed_text import printable
from presi_desktop.table import Session
from presi_desktop.text import _, join_sentences, join_words, ngettext
from presi_desktop.text.challenges import reward_name, stars_name
from presi_desktop.text.feats import feat_name, feat_text
from presi_desktop.text.packs import Pack
from presi_desktop.text.players import role_name
from presi_desktop.text.terms import Terms

from ..seating.people import People
from ..toolkit.core.stack import Stack

_MOST_NAMED = 3


def announce_earnings(stack: Stack, people: People, session: Session) -> None:
    new = scan_live(people.history, session.uid, session.finished_rounds())
    for profile in people.profiles:
        marks = [mark for owner, mark in new if owner == profile.id]
        if stars := sum(mark.kind == STAR for mark in marks):
            stack.notify(
                _stars_text(CareerProgress.of(people.history, profile.id), stars, stack.terms.pack)
            )
        if feats := [Feat(mark.key) for mark in marks if mark.kind == ACHIEVEMENT]:
            whose = f"{printable(profile.name)}  ·  " if session.shared else ""
            stack.notify(whose + _feats_text(feats, stack.terms))


def _stars_text(progress: CareerProgress, stars: int, pack: Pack) -> str:
    text = _("You have earned {stars}.").format(stars=stars_name(stars))
    opened = [each for each in REWARDS if progress.total - stars < each.stars <= progress.total]
    if opened:
        rewards = join_words([reward_name(reward, pack) for reward in opened])
        return join_sentences(text, _("Now yours: {rewards}.").format(rewards=rewards))
    return text


def _feats_text(feats: list[Feat], terms: Terms) -> str:
    if len(feats) > _MOST_NAMED:
        text = ngettext("{count} new achievement.", "{count} new achievements.", len(feats))
        return text.format(count=len(feats))
    text = ngettext("Achievement: {names}.", "Achievements: {names}.", len(feats))
    text = text.format(names=join_words(list(map(feat_name, feats))))
    return text if feats[1:] else join_sentences(text, feat_text(feats[0], terms))


def suggest_a_level(stack: Stack, people: People, session: Session) -> None:
    """After a win against bots of the player's own choosing."""
    if not session.origin and session.humans == (session.view(None).standing.winner,):
        from presi_desktop.career.rating import rating_of  # Its library is slow to import.

        if level := rating_of(people.history, people.profile_id).suggestion:
            text = _("You have outgrown your usual rivals. Try the next level: {level}.")
            stack.notify(text.format(level=role_name(level)))

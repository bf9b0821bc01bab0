"""Who sits at a lesson."""

import pytest

from presi_desktop.bots.scheduler import Scheduler
from presi_desktop.table.lessons import LESSONS, LessonSession
from presi_desktop.wording.players import names_for_player


@pytest.mark.parametrize(("name", "label"), [("Ana", "Ana"), ("", "You"), ("carmen", "You")])
def test_the_learner_has_their_own_name_unless_a_rival_has_it(name, label):
    names = names_for_player(LessonSession(LESSONS[0], Scheduler(inline=True), name).seats)
    assert [names.label(seat) for seat in range(3)] == [label, "Carmen", "Hugo"]

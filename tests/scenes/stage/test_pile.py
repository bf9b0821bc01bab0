"""The pile shows the whole trick, and the play to beat stands out."""

from itertools import combinations

import pytest

from presi_desktop.scenes.art.cards import ASPECT
from presi_desktop.scenes.stage import pile
from presi_desktop.scenes.stage.layout import INDEX_SHARE, LARGE_INDEX_SHARE, Layout
from presi_desktop.scenes.table.hint_panel import HINT_HEIGHT
from presi_desktop.scenes.toolkit.ui.canvas import centred
from tests.scenes.player import match_of, watch_faces
from tests.table.test_table_decisions import play

TRICKS = [(1,) * 26, (2,) * 13, (4,) * 8, (8, 8, 8), (12, 12), (6,) * 4, (1, 1), (2, 2, 2)]


@pytest.mark.parametrize("share", [INDEX_SHARE, LARGE_INDEX_SHARE])
@pytest.mark.parametrize("size", [(960, 600), (960, 900), (1422, 800)])
@pytest.mark.parametrize("trick", TRICKS)
def test_every_index_of_a_trick_is_in_sight(trick, size, share):
    layout = Layout(*size, 10, 0, share)
    for length in range(1, len(trick) + 1):
        earlier, top, tiled, _over = pile._places(layout, trick[:length])
        assert tuple(map(len, (*earlier, top))) == trick[:length]
        poses = [pose for each in (*earlier, top) for pose in each]
        cards = [centred(pose[:2], pose.width, pose.width * ASPECT) for pose in poses]
        assert all(map(layout.pile_room.inflate(1, 1).contains, cards))
        for (index, under), (_later, over) in combinations(enumerate(cards), 2):
            whole = tiled and index < len(cards) - len(top)
            assert not over.colliderect(under.move_to(w=under.w * (1 if whole else share)))
        assert all(pose.width < 0.9 * top[0].width for each in earlier for pose in each)


@pytest.mark.parametrize("tracker", [False, True])
@pytest.mark.parametrize("players", [3, 4, 7, 10])
@pytest.mark.parametrize("trick", [(1,), (2, 2, 2), (1,) * 12, (4,) * 4])
def test_a_hint_covers_no_card_of_the_trick(trick, players, tracker):
    layout = Layout(960, 600, players, 0, has_tracker=tracker, reserved=HINT_HEIGHT)
    earlier, top, *_others = pile._places(layout, trick)
    assert tuple(map(len, (*earlier, top))) == trick and top[0].width >= 36
    for pose in (layout.swept, *top, *(pose for each in earlier for pose in each)):
        assert pose.y + pose.width * ASPECT / 2 <= layout.bar.top - HINT_HEIGHT + 0.01


def test_a_trick_too_long_for_the_table_loses_its_oldest_plays():
    earlier, top, *_others = pile._places(Layout(960, 600, 10, 0), (1,) * 100)
    shown = [len(each) for each in earlier]
    assert shown == sorted(shown) and 40 < sum(shown) < 99 and len(top) == 1


def test_both_cards_of_a_beaten_pair_are_drawn(player, monkeypatch):
    hands = "3C 3D AC | 5C 5D AD | 7C 7D AH"
    player.sit(play(match_of(hands=hands), "3C 3D, 5C 5D, 7C 7D"))
    faces = watch_faces(monkeypatch)
    assert player.reads("Hugo played two 7s.")
    assert {"3C", "3D", "5C", "5D", "7C", "7D"} <= set(map(str, faces))

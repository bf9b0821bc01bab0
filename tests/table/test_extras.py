"""What a table lays over the current rules."""

import pytest

from presi_desktop.bots.roster import seating
from presi_desktop.rules import Phase, Rules
from presi_desktop.storage.settings.last_table import EARLY_DECREES, EVERY_PLACE, EXTRAS
from presi_desktop.storage.settings.store import SettingsStore
from presi_desktop.table.extras import extras_for, with_extras, with_length
from presi_desktop.table.new_matches import for_match, usual_rules
from tests.rules.tables import wins

SHORT = with_length(Rules(), 3)


@pytest.mark.parametrize(
    ("rules", "players", "offered"),
    [
        (Rules(), 5, []),
        (Rules(), 6, [EVERY_PLACE]),
        (Rules(scoring="every_place", target_points=60), 8, []),
        (SHORT, 4, [EARLY_DECREES]),
        (SHORT, 8, [EVERY_PLACE, EARLY_DECREES]),
        (Rules(target_points=5), 4, [EARLY_DECREES]),
        (with_length(Rules(), 1), 4, []),
        (with_length(Rules(), 10), 4, []),
        (with_length(Rules(decrees=True, decree_wins=1), 3), 4, []),
    ],
)
def test_an_extra_is_offered_only_where_it_helps(rules, players, offered):
    assert list(extras_for(rules, players)) == offered
    assert (with_extras(rules, players, EXTRAS) != rules) == bool(offered)


@pytest.mark.parametrize(
    ("target", "players", "new"), [(11, 6, 40), (11, 10, 70), (0, 8, 0), (2, 8, 7), (99, 10, 99)]
)
def test_with_points_for_every_place_the_target_grows_to_keep_the_length(target, players, new):
    assert with_extras(Rules(target_points=target), players, [EVERY_PLACE]).target_points == new


def test_with_early_decrees_the_first_win_earns_one():
    assert wins(1, decrees=True, decree_wins=1).phase is Phase.DECREE
    assert wins(1, decrees=True, decree_wins=2).phase is Phase.DEAL


def test_each_table_keeps_its_own_choice_and_the_current_rules_stay():
    (settings := SettingsStore(pytest.fail)).remember_extras(True, EXTRAS)
    settings.save()
    settings = SettingsStore(pytest.fail)
    friends = usual_rules(settings, seating(["human"] * 6), 3)
    assert (friends.scoring, friends.decree_wins) == ("every_place", 1)
    assert usual_rules(settings, seating(["human"] + ["easy"] * 5), 3) == SHORT
    assert settings.rule_set.rules == Rules()


def test_editing_another_rule_in_mid_match_keeps_the_extras():
    playing = with_extras(SHORT, 6, EXTRAS)
    assert for_match(playing, Rules(), Rules(runs=True)) == playing.changed({"runs": True})

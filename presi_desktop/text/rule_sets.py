"""Rule sets in a few words: their names, their most telling rules and their changes."""

from collections.abc import Iterable
from typing import NamedTuple

from presi_desktop.rules import OPTIONS, Rules
from presi_desktop.rules.idle import idle_reason, idle_sentence
from presi_desktop.rules.options import Group, Value
from presi_desktop.rules.powers import OWN
from presi_desktop.rules.sentences import Sentence
from presi_desktop.storage.settings.rule_sets import RuleSet, RuleSets

from . import N_, _, ngettext, pgettext
from .language import join_sentences, labelled
from .options import own_label, preset_help, preset_label, rule_set_label
from .packs import Pack
from .problems import explain
from .rule_cards import rule_name
from .sentences import short_name
from .terms import USUAL_TERMS, Terms


class _About(NamedTuple):
    called: str  # by the people who play it
    telling: str  # the three options that say most about it


_ABOUT = {
    "el_presi": _About(N_("The house game"), "twos_wild equal_rank discard_fours"),
    "classic": _About(N_("President, as most play it"), "twos_needed four_clears last_two_loses"),
    "daifugo": _About(N_("Daifugō, Daihinmin"), "revolution eight_clears suit_lock"),
    "basic": _About(N_("President, by the book"), "equal_rank twos passing"),
    "french": _About(N_("Le Président"), "opener equal_rank complete_four"),
    "german": _About(N_("Präsident"), "deck opener reseat"),
    "spanish": _About(N_("El Presidente"), "deck opener twos"),
    "flemish": _About(N_("Presidenten"), "low_rank bigger_sets going_out_clears"),
    "norwegian": _About(N_("Presidenten"), "supreme four_clears passing"),
    "warlords": _About(N_("Warlords and Scumbags"), "bigger_sets twos_needed passing"),
    "college": _About(N_("Presidents"), "equal_rank twos_needed decrees"),
    "tycoon": _About(N_("Tycoon"), "jokers revolution president_falls"),
    "daifugo_local": _About(N_("Daifugō, local rules"), "pass_rank drop_rank jack_reverses"),
}
_MOST_CHANGES_SAID = 3
_MOST_TELLING_FIRST = (
    Group.POWERS,
    Group.TWISTS,
    Group.TWOS,
    Group.TRICKS,
    Group.DECK,
    Group.EXCHANGE,
    Group.MATCH,
)


def listed_label(sets: RuleSets, name: str) -> str:
    """The label for one of `sets.names`."""
    return own_label(found) if (found := sets.get(name)) else rule_set_label(name)


def subtitle(rule_set: RuleSet) -> str:
    """What a preset's players call it, or which preset a player's set began as."""
    if rule_set.is_preset:
        return _(_ABOUT[rule_set.preset].called)
    return _("From {preset}").format(preset=preset_label(rule_set.preset))


def short_summary(rule_set: RuleSet, terms: Terms) -> str:
    if rule_set.is_preset:
        return _("Start from the game that is nearest to yours.")
    options = ((name, getattr(rule_set.rules, name)) for name in rule_set.changes)
    count = len(change_phrases(Rules.preset(rule_set.preset), dict(options), terms))
    preset = preset_label(rule_set.preset)
    if not count:
        return _("The same as {preset}.").format(preset=preset)
    text = ngettext("{preset}, with {count} change.", "{preset}, with {count} changes.", count)
    return text.format(preset=preset, count=count)


def changes_text(rules: Rules, options: Iterable[tuple[str, Value]], terms: Terms) -> str:
    """The first few of `options`, as they are once `rules` have taken them."""
    return " · ".join(change_phrases(rules, dict(options), terms)[:_MOST_CHANGES_SAID])


def change_phrases(rules: Rules, changes: dict[str, Value], terms: Terms) -> list[str]:
    """Each own rule that begins or ends is one. Options that agree are said once."""
    new, ended = rules.changed(changes), _("The rule “{rule}” ends")
    return [
        *(short_name(each, terms) for each in new.sentences if each not in rules.sentences),
        *(
            ended.format(rule=short_name(s, terms))
            for s in rules.sentences
            if s not in new.sentences
        ),
        *dict.fromkeys(rule_name(new, name, terms) for name in changes if name != OWN),
    ]


def planned_text(rules: Rules, options: Iterable[tuple[str, Value]], terms: Terms) -> str:
    return labelled(_("From the next round"), changes_text(rules, options, terms))


def idle_note(rules: Rules, name: str, players: int | None, pack: Pack) -> str:
    """Why an option changes nothing at this table. Empty if it matters."""
    if not (reason := idle_reason(rules, name, players)):
        return ""
    if name == "cabinet":  # Part of it may work, and its reasons say which.
        return explain(reason, pack)
    return _("No effect. {reason}").format(reason=explain(reason, pack))


def idle_sentence_note(rules: Rules, sentence: Sentence, players: int | None, pack: Pack) -> str:
    reason = idle_sentence(rules, sentence, players)
    return _("No effect. {reason}").format(reason=explain(reason, pack)) if reason else ""


def telling_changes(rule_set: RuleSet) -> list[str]:
    """The changes from the preset, with those that a player would notice most first."""

    def order(name: str) -> tuple[bool, bool, int]:
        idle = idle_reason(rule_set.rules, name) is not None
        return idle, name != "deck", _MOST_TELLING_FIRST.index(OPTIONS[name].group)

    return _distinct(rule_set.rules, sorted(rule_set.changes, key=order))


def telling_options(rule_set: RuleSet) -> list[str]:
    """Three options: the set's changes, and then its preset's. Idle ones come last."""
    usual = _ABOUT[rule_set.preset].telling.split()
    names = _distinct(rule_set.rules, [*telling_changes(rule_set), *usual])
    return sorted(names, key=lambda name: idle_reason(rule_set.rules, name) is not None)[:3]


def _distinct(rules: Rules, names: list[str]) -> list[str]:
    """Of options that come to the same thing, the first."""
    said = [rule_name(rules, name, USUAL_TERMS) for name in names]
    return [name for index, name in enumerate(names) if said[index] not in said[:index]]


def summaries(rule_set: RuleSet, terms: Terms) -> list[str]:
    """Descriptions of a set, from one that names every change down to one that names one."""
    preset = preset_label(rule_set.preset)
    phrases = [rule_name(rule_set.rules, name, terms) for name in telling_changes(rule_set)]
    if rule_set.is_preset and not phrases:
        return [preset_help(rule_set.preset)]
    texts = []
    for left in range(len(phrases)):
        named = pgettext("between short sentences", ". ").join(phrases[: len(phrases) - left])
        text = _("{preset}, but: {changes}.").format(preset=preset, changes=named)
        more = ngettext("And {count} more change.", "And {count} more changes.", left)
        texts.append(join_sentences(text, more.format(count=left)) if left else text)
    return texts or [_("The same as {preset}.").format(preset=preset)]

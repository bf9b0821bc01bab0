"""``presi rules``: the rules in force, to read or to save as a rule file."""

import json
from argparse import ArgumentParser, Namespace

from presi_desktop.text.terms import USUAL_TERMS

from ..rules import OPTIONS, Rules
from ..rules.options import Group, format_value
from ..rules.powers import OWN
from ..storage.settings.rule_files import RuleFile, rule_file_text
from ..text.language import join_sentences
from ..text.options import option_label, value_label
from ..text.rule_sets import idle_sentence_note
from ..text.sentences import sentence_text
from .arguments import chosen_rules, declare_rules

HELP = "print the rules in force"


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print them as a rule file")
    declare_rules(parser)


def run(arguments: Namespace) -> int:
    chosen = chosen_rules(arguments)
    if arguments.json:
        # Escaped to ASCII, so that a name survives whatever encoding the output has.
        print(json.dumps(json.loads(rule_file_text(chosen)), indent=2))
    else:
        print(_listing(chosen))
    return 0


def _listing(chosen: RuleFile) -> str:
    values, usual = chosen.rules.as_dict(), Rules.preset(chosen.preset).as_dict()
    written = {name: f"{name}={format_value(value)}" for name, value in values.items()}
    width = max(len(text) for name, text in written.items() if not OPTIONS[name].standard)
    lines = [] if chosen.name is None else [f"Name: {chosen.name}"]
    lines.append(f"Preset: {chosen.preset}" + (" (* marks a change)" if values != usual else ""))
    for group in Group:
        lines += ["", group.capitalize()]
        for name, value in values.items():
            if OPTIONS[name].group is group:
                mark = " " if value == usual[name] else "*"
                meaning = (
                    f"{option_label(name, USUAL_TERMS)}: {value_label(name, value, USUAL_TERMS)}"
                )
                lines.append(f"{mark} {written[name]:{width}}  {meaning}")
                lines += _own_rules(chosen.rules) if name == OWN else []
    return "\n".join(lines)


def _own_rules(rules: Rules) -> list[str]:
    """Each in words, with the reason if it can never apply."""
    terms = USUAL_TERMS
    return [
        "    "
        + join_sentences(
            sentence_text(each, terms), idle_sentence_note(rules, each, None, terms.pack)
        )
        for each in rules.sentences
    ]

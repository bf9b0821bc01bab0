"""The arguments that several commands share, and a parser whose errors take one line."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from typing import NoReturn

from ..rules import PRESETS, Problem
from ..rules.errors import quote, suggesting
from ..storage.settings.rule_files import (
    DEFAULT_PRESET,
    RuleFile,
    parse_change,
    parse_rule_file,
    preset_named,
    read_rule_file,
)


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Problem("{message} (see '{prog} --help')", message=message, prog=self.prog)


def declare_rules(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("rules", "The preset, then the file, then each --set.")
    group.add_argument(
        "--preset", metavar="NAME", help=f"{', '.join(PRESETS)} (default: {DEFAULT_PRESET})"
    )
    group.add_argument(
        "--rules", metavar="FILE", help="a rule file, such as 'presi rules --json' prints"
    )
    group.add_argument(
        "--set",
        metavar="OPTION=VALUE",
        action="append",
        default=[],
        help="change one option; may be repeated ('presi rules' lists them)",
    )


def chosen_rules(arguments: Namespace) -> RuleFile:
    """The rules that the arguments give together. Only the result has to be playable."""
    preset = DEFAULT_PRESET if arguments.preset is None else preset_named(arguments.preset)
    changes = dict(map(parse_change, arguments.set))
    if arguments.rules is None:
        return parse_rule_file({}, preset, changes)
    if not arguments.rules:
        raise Problem("--rules needs the name of a file.")
    chosen = read_rule_file(arguments.rules, preset, changes)
    if arguments.preset is not None and chosen.preset != preset:
        raise Problem(
            "{file} starts from the preset {own}, but --preset says {preset}. Leave one out.",
            file=arguments.rules,
            own=chosen.preset,
            preset=preset,
        )
    return chosen


def names(flag: str, text: str, allowed: Sequence[str]) -> list[str]:
    """The names in a list with commas, each of which must be `allowed`."""
    found = [name.strip().lower() for name in text.split(",")]
    for name in found:
        if name not in allowed:
            unknown = Problem(
                "{flag} can't include {name}. It takes {allowed}, with commas between.",
                flag=flag,
                name=quote(name),
                allowed=", ".join(allowed),
            )
            raise suggesting(unknown, name, allowed)
    return found


def whole_number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(f"{quote(text)} is not a whole number") from None


def how_many(text: str) -> int:
    if (number := whole_number(text)) < 1:
        raise ArgumentTypeError(f"it must be 1 or more, not {number}")
    return number

from pathlib import Path

import pytest

from presi_desktop.rules import OPTIONS
from presi_desktop.text import set_language
from presi_desktop.text.option_search import find_options
from presi_desktop.text.options import option_label
from presi_desktop.text.terms import USUAL_TERMS

LANGUAGES = ["en", "de", "es", "fr", "ja"]
LINES = Path(__file__).with_name("search_queries.txt").read_text(encoding="utf-8").splitlines()
ROWS = [line.split(" | ") for line in LINES if not line.startswith("#")]
QUERIES = {
    language: [(row[column], set(row[0].split())) for row in ROWS]
    for column, language in enumerate(LANGUAGES, 1)
}
NONSENSE = [
    "zz",
    "(*[",
    "12345",
    "purple monkey dishwasher",
    "the weather is nice",
    "今日は晴れです",
]


def missed(language, within):
    set_language(language)
    queries = QUERIES[language]
    return [
        query
        for query, meant in queries
        if meant.isdisjoint(find_options(query, USUAL_TERMS)[:within])
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_most_of_what_a_parent_types_finds_its_option(language):
    assert len(missed(language, within=1)) <= 7
    assert len(missed(language, within=3)) <= 3


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "english", ["pairs beat singles", "extra positions", "jokers high", "7 points", "equal cards"]
)
def test_the_commonest_house_rules_come_first(language, english):
    query, meant = QUERIES[language][[row[1] for row in ROWS].index(english)]
    set_language(language)
    assert find_options(query, USUAL_TERMS)[0] in meant


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_option_is_found_by_its_label(language):
    set_language(language)
    assert [
        name
        for name in OPTIONS
        if name not in find_options(option_label(name, USUAL_TERMS), USUAL_TERMS)
    ] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_nonsense_finds_nothing(language):
    set_language(language)
    assert [query for query in NONSENSE if find_options(query, USUAL_TERMS)] == []


@pytest.mark.parametrize("query", ["rev", "revolutions", "revolutoin", "we have the revolution"])
def test_a_start_an_ending_a_typo_and_fillers_are_forgiven(query):
    assert "revolution" in find_options(query, USUAL_TERMS)[:4]


def test_only_the_options_offered_are_found():
    assert find_options("bomb", USUAL_TERMS, ["runs", "twos"]) == ["twos"]
    assert find_options(" ", USUAL_TERMS, ["runs", "twos"]) == ["runs", "twos"]


def test_the_plainer_of_two_options_with_the_same_words_comes_first():
    assert find_options("8 clears the table", USUAL_TERMS)[0] == "eight_clears"

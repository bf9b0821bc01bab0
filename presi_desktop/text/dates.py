"""Dates in the language in force, as they are written in the player's country.

Babel is imported as each is first needed, for a quick launch.
"""

from datetime import date

from presi_desktop.i18n import language

_country = ""


def set_country(code: str) -> None:
    """Such as "US". It may be empty."""
    global _country
    _country = code


def month_name(day: date) -> str:
    from babel.dates import format_skeleton

    return format_skeleton("yMMMM", day, locale=_locale())


def date_name(day: date) -> str:
    from babel.dates import format_date

    return format_date(day, "long", _locale())


def short_date(seconds: float) -> str:
    """In figures, for a time in seconds since 1970."""
    from babel.dates import format_date

    return format_date(date.fromtimestamp(seconds), "short", _locale())


def weekday_name(weekday: int) -> str:
    """In a few letters. Monday is 0."""
    from babel.dates import get_day_names

    return str(get_day_names("abbreviated", "stand-alone", _locale())[weekday])


def first_weekday() -> int:
    """Monday is 0. It is the country's, whatever the language."""
    from babel.localedata import load, locale_identifiers

    # Babel keeps it with each of a country's languages.
    name = next((each for each in locale_identifiers() if each.endswith(f"_{_country}")), None)
    return int(load(name, merge_inherited=False)["week_data"]["first_day"]) if name else 0


def _locale() -> str:
    from babel.localedata import exists

    # Plain "en" is American, and "001" is the world.
    code = language()
    return next(filter(exists, (f"{code}_{_country}", f"{code}_001", code, "en_001")))

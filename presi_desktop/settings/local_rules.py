"""The preset that a player of this computer's country is likeliest to know."""

from ..system_language import preferred_country

_COUNTRIES = {
    "french": "FR MC LU",
    "german": "DE AT CH",
    "spanish": "ES",
    "flemish": "BE NL",
    "norwegian": "NO",
    "daifugo": "JP",
    "classic": "US CA",
    "basic": "GB IE",
    "warlords": "AU NZ",
}


def local_preset() -> str | None:
    country = preferred_country()
    return next((name for name, codes in _COUNTRIES.items() if country in codes.split()), None)

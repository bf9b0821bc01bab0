"""The preset that a player of a country is likeliest to know."""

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


def local_preset(country: str) -> str | None:
    return next((name for name, codes in _COUNTRIES.items() if country in codes.split()), None)

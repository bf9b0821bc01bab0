"""Dates in the language in force."""

from datetime import date

from . import N_, _, pgettext

_MONTHS = (
    N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June"), N_("July"),
    N_("August"), N_("September"), N_("October"), N_("November"), N_("December"),
)  # fmt: skip


def month_name(day: date) -> str:
    return _("{month} {year}").format(month=_(_MONTHS[day.month - 1]), year=day.year)


def date_name(day: date) -> str:
    text = _("{day} {month} {year}")
    return text.format(day=day.day, month=_(_MONTHS[day.month - 1]), year=day.year)


def short_date(seconds: float) -> str:
    """In figures, for a time in seconds since 1970."""
    day, text = date.fromtimestamp(seconds), pgettext("a date in figures", "{year}-{month}-{day}")
    return text.format(year=day.year, month=f"{day.month:02}", day=f"{day.day:02}")


def weekday_names() -> list[str]:
    # Translators: the days from Monday, each in a few letters, with spaces between.
    return _("Mon Tue Wed Thu Fri Sat Sun").split()

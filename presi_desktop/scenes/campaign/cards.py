"""The cards that a run chooses from: its tables and its promises."""

from collections.abc import Collection

from pygame import FRect

from presi_desktop.career.promises import PROMISES
from presi_desktop.career.run import Stop
from presi_desktop.career.stars import Star, star_key
from presi_desktop.career.venues import PLAIN, Venue
from presi_desktop.storage.portraits import Mood
from presi_desktop.text import _, join_items, join_sentences, labelled, ngettext, with_note
from presi_desktop.text.campaign import (
    partners_text,
    prize_name,
    promise_name,
    promise_price,
    promise_rule,
    promise_text,
)
from presi_desktop.text.players import role_name
from presi_desktop.text.rule_cards import rule_name, sentence_card

from ..art.venues import venue_picture
from ..stage.plays import draw_plays
from ..stage.promise_badges import badges_width, draw_badge
from ..toolkit.core.portraits import KnownProfiles
from ..toolkit.ui import theme
from ..toolkit.ui.canvas import Canvas, centred
from ..toolkit.ui.form import Callback
from ..toolkit.ui.labels import draw_label, draw_paragraph
from ..toolkit.ui.layout import (
    FILL,
    Font,
    Icon,
    Space,
    align,
    columns,
    cut_top,
    line_height,
    pad,
    rows,
)
from ..toolkit.ui.parts import draw_card_face, draw_tile
from ..toolkit.ui.widgets import Ui

_LARGEST_BADGE, _SMALLEST_BADGE = 140, 56
_LARGEST_FACE, _THEIR_BADGE, _PLAYS_HEIGHT = 56, 32, 52


def rounds_name(count: int) -> str:
    return ngettext("{count} round", "{count} rounds", count).format(count=count)


def draw_star(canvas: Canvas, cell: FRect, earned: bool, size: float) -> None:
    canvas.icon(
        "full_star" if earned else "star", cell.center, size, theme.GOLD if earned else theme.FAINT
    )


def draw_stars(canvas: Canvas, row: FRect, venue: Venue, stars: Collection[str]) -> None:
    for star, cell in zip(Star, columns(align(row, 3 * row.h), FILL, FILL, FILL), strict=True):
        draw_star(canvas, cell, star_key(venue, star) in stars, row.h - 2)


def draw_promise_card(
    ui: Ui, rect: FRect, key: str, held: tuple[str, ...], press: Callback | None, four_colour: bool
) -> None:
    promise, terms, name = PROMISES[key], ui.terms, promise_name(key)
    price = "" if key in held and promise.cost else promise_price(key, terms)
    texts = promise_rule(key, terms), price, partners_text(key, held)
    if press:
        rect = draw_tile(ui, f"promise:{key}", rect, name, press)
        ui.explain(f"promise:{key}", join_sentences(_("Rare") * promise.rare, *texts))
    else:
        draw_card_face(ui, rect)
        ui.describe(labelled(name, promise_text(key, terms)))
    room = pad(rect, Space.M if rect.w > 180 else Space.S, Space.M)
    large = Font.SUBTITLE if rect.w > 200 else Font.LARGE
    for size in (Font.LARGE, Font.LABEL, Font.TINY):
        words = sum(ui.paragraph_height(text, room.w, size) + Space.S for text in texts if text)
        spare = room.h - words - ui.paragraph_height(name, room.w, large, True)
        if spare >= min(_LARGEST_BADGE, room.w * 0.7):
            break
    picture, room = cut_top(
        room,
        max(_SMALLEST_BADGE, min(spare - Space.M, _LARGEST_BADGE + Space.XL, room.w)),
        Space.XS,
    )
    draw_badge(ui, key, align(picture, _LARGEST_BADGE, min(picture.h, _LARGEST_BADGE)))
    with ui.unspoken():
        if promise.rare:
            ui.pill(_("Rare"), (rect.centerx, rect.y), Font.TINY, theme.INK, theme.GOLD)
        room = draw_paragraph(ui, room, name, large, bold=True, centre=True, gap=Space.XS)
        for text, colour in zip(texts, (theme.TEXT, theme.RED, theme.GREEN), strict=True):
            if text:
                room = draw_paragraph(ui, room, text, size, colour, centre=True, gap=Space.S)
    if promise.rule and room.h >= _PLAYS_HEIGHT:
        plays = sentence_card(PLAIN, promise.sentences(0)[0], terms).picture
        draw_plays(
            ui,
            align(room, height=min(room.h, 1.3 * _PLAYS_HEIGHT), anchor="midbottom"),
            plays,
            four_colour,
            ui.pack,
        )


def draw_table_card(
    ui: Ui,
    key: str,
    rect: FRect,
    stop: Stop,
    stars: Collection[str],
    profiles: KnownProfiles,
    press: Callback,
) -> None:
    venue = stop.venue
    rule, prize = rule_name(venue.rules, venue.rule, ui.terms), prize_name(stop.prize)
    rect = draw_tile(ui, key, rect, _(venue.name), press)
    rivals = join_items(with_note(who.name, role_name(who.role)) for who in stop.rivals)
    facts = (
        rounds_name(venue.rounds),
        rule,
        rivals,
        *map(promise_name, stop.rival_promises),
        labelled(_("If you win"), prize),
    )
    ui.explain(key, join_items(facts))
    label, promised = line_height(Font.LABEL), (_THEIR_BADGE + Space.L) * bool(stop.rival_promises)
    above = line_height(Font.TITLE), Icon.MEDIUM, 2 * label + Space.M
    below = _LARGEST_FACE + 2 * label, promised + Space.M, label, line_height(Font.HEADING)
    parts = rows(pad(rect, Space.M), FILL, *above, *below)
    picture, name, earned, local, faces, theirs, caption, reward = parts
    ui.picture(venue_picture(venue.key, ui.px(min(picture.size))), picture.center)
    draw_stars(ui, earned, venue, stars)
    with ui.unspoken():
        draw_label(ui, name, _(venue.name), Font.TITLE, bold=True, anchor="center")
        text = f"{rounds_name(venue.rounds)} · {rule}"
        local = align(local, height=ui.paragraph_height(text, local.w, Font.LABEL))
        draw_paragraph(ui, local, text, Font.LABEL, theme.MUTED, centre=True)
        _draw_rivals(ui, align(faces, min(faces.w, 300)), stop, profiles)
        _draw_their_promises(ui, theirs, stop.rival_promises)
        draw_label(ui, caption, _("If you win"), Font.SMALL, theme.MUTED, anchor="center")
        draw_label(ui, reward, prize, Font.HEADING, theme.GOLD, bold=True, anchor="center")
        if stop.returning:
            text = _("{name} is back").format(name=stop.returning)
            ui.pill(text, (rect.centerx, rect.y), Font.TINY, theme.INK, theme.GOLD)


def _draw_their_promises(ui: Ui, row: FRect, keys: tuple[str, ...]) -> None:
    if keys:
        caption, badges = cut_top(row, line_height(Font.TINY))
        draw_label(ui, caption, _("Their promises"), Font.TINY, theme.RED, anchor="center")
        badges = align(badges, badges_width(len(keys), _THEIR_BADGE), _THEIR_BADGE, "midtop")
        for key, cell in zip(keys, columns(badges, *[FILL] * len(keys)), strict=True):
            draw_badge(ui, key, cell)


def _draw_rivals(ui: Ui, row: FRect, stop: Stop, profiles: KnownProfiles) -> None:
    cells, label = columns(row, FILL, FILL, FILL, gap=2), line_height(Font.LABEL)
    for seat, cell in enumerate(cells, 1):
        face, name, level, _gap = rows(cell, _LARGEST_FACE, label, label, FILL)
        who, size = stop.rivals[seat - 1], min(face.size) - 2
        draw_rival_face(ui, centred(face.center, size, size), stop, seat, profiles)
        draw_label(ui, name, who.name, Font.LABEL, bold=True, anchor="center")
        draw_label(ui, level, role_name(who.role), Font.TINY, theme.MUTED, anchor="center")


def draw_rival_face(
    ui: Ui, face: FRect, stop: Stop, seat: int, profiles: KnownProfiles, mood: Mood = Mood.CALM
) -> None:
    """An incumbent wears the seal of their law."""
    who = stop.rivals[seat - 1]
    mood = Mood.SMUG if who.name in (stop.incumbent, stop.returning) else mood
    profiles.draw_portrait(ui, who, seat, face.center, face.w, mood)
    if who.name == stop.incumbent:
        draw_badge(ui, who.name, face.scale_by(0.5).move_to(bottomright=face.bottomright))

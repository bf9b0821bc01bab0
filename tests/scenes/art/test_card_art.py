import pygame
import pytest

from presi_desktop.rules.cards import Card, deck
from presi_desktop.scenes.art.backs import back
from presi_desktop.scenes.art.cards import ASPECT, face, shadow
from presi_desktop.scenes.art.suits import suit_colour, suit_icon
from presi_desktop.storage.settings.preferences import PREFERENCES
from presi_desktop.text.packs import Pack


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def ink(surface, colour):
    return pygame.mask.from_threshold(surface, colour, (12, 12, 12, 255))


@pytest.mark.parametrize("width", [18, 40, 85, 121, 330])
def test_cards_have_the_promised_size_and_round_corners(width):
    for card in (
        face(Card.parse("7D"), width, four_colour=False, pack=Pack.USUAL),
        face(Card.parse("QS"), width, four_colour=False, pack=Pack.USUAL),
        back(width),
    ):
        assert card.size == (width, round(width * ASPECT))
        assert card.get_at((0, 0)).a < 160
        assert all(card.get_at((width // 2, y)).a > 250 for y in range(card.height))


def test_every_card_can_be_told_from_its_corner():
    cards = deck(1, 1)
    assert len(
        {
            pixels(face(card, 100, four_colour=False, pack=Pack.USUAL).subsurface(0, 0, 24, 54))
            for card in cards
        }
    ) == len(cards)


def test_the_index_stays_inside_the_strip_that_a_fan_shows():
    for card in deck(1, 0):
        marks = ink(
            face(card, 200, four_colour=False, pack=Pack.USUAL).subsurface(0, 0, 100, 104),
            suit_colour(card.suit, four_colour=False, pack=Pack.USUAL),
        )
        index = [shape for shape in marks.get_bounding_rects() if shape.left < 48]
        assert len(index) >= 2, card
        assert all(shape.right <= 48 for shape in index), card


@pytest.mark.parametrize("number", range(2, 11))
def test_a_number_card_has_that_many_pips(number):
    for suit in "CDHS":
        middle = face(
            Card.parse(f"{number}{suit}"), 200, four_colour=False, pack=Pack.USUAL
        ).subsurface(48, 0, 104, 280)
        assert (
            len(
                ink(
                    middle, suit_colour(suit, four_colour=False, pack=Pack.USUAL)
                ).connected_components(50)
            )
            == number
        )


def test_four_colours_give_each_suit_its_own():
    assert len({suit_colour(suit, four_colour=False, pack=Pack.USUAL) for suit in "CDHS"}) == 2
    assert len({suit_colour(suit, True, pack=Pack.USUAL) for suit in "CDHS"}) == 4
    assert (
        ink(
            face(Card.parse("5D"), 100, True, pack=Pack.USUAL),
            suit_colour("D", True, pack=Pack.USUAL),
        ).count()
        > 500
    )


def test_a_suit_icon_has_its_colour_in_the_default_pixel_format():
    sign = suit_icon("H", 32, "#c81020", pack=Pack.USUAL)
    assert sign.get_at((16, 16)) == pygame.Color("#c81020")
    assert sign.get_masks() == pygame.Surface((1, 1), pygame.SRCALPHA).get_masks()


def test_the_shadow_fades_out_beyond_the_card():
    soft = shadow(120)
    assert soft.width > 120
    assert soft.get_at((0, soft.height // 2)).a < 4 < soft.get_at(soft.get_rect().center).a


def test_the_backs_differ():
    designs = PREFERENCES["card_back"].values
    assert len({pixels(back(90, design)) for design in designs}) == len(designs)

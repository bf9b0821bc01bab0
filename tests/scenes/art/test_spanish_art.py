import pygame
import pytest

from presi_desktop.rules.cards import Card, deck
from presi_desktop.scenes.art.cards import IVORY, face, large_face
from presi_desktop.scenes.art.suits import suit_colour, suit_icon
from presi_desktop.text.packs import Pack
from tests.scenes.art.test_card_art import ink, pixels

FORTY = deck(1, 1, (8, 9, 10))


@pytest.mark.parametrize("draw", [face, large_face])
def test_every_card_has_its_own_corner(draw):
    corners = {
        pixels(draw(card, 60, pack=Pack.SPANISH, four_colour=False).subsurface(0, 0, 18, 50))
        for card in FORTY
    }
    assert len(corners) == len(FORTY)


def test_the_index_stays_inside_the_strip_that_a_fan_shows():
    for card in FORTY[:-1]:
        corner = face(card, 200, pack=Pack.SPANISH, four_colour=False).subsurface(0, 0, 50, 106)
        marks = ink(
            corner, suit_colour(card.suit, pack=Pack.SPANISH, four_colour=False)
        ).get_bounding_rects()
        assert len(marks) >= 2, card
        assert all(mark.right <= 48 for mark in marks), card


@pytest.mark.parametrize("number", range(2, 8))
@pytest.mark.parametrize("suit", "CDHS")
def test_a_number_card_has_that_many_separate_pips(number, suit):
    card = face(Card.parse(f"{number}{suit}"), 400, pack=Pack.SPANISH, four_colour=False)
    marks = ink(card, IVORY)
    marks.invert()
    between_the_indices = pygame.Rect(104, 28, 192, 504)
    shapes = [shape.get_bounding_rects()[0] for shape in marks.connected_components(1500)]
    pips = [
        each for each in shapes if each.h < 400 and between_the_indices.collidepoint(each.center)
    ]
    assert len(pips) == number


def test_no_two_faces_of_either_pack_are_alike():
    faces = [
        pixels(face(card, 50, pack=pack, four_colour=False)) for pack in Pack for card in deck(1, 1)
    ]
    assert len(set(faces)) == len(faces)


def test_the_signs_differ_in_shape():
    signs = {pixels(suit_icon(suit, 12, "black", pack)) for suit in "CDHS" for pack in Pack}
    assert len(signs) == 8

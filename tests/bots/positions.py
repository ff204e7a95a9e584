"""Builds a position from the cards that matter, and deals the rest at random."""

from functools import cache

from rookhouse import Card, Deal, Game, IllegalActionError, load_rules

preset = cache(load_rules)


def position(rules, hands, actions, rng, scores=None, holds=lambda game: True):
    """A game in which seat 0 deals, after some actions, and for which `holds(game)`.

    `hands` is "seat 0 | seat 1 | ... | nest", and may stop early. In it, `G?` is any green and
    `?S` any spade. `actions` are set apart by commas. A run of cards is played in turn, and
    there, or after `discard`, `?` is the cheapest card that `hands` does not name.
    """
    rules = preset(rules)
    piles = [pile.split() for pile in hands.split("|")]
    piles += [[]] * (rules.players + 1 - len(piles))
    named = {Card(word) for pile in piles for word in pile if "?" not in word}
    for _ in range(2000):
        game = Game(rules, dealer=0, scores=scores)
        game.deal(_filled(rules, piles, named, rng))
        try:
            for action in _spelt_out(actions):
                game.act(_cheapest(game, named) if action.endswith("?") else action)
        except IllegalActionError:
            continue
        if holds(game):
            return game
    raise AssertionError(f"No deal of {hands} allows {actions}")


def _filled(rules, piles, named, rng):
    rest = [card for card in rules.cards if card not in named]
    rng.shuffle(rest)

    def draw(word):
        if "?" not in word:
            return Card(word)
        card = next(card for card in rest if card != "ROOK" and card.suit[0].upper() in word)
        rest.remove(card)
        return card

    dealt = [[draw(word) for word in pile] for pile in piles]
    for pile, size in zip(
        dealt, [rules.hand_size] * rules.players + [rules.nest_size], strict=True
    ):
        pile += [rest.pop() for _ in range(size - len(pile))]
    return Deal(tuple(map(tuple, dealt[:-1])), tuple(dealt[-1]))


def _spelt_out(actions):
    for words in map(str.split, actions.split(",")):
        if words and words[0] == "discard":
            yield from (f"discard {card}" for card in words[1:])
        elif words and words[0].islower():
            yield " ".join(words)
        else:
            yield from (f"play {card}" for card in words)


def _cheapest(game, named):
    ranking = game.hand.ranking

    def cost(action):
        card = action.card
        return card in named, card == "ROOK", ranking.worth[card], ranking.power[card]

    return min(game.legal, key=cost)

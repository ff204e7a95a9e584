"""A hand with every card in its place, and the moves that change it. The engine is its oracle."""

import numpy as np

from rookhouse.kernel.bits import count, highest, lowest, scatter
from rookhouse.kernel.game.card_tables import (
    MOST_SEATS,
    TO_BIDDERS,
    TO_DEFENDERS,
    beats,
    legal_cards,
    points_of,
    suit_to_follow,
)
from rookhouse.kernel.game.spec import (
    BURY,
    CALL,
    CALLED,
    DEALERS_LEFT_LEADS,
    LEAD,
    LEFT_LEADS,
    NEST,
    PLAY,
    TRUMP,
)
from rookhouse.kernel.jit import inner
from rookhouse.kernel.rng import uniform
from rookhouse.kernel.structs import Struct, struct_type

#: Cards are numbered by the table of `trump`, and sets of seats are masks too.
WORLD = struct_type(
    held=(np.int64, MOST_SEATS),
    out_of=(np.int64, 5),  # for each suit, the seats that have shown that they have none
    led=(np.int64, 5),  # those that have led it
    shed=(np.int64, 5),  # those that have thrown it on another suit
    short=(np.int64, 5),  # those that have followed it with a counter for the other side
    points=(np.int64, MOST_SEATS),
    tricks=(np.int64, MOST_SEATS),
    nest=np.int64,
    taken=np.int64,  # the nest, once it is in the bidder's hand
    face_up=np.int64,
    buried=np.int64,
    called=np.int64,
    played=np.int64,
    bidders_cards=np.int64,  # of those played
    trump=np.int64,
    shuffle=np.int64,  # decides the order of a dummy's pile
    step=np.int64,  # a place in `spec.steps`
    turn=np.int64,
    dealer=np.int64,
    bidder=np.int64,
    bid=np.int64,  # or 0, to play for points
    shot=np.int64,
    left_leads=np.int64,  # whether the bidder gives the lead away
    named=np.int64,  # on leading a wild Rook, as a bit of `nameable`; 0 for the last of those
    bidders=np.int64,
    known_bidders=np.int64,
    last_defender=np.int64,  # to take a trick
    # The trick
    in_trick=np.int64,
    follow=np.int64,
    best=np.int64,
    winner=np.int64,
    pot=np.int64,
    pot_size=np.int64,
)

#: How a hand came out. Its cards are places in `Rules.cards`.
ENDING = struct_type(
    points=(np.int64, MOST_SEATS),  # of each seat's side
    bidder=np.int64,
    bidders=np.int64,
    swept=np.int64,  # whether the bidders took all that a moon needs
    all_tricks=np.int64,  # the seats whose side took every trick
    no_trump=np.int64,
    trump=np.int64,
    buried=np.int64,
    called=np.int64,
    left_leads=np.int64,
)


@inner
def convert(source: Struct, target: Struct, cards: int) -> int:
    """A set of one table's cards, as another numbers them."""
    converted = 0
    while cards:
        converted |= 1 << target.bit_of[source.card_at[lowest(cards)]]
        cards &= cards - 1
    return converted


@inner
def places_of(table: Struct, cards: int) -> int:
    """A set of a table's cards, as places in `Rules.cards`."""
    places = 0
    while cards:
        places |= 1 << table.card_at[lowest(cards)]
        cards &= cards - 1
    return places


@inner
def buriable(spec: Struct, world: Struct) -> int:
    """The cards that the bidder may bury next."""
    held: int = world.held[world.bidder]
    if spec.swap:
        own = count(world.buried & ~world.taken)
        room = spec.nest_size - spec.swap - count(world.buried & world.taken)
        more_own, more_nest = own < spec.swap and room >= 0, own == 0 or room > 0
        allowed: int = ~world.taken * more_own | world.taken * more_nest
        return held & allowed
    trump, left = world.trump, spec.nest_size - count(world.buried)
    spares = max(0, spec.spares - count(world.buried & spec.spare[trump]))
    cards: int = (
        spec.first[trump] if world.buried & spec.barred_counters[trump] else spec.free[trump]
    )
    if count(held & spec.first[trump]) + min(spares, count(held & spec.spare[trump])) >= left:
        return held & (cards | spec.spare[trump] if spares else cards)
    cards = held & (spec.free[trump] | spec.tables[trump].trumps)
    return cards if spec.trumps_go_first and count(cards) >= left else held


@inner
def playable(spec: Struct, world: Struct) -> int:
    """The cards that the seat to move may play. A dummy's is picked by a hash of its pile."""
    table, held = spec.tables[world.trump], world.held[world.turn]
    if world.turn != table.dummy:
        return legal_cards(table, held, world.follow)
    mixed = (held ^ held >> 29 ^ world.shuffle) * 0x2545F4914F6CDD1D >> 33 & 0xFFFFFF
    return scatter(1 << mixed % count(held), held)


@inner
def shuffle_dummy(spec: Struct, world: Struct, scratch: Struct) -> None:
    """Give any dummy's pile a new order."""
    if spec.players > spec.people:
        world.shuffle = int(uniform(scratch) * (1 << 50))


@inner
def callable_cards(spec: Struct, world: Struct) -> int:
    """The cards that the bidder may call next."""
    own = world.held[world.bidder] | world.buried | world.face_up | world.nest * spec.nest_is_shown
    own = 0 if spec.call_own_card else own
    cards: int = spec.tables[world.trump].deck & ~own & ~world.called
    return cards


@inner
def make(spec: Struct, world: Struct, move: int) -> None:
    """Make the move that is due: a card, a trump's index, or whether the bidder's left leads."""
    step, bidder = spec.steps[world.step], world.bidder
    if step == PLAY:
        notice(spec, world, move)
        play_card(spec, world, move)
        return
    if step == BURY:
        world.held[bidder] ^= 1 << move
        world.buried |= 1 << move
    elif step == CALL:
        world.called |= 1 << move
    elif step == LEAD:
        world.left_leads = move
    elif step == NEST and spec.nest_size:
        world.held[bidder] |= world.nest
        world.nest, world.taken = 0, world.nest
    elif step == TRUMP and move != world.trump:
        old, new = spec.tables[world.trump], spec.tables[move]
        for seat in range(spec.players):
            world.held[seat] = convert(old, new, world.held[seat])
        world.nest = convert(old, new, world.nest)
        world.taken = convert(old, new, world.taken) if spec.swap else 0
        world.face_up = convert(old, new, world.face_up)
        world.buried = convert(old, new, world.buried)
        world.called = convert(old, new, world.called)
        world.trump = move
    world.step += 1
    if spec.steps[world.step] == PLAY:
        start_play(spec, world)


@inner
def start_play(spec: Struct, world: Struct) -> None:
    """Settle the sides, and who leads."""
    players, bidder = spec.people, world.bidder
    world.bidders = world.known_bidders = spec.team[bidder]
    for seat in range(players):
        if world.held[seat] & world.called:
            world.bidders |= 1 << seat
    for step in range(players - 1, 0, -1):
        if not world.bidders >> (bidder + step) % players & 1:
            world.last_defender = (bidder + step) % players
    if spec.first_lead == DEALERS_LEFT_LEADS:
        world.turn = (world.dealer + 1 - spec.dealer_leads) % players
    elif spec.partner_leads and world.left_leads:
        later = world.bidders & -(2 << bidder)
        world.turn = lowest(later if later else world.bidders)
        world.known_bidders = world.bidders
    else:
        world.turn = (bidder + (1 if spec.first_lead == LEFT_LEADS else world.left_leads)) % players


@inner
def notice(spec: Struct, world: Struct, card: int) -> None:
    """Note what everyone learns from a card that is about to be played."""
    table, seat, bit, follow = spec.tables[world.trump], world.turn, 1 << card, world.follow
    suit, leads = table.suit_of[card], world.in_trick == 0
    shows_out = (follow != 0) & (bit & (follow | table.any_time) == 0) & (seat != table.dummy)
    world.played |= bit
    world.bidders_cards |= bit * (seat == world.bidder)
    world.known_bidders |= (world.called >> card & 1) << seat
    world.out_of[table.suit_of[highest(follow | 1)]] |= shows_out << seat
    world.led[suit] |= leads << seat
    world.shed[suit] |= shows_out << seat
    against = (world.known_bidders >> seat ^ world.known_bidders >> world.winner) & 1
    given = bit & follow & table.counters & ~table.beaten_by[world.best] != 0
    world.short[suit] |= (against & given) << seat
    world.pot_size = world.pot_size * (not leads) + spec.counter_size[world.trump, card]


@inner
def play_card(spec: Struct, world: Struct, card: int) -> None:
    """Play a legal card for the seat to move."""
    table, seat = spec.tables[world.trump], world.turn
    world.held[seat] ^= 1 << card
    wins = (world.in_trick == 0) | beats(table, card, world.best)
    world.best = card if wins else world.best
    world.winner = seat if wins else world.winner
    world.follow = suit_to_follow(table, world.follow, card)
    if table.wild >> card & 1 and world.in_trick == 0 and seat != table.dummy:
        world.follow = table.suits[highest(world.named if world.named else table.nameable)]
    world.pot += table.worth[card]
    world.in_trick += 1
    world.turn = seat + 1 if seat + 1 < spec.players else 0
    if table.dummy > 0 and world.dealer == 1:
        world.turn = (seat + 2) % 3  # The dummy is on the dealer's right.
    if world.in_trick == spec.players:
        winner = world.turn = world.winner
        world.points[winner] += world.pot + table.trick_bonus
        world.tricks[winner] += 1
        world.last_defender = world.last_defender if world.bidders >> winner & 1 else winner
        world.in_trick = world.follow = world.pot = 0
        if not world.held[winner]:
            world.step += 1


@inner
def side_of(spec: Struct, bidders: int, seat: int) -> int:
    """The seats that truly play with this one, itself included."""
    if bidders >> seat & 1:
        return bidders
    side: int = spec.everyone & ~bidders if spec.sides == CALLED else spec.team[seat]
    return side


@inner
def count_up(spec: Struct, world: Struct, ending: Struct) -> None:
    """Write down what each side took in a finished hand."""
    table, players = spec.tables[world.trump], spec.players
    taker = world.bidder if table.buried_go_to == TO_BIDDERS else world.winner
    taker = world.last_defender if table.buried_go_to == TO_DEFENDERS else taker
    world.points[taker] += (
        0 if table.buried_are_lost else points_of(table, world.buried | world.nest)
    )
    world.points[world.winner] += table.last_trick_bonus

    most = leaders = tied = bidders_tricks = 0
    for seat in range(players):
        side, points, tricks = side_of(spec, world.bidders, seat), 0, 0
        for other in range(players):
            points += world.points[other] * (side >> other & 1)
            tricks += world.tricks[other] * (side >> other & 1)
        ending.points[seat] = points
        if seat == world.bidder:
            bidders_tricks = tricks
        if tricks > most:
            most, leaders, tied = tricks, side, 1
        elif tricks == most and not leaders & side:
            leaders, tied = leaders | side, tied + 1
    ending.all_tricks = leaders if most == table.hand_size else 0
    ending.no_trump = spec.style[world.trump] > 0
    bonus = table.most_tricks_bonus if tied == 1 or table.tie_splits_bonus else 0
    # Odd points go to the sides in turn, from the bidder's.
    seat = world.bidder
    while bonus and tied:
        if leaders >> seat & 1:
            side, share = side_of(spec, world.bidders, seat), (bonus + tied - 1) // tied
            for other in range(players):
                ending.points[other] += share * (side >> other & 1)
            leaders, bonus, tied = leaders & ~side, bonus - share, tied - 1
        seat = (seat + 1) % players
        if table.dummy > 0:  # It comes last.
            seat = 1 - world.bidder if leaders >> 1 - world.bidder & 1 else table.dummy

    ending.bidder, ending.bidders = world.bidder, world.bidders
    if spec.moon_needs_points:
        ending.swept = ending.points[world.bidder] == table.total_points
    else:
        ending.swept = bidders_tricks == table.hand_size

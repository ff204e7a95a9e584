"""Who did what. A person is credited only with the moves that no bot made in their seat."""

from rookhouse.engine import Game, Hand
from rookhouse.store.seating import Moment, Seat, Seating, Spell


def with_spells(before: Seating, after: Seating, was: Game, game: Game) -> Seating:
    """The seating after a change, with each bot's spell begun, ended or cut back to match.

    It is the same object if no spell has changed.
    """
    if before.stage != "started":
        return after
    now, seating = min(_moment(was), _moment(game)), after
    for number in after.people:
        seat, earlier = after.seats[number], before.seats[number]
        spells = seat.spells
        if earlier.kind == "bot":
            spells = (Spell(start=(0, 0), end=now, bot=earlier.name),)
        elif seat.stand_in != bool(spells and spells[-1].end is None):
            spells = (
                (*spells, Spell(start=now))
                if seat.stand_in
                else (*spells[:-1], spells[-1].but(end=now))
            )
        if (spells := _cut_back(spells, now)) != seat.spells:
            seating = seating.with_changed(number, spells=spells)
    return seating


def spell_at(seat: Seat, moment: Moment) -> Spell | None:
    """The spell in which a moment falls, if a bot had this person's seat then."""
    return next(
        (s for s in seat.spells if s.start <= moment and (not s.end or moment < s.end)), None
    )


def contract_at(hand: Hand) -> int:
    """The place of the action that fixed a finished hand's contract, or that threw it in."""
    actions = hand.chosen
    bids = (at for at, action in enumerate(actions) if action.verb in ("bid", "moon", "sun"))
    return len(actions) - 1 if hand.auction.bidder is None else max(bids)


def own_bids(seat: Seat, number: int, game: Game) -> list[int]:
    """The finished hands whose contract this person bid themselves."""
    hands = game.hands if seat.spells else ()
    return [
        at
        for at, result in enumerate(game.results)
        if result and result.bidder == number and at >= seat.since
        if not (hands and spell_at(seat, (at, contract_at(hands[at]))))
    ]


def played_most(seat: Seat, game: Game) -> bool:
    """Whether this person, and no bot, had the seat for at least half of the game's moves."""
    if not seat.spells:
        return True
    lengths = [len(hand.chosen) for hand in game.hands]

    def moves_before(moment: Moment | None) -> int:
        return sum(lengths[: moment[0]]) + moment[1] if moment else sum(lengths)

    missed = sum(moves_before(spell.end) - moves_before(spell.start) for spell in seat.spells)
    return 2 * missed <= sum(lengths)


def _moment(game: Game) -> Moment:
    if game.hand is None:
        return 0, 0
    return len(game.results) - (game.turn is None), len(game.hand.chosen)


def _cut_back(spells: tuple[Spell, ...], now: Moment) -> tuple[Spell, ...]:
    """Without what a take-back undid, and without a finished spell in which nothing happened."""
    if not spells or spells[-1].start < (spells[-1].end or now) <= now:
        return spells
    cut = (s.but(start=min(s.start, now), end=s.end and min(s.end, now)) for s in spells)
    return tuple(spell for spell in cut if spell.start != spell.end)

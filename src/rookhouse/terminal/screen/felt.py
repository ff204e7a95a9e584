"""The middle of the screen: the seats, and the nest, the trick or the deck to call from."""

from textual.geometry import Region

from rookhouse.cards import Card
from rookhouse.rules.ranking import named_suit
from rookhouse.terminal.models import View
from rookhouse.terminal.scene import Scene
from rookhouse.terminal.screen import faces
from rookhouse.terminal.screen.canvas import Canvas, fitted
from rookhouse.terminal.screen.faces import BRASS, FAINT, LIT, draw_back, draw_card
from rookhouse.terminal.screen.picker import Picker

#: Each seat's column and row, from -1 to 1, clockwise from your own.
_PLACES = {
    2: ((0, 1), (0, -1)),
    3: ((0, 1), (-1, -1), (1, -1)),
    4: ((0, 1), (-1, 0), (0, -1), (1, 0)),
    5: ((0, 1), (-1, 1), (-1, -1), (1, -1), (1, 1)),
    6: ((0, 1), (-1, 1), (-1, -1), (0, -1), (1, -1), (1, 1)),
}
_HEIGHT, _PLATE, _MIDDLE = 13, 14, 22


def draw_felt(canvas: Canvas, picker: Picker) -> None:
    """The table as it stands."""
    scene, view = picker.scene, picker.scene.view
    top, middle = max(0, (canvas.height - _HEIGHT) // 2), canvas.width // 2
    if view and view.suits and picker.phase == "call":
        _deck(canvas, top, view.suits, picker)
        return
    players, trick = scene.rules.players, None
    if view:
        # A finished trick lies there until the next lead.
        trick = view.trick if view.trick and view.trick.cards else next(reversed(view.tricks), None)
    played = dict(trick.plays(players)) if trick else {}
    places = {((scene.you or 0) + step) % players: at for step, at in enumerate(_PLACES[players])}
    if view and (dummy := scene.rules.dummy_seat):
        places[dummy] = (1 if view.dealer == (scene.you or 0) else -1, 0)
    for seat, (column, row) in places.items():
        x, y = middle - 3 + 8 * column, top + {-1: 2, 0: 4, 1: 7}[row]
        if column:
            _side_plate(canvas, middle + column * (_MIDDLE + _PLATE + 4) // 2, y, scene, seat)
        else:
            _end_plate(canvas, middle, top + (_HEIGHT - 2) * (row > 0), scene, seat)
        if view and trick and (card := played.get(seat)):
            best = seat == (view.winning if trick.winner is None else trick.winner)
            look = "lit" if best else "plain" if trick.winner is None else "dull"
            trump = scene.is_trump(card)
            draw_card(canvas, x, y, card, look=look, worth=scene.worth(card), trump=trump)
    if view and not trick and (not view.nest_taken or len(view.nest) == scene.rules.nest_size):
        _nest(canvas, middle, top, scene, view)


def _name(scene: Scene, seat: int, width: int) -> tuple[str, str]:
    name = fitted(scene.name(seat) or "Empty seat", width - 3)
    if scene.view and scene.view.turn == seat:
        return f" ▸{name} ", LIT
    return name, "bold" if scene.name(seat) else FAINT


def _facts(scene: Scene, seat: int) -> list[tuple[str, str]]:
    if scene.view and seat == scene.rules.dummy_seat:
        return [(f"took {scene.view.taken[seat]}", FAINT)] if scene.view.tricks else []
    view, sitter = scene.view, scene.table.seats[seat]
    role = scene.role(seat)
    facts = [(role, BRASS if "bidder" in role else FAINT), (scene.presence(seat), "bold #ffb4a2")]
    if view is None:
        facts.append((f"{sitter.level} bot" if sitter.kind == "bot" else f"seat {seat + 1}", FAINT))
    elif view.phase == "auction":
        calls = [call.action for call in view.calls if call.seat == seat]
        word = {"pass": "passed", "hold": "holding"}.get(calls[-1], calls[-1]) if calls else ""
        facts.insert(0, (word, f"bold {BRASS}" if seat == view.bidder else ""))
        facts.append(("dealer" * (seat == view.dealer), FAINT))
    elif view.tricks:
        facts.append((f"took {view.taken[seat]}", FAINT))
    return [fact for fact in facts if fact[0]]


def _side_plate(canvas: Canvas, middle: int, y: int, scene: Scene, seat: int) -> None:
    for row, (text, style) in enumerate([_name(scene, seat, _PLATE), *_facts(scene, seat)]):
        canvas.centre(middle, y + row, fitted(text, _PLATE), style)


def _end_plate(canvas: Canvas, middle: int, y: int, scene: Scene, seat: int) -> None:
    canvas.centre(middle, y, *_name(scene, seat, 2 * _PLATE))
    facts = _facts(scene, seat)
    x = middle - len(" · ".join(text for text, _ in facts)) // 2
    for number, (text, style) in enumerate(facts):
        x = canvas.put(canvas.put(x, y + 1, " · " * bool(number), FAINT), y + 1, text, style)


def _nest(canvas: Canvas, middle: int, top: int, scene: Scene, view: View) -> None:
    pile: list[Card | None] = [*[None] * (scene.rules.nest_size - len(view.nest)), *view.nest]
    rows = [row for row in (pile[:6], pile[6:]) if row]
    for number, row in enumerate(rows):
        steps = [2 if card is None else 3 if len(row) > 5 else 4 for card in row[:-1]]
        x = middle - (sum(steps) + faces.WIDTH) // 2
        y = top + (4 if len(rows) == 1 else 2 + faces.HEIGHT * number)
        for card, step in zip(row, [*steps, faces.WIDTH], strict=True):
            if card:
                draw_card(canvas, x, y, card, worth=scene.worth(card), shown=step)
            else:
                draw_back(canvas, x, y)
            x += step
    if rows:
        canvas.centre(
            middle, y + faces.HEIGHT, "from the nest" if view.nest_taken else "the nest", FAINT
        )


def _deck(canvas: Canvas, top: int, suits: dict[str, list[Card]], picker: Picker) -> None:
    """Every card, suit by suit from the best. Those that cannot be called are dots."""
    left, y = max(0, (canvas.width - 48) // 2), top + 1
    for suit, run in suits.items():
        if not run:
            continue
        x = left + 1
        canvas.put(x, y, suit.capitalize(), FAINT)
        named = picker.scene.view and named_suit(picker.scene.view.trump)
        for card in run:
            spot = f"call {card}"
            label = card.rank if card.suit in (suit, named) else faces.short(card)
            label = f"{label:^3}" if len(label) < 3 else f"{label} "
            if x + len(label) > canvas.width:
                x, y = left + 1, y + 1
            if spot in picker.legal:
                canvas.spots[spot] = Region(x, y + 1, len(label), 1)
                style = faces.ink(card.suit) + " reverse" * (spot == picker.cursor)
                x = canvas.put(x, y + 1, label, style)
            else:
                x = canvas.put(x, y + 1, f"{'·':^{len(label)}}", FAINT)
        y += 2

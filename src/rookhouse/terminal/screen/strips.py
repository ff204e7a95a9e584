"""The strips around the felt: the top bar, the scores, the question and your hand."""

from rich.cells import cell_len
from textual.geometry import Region

from rookhouse.engine import Action
from rookhouse.rules.ranking import named_suit
from rookhouse.rules.words import goal, the
from rookhouse.terminal.scene import Scene
from rookhouse.terminal.screen import faces
from rookhouse.terminal.screen.canvas import Canvas, fitted
from rookhouse.terminal.screen.faces import BRASS, CREAM, FAINT, LIT
from rookhouse.terminal.screen.picker import BID, HIGHER, LOWER, Picker

_BUTTON = f"{CREAM} on #2a6b57"


def draw_bar(canvas: Canvas, scene: Scene, live: bool) -> None:
    """The game's name, and the contract."""
    view, parts = scene.view, []
    if view and view.bidder is not None:
        bid = view.shot.capitalize() if view.moon else view.bid
        parts += [("  Bid ", FAINT), (f"{bid} {fitted(scene.name(view.bidder), 10)}", "bold")]
    if view and view.trump:
        parts += [
            ("  Trump ", FAINT),
            (f" {view.trump.capitalize()} ", faces.ink(named_suit(view.trump) or "")),
        ]
    if view and view.called:
        parts += [("  Called ", FAINT)]
        parts += [(f" {faces.short(card)} ", faces.ink(card.suit)) for card in view.called]
    if not live:
        parts = [(" Reconnecting: this may be out of date ", "bold reverse #ffb4a2")]
    x = canvas.width - 1 - sum(cell_len(text) for text, _ in parts)
    hand = f" · Hand {view.number}" if view else ""
    after = canvas.put(1, 0, fitted(scene.rules.name, x - 1 - len(hand)), f"bold {BRASS}")
    canvas.put(after, 0, hand, FAINT)
    for text, style in parts:
        x = canvas.put(x, 0, text, style)


def draw_scores(canvas: Canvas, scene: Scene) -> None:
    """The running totals."""
    canvas.put(
        0, 0, f"{fitted(f'Playing {goal(scene.rules)} ', canvas.width):─<{canvas.width}}", FAINT
    )
    for row, (who, score) in enumerate(scene.scores() if scene.view else (), 1):
        figure = str(score)
        canvas.put(0, row, fitted(who, canvas.width - len(figure) - 1))
        canvas.put(canvas.width - len(figure), row, figure, "bold")
    canvas.put(0, canvas.height - 1, "─" * canvas.width, FAINT)


def draw_question(canvas: Canvas, picker: Picker) -> None:
    """What is due, and under it the buttons, or else how to answer."""
    due, middle = picker.question, canvas.width // 2
    text = due.text + (f" {len(picker.marked)} marked." if picker.marked else "")
    if picker.phase == "call" and picker.cursor:
        text = f"Call {the(Action(picker.cursor).card)}? Whoever holds it is your partner."
    canvas.centre(middle, 0, fitted(text, canvas.width), f"bold {BRASS}" if due.is_yours else FAINT)

    parts: list[tuple[str, str, str]] = []
    for spot, label in picker.buttons().items():
        lit = spot == picker.cursor or picker.is_full
        button = (spot, f"[▸{label} ]" if lit else f"[ {label} ]", LIT if lit else _BUTTON)
        amounts = spot == BID and len(picker.bids) > 1
        parts += (
            [(LOWER, " - ", _BUTTON), button, (HIGHER, " + ", _BUTTON)] if amounts else [button]
        )
        parts.append(("", " ", ""))
    width = sum(len(text) for _, text, _ in parts[:-1])
    x = middle - width // 2
    if width > canvas.width:  # Ten trumps do not fit, so the row slides to show the one picked.
        spots = [spot for spot, _, _ in parts]
        before = parts[: spots.index(picker.cursor)] if picker.cursor in spots else []
        x = max(canvas.width - width, min(0, middle - sum(len(text) for _, text, _ in before)))
    for spot, text, style in parts:
        if spot:
            canvas.spots[spot] = Region(x, 1, len(text), 1)
        x = canvas.put(x, 1, text, style)


def advice(picker: Picker) -> str:
    """Which keys answer the question."""
    if picker.bids:
        return "← → choose   ↑ ↓ change the amount   Enter says it"
    if picker.is_full:
        return "Enter buries them   Space unmarks a card"
    if picker.to_bury:
        return "← → choose   Space, or a click, marks a card"
    if picker.phase == "call":
        return "Arrows choose   Enter, or a second click, calls it"
    if picker.question.is_move:
        verb = "plays" if picker.phase == "play" else "confirms"
        return f"← → choose   Enter, or a second click, {verb} it"
    return "← → choose   Enter answers" if len(picker.question.answers) > 1 else ""


def draw_hand(canvas: Canvas, picker: Picker) -> None:
    """Your cards, overlapping as far as they must. Those that are picked stand out of the row."""
    scene, view = picker.scene, picker.scene.view
    if view is None or not view.cards:
        if scene.you is None:
            canvas.centre(canvas.width // 2, 2, "You are watching. Press m for a seat.", FAINT)
        return
    gaps = max(1, len(view.cards) - 1)
    step = max(3, min(faces.WIDTH + 1, (canvas.width - faces.WIDTH) // gaps))
    # The largest hand that rules allow, 27 cards, fits 80 columns without its outer edges.
    x = max(-1, (canvas.width - faces.WIDTH - step * (len(view.cards) - 1)) // 2)
    choosing = picker.phase in ("play", "bury")
    for card in view.cards:
        spot = f"{'discard' if picker.to_bury else 'play'} {card}"
        look = "dull" if choosing and spot not in picker.legal else "plain"
        raised = spot in picker.marked if picker.to_bury else spot == picker.cursor
        faces.draw_card(
            canvas,
            x,
            int(not raised),
            card,
            look="lit" if spot == picker.cursor else look,
            worth=scene.worth(card),
            trump=scene.is_trump(card),
            shown=faces.WIDTH if card == view.cards[-1] else min(step, faces.WIDTH),
        )
        canvas.spots[spot] = Region(max(0, x), 0, faces.WIDTH, canvas.height)
        x += step

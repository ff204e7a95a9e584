"""What each feature of a card adds to its merit. benchmarks/solver_tuning.py fits these tables."""

# For a defender, and for a bidder.
LEADS = {
    "trump": (40, -26),
    "longer_trumps": (-188, -122),
    "wins": (216, 219),
    "partner_wins": (255, 281),
    "they_ruff": (-38, -181),
    "best_left": (25, 36),
    "worth_won": (10, 19),
    "worth_lost": (-15, -8),
    "their_choices": (-30, -54),
    "history": (5, 9),
}
# For a defender who can follow suit, one who cannot, and the same for a bidder.
REPLIES = {
    "wins": (329, 188, 287, 400),
    "partner_wins": (295, 304, 282, 481),
    "takes_for_now": (52, 134, 41, 144),
    "trump": (-75, 56, -118, -25),
    "trump_wasted": (93, -116, 21, -88),
    "best_left": (-65, -55, -65, -140),
    "makes_void": (25, 46, -16, 84),
    "worth_won": (10, 8, 8, 10),
    "worth_given": (17, 25, 16, 17),
    "worth_lost": (-26, -20, -16, -10),
    "higher": (3, 7, 4, 11),
    "length": (-15, -17, -10, -22),
    "history": (14, 11, 11, 9),
}

"""The kinds of decision. Each has weights of its own."""

#: The first four have the numbers of their steps in `game.spec`.
TRUMPS, BURIALS, CALLS, LEADERS, LEADS, FOLLOWS = range(6)
#: What a dealt hand is worth, for the auction, and a call in it. Only older models choose calls.
STRENGTH, BIDS = 6, 7
#: Who holds an unseen card: by how a seat bid, and by a card that it played.
BID_INFERENCE, PLAY_INFERENCE = 8, 9
#: How high to bid with a dealt hand.
LIMITS = 10
KINDS = 11

"""What the history tells besides the rounds."""

from companion.evening import events
from companion.store.formats.rounds import STATUS
from companion.store.formats.shapes import AMOUNT, FLAG, TEXT, WHOLE, Kinds, Shape, many, pair
from companion.store.formats.tables import HANDOVER, PRESENCE

KINDS = Kinds("event")
KINDS.add("joined", events.Joined, person=WHOLE, neighbour=WHOLE, chips=WHOLE)
KINDS.add("presence-set", events.PresenceSet, person=WHOLE, presence=PRESENCE)
KINDS.add("moved", events.Moved, person=WHOLE, neighbour=WHOLE)
KINDS.add("swapped", events.Swapped, person=WHOLE, other=WHOLE)
KINDS.add("renamed", events.Renamed, old=TEXT, new=TEXT)
KINDS.add("bought", events.Bought, person=WHOLE, chips=WHOLE)
KINDS.add("recounted", events.Recounted, person=WHOLE, pile=WHOLE, found=AMOUNT)
KINDS.add("counted", events.Counted, piles=many(pair(WHOLE, WHOLE)), surplus=WHOLE, shared=FLAG)
KINDS.add("deal-passed", events.DealPassed, person=WHOLE)
KINDS.add("rules-changed", events.RulesChanged, number=WHOLE, changes=many(pair(TEXT, TEXT)))
KINDS.add("decks-changed", events.DecksChanged, decks=WHOLE)
KINDS.add("credit-given", events.CreditGiven, person=WHOLE)
KINDS.add("misdealt", events.Misdealt, number=WHOLE)
KINDS.add(
    "corrected",
    events.Corrected,
    number=WHOLE,
    status=STATUS,
    restored=FLAG,
    gains=many(pair(WHOLE, AMOUNT)).held_as("moved"),
    note=TEXT,
)
KINDS.add("handover-noted", events.HandoverNoted, handover=HANDOVER, withdrawn=FLAG)
KINDS.add("ended", events.Ended)
KINDS.add("reopened", events.Reopened)
KINDS.add("old-text", events.OldText, text=TEXT)

EVENTS: Shape[tuple[events.Event, ...]] = many(KINDS.shape)

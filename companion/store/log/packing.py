"""Text is packed against a similar text, which unpacking needs too, so that only the difference takes room."""

import zlib

from companion.store.formats.shapes import wrong

# What the history's entries are packed against. One changed letter here makes every stored history unreadable.
TYPICAL_ENTRY = (
    '{"event":"corrected","number":1,"status":"voided","restored":false,"gains":[],"note":""}{"event":"bought",'
    '"outcome":"blackjack""outcome":"bust""outcome":"dealer_bust""outcome":"tie""declared":"total-1'
    '{"events":[],"record":{"number":1,"dealer":1,"stint":0,"status":"played","version":0,"round":{"rules":{'
    '"decks":"auto","shuffle":"each_round","dealer_hits_soft_17":false,"peek":true,"blackjack_pays":"3:2",'
    '"blackjack_tie":"push","ties":"push","double_on":"any","double_after_split":true,"split_on":"value",'
    '"max_hands":4,"resplit_aces":false,"hit_split_aces":false,"surrender":false,"insurance":false,'
    '"five_card_win":false,"scoring":"chips","starting_chips":50,"min_stake":1,"max_stake":5,"odd_chips":"carry",'
    '"bank":"house","rotate_every":5,"rotate_on_blackjack":false,"rounds":0,"up_card":true,"dealer_draws":"to_17",'
    '"double_for_less":false,"buying":false,"min_stand":0,"draw_on_soft_21":false,"spots":1,"split_blackjack":false,'
    '"five_card_pays":"1:1","three_sevens":"none","dealer_five_cards":false,"dealer_collects_double":false,'
    '"buy_in":"0","currency":"USD","words":"blackjack"},"decks":1,"entry":"cards","seats":[{"person":2,"stake":2,'
    '"chips":"50","insured":false,"amount":null,"hands":[{"cards":["10","7"],"stood":true,"declared":null,'
    '"split":false,"doubled":false,"surrendered":false,"added":null,"bought":[]}]},{"person":3,"stake":2,"chips":"'
    '"stood":false,"declared":null,"split":false,"doubled":false,"surrendered":false,"added":null,"bought":[]}]}],'
    '"dealer":{"cards":["K","9"],"stood":false,"declared":null,"split":false,"doubled":false,"surrendered":false,'
    '"added":null,"bought":[]},"insurance_closed":false,"peeked":false,"peek_missed":false,"marks_closed":false,'
    '"aim":null,"held":[]},"results":[{"insurance":"0","hands":[{"outcome":"lower","net":"-2"}],"net":"-2"},'
    '{"insurance":"0","hands":[{"outcome":"higher","net":"2"}],"net":"2"}]},"totals":{"people":[{"id":1,"chips":"50",'
    '"handed":50},{"id":2,"chips":"48","handed":50},{"id":3,"chips":"52","handed":50},{"id":4,"chips":"50",'
    '"handed":50}],"house":"0"}}'
)


def pack(text: str, against: str) -> bytes:
    packer = zlib.compressobj(9, zdict=against.encode())
    return packer.compress(text.encode()) + packer.flush()


def unpack(packed: bytes, against: str) -> str:
    """The text that was packed against this one. zlib's checksums cover both."""
    unpacker = zlib.decompressobj(zdict=against.encode())
    try:
        text = unpacker.decompress(packed)
    except zlib.error as error:
        raise wrong(packed) from error
    if not unpacker.eof:
        raise wrong(packed)
    return text.decode()

"""The main job by touch. Each round's results were worked out from the rules, apart from the app."""

from playwright.sync_api import expect

# The dealer, the taps (a list holds buttons that are not on the keypad), and the nets from the dealer's left.
ROUNDS = [
    ("North", ["Deal 9 K 7 s A 5 4 s A K K"], {"East": -2, "South": 2, "West": 3}),
    ("North", ["Deal 6 8 8 p 3 d K Q s K 5 Q 9 9 s T 2"], {"East": 4, "South": -2, "West": 0}),
    ("North", ["Deal A", ["East: insure for 1"], "No_more_insurance b n A Q No_more_blackjacks"], {"West": -2}),
    ("North", [["West stakes 3"], "Deal T T 9 s 6 5 d 5 A J 6 9"], {"East": 2, "South": 4, "West": 4.5}),
    (
        "North",
        ["Deal A", ["South: insure for 1"], "No_more_insurance n K Q s T 7 s 9 7 5 s 7"],
        {"East": 2, "South": -3, "West": 3},
    ),
    ("East", ["Deal 5 A A p K 9 T 3 s T 2 s T 5"], {"South": 2, "West": -3, "North": -2}),
    ("East", ["Deal 7 T 6 T K 4 9 Q 5 J"], {"South": -2, "West": -3, "North": -2}),
    ("East", ["Deal 2 5 5 d T A K 9 8 s T 5"], {"South": 4, "West": 4.5}),
    ("East", ["Deal K b No_more_blackjacks"], {"South": -2, "West": -3, "North": -2}),
    ("East", ["Deal 8 J Q s 2 3 4 5 6 s A 7 s A"], {"South": 2, "West": 3, "North": -2}),
    ("South", [["North stakes 5"], "Deal 4 T 8 s 7 4 d 9 T 4 s T T"], {"West": 3, "North": 10, "East": 2}),
    ("South", ["Deal 3 K 7 s A T 9 9 s 4 T"], {"North": 7.5, "East": 2}),
]


def test_twelve_rounds_by_touch(tablet):
    tablet.set_up(insurance=True)
    expect(tablet.page.locator("#orders")).to_contain_text("West cuts. East gets the first card")
    chips = dict.fromkeys(["North", "East", "South", "West"], 50)
    for number, (dealer, taps, nets) in enumerate(ROUNDS, start=1):
        heading = f"Round {number - 1} {dealer} deals round {number}" if number > 1 else f"Round 1 {dealer} deals"
        assert tablet.text("#status").startswith(heading)
        for part in taps:
            tablet.enter(part) if isinstance(part, str) else tablet.do(*part)
        chips = {name: held + nets.get(name, 0) for name, held in chips.items()}
        assert tablet.state()["chips"] == chips, f"after round {number}"

    assert chips == {"North": 59.5, "East": 60, "South": 55, "West": 60}
    assert tablet.state()["house"] == -34.5
    assert "Pay 7 blackjack, 3:2; ½ chip kept for later" in tablet.seat("North")

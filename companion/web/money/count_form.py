"""The form for counting piles: each as one number or by colour, and the colours' values."""

from collections.abc import Mapping, Sequence

from companion.evening.chips.piles import ByColour, Colour, worth_of_colours
from companion.evening.table import Person, Presence
from companion.words.problem import Problem
from companion.words.typed import read_colour_value, read_pile


def pile_field(person: int, colour: Colour | None = None) -> str:
    return f"pile-{person}-{colour}" if colour else f"pile-{person}"


def value_field(colour: Colour) -> str:
    return f"value-{colour}"


class CountForm:
    """`texts` holds what each field shows, and `errors` what is wrong with it."""

    def __init__(self, people: Sequence[Person], values: ByColour, typed: Mapping[str, str]) -> None:
        self.people, self.values = people, values
        self.texts = {value_field(colour): str(value) for colour, value in values.items()} | dict(typed.items())
        self.errors: dict[str, str] = {}
        self.piles: dict[int, int] = {}
        self.by_colour: dict[int, ByColour] = {}

    def show(self, piles: Mapping[int, int], by_colour: Mapping[int, ByColour]) -> None:
        """Fills in an earlier count, with its colours if they still come to it."""
        for person, pile in piles.items():
            self.texts[pile_field(person)] = str(pile)
            if worth_of_colours(self.values, numbers := by_colour.get(person, {})) == pile:
                self.texts |= {pile_field(person, colour): str(number) for colour, number in numbers.items()}

    def read_values(self) -> None:
        """Takes the colours' values as typed, the smallest first, unless one cannot be read."""
        values = {}
        for colour in Colour:
            if text := self._text(field := value_field(colour)):
                try:
                    values[colour] = read_colour_value(text)
                except Problem as problem:
                    self.errors[field] = problem.message
        if not self.errors:
            self.values = dict(sorted(values.items(), key=lambda each: each[1]))

    def read_piles(self, optional_for_leavers: bool) -> None:
        for person in self.people:
            fields = {colour: pile_field(person.id, colour) for colour in self.values}
            numbers = {colour: self._read(field) for colour, field in fields.items() if self._text(field)}
            total = pile_field(person.id)
            if self.errors.keys() & fields.values():
                continue
            if numbers:
                self.texts[total] = str(worth_of_colours(self.values, numbers))
            if self._text(total) or not (optional_for_leavers and person.presence is Presence.LEFT):
                self.piles[person.id], self.by_colour[person.id] = self._read(total), numbers

    def error_of(self, person: int) -> str:
        fields = (pile_field(person, colour) for colour in (*self.values, None))
        return next((self.errors[field] for field in fields if field in self.errors), "")

    @property
    def value_error(self) -> str:
        return next((self.errors[field] for field in map(value_field, Colour) if field in self.errors), "")

    def _text(self, field: str) -> str:
        return self.texts.get(field, "").strip()

    def _read(self, field: str) -> int:
        try:
            return read_pile(self._text(field))
        except Problem as problem:
            self.errors[field] = problem.message
            return 0

"""The fewest transfers that bring every balance to zero.

A group of n whose balances add up to zero squares up in n − 1 transfers, so the most such groups give the fewest.
A *group* is a bit mask over the balances. A *family* of groups is one long integer, with a bit for each group: that
makes a step over all 131,072 groups of 17 balances a single shift, and the time the same whatever the balances are.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from companion.evening.records import Party
from companion.evening.table import Table

Transfer = tuple[Party, Party, int]  # payer, payee and amount, of money or of chips


def fewest(balances: Mapping[Party, int]) -> list[Transfer]:
    """The fewest transfers that pay these balances, which are what each party is owed and must add up to zero."""
    owed = [(party, balance) for party, balance in balances.items() if balance]
    return [
        transfer
        for group in _most_zero_sum_groups([balance for _, balance in owed])
        for transfer in _square(dict(each for index, each in enumerate(owed) if group >> index & 1))
    ]


def in_chips(table: Table) -> list[tuple[Party, Party, Fraction]]:
    """The transfers that bring everyone, and the house pile, back to the chips that they were handed."""
    tenths: dict[Party, int] = {person.id: int(person.net * 10) for person in table.people}
    transfers = fewest(tenths | {None: int(table.house * 10)})
    return [(payer, payee, Fraction(amount, 10)) for payer, payee, amount in transfers]


def _most_zero_sum_groups(amounts: Sequence[int]) -> Iterator[int]:
    size = len(amounts)
    rest = (1 << size) - 1
    zero_sum = _zero_sum_family(amounts)
    lacking = [_subgroups(rest ^ 1 << member) for member in range(size)]
    # parts[k] is the family of groups that split into k zero-sum groups, or more.
    parts = [1]
    while family := zero_sum & _larger_than(parts[-1], lacking):
        parts.append(family)
    for family in reversed(parts[:-1]):
        inner = (family & _subgroups(rest) & ~(1 << rest)).bit_length() - 1
        yield rest ^ inner
        rest = inner


def _zero_sum_family(amounts: Sequence[int]) -> int:
    """Pairs each group of the first half with those of the second that cancel it."""
    half = len(amounts) // 2
    by_sum: dict[int, int] = defaultdict(int)
    for group, total in enumerate(_sums(amounts[:half])):
        by_sum[total] |= 1 << group
    second = enumerate(_sums(amounts[half:]))
    return sum(by_sum[-total] << (group << half) for group, total in second if -total in by_sum)


def _sums(amounts: Sequence[int]) -> list[int]:
    sums = [0]
    for amount in amounts:
        sums += [total + amount for total in sums]
    return sums


def _subgroups(group: int) -> int:
    family = 1
    for member in range(group.bit_length()):
        if group >> member & 1:
            family |= family << (1 << member)
    return family


def _larger_than(family: int, lacking: Sequence[int]) -> int:
    """Every group that holds one of this family, and somebody more."""
    larger = 0
    for member, without in enumerate(lacking):
        larger |= ((family | larger) & without) << (1 << member)
    return larger


def _square(left: dict[Party, int]) -> Iterator[Transfer]:
    while any(left.values()):
        payer, payee = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
        amount = min(-left[payer], left[payee])
        left[payer] += amount
        left[payee] -= amount
        yield payer, payee, amount

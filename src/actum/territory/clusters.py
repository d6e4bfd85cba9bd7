"""Sets of mentions that are joined only while nothing known about them conflicts."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from actum.territory.mentions import Codes, clash

#: Above this many different profiles under one name, they are not compared in pairs, and only equal ones join.
_MOST_PROFILES = 40


class Profile(NamedTuple):
    """What is known of a body. Two profiles conflict where both know something and have nothing in common."""

    codes: Codes
    kinds: frozenset[str]
    forms: frozenset[str]
    places: frozenset[str]

    def conflicts(self, other: "Profile") -> bool:
        facts = zip(self[1:], other[1:], strict=True)
        return any(ours and theirs and ours.isdisjoint(theirs) for ours, theirs in facts) or clash(self[0], other[0])


_NOTHING = frozenset[str]()


class Clusters:
    """Union-find over the numbers of mentions. Each root holds the profile of its whole set."""

    def __init__(self, profiles: Iterable[Profile]) -> None:
        self._profiles = list(profiles)
        self._parents = list(range(len(self._profiles)))

    def root(self, number: int) -> int:
        parents = self._parents
        while parents[number] != number:
            parents[number] = number = parents[parents[number]]
        return number

    def members(self) -> dict[int, list[int]]:
        members = defaultdict(list)
        for number in range(len(self._parents)):
            members[self.root(number)].append(number)
        return members

    def codes(self, number: int) -> Codes:
        return self._profiles[self.root(number)].codes

    def agree(self, numbers: Iterable[int]) -> bool:
        """Whether the legal forms and codes of these sets allow them to be one body."""
        profiles = {self._profiles[self.root(number)]._replace(places=_NOTHING) for number in numbers}
        return not any(first.conflicts(second) for first, second in combinations(profiles, 2))

    def add_codes(self, number: int, codes: Codes) -> None:
        """Codes that the set has already are kept."""
        root = self.root(number)
        profile = self._profiles[root]
        self._profiles[root] = profile._replace(codes=tuple(sorted(dict(codes + profile.codes).items())))

    def join(self, keys: Iterable[tuple[Hashable, int]], *, by: str) -> None:
        """Join the mentions that share a key. `by` says what the key proves, and so what must not conflict.

        An "identifier" yields only to other identifiers, and a "local name" to legal forms too. A "name" from
        different issuers also yields to seats in different towns.
        """
        blocks = defaultdict(list)
        for key, number in keys:
            blocks[key].append(number)
        for block in blocks.values():
            if len(block) > 1 and len(roots := sorted(set(map(self.root, block)))) > 1:
                self._join_block(roots, by)

    def _join_block(self, roots: Sequence[int], by: str) -> None:
        def partition(roots: Sequence[int], fields: int, *, keep_doubtful: bool) -> list[list[int]]:
            groups = defaultdict(list)
            for root in roots:
                groups[Profile._make(self._profiles[root][:fields] + (_NOTHING,) * (4 - fields))].append(root)
            return _agreeing(groups, keep_doubtful=keep_doubtful)

        groups = partition(roots, 1 if by == "identifier" else 3, keep_doubtful=by != "name")
        if by == "name":
            groups = [part for group in groups for part in partition(group, 4, keep_doubtful=True)]
        for group in groups:
            self._unite(group)

    def _unite(self, roots: Sequence[int]) -> None:
        codes, kinds, forms, places = zip(*(self._profiles[root] for root in roots), strict=True)
        joined = tuple(sorted({code for some in codes for code in some}))
        self._profiles[roots[0]] = Profile(joined, *(_NOTHING.union(*sets) for sets in (kinds, forms, places)))
        for root in roots:
            self._parents[root] = roots[0]


def _agreeing(groups: dict[Profile, list[int]], *, keep_doubtful: bool) -> list[list[int]]:
    """A profile that fits two conflicting ones is doubtful and joins neither, so no chain links the two."""
    if len(groups) == 1:
        return list(groups.values())
    profiles = list(groups)
    if len(profiles) > _MOST_PROFILES:
        return [groups[profile] for profile in profiles if keep_doubtful or profile.codes]
    fitting = [{number} for number in range(len(profiles))]
    for first, second in combinations(range(len(profiles)), 2):
        if not profiles[first].conflicts(profiles[second]):
            fitting[first].add(second)
            fitting[second].add(first)
    joined: dict[Hashable, list[int]] = defaultdict(list)
    for profile, fits in zip(profiles, fitting, strict=True):
        if all(fits <= fitting[other] for other in fits):
            joined[frozenset(fits)] += groups[profile]
        elif keep_doubtful:
            joined[profile] = groups[profile]
    return list(joined.values())

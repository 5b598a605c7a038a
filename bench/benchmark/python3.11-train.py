"""Train CPython on reports over JSON records and prose, and on parsing source code."""

import ast
import datetime
import heapq
import json
import re
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from fractions import Fraction
from pathlib import Path


@dataclass(order=True)
class Item:
    product: str
    count: int
    price: float

    @property
    def total(self) -> float:
        return self.count * self.price


def report_orders(text: str) -> None:
    totals: dict[tuple[int, str], float] = defaultdict(float)
    all_items = []
    for order in json.loads(text):
        items = [Item(**item) for item in order["items"]]
        year = datetime.date.fromisoformat(order["date"]).year
        totals[year, order["customer"]["city"]] += sum(item.total for item in items)
        all_items += items
    for (year, city), total in sorted(totals.items()):
        print(f"{year} {city.upper():20} {total:12.2f}")
    print(json.dumps([asdict(item) for item in sorted(all_items)[:1500]], indent=1))
    print(sum(Fraction(item.count, len(item.product)) for item in all_items))


def generate_words(text: str) -> Iterator[str]:
    for match in re.finditer(r"[^\W\d]+", text):
        yield match[0].lower()


def compute_code_lengths(counts: Counter[str]) -> dict[str, int]:
    """Return the length of each word's Huffman code."""
    lengths = dict.fromkeys(counts, 0)
    heap = [(count, [word]) for word, count in counts.items()]
    heapq.heapify(heap)
    while len(heap) > 1:
        first, second = heapq.heappop(heap), heapq.heappop(heap)
        words = first[1] + second[1]
        for word in words:
            lengths[word] += 1
        heapq.heappush(heap, (first[0] + second[0], words))
    return lengths


def report_prose(text: str) -> None:
    counts = Counter(generate_words(text))
    lengths = compute_code_lengths(counts)
    print(counts.most_common(50), sum(lengths[w] * n for w, n in counts.items()))
    anagrams: dict[str, set[str]] = {}
    for word in counts:
        anagrams.setdefault("".join(sorted(word)), set()).add(word)
    print([sorted(words) for words in anagrams.values() if len(words) > 2])
    for paragraph in text.split("\n\n"):
        print(textwrap.fill(paragraph, 60))


def main() -> None:
    report_orders(Path("in/records.json").read_text())
    report_prose(Path("in/prose.txt").read_text())
    for name in ("argparse", "pprint"):
        tree = ast.parse(Path(f"src/Lib/{name}.py").read_text())
        print(ast.unparse(tree), len(compile(tree, name, "exec").co_consts))


main()

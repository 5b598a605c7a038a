"""Time CPython on CSV records, HTML, differences of texts and tokens of source code."""

import csv
import difflib
import itertools
import pickle
import pprint
import tokenize
from collections import Counter, deque
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple


class Sale(NamedTuple):
    customer: str
    product: str
    amount: float


class TextExtractor(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tag_counts: Counter[str] = Counter()
        self.words: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.tag_counts.update([tag, *(f"{tag}.{name}" for name, _ in attrs)])

    def handle_data(self, data: str) -> None:
        self.words += data.split()


def compute_distances(graph: dict[str, list[str]], start: str) -> dict[str, int]:
    distances = {start: 0}
    queue = deque([start])
    while queue:
        node = queue.popleft()
        for neighbor in graph[node]:
            if neighbor not in distances:
                distances[neighbor] = distances[node] + 1
                queue.append(neighbor)
    return distances


def report_sales(path: Path) -> None:
    with path.open(newline="") as file:
        sales = [Sale(r[2], r[4], int(r[5]) * float(r[6])) for r in csv.reader(file)]
    sales = sorted(pickle.loads(pickle.dumps(sales)))
    groups = itertools.groupby(sales, key=lambda sale: sale.customer)
    pprint.pprint({name: round(sum(s.amount for s in group)) for name, group in groups})
    graph: dict[str, list[str]] = {}
    for customer, product, _ in sales:
        graph.setdefault(customer, []).append(product)
        graph.setdefault(product, []).append(customer)
    for start in list(graph)[:10]:
        print(start, sum(compute_distances(graph, start).values()))


def report_differences(text: str) -> None:
    lines = text.splitlines(keepends=True)
    edited = [line.replace("the ", "a ") for line in lines if len(line) % 17]
    print("".join(difflib.unified_diff(lines, edited)))
    vocabulary = sorted(set(text.split()))[-2500:]
    for word in ("transacton", "virtal", "tabel", "valeus"):
        print(difflib.get_close_matches(word, vocabulary))


def main() -> None:
    report_sales(Path("in/records.csv"))
    report_differences(Path("in/prose.txt").read_text())
    extractor = TextExtractor()
    extractor.feed(Path("in/page.html").read_text())
    print(extractor.tag_counts, " ".join(extractor.words).title())
    for name in ("tarfile", "typing"):
        with Path(f"src/Lib/{name}.py").open() as file:
            tokens = list(tokenize.generate_tokens(file.readline))
        print(tokenize.untokenize(tokens))


main()

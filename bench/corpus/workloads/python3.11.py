"""Everyday scripting with the standard library."""

import ast
import collections
import csv
import dataclasses
import datetime
import difflib
import fractions
import heapq
import html.parser
import itertools
import json
import pathlib
import pickle
import pprint
import random
import re
import statistics
import sys
import textwrap
import tokenize

INPUTS = pathlib.Path(sys.argv[1])
sys.stdout.reconfigure(encoding="utf-8")


def contents(name):
    return (INPUTS / name).read_text(encoding="utf-8", errors="replace")


def prose():
    text = contents("text.txt")
    words = re.findall(r"[a-z]+(?:'[a-z]+)?", text.lower())
    for word, count in collections.Counter(words).most_common(500):
        print(f"{word.title():<16}{count:6d} {count / len(words):.3%}")
    follows = collections.defaultdict(set)
    for first, second in itertools.pairwise(words):
        follows[first].add(second)
    queue, costs = [(0, "alice")], {}
    while queue:
        cost, word = heapq.heappop(queue)
        if word not in costs:
            costs[word] = cost
            for other in follows[word] - costs.keys() if len(costs) < 200 else ():
                heapq.heappush(queue, (cost + len(other), other))
    before = text.splitlines()[:3000]
    after = [line.replace("Alice", "Edith") for line in before]
    print("\n".join(difflib.unified_diff(before, after)))
    for paragraph in text.split("\n\n")[:800]:
        print(textwrap.fill(paragraph, 50))


@dataclasses.dataclass(order=True)
class Sale:
    name: str
    price: float
    day: datetime.date


def sales():
    start = datetime.date(2020, 1, 1)
    with (INPUTS / "records.csv").open(newline="") as file:
        rows = sorted(
            Sale(name, float(price), start + datetime.timedelta(int(number) % 999))
            for number, name, price, *_ in csv.reader(file)
        )
    report = csv.writer(sys.stdout)
    for name, group in itertools.groupby(rows, key=lambda sale: sale.name):
        prices, days = zip(*((sale.price, sale.day) for sale in group), strict=True)
        report.writerow([name, round(statistics.fmean(prices), 2), max(days)])
    sample = random.Random(1).sample(rows, 300)
    print(sum(1 / fractions.Fraction(1 + int(sale.price)) for sale in sample))


def records():
    items = pickle.loads(pickle.dumps(json.loads(contents("records.json"))))
    print(json.dumps([item for item in items if item["active"]], sort_keys=True))
    pprint.pprint(items[:200])


class Outline(html.parser.HTMLParser):
    def handle_starttag(self, tag, attrs):
        match tag, dict(attrs):
            case "a", {"href": target}:
                print(self.getpos(), target.partition("#")[2])


def programs():
    for module in (ast, dataclasses, statistics):
        with tokenize.open(module.__file__) as file:
            tree = ast.parse(file.read())
        compile(tree, module.__name__, "exec")
        print(ast.unparse(tree))


prose()
sales()
records()
Outline().feed(contents("manual.html")[:200000])
programs()

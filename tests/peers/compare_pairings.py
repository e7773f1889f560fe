"""Compares our pairings and tie-breaks with those of gacrux, FIDE's checker.

    cargo run --release -p tabuleiro-tournament --example simulate | python compare_pairings.py

It fails if a tie-break, a place or a round robin differs, if gacrux pairs a round that we could not,
or if the gaps between opponents' scores differ by a tenth.
"""

import collections
import itertools
import json
import pathlib
import sys
import tempfile
from typing import Any

from gacrux.pairingchecker import pairingchecker
from gacrux.tiebreakchecker import tiebreakchecker

CODES = {
    "direct": "DE",
    "buchholz": "BH",
    "buchholz-cut": "BH/C1",
    "buchholz-median": "BH/M1",
    "sonneborn-berger": "SB",
    "progressive": "PS",
    "wins": "WIN",
}
HALVES = {"1": 2, "+": 2, "U": 2, "=": 1, "H": 1}

Tournament = dict[str, Any]
Boards = list[list[int]]


def ask(checker: type, trf: str, *options: str) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        question, answer = pathlib.Path(folder, "in.trf"), pathlib.Path(folder, "out.json")
        question.write_text(trf)
        sys.argv = ["gacrux", "-i", str(question), "-o", str(answer), *options]
        checker().common_main()
        return json.loads(answer.read_text())


def their_round(trf: str, number: int, present: set[int], method: str) -> Boards:
    """Their pairing of a round, from a file that is cut before it."""
    lines = []
    for line in trf.splitlines():
        if line.startswith("001"):
            line = line[: 79 + 10 * number]
            line = f"{line[:80]}{score(line, number) / 2:4.1f}{line[84:]}"
            line += "" if int(line[4:8]) in present else "  0000 - Z"
        lines.append(line)
    answer = ask(pairingchecker, "\n".join(lines), "-p", "-n", str(number), "-m", method)
    return answer["pairingResult"]["pairs"]


def score(line: str, number: int) -> int:
    """In half points, before a round."""
    return sum(HALVES.get(result, 0) for result in line[98::10][: number - 1])


def gaps(trf: str, number: int, boards: Boards) -> int:
    scores = {int(it[4:8]): score(it, number) for it in trf.splitlines() if it.startswith("001")}
    return sum(abs(scores[white] - scores[black]) for white, black in boards if black)


def compare_swiss(ours: Tournament, counts: collections.Counter[str]) -> None:
    for number, round_ in enumerate(ours["rounds"], 1):
        boards = round_["boards"]
        theirs = their_round(ours["trf"], number, set(itertools.chain(*boards)), "dutch")
        kind = "last" if f"XXR {number}\r" in ours["trf"] else "earlier"
        counts[f"{kind} rounds"] += 1
        counts[f"{kind} rounds with the same opponents"] += (
            sorted(map(sorted, boards)) == sorted(map(sorted, theirs))
        )
        counts[f"{kind} rounds with the same colours and boards too"] += boards == theirs
        counts["our gaps"] += gaps(ours["trf"], number, boards)
        counts["their gaps"] += gaps(ours["trf"], number, theirs)
    if ours["unpaired"]:
        # In a last round, FIDE lets the leaders break the rules of colour.
        endless = ours["trf"].replace("XXR ", "XXR 1")
        theirs = their_round(endless, len(ours["rounds"]) + 1, set(ours["unpaired"]), "dutch")
        counts["faults" if theirs else "rounds that neither can pair"] += 1


def compare_table(ours: Tournament, counts: collections.Counter[str]) -> None:
    everybody = set(range(1, len(ours["standings"]) + 1))
    for number, round_ in enumerate(ours["rounds"], 1):
        theirs = their_round(ours["trf"], number, everybody, "berger")
        games = [sorted(it for it in boards if all(it)) for boards in (round_["boards"], theirs)]
        counts["rounds of Berger's tables" if games[0] == games[1] else "faults"] += 1


def compare_standings(ours: Tournament, counts: collections.Counter[str]) -> None:
    system = "-s" if ours["system"] == "swiss" else "-p"
    codes = [CODES[name] for name in ours["tieBreaks"]]
    answer = ask(tiebreakchecker, ours["trf"], system, "-n", str(len(ours["rounds"])), "-t", "PTS", *codes)
    for own, line in zip(ours["standings"], answer["tiebreakResult"]["competitors"], strict=True):
        theirs = [line["rank"], [float(it) for it in line["tiebreakScore"][1:]]]
        counts["equal lines of standings" if own == theirs else "faults"] += 1
        if own != theirs:
            print(ours["system"], codes, "player", line["cid"], own, "against", theirs)


totals: collections.Counter[str] = collections.Counter()
slowest = 0.0
for tournament in map(json.loads, sys.stdin):
    totals[tournament["system"]] += 1
    (compare_swiss if tournament["system"] == "swiss" else compare_table)(tournament, totals)
    compare_standings(tournament, totals)
    slowest = max(slowest, *(it["seconds"] for it in tournament["rounds"]))
for name, count in sorted(totals.items()):
    print(f"{count:7} {name}")
print(f"{slowest:7.2f} seconds for our slowest round")
is_near = abs(totals["our gaps"] - totals["their gaps"]) < totals["their gaps"] / 10
sys.exit(0 if is_near and not totals["faults"] else 1)

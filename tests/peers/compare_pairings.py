"""Compares our pairings and tie-breaks with those of gacrux, FIDE's checker.

    cargo run --release -p tabuleiro-tournament --example simulate | python compare_pairings.py

It exits with 1 if under 99.9% of the Swiss rounds have gacrux's opponents and colours, if a tie-break, a place or a
round robin differs, if gacrux pairs a round that we could not, or if a team Swiss repeats a match or has score gaps
over 5% larger than gacrux's.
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

MIN_AGREEMENT = 0.999
MAX_TEAM_GAP_RATIO = 1.05

TIE_BREAK_CODES = {
    "direct": "DE",
    "buchholz": "BH",
    "buchholz-cut": "BH/C1",
    "buchholz-median": "BH/M1",
    "sonneborn-berger": "SB",
    "progressive": "PS",
    "wins": "WIN",
}
HALF_POINTS = {"1": 2, "+": 2, "U": 2, "=": 1, "H": 1}

Tournament = dict[str, Any]
Boards = list[list[int]]
Counts = collections.Counter[str]


def run_gacrux(checker: type, trf: str, *options: str) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        input_file, output_file = pathlib.Path(folder, "in.trf"), pathlib.Path(folder, "out.json")
        input_file.write_text(trf)
        sys.argv = ["gacrux", "-i", str(input_file), "-o", str(output_file), *options]
        checker().common_main()
        return json.loads(output_file.read_text())


def their_round(trf: str, number: int, present: set[int], method: str) -> Boards:
    """gacrux's pairing of a round, from the TRF file truncated before that round."""
    lines = []
    for line in trf.splitlines():
        if line.startswith("001"):
            line = line[: 79 + 10 * number]
            line = f"{line[:80]}{score(line, number) / 2:4.1f}{line[84:]}"
            line += "" if int(line[4:8]) in present else "  0000 - Z"
        lines.append(line)
    output = run_gacrux(pairingchecker, "\n".join(lines), "-p", "-n", str(number), "-m", method)
    return output["pairingResult"]["pairs"]


def score(line: str, number: int) -> int:
    """The score on a TRF player line before a round, in half points."""
    return sum(HALF_POINTS.get(result, 0) for result in line[98::10][: number - 1])


def forbidden_groups(trf: str, number: int) -> list[set[int]]:
    records = [list(map(int, line.split())) for line in trf.splitlines() if line.startswith("260")]
    return [set(group) for _, first, last, *group in records if first <= number <= last]


def compare_swiss(ours: Tournament, counts: Counts) -> None:
    for number, boards in enumerate(ours["rounds"], 1):
        theirs = their_round(ours["trf"], number, set(itertools.chain(*boards)), "dutch")
        groups = forbidden_groups(ours["trf"], number)
        if any(set(board) <= group for board in boards for group in groups):
            counts["faults" if theirs else "rounds that neither can pair without a forbidden pair"] += 1
            continue
        counts["Swiss rounds"] += 1
        counts["Swiss rounds with forbidden pairs"] += bool(groups)
        counts["Swiss rounds with the same opponents and colours"] += sorted(boards) == sorted(theirs)
        counts["Swiss rounds with the same order of boards too"] += boards == theirs
        if sorted(boards) != sorted(theirs):
            only = [[board for board in one if board not in other] for one, other in ((boards, theirs), (theirs, boards))]
            print(f"tournament {ours['line']}, round {number}: {only[0]} against {only[1]}")
    if ours["unpaired"]:
        theirs = their_round(ours["trf"], len(ours["rounds"]) + 1, set(ours["unpaired"]), "dutch")
        counts["faults" if theirs else "rounds that neither can pair"] += 1


def compare_team_swiss(ours: Tournament, counts: Counts) -> None:
    method = "fideteam-" + ("mp+gp" if ours["primary"] == "match-points" else "gp+mp")
    pairs = [frozenset(pair) for round_ in ours["rounds"] for pair in round_["matches"] if all(pair)]
    counts["faults"] += len(pairs) - len(set(pairs))
    for number, round_ in enumerate(ours["rounds"][1:], 2):
        scores = round_["scores"]
        absent = set(range(1, len(scores) + 1)) - set(itertools.chain(*round_["matches"]))
        trf = round_["trf"] + (f"240 Z {number:3}" + "".join(f" {team:4}" for team in absent) if absent else "")
        theirs = run_gacrux(pairingchecker, trf, "-p", "-n", str(number), "-m", method)["pairingResult"]["pairs"]
        counts["team Swiss rounds"] += 1
        counts["faults"] += sorted(itertools.chain(*theirs)) != sorted(itertools.chain(*round_["matches"]))
        for whose, matches in (("our", round_["matches"]), ("their", theirs)):
            counts[f"{whose} team gaps"] += sum(abs(scores[a - 1] - scores[b - 1]) for a, b in matches if a and b)


def compare_team_standings(ours: Tournament, counts: Counts) -> None:
    system = "-s" if ours["system"] == "team-swiss" else "-p"
    codes = ["MPTS", "GPTS"] if ours["primary"] == "match-points" else ["GPTS", "MPTS"]
    output = run_gacrux(tiebreakchecker, ours["trf"], system, "-n", str(len(ours["rounds"])), "-t", *codes, "DE", "SB", "TBR")
    # gacrux gives a place for the boards in order, and not their points, so the final place is what checks them.
    for (place, figures), line in zip(ours["standings"], output["tiebreakResult"]["competitors"], strict=True):
        own, theirs = [place, figures[:4]], [line["rank"], [float(value) for value in line["tiebreakScore"][:4]]]
        counts["equal lines of team standings" if own == theirs else "faults"] += 1
        if own != theirs:
            print(f"tournament {ours['line']}, team {line['cid']}: {own} against {theirs}")


def compare_round_robin(ours: Tournament, counts: Counts) -> None:
    everybody = set(range(1, len(ours["standings"]) + 1))
    for number, own in enumerate(ours["rounds"], 1):
        theirs = their_round(ours["trf"], number, everybody, "berger")
        games = [sorted(board for board in boards if all(board)) for boards in (own, theirs)]
        counts["rounds of Berger's tables" if games[0] == games[1] else "faults"] += 1


def compare_standings(ours: Tournament, counts: Counts) -> None:
    system = "-s" if ours["system"] == "swiss" else "-p"
    codes = [TIE_BREAK_CODES[name] for name in ours["tieBreaks"]]
    output = run_gacrux(tiebreakchecker, ours["trf"], system, "-n", str(len(ours["rounds"])), "-t", "PTS", *codes)
    for own, line in zip(ours["standings"], output["tiebreakResult"]["competitors"], strict=True):
        theirs = [line["rank"], [float(value) for value in line["tiebreakScore"][1:]]]
        counts["equal lines of standings" if own == theirs else "faults"] += 1
        if own != theirs:
            print(ours["system"], codes, "player", line["cid"], own, "against", theirs)


COMPARISONS = {
    "swiss": [compare_swiss, compare_standings],
    "round-robin": [compare_round_robin, compare_standings],
    "team-swiss": [compare_team_swiss, compare_team_standings],
    "team-round-robin": [compare_team_standings],
}


def main() -> int:
    totals: Counts = collections.Counter()
    for line, tournament in enumerate(map(json.loads, sys.stdin), 1):
        totals[tournament["system"]] += 1
        for compare in COMPARISONS[tournament["system"]]:
            compare({**tournament, "line": line}, totals)
    for name, count in sorted(totals.items()):
        print(f"{count:7} {name}")

    failures = [f"{totals['faults']} faults"] if totals["faults"] else []
    if totals["Swiss rounds with the same opponents and colours"] < MIN_AGREEMENT * totals["Swiss rounds"]:
        failures.append("too few Swiss rounds are gacrux's")
    if totals["our team gaps"] > MAX_TEAM_GAP_RATIO * totals["their team gaps"]:
        failures.append("the score gaps between teams are too large")
    for failure in failures:
        print(f"FAILED: {failure}", file=sys.stderr)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())

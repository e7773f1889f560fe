"""Counts the moves that Stockfish's evaluations make blunders, by what our review calls them.

    tabuleiro review games.pgn --json | python compare_review.py /usr/games/stockfish
"""

import collections
import json
import math
import sys

import chess
import chess.engine

LIMIT = chess.engine.Limit(nodes=50_000)
BLUNDER = 15


def percentage(engine: chess.engine.SimpleEngine, board: chess.Board) -> float:
    """White's win percentage, by Lichess's curve."""
    score = engine.analyse(board, LIMIT)["score"].white().score(mate_score=100_000)
    return 50 + 50 * math.tanh(0.00368208 * score / 2)


counts: collections.Counter[tuple[bool, bool]] = collections.Counter()
with chess.engine.SimpleEngine.popen_uci(sys.argv[1]) as stockfish:
    for game in map(json.loads, sys.stdin):
        board = chess.Board()
        before = percentage(stockfish, board)
        for played in game["moves"]:
            sign = 1 if board.turn == chess.WHITE else -1
            board.push_uci(played["move"])
            after = percentage(stockfish, board)
            is_marked = played["judgement"] in ("mistake", "blunder")
            loss = sign * (before - after)
            if loss >= BLUNDER or loss < 5:
                counts[loss >= BLUNDER, is_marked] += 1
            before = after
for is_blunder, name in [(True, "blunders"), (False, "sound moves")]:
    marked = counts[is_blunder, True]
    print(f"{marked} of {marked + counts[is_blunder, False]} {name} marked as a mistake or a blunder")

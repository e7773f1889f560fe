"""py-draughts' SimpleEngine, with just enough of the Hub protocol for the match runner."""

import shlex
import sys

import draughts
from loguru import logger


def as_hub(move: draughts.Move) -> str:
    ends = [move.square_list[0], move.square_list[-1]]
    squares = [str(square + 1) for square in ends + sorted(move.captured_list)]
    return ("x" if move.captured_list else "-").join(squares)


logger.remove()
engine = draughts.SimpleEngine(depth_limit=64)
board = draughts.BrazilianBoard()
for line in sys.stdin:
    command, *words = shlex.split(line)
    pairs = dict(word.partition("=")[::2] for word in words)
    if command in ("hub", "init"):
        print("wait" if command == "hub" else "ready", flush=True)
    elif command == "pos":
        board = draughts.BrazilianBoard()
        for text in pairs["moves"].split():
            board.push(next(move for move in board.legal_moves if as_hub(move) == text))
    elif command == "level":
        # It takes only a time for each move, so it gets a generous share of its clock.
        engine.time_limit = max(float(pairs["time"]), 0) / 20 + float(pairs["inc"])
    elif command == "go":
        moves = list(board.legal_moves)
        best = moves[0] if len(moves) == 1 else engine.get_best_move(board)
        print(f"done move={as_hub(best)}", flush=True)

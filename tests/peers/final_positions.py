"""Prints the final position of each game on standard input, as another program reads it."""

import io
import sys


def xadrez(text):
    import chess.pgn

    stream = io.StringIO(text)
    while game := chess.pgn.read_game(stream):
        assert not game.errors, game.errors
        yield game.end().board().fen()


def dama(text):
    import draughts
    from loguru import logger

    logger.remove()
    for game in text.split("*\n\n")[:-1]:
        yield draughts.BrazilianBoard.from_pdn(game + "*").fen.split('"')[-2]


for position in {"xadrez": xadrez, "dama": dama}[sys.argv[1]](sys.stdin.buffer.read().decode()):
    print(position)

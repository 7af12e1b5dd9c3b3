"""Squares, shapes, ships and fleets. Sets of squares are integer bitboards."""

from battleship.board.fleet import Fleet, Ship, Touching
from battleship.board.shapes import Shape
from battleship.board.squares import Board, Square, Squares

__all__ = ["Board", "Fleet", "Shape", "Ship", "Square", "Squares", "Touching"]

"""A small bot for `mines simulate --bot 'python3 examples/bot.py'`.

It reads a position a line, and answers each with a move. It looks at one clue
at a time, and opens the cell whose clues make it look the safest.
"""

import json
import sys


def choose(rows, mines):
    cells = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row)}
    covered = {cell for cell, tile in cells.items() if tile == "#"}
    clues = [
        (int(tile), covered & {(r + dr, c + dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1)})
        for (r, c), tile in cells.items()
        if tile not in "#0"
    ]
    found = {cell for count, around in clues if count == len(around) for cell in around}

    risk = {}
    for count, around in clues:
        unknown, needed = around - found, count - len(around & found)
        for cell in unknown:
            if needed == 0:
                return cell
            risk[cell] = max(risk.get(cell, 0), needed / len(unknown))
    elsewhere = (mines - len(found)) / len(covered - found)
    return min(sorted(covered - found), key=lambda cell: risk.get(cell, elsewhere))


for line in sys.stdin:
    request = json.loads(line)
    print(json.dumps({"move": choose(request["position"], request["mines"])}), flush=True)

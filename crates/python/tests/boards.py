PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
TYPO = "51" + PUZZLE[2:]
CLASH = "55" + PUZZLE[2:]
EMPTY = "." * 81
LEAST = "123456789456789123789123456214365897365897214897214365531642978642978531978531642"
# "Easter Monster", by JPF: rated above 11, which takes seconds.
MONSTER = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1"
# Each cell may hold its digit or a 9. No cell but the nines is settled, and yet the puzzle is.
SUKAKU = "".join(d if d in (digit, "9") else "." for digit in SOLUTION for d in "123456789")


def numbers(line):
    return [int(cell) for cell in line.replace(".", "0")]


def rows(cells):
    return [cells[start : start + 9] for start in range(0, 81, 9)]

# Place n queens so that no two share a row, a column or a diagonal.
# Press Run to watch this as it is, then finish is_safe.
n = 6
queens: list[int] = []  # queens[row] is the column of that row's queen


def is_safe(row: int, col: int) -> bool:
    for earlier in range(row):
        if queens[earlier] == col:
            return False
        # What about the diagonals?
    return True


def search(row: int) -> bool:
    if row == n:
        return True
    for col in range(n):
        if is_safe(row, col):
            queens.append(col)
            if search(row + 1):
                return True
            queens.pop()
    return False


if search(0):
    print(queens)
else:
    print("No solution")

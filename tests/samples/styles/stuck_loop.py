n = 6
grid = [["-"] * n for _ in range(n)]

def clear(row, col):
    for r in range(row):
        if grid[r][col] == "Q":
            return False
    r, c = row - 1, col - 1
    while r >= 0 and c >= 0:
        if grid[r][c] == "Q":
            return False
        r -= 1
        c -= 1
    r, c = row - 1, col + 1
    while r >= 0 and c < n:
        if grid[r][c] == "Q":
            return False
    return True

def fill(row):
    if row == n:
        return True
    for col in range(n):
        if clear(row, col):
            grid[row][col] = "Q"
            if fill(row + 1):
                return True
            grid[row][col] = "-"
    return False

fill(0)
for line in grid:
    print(*line)

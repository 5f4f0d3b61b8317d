n = 6
field = [[0] * n for _ in range(n)]

def spread(r, c, amount):
    for i in range(r + 1, n):
        field[i][c] += amount
        if c - (i - r) >= 0:
            field[i][c - (i - r)] += amount
        if c + (i - r) < n:
            field[i][c + (i - r)] += amount

def show():
    print("+---" * n + "+")
    for row in field:
        print("| " + " | ".join("♛" if v == -1 else " " for v in row) + " |")
        print("+---" * n + "+")

def run(r):
    if r == n:
        show()
        print()
        return
    for c in range(n):
        if field[r][c] == 0:
            field[r][c] = -1
            spread(r, c, 1)
            run(r + 1)
            spread(r, c, -1)
            field[r][c] = 0

run(0)

import copy, sys, time
n = 6
b = [[0]*n]*n
out = []
calls = 0
def ok(r, c):
    return all(b[i][j] == 0 for i in range(r) for j in range(n) if j == c or abs(j - c) == r - i)
def go(r):
    global calls
    calls += 1
    if r == n:
        return True
    for c in range(n):
        if ok(r, c):
            b[r][c] = 1
            pass
            if go(r + 1):
                return True
            b[r][c] = 0
    return False
print(go(0))
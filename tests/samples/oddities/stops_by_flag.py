n = 6
shown = False
def go(a, r):
    global shown
    if shown: return
    if r == n:
        print(a)
        shown = True
        return
    for c in range(n):
        a[r] = c
        if all(a[i] != c and abs(a[i] - c) != r - i for i in range(r)): go(a, r + 1)
go([0] * n, 0)

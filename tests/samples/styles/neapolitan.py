def promising(i, col):
    k = 1
    switch = True
    while k < i and switch:
        if col[i] == col[k] or abs(col[i] - col[k]) == i - k:
            switch = False
        k += 1
    return switch

def queens(i, col):
    n = len(col) - 1
    if promising(i, col):
        if i == n:
            print(col[1:n + 1])
        else:
            for j in range(1, n + 1):
                col[i + 1] = j
                queens(i + 1, col)

size = 5
queens(0, [0] * (size + 1))

def total(n):
    where = [None] * n

    def below(r):
        if r == n:
            return 1
        s = 0
        for c in range(n):
            if all(where[k] != c and abs(where[k] - c) != r - k for k in range(r)):
                where[r] = c
                s += below(r + 1)
        return s

    answer = 0
    for c in range((n + 1) // 2):
        where[0] = c
        answer += below(1) * (1 if 2 * c + 1 == n else 2)
    return answer

for n in range(4, 8):
    print(f"n={n}: {total(n)}")

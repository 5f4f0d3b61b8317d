def extend(rows, n):
    if len(rows) == n:
        print(["".join("Q" if bit >> c & 1 else "." for c in range(n)) for bit in rows])
    for c in range(n):
        if not any(1 << c & (q | q << d) for d, q in enumerate(reversed(rows), 1)):
            rows.append(1 << c)
            extend(rows, n)
            rows.pop()


extend([], 6)

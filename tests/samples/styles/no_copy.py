def solve(n):
    answers = []
    current = []

    def fits(c):
        r = len(current)
        return all(c != k and abs(c - k) != r - i for i, k in enumerate(current))

    def step():
        if len(current) == n:
            answers.append(current)
            return
        for c in range(n):
            if fits(c):
                current.append(c)
                step()
                current.pop()

    step()
    return answers

for a in solve(6):
    print(a)

import random
import time

random.seed(3)
N = 8

def clashes(state, row, col):
    return sum(1 for r in range(N) if r != row and (state[r] == col or abs(state[r] - col) == abs(r - row)))

def draw(state):
    for c in state:
        print(". " * c + "Q " + ". " * (N - c - 1))

began = time.time()
state = [random.randrange(N) for _ in range(N)]
print("Start:")
draw(state)
moves = 0
while True:
    bad = [r for r in range(N) if clashes(state, r, state[r])]
    if not bad:
        break
    r = random.choice(bad)
    state[r] = min(range(N), key=lambda c: (clashes(state, r, c), random.random()))
    if random.random() < 0.1:
        state[r] = random.randrange(N)
    moves += 1
print("Solved in", moves, "moves and %.3f seconds" % (time.time() - began))
draw(state)

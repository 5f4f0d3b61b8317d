from itertools import permutations
n=5
for v in permutations(range(n)):
    if n==len({v[i]+i for i in range(n)}): print(v)

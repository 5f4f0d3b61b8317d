from itertools import permutations
cols=range(8)
print(sum(1 for v in permutations(cols) if 8==len({v[i]+i for i in cols})==len({v[i]-i for i in cols})))

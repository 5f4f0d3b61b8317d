def under(col, qs): return col in qs or any(abs(col-x)==len(qs)-i for i,x in enumerate(qs))
def solve(n):
    sols=[[]]
    for row in range(n):
        sols=[s+[i+1] for s in sols for i in range(n) if not under(i+1,s)]
    return sols
for answer in solve(6): print(list(enumerate(answer,start=1)))

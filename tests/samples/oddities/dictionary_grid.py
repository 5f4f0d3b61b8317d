n=5
b={(r,c):'.' for r in range(n) for c in range(n)}
def f(r):
    if r==n: return True
    for c in range(n):
        if all(v=='.' or (y!=c and abs(y-c)!=r-x) for (x,y),v in b.items()):
            b[r,c]='Q'
            if f(r+1): return True
            b[r,c]='.'
f(0)
for r in range(n): print(*(b[r,c] for c in range(n)))

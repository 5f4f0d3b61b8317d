n=5
def ok(p): return all(p[i]!=p[j] and p[i]-p[j]!=j-i for i in range(n) for j in range(i+1,n))
def go(p):
    if len(p)==n:
        if ok(p): print(p)
        return
    for c in range(n):
        if c not in p: go(p+[c])
go([])

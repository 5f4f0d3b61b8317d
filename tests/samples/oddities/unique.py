n=7
seen=set();k=0
def forms(p):
    for _ in range(4):
        p=tuple(n-1-p.index(i) for i in range(n)); yield p; yield p[::-1]
def f(p):
    global k
    if len(p)==n:
        if p not in seen: seen.update(forms(p)); k+=1; print(k,p)
        return
    for c in range(n):
        if all(c!=x and abs(c-x)!=len(p)-i for i,x in enumerate(p)): f(p+(c,))
f(())
print(k,"distinct solutions")

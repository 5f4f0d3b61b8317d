def f(qs,r,n):
    if r==n: print(sorted(qs)); return
    for c in range(n):
        if all(c!=y and abs(c-y)!=r-x for x,y in qs):
            qs.add((r,c)); f(qs,r+1,n); qs.remove((r,c))
f(set(),0,5)

n=8
q=[3]
def f():
    if len(q)==n: print(q); return
    for c in range(n):
        if all(c!=x and abs(c-x)!=len(q)-i for i,x in enumerate(q)): q.append(c); f(); q.pop()
f()

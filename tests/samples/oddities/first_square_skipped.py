n=5
q=[]
def f():
    if len(q)==n: print(q); return
    for c in range(0 if q else 1,n):
        if all(c!=x and abs(c-x)!=len(q)-i for i,x in enumerate(q)):
            q.append(c)
            f()
            q.pop()
f()

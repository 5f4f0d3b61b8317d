n=6
q=[-1]*n
def ok(r,c):
    for i in range(n):
        if q[i]!=-1 and (q[i]==c or abs(q[i]-c)==abs(i-r)): return False
    return True
def f(r):
    if r==n: return True
    for c in range(n):
        if ok(r,c):
            q[r]=c
            if f(r+1): return True
    return False
print(q if f(0) else "none")

n=6
p=[0]*n
def f(r):
    if r<0: print(p); return
    for c in range(n):
        if all(p[i]!=c and p[i]-c!=i-r for i in range(r+1,n)):
            p[r]=c; f(r-1)
f(n-1)

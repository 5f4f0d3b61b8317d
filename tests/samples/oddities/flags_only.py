n=8
a=[0]*n;b=[0]*(2*n);d=[0]*(2*n)
t=0
def f(r):
    global t
    if r==n: t+=1; return
    for c in range(n):
        if not(a[c] or b[r+c] or d[r-c+n]):
            a[c]=b[r+c]=d[r-c+n]=1
            f(r+1)
            a[c]=b[r+c]=d[r-c+n]=0
f(0);print(t)

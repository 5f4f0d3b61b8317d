n=4
g=[['.']*n for _ in range(n)]
def safe(r,c): return not any(g[i][j]=='Q' and (i==r or j==c or abs(i-r)==abs(j-c)) for i in range(n) for j in range(n))
def f(k,left):
    if left==0:
        print("\n".join(map("".join,g)),end="\n\n");return
    if k==n*n: return
    r,c=divmod(k,n)
    if safe(r,c):
        g[r][c]='Q';f(k+1,left-1);g[r][c]='.'
    f(k+1,left)
f(0,n)

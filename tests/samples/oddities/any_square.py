N=5
board=[[0]*N for _ in range(N)]
def attack(i,j):
    return any(board[k][l] and (k==i or l==j or k+l==i+j or k-l==i-j) for k in range(N) for l in range(N))
def nq(n):
    if n==0: return True
    for i in range(N):
        for j in range(N):
            if not attack(i,j):
                board[i][j]=1
                if nq(n-1): return True
                board[i][j]=0
    return False
nq(N)
for i in board: print(i)

import copy
def place(board,row):
    n=len(board)
    if row==n: return board
    for c in range(n):
        if board[row][c]==' ':
            nb=copy.deepcopy(board)
            for i in range(n):
                for j in range(n):
                    if i==row or j==c or abs(i-row)==abs(j-c): nb[i][j]='x'
            nb[row][c]='Q'
            res=place(nb,row+1)
            if res: return res
for r in place([[' ']*6 for _ in range(6)],0): print(*r)

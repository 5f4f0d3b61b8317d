// Place N queens so that no two share a row, a column or a diagonal.
// Press Run to watch this as it is, then finish is_safe.
#include <stdbool.h>
#include <stdio.h>

#define N 6
int queens[N];  // queens[row] is the column of that row's queen

bool is_safe(int row, int col) {
    for (int earlier = 0; earlier < row; earlier++) {
        if (queens[earlier] == col)
            return false;
        // What about the diagonals?
    }
    return true;
}

bool search(int row) {
    if (row == N)
        return true;
    for (int col = 0; col < N; col++) {
        if (is_safe(row, col)) {
            queens[row] = col;
            if (search(row + 1))
                return true;
        }
    }
    return false;
}

int main(void) {
    if (!search(0)) {
        printf("No solution\n");
        return 0;
    }
    for (int row = 0; row < N; row++)
        printf("%d ", queens[row]);
    printf("\n");
    return 0;
}

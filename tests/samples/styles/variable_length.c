#include <stdbool.h>
#include <stdio.h>
#include <string.h>

bool good(int n, int m[n][n], int r, int c) {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < c; j++)
            if (m[i][j] && (i == r || i - j == r - c || i + j == r + c)) return false;
    return true;
}

bool put(int n, int m[n][n], int c) {
    if (c == n) return true;
    for (int r = n - 1; r >= 0; r--) {
        if (!good(n, m, r, c)) continue;
        m[r][c] = c + 1;
        if (put(n, m, c + 1)) return true;
        m[r][c] = 0;
    }
    return false;
}

int main(void) {
    int n;
    printf("N? ");
    scanf("%d", &n);
    int m[n][n];
    memset(m, 0, sizeof m);
    if (!put(n, m, 0)) return puts("none");
    for (int i = 0; i < n; i++, puts(""))
        for (int j = 0; j < n; j++) printf("%3d", m[i][j]);
}

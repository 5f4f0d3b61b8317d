#include <stdio.h>
#include <stdlib.h>

static int attacked(char **t, int n, int y, int x) {
    for (int k = 1; k <= y; k++) {
        if (t[y - k][x] == '#') return 1;
        if (x + k < n && t[y - k][x + k] == '#') return 1;
    }
    return 0;
}

static int rec(char **t, int n, int y) {
    if (y == n) return 1;
    int sum = 0;
    for (int x = 0; x < n; x++) {
        if (attacked(t, n, y, x)) continue;
        t[y][x] = '#';
        sum += rec(t, n, y + 1);
        t[y][x] = '.';
    }
    return sum;
}

int main(int argc, char **argv) {
    int n = atoi(argv[1]);
    char **t = malloc(n * sizeof *t);
    for (int y = 0; y < n; y++) {
        t[y] = malloc(n + 1);
        for (int x = 0; x < n; x++) t[y][x] = '.';
        t[y][n] = 0;
    }
    printf("%d\n", rec(t, n, 0));
    return 0;
}

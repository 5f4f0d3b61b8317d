#include <cstdio>

int full;

int count(int cols, int left, int right) {
    if (cols == full) return 1;
    int total = 0;
    for (int open = full & ~(cols | left | right); open; open &= open - 1) {
        int bit = open & -open;
        total += count(cols | bit, left | bit << 1, (right | bit) >> 1);
    }
    return total;
}

int main() {
    int n;
    scanf("%d", &n);
    full = (1 << n) - 1;
    printf("%d\n", count(0, 0, 0));
}

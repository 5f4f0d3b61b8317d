#include <cstdio>

struct Puzzle {
    int n;
    int *at;
    bool file[16] = {}, up[32] = {}, down[32] = {};
    long ways = 0;
    explicit Puzzle(int size) : n(size), at(new int[size]) {
        for (int i = 0; i < n; i++) at[i] = -1;
    }
    void extend(int r) {
        if (r == n) { ways++; return; }
        for (int c = 0; c < n; c++)
            if (!file[c] && !up[r + c] && !down[r - c + n]) {
                at[r] = c;
                file[c] = up[r + c] = down[r - c + n] = true;
                extend(r + 1);
                file[c] = up[r + c] = false;
                at[r] = -1;
            }
    }
};

int main() {
    Puzzle p(6);
    p.extend(0);
    printf("There are %ld ways\n", p.ways);
}

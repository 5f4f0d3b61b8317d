#include <cstdio>
#include <cstdlib>

int main() {
    int q[8], c = 0, shown = 0;
    q[0] = 0;
next_col:
    c++;
    if (c == 8) goto print;
    q[c] = -1;
next_row:
    q[c]++;
    if (q[c] == 8) goto backtrack;
    for (int i = 0; i < c; i++)
        if (q[i] == q[c] || c - i == abs(q[c] - q[i])) goto next_row;
    goto next_col;
backtrack:
    c--;
    if (c == -1) return 0;
    goto next_row;
print:
    printf("#%d: ", ++shown);
    for (int i = 0; i < 8; i++) printf("%d", q[i]);
    printf("\n");
    goto backtrack;
}

// Place n queens so that no two share a row, a column or a diagonal.
// Press Run to watch this as it is, then finish is_safe.
#include <iostream>
#include <vector>

const int n = 6;
std::vector<int> queens;  // queens[row] is the column of that row's queen

bool is_safe(int row, int col) {
    for (int earlier = 0; earlier < row; earlier++) {
        if (queens[earlier] == col)
            return false;
        // What about the diagonals?
    }
    return true;
}

bool search(int row) {
    if (row == n)
        return true;
    for (int col = 0; col < n; col++) {
        if (is_safe(row, col)) {
            queens.push_back(col);
            if (search(row + 1))
                return true;
            queens.pop_back();
        }
    }
    return false;
}

int main() {
    if (!search(0)) {
        std::cout << "No solution\n";
        return 0;
    }
    for (int col : queens)
        std::cout << col << ' ';
    std::cout << '\n';
}

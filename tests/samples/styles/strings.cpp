#include <iostream>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<string> rows(n, string(n, '.'));
        used.assign(n, false);
        d1.assign(2 * n, false);
        d2.assign(2 * n, false);
        dfs(rows, 0);
        return out;
    }
private:
    vector<vector<string>> out;
    vector<bool> used, d1, d2;
    void dfs(vector<string>& rows, int r) {
        int n = rows.size();
        if (r == n) { out.push_back(rows); return; }
        for (int c = 0; c < n; c++) {
            if (used[c] || d1[r + c] || d2[r - c + n]) continue;
            used[c] = d1[r + c] = d2[r - c + n] = true;
            rows[r][c] = 'Q';
            dfs(rows, r + 1);
            used[c] = d1[r + c] = d2[r - c + n] = false;
        }
    }
};

int main() {
    for (auto& b : Solution().solveNQueens(4)) {
        for (auto& s : b) cout << s << "\n";
        cout << "\n";
    }
}

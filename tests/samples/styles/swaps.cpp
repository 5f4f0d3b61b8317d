#include <cstdio>
#include <array>
#include <numeric>
#include <utility>

constexpr int kSize = 6;

int main() {
    std::array<int, kSize> perm;
    std::iota(perm.begin(), perm.end(), 0);
    int found = 0;
    auto go = [&](auto&& self, int k) -> void {
        if (k == kSize) {
            ++found;
            for (int r = 0; r < kSize; ++r) std::printf("(%d,%d) ", r + 1, perm[r] + 1);
            std::puts("");
            return;
        }
        for (int i = k; i < kSize; ++i) {
            std::swap(perm[k], perm[i]);
            bool fine = true;
            for (int j = 0; j < k; ++j)
                if (perm[j] - perm[k] == k - j || perm[k] - perm[j] == k - j) fine = false;
            if (fine) self(self, k + 1);
            std::swap(perm[k], perm[i]);
        }
    };
    go(go, 0);
    std::printf("%d in all\n", found);
}

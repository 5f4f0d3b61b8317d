public class Flat {
    enum Cell { EMPTY, QUEEN }

    private final int n;
    private final Cell[] cells;

    Flat(int n) {
        this.n = n;
        cells = new Cell[n * n];
        java.util.Arrays.fill(cells, Cell.EMPTY);
    }

    boolean free(int r, int c) {
        int i;
        for (i = 0; i < n * n; i++)
            if (cells[i] == Cell.QUEEN && (i % n == c || Math.abs(i % n - c) == Math.abs(i / n - r))) return false;
        return true;
    }

    boolean solve(int r) {
        if (r == n) return true;
        int c = 0;
        do {
            if (free(r, c)) {
                cells[r * n + c] = Cell.QUEEN;
                if (solve(r + 1)) return true;
                cells[r * n + c] = Cell.EMPTY;
            }
        } while (++c < n);
        return false;
    }

    public static void main(String... args) {
        Flat f = new Flat(6);
        f.solve(0);
        for (int i = 0; i < 36; i++)
            switch (f.cells[i]) {
                case QUEEN -> System.out.printf("Queen %d: row %d, column %d%n", i / 6 + 1, i / 6, i % 6);
                default -> { }
            }
    }
}

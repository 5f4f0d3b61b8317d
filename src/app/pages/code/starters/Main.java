// Place N queens so that no two share a row, a column or a diagonal.
// Record this as it is, then finish isSafe.
import java.util.ArrayList;
import java.util.List;

public class Main {
    static final int N = 6;
    static List<Integer> queens = new ArrayList<>();  // The column of each row's queen

    static boolean isSafe(int row, int col) {
        for (int earlier = 0; earlier < row; earlier++) {
            if (queens.get(earlier) == col)
                return false;
            // What about the diagonals?
        }
        return true;
    }

    static boolean search(int row) {
        if (row == N)
            return true;
        for (int col = 0; col < N; col++) {
            if (isSafe(row, col)) {
                queens.add(col);
                if (search(row + 1))
                    return true;
                queens.remove(row);
            }
        }
        return false;
    }

    public static void main(String[] args) {
        System.out.println(search(0) ? queens : "No solution");
    }
}

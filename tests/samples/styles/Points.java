import java.util.*;

public class Points {
    record Spot(int row, int col) {
        boolean sees(Spot o) {
            return Math.abs(row - o.row) == Math.abs(col - o.col);
        }
    }

    static int n = 5;

    static void grow(Deque<Spot> placed, List<String> results) {
        if (placed.size() == n) {
            results.add(placed.toString());
            return;
        }
        for (int c = 1; c <= n; c++) {
            final Spot s = new Spot(placed.size() + 1, c);
            if (placed.stream().noneMatch(s::sees)) {
                placed.addLast(s);
                grow(placed, results);
                placed.removeLast();
            }
        }
    }

    public static void main(String[] args) {
        var results = new ArrayList<String>();
        grow(new ArrayDeque<>(), results);
        results.forEach(System.out::println);
    }
}

import java.util.ArrayList;

public class Counter {
    static boolean ok(ArrayList<Integer> xs) {
        int last = xs.size() - 1;
        for (int i = 0; i < last; i++) {
            int d = Math.abs(xs.get(i) - xs.get(last));
            if (d == 0 || d == last - i) return false;
        }
        return true;
    }

    static void search(ArrayList<Integer> xs, int n, int count) {
        if (xs.size() == n) {
            count++;
            return;
        }
        for (int x = 0; x < n; x++) {
            xs.add(x);
            if (ok(xs)) search(xs, n, count);
            xs.remove(xs.size() - 1);
        }
    }

    public static void main(String[] args) {
        int count = 0;
        search(new ArrayList<>(), 6, count);
        System.out.println("Number of solutions: " + count);
    }
}
